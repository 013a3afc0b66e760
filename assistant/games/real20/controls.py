"""Real20 on a phone. Each pick changes one piece of the declared roll, so a player and the GM can tap at once."""

from pathlib import Path
from typing import Any

from assistant.games.page import Control, Page, Waiting
from assistant.games.real20 import calls as c
from assistant.games.real20 import makers
from assistant.games.real20.own_calls import as_seat
from assistant.games.real20.replies import DIFFICULTIES
from assistant.games.real20.sheet_form import FORM
from assistant.games.real20.state import ATTRIBUTES, State
from assistant.games.seats import GM

MOST_NEEDS = 10
MOST_SPARE = 12  # of the heroes who have no player, the newest. A phone reaches the others by typing


def controls(state: State, seat: str) -> dict[str, Control]:
    offered = _for_the_gm(state) if seat == (state.gm or GM) else {}
    spare = [name for name, hero in state.heroes.items() if not hero.player][-MOST_SPARE:]
    for name, hero in state.heroes.items():
        is_rolling = state.declared and state.declared.hero == name
        if hero.player == seat or name in spare or (is_rolling and not hero.player):
            offered |= {f"{name}:{key}": control for key, control in _on_a_sheet(state, name).items()}
    return offered


def _pick(task: c.Task, **how: Any) -> Control:
    call = c.Roll(task=task, continues=True, **how)
    return Control(call, lasting=True, quiet=not (call.now or task.difficulty), reads=makers.roll)


def _on_a_sheet(state: State, name: str) -> dict[str, Control]:
    hero, own, declared = state.heroes[name], c.Task(hero=name), state.declared
    offered = {"threshold": Control(c.RaiseThreshold(hero=name))}
    if not declared or declared.hero != name:
        return offered | {f"trait:{a}": Control(c.Roll(task=own.but(traits=(a,))), lasting=True) for a in ATTRIBUTES}
    for trait in hero.ranks:
        if trait in declared.traits and trait not in ATTRIBUTES:
            offered[f"trait:{trait}"] = _pick(own, without=(trait,))
        else:
            offered[f"trait:{trait}"] = _pick(own.but(traits=(trait,)), instead=trait in ATTRIBUTES)
    no_risk = _pick(own, no_risk=True)
    for risk in range(1, hero.mojo + 1):
        offered[f"risk:{risk}"] = no_risk if risk == declared.risk else _pick(own.but(risk=risk))
    for rank in hero.unlocked if declared.risk else ():
        offered[f"favor:{rank}"] = no_risk if rank == declared.favor else _pick(own.but(favor=rank))
    return offered | {"roll": _pick(own, now=True), "cancel": Control(c.Cancel(), lasting=True)}


def _for_the_gm(state: State) -> dict[str, Control]:
    offered = {f"award:{name}": Control(c.Award(hero=name), lasting=True) for name in state.heroes}
    offered |= {
        "enough": Control(c.Verdict(enough=True)),
        "not_enough": Control(c.Verdict(enough=False)),
        "hour": Control(c.HoursPass(), lasting=True),
        "cancel": Control(c.Cancel()),
    }
    if state.declared:
        own = c.Task(hero=state.declared.hero)
        offered |= {f"needs:{needs}": _pick(own.but(needs=needs)) for needs in range(1, MOST_NEEDS + 1)}
        offered |= {name: _pick(own.but(difficulty=difficulty)) for difficulty, name in DIFFICULTIES.items()}
    return offered


def waiting(state: State) -> Waiting | None:
    if state.undecided:
        text = f"{state.undecided.hero}'s Mojo is at stake. Was that enough?"
        return Waiting(text, [state.gm or GM], "enough", "not_enough")
    if state.declared:
        return Waiting(f"How hard is it for {state.declared.hero or 'the table'}?", [state.gm or GM])
    return None


def seats(state: State) -> tuple[str, ...]:
    return state.players if state.gm else (GM, *state.players)


PAGE = Page(Path(__file__).with_name("page"), controls, as_seat, seats, waiting, FORM)
