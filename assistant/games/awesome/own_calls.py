"""Which calls are a seat's to make."""

from assistant.core import Call, Illegal
from assistant.games.awesome import calls as c
from assistant.games.awesome.state import State
from assistant.games.seats import only_for


def as_seat(state: State, seat: str, call: c.Calls) -> Call:
    if isinstance(call, c.Play):
        only_for(seat, *state.present)
    match call:
        case c.Vote():
            if call.totally or call.shouts > 1 or call.seats not in ((), (seat,)):
                raise Illegal("one_vote")
            return call.but(seats=(seat,))
        case c.TakeBack():
            only_for(seat, call.seat or seat)
            return call.but(seat=seat)
        case c.Accept() | c.Decline() if state.challenged:
            only_for(seat, *([call.who] if call.who else state.yet_to_answer))
            return call.but(who=seat)
        case c.RollIt() | c.Tag() | c.Succumb() | c.Challenge():
            only_for(seat, state.next_player if state.directing else state.turn)
        case c.OtherDie() if state.just_before:
            only_for(seat, state.just_before.turn)
        case c.NextPlayer() | c.Done() | c.Restore():
            only_for(seat, state.turn, state.director)
        case c.Sideline() | c.SetDirector() | c.SetTurn() | c.SetScore() | c.SetStrikes() | c.EndGame():
            only_for(seat, state.director)
        case c.Describe(who=None) if not state.creating and seat in state.players:
            return call.but(who=seat)
    return call
