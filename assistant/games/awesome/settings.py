"""Setting a value outright."""

from assistant.chance import Chance
from assistant.core import Illegal
from assistant.games.awesome import calls as c
from assistant.games.awesome import events as e
from assistant.games.awesome import turns, votes
from assistant.games.awesome.state import State

HIGHEST_SCORE = 1000


def apply(state: State, call: c.Setting, chance: Chance) -> e.Outcome:
    match call:
        case c.SetDirector():
            who = call.who or chance.pick(state.present)
            return turns.hand_over(state.with_character(who, away=False), who), [e.Happened(what="directs", who=who)]
        case c.SetTurn():
            return _set_turn(state.with_character(call.who, away=False), call.who)
        case c.SetScore():
            now = state.characters[call.who].score
            if call.was not in (None, now):
                raise Illegal("other_score", who=call.who, score=now)
            score = call.score + now * call.relative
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


def _set_turn(state: State, who: str) -> e.Outcome:
    if who == state.director:
        return turns.to_director(state)
    if state.duel and who in state.duel.standing:
        return turns.give_floor(state, who)
    return turns.give_floor(state.but(scheduled=who, played=(), duel=None), who)
