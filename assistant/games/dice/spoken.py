"""From the slots of a request to a formula. Whatever was left unclear is asked for or refused, never guessed.

Words apply left to right: "two d six plus three, times two" doubles the sum. Notation has the usual precedence.
"""

import re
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
from assistant.phrases.slots import Slots

DENIALS = r"\b(no|not|never|without|except|ignor\w+|cancel\w*|instead|wait|sorry|i mean)\b|n['’]t\b"
# What would change the roll, so it cannot be skipped as "for the fireball" can.
CHANGES = (
    r"[\d+−*×/%<>=^]|\b(plus|minus|negative|add(ing)?|subtract\w*|half|halve\w*|doubl\w+|tripl\w+|twice|thrice|times"
    r"|divid\w+|multipl(y|ied)|(dis)?advantage|drop|keep|explod\w+|re-?roll\w*|modifier|bonus|penalty|each"
    r"|max(imum)?|minimum|percentile|and (roll|a die))\b"
)
BOUNDS = {"at least": ">=", "at most": "<=", "over": ">", "under": "<"}
SLOTS = (
    *("sign", "and", "count", "sides", "numbered", "exploding", "written", "constant", "unsigned", "unknown", "*", "/"),
    *(
        "option",
        "number",
        "done",
        "unfinished",
        "advantage",
        "throws",
        "correction",
        "aside",
        "reply",
        "amount",
        "less",
    ),
)


def formula(slots: Slots) -> Formula:
    draft = _Draft([-n if slot == "less" else n for slot, n in slots if slot in ("amount", "less")])
    for slot, value in with_replies(slots):
        draft.take(slot, value)
    whole = draft.whole()
    return checked(with_advantage(whole, draft.advantage == "low", draft.throws) if draft.advantage else whole)


class _Draft:
    """A formula as far as it has been said."""

    def __init__(self, amounts: list[int]) -> None:
        self.amounts = amounts  # the replies to "Plus how much?"
        self.terms: list[Formula] = []
        self.scaled = 0  # how many of the terms have been multiplied or divided: none, or the first
        self.advantage, self.throws = "", 2
        self.next: dict[str, Any] = {}  # what has been said of the coming term or option
        self.to_correct: set[str] = set()  # after "no wait": the next of each of these replaces the last

    def whole(self) -> Formula:
        if not self.terms:
            raise Illegal("no_dice")
        return reduce(lambda left, right: combined(left, "+", right), self.terms)

    def take(self, slot: str, value: Any) -> None:
        match slot:
            case "sign":
                self.next["sign"] = self.next.get("sign", 1) * int(value)
            case "and":
                self.next["sign"] = self.next.get("sign", 1)
            case "option":
                self.next["option"] = self.next.get("option", "") + BOUNDS.get(value, value)
            case "count" | "number" | "exploding" | "numbered" | "unsigned" | "throws":
                self.next[slot] = int(value)
            case "stored":
                self.terms = terms(notation.load(value))
            case "sides":
                self._dice(str(value))
            case "written":
                self._written(value)
            case "constant":
                self._constant(int(value))
            case "unknown":
                self._unknown(value)
            case "*" | "/":
                self._scale(combined(self.whole(), slot, int(value)))
            case "advantage":
                self._advantage(value)
            case "done":
                self._option()
            case "correction":
                self.to_correct = {"dice", "modifier", "advantage"}
            case "aside" if found := re.search(f"{DENIALS}|{CHANGES}", value, re.IGNORECASE):
                raise Illegal("unclear_word", word=found[0])

    def _dice(self, sides: str) -> None:
        said, self.next = self.next, {}
        count = said.get("count", self._last_dice().count if "dice" in self.to_correct else 1)
        dice = Dice(count=count, sides=int(sides)) if "numbered" in said else notation.die(count, sides)
        self._add(dice.but(explode="exploding" in said), said.get("sign"))

    def _written(self, written: str) -> None:
        said, self.next = self.next, {}
        if written[0] in "*/×÷xX" and self.terms and not said:
            self._scale(notation.parse(written, after=self.whole()))
            return
        if said.get("count", 1) != 1 and written[0] not in "dD":
            raise Illegal("unclear")
        sign = said.get("sign", 1 if written[0] in "+-−–" else None)
        if self.terms and not (sign or self.to_correct):
            raise Illegal("unjoined")
        part = notation.parse_part(f"{said['count']}{written}" if said.get("count", 1) != 1 else written)
        if "exploding" in said:
            [dice, *_] = dice_in(checked(part))
            part = replaced(part, dice, dice.but(explode=True))
        for index, term in enumerate(terms(part)):
            self._add(term, 1 if index else sign)

    def _constant(self, number: int) -> None:
        said, self.next = self.next, {}
        if "unsigned" in said:  # "minus three, I mean four"
            if not isinstance(last := self.terms[-1], int):
                raise Illegal("unclear_correction")
            said["sign"] = -1 if last < 0 else said.get("sign", 1)
        self._add(number, said.get("sign", 1))

    def _unknown(self, words: str) -> None:
        if found := re.search(DENIALS, words, re.IGNORECASE):
            raise Illegal("unclear_word", word=found[0])
        if not self.amounts:
            raise Missing("plus" if self.next.get("sign", 1) > 0 else "minus")
        self._constant(self.amounts.pop(0))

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
        throws = self.next.pop("throws", None)
        if throws == 2:  # three dice at some tables, and the same as advantage at others
            raise Illegal("unclear_word", word="double")
        if self.advantage not in ("", which) and "advantage" not in self.to_correct:
            raise Illegal("both_advantages")
        self.advantage, self.throws = which, throws or 2
        self.to_correct -= {"dice", "advantage"}

    def _option(self) -> None:
        said, self.next, dice = self.next, {}, self._last_dice()
        option, number = said.get("option", ""), said.get("number")
        if option in ("k", "d") and (number is None or option == "d"):
            raise Missing("keep" if option == "k" else "drop")
        if option == ">=" and number is None:
            raise Missing("target")
        if option[:1] in ("k", "d") and dice.count == 1 and len(dice_in(self.whole())) > 1:
            raise Illegal("keeps_across_sizes")
        if option == "faces":  # "count the ones", "count the eights"
            option = "<=" if number == 1 else ">="
        number = None if (option, number) == ("!", dice.sides) else number
        self._change(dice, notation.with_option(dice, option, number))

    def _modifiers(self) -> list[int]:
        return [part for part in parts(self.whole()) if isinstance(part, int)]

    def _last_dice(self) -> Dice:
        if not (thrown := dice_in(self.whole())):
            raise Illegal("no_dice")
        return thrown[-1]

    def _change(self, old: Dice, new: Dice) -> None:
        self.terms = [replaced(term, old, new) for term in self.terms]


def with_replies(slots: Slots) -> Slots:
    """Move the reply to "Drop which?" back to the unfinished option that it completes."""
    names = [slot for slot, _ in slots]
    if "reply" not in names or "unfinished" not in names:
        return slots
    gap, reply = names.index("unfinished"), names.index("reply")
    return (*slots[:gap], *slots[reply + 1 :], *slots[gap + 1 : reply])
