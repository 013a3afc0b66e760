"""Free dice on a phone, in every game."""

from pathlib import Path

from assistant.games.dice import model as m
from assistant.games.dice import saved
from assistant.games.dice.aids import counts, initiative, timer
from assistant.games.dice.own_calls import as_seat
from assistant.games.page import Control, Page
from assistant.phrases.slots import Slots, every


def controls(state: m.State, seat: str) -> dict[str, Control]:
    offered = {
        "pad": Control(m.Roll(dice="1d6"), lasting=True, chosen=("dice",), reads=_shown),
        "coin": Control(m.Flip(), lasting=True),
        "next_up": Control(initiative.NextUp()),
        "minute": Control(timer.SetTimer(seconds=60, more=True), lasting=True),
        "stop_timer": Control(timer.StopTimer(), lasting=True),
    }
    if seat and seat not in state.initiative:
        roll = initiative.RollInitiative(who=(seat,))
        offered["initiative"] = Control(roll, lasting=True, chosen=("dice",))
    for key in saved.every(state):
        if key.owner in (None, seat):
            offered[f"saved:{key}"] = Control(m.Roll(name=key.name, owner=key.owner), lasting=True, reads=_shown)
    for what in state.counts.get(seat, {}):
        for name in ("less", "more"):
            step = counts.ChangeCount(who=seat, what=what, gains=name == "more", amount=1)
            offered[f"{name}:{what}"] = Control(step, lasting=True, quiet=True)
    return offered


def _shown(slots: Slots) -> m.Roll:
    return m.Roll(rolled=every(slots, "rolled"))


PAGE = Page(Path(__file__).with_name("page"), controls, as_seat)
