"""The rules of Awesome!, to be read beside docs/awesome.md, whose numbers these are."""

from assistant.chance import Chance
from assistant.core import Call, Illegal, Missing
from assistant.games.awesome import calls as c
from assistant.games.awesome import creation, queries, seating, settings, story, turns, votes
from assistant.games.awesome import events as e
from assistant.games.awesome.state import STARTING_SCORE, Character, Duel, State
from assistant.games.dice.model import Roll
from assistant.games.seats import ComeBack, Introduce


def start(players: tuple[str, ...], director: str, earlier: State | None = None) -> State:
    """Naming the players again loses nothing. Once someone has played, the Director stays unless another is named."""
    if not earlier or earlier.over:
        director = director or players[0]
        characters = dict.fromkeys(players, Character())
        return State(players=players, characters=characters, director=director, turn=director, scheduled=director).but(
            ideas_met=earlier.ideas_met if earlier else {}
        )
    director = director or (earlier.director if earlier.last_to_act or earlier.scene > 1 else earlier.present[0])
    return earlier if director == earlier.director else turns.hand_over(earlier, director)


def claims(state: State, call: Call) -> Call | None:
    """On a player's turn, "roll a d20" is the turn's roll. "Ben is back" and "I'm Buzz" may be about characters."""
    if isinstance(call, Introduce) and creation.asked_for(state) == "name" and not (call.game or call.waiting):
        return None if call.names[0] in state.characters else c.Describe(trait="name", text=call.names[0])
    if isinstance(call, ComeBack) and call.who in state.present and state.characters[call.who].sidelined:
        return c.Restore(who=call.who)
    if isinstance(call, Roll) and call.by in (None, state.turn) and not (state.directing or state.over):
        return c.RollIt(rolled=call.rolled or ()) if call.but(rolled=None, by=None) == Roll(dice="1d20") else None
    return None


def apply(state: State, call: c.Calls, chance: Chance) -> e.Outcome:
    seating.check_not_departed(state, call)
    if isinstance(call, c.Query):
        return state, [queries.answer(state, call)]
    if isinstance(call, c.ReadCharacter):
        return creation.apply(state, call)
    if isinstance(call, c.Story):
        return story.apply(state, call, chance)
    if isinstance(call, c.TakeBack) or (isinstance(call, c.Vote) and call.instead):
        state = state.before_verdict or state
    if state.over and not isinstance(call, c.SetStrikes):
        raise Illegal("game_over")
    if isinstance(call, c.OtherDie):
        return _other_die(state, call)
    if isinstance(call, c.NoHighFive) and state.just_before and state.other_die is None:
        state = state.just_before
    state = state.but(just_before=None, other_die=None, before_verdict=None)
    if isinstance(call, c.TakeBack):
        return votes.take_back(state, call)
    if isinstance(call, c.Setting):
        return settings.apply(state, call, chance)
    if isinstance(call, c.Creation):
        return creation.apply(state, call)
    if isinstance(call, c.Action) and state.directing:  # nobody said that the Director was done
        state, _ = turns.next_player(state)
        return e.after(e.Happened(what="started", who=state.turn), _play(state, call, chance))
    return _play(state, call, chance)


def _play(state: State, call: c.Play, chance: Chance) -> e.Outcome:
    if isinstance(call, c.RollIt | c.Succumb | c.Challenge) and call.by not in (None, state.turn):
        raise Illegal("not_their_turn", who=state.turn)
    match call:
        case c.Vote():
            return votes.cast(state, call)
        case c.Done() | c.RollIt() if state.free_action:  # a free action has no roll, so asking for one ends it
            return turns.end_free_action(state)
        case c.NextPlayer() if state.free_action == "victory":
            return turns.end_free_action(state)
        case c.NextPlayer() | c.Done():
            if not state.directing:
                raise Illegal("turn_not_over", who=state.turn)
            if isinstance(call, c.NextPlayer) and call.who not in (None, state.next_player):
                raise Illegal("not_next", who=state.next_player)
            return turns.next_player(state)
        case c.RollIt():
            return _roll(state, call, chance)
        case c.Tag():
            return _tag(_in_play(state), call.who)
        case c.Succumb():  # rule 11
            state = _in_play(state).with_character(state.turn, score=STARTING_SCORE)
            return e.after(e.Happened(what="succumbed", who=state.turn), turns.end_turn(state))
        case c.Sideline():
            return _sideline(state, call.who)
        case c.Restore():
            return _restore(state, call.who)
        case c.Challenge():
            return _challenge(_in_play(state), call)
        case c.Accept() | c.Decline():
            return _answer_challenge(state, call)
        case c.HighFive():  # rules 16 and 17
            if state.last_to_act not in state.present or not state.last_to_act:
                raise Illegal("nobody_has_played")
            following = turns.hand_over(state, state.last_to_act).but(scene=state.scene + 1, just_before=state)
            return following, [e.SceneEnded(scene=state.scene, director=following.director)]
        case c.NoHighFive():  # rule 16
            if not state.last_to_act:
                raise Illegal("nobody_has_played")
            return e.after(e.Happened(what="withheld", who=state.turn), turns.to_director(state))
        case c.OtherDie():
            raise Illegal("no_other_die")


def _in_play(state: State) -> State:
    """A player who acts has plainly finished coming back. A duel's winner has only the free action."""
    if state.free_action == "victory":
        raise Illegal("free_action", who=state.turn)
    return turns.end_free_action(state)[0] if state.free_action else state


def _roll(state: State, call: c.RollIt, chance: Chance) -> e.Outcome:
    """Rules 8 and 9. Of two dice the player gets the highest that does not fail, or else the higher."""
    if chance.by_hand and not call.rolled:
        raise Missing("shtick_dice" if call.shtick else "die")
    if chance.by_hand and call.shtick and len(call.rolled) == 1:
        raise Missing("other_die")
    faces = call.rolled or tuple(chance.throw(20) for _ in range(1 + call.shtick))
    if not all(1 <= face <= 20 for face in faces):
        raise Illegal("not_a_d20")
    if len(faces) > 2:
        raise Illegal("too_many_d20s")
    kept = max(faces, key=lambda face: (face <= state.score, face))
    following, events = _keep(state, faces, kept)
    others = set(faces) - {kept}
    return following.but(just_before=state, other_die=others.pop()) if others else following, events


def _keep(state: State, faces: tuple[int, ...], kept: int) -> e.Outcome:
    cast = tuple(ballot.vote for ballot in state.ballots)
    rolled = e.Rolled(who=state.turn, faces=faces, kept=kept, against=state.score, in_duel=bool(state.duel), votes=cast)
    state = state.with_character(state.turn, score=kept).but(faces=faces, kept=kept)
    return e.after(rolled, turns.carry_on(state) if kept <= rolled.against else turns.end_turn(state))


def _other_die(state: State, call: c.OtherDie) -> e.Outcome:
    kept, other = state.kept, state.other_die
    if not state.just_before or kept is None or other is None:
        raise Illegal("no_other_die")
    which = "higher" if other > kept else "lower"
    if call.face not in (None, other) or call.dropped not in (None, kept) or call.which not in (None, which):
        raise Illegal("not_the_other_die", kept=kept, other=other)
    return _keep(state.just_before, (other,), other)


def _tag(state: State, who: str) -> e.Outcome:
    """Rule 10."""
    if state.duel:
        raise Illegal("no_tags_in_duel")
    _check_other_player(state, who)
    if who in state.played:
        raise Illegal("already_played", who=who)
    return e.after(e.Happened(what="tagged", who=state.turn), turns.give_floor(state, who))


def _sideline(state: State, who: str) -> e.Outcome:
    """Rule 12."""
    if not state.directing:
        raise Illegal("only_director_sidelines")
    _check_other_player(state, who)
    if who == state.next_player:
        raise Illegal("plays_next", who=who)
    return state.with_character(who, sidelined=True), [e.Happened(what="sidelined", who=who)]


def _restore(state: State, who: str) -> e.Outcome:
    """Rule 12."""
    if not state.characters[who].sidelined:
        raise Illegal("not_sidelined", who=who)
    if who == state.turn and state.free_action == "comeback":
        return turns.end_free_action(state)
    return state.with_character(who, sidelined=False), [e.Happened(what="restored", who=who)]


def _challenge(state: State, call: c.Challenge) -> e.Outcome:
    """Rule 14."""
    if state.duel:
        raise Illegal("already_duelling")
    everyone = set(call.who) >= set(state.present) and state.voters
    challenged = tuple(everyone or dict.fromkeys(call.who))
    for who in challenged:
        _check_other_player(state, who)
    return state.but(challenged=challenged, accepted=()), [e.Challenged(by=state.turn, who=challenged)]


def _answer_challenge(state: State, call: c.Accept | c.Decline) -> e.Outcome:
    """An answer with no name stands for everyone who has yet to give one."""
    if not state.challenged or call.who not in (None, *state.challenged):
        raise Illegal("not_challenged")
    answering = [call.who] if call.who else state.yet_to_answer
    if isinstance(call, c.Accept):
        state = state.but(accepted=(*state.accepted, *answering))
    else:
        state = state.but(challenged=tuple(who for who in state.challenged if who not in answering))
    if state.yet_to_answer:
        return state, [e.Challenged(by=state.turn, who=state.yet_to_answer)]
    if not state.challenged:
        return state, [e.Happened(what="duel_declined", who=state.turn)]
    duellists = (state.turn, *state.challenged)
    duel = Duel(challenger=state.turn, entered=duellists, standing=duellists)
    return state.but(duel=duel, challenged=(), accepted=()), [e.Happened(what="duel_began", who=state.turn)]


def _check_other_player(state: State, who: str) -> None:
    if who == state.director:
        raise Illegal("is_directing", who=who)
    if who == state.turn:
        raise Illegal("already_has_floor", who=who)
    if who not in state.present:
        raise Illegal("is_away", who=who)
