"""From the reader's pieces, which come in any order, to the order in which spoken.py takes them."""

from typing import Any

from assistant.core import Illegal, Missing
from assistant.games.dice.several import sizes
from assistant.phrases.intent import Piece
from assistant.phrases.slots import Slots

CHOICE = Piece("choice", many=True)
PIECES = {
    "written": Piece("written", many=True),
    "count": Piece("#2-4,2-6,2-12,1-20", many=True),
    "sides": Piece("#4,6,6,8,10,12,20,20,100,2-30", many=True),
    "fudge": CHOICE,
    "plus": Piece("#1-5,1-12,1-25", many=True),
    "minus": Piece("#1-3,1-8", many=True),
    "sign": CHOICE,  # of the dice that follow
    "unknown": CHOICE,  # "plus my strength"
    "times": Piece("#2-5,10,100", many=True),
    "over": Piece("#2-4", many=True),
    "advantage": CHOICE,
    "pick": CHOICE,  # keep or drop,
    "end": CHOICE,  # the highest or the lowest,
    "few": Piece("#1-3", many=True),  # and how many
    "explode": CHOICE,
    "reroll": Piece("#1-2", many=True),
    "until": CHOICE,
    "counting": CHOICE,
    "target": Piece("#4-10,2-18", many=True),
    "bound": CHOICE,
    "purpose": CHOICE,  # attack, damage or healing
}
SEVERAL = {"repeat": Piece("#2-4,2-8"), "apart": CHOICE, "check": CHOICE, "crit": CHOICE}
GOAL = {"against": Piece("#8-20,5-30"), "side": Piece("choice"), "armour": CHOICE}
DICE = ("sides", "fudge", "written")
STATS = (("count", 4), ("sides", 6), ("pick", "d"), ("end", "l"))
OF_DICE = ("pick", "end", "few", "explode", "reroll", "until", "counting", "target", "bound")


def in_order(pieces: Slots) -> Slots:
    return _ordered(_with_d20(pieces))


def as_a_change(pieces: Slots) -> Slots:
    """To dice that are known already. They stand in as a first term, for "drop the lowest" to belong to."""
    return _ordered((("written", ""), *pieces))[2:]


def _with_d20(pieces: Slots) -> Slots:
    """A check, a save or an attack is a d20, unless it names dice that are neither added to it nor its damage."""
    names, said = [slot for slot, _ in pieces], dict(pieces)
    first = next((at for at, slot in enumerate(names) if slot in DICE), None)
    if said.get("check") == "stats":
        return (*STATS * (first is None), ("repeat", 6), *pieces)
    tests = [at for at, (slot, value) in enumerate(pieces) if slot == "check" or (slot, value) == ("purpose", "attack")]
    if 20 in sizes(pieces) or not (
        tests or ("count" not in said and first is None and said.keys() & {"advantage", "against"})
    ):
        return pieces
    if first is not None and "sign" not in names[:first] and ("purpose", "damage") not in pieces:
        return pieces
    at = tests[0] if first is not None and first < tests[0] and "sign" not in names[:first] else 0
    return (*pieces[:at], ("sides", 20), *pieces[at:])


def _ordered(pieces: Slots) -> Slots:
    names = [slot for slot, _ in pieces]
    asked = names.index("reply") if "reply" in names else len(names)
    terms, early = _terms(_with_sides(pieces[:asked]))
    ordered = [slot for term, options in terms for slot in (*term, *_options(options))]
    return (*ordered, *early, *pieces[asked:])


def _with_sides(pieces: Slots) -> Slots:
    """Each count just before its sides, also in "d6, three of them", and in the reply to "Which dice?"."""
    placed: list[tuple[str, Any]] = []
    waiting: int | None = None  # the place of a count that has no sides yet
    for slot, value in pieces:
        if slot == "count" and waiting is not None:
            raise Illegal("unclear")
        if slot in DICE and waiting is not None:
            placed.insert(waiting + 1, (slot, value))
            waiting = None
        else:
            waiting = len(placed) if slot == "count" else waiting
            placed.append((slot, value))
    dice = [at for at, (slot, _) in enumerate(placed) if slot in DICE]
    if waiting is not None and dice and placed[dice[-1]][1]:
        if dice[-1] and placed[dice[-1] - 1][0] == "count":
            raise Illegal("unclear")
        placed.insert(dice[-1], placed.pop(waiting))
    elif waiting is not None or not dice:
        raise Missing("sides")
    return tuple(placed)


def _terms(pieces: Slots) -> tuple[list[tuple[Slots, dict[str, Any]]], list[tuple[str, Any]]]:
    """Each term with what was said of its dice, and what was said too early to apply: the half of "half of 8d6"."""
    terms: list[tuple[Slots, dict[str, Any]]] = []
    early: list[tuple[str, Any]] = []
    options: dict[str, Any] = {}  # of the latest dice, or else of the first
    has_dice = False
    for slot, value in pieces:
        if slot in OF_DICE:
            if slot in ("few", "end", "target") and options.get(slot, value) != value:
                raise Illegal("bad_option")
            options[slot] = value
        elif slot in DICE:
            options = {} if has_dice else options
            terms.append(((("and", 1), ("sides", "F") if slot == "fudge" else (slot, value)), options))
            has_dice = True
        elif slot in ("times", "over"):
            scale = ("*" if slot == "times" else "/", value)
            terms += [((scale,), {})] if has_dice else []
            early += [] if has_dice else [scale]
        else:
            terms.append((_term(slot, value), {}))
    return terms, early


def _term(slot: str, value: Any) -> Slots:
    match slot:
        case "plus" | "minus":
            return ("sign", 1 if slot == "plus" else -1), ("constant", value)
        case "unknown":
            return ("sign", value), ("unknown", "")
        case "advantage" if value == "triple":
            return ("throws", 3), ("advantage", "high")
    return ((slot, value),)


def _options(said: dict[str, Any]) -> Slots:
    options: list[tuple[str, int | None, bool]] = []  # as it is written, its number, and whether that is all of it
    if "reroll" in said:
        options.append(("r" if "until" in said else "ro", said["reroll"], True))
    if "explode" in said:
        options.append(("!", None, True))
    if said.keys() & {"pick", "end", "few"}:
        end = said.get("end", "l" if said.get("pick") == "d" and "few" in said else "")
        options.append((said.get("pick", "k") + end, said.get("few"), bool(end) or "few" in said))
    if said.keys() & {"counting", "target"}:
        plain = "faces" if "target" in said else "at least"
        options.append((said.get("bound", plain), said.get("target"), "target" in said))
    return tuple(
        slot
        for option, number, is_whole in options
        for slot in (
            ("option", option),
            *([] if number is None else [("number", number)]),
            *([] if is_whole else [("unfinished", 1)]),
            ("done", 1),
        )
    )
