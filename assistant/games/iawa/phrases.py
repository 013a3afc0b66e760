"""What is said in a conflict. PHRASES takes in the game's other phrases too."""

from assistant.games.iawa import calls as c
from assistant.games.iawa import makers, opening_phrases, sheet_phrases
from assistant.games.iawa.pieces import DICE, ENTRY, FORM, GM_FORM, LIST, WHO
from assistant.games.iawa.state import State
from assistant.games.seats import as_called, as_said
from assistant.phrases.phrase import Ask, Names, Phrase, Question, reply

IS = "(is | 's | will be)"
WILL = "(will | 'll | (is | 's) (going to | gonna) | wants to | would like to)"
SEVERAL = f"{WHO} ([and] {WHO})*"
SIDES = f"{WHO} ([and | against | versus] {WHO})*"
CHOSEN = f"({FORM} | love <form=with love> | violence <form=with violence>)"
CHOICE = f"[with | my | his | her | their] {CHOSEN} [[and] {CHOSEN}] [against <_:character>]"
ROLL = "[let's | go ahead and | everyone | everybody | (can | could) you] roll"
ADVANTAGE = "([an] advantage [die] | a die)"
HARM = "((injure | injury) <how=injure> | (exhaust | exhaustion) <how=exhaust>)"
HARMED = "(injured <how=injure> | exhausted <how=exhaust>)"
TOTAL, OWN = "[a | an] <total:#1-18>", "[a | an] <own:#1-18>"
ROLLED = f"<roller:character> (rolled | rolls | got | has) {TOTAL}"


def _fighting(state: State) -> bool:
    return bool(state.conflict)


def _challenged(state: State) -> bool:
    return bool(state.conflict and state.conflict.challenge)


def _deciding(state: State) -> bool:
    return bool(state.conflict and state.conflict.defeats)


CONFLICT = (
    Phrase(
        "start a conflict",
        "Starts one; “between Oru and Sabet” has it wait for each of them",
        [
            f"(start a [new] | new) (conflict | fight) [(between | with) {SIDES}]",
            f"[a] conflict [between {SIDES}]",
            f"{WHO} (versus | ~vs) {SEVERAL}",
        ],
        c.StartConflict,
    ),
    Phrase(
        "Oru acts directly and with violence",
        "Joins the conflict with two forms, or one for the GM's: “Sabet uses maneuvering”",
        [
            f"{WHO} (acts | uses | goes | rolls | fights | joins | picks | chooses) {CHOICE}",
            f"{WHO} {IS} (acting | using | going) {CHOICE}",
            f"{WHO} {WILL} (act | use | go) {CHOICE}",
            f"{WHO} {FORM} [and] {FORM}",
            f"{WHO} ([is] maneuvering | maneuvers) <form=maneuvering>",
            f"{FORM} [[and] {FORM}] for {WHO}",
        ],
        makers.declare,
        wake=False,
        when=_fighting,
    ),
    Phrase(
        "I act directly and with violence",
        "The same, for the one who was asked",
        f"[i (act | use) | (he | she) (acts | uses)] ({FORM} [and] {CHOSEN} | {GM_FORM})",
        makers.declare,
        wake=False,
        when=lambda state: state.conflict and state.conflict.awaited,
    ),
    Phrase(
        "Roll it",
        "Everyone rolls for the round",
        [
            f"{ROLL} (it | them | the dice | for (us | both [of them]))",
            f"{ROLL} ([for] initiative | [the] next round | round (1 | 2 | 3))",
            "(everyone | everybody | go ahead and) roll",
            "next round",
            "roll please",
        ],
        makers.roll,
        wake=False,
        when=_fighting,
    ),
    Phrase(
        "Oru answers",
        "Answers the challenge. So do “Oru and Sabet answer” and, with real dice, “Oru answers with six”",
        [
            f"{SEVERAL} [both | all] (answers | responds | defends | {IS} answering)",
            f"{SEVERAL} [both | all] [{WILL} | must | has to | have to | rolls to] answer",
            f"{WHO} answers with {OWN}",
            f"(<by:character> challenges | i challenge) {SEVERAL}",
        ],
        makers.answer,
        wake=False,
        when=_fighting,
    ),
    Phrase(
        "Oru rolled six",
        "The same, with real dice",
        f"{WHO} (rolled | got) {OWN}",
        makers.answer,
        wake=False,
        when=_challenged,
    ),
    Phrase(
        "Oru rolled seven, Sabet rolled nine",
        "Real dice for the round; it asks for any total that is left out",
        f"{ROLLED} ([and] ({ROLLED} | <roller:character> {TOTAL}))*",
        makers.roll,
        wake=False,
        when=_fighting,
    ),
    Phrase(
        "Oru passes",
        "Makes a move that nobody must answer",
        [
            f"{WHO} (passes | challenges (nobody | no 1))",
            "(nobody | no 1) (answers | opposes)",
        ],
        c.Pass,
        wake=False,
        when=_fighting,
    ),
    Phrase(
        "Injure",
        "Or “exhaust”: the winner's choice",
        [
            f"[i | i'll | i (choose | pick) | (let's | we'll) (go with | do)] {HARM} [{WHO} | him | her | them]",
            f"[{WHO} (is | 's | gets)] {HARMED}",
            f"<_:character> (injures <how=injure> | exhausts <how=exhaust>) {WHO}",
        ],
        c.Harm,
        wake=False,
        when=_deciding,
    ),
    Phrase(
        "We have a deal",
        "Stands in for the winner's choice, or else ends the conflict",
        [
            "(we | they) (have | make | made | reach | strike) (a deal | an agreement)",
            "(we've | they've) (got | made | struck | reached) (a deal | an agreement)",
            "it's a deal",
            "(we | they) agree on something else",
        ],
        c.Deal,
        wake=False,
        when=_fighting,
    ),
    Phrase(
        "Deal",
        "The same, for the winner's choice",
        "[a] deal | neither | something else",
        c.Deal,
        wake=False,
        when=_deciding,
    ),
    Phrase(
        "end the conflict",
        "Ends it with no harm done",
        [
            "(end | stop) [the | this] (conflict | fight) <ends=1>",
            "[a] deal",
        ],
        c.Deal,
    ),
    Phrase(
        "Oru withdraws",
        "Leaves the conflict unharmed",
        [
            f"{WHO} (withdraws | {IS} withdrawing | {WILL} withdraw)",
            f"{WHO} (gives (in | up) | yields | concedes | backs down)",
            f"{WHO} (leaves the conflict | (drops | backs | pulls) out [of the conflict])",
        ],
        c.Withdraw,
        wake=False,
        when=_fighting,
    ),
    Phrase(
        "Oru strikes an entry for an advantage die",
        "Buys a die for the rest of the conflict",
        [
            f"{WHO} (strikes | spends | crosses [off] | uses | {IS} using | {WILL} use) {ENTRY} [for {ADVANTAGE}]",
            f"{WHO} buys {ADVANTAGE}",
            f"(strike | cross) {WHO} ('s (entry | name) | (from | off) {LIST}) for {ADVANTAGE}",
        ],
        c.BuyDie,
        wake=False,
        when=_fighting,
    ),
    Phrase(
        "what are my odds?",
        "The exact chance of winning a two-sided conflict",
        f"[what are] [my | the | {WHO} 's] (odds | chances)",
        c.Odds,
    ),
    Phrase(
        "Oru is injured",
        "Or exhausted: harm that was agreed outside a conflict",
        [
            f"{WHO} is {HARMED}",
            f"{HARM} {WHO}",
        ],
        c.Harm,
    ),
)


PHRASES = (*CONFLICT, *opening_phrases.PHRASES, *sheet_phrases.PHRASES, *opening_phrases.STORY)

# A lone name is taken only just after "Who answers?".
WHO_ANSWERS = Question("", (reply(f"[it's | that would be | that'd be] {SEVERAL} [does | do]", makers.answer),))

REAL_TOTAL = f"[i rolled | i got | it's] [a | an] <asked:#1-18> | {ROLLED} | (you roll [it | them] | roll it) <rest=1>"
QUESTIONS = {
    "card": Ask("And the next card?", opening_phrases.CARDS),
    "cards": Ask("Which cards?", opening_phrases.CARDS),
    "die": Ask("Which dice for {form}?", DICE),
    "die_form": Ask("For which form?", f"[in | for] {CHOSEN}"),
    "actor": Ask("Who is acting?", f"[it's] {WHO} [is]"),
    "answerer": Ask("Who answers?", f"[it's] {SEVERAL} [does | do]"),
    "harmed": Ask("Who takes the harm?", f"[it's] {WHO} [does]"),
    "roller": Ask("Who rolled that?", "[it was] <roller:character> [did]"),
    "rollers_total": Ask("What did {who} roll?", f"[i rolled | i got | it's] {TOTAL}"),
    "second_form": Ask("And the second form?", f"[and] {CHOSEN}"),
    "strength_form": Ask("Which form is it tied to?", f"[with | to] {CHOSEN}"),
    "total": Ask("What did {who} roll?", REAL_TOTAL),
    "which_interest": Ask("The first or the second? {interests}.", f"[the] {opening_phrases.ORDINAL} [1]"),
    "tied_total": Ask("A tie. What is {who}'s next die?", REAL_TOTAL),
}


def names(state: State) -> Names:
    """A player's name stands for their character, too."""
    played = {player: name for name in state.cast if (player := state.characters[name].player)}
    return {"character": as_called(state.characters) | as_called(state.cast) | played | as_said(state.characters)}
