"""What is said in a conflict. PHRASES takes in the game's other phrases too."""

from itertools import combinations

from assistant.core import Call
from assistant.games.iawa import calls as c
from assistant.games.iawa import opening_phrases, sheet_phrases
from assistant.games.iawa.pieces import ENTRY, FORM, GM_FORM, LIST, WHO
from assistant.games.iawa.state import State
from assistant.games.seats import as_called, as_said
from assistant.phrases.phrase import Ask, Names, Phrase, Question, reply
from assistant.phrases.pieces import ABOUT, THEIR, does
from assistant.phrases.slots import Slots, every, fill

SEVERAL = f"{WHO} ([and] {WHO})*"
CHOSEN = f"({FORM} | love <form=with love> | violence <form=with violence>)"
ADVANTAGE = "([an] advantage [die] | a die)"
HARMED = "(injured <how=injure> | exhausted <how=exhaust>)"
TOTAL = "[a | an] <total:#1-18>"
ROLLED = f"<roller:character> (rolled | rolls | got | has) {TOTAL}"


def _totals(slots: Slots) -> c.Totals:
    before = [("", None), *slots]
    return tuple(
        (last[1] if last[0] == "roller" else None, n) for last, (slot, n) in zip(before, slots) if slot == "total"
    )


def _roll(slots: Slots) -> Call:
    return fill(c.RollRound, slots, totals=_totals(slots))


def _answer(slots: Slots) -> Call:
    named = every(slots, "who")
    if len(named) == 1 and "own" in dict(slots):  # "Oru answers with six"
        return fill(c.Answer, slots, totals=((named[0], _totals(slots)[0][1]), *_totals(slots)[1:]))
    return fill(c.Answer, slots, totals=_totals(slots))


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
        f"""[(start | begin | do | have) a [new] | new | there's a | we have a] (conflict | fight)
        [[between | with] {WHO} ([and | against | versus] {WHO})*]
        | {WHO} (versus | ~vs | against | attacks | {does("fight")}) {SEVERAL} | {SEVERAL} are in [a] conflict""",
        c.StartConflict,
    ),
    Phrase(
        "Oru acts directly and with violence",
        "Joins the conflict with two forms, or one for the GM's: “Sabet uses maneuvering”",
        f"""{WHO} ({does("act")} | {does("use")} | {does("go", "goes")} | rolls | fights | joins | picks
        | chooses) [with | {THEIR}]
            {CHOSEN} [[and] {CHOSEN}] [against <opponent:character>]
        | {WHO} ({FORM} [and] {FORM} | ([is] maneuvering | maneuvers) <form=maneuvering>)
        | {FORM} [[and] {FORM}] for {WHO}""",
        lambda slots: fill(c.Declare, slots, forms=every(slots, "form")),
        wake=False,
        when=_fighting,
    ),
    Phrase(
        "I act directly and with violence",
        "The same, for the one who was asked",
        f"[i (act | use) | (he | she) (acts | uses)] ({FORM} [and] {CHOSEN} | {GM_FORM})",
        lambda slots: fill(c.Declare, slots, forms=every(slots, "form")),
        wake=False,
        when=lambda state: state.conflict and state.conflict.awaited,
    ),
    Phrase(
        "Roll it",
        "Everyone rolls for the round",
        """[let's | go ahead and | everyone | everybody | (can | could) you] roll
        (it | them | the dice | [for] initiative | [the] next round | round (1 | 2 | 3) | for (us | both [of them]))
        | (everyone | everybody | go ahead and) roll | next round | roll please""",
        _roll,
        wake=False,
        when=_fighting,
    ),
    Phrase(
        "Oru answers",
        "Answers the challenge. So do “Oru and Sabet answer” and, with real dice, “Oru answers with six”",
        f"""{SEVERAL} [both | all] ({does("answer")} | [must | has to | have to | rolls to] answer | responds | defends)
        | {WHO} answers with <own=1> {TOTAL} | (<by:character> challenges | i challenge) {SEVERAL}""",
        _answer,
        wake=False,
        when=_fighting,
    ),
    Phrase(
        "Oru rolled six",
        "The same, with real dice",
        f"{WHO} (rolled | got) <own=1> {TOTAL}",
        _answer,
        wake=False,
        when=_challenged,
    ),
    Phrase(
        "Oru rolled seven, Sabet rolled nine",
        "Real dice for the round; it asks for any total that is left out",
        f"{ROLLED} ([and] ({ROLLED} | <roller:character> {TOTAL}))*",
        _roll,
        wake=False,
        when=_fighting,
    ),
    Phrase(
        "Oru passes",
        "Makes a move that nobody must answer",
        f"{WHO} (passes | challenges (nobody | no 1)) | (nobody | no 1) (answers | opposes)",
        c.Pass,
        wake=False,
        when=_fighting,
    ),
    Phrase(
        "Injure",
        "Or “exhaust”: the winner's choice",
        f"""[i | i'll | i (choose | pick) | (let's | we'll) (go with | do)]
            ((injure | injury) <how=injure> | (exhaust | exhaustion) <how=exhaust>) [{WHO} | him | her | them]
        | [{WHO} (is | 's | gets)] {HARMED} | <winner:character> (injures <how=injure>
        | exhausts <how=exhaust>) {WHO}""",
        c.Harm,
        wake=False,
        when=_deciding,
    ),
    Phrase(
        "We have a deal",
        "Stands in for the winner's choice, or else ends the conflict",
        """((we | they) (have | make | made | reach | strike) | (we've | they've) (got | made | struck | reached))
        (a deal | an agreement) | it's a deal | (we | they) agree on something else""",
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
        """((end | cancel | stop | finish | call off) [the | this] (conflict | fight)
        | the (conflict | fight) (is | 's) over) <ends=1> | [a] deal""",
        c.Deal,
    ),
    Phrase(
        "Oru withdraws",
        "Leaves the conflict unharmed",
        f"""{WHO} ({does("withdraw")} | gives (in | up) | yields | concedes | backs down | leaves the conflict
        | (drops | backs | pulls) out [of the conflict])""",
        c.Withdraw,
        wake=False,
        when=_fighting,
    ),
    Phrase(
        "Oru strikes an entry for an advantage die",
        "Buys a die for the rest of the conflict",
        f"""{WHO} ((strikes | spends | {does("use")} | crosses [off]) {ENTRY} [for {ADVANTAGE}] | buys {ADVANTAGE})
        | (strike | cross) {WHO} ('s (entry | name) | (from | off) {LIST}) for {ADVANTAGE}""",
        c.BuyDie,
        wake=False,
        when=_fighting,
    ),
    Phrase(
        "what are my odds?",
        "The exact chance of winning a two-sided conflict",
        f"""[{ABOUT}] [my | the | our | {WHO} 's] (odds | chances | chance | probability) [of winning]
        | (who's | who is) [more] likely to win""",
        c.Odds,
    ),
    Phrase(
        "Oru is injured",
        "Or exhausted: harm that was agreed outside a conflict",
        f"{WHO} (is | 's | gets) {HARMED} | (injure <how=injure> | exhaust <how=exhaust>) {WHO}",
        c.Harm,
    ),
)


PHRASES = (*CONFLICT, *opening_phrases.PHRASES, *sheet_phrases.PHRASES)

# A lone name is taken only just after "Who answers?".
WHO_ANSWERS = Question("", (reply(f"[it's | that would be | that'd be] {SEVERAL} [does | do]", _answer),))

REAL_TOTAL = f"[i rolled | i got | it's] {TOTAL} | {ROLLED} | you roll [it | them] <rest=1> | roll it <rest=1>"
QUESTIONS = {
    "card": Ask("And the next card?", opening_phrases.CARDS),
    "second_form": Ask("And the second form?", f"[and] {CHOSEN}"),
    "strength_form": Ask("Which form is it tied to?", f"[with | to] {CHOSEN}"),
    "total": Ask("What did {who} roll?", REAL_TOTAL),
    "tied_total": Ask("A tie. What is {who}'s next die?", REAL_TOTAL),
}


def names(state: State) -> Names:
    """A player's name stands for their character, too."""
    played = {player: name for name in state.cast if (player := state.characters[name].player)}
    return {"character": as_called(state.characters) | as_called(state.cast) | played | as_said(state.characters)}


def offers(state: State, seat: str) -> list[str]:
    mine = [name for name in state.cast if (state.characters[name].player or state.gm) == seat]
    conflict = state.conflict
    if not conflict:
        free = [name for name in state.cast if not state.characters[name].player and seat != state.gm]
        calls = [f"{seat} plays {name}" for name in free] + ["Start a conflict"] * len(state.cast[1:2])
        calls += [f"{name} takes {boon}" for name in mine for boon in ("fresh dice", "a better strength")]
        return [*calls, "Assign the rest", "Read the cards again" if state.opening else "Open a chapter"]
    if conflict.defeats:
        return ["Exhaust", "Injure", "We have a deal"] if conflict.defeats[0].winner in mine else []
    calls = [
        f"{name} uses {' and '.join(forms)}"
        for name in mine
        if name not in conflict.fighters
        for forms in combinations(state.characters[name].forms, 2 if state.characters[name].player else 1)
    ]
    if conflict.challenger in mine:
        calls += [*(f"{name} answers" for name in conflict.standing), f"{conflict.challenger} passes"]
    else:
        calls += [f"{name} answers" for name in mine]
    return [*calls, "Roll it", *(f"{name} buys a die" for name in mine), "We have a deal"]
