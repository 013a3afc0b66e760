"""Which calls are a seat's to make. In a conflict each speaks for their own characters, and the GM keeps the rest."""

from assistant.core import Call
from assistant.games.iawa import calls as c
from assistant.games.iawa.state import Conflict, State
from assistant.games.seats import GM, only_for
from assistant.phrases.names import tidy


def seat_of(state: State, name: str) -> str:
    return state.characters[name].player or state.gm or GM


def played_by(state: State, seat: str) -> list[str]:
    return [name for name in state.cast if seat_of(state, name) == seat]


def as_seat(state: State, seat: str, call: c.Calls) -> Call:
    gm = state.gm or GM
    if state.conflict and isinstance(call, c.Fighting | c.StartConflict):
        return _in_conflict(state, state.conflict, seat, call)
    match call:
        case c.Cast():
            held = state.characters.get(tidy(call.name))
            only_for(seat, held.player if held and held.player else tidy(call.player or seat), gm)
        case c.Harm() | c.Merge() | c.EditOwe() | c.NewChapter() | c.EndChapter():
            only_for(seat, gm)
        case c.Open() if state.under_way and not state.ended:
            only_for(seat, gm)
        case c.SetForms(who=None) if seat != gm:
            if not (own := played_by(state, seat)):
                only_for(seat, gm)
            return call.but(who=own[0])
        case _ if isinstance(call, c.Sheets | c.Return) and (who := getattr(call, "who", None)):
            only_for(seat, seat_of(state, who), gm)
    return call


def _in_conflict(state: State, conflict: Conflict, seat: str, call: c.Fighting | c.StartConflict) -> Call:
    gm, own = state.gm or GM, played_by(state, seat)
    sides = [seat_of(state, name) for name in (*conflict.standing, *conflict.awaited)]
    mover = seat_of(state, conflict.challenger) if conflict.challenger else None
    match call:
        case c.Declare(who="") if own:
            return call.but(who=next((name for name in conflict.awaited if name in own), own[0] * (not own[1:])))
        case c.Declare() | c.BuyDie():
            only_for(seat, seat_of(state, call.who) if call.who else gm)
        case c.Withdraw():
            only_for(seat, seat_of(state, call.who), gm)
        case c.Answer() if mover and mover != seat:
            answering = call.who or tuple(name for name in conflict.standing if name in own)
            if call.everyone or not answering or not set(answering) <= set(own):
                only_for(seat, mover)
            return call.but(who=answering)
        case c.Pass() if mover:
            only_for(seat, mover)
        case c.RollRound() if mover:
            only_for(seat, mover)
        case c.Harm() | c.Deal(ends=False) if conflict.defeats:
            loser = call.who if isinstance(call, c.Harm) else None
            defeat = next((each for each in conflict.defeats if each.loser == loser), conflict.defeats[0])
            only_for(seat, seat_of(state, defeat.winner))
        case c.Deal(ends=True) if conflict.defeats:
            only_for(seat, gm)
        case c.RollRound() | c.Deal() | c.StartConflict() if sides:
            only_for(seat, *sides, gm)
    return call
