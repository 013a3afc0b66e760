"""From the mentions of dice in one result to its formula.

Words apply left to right: "two d six plus three, times two" doubles the sum. Notation has the usual precedence.
"""

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any

from assistant.core import Illegal, Missing
from assistant.games.dice import notation
from assistant.games.dice.formula import (
    MOST_PARTS,
    Dice,
    Formula,
    checked,
    combined,
    dice_in,
    negated,
    parts,
    replaced,
    terms,
    with_advantage,
)
from assistant.games.dice.mentions import SCALES, Mention

DENIALS = r"\b(no|not|never|without|except|ignor\w+|cancel\w*|instead|wait|sorry|i mean)\b|n['’]t\b"
# What would change the roll, so it cannot be skipped as "for the fireball" can.
CHANGES = (
    r"[\d+−*×/%<>=^]|\b(plus|minus|negative|add(ing)?|subtract\w*|half|halve\w*|doubl\w+|tripl\w+|twice|thrice|times"
    r"|every(one|body)|divid\w+|multipl(y|ied)|(dis)?advantage|drop|keep|explod\w+|re-?roll\w*|modifier|bonus|penalty|each"
    r"|max(imum)?|minimum|percentile|and (roll|a die))\b"
)
BOUNDS = {"at least": ">=", "at most": "<=", "over": ">", "under": "<"}


def formula(mentions: Sequence[Mention]) -> Formula:
    draft = _Draft()
    for mention in mentions:
        for piece in mention.before:
            draft.take(*piece)
        draft.take_dice(mention)
        for piece in mention.after:
            draft.take(*piece)
    whole = draft.whole()
    return checked(with_advantage(whole, draft.advantage == "low", draft.throws) if draft.advantage else whole)


def _check_skipped(slot: str, words: str) -> None:
    if found := re.search(DENIALS if slot == "stat" else f"{DENIALS}|{CHANGES}", words, re.IGNORECASE):
        raise Illegal("unclear_word", word=found[0])


def _as_notation(said: dict[str, Any]) -> Iterator[tuple[str, int | None]]:
    """Each option as it is written, and its number."""
    if "reroll" in said:
        yield "r" if "until" in said else "ro", int(said["reroll"])
    if "explode" in said:
        yield "!", None
    if said.keys() & {"pick", "end", "few"}:
        pick = said.get("pick", "k")
        yield pick + said.get("end", "l" if pick == "d" else "h"), int(said.get("few", 1))
    if "target" in said:
        target = int(said["target"])
        yield BOUNDS[said.get("bound", "at most" if target == 1 else "at least")], target  # "count the ones"


class _Draft:
    """A formula as far as it has been said."""

    def __init__(self) -> None:
        self.terms: list[Formula] = []
        self.scaled = 0  # how many of the terms have been multiplied or divided: none, or the first
        self.advantage, self.throws = "", 2
        self.to_correct: set[str] = set()  # after "no wait": the next of each of these replaces the last

    def whole(self) -> Formula:
        if not self.terms:
            raise Illegal("no_dice")
        return reduce(lambda left, right: combined(left, "+", right), self.terms)

    def take_dice(self, mention: Mention) -> None:
        said = mention.dice
        if mention.question:
            raise Missing(mention.question)
        if "known" in said:
            self.terms = terms(said["known"])
        else:
            part = self._dice(said)
            if "exploding" in said:
                [dice, *_] = dice_in(checked(part))
                part = replaced(part, dice, dice.but(explode=True))
            self._add_each(part, mention.sign)
        if mention.options:
            self._options(mention.options)

    def take(self, slot: str, value: Any) -> None:
        match slot:
            case "plus" | "minus":
                self._add(int(value), 1 if slot == "plus" else -1)
            case "instead":
                if not isinstance(last := self.terms[-1], int):
                    raise Illegal("unclear_correction")
                self._add(int(value), -1 if last < 0 else 1)
            case "written" if value[0] in SCALES:
                self._scale(notation.parse(value, after=self.whole()))
            case "written":
                if value[0] not in "+-−–" and not self.to_correct:
                    raise Illegal("unjoined")
                self._add_each(notation.parse_part(value), 1)
            case "times" | "over":
                self._scale(combined(self.whole(), "*" if slot == "times" else "/", int(value)))
            case "throws":
                if int(value) == 2:  # three dice at some tables, and the same as advantage at others
                    raise Illegal("unclear_word", word="double")
                self.throws = int(value)
            case "advantage":
                self._advantage(value)
            case "correction":
                self.to_correct = {"dice", "modifier", "advantage"}
            case "aside" | "stat":
                _check_skipped(slot, value)

    def _dice(self, said: dict[str, Any]) -> Formula:
        count = int(said.get("count", 1))
        if written := said.get("written"):
            if count != 1 and written[0] not in "dD":
                raise Illegal("unclear")
            return notation.parse_part(f"{count}{written}" if count != 1 else written)
        if "count" not in said and "dice" in self.to_correct:
            count = self._last_dice().count
        if "numbered" in said:
            return Dice(count=count, sides=int(said["numbered"]))
        return notation.die(count, str(said.get("sides", "F")))

    def _add_each(self, part: Formula, sign: int | None) -> None:
        for index, term in enumerate(terms(part)):
            self._add(term, 1 if index else sign)

    def _add(self, term: Formula, sign: int | None) -> None:
        term = negated(term) if sign == -1 else term
        if len(self.terms) >= MOST_PARTS:
            raise Illegal("too_large")
        if sign and "dice" in self.to_correct and (dice_in(term) or not self._modifiers()):
            self.terms[max(1, len(self.terms) - 1) :] = [term]  # "plus a d4, sorry, plus a d6"
            self.to_correct = set()
        elif dice_in(term) and "dice" in self.to_correct:
            self._correct_dice(term)
        elif dice_in(term) and "more dice" in self.to_correct:  # they may be said again, or be new
            raise Illegal("unclear_correction")
        elif isinstance(term, int) and "modifier" in self.to_correct:
            self._correct_modifier(term)
        else:
            self.terms.append(term)

    def _correct_dice(self, new: Formula) -> None:
        """It replaces the last dice of its size, or else the last dice, and takes over what was said of them."""
        if not isinstance(new, Dice):
            raise Illegal("unclear_correction")
        thrown = dice_in(self.whole())
        old = next((dice for dice in reversed(thrown) if dice.sides == new.sides), self._last_dice())
        if new == Dice(count=new.count, sides=new.sides, kind=new.kind):
            if old.keep is not None and old.count != new.count:
                raise Illegal("unclear_correction")
            new = old.but(count=new.count, sides=new.sides, kind=new.kind)
        self._change(old, new)
        self.to_correct = self.to_correct - {"dice"} | ({"more dice"} if len(thrown) > 1 else set())

    def _correct_modifier(self, new: int) -> None:
        self.to_correct -= {"dice", "modifier"}
        places = [at for at, term in enumerate(self.terms) if isinstance(term, int)]
        if places:
            self.terms[places[-1]] = new
        elif self._modifiers():  # it may mean one inside a product
            raise Illegal("unclear_correction")
        else:
            self.terms.append(new)

    def _scale(self, scaled: Formula) -> None:
        if self.scaled and len(self.terms) > self.scaled:  # "d6 times two plus d4 times two"
            raise Illegal("needs_brackets")
        if len([*parts(scaled)]) > 3 * MOST_PARTS:
            raise Illegal("too_large")
        self.terms, self.scaled = terms(scaled), 1

    def _advantage(self, which: str) -> None:
        if which == "triple":
            which, self.throws = "high", 3
        elif "advantage" in self.to_correct and self.advantage == which:  # "triple advantage, sorry, advantage"
            raise Illegal("unclear_correction")
        if self.advantage not in ("", which) and "advantage" not in self.to_correct:
            raise Illegal("both_advantages")
        self.advantage = which
        self.to_correct -= {"dice", "advantage"}

    def _options(self, said: dict[str, Any]) -> None:
        old = new = self._last_dice()
        if said.keys() & {"pick", "end", "few"} and old.count == 1 and len(dice_in(self.whole())) > 1:
            raise Illegal("keeps_across_sizes")
        if int(said.get("explode_on", old.sides)) != old.sides:
            raise Illegal("bad_option")
        for option, number in _as_notation(said):
            new = notation.with_option(new, option, number)
        self._change(old, new)

    def _modifiers(self) -> list[int]:
        return [part for part in parts(self.whole()) if isinstance(part, int)]

    def _last_dice(self) -> Dice:
        if not (thrown := dice_in(self.whole())):
            raise Illegal("no_dice")
        return thrown[-1]

    def _change(self, old: Dice, new: Dice) -> None:
        self.terms = [replaced(term, old, new) for term in self.terms]
