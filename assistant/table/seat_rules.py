"""Joining, leaving, stepping out and changing seats, in any game."""

from collections.abc import Sequence

from assistant.core import Event, GameState, Illegal, Missing
from assistant.games.registry import GAMES
from assistant.phrases.names import tidy
from assistant.table import seat_calls as c
from assistant.table.roster import Roster
from assistant.table.state import TableState
from assistant.wording import joined, sentences


def apply(roster: Roster, call: c.Seats) -> tuple[Roster, str]:
    """The roster afterwards, and the words for it, if the game has none of its own."""
    match call:
        case c.Join():
            return _join(roster, call)
        case c.Leave():
            _check_seated(roster, call.who)
            return roster.changed(call.who, presence="gone"), f"Goodbye, {call.who}."
        case c.StepOut():
            _check_seated(roster, call.who)
            if call.who in roster.names("away"):
                raise Illegal("already_away", who=call.who)
            return roster.changed(call.who, presence="away"), f"{call.who} is away."
        case c.ComeBack():
            if call.who in roster.names("here"):
                raise Illegal("already_here", who=call.who)
            return roster.admitted(call.who), f"Welcome back, {call.who}."
        case c.Swap():
            if len({*call.who}) < 2:
                raise Missing("other_seat")
            if len({*call.who}) > 2:
                raise Illegal("swap_takes_two")
            _check_seated(roster, *call.who)
            one, other = dict.fromkeys(call.who)
            roster = roster.in_order([{one: other, other: one}.get(name, name) for name in roster.names()])
            return roster, _read(roster)
        case c.ReadSeats():
            return roster, _read(roster)


def reseated(state: TableState, roster: Roster) -> tuple[TableState, Sequence[Event]]:
    """The running games follow the roster at once, and the others when they are next played."""
    roster.check_size()
    if roster.seating == state.roster.seating:
        return state.but(roster=roster), ()
    return caught_up(state.but(roster=roster, seated_apart=False))


def caught_up(state: TableState) -> tuple[TableState, Sequence[Event]]:
    """With the running games seated as the roster is, and what came of that in the one being played."""
    events: Sequence[Event] = ()
    for name in reversed(state.running):
        after, events = GAMES[name].people.reseat(state.games[name], state.roster.seating)
        state = state.with_game(name, after)
    return state, events


def following(state: TableState, before: GameState, after: GameState) -> TableState:
    """A game's own call may bring someone to the table: "Eve plays Oru", or "Ben directs" while he is away."""
    roster = state.roster
    for name in after.players:
        if name not in before.players or (name in before.stepped_out and name not in after.stepped_out):
            roster = roster.admitted(name)
    return state if roster is state.roster else reseated(state, roster)[0]


def _join(roster: Roster, call: c.Join) -> tuple[Roster, str]:
    known = roster.find(call.name)
    name, neighbours = known.name if known else tidy(call.name), [*filter(None, (call.left_of, call.right_of))]
    _check_seated(roster, *neighbours)
    is_here = name in roster.names("here")
    if is_here and not {*neighbours} - {name}:
        raise Illegal("seated_twice", name=name)
    roster = roster.admitted(name)
    others = [other for other in roster.names() if other != name]
    if call.left_of in others or call.right_of in others:
        place = others.index(call.left_of) + 1 if call.left_of in others else others.index(call.right_of or "")
        place = place or len(others)  # before the first is after the last
        roster = roster.in_order([*others[:place], name, *others[place:]])
    return roster, _read(roster) if is_here else f"Welcome{' back' * bool(known)}, {name}."


def _check_seated(roster: Roster, *names: str) -> None:
    for who in names:
        if who not in roster.names("here", "away"):
            raise Illegal("has_left" if who in roster.names() else "no_such_name", who=who)


def _read(roster: Roster) -> str:
    if not (seating := roster.seating).players:
        return "Nobody is seated yet."
    return sentences(
        f"Clockwise: {joined(seating.players)}.", f"{joined(seating.away)} stepped out." * bool(seating.away)
    )
