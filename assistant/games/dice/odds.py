"""The chance of each total of a formula, worked out and never sampled."""

import math
from collections import defaultdict
from collections.abc import Callable

import numpy as np

from assistant.core import Illegal
from assistant.games.dice.formula import ARITHMETIC, Bounds, Dice, Formula, Negative

Chances = dict[int, float]  # of each total that can come up

# Past these the answer would keep the table waiting, so it is refused.
WIDEST, MOST_PAIRS, MOST_KEEPING_STEPS = 20_000, 200_000, 2_000_000
NEGLIGIBLE = 1e-18  # explosions are followed until they are this unlikely


def chance(formula: Formula, goal: Bounds) -> float:
    spread = chances(formula)
    return sum(its for total, its in spread.items() if total in goal) / sum(spread.values())


def average(formula: Formula) -> float:
    return sum(total * its for total, its in chances(formula).items())


def chances(formula: Formula) -> Chances:
    if isinstance(formula, int):
        return {formula: 1}
    if isinstance(formula, Dice):
        return _dice(formula)
    if isinstance(formula, Negative):
        return _mapped(chances(formula.of), lambda total: -total)
    left, right = chances(formula.left), chances(formula.right)
    if formula.sign in "+-":
        return _added(left, right if formula.sign == "+" else _mapped(right, lambda total: -total))
    if formula.sign == "/" and 0 in right:
        raise Illegal("divides_by_zero")
    return _paired(left, right, ARITHMETIC[formula.sign])


def _mapped(spread: Chances, change: Callable[[int], int]) -> Chances:
    return _paired(spread, {0: 1}, lambda total, _: change(total))


def _paired(left: Chances, right: Chances, work_out: Callable[[int, int], int]) -> Chances:
    _check(len(left) * len(right) <= MOST_PAIRS)
    spread = defaultdict[int, float](float)
    for one, its in left.items():
        for other, theirs in right.items():
            spread[work_out(one, other)] += its * theirs
    return spread


def _added(left: Chances, right: Chances) -> Chances:
    if max(left) - min(left) + max(right) - min(right) > WIDEST:
        return _paired(left, right, ARITHMETIC["+"])
    one, other = ([side.get(total, 0.0) for total in range(min(side), max(side) + 1)] for side in (left, right))
    return {total: its for total, its in enumerate(np.convolve(one, other).tolist(), min(left) + min(right)) if its}


def _dice(dice: Dice) -> Chances:
    _check(dice.sides * dice.count <= WIDEST and not (dice.keep and dice.success and dice.explode))
    plain = dict.fromkeys(dice.values, 1 / len(dice.values))
    one = _rerolled(plain, dice.reroll, dice.keep_rerolling) if dice.reroll else plain

    def worth(face: int) -> int:
        return int(face in dice.success) if dice.success else face

    if dice.explode:
        one = _exploded(dice, one, plain, worth)
    if dice.keep:
        return _kept(one, dice.count, dice.keep, dice.lowest, worth)
    return _summed(one if dice.explode else _mapped(one, worth), dice.count)


def _rerolled(plain: Chances, faces: Bounds, always: bool) -> Chances:
    again = sum(its for face, its in plain.items() if face in faces)
    if always:
        return {face: its / (1 - again) for face, its in plain.items() if face not in faces}
    return {face: its * (again + (face not in faces)) for face, its in plain.items()}


def _exploded(dice: Dice, first: Chances, plain: Chances, worth: Callable[[int], int]) -> Chances:
    """What one die is worth, with its explosions."""
    top, spread = dice.values[-1], defaultdict[int, float](float)
    faces, so_far, reached, extra = first, 0, 1.0, 0
    while reached > NEGLIGIBLE:
        for face, its in faces.items():
            if face != top:
                spread[so_far + worth(face) + extra] += reached * its
        so_far, reached = so_far + worth(top) + extra, reached * faces.get(top, 0)
        faces, extra = plain, 2 * (dice.kind == "fudge" and not dice.success)
    return spread


def _summed(one: Chances, count: int) -> Chances:
    if count == 1:
        return one
    half = _summed(one, count // 2)
    return _added(_added(half, half), one) if count % 2 else _added(half, half)


def _kept(one: Chances, count: int, keep: int, lowest: bool, worth: Callable[[int], int]) -> Chances:
    """Face by face from the kept end: how many of the dice that are left show it is binomial."""
    _check(len(one) ** 2 * keep**3 <= MOST_KEEPING_STEPS)
    faces = sorted(one, reverse=not lowest)
    ways: list[Chances] = [{0: 1.0}] + [{} for _ in range(keep)]  # by how many dice are kept so far
    for index, face in enumerate(faces):
        here = one[face] / math.fsum(one[later] for later in faces[index:])
        after: list[Chances] = [defaultdict(float) for _ in range(keep)] + [defaultdict(float, ways[keep])]
        for have, spread in enumerate(ways[:keep]):
            left = count - have
            shown = [math.comb(left, n) * here**n * (1 - here) ** (left - n) for n in range(keep - have)]
            for n, its in enumerate([*shown, max(0.0, 1 - sum(shown))]):
                for total, so_far in spread.items() if its else ():
                    after[have + n][total + n * worth(face)] += so_far * its
        ways = after
    return ways[keep]


def _check(is_within_reach: bool) -> None:
    if not is_within_reach:
        raise Illegal("odds_too_large")
