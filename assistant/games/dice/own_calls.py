"""Free dice from a seat: its rolls carry its name, and what it saves or counts is its own."""

from assistant.core import Call
from assistant.games.dice import model as m
from assistant.games.dice import rules
from assistant.games.dice.aids.counts import ChangeCount
from assistant.games.seats import only_for


def as_seat(state: m.State, seat: str, call: rules.Calls) -> Call:
    if isinstance(call, m.Asked | m.Forget) and not call.owner and call.name in state.owned.get(seat, {}):
        call = call.but(owner=seat)
    match call:
        case m.Roll(who=None) | m.Flip():
            return call.but(by=seat)
        case m.Crit() | m.RerollDie() | m.Amend(against=None) if state.latest and state.latest.by:
            only_for(seat, state.latest.by)
        case m.Save(owner=None):
            return call.but(owner=seat)
        case ChangeCount(who=None) if seat in state.counts and call.what in (None, *state.counts[seat]):
            return call.but(who=seat)
    return call
