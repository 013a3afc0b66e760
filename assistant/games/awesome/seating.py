"""What becomes of a turn, a duel and the Directorship when people come and go."""

from collections.abc import Sequence

from assistant.core import Illegal
from assistant.games.awesome import calls as c
from assistant.games.awesome import events as e
from assistant.games.awesome import turns, votes
from assistant.games.awesome.state import Character, State
from assistant.games.seats import Seating

PERSON_FIELDS = """players characters departed seats director turn scheduled played last_to_act seat challenged accepted
    challenger entered standing creating""".split()


def reseat(state: State, now: Seating) -> e.Outcome:
    """Arrivals come first, so that there is always someone to hand over to."""
    here = [who for who in now.players if who not in now.away]
    if (state.players, state.present) == (now.players, here) and {*now.everyone} <= {*state.seats}:
        return state, []
    before, known = state, state.departed | state.characters
    events: list[e.Events] = [
        e.Happened(what="returned" if who in known else "joined", who=who) for who in here if who not in state.present
    ]
    sheets = {who: Character() for who in now.everyone} | known
    characters = {who: sheet for who, sheet in sheets.items() if who in (*state.players, *now.players)}
    state = state.but(
        characters=characters | {who: sheets[who].but(away=False) for who in here},
        departed={who: sheet for who, sheet in sheets.items() if who not in characters},
        just_before=None,
        other_die=None,
        before_verdict=None,
    )
    state = seated(state, [*sheets])
    for who in state.players:
        if who not in here and (who in state.present or who not in now.away):
            state, handed_over = _step_out(state, who)
            state = state if who in now.away else _unseat(state, who)
            events += [e.Happened(what="stepped_out" if who in now.away else "left", who=who), *handed_over]
    return state, events + small_table(state) * (len(state.present) != len(before.present))


def names_in_use(state: State, besides: str = "") -> list[str]:
    everyone = state.characters | state.departed
    return [n for player, character in everyone.items() if player != besides for n in (player, character.name) if n]


def check_not_departed(state: State, call: c.Calls) -> None:
    """The name of someone who has left is still known, but only so that they can come back."""
    named = [getattr(call, field, None) for field in ("who", "by", "seat", "seats")]
    for who in state.departed:
        if any(who in each if isinstance(each, tuple) else who == each for each in named):
            raise Illegal("has_left", who=who)


def seated(state: State, seats: Sequence[str]) -> State:
    return state.but(seats=tuple(seats), players=tuple(seat for seat in seats if seat not in state.departed))


def small_table(state: State) -> list[e.Events]:
    """Voting works differently with so few, and the table should know."""
    what: dict[int, e.Happening] = {2: "no_voters", 3: "one_voter"}
    return [e.Happened(what=what[count], who=state.director)] if (count := len(state.present)) in what else []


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
    return votes.refit(state), events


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
    return seated(state, state.seats)
