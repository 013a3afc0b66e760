"""What is said in Real20, word for word. The reader takes other wordings: see intents.py."""

from assistant.games.dice.templates import ROLL
from assistant.games.real20 import calls as c
from assistant.games.real20 import makers
from assistant.games.real20.state import ATTRIBUTES, State
from assistant.games.real20.templates import (
    AT,
    ATTRIBUTE,
    DETAIL,
    DETAILS,
    DIFFICULTY,
    FAVOR,
    HERO,
    KNOWN,
    LONE_RANK,
    MATCH,
    MATCHES,
    MOJO,
    MORE_RANKED,
    NEEDS,
    POINTS,
    POOL,
    RANK,
    RANKED,
    RANKED_ATTRIBUTE,
    REAL_DICE,
    RISK,
    ROLLS,
    SKILL,
    TRACK,
    TRAIT,
)
from assistant.games.seats import as_called, as_said
from assistant.phrases.phrase import Ask, Names, Phrase, Question, reply
from assistant.phrases.pieces import NO, YES

THINKING = 1.5  # seconds that a hero's roll waits for more, such as Mojo
NEVER_MIND = "never mind | ~nevermind | cancel [that]"
LONE_DIFFICULTY = f"<difficulty:#5,10,15,20> ({DETAIL})* <continues=1>"


def _declared(state: State) -> bool:
    return bool(state.declared)


PHRASES = (
    Phrase(
        "Atalanta rolls prowess plus running, unfavorable, needs four, risking two mojo",
        "Rolls a hero's pool. The pieces come in any order, and so can “with divine favor times two”",
        [
            f"{HERO} [{RISK} and] {ROLLS} [{POOL}] {DETAILS}",
            f"{HERO} rolls {TRAIT} (plus | and) <traits:new> {DIFFICULTY} {DETAILS}",
            f"{HERO} makes (a | ~an) [{DIFFICULTY}] {POOL} roll {DETAILS}",
            f"{ROLL} ({HERO} 's {POOL} | {POOL} for {HERO} [please] | for {HERO} {POOL}) {DETAILS}",
            f"throw {POOL} for {HERO} {DETAILS}",
        ],
        makers.roll,
        wake=False,
        pause=THINKING,
    ),
    Phrase(
        "Roll eight dice, normal",
        "Rolls a pool with no hero, which ticks nothing",
        f"{ROLL} ({POOL} | a pool of <dice:#2-20> [dice] | <dice:#2-20> [d 20 [~s | 's]] {DIFFICULTY}) {DETAILS}",
        makers.roll,
        wake=False,
        names_dice=True,
    ),
    Phrase(
        "Unfavorable, needs four",
        "Adds to the pool that was said back; a difficulty rolls it",
        f"([call it | let's say] {DETAIL} | {HERO} {RISK} | make it <risk:#1-5> mojo) {DETAILS} <continues=1>",
        makers.roll,
        wake=False,
        when=_declared,
        names_dice=True,
        pause=THINKING,
    ),
    Phrase("fifteen", "The same", LONE_DIFFICULTY, makers.roll, when=_declared),
    Phrase(
        "Roll it",
        "Rolls that pool, at Normal if no difficulty was named",
        f"{ROLL} (it | them) <now=1> <continues=1> ({DETAIL})*",
        makers.roll,
        wake=False,
        when=_declared,
        names_dice=True,
    ),
    Phrase("Never mind", "Drops that pool", NEVER_MIND, c.Cancel, wake=False, when=_declared),
    Phrase(
        "I rolled six successes, two pairs",
        "Real dice in place of that roll",
        f"{REAL_DICE} <continues=1>",
        makers.roll,
        wake=False,
        when=_declared,
    ),
    Phrase(
        "That was enough",
        "Or “not enough”: settles risked Mojo when the successes needed were not named",
        [
            f"[{YES}] (that | it) (was | is | 's) enough <enough=1>",
            f"[{YES}] (it succeeds | [that's a] success | (he | she) (made | did) it) <enough=1>",
            f"[{NO}] ([that was | that's | it's] not [quite] enough | (that | it) wasn't enough) <enough=0>",
            f"[{NO}] (it fails | failure | (he | she) (fails | failed | didn't make it)) <enough=0>",
        ],
        c.Verdict,
        wake=False,
        when=lambda state: state.undecided,
    ),
    Phrase(
        "yes",
        "The same",
        [f"{YES} <enough=1>", f"{NO} <enough=0>"],
        c.Verdict,
        when=lambda state: state.undecided,
    ),
    Phrase(
        "new hero Atalanta with prowess three, wits two, renown one",
        "Makes a hero, and asks for any attribute that is left out",
        [
            f"""(new | (add | make | create) a [new]) (hero | character) [called | named] <name:new>
            [(for | played by) <player:player>]
            [[with] {RANKED_ATTRIBUTE} {MORE_RANKED} | with {RANKED} {MORE_RANKED}]""",
            f"""(<name:new> has | add <name:new> [to the (party | game | crew)] [with])
            {RANKED_ATTRIBUTE} [and] {RANKED_ATTRIBUTE} [and] {RANKED_ATTRIBUTE}""",
        ],
        makers.new_hero,
    ),
    Phrase(
        "Atalanta's mojo is four",
        "Sets Mojo or the threshold; “Atalanta has three pairs” sets ticks",
        [
            f"[set] {HERO} ('s | has) mojo <what=mojo> [is | to] <value:#0-10>",
            f"[set] {HERO} ('s | has [a]) [mojo] threshold <what=threshold> [is | to | of] <value:#0-10>",
            f"{HERO} has (<value:#0-10> | no <value=0>) (mojo <what=mojo> | {TRACK})",
        ],
        c.SetValue,
    ),
    Phrase(
        "Atalanta has running two",
        "Sets an attribute, skill or talent. Rank zero removes a skill",
        [
            f"{HERO} has [learned | learnt] {RANKED} {MORE_RANKED}",
            f"give {HERO} ({ATTRIBUTE} | {SKILL}) {AT} {RANK} {MORE_RANKED}",
            f"[set] {HERO} 's {KNOWN} (is | to) {RANK}",
        ],
        makers.set_ranks,
    ),
    Phrase(
        "Atalanta's running goes up by one",
        "Or down. So does “Atalanta gains one renown”",
        [
            f"{HERO} 's {KNOWN} goes (up <by=1> | down <by=-1>) [by <rank:#1-3>]",
            f"{HERO} has {KNOWN} (plus <by=1> | minus <by=-1>) <rank:#1-3>",
            f"{HERO} (gains <by=1> | loses <by=-1>) <rank:#1-3> {KNOWN}",
        ],
        makers.set_ranks,
    ),
    Phrase(
        "give Atalanta one mojo",
        "The GM's award",
        [f"((give | award) {HERO} | {HERO} (gets | gains)) {POINTS}", f"give {POINTS} to {HERO}"],
        c.Award,
    ),
    Phrase(
        "Atalanta loses one mojo",
        "Takes Mojo away",
        [f"({HERO} loses | give {HERO} minus) {POINTS}", f"take {POINTS} (from | off) {HERO}"],
        makers.take_mojo,
    ),
    Phrase(
        "two hours pass",
        "Story time: temporary Mojo fades",
        "(<hours:#1-12> (hours | hour) | an hour <hours=1>) (pass | passes | (go | goes) by | later)",
        c.HoursPass,
    ),
    Phrase(
        "raise Atalanta's threshold",
        "Spends all temporary Mojo, at ten",
        f"raise {HERO} 's [mojo] threshold",
        c.RaiseThreshold,
    ),
    Phrase(
        "what are my odds?",
        "The exact chance of the roll in hand. It takes the same pieces as a roll",
        f"""[what are] [my | the | {HERO} 's] (odds | chances)
        [(for | of | on | with) [{HERO} (rolling | 's | on | with)] {POOL}] ({DETAIL})*""",
        makers.odds,
    ),
    Phrase(
        "how many dice does Atalanta roll for prowess plus running?",
        "Counts a pool without rolling it. With no pool named, says the roll in hand",
        f"how many dice (is that | (does | would) {HERO} roll (for | with) {POOL})",
        makers.count_dice,
    ),
    Phrase(
        "read Atalanta's sheet",
        "Or “how much mojo does Atalanta have?”, “what are Atalanta's ticks?”",
        [
            f"(read | what are) {HERO} 's ([character] sheet | stats)",
            f"(how much mojo does {HERO} have | what's {HERO} 's (mojo | threshold)) <part=mojo>",
            f"((read | what are) {HERO} 's ticks | how close is {HERO} to {FAVOR}) <part=ticks>",
            f"who plays {HERO} <part=player>",
        ],
        c.ReadSheet,
    ),
    Phrase("who plays whom?", "Says each hero's player, and the GM", "who plays (whom | who)", c.ReadCast),
    Phrase("who is best at running?", "Gives every hero's rank in it", f"who (is | 's) best at {KNOWN}", c.Compare),
    Phrase(
        "what was the pool?",
        "Reads the last pool's faces",
        "what (was the pool | were the (dice | faces) | did (i | we) roll)",
        c.ReadFaces,
        when=lambda state: state.pool_faces,
    ),
    Phrase(
        "give me a feat",
        "Suggests a task for the GM to set",
        "[give (me | us) | suggest] (a | another) (feat | ~feet)",
        c.SuggestFeat,
    ),
    Phrase(
        "Ben plays Atalanta",
        "Lets the player's name stand for the hero",
        [f"<player:player> (plays | (is | 's) playing) {HERO}", f"<player:new> plays {HERO}"],
        c.Claim,
    ),
    Phrase("retire Atalanta", "Removes a hero", f"retire {HERO}", c.Retire),
)

# Lone numbers are everywhere in talk, so one is taken only just after "How hard?".
HOW_HARD = Question(
    "How hard?", (reply(LONE_DIFFICULTY, makers.roll, THINKING), reply(NEVER_MIND, lambda slots: c.Cancel()))
)

QUESTIONS = {
    "hero": Ask("Which hero?", f"[it's | for] {HERO}"),
    "attribute": Ask("Prowess, wits or renown?", f"{TRAIT} ((plus | and) {TRAIT})* {DETAILS}"),
    "risk": Ask("Divine Favor needs Mojo at risk. How much?", f"[risking] <risk:#1-5> [{MOJO}]"),
    "favor": Ask("Divine Favor times {ranks}?", "[times] <favor:#2-5>"),
    "needs": Ask("For how many successes?", f"<needs:#1-9> [successes] | {NEEDS}"),
    "pool": Ask("Who rolls what?", f"[{HERO} [rolls | 's]] {POOL} {DETAILS}"),
    "successes": Ask("How many successes?", "(<successes:#0-12> | none <successes=0>) [successes | success]"),
    "matches": Ask("Which matches?", f"[<matched:#1-4> | a | an] {MATCH} {MATCHES}"),
    "hours": Ask("How many hours?", "(<hours:#1-12> | an <hours=1>) [hours | hour]"),
    "skill_rank": Ask("What rank in {trait}?", f"[it's | rank] {RANK}"),
    "result": Ask(
        "Roll {dice} dice{mojo}. How many successes, and what matches?",
        f"{REAL_DICE} | [i rolled | i got] (<successes:#0-12> | none <successes=0>) {MATCHES}",
    ),
    "rank": Ask(
        "What is {hero}'s {attribute}?",
        f"[it's] {LONE_RANK} | {ATTRIBUTE} [of | is] {RANK} {MORE_RANKED}",
    ),
}


def names(state: State) -> Names:
    players = [hero.player for hero in state.heroes.values()]
    played = {
        hero.player: name for name, hero in state.heroes.items() if hero.player and players.count(hero.player) == 1
    }
    traits = [*ATTRIBUTES, *(trait for hero in state.heroes.values() for trait in hero.ranks)]
    return {"hero": as_called(state.heroes) | played | as_said(state.heroes), "trait": as_said(traits)}
