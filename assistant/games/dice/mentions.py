"""A roll's pieces, gathered around each mention of dice. What was left unclear is asked for or refused."""

import re
from dataclasses import dataclass, field
from typing import Any

from assistant.core import Illegal, Missing
from assistant.games.dice.pieces import OPTIONS
from assistant.phrases.slots import Slots, every

NAMING = ("sides", "numbered", "fudge", "written", "known")  # `known` holds the formula of an earlier or saved roll
LEADING = ("count", "sign", "exploding", "listed")
SIGNS = {"plus": 1, "minus": -1}  # a sign before one of these must agree: "plus my strength, which is 3"
SCALES = "*/×÷xX"
SIZE = re.compile(r"d\s*([0-9]{1,9})", re.IGNORECASE)
STATS = (("count", 4), ("sides", 6), ("pick", "d"), ("end", "l"))


@dataclass
class Mention:
    dice: dict[str, Any]  # one of NAMING, and any of LEADING
    options: dict[str, Any] = field(default_factory=dict)
    before: Slots = ()  # "nine plus 2d6"
    after: Slots = ()  # the other pieces, up to the next dice

    @property
    def sign(self) -> int | None:
        """If they were said to be added or taken away. Written dice work their own sign out."""
        if "sign" in self.dice:
            return int(self.dice["sign"])
        return 1 if self.dice.get("written", "").startswith(tuple("+-−–")) else None

    @property
    def sizes(self) -> set[int]:
        return sizes(tuple(self.dice.items()))

    @property
    def question(self) -> str | None:
        """About an option that was left unfinished."""
        if "pick" in self.options and not self.options.keys() & {"end", "few"}:
            return "keep" if self.options["pick"] == "k" else "drop"
        return "target" if "counting" in self.options and "target" not in self.options else None


def mentions(pieces: Slots) -> list[Mention]:
    early = Mention({})  # holds what comes before any dice
    found, leading = [early], dict[str, Any]()
    for slot, value in _with_amounts(_with_usual_dice(pieces)):
        if _names_dice(slot, value):
            found.append(Mention(leading | {slot: value}))
            leading = {}
        elif leading == {slot: value} and slot == "sign":  # "bane, so minus a d4"
            continue
        elif slot in leading or (slot in SIGNS and int(leading.pop("sign", SIGNS[slot])) != SIGNS[slot]):
            raise Illegal("unclear")
        elif slot in LEADING:
            leading[slot] = value
        elif slot in (*OPTIONS, "explode_on"):
            _take_options(next((each for each in found[1:] if each.question), found[-1]), {slot: value})
        else:
            if found[2:]:
                _take_late_sign(found[1:], leading)
            found[-1].after += ((slot, value),)
            leading.pop("listed", None)
    if not found[1:]:
        raise Illegal("no_dice") if every(pieces, "written") else Missing("sides")
    _take_late_sign(found[1:], leading)
    if leading and (leading.keys() != {"count"} or found[-1].dice.keys() & {"count", "known"}):
        raise Illegal("unclear")
    found[-1].dice |= leading  # "d6s, three of them"
    _take_options(first := found[1], early.options)
    if first.sign:
        first.before = early.after
    else:  # "with plus 3, roll a d20" and "half of 8d6"
        found[-1].after += tuple(piece for piece in early.after if piece[0] in ("times", "over"))
        first.after = (*(piece for piece in early.after if piece[0] not in ("times", "over")), *first.after)
    return found[1:]


def has_dice(pieces: Slots) -> bool:
    return any(_names_dice(slot, value) for slot, value in pieces)


def has_modifier(pieces: Slots) -> bool:
    is_written = any(re.search(r".[+−-]", text) for text in every(pieces, "written"))
    return is_written or any(slot in SIGNS for slot, _ in pieces)


def sizes(pieces: Slots) -> set[int]:
    written = (size for text in every(pieces, "written") for size in SIZE.findall(text))
    return {int(size) for size in (*every(pieces, "sides"), *every(pieces, "numbered"), *written)}


def _names_dice(slot: str, value: Any) -> bool:
    return "d" in value.lower() and value[0] not in SCALES if slot == "written" else slot in NAMING


def _take_late_sign(found: list[Mention], leading: dict[str, Any]) -> None:
    """A sign that no dice follow is for those before it: "roll a d6 and take it off"."""
    if "sign" not in leading:
        return
    sign = int(leading.pop("sign"))
    if not found[1:] or found[-1].sign not in (None, sign):
        raise Illegal("unclear")
    found[-1].dice.setdefault("sign", sign)


def _take_options(mention: Mention, options: dict[str, Any]) -> None:
    if any(mention.options.setdefault(slot, value) != value for slot, value in options.items()):
        raise Illegal("bad_option")


def _with_usual_dice(pieces: Slots) -> Slots:
    """A check, a save or an attack is a d20, unless it names dice that are neither added to it nor its damage."""
    names, said = [slot for slot, _ in pieces], dict(pieces)
    first = next((at for at, piece in enumerate(pieces) if _names_dice(*piece)), None)
    tests = (
        at for at, piece in enumerate(pieces) if piece[0] in ("check", "against") or piece == ("purpose", "attack")
    )
    test = next(tests, None)
    if "known" in said:
        return pieces
    if said.get("check") == "stats":
        return (*STATS * (first is None), *pieces)
    if first is None:
        is_implied = "count" not in said and (test is not None or "advantage" in said)
        return (("sides", 20), *pieces) if is_implied else pieces
    if 20 in sizes(pieces):
        return pieces
    if test is None:  # "longsword, plus 7, d8 plus 4"
        is_attack = has_modifier(pieces[:first]) and has_modifier(pieces[first:]) and "sign" not in names[:first]
        return (("sides", 20), ("purpose", "attack"), *pieces) if is_attack else pieces
    if test > first:  # "2d6 damage, and plus 5 to hit" is too far from the usual to be guessed at
        if ("purpose", "damage") in pieces:
            raise Illegal("unclear")
        return pieces
    has_own_modifier = {*names[:first]} & {"plus", "minus", "advantage"}
    is_extra = has_own_modifier and ({*names[:first]} & {"purpose", "armour"} or int(said.get("count", 1)) == 1)
    is_apart = is_extra or "sign" in names[:first] or ("purpose", "damage") in pieces
    return (("sides", 20), *pieces) if is_apart else pieces


def _with_amounts(pieces: Slots) -> Slots:
    """With each unknown modifier replaced by the reply to "Plus how much?"."""
    amounts = [-int(value) if slot == "less" else int(value) for slot, value in pieces if slot in ("amount", "less")]
    filled = []
    for slot, value in pieces:
        if slot == "unknown" and not amounts:
            raise Missing("plus" if int(value) > 0 else "minus")
        filled.append(("plus", int(value) * amounts.pop(0)) if slot == "unknown" else (slot, value))
    return tuple(filled)
