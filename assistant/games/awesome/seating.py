"""Joining, leaving, and setting a value outright."""

from collections.abc import Sequence

from assistant.chance import Chance
from assistant.core import Illegal
from assistant.games.awesome import calls as c
from assistant.games.awesome import events as e
from assistant.games.awesome import turns, votes
from assistant.games.awesome.state import Character, State
from assistant.games.seats import MOST_PLAYERS, check_seat, renamed
from assistant.phrases.names import check_new, likeness, tidy

HIGHEST_SCORE = 1000


def apply(state: State, call: c.Seating, chance: Chance) -> e.Outcome:
    match call:
        case c.Join():
            return _join(state, call)
        case c.StepOut():
            if call.who not in state.present:
                raise Illegal("is_away", who=call.who)
            return e.after(e.Happened(what="stepped_out", who=call.who), _step_out(state, call.who))
        case c.Leave():
            state, events = _step_out(state, call.who)
            return _unseat(state, call.who), [e.Happened(what="left", who=call.who), *events]
        case c.ComeBack():
            return _come_back(state, call.who)
        case c.Rename():
            check_new(name := tidy(call.name), names_in_use(state, besides=call.who))
            return renamed(state, call.who, name), [e.Happened(what="renamed", who=name)]
        case c.SetDirector():
            who = call.who or chance.pick(state.present)
            return turns.hand_over(state.with_character(who, away=False), who), [e.Happened(what="directs", who=who)]
        case c.SetTurn():
            return _set_turn(state.with_character(call.who, away=False), call.who)
        case c.SetScore():
            score = call.score + state.characters[call.who].score * call.relative
            if abs(score) > HIGHEST_SCORE:
                raise Illegal("score_too_large", most=HIGHEST_SCORE)
            return state.with_character(call.who, score=score), [e.ValueSet(who=call.who, value=score)]
        case c.SetStrikes():
            strikes = call.strikes + state.bogus * call.relative
            if strikes not in range(votes.STRIKES) or not state.directing:
                raise Illegal("strikes_out_of_range")
            return state.but(bogus=strikes, over=False), [e.ValueSet(who=None, value=strikes)]
        case c.EndGame():
            return state.but(over=True), [e.GameOver(lost=False)]


def names_in_use(state: State, besides: str = "") -> list[str]:
    everyone = state.characters | state.departed
    return [n for player, character in everyone.items() if player != besides for n in (player, character.name) if n]


def check_not_departed(state: State, call: c.Calls) -> None:
    """The name of someone who has left is still known, but only so that they can come back."""
    named = [getattr(call, field, None) for field in ("who", "by", "seat", "seats", "left_of", "right_of")]
    for who in state.departed if not isinstance(call, c.ComeBack) else ():
        if any(who in each if isinstance(each, tuple) else who == each for each in named):
            raise Illegal("has_left", who=who)


def seated(state: State, seats: Sequence[str]) -> State:
    """The state with these seats. Only the latest to leave are remembered."""
    departed = dict([*state.departed.items()][-MOST_PLAYERS:])
    seats = tuple(seat for seat in seats if seat in state.characters or seat in departed)
    return state.but(seats=seats, departed=departed, players=tuple(seat for seat in seats if seat not in departed))


def small_table(state: State) -> list[e.Events]:
    """Voting works differently with so few, and the table should know."""
    what: dict[int, e.Happening] = {2: "no_voters", 3: "one_voter"}
    return [e.Happened(what=what[count], who=state.director)] if (count := len(state.present)) in what else []


def _join(state: State, call: c.Join) -> e.Outcome:
    name = tidy(call.name)
    absent = [seat for seat in state.seats or state.players if seat not in state.present]
    if back := next((seat for seat in absent if likeness(name, seat) == 1), None):
        state, events = _come_back(state, back)
        return _place(state, back, call) if call.left_of or call.right_of else state, events
    check_seat(name, names_in_use(state), len(state.players))
    state = _place(state.but(characters=state.characters | {name: Character()}), name, call)
    return state, [e.Happened(what="joined", who=name), *small_table(state)]


def _place(state: State, who: str, call: c.Join) -> State:
    seats = [seat for seat in state.seats or state.players if seat != who]
    if call.left_of in seats:
        index = seats.index(call.left_of) + 1
    else:
        index = (seats.index(call.right_of) if call.right_of in seats else 0) or len(seats)
    return seated(state, (*seats[:index], who, *seats[index:]))


def _come_back(state: State, who: str) -> e.Outcome:
    if who in state.present:
        raise Illegal("never_left", who=who)
    if who in state.departed:
        if len(state.players) >= MOST_PLAYERS:
            raise Illegal("too_many_players", most=MOST_PLAYERS)
        departed = dict(state.departed)
        characters = state.characters | {who: departed.pop(who)}
        state = seated(state.but(characters=characters, departed=departed), state.seats)
    return state.with_character(who, away=False), [e.Happened(what="returned", who=who)]


def _step_out(state: State, who: str) -> e.Outcome:
    if who not in state.present:
        return state, []
    if len(state.present) <= 2:
        raise Illegal("too_few_players", fewest=2)
    events: list[e.Events] = []
    state = state.with_character(who, away=True)
    if who == state.director:
        successor = state.clockwise_from(who)[0]
        events = [e.Happened(what="directs", who=successor)]
        if state.duel and successor in state.duel.standing:
            events.append(e.Happened(what="duel_off", who=successor))
        if state.turn in (who, successor) or (state.duel and successor in state.duel.standing):
            state = turns.hand_over(state, successor)
        state = state.but(director=successor)
    elif state.duel and who in state.duel.standing:
        state, events = turns.lose_duel(state, who)
    elif who == state.turn:
        state, events = turns.to_director(state)
    state = state.but(
        challenged=tuple(player for player in state.challenged if player in state.voters),
        creating=tuple(step for step in state.creating if step[0] != who),
    )
    return votes.refit(state), events + small_table(state)


def _unseat(state: State, who: str) -> State:
    """Order is reckoned from seats, so the seat on the right takes this one's place in it."""
    stand_in = {who: state.right_of(who)}
    duel = state.duel and state.duel.but(challenger=stand_in.get(state.duel.challenger, state.duel.challenger))
    state = state.but(
        departed=state.departed | {who: state.characters[who]},
        characters={player: character for player, character in state.characters.items() if player != who},
        scheduled=stand_in.get(state.scheduled, state.scheduled),
        duel=duel,
    )
    return seated(state, state.seats or state.players)


def _set_turn(state: State, who: str) -> e.Outcome:
    if who == state.director:
        return turns.to_director(state)
    if state.duel and who in state.duel.standing:
        return turns.give_floor(state, who)
    return turns.give_floor(state.but(scheduled=who, played=(), duel=None), who)
