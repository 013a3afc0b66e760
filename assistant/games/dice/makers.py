"""From pieces to the calls about dice, for the grammar and the reader alike."""

import re
from typing import Any

from assistant.core import Call, Illegal, Missing
from assistant.games.dice import model as m
from assistant.games.dice import several, sharing
from assistant.games.dice.formula import Bounds
from assistant.games.dice.mentions import has_dice, sizes
from assistant.games.dice.pieces import EXACT, FORMULA, GOAL
from assistant.phrases.slots import UNUSED, Slots, every, makes

OWNED = re.compile(r"((?:[A-Z]|the ).*?)'s (.+)")  # "Grog's axe", but not "hunter's mark"
SLOTS = (*FORMULA, *EXACT, *GOAL)


def dice(slots: Slots) -> str:
    return several.stored(several.formulas(tuple(piece for piece in slots if piece[0] != UNUSED)))


@makes(m.Roll, *SLOTS)
def roll(slots: Slots) -> Call:
    is_one_die = sizes(slots) <= {20} and sum(has_dice((piece,)) for piece in slots) <= 1
    each = [dice(its) for its in (sharing.by_name(slots) if is_one_die else [slots])]
    written = m.APART.join(each) if len({*each}) > 1 else each[0]
    is_telling = _goal(slots) or m.APART in written  # otherwise an attack is a roll like any other
    return m.Roll(dice=written, against=_goal(slots), attack=_is_attack(slots) if is_telling else None, **_how(slots))


@makes(m.Roll, "lowest", "sides")
def random_number(slots: Slots) -> Call:
    said = dict(slots)
    low, high = sorted([said.get("lowest", 1), said["sides"]])
    return roll((("numbered", high - low + 1), *[("plus", low - 1)] * (low != 1)))


@makes(m.Roll, *SLOTS)
def roll_known(slots: Slots) -> Call:
    return m.Roll(against=_goal(slots), attack=_is_attack(slots), **_known(slots), **_how(slots))


@makes(m.Amend, *SLOTS)
def amend(slots: Slots) -> Call:
    attack, rolled = _is_attack(slots) if _goal(slots) else None, every(slots, "rolled") or None
    return m.Amend(change=_change(slots), against=_goal(slots), attack=attack, rolled=rolled)


@makes(m.Odds, *SLOTS, "average", "last")
def odds(slots: Slots) -> Call:
    said = dict(slots).keys()
    if not said & {"against", "average"}:
        if "last" not in said:
            raise Missing("odds_goal")
        return m.Odds(in_hindsight=True, **_known(slots))
    if said & {"name", "last"} or not (has_dice(slots) or said & {"plus", "minus", "advantage", "against"}):
        return m.Odds(against=_goal(slots), **_known(slots))
    if ("purpose", "attack") not in slots:  # the goal of "will 8d6 do 30 damage" is not a DC
        slots = tuple(piece for piece in slots if piece[0] != "purpose")
    return m.Odds(against=_goal(slots), dice=dice(slots))


@makes(m.Save, *SLOTS, "who")
def save(slots: Slots) -> Call:
    said = dict(slots)
    if said.keys() & {"against", "who"}:
        raise Illegal("only_dice_saved")
    owner, name = said.get("owner"), said["name"].replace("’", "'")
    if not owner and (owned := OWNED.fullmatch(name)):
        owner, name = owned.groups()
    name = re.sub(r"^(my|our|the|his|her|their) ", "", name.lower())
    if not has_dice(slots) and said.keys() & {"plus", "minus"}:  # "my stealth is plus five"
        slots = (("check", 1), *slots)
    return m.Save(name=name, owner=owner, dice=dice(slots) if _change(slots) else "")


def _goal(slots: Slots) -> Bounds | None:
    said = dict(slots)
    if "against" not in said:
        return None
    number = int(said["against"])
    return {
        "at least": Bounds(at_least=number),
        "over": Bounds(at_least=number + 1),
        "at most": Bounds(at_most=number),
        "under": Bounds(at_most=number - 1),
        "exactly": Bounds(at_least=number, at_most=number),
    }[said.get("side", "at least")]


def _is_attack(slots: Slots) -> bool | None:
    return "armour" in dict(slots) or ("purpose", "attack") in slots or None


def _change(slots: Slots) -> m.Change:
    return tuple((slot, value) for slot, value in slots if slot in (*FORMULA, *EXACT))


def _known(slots: Slots) -> dict[str, Any]:
    said = dict(slots)
    return {"name": said.get("name"), "owner": said.get("owner"), "change": _change(slots) or None}


def _how(slots: Slots) -> dict[str, Any]:
    return {"crit": "crit" in dict(slots) or None} | {slot: every(slots, slot) or None for slot in ("rolled", "who")}
