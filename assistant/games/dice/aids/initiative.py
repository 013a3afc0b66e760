"""The order of a fight. Of equal scores, the one given first goes first."""

from collections import deque
from itertools import cycle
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
    dice: tuple[str, ...] = ()  # for all of them, or for each. Where none, their saved "initiative", or else a d20
    rolled: tuple[int, ...] = ()


class NextUp(Call):
    kind: Literal["next_up"] = "next_up"


class GoToTurn(Call):
    kind: Literal["go_to_turn"] = "go_to_turn"
    who: str


class MoveInitiative(Call):
    """To just after another, or just before, whose score they then share."""

    kind: Literal["move_initiative"] = "move_initiative"
    who: str
    other: str
    before: bool = False


class ReadInitiative(Call):
    kind: Literal["initiative"] = "initiative"


class LeaveInitiative(Call):
    kind: Literal["leave_initiative"] = "leave_initiative"
    who: str


class ClearInitiative(Call):
    kind: Literal["clear_initiative"] = "clear_initiative"


Turns = NextUp | GoToTurn | MoveInitiative
Calls = SetInitiative | RollInitiative | Turns | ReadInitiative | LeaveInitiative | ClearInitiative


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
        case GoToTurn():
            state = state.but(up=_in_order(state, call.who)[0], round=state.round or 1)
            return state, Ordered(what="next", turn=turn(state))
        case MoveInitiative():
            return _move(state, call)
        case ReadInitiative():
            now = f"Round {state.round}, and {state.up} is up." * bool(state.up)
            return state, Ordered(what="read", scores={who: state.initiative[who] for who in order(state)}, turn=now)
        case LeaveInitiative():
            return _leave(state, _in_order(state, call.who))
        case ClearInitiative():
            return state.but(initiative={}, up=None, round=0), Ordered(what="cleared")


def _roll(state: State, call: RollInitiative, chance: Chance) -> tuple[State, Rolled]:
    if len(call.dice) not in (0, 1, len(call.who)):
        raise Illegal("unclear")
    dice = {
        name: its or state.owned.get(name, {}).get("initiative", "1d20")
        for said, its in zip(call.who, cycle(call.dice or [""]))
        for name in creatures.meant(state, said)
    }
    names, formulas = tuple(dice), several.repeated(several.load(APART.join(dice.values())), 1)
    if len(formulas) != len(names):
        raise Illegal("unclear")
    rolled = Rolled(results=roll_each(formulas, chance, deque(call.rolled)), who=names, is_initiative=True)
    scores = {who: result.total for who, result in zip(names, rolled.results)}
    return state.but(initiative=state.initiative | scores, latest=rolled, again=rolled.results[-1].dice), rolled


def _in_order(state: State, said: str) -> list[str]:
    meant = creatures.among(state, said, state.initiative)
    if not (found := [who for who in order(state) if who in meant]):
        raise Illegal("not_in_order", who=meant[0])
    return found


def _leave(state: State, gone: list[str]) -> tuple[State, Ordered]:
    event, was_up = Ordered(what="left", scores={who: state.initiative[who] for who in gone}), state.up
    if len(gone) == len(state.initiative):
        return state.but(initiative={}, up=None, round=0), event
    while state.up in gone:
        state = state.but(up=_after(state, state.up), round=state.round + (state.up == order(state)[-1]))
    state = state.but(initiative={who: score for who, score in state.initiative.items() if who not in gone})
    return state, event.but(turn=turn(state) * (state.up != was_up))


def _move(state: State, call: MoveInitiative) -> tuple[State, Ordered]:
    """Whoever puts their own turn off hands it on."""
    moved, other = creatures.among(state, call.who, state.initiative), _in_order(state, call.other)[call.before - 1]
    if other in moved:
        raise Illegal("beside_itself", who=other)
    before, names = order(state), [who for who in order(state) if who not in moved]
    at = names.index(other) + (not call.before)
    names[at:at] = moved
    up = names[before.index(state.up)] if state.up in moved and names.index(state.up) > before.index(state.up) else None
    scores = {who: state.initiative[other if who in moved else who] for who in names}
    state = state.but(initiative=scores, up=up or state.up, moves=state.moves + 1)
    return state, Ordered(what="read", scores=scores, turn=turn(state) * bool(up))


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
