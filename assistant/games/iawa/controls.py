"""In a Wicked Age on a phone."""

from itertools import combinations
from pathlib import Path

from assistant.games.iawa import calls as c
from assistant.games.iawa import makers
from assistant.games.iawa.own_calls import as_seat, played_by, seat_of
from assistant.games.iawa.replies import who_acts
from assistant.games.iawa.sheet_form import FORM
from assistant.games.iawa.state import Conflict, State
from assistant.games.page import Control, Page, Waiting
from assistant.games.seats import GM
from assistant.wording import capital


def controls(state: State, seat: str) -> dict[str, Control]:
    own, offered = played_by(state, seat), dict[str, Control]()
    if seat and not own and seat != (state.gm or GM):
        free = (name for name in state.cast if not state.characters[name].player)
        offered |= {f"play:{name}": Control(c.Cast(name=name, player=seat), lasting=True) for name in free}
    for name in own:
        offered[f"{name}:fresh"] = Control(c.FreshDice(who=name), lasting=True)
        offered[f"{name}:improve"] = Control(c.ImproveStrength(who=name), lasting=True)
    if any(len(state.characters[name].forms) < len(state.characters[name].form_names) for name in own):
        offered["assign"] = Control(c.SetForms(who=None, rest=True), lasting=True)
    if state.conflict:
        return offered | _in_conflict(state, state.conflict, own)
    if state.cast[1:]:
        offered["conflict"] = Control(c.StartConflict(), lasting=True)
    if state.opening and not state.ended:
        return offered | {"reread": Control(c.Reread(), lasting=True), "end_chapter": Control(c.EndChapter())}
    return offered | {"open": Control(c.Open())}


def _in_conflict(state: State, conflict: Conflict, own: list[str]) -> dict[str, Control]:
    offered = {
        "roll": Control(c.RollRound(), reads=makers.roll),
        "answer": Control(c.Answer(), chosen=("who",), reads=makers.answer),
        "pass": Control(c.Pass()),
        "exhaust": Control(c.Harm(how="exhaust")),
        "injure": Control(c.Harm(how="injure")),
        "deal": Control(c.Deal()),
    }
    for name in own:
        character = state.characters[name]
        offered[f"{name}:buy"] = Control(c.BuyDie(who=name), lasting=True)
        offered[f"{name}:withdraw"] = Control(c.Withdraw(who=name))
        for forms in () if conflict.begun else combinations(character.form_names, 2 if character.player else 1):
            offered[f"{name}:forms:{'+'.join(forms)}"] = Control(c.Declare(who=name, forms=forms), lasting=True)
    return offered


def waiting(state: State) -> Waiting | None:
    if not (conflict := state.conflict):
        return None
    acting = [defeat.winner for defeat in conflict.defeats[:1]] or conflict.to_move[:1] or conflict.awaited
    asked = acting or (conflict.standing if conflict.begun else state.cast)
    return Waiting(capital(who_acts(conflict)), [seat_of(state, name) for name in asked])


def seats(state: State) -> tuple[str, ...]:
    return state.players if state.gm else (GM, *state.players)


PAGE = Page(Path(__file__).with_name("page"), controls, as_seat, seats, waiting, FORM)
