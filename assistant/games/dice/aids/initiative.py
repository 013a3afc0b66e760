"""The order of a fight. Of equal scores, the one given first goes first."""

from collections import deque
from typing import Literal

from assistant.chance import Chance
from assistant.core import Call, Event, Illegal
from assistant.games.dice import creatures, several
from assistant.games.dice.formula import LARGEST_NUMBER
from assistant.games.dice.model import APART, Rolled, State
from assistant.games.dice.throwing import roll_each
from assistant.wording import joined, sentences


class SetInitiative(Call):
    kind: Literal["set_initiative"] = "set_initiative"
    who: str
    score: int


class RollInitiative(Call):
    kind: Literal["roll_initiative"] = "roll_initiative"
    who: tuple[str, ...]
    dice: tuple[str, ...] = ()  # for all of them, or for each. If none, each one's saved "initiative", or else a d20
    rolled: tuple[int, ...] = ()


class NextUp(Call):
    kind: Literal["next_up"] = "next_up"


class ReadInitiative(Call):
    kind: Literal["initiative"] = "initiative"


class LeaveInitiative(Call):
    kind: Literal["leave_initiative"] = "leave_initiative"
    who: str


class ClearInitiative(Call):
    kind: Literal["clear_initiative"] = "clear_initiative"


Calls = SetInitiative | RollInitiative | NextUp | ReadInitiative | LeaveInitiative | ClearInitiative


class Ordered(Event):
    kind: Literal["initiative_ordered"] = "initiative_ordered"
    what: Literal["set", "next", "read", "left", "cleared"]
    scores: dict[str, int] = {}  # of those whom it concerns
    turn: str = ""


def order(state: State) -> list[str]:
    return sorted(state.initiative, key=lambda who: -state.initiative[who])


def apply(state: State, call: Calls, chance: Chance) -> tuple[State, Event]:
    if isinstance(call, SetInitiative):
        if abs(call.score) > LARGEST_NUMBER:
            raise Illegal("number_too_large")
        scores = {creatures.called(state, call.who): call.score}
        return state.but(initiative=state.initiative | scores), Ordered(what="set", scores=scores)
    if isinstance(call, RollInitiative):
        return _roll(state, call, chance)
    if not state.initiative:
        raise Illegal("no_initiative")
    match call:
        case NextUp():
            is_new_round = state.up in (None, order(state)[-1])
            state = state.but(up=_after(state, state.up), round=state.round + is_new_round)
            opening = f"Round {state.round}." * (is_new_round and state.round > 1)
            return state, Ordered(what="next", turn=sentences(turn(state), opening))
        case ReadInitiative():
            now = f"Round {state.round}, and {state.up} is up." * bool(state.up)
            return state, Ordered(what="read", scores={who: state.initiative[who] for who in order(state)}, turn=now)
        case LeaveInitiative():
            return _leave(state, creatures.called(state, call.who))
        case ClearInitiative():
            return state.but(initiative={}, up=None, round=0), Ordered(what="cleared")


def _roll(state: State, call: RollInitiative, chance: Chance) -> tuple[State, Rolled]:
    names = tuple(dict.fromkeys(name for said in call.who for name in creatures.meant(state, said)))
    dice = call.dice or tuple(state.owned.get(name, {}).get("initiative", "1d20") for name in names)
    if len(dice) not in (1, len(names)):
        raise Illegal("unclear")
    formulas = several.repeated(several.load(APART.join(dice)), len(names) // len(dice))
    rolled = Rolled(results=roll_each(formulas, chance, deque(call.rolled)), who=names, is_initiative=True)
    scores = {who: result.total for who, result in zip(names, rolled.results)}
    return state.but(initiative=state.initiative | scores, latest=rolled, again=rolled.results[-1].dice), rolled


def _leave(state: State, who: str) -> tuple[State, Ordered]:
    if who not in state.initiative:
        raise Illegal("not_in_order", who=who)
    rest = {other: score for other, score in state.initiative.items() if other != who}
    event = Ordered(what="left", scores={who: state.initiative[who]})
    if not rest:
        return state.but(initiative={}, up=None, round=0), event
    if who != state.up:
        return state.but(initiative=rest), event
    state = state.but(initiative=rest, up=_after(state, who), round=state.round + (who == order(state)[-1]))
    return state, event.but(turn=turn(state))


def _after(state: State, who: str | None) -> str:
    names = order(state)
    return names[(names.index(who) + 1) % len(names) if who else 0]


def turn(state: State) -> str:
    if not state.initiative:
        return ""
    now = state.up or order(state)[0]
    then = f", then {_after(state, now)}" * (len(state.initiative) > 1)
    return f"{now}{' first' * (not state.up)}{then}."


def words(event: Ordered) -> str:
    scores = joined(f"{who} {score}" for who, score in event.scores.items())
    return {
        "set": f"{scores}, for initiative.",
        "next": event.turn,
        "read": sentences(f"{scores}.", event.turn),
        "left": sentences(f"I took {joined(event.scores)} out of the order.", event.turn),
        "cleared": "The initiative order is cleared.",
    }[event.what]
