"""Dice in words. A result comes first, and then what it was rolled on, so that a mistake can be heard."""

from num2words import num2words

from assistant.core import Event
from assistant.games.dice import model as m
from assistant.games.dice import several
from assistant.games.dice.aids import counts, initiative, picks, timer
from assistant.games.dice.formula import Bounds, Dice, Formula, Negative, Operation, dice_in
from assistant.games.dice.notation import load
from assistant.games.dice.throwing import natural
from assistant.games.reply import Reply
from assistant.wording import counted, joined, percent, sentences

MOST_FACES_READ = 20
SIGNS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
SCALES = {"*2": "doubled", "/2": "halved"}


def words(event: Event) -> str | Reply:
    match event:
        case m.Rolled():
            text, brief = (_whose(event) + words for words in _rolled(event))
            return Reply(text, brief=brief)
        case m.Reckoned(against=None):
            return f"{round(event.answer, 1):.10g} on average, on {in_words(event.dice)}."
        case m.Reckoned(against=Bounds() as goal):
            exactly = f"exactly {goal.at_least}" if goal.at_least == goal.at_most else ""
            return f"{percent(event.answer)}, for {exactly or _bounds(goal, 'lower')} on {in_words(event.dice)}."
        case m.Flipped():
            return _whose(event) + ("Heads." if event.heads else "Tails.")
        case m.Saved():
            return f"Saved. {event.name} is {in_words(event.dice)}."
        case m.Forgotten():
            return f"I have forgotten {event.name}."
        case m.FacesRead():
            return "; then ".join(map(_faces, event.throws)) + "."
        case m.SavedRead():
            return " ".join(f"{name}: {in_words(dice)}." for name, dice in event.saved.items()) or "No rolls are saved."
        case initiative.Ordered():
            return initiative.words(event)
        case counts.Counted():
            return counts.words(event)
        case timer.Timed():
            return timer.words(event)
        case picks.Picked():
            return picks.words(event)
    raise TypeError(event)


def status(state: m.State) -> str:
    turn = f"In initiative: {initiative.turn(state)}" * bool(state.initiative)
    if not state.latest:
        return turn or "Nothing has been rolled yet."
    dice, totals = _stored(state.latest), joined(result.total for result in state.latest.results)
    return sentences(turn, f"The last roll was {totals if turn else f'{in_words(dice)}: {totals}'}.")


def _whose(event: m.Rolled | m.Flipped) -> str:
    is_named = isinstance(event, m.Rolled) and (event.name or "").startswith(f"{event.by}'s ")
    return f"{event.by}: " if event.by and not is_named else ""


def _rolled(rolled: m.Rolled) -> tuple[str, str]:
    """With what was rolled, and without. One total always has it: no other answer would show a misheard die."""
    results = rolled.results
    tests = several.tests([load(result.dice) for result in results])
    totals = [_total(rolled, result, is_test, not all(tests)) for result, is_test in zip(results, tests)]
    if rolled.who:
        totals = [f"{total} for {who}" for total, who in zip(totals, rolled.who)]
        dice = f", on {in_words(results[0].dice)}" * (len({result.dice for result in results}) == 1)
        return f"{joined(totals)}{dice}{_against(rolled.against)}.", f"{joined(totals)}."
    dice = "" if rolled.as_saved and results[1:] else in_words(_stored(rolled), each="each")
    used = f"on {', '.join(filter(None, [rolled.name, dice]))}{_against(rolled.against)}."
    naturals = [(at, face) for at, face in enumerate(map(natural, results)) if face in (1, 20)]
    if sum(tests) == 1:
        told = "".join(f"a natural {face}, " for at, face in naturals if face != results[at].total)
        return (text := f"{joined(totals)}, {told}{used}"), text
    places = [
        [num2words(sum(tests[: at + 1]), ordinal=True) for at, its in naturals if its == face] for face in (20, 1)
    ]
    told_after = [f"A natural {face} on the {joined(its)}." for face, its in zip((20, 1), places) if its]
    text = sentences(f"{joined(totals)}, {used}", *told_after)
    if (goal := rolled.against) and all(tests):
        good = sum(result.total in goal for result in results)
        totals = [f"{counted(good, *(['hit'] if rolled.attack else ['success', 'successes']))} out of {len(results)}"]
    return text, sentences(f"{joined(totals)}{_against(goal)}.", *told_after) if results[1:] else text


def asked(call: m.Roll) -> str:
    """To follow "Do you mean"."""
    whom = f", for {joined(call.who)}" if call.who else ""
    return f"roll {in_words(call.dice)}{whom}{_against(call.against)}{', as a crit' * bool(call.crit)}"


def _against(goal: Bounds | None) -> str:
    if not goal:
        return ""
    return f", against {goal.at_least}" if goal.at_most is None else f", for {_bounds(goal, 'lower')}"


def _total(rolled: m.Rolled, result: m.Result, is_test: bool, has_damage: bool) -> str:
    is_counted = all(dice.success for dice in dice_in(load(result.dice)))
    total = counted(result.total, "success", "successes") if is_counted else str(result.total)
    if is_test and rolled.against:
        verdicts = ("a miss", "a hit") if rolled.attack else ("a fail", "a success")
        return f"{total}, {verdicts[result.total in rolled.against]}"
    return f"{total} {'to hit' if is_test else 'damage'}" if rolled.attack and has_damage else total


def _stored(rolled: m.Rolled) -> str:
    return m.APART.join(result.dice for result in rolled.results)


def in_words(stored: str, each: str = "") -> str:
    """Dice that repeat are said once, and then `each`, or else how many times."""
    results = stored.split(m.APART)
    length = next(n for n in range(1, len(results) + 1) if results[:n] * (len(results) // n) == results)
    once, times = ", and ".join(_said(load(dice)) for dice in results[:length]), len(results) // length
    return once if times == 1 else f"{once} {each}" if each else f"{once}, {times} times"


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
