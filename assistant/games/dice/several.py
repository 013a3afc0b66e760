"""Several results in one call: where one ends and the next begins, and which of them a change is meant for.

A result with a d20 in it is a test (a check, a save or an attack). Any other beside it is its damage.
"""

import re
from collections.abc import Iterable, Sequence

from assistant.core import Illegal
from assistant.games.dice import notation, sharing
from assistant.games.dice.formula import MOST_DICE, Formula, dice_in, replaced
from assistant.games.dice.mentions import Mention, has_dice, has_modifier, mentions, sizes
from assistant.games.dice.model import APART
from assistant.games.dice.pieces import OPTIONS
from assistant.games.dice.spoken import formula
from assistant.phrases.slots import Slots, every

MOST_RESULTS, STATS = 40, 6
REPEATED = re.compile(r"([0-9]{1,9})\s*[x#]\s*([0-9]*d.*)", re.IGNORECASE)  # 6x4d6


def formulas(pieces: Slots) -> list[Formula]:
    return repeated([formula for test in sharing.by_test(pieces) for formula in _formulas(test)], 1)


def _formulas(pieces: Slots) -> list[Formula]:
    made, said = list[Formula](), dict(pieces)
    for result in _results(mentions(pieces), pieces):
        times, dice = 1, result[0].dice
        if written := REPEATED.fullmatch(dice.get("written", "")):
            times, dice["written"] = int(written[1]), written[2]
        made += repeated([formula(result)], times)
    if "apart" in said and not made[1:] and "repeat" not in said:
        made = _die_by_die(made[0])
    return repeated(made, said.get("repeat", STATS if said.get("check") == "stats" else 1))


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
    rest = tuple(piece for piece in change if piece not in edge)
    said, found = dict(rest), tests(results)
    if said.get("purpose") == "damage" and all(map(is_test, results)):
        raise Illegal("no_damage")
    is_small = sizes(rest) <= {4} and not said.keys() & {"times", "over", *OPTIONS}
    is_for_test = said.get("purpose", "attack" if is_small else "damage") == "attack"
    return [
        formula(mentions((("known", result), *edge * is_a_test, *rest * (all(found) or is_a_test == is_for_test))))
        for result, is_a_test in zip(results, found)
    ]


def asked_for(known: Sequence[Formula], change: Slots) -> list[Formula]:
    """What to roll, for "longsword with advantage, twice" or "longsword damage"."""
    results = changed(known, change)
    before = change[: change.index(("purpose", "damage"))] if ("purpose", "damage") in change else None
    if before is not None and not (has_dice(before) or has_modifier(before)):  # those would be added to the damage
        results = [result for result in results if not is_test(result)]
    return repeated(results, dict(change).get("repeat", 1))


def _die_by_die(whole: Formula) -> list[Formula]:
    """ "Three d20 plus 2, separately" is three results, each with its plus."""
    [dice, *others] = dice_in(whole)
    if others or dice.keep or dice.count == 1:
        raise Illegal("unclear")
    return repeated([replaced(whole, dice, dice.but(count=1))], dice.count)


def _results(said: list[Mention], pieces: Slots) -> list[list[Mention]]:
    is_apart = "apart" in dict(pieces) or len(every(pieces, "who")) == len(said)
    results = [said[:1]]
    for mention in said[1:]:
        is_correction = [slot for slot, _ in results[-1][-1].after[-1:]] == ["correction"]
        is_listed = not mention.sign and (is_apart or "listed" in mention.dice)
        if not is_correction and (is_listed or _is_for_something_else(mention, results[-1], bool(_purposes(said)))):
            results.append([])
        results[-1].append(mention)
    return results


def _is_for_something_else(new: Mention, before: list[Mention], has_purposes: bool) -> bool:
    purposes, earlier = _purposes([new]), _purposes(before)
    follows_d20 = any(20 in mention.sizes for mention in before)
    if (20 in new.sizes) == follows_d20:
        return not new.sign and bool(purposes and earlier) and (purposes != earlier or follows_d20)
    has_own_modifier = _has_modifier(new) and any(map(_has_modifier, before))
    if new.sign or ("attack" in purposes and follows_d20 and not has_own_modifier):
        return "damage" in purposes and new.sign != -1
    if new.sizes == {4} and not (_has_modifier(new) or "damage" in purposes | earlier):
        return False  # a bonus die
    return has_purposes or has_own_modifier


def _purposes(said: Iterable[Mention]) -> set[str]:
    pieces = tuple(piece for mention in said for piece in (*mention.before, *mention.after))
    return {*every(pieces, "purpose"), *("damage" for aside in every(pieces, "aside") if "damage" in aside.lower())}


def _has_modifier(mention: Mention) -> bool:
    return has_modifier((*mention.dice.items(), *mention.after))
