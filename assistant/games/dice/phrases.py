"""Dice, as people ask for them. Other wordings are the reader's: see intents.py."""

from assistant.games.dice import creatures, makers, saved
from assistant.games.dice import model as m
from assistant.games.dice.aids import counts
from assistant.games.dice.templates import (
    ADVANTAGE,
    ASIDE,
    CHANGE,
    DIE,
    ENDING,
    FACES,
    FORMULA,
    LAST,
    MODIFIER,
    MORE_DICE,
    NUMBER,
    OWNER,
    ROLL,
    SAVED,
    TEST,
    TIMES,
    WHICH,
)
from assistant.games.seats import as_said
from assistant.phrases.phrase import Ask, Names, Phrase


def _has_rolled(state: m.State) -> bool:
    return bool(state.latest)


PHRASES = (
    Phrase(
        "Roll two d six plus three",
        "Rolls any dice",
        [f"{ROLL} {FORMULA} {ENDING} {ASIDE}", f"{ROLL} <written:written> <aside:aside>"],
        makers.roll,
        wake=False,
        names_dice=True,
    ),
    Phrase(
        "two d six",
        "The same, without the word roll",
        f"[give (me | us) | throw | i need] {FORMULA} {ENDING} {ASIDE}",
        makers.roll,
    ),
    Phrase(
        "Roll a perception check plus four",
        "Rolls a d20 for a check, a save or an attack, against any DC or AC",
        # GMs ask players for checks all evening, so only one with its number is for the table.
        f"{ROLL} {TEST} [{ADVANTAGE}] {MODIFIER} {CHANGE}",
        makers.roll,
        wake=False,
    ),
    Phrase(
        "roll a set of stats",
        "Rolls 4d6 and drops the lowest, six times",
        "roll [me] [a set of] (stats | ability scores) <check=stats>",
        makers.roll,
    ),
    Phrase(
        "pick a number from one to ten",
        "Rolls one die of that size",
        "[pick | choose | give me] [a] [random] number (from 1 to | between 1 and) <numbered:#2-20,100>",
        makers.roll,
    ),
    Phrase(
        "roll with advantage",
        "Rolls a d20 twice and keeps one",
        f"roll {ADVANTAGE} [{MODIFIER}]",
        makers.roll,
    ),
    Phrase(
        "Roll again",
        "Repeats the last dice",
        [
            f"{ROLL} [it | that | those | them | the same [thing | dice]] (again | 1 more time) {CHANGE}",
            f"({ROLL} the same [dice] | same roll again) {CHANGE}",
        ],
        makers.roll_known,
        wake=False,
        when=_has_rolled,
    ),
    Phrase("again", "The same", ["[same] again", "reroll [that | it]"], makers.roll_known),
    Phrase(
        "add a d four",
        "Adds to the last roll, or takes from it",
        f"({MODIFIER} | add <plus:#1-15> | {MORE_DICE}) [for (damage <purpose=damage> | <aside:aside>)]",
        makers.amend,
        when=_has_rolled,
    ),
    Phrase(
        "no, plus six",
        "Corrects the last roll's modifier",
        """(no | [no] sorry | [no | sorry] (i meant | make that | it's | it was | that should be)) <correction=1>
            (plus <plus:#1-15> | minus <minus:#1-15>) [not (plus | minus) <_:#1-15>]""",
        makers.amend,
        when=_has_rolled,
    ),
    Phrase(
        "half that",
        "Halves or doubles the last roll",
        ["(half | halve) (that | it) <over=2>", "double (that | it) <times=2>"],
        makers.amend,
        when=_has_rolled,
    ),
    Phrase(
        "that's a crit",
        "Rolls the last damage dice once more, and adds them",
        "[that's | it's] [a] (crit | critical [hit])",
        m.Crit,
        when=_has_rolled,
    ),
    Phrase(
        "reroll the one",
        "Rolls one die of the last roll again",
        ["reroll the (<face:#1-6> | lowest)", "reroll the ones <face=1> <every=1>"],
        m.RerollDie,
        when=_has_rolled,
    ),
    Phrase(
        "what are the odds of at least fifteen on a d twenty plus five?",
        "Gives the exact chance",
        f"""(what are | what's) the (odds | chances | chance) of [rolling | getting]
            (at least [a] <against:#2-30> | [a] <against:#2-30> or (more | higher | better)) (on | with) {FORMULA}""",
        makers.odds,
    ),
    Phrase("flip a coin", "Heads or tails", ["(flip | toss) a coin", "heads or tails", "coin (flip | toss)"], m.Flip),
    Phrase(
        "save d twenty plus seven as longsword",
        "Names a roll, or with “save that as” the last one",
        [
            f"(save | remember) [{FORMULA} [{TIMES}] | that | {LAST}] as <name:new>",
            f"save <name:new> as {FORMULA}",
            f"call (that | {LAST}) <name:new>",
        ],
        makers.save,
    ),
    Phrase(
        "Ben's longsword is d twenty plus seven",
        "Saves a roll as someone's own",
        [f"{OWNER} 's (<name:roll> | <name:new>) is {FORMULA}", f"remember [that] <name:new> is {FORMULA}"],
        makers.save,
    ),
    Phrase(
        "Roll longsword",
        "Rolls a saved roll, with any change",
        f"{ROLL} [for] {SAVED} {CHANGE}",
        makers.roll_known,
        wake=False,
        when=saved.every,
    ),
    Phrase(
        "Ben attacks with his longsword",
        "The same, for its owner",
        f"{OWNER} (attacks with | rolls | casts) [his | her | their] <name:roll> {CHANGE}",
        makers.roll_known,
        when=saved.every,
    ),
    Phrase(
        "forget longsword",
        "Removes a saved roll",
        f"(forget | delete) {SAVED} [roll]",
        m.Forget,
        when=saved.every,
    ),
    Phrase(
        "what rolls are saved?",
        "Lists the saved rolls",
        ["(what | which) rolls are saved", "[list] [the] saved rolls"],
        m.ReadSaved,
    ),
    Phrase(
        "what were the dice?",
        "Reads out the faces of the last roll",
        ["what were the [individual] (dice | faces | rolls)", "what did the dice (say | show)"],
        m.ReadFaces,
    ),
)

AMOUNT = """[it's | it is | that's] ([plus | add] <amount:#0-15> | (minus | negative) <less:#1-5>
    | (nothing | none) <amount=0>)"""
SHOWN = "[i rolled | i got | it's] [a | an] <rolled:#1-40>"
QUESTIONS = {
    "sides": Ask("Which dice?", f"[a | an] [{NUMBER}] {DIE}"),
    "plus": Ask("Plus how much?", AMOUNT),
    "minus": Ask("Minus how much?", "[it's | it is | that's] [minus] <amount:#0-15>"),
    "drop": Ask("Drop the lowest or the highest?", f"[drop] {WHICH}"),
    "keep": Ask("Keep the highest or the lowest?", f"[keep] {WHICH}"),
    "target": Ask("What is the lowest success?", f"{FACES} [(or | and) (higher | above | up | more | better)]"),
    "dice_total": Ask("What do the dice show, before any plus or minus?", SHOWN),
    "next_total": Ask("What do the dice show for roll {number}, before any plus or minus?", SHOWN),
    "whose_roll": Ask("Whose {name}?", f"{OWNER} ['s]"),
    "odds_goal": Ask("To reach what number?", "[at least] [a] <against:#2-30> [or (more | higher | better)]"),
}


def names(state: m.State) -> Names:
    return {
        "roll": as_said(saved.names(state)),
        "creature": as_said(creatures.known(state)),
        "tally": as_said(counts.names(state)),
    }
