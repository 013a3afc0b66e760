"""A roll as a tree: dice and numbers, joined by arithmetic. `str` writes any part of it as notation."""

import operator
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import Literal

from assistant.core import Frozen, Illegal

MOST_DICE, MOST_PARTS, LARGEST_NUMBER = 1000, 30, 1_000_000
MOST_THROWS = 20 * MOST_DICE  # to expect of one term, with its rerolls and explosions
D66 = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}


class Bounds(Frozen):
    """Which of a die's values are rerolled, or counted."""

    at_least: int | None = None
    at_most: int | None = None

    def __contains__(self, value: int) -> bool:
        return (self.at_least is None or value >= self.at_least) and (self.at_most is None or value <= self.at_most)

    def __str__(self) -> str:
        if self.at_least == self.at_most:
            return f"={self.at_least}"
        return "".join(f"{sign}{n}" for sign, n in ((">=", self.at_least), ("<=", self.at_most)) if n is not None)

    def how_many(self, rising: Sequence[int]) -> int:
        start = 0 if self.at_least is None else bisect_left(rising, self.at_least)
        return (len(rising) if self.at_most is None else bisect_right(rising, self.at_most)) - start


class Dice(Frozen):
    count: int = 1
    sides: int = 6
    kind: Literal["plain", "fudge", "d66"] = "plain"
    reroll: Bounds | None = None
    keep_rerolling: bool = False
    explode: bool = False
    keep: int | None = None
    lowest: bool = False
    success: Bounds | None = None  # with this the dice are counted, not added

    @property
    def values(self) -> Sequence[int]:
        """What one die can show, lowest first."""
        return {"plain": range(1, self.sides + 1), "fudge": (-1, 0, 1), "d66": D66}[self.kind]

    def __str__(self) -> str:
        die = {"plain": f"d{self.sides}", "fudge": "dF", "d66": "D66"}[self.kind]
        reroll = str(self.reroll or "")
        if self.kind == "plain" and reroll.startswith("<=") and reroll[2] not in "-0":
            reroll = reroll[2:]
        options = [
            f"{'r' if self.keep_rerolling else 'ro'}{reroll}" if reroll else "",
            "!" if self.explode else "",
            f"{'kl' if self.lowest else 'kh'}{self.keep}" if self.keep is not None else "",
            str(self.success or ""),
        ]
        return f"{self.count}{die}{''.join(options)}"


class Negative(Frozen):
    of: "Dice | Operation"

    def __str__(self) -> str:
        return f"-({self.of})" if isinstance(self.of, Operation) else f"-{self.of}"


class Operation(Frozen):
    left: "Formula"
    sign: str  # a key of ARITHMETIC. Division rounds down
    right: "Formula"

    def __str__(self) -> str:
        left = f"({self.left})" if _binding(self.left) < _binding(self) else self.left
        right = f"({self.right})" if _binding(self.right) <= _binding(self) else self.right
        return f"{left}{self.sign}{right}"


Formula = Dice | int | Negative | Operation


def _binding(formula: Formula) -> int:
    return 2 if not isinstance(formula, Operation) else int(formula.sign in "*/")


def negated(formula: Formula) -> Formula:
    if isinstance(formula, int):
        return -formula
    return formula.of if isinstance(formula, Negative) else Negative(of=formula)


def combined(left: Formula, sign: str, right: Formula) -> Formula:
    """With "+ -1" as "-1", so that one roll has one spelling."""
    if sign in "+-" and (isinstance(right, Negative) or (isinstance(right, int) and right < 0)):
        sign, right = "+" if sign == "-" else "-", negated(right)
    return Operation(left=left, sign=sign, right=right)


def parts(formula: Formula) -> Iterator[Formula]:
    """The formula and everything in it, left to right."""
    yield formula
    if isinstance(formula, Operation):
        yield from parts(formula.left)
        yield from parts(formula.right)
    elif isinstance(formula, Negative):
        yield from parts(formula.of)


def dice_in(formula: Formula) -> list[Dice]:
    """In the order that they are thrown."""
    return [part for part in parts(formula) if isinstance(part, Dice)]


def terms(formula: Formula) -> list[Formula]:
    """What it is the sum of."""
    if isinstance(formula, Operation) and formula.sign in "+-":
        return [*terms(formula.left), formula.right if formula.sign == "+" else negated(formula.right)]
    return [formula]


def replaced(formula: Formula, old: Dice, new: Formula) -> Formula:
    """`old` is found by identity, since equal dice may stand twice."""
    if isinstance(formula, Operation):
        return formula.but(left=replaced(formula.left, old, new), right=replaced(formula.right, old, new))
    if isinstance(formula, Negative):
        return formula.but(of=replaced(formula.of, old, new))
    return new if formula is old else formula


def with_advantage(formula: Formula, lowest: bool, throws: int = 2) -> Formula:
    """Throw the first d20, or else the first die, more than once and keep one."""
    dice = min(dice_in(checked(formula)), key=lambda dice: dice.sides != 20)
    if (dice.keep or dice.count) > 1 and (dice.sides, dice.count, dice.keep) != (20, throws, None):
        raise Illegal("advantage_needs_one_die")
    return replaced(formula, dice, dice.but(count=max(throws, dice.count), keep=1, lowest=lowest))


def total(formula: Formula, worths: Iterator[int]) -> int:
    """`worths` has what each of `dice_in(formula)` came to. Nothing is thrown here."""
    if isinstance(formula, Operation):
        left, right = total(formula.left, worths), total(formula.right, worths)
        if (formula.sign, right) == ("/", 0):
            raise Illegal("divides_by_zero")
        return int(ARITHMETIC[formula.sign](left, right))
    if isinstance(formula, Negative):
        return -total(formula.of, worths)
    return formula if isinstance(formula, int) else next(worths)


def checked(formula: Formula) -> Formula:
    """Refuse anything that is too large, means nothing or could not end."""
    thrown = dice_in(formula)
    numbers = [part for part in parts(formula) if isinstance(part, int)] + [dice.sides for dice in thrown]
    if sum(dice.count for dice in thrown) > MOST_DICE:
        raise Illegal("too_many_dice", most=MOST_DICE)
    if len(numbers) > MOST_PARTS or any(abs(number) > LARGEST_NUMBER for number in numbers):
        raise Illegal("too_large")
    if not thrown or not all(dice.count and dice.sides for dice in thrown):
        raise Illegal("no_dice")
    for part in parts(formula):
        if isinstance(part, Operation) and part.sign == "/" and not dice_in(part.right):
            total(part.but(left=1), iter(()))
    for dice in thrown:
        rerolled = dice.reroll.how_many(dice.values) if dice.reroll and dice.keep_rerolling else 0
        if (final := len(dice.values) - rerolled - dice.explode) <= 0:
            raise Illegal("never_ends")
        if dice.count * len(dice.values) > MOST_THROWS * final:
            raise Illegal("too_many_dice", most=MOST_DICE)
        if dice.keep is not None and not 1 <= dice.keep <= dice.count:
            raise Illegal("cannot_keep", count=dice.count)
    return formula
