"""Dice in words."""

from assistant.games.dice import model as m
from assistant.games.dice.formula import Bounds, Dice, Formula, Negative, Operation, dice_in
from assistant.games.dice.notation import load
from assistant.wording import counted, joined

MOST_FACES_READ = 20
SIGNS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
SCALES = {"*2": "doubled", "/2": "halved"}

REFUSALS = {
    "not_dice": "I cannot read “{piece}” as part of a roll. Try something like 2d6+3.",
    "cut_short": "That roll stops where dice or a number should come.",
    "unmatched_bracket": "A bracket in that roll has no partner.",
    "too_deep": "That roll has too many brackets. I can take {most} inside each other.",
    "unjoined": "Put a plus or a minus between the parts of that roll.",
    "bad_option": "Dice take one way to keep, one to reroll and one to count, and explode only on their top face.",
    "unclear_word": "I could not place “{word}” in that roll. Say it again with just the dice and the numbers.",
    "unclear_correction": "I am not sure what that corrects. Say the whole roll again.",
    "both_advantages": "That has both advantage and disadvantage. Say it again with one, or with neither.",
    "keeps_across_sizes": "I can keep or drop only among dice that are said together, such as 4 d 6.",
    "real_dice_apart": "With real dice, ask for the dice that are multiplied or divided as a roll of their own.",
    "unclear": "I did not follow all of that roll. Say it again with just the dice and the numbers.",
    "two_rolls": "That is two rolls. Ask for one, and then for the other.",
    "too_many_dice": "That is too many dice. I can roll {most} at once.",
    "too_large": "That roll is too large. Keep it to 30 parts, and each number to a million.",
    "no_dice": "That leaves nothing to roll.",
    "divides_by_zero": "I cannot divide by zero.",
    "never_ends": "That roll would never end.",
    "cannot_keep": "With {count} rolled, I can keep from 1 to {count}.",
    "needs_brackets": "I cannot tell how much of that to multiply or divide. Ask in parts, or type it with brackets.",
    "advantage_needs_one_die": "Advantage needs a single die. Say how many to roll and how many to keep.",
    "nothing_rolled": "I have not rolled any dice yet.",
    "impossible_roll": "Those dice cannot show {rolled}.",
    "too_many_saved": "I can keep {most} saved rolls. Have me forget one first.",
}


def say_back(state: m.State, call: m.Calls) -> str:
    if not isinstance(call, m.Roll):
        return ""
    return f"{call.name}, {in_words(call.dice)}:" if call.name else f"{in_words(call.dice)}:"


def words(event: m.Events) -> str:
    match event:
        case m.Rolled():
            dice = dice_in(load(event.dice))
            if all(term.success for term in dice):
                return f"{counted(event.total, 'success', 'successes')}."
            natural = event.throws[0].kept if event.throws and dice[0].sides == 20 and not dice[0].success else ()
            worth_telling = natural in ((1,), (20,)) and natural != (event.total,)
            return f"{event.total}, with a natural {natural[0]}." if worth_telling else f"{event.total}."
        case m.Flipped():
            return "Heads." if event.heads else "Tails."
        case m.Saved():
            return f"Saved. {event.name} is {in_words(event.dice)}."
        case m.Forgotten():
            return f"I have forgotten {event.name}."
        case m.FacesRead():
            return "; then ".join(map(_faces, event.throws)) + "."
        case m.SavedRead():
            return " ".join(f"{name}: {in_words(dice)}." for name, dice in event.saved.items()) or "No rolls are saved."


def status(state: m.State) -> str:
    return f"The last roll was {in_words(state.last)}: {state.total}." if state.last else "Nothing has been rolled yet."


def in_words(stored: str) -> str:
    return _said(load(stored))


def _said(formula: Formula) -> str:
    """To be heard from left to right, so only what stands on the right can need brackets."""
    match formula:
        case int():
            return f"minus {-formula}" if formula < 0 else str(formula)
        case Dice():
            return _dice(formula)
        case Negative():
            return f"minus {_grouped(formula.of)}"
        case Operation(left=left, sign=sign, right=right):
            step = SCALES.get(f"{sign}{right}") or f"{SIGNS[sign]} {_grouped(right)}"
            pauses = sign in "*/" or (isinstance(left, Operation) and left.sign in "*/")
            return f"{_said(left)}{',' * pauses} {step}"


def _grouped(formula: Formula) -> str:
    return f"open bracket, {_said(formula)}, close bracket" if isinstance(formula, Operation) else _said(formula)


def _dice(dice: Dice) -> str:
    advantage = (dice.count, dice.keep, dice.sides) == (2, 1, 20)
    count = "" if advantage or dice.count == 1 else f"{dice.count} "
    parts = [counted(dice.count, "Fudge die", "Fudge dice") if dice.kind == "fudge" else f"{count}d {dice.sides}"]
    if dice.reroll:
        faces = "ones" if (dice.reroll, dice.kind) == (Bounds(at_most=1), "plain") else _bounds(dice.reroll, "less")
        parts.append(f"always rerolling {faces}" if dice.keep_rerolling else f"rerolling {faces} once")
    if dice.explode:
        parts.append("exploding")
    if advantage:
        parts.append("with disadvantage" if dice.lowest else "with advantage")
    elif dice.keep is not None:
        parts.append(
            f"keeping the {'lowest' if dice.lowest else 'highest'} {dice.keep if dice.keep > 1 else ''}".strip()
        )
    if dice.success:
        parts.append(f"counting {_bounds(dice.success, 'lower')}")
    return " ".join(parts)


def _bounds(bounds: Bounds, lower: str) -> str:
    low, high = bounds.at_least, bounds.at_most
    if low is None or high is None:
        return f"{high} or {lower}" if low is None else f"{low} or higher"
    return f"any {low}" if low == high else f"{low} to {high}"


def _faces(throw: m.Throw) -> str:
    if len(throw.kept + throw.dropped) > MOST_FACES_READ:
        return f"{counted(len(throw.kept), 'die', 'dice')} from {min(throw.kept)} to {max(throw.kept)}"
    return joined(throw.kept) + (f", dropping {joined(throw.dropped)}" if throw.dropped else "")


OPENINGS = [f"{count} d {sides}".strip() for count in ["", *range(2, 13)] for sides in (20, 6, 8, 10, 12, 4, 100)]
