"""Throwing a formula's dice, and what they come to. The two are apart, so faces can be scored again."""

import math
from collections import deque
from collections.abc import Sequence

from assistant.chance import Chance
from assistant.core import Illegal, Missing
from assistant.games.dice.formula import Dice, Formula, Negative, Operation, dice_in, parts, total
from assistant.games.dice.model import Result, Throw
from assistant.games.dice.notation import load


def roll(formula: Formula, chance: Chance, by_hand: int | None = None) -> Result:
    if by_hand is not None or chance.by_hand:
        return Result(dice=str(formula), throws=(), total=_with_real_dice(formula, by_hand))
    return scored(formula, tuple(thrown(dice, chance) for dice in dice_in(formula)))


def roll_each(formulas: Sequence[Formula], chance: Chance, shown: deque[int]) -> tuple[Result, ...]:
    """Real dice are asked for one result at a time. `shown` has the replies so far, and loses those that are used."""
    results: list[Result] = []
    for formula in formulas:
        if chance.by_hand and formulas[1:] and not shown:
            raise Missing("next_total", number=len(results) + 1)
        results.append(roll(formula, chance, shown.popleft() if shown else None))
    return tuple(results)


def natural(result: Result) -> int | None:
    """The face of its d20, if it starts with one."""
    first = dice_in(load(result.dice))[0]
    faces = result.throws[0].kept if result.throws and first.sides == 20 and not first.success else ()
    return faces[0] if len(faces) == 1 else None


def scored(formula: Formula, throws: tuple[Throw, ...]) -> Result:
    """`throws` has one throw for each of `dice_in(formula)`."""
    return Result(dice=str(formula), throws=throws, total=total(formula, map(_worth, dice_in(formula), throws)))


def thrown(dice: Dice, chance: Chance, fallen: Sequence[int] = ()) -> Throw:
    faces = [*fallen, *(_face(dice, chance) for _ in range(dice.count - len(fallen)))]
    for index in range(dice.count):
        while dice.reroll and faces[index] in dice.reroll:
            faces[index] = _face(dice, chance)
            if not dice.keep_rerolling:
                break
    top = dice.values[-1]
    exploding = [index for index, face in enumerate(faces) if dice.explode and face == top]
    for index in exploding:  # grows as dice explode again
        face = _face(dice, chance)
        if dice.success:  # in a pool that is counted, an explosion is one more die
            faces.append(face)
        else:
            faces[index] += face + 2 * (dice.kind == "fudge")  # a Fudge die's extra throw adds 1 to 3
        if face == top:
            exploding.append(index)
    return sorted_out(dice, faces)


def sorted_out(dice: Dice, faces: list[int]) -> Throw:
    if dice.keep is None:
        return Throw(kept=tuple(faces))
    faces.sort(reverse=not dice.lowest)
    return Throw(kept=tuple(faces[: dice.keep]), dropped=tuple(faces[dice.keep :]))


def _face(dice: Dice, chance: Chance) -> int:
    if dice.kind == "d66":
        return 10 * chance.throw(6) + chance.throw(6)
    return dice.values[chance.throw(dice.sides) - 1]


def _worth(dice: Dice, throw: Throw) -> int:
    return sum(face in dice.success for face in throw.kept) if dice.success else sum(throw.kept)


def _with_real_dice(formula: Formula, shown: int | None) -> int:
    """The table gives one number for all of its dice, so they must be added up before any is multiplied."""
    terms = dice_in(formula)
    signs = _signs([part for part in parts(formula) if len(dice_in(part)) == len(terms)][-1])
    if shown is None:
        raise Missing("dice_total")
    ranges = [sorted(sign * end for end in _range(dice)) for sign, dice in zip(signs, terms)]
    is_in_range = sum(low for low, _ in ranges) <= shown <= sum(high for _, high in ranges)
    [first, *others] = terms
    is_one_face = not (others or first.explode or first.success) and first.count == 1
    if not is_in_range or (is_one_face and shown not in first.values):
        raise Illegal("impossible_roll", rolled=shown)
    return total(formula, iter([signs[0] * shown, *[0] * len(others)]))


def _signs(formula: Formula) -> list[int]:
    """Whether each term of dice is added or taken away."""
    if isinstance(formula, Negative):
        return [-sign for sign in _signs(formula.of)]
    if not isinstance(formula, Operation) or not dice_in(formula):
        return [1] * isinstance(formula, Dice)
    if formula.sign in "*/":
        raise Illegal("real_dice_apart")
    return _signs(formula.left) + [-sign if formula.sign == "-" else sign for sign in _signs(formula.right)]


def _range(dice: Dice) -> tuple[float, float]:
    kept = dice.keep or dice.count
    low, high = (0, 1) if dice.success else (dice.values[0], dice.values[-1])
    return kept * low, math.inf if dice.explode else kept * high
