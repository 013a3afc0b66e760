"""From slots to the calls about dice. The grammar's slots are in order. The reader's go through loose.py first."""

import re
from typing import Any

from assistant.core import Call, Missing
from assistant.games.dice import model as m
from assistant.games.dice import several, spoken
from assistant.games.dice.formula import Bounds
from assistant.phrases.slots import Slots, every, fill, makes

OWNED = re.compile(r"((?:[A-Z]|the ).*?)'s (.+)")  # "Grog's axe", but not "hunter's mark"
GOAL = ("against", "side", "armour")
SLOTS = (*spoken.SLOTS, *GOAL, "repeat", "apart", "purpose", "check", "crit")


def dice(slots: Slots) -> str:
    return several.stored(several.formulas(slots))


def has_dice(slots: Slots) -> bool:
    return bool(dict(slots).keys() & {*several.DICE})


def _terms(slots: Slots) -> dict[str, Any]:
    """What it is rolled against, and whether that is an attack."""
    said, goal = dict(slots), None
    if (number := said.get("against")) is not None:
        goal = {
            "at least": Bounds(at_least=number),
            "over": Bounds(at_least=number + 1),
            "at most": Bounds(at_most=number),
            "under": Bounds(at_most=number - 1),
            "exactly": Bounds(at_least=number, at_most=number),
        }[said.get("side", "at least")]
    is_attack = "armour" in said or "attack" in every(slots, "purpose")
    return {"against": goal, "attack": is_attack or None}


def _change(slots: Slots) -> m.Change:
    return tuple((slot, value) for slot, value in slots if slot in SLOTS and slot not in (*GOAL, "crit"))


def _lists(slots: Slots) -> dict[str, Any]:
    return {slot: every(slots, slot) or None for slot in ("rolled", "who")}


def _known(slots: Slots) -> dict[str, Any]:
    said = dict(slots)
    return {"name": said.get("name"), "owner": said.get("owner"), "change": _change(slots) or None}


@makes(m.Roll, *SLOTS)
def roll(slots: Slots) -> Call:
    written, terms = dice(slots), _terms(slots)
    is_telling = terms["against"] or m.APART in written  # otherwise an attack is a roll like any other
    return fill(m.Roll, slots, dice=written, **_lists(slots), **terms if is_telling else {"against": None})


@makes(m.Roll, *SLOTS)
def roll_known(slots: Slots) -> Call:
    terms = _terms(slots)
    return m.Roll(crit=dict(slots).get("crit"), **_lists(slots), **_known(slots), **terms if terms["against"] else {})


@makes(m.Amend, *SLOTS)
def amend(slots: Slots) -> Call:
    terms = _terms(slots)
    return m.Amend(change=_change(slots), rolled=every(slots, "rolled") or None, **terms if terms["against"] else {})


@makes(m.Odds, *SLOTS, "average", "known")
def odds(slots: Slots) -> Call:
    said = dict(slots)
    if not said.keys() & {"against", "average"}:
        raise Missing("odds_goal")
    is_known = said.keys() & {"name", "known"} or not has_dice(slots)
    return m.Odds(against=_terms(slots)["against"], **_known(slots) if is_known else {"dice": dice(slots)})


@makes(m.Save, *SLOTS)
def save(slots: Slots) -> Call:
    said = dict(slots)
    owner, name = said.get("owner"), said["name"].replace("’", "'")
    if not owner and (owned := OWNED.fullmatch(name)):
        owner, name = owned.groups()
    name = re.sub(r"^(my|our|the|his|her|their) ", "", name.lower())
    return m.Save(name=name, owner=owner, dice=dice(slots) if has_dice(slots) else "")
