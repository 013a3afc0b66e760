"""Several results in one call: where one ends and the next begins, and which of them a change is meant for.

A result with a d20 in it is a test (a check, a save or an attack). Any other beside it is its damage.
"""

import re
from collections.abc import Iterable, Sequence

from assistant.core import Illegal
from assistant.games.dice import notation
from assistant.games.dice.formula import MOST_DICE, Formula, dice_in
from assistant.games.dice.model import APART
from assistant.games.dice.spoken import formula, with_replies
from assistant.phrases.slots import Slots, every

MOST_RESULTS = 40
DICE = ("sides", "written")
LEADING = ("and", "sign", "count", "exploding", "numbered", "correction")  # these come before their dice
REPEATED = re.compile(r"([0-9]{1,9})\s*[x#]\s*([0-9]*d.*)", re.IGNORECASE)  # 6x4d6
SIZE = re.compile(r"d\s*([0-9]+)", re.IGNORECASE)


def formulas(slots: Slots) -> list[Formula]:
    replies = tuple((slot, value) for slot, value in slots if slot in ("amount", "less"))
    made: list[Formula] = []
    for said in _results(tuple(slot for slot in with_replies(slots) if slot not in replies)):
        times = next(filter(None, (REPEATED.fullmatch(written) for written in every(said, "written"))), None)
        if times:
            said = tuple((slot, times[2] if value == times[0] else value) for slot, value in said)
        made += repeated([formula(said + replies)], int(times[1]) if times else 1)
        replies = replies[len(every(said, "unknown")) :]
    return repeated(made, dict(slots).get("repeat", 1))


def parse(written: str) -> list[Formula]:
    """Written results: "d20+5, d8+3" or "6x4d6kh3"."""
    if len(written) > notation.LONGEST:
        raise Illegal("too_large")
    made: list[Formula] = []
    for part in re.split(r";|,(?![0-9]{3}\b)", written):
        times = REPEATED.fullmatch(part.strip())
        made += repeated([notation.parse(times[2] if times else part)], int(times[1]) if times else 1)
    return repeated(made, 1)


def repeated(results: list[Formula], times: int | str) -> list[Formula]:
    if not int(times):
        raise Illegal("no_dice")
    if len(results) * int(times) > MOST_RESULTS:
        raise Illegal("too_many_results", most=MOST_RESULTS)
    if int(times) * sum(dice.count for result in results for dice in dice_in(result)) > MOST_DICE:
        raise Illegal("too_many_dice", most=MOST_DICE)
    return results * int(times)


def stored(results: Iterable[Formula]) -> str:
    return APART.join(map(str, results))


def load(dice: str) -> list[Formula]:
    return [notation.load(each) for each in dice.split(APART)]


def is_test(result: Formula) -> bool:
    return any(dice.sides == 20 and not dice.success for dice in dice_in(result))


def tests(results: Sequence[Formula]) -> list[bool]:
    """Which are held against a DC."""
    found = [*map(is_test, results)]
    return found if any(found) else [True] * len(found)


def changed(results: Sequence[Formula], change: Slots) -> list[Formula]:
    """In an attack with its damage, advantage, a number or a d4 goes to the attack, and all else to the damage."""
    edge = tuple((slot, value) for slot, value in change if slot in ("advantage", "throws"))
    rest = tuple(slot for slot in change if slot not in edge)
    said = dict(rest)
    is_small = sizes(rest) <= {4} and not said.keys() & {"*", "/", "done"}
    is_for_test = said.get("purpose", "attack" if is_small else "damage") == "attack"
    found = tests(results)
    return [
        formula((("stored", str(result)), *edge * is_a_test, *rest * (all(found) or is_a_test == is_for_test)))
        for result, is_a_test in zip(results, found)
    ]


def _results(slots: Slots) -> list[Slots]:
    first, *others = _terms(slots)
    results = [first]
    for term in others:
        if _stands_apart(term, results[-1], slots):
            results.append(term)
        else:
            results[-1] += term
    return results


def _terms(slots: Slots) -> list[Slots]:
    """Cut before each mention of dice but the first."""
    starts = [at for at, (slot, value) in enumerate(slots) if slot in DICE and _is_dice(slot, value)][1:]
    for index, start in enumerate(starts):
        while slots[start - 1][0] in LEADING:
            start -= 1
        starts[index] = start
    return [slots[start:stop] for start, stop in zip([0, *starts], [*starts, len(slots)])]


def _stands_apart(term: Slots, before: Slots, whole: Slots) -> bool:
    lead = {slot for slot, _ in term[: next(at for at, (slot, _) in enumerate(term) if slot in DICE)]}
    is_added = "sign" in lead or str(dict(reversed(term)).get("written")).startswith(("+", "-", "−"))
    purposes, earlier = _purposes(term), _purposes(before)
    if "correction" in lead:
        return False
    if not is_added and ("apart" in dict(whole) or not lead & {"and"}):
        return True
    if (20 in sizes(term)) == (20 in sizes(before)):
        return not is_added and bool(purposes and earlier) and (purposes != earlier or 20 in sizes(term))
    if is_added or ("attack" in purposes and 20 in sizes(before)):
        return "damage" in purposes
    if sizes(term) == {4} and not (_has_modifier(term) or "damage" in purposes | earlier):
        return False  # a bonus die
    return bool(_purposes(whole)) or (_has_modifier(term) and _has_modifier(before))


def _is_dice(slot: str, value: object) -> bool:
    return slot == "sides" or "d" in str(value).lower()


def sizes(slots: Slots) -> set[int]:
    written = (size for text in every(slots, "written") for size in SIZE.findall(text))
    return {int(size) for size in map(str, (*every(slots, "sides"), *written)) if size.isdecimal() and len(size) < 9}


def _purposes(slots: Slots) -> set[str]:
    asides = ("damage" for aside in every(slots, "aside") if "damage" in aside.lower())
    return {*every(slots, "purpose"), *asides}


def _has_modifier(slots: Slots) -> bool:
    return "constant" in dict(slots) or any(re.search(r".[+−-]", text) for text in every(slots, "written"))
