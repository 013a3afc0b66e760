"""From written dice, such as 4d6kh3+2 or 1d8+(1d6*2), to a formula. See docs/dice.md.

sum: product (("+" | "-") product)*        factor: ("+" | "-")* (dice option* | number | "(" sum ")")
product: factor (("*" | "/") factor)*
"""

import re

from assistant.core import Illegal
from assistant.games.dice.formula import MOST_PARTS, Bounds, Dice, Formula, checked, combined, negated

LONGEST, DEEPEST, MOST_DIGITS = 2000, 20, 9  # characters; brackets within brackets; in one number
MOST_QUOTED = 12  # characters of what could not be read
SPELLINGS = str.maketrans({"−": "-", "–": "-", "×": "*", "÷": "/", "≥": ">=", "≤": "<="})

NUMBER = r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+"
DICE = rf"({NUMBER})?\s*(d)\s*({NUMBER}|%|f)"
COMPARISON = r"([<>]=?|=)\s*(-?[0-9]+)"
OPTION = r"(k[hl]?|d[hl]|ro?|!(?!!))(?![abce-jl-qs-wyz])(?:\s*([0-9]+))?"
TIMES_OR_OVER = r"[*/]|x(?!\s*[0-9]*\s*d)"  # 6x4d6 may as well mean six rolls


def parse(written: str, after: Formula | None = None) -> Formula:
    """Dice as a person writes them. With `after`, they go on from it: "+1d4", "*2"."""
    return checked(_Parser(written).whole(after))


def parse_part(written: str) -> Formula:
    """Something to add to a roll, so it need hold no dice."""
    return _Parser(written).whole()


def load(stored: str) -> Formula:
    """Dice as `str` wrote them for a call or a saved table, where only 1D66 is tens and units: 1d66 has 66 sides."""
    return checked(_Parser(stored, is_stored=True).whole())


def die(count: int, sides: str) -> Dice:
    """What "d" and then `sides` stands for."""
    if sides.lower() == "f":
        return Dice(count=count, sides=3, kind="fudge")
    return Dice(count=count, sides=100 if sides == "%" else int(sides), kind="d66" if sides == "66" else "plain")


def with_option(dice: Dice, option: str, number: int | None) -> Dice:
    """`option` is as it is written: "kh", "!", ">=", "ro<". One that would undo another is refused."""
    amount = 1 if number is None else number
    match option:
        case "k" | "kh" | "kl" if dice.keep is None:
            return dice.but(keep=amount, lowest=option == "kl")
        case "dl" | "dh" if dice.keep is None:
            return dice.but(keep=dice.count - amount, lowest=option == "dh")
        case "!" if number is None:
            return dice.but(explode=True)
        case "r" | "ro":  # the lowest so many faces
            return _rerolling(dice, option, Bounds(at_most=amount - 2 * (dice.kind == "fudge")))
        case _ if option.startswith("r") and number is not None:
            return _rerolling(dice, option.rstrip("<=>"), _bounds(option.lstrip("ro"), number))
        case ">=" | ">" | "<=" | "<" | "=" if number is not None:
            old, new = (
                each.model_dump(exclude_none=True) for each in (dice.success or Bounds(), _bounds(option, number))
            )
            if old.keys().isdisjoint(new):
                return dice.but(success=Bounds(**old, **new))
    raise Illegal("bad_option")


def _bounds(comparison: str, number: int) -> Bounds:
    at_least = None if "<" in comparison else number + (comparison == ">")
    return Bounds(at_least=at_least, at_most=None if ">" in comparison else number - (comparison == "<"))


def _rerolling(dice: Dice, option: str, faces: Bounds) -> Dice:
    if old := dice.reroll:  # r1r2
        if dice.keep_rerolling != (option == "r") or (old.at_least, faces.at_least) != (None, None):
            raise Illegal("bad_option")
        faces = max(old, faces, key=lambda bounds: bounds.at_most or 0)
    return dice.but(reroll=faces, keep_rerolling=option == "r")


class _Parser:
    def __init__(self, written: str, is_stored: bool = False) -> None:
        if len(written) > LONGEST or re.search(rf"\d(,?\d){{{MOST_DIGITS}}}", written):
            raise Illegal("too_large")
        self.rest, self.is_stored, self.parts = written.translate(SPELLINGS).strip(), is_stored, 0

    def whole(self, first: Formula | None = None) -> Formula:
        formula = self.sum(0, first)
        if self.rest:
            raise self.trouble()
        return formula

    def sum(self, depth: int, first: Formula | None = None) -> Formula:
        formula = self.product(depth, first)
        while sign := self.take("[+-]"):
            formula = combined(formula, sign[0], self.product(depth))
        return formula

    def product(self, depth: int, first: Formula | None = None) -> Formula:
        formula = self.factor(depth) if first is None else first
        while sign := self.take(TIMES_OR_OVER):
            formula = combined(formula, "/" if sign[0] == "/" else "*", self.factor(depth))
        return formula

    def factor(self, depth: int) -> Formula:
        signs = self.take(r"[+\s-]+")
        formula = self.bracketed(depth + 1) if self.take(r"\(") else self.dice_or_number()
        return negated(formula) if signs and signs[0].count("-") % 2 else formula

    def bracketed(self, depth: int) -> Formula:
        if depth > DEEPEST:
            raise Illegal("too_deep", most=DEEPEST)
        formula = self.sum(depth)
        if not self.take(r"\)"):
            raise self.trouble() if self.rest else Illegal("unmatched_bracket")
        return formula

    def dice_or_number(self) -> Dice | int:
        self.parts += 1
        if self.parts > MOST_PARTS:
            raise Illegal("too_large")
        if found := self.take(DICE):
            dice = die(int((found[1] or "1").replace(",", "")), found[3].replace(",", ""))
            return self.options(dice.but(kind="plain") if self.is_stored and found[0].endswith("d66") else dice)
        if found := self.take(NUMBER):
            return int(found[0].replace(",", ""))
        raise self.trouble()

    def options(self, dice: Dice) -> Dice:
        while found := self.take(rf"(ro?)?\s*{COMPARISON}") or self.take(rf"(){OPTION}"):
            dice = with_option(dice, f"{found[1] or ''}{found[2]}".lower(), int(found[3]) if found[3] else None)
        return dice

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.match(pattern, self.rest, re.IGNORECASE | re.ASCII):
            self.rest = self.rest[found.end() :].lstrip()
        return found

    def trouble(self) -> Illegal:
        if not self.rest:
            return Illegal("cut_short")
        if self.rest.startswith(")"):
            return Illegal("unmatched_bracket")
        return Illegal("not_dice", piece="".join(filter(str.isprintable, self.rest[:MOST_QUOTED])))
