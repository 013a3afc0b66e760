"""Which calls are a seat's to make. The GM may make any, and a hero who has no player is anyone's."""

from assistant.core import Call, Illegal
from assistant.games.real20 import calls as c
from assistant.games.real20.state import State
from assistant.games.seats import GM, only_for


def as_seat(state: State, seat: str, call: c.Calls) -> Call:
    gm, waiting = state.gm or GM, state.declared.hero if state.declared else None
    if isinstance(call, c.Declaration):
        call = _with_own_hero(state, seat, call)
    if isinstance(call, c.Roll) and not call.continues and waiting not in (None, call.task.hero):
        raise Illegal("roll_waits", hero=waiting)
    if seat == gm:
        return call
    match call:
        case c.Verdict() | c.Award() | c.HoursPass():
            only_for(seat, gm)
        case c.Roll():
            _check_plays(state, seat, call.task.hero or waiting)
            if call.task.difficulty or call.task.needs is not None:
                raise Illegal("gm_says_how_hard")
        case c.Cancel():
            _check_plays(state, seat, waiting)
        case c.NewHero(player=None) if seat in state.players:
            return call.but(player=seat)
        case c.SetRanks() | c.Rename() | c.Retire() | c.Claim() | c.RaiseThreshold() | c.SetValue() | c.SetTicks():
            _check_plays(state, seat, call.hero)
    return call


def _with_own_hero(state: State, seat: str, call: c.Roll | c.Odds | c.CountDice) -> c.Roll | c.Odds | c.CountDice:
    own = [name for name, hero in state.heroes.items() if hero.player == seat]
    is_mine = call.task.traits and not (call.task.hero or call.continues) and len(own) == 1
    return call.but(task=call.task.but(hero=own[0])) if is_mine else call


def _check_plays(state: State, seat: str, hero: str | None) -> None:
    if hero and (player := state.heroes[hero].player):
        only_for(seat, player)
