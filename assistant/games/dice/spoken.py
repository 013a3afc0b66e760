"""From the slots of a spoken request to a formula. Whatever was left unclear is asked for, never guessed."""

import re

from assistant.core import Illegal, Missing
from assistant.games.dice.notation import Dice, Formula
from assistant.games.dice.rules import with_advantage
from assistant.phrases.slots import Slots, every

# Words that would change the roll, so they cannot be skipped as "for the fireball" can.
MATTERS = re.compile(
    r"\b(plus|minus|add(ing)?|subtract\w*|half|halve\w*|doubl\w+|twice|times|(dis)?advantage|drop|keep|explod\w+"
    r"|re-?roll\w*|modifier|bonus|each|instead|wait|no|not|never)\b",
    re.IGNORECASE,
)
BOUNDS = {"at least": ">=", "at most": "<=", "over": ">", "under": "<"}


def formula(slots: Slots) -> Formula:
    amounts = [-n if slot == "less" else n for slot, n in slots if slot in ("amount", "less")]  # "Plus how much?"
    if len(set(every(slots, "purpose"))) > 1:
        raise Illegal("two_rolls")
    terms: list[Dice | int] = []
    scales: list[tuple[str, int]] = []
    sign, count, last = 1, 1, 0
    advantage = ""
    option, number = "", None  # an option such as keep, and its number, until the slot "done"

    for slot, value in _with_replies(slots):
        dice = terms[last] if terms else None
        if scales and slot in ("sides", "constant", "unknown"):
            raise Illegal("needs_brackets")
        if slot == "sign":
            sign = int(value)
        elif slot == "count":
            count = int(value)
        elif slot == "sides":
            last = len(terms)
            terms.append(Dice(sign=sign, count=count, sides=3 if value == "F" else int(value), fudge=value == "F"))
            sign = count = 1
        elif slot in ("constant", "unknown"):
            if slot == "unknown" and not amounts:
                raise Missing("plus" if sign > 0 else "minus")
            terms.append(sign * int(value if slot == "constant" else amounts.pop(0)))
            sign = 1
        elif slot in ("*", "/"):
            scales.append((slot, int(value)))
        elif slot == "advantage":
            advantage = value
        elif slot == "option":
            option += BOUNDS.get(value, str(value))
        elif slot == "number":
            number = int(value)
        elif slot == "done" and isinstance(dice, Dice):
            if option in ("k", "d") and (number is None or option == "d"):
                raise Missing("keep" if option == "k" else "drop")
            if option == ">=" and number is None:
                raise Missing("target")
            option = "<=" if (option, number) == (">=", 1) else option  # "count the ones"
            terms[last] = dice.with_option(option, None if (option, number) == ("!", dice.sides) else number)
            option, number = "", None
        elif slot == "explode" and isinstance(dice, Dice):
            terms[last] = dice.but(explode=True)
        elif slot == "aside" and MATTERS.search(value):
            raise Illegal("unclear")

    whole = Formula(terms=tuple(terms), scales=tuple(scales))
    return (with_advantage(whole, lowest=advantage == "low") if advantage else whole).checked()


def _with_replies(slots: Slots) -> Slots:
    """Move the reply to "Drop which?" back to the unfinished option that it completes."""
    names = [slot for slot, _ in slots]
    if "reply" not in names or "unfinished" not in names:
        return slots
    gap, reply = names.index("unfinished"), names.index("reply")
    return (*slots[:gap], *slots[reply + 1 :], *slots[gap + 1 : reply])
