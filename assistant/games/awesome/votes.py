"""Awesome, Lame and Bogus: rules 5 to 7, and 13."""

from collections.abc import Sequence

from assistant.core import Illegal
from assistant.games.awesome import events as e
from assistant.games.awesome import turns
from assistant.games.awesome.calls import TakeBack, Vote
from assistant.games.awesome.state import Ballot, State

WORTH = {"awesome": 1, "lame": -1, "bogus": 0}
STRIKES = 3


def cast(state: State, call: Vote) -> e.Outcome:
    if call.besides:
        if not (rest := tuple(seat for seat in state.voters if seat not in call.besides)):
            raise Illegal("no_voters")
        call = call.but(seats=rest, totally=False)
    _check(state, call)
    state = _with_ballots(state, _counted(state, call))
    if sum(ballot.vote == call.vote for ballot in state.ballots) < len(state.voters):
        return state, [e.Voted(vote=call.vote, seats=call.seats)]
    following, events = _unanimous(state, call)
    return following.but(before_verdict=state), events


def take_back(state: State, call: TakeBack) -> e.Outcome:
    """A shout may have been anyone's. With no name given, so may a seat's vote, if no shout fits."""
    if call.seat and call.seat not in state.voters:
        raise Illegal("cannot_vote", who=call.seat)
    own = [ballot for ballot in state.ballots if ballot.seat == call.seat]
    rest = [ballot for ballot in state.ballots if not call.seat or not (own or ballot.seat)]
    if not (fitting := [ballot for ballot in rest + own if call.vote in (None, ballot.vote)]):
        raise Illegal("no_such_vote")
    ballots = list(state.ballots)
    ballots.remove(taken := fitting[-1])
    state = _with_ballots(state, ballots)
    return state, [e.TakenBack(vote=taken.vote, who=state.turn, score=None if state.directing else state.score)]


def _unanimous(state: State, call: Vote) -> e.Outcome:
    if call.vote == "bogus":
        state = state.but(ballots=(), bogus=state.bogus + 1)
        if state.bogus >= STRIKES:
            return state.but(over=True), [e.GameOver(lost=True)]
        return state, [e.Strike(director=state.director, strikes=state.bogus)]

    unanimous = e.Unanimous(vote=call.vote, who=state.turn, score=state.score)
    if call.vote == "awesome":
        return e.after(unanimous, turns.carry_on(state))
    if state.duel and set(state.voters) <= set(state.duel.standing):  # or a duellist could simply vote to win
        return state, [unanimous.but(must_roll=True)]
    return e.after(unanimous, turns.end_turn(state))


def _check(state: State, call: Vote) -> None:
    if state.directing != (call.vote == "bogus"):
        raise Illegal("director_takes_no_votes" if state.directing else "bogus_is_for_director", who=state.turn)
    if state.free_action:
        raise Illegal("free_action", who=state.turn)
    for seat in call.seats:
        if seat not in state.voters:
            raise Illegal("cannot_vote", who=seat)
    if not state.voters:
        raise Illegal("no_voters")
    if call.shouts < 1 or (call.seats and call.shouts not in (1, len(call.seats))):
        raise Illegal("no_such_vote")
    if call.shouts > len(state.voters):
        raise Illegal("too_many_votes", most=len(state.voters))


def _counted(state: State, call: Vote) -> list[Ballot]:
    if call.totally:
        return [Ballot(vote=call.vote, seat=seat) for seat in state.voters]
    ballots = [b for b in state.ballots if b.seat not in call.seats and (b.seat or not call.fresh)]
    matching = Ballot(vote=call.vote)
    if not call.seats:
        if call.instead and (differing := [ballot for ballot in ballots if ballot.vote != call.vote]):
            ballots.remove(min(reversed(differing), key=lambda ballot: bool(ballot.seat)))
        if len(ballots) + call.shouts > len(state.voters):
            raise Illegal("all_voted")
        return ballots + [matching] * call.shouts
    if call.absorbs and matching in ballots:
        ballots.remove(matching)
    ballots += [Ballot(vote=call.vote, seat=seat) for seat in dict.fromkeys(call.seats)]
    while len(ballots) > len(state.voters):  # so one of the shouts was a named seat's, and the later vote stands
        ballots.remove(matching if matching in ballots else next(ballot for ballot in ballots if not ballot.seat))
    return ballots


def refit(state: State) -> State:
    """After the seating has changed: no more ballots than voters. What the dropped ones gave is taken back."""
    named_first = sorted(state.ballots, key=lambda ballot: not ballot.seat)
    return _with_ballots(state, [b for b in named_first if not b.seat or b.seat in state.voters][: len(state.voters)])


def _with_ballots(state: State, ballots: Sequence[Ballot]) -> State:
    moved = _worth(ballots) - _worth(state.ballots)
    return state.with_character(state.turn, score=state.score + moved).but(ballots=tuple(ballots))


def _worth(ballots: Sequence[Ballot]) -> int:
    return sum(WORTH[ballot.vote] for ballot in ballots)
