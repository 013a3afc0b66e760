"""Changes to a roll that has been made. Every die that has fallen keeps its face, unless it is the one rerolled."""

from collections import deque
from collections.abc import Iterable
from itertools import zip_longest

from assistant.chance import Chance
from assistant.core import Illegal
from assistant.games.dice import model as m
from assistant.games.dice import several, throwing
from assistant.games.dice.formula import Dice, Formula, Operation, checked, combined, dice_in, replaced, total
from assistant.games.dice.notation import load


def amended(latest: m.Rolled, call: m.Amend, chance: Chance) -> m.Rolled:
    before = [load(result.dice) for result in latest.results]
    after, shown = several.repeated(several.changed(before, call.change), 1), deque(call.rolled or ())
    results = tuple(_again(*each, chance, shown) for each in zip(latest.results, before, after))
    if results == latest.results and not call.against:
        raise Illegal("no_change")
    attack = latest.attack or bool(call.attack)
    return latest.but(results=results, against=call.against or latest.against, attack=attack, as_saved=False)


def _again(result: m.Result, old: Formula, new: Formula, chance: Chance, shown: deque[int]) -> m.Result:
    was, now = dice_in(old), dice_in(new)
    if not result.throws or (chance.by_hand and len(now) > len(was)):
        return _with_real_dice(result, old, new, chance, shown)
    if len(now) < len(was) or any((one.sides, one.kind) != (other.sides, other.kind) for one, other in zip(was, now)):
        raise Illegal("unclear_correction")
    throws = (
        throw if dice == earlier else throwing.thrown(_still_to_do(dice, earlier), chance, _faces(throw))
        for dice, earlier, throw in zip_longest(now, was, result.throws)
    )
    return throwing.scored(new, tuple(throws))


def _still_to_do(dice: Dice, earlier: Dice | None) -> Dice:
    """Without the rerolls and explosions that its faces have had."""
    if not earlier:
        return dice
    return dice.but(
        reroll=None if dice.reroll == earlier.reroll else dice.reroll, explode=dice.explode > earlier.explode
    )


def _faces(throw: m.Throw | None) -> tuple[int, ...]:
    return throw.kept + throw.dropped if throw else ()


def _with_real_dice(result: m.Result, old: Formula, new: Formula, chance: Chance, shown: deque[int]) -> m.Result:
    """Only their total is known, so the change must build on all of the old roll, or just replace its last number."""
    if isinstance(old, Operation) and isinstance(old.right, int) and old.sign in "+-" and not _on(new, old, 0):
        rest = _on(new, old.left, result.total - (old.right if old.sign == "+" else -old.right))
    else:
        rest = _on(new, old, result.total)
    if not rest:
        raise Illegal("faces_unknown")
    more = throwing.roll_each(rest, chance, shown)[0].total if dice_in(rest[0]) else total(rest[0], iter(()))
    return m.Result(dice=str(new), throws=(), total=more)


def _on(formula: Formula, start: Formula, worth: int) -> list[Formula]:
    """The formula with `worth` in place of its `start`, or nothing if it starts otherwise."""
    if formula == start:
        return [worth]
    return (
        [formula.but(left=left) for left in _on(formula.left, start, worth)] if isinstance(formula, Operation) else []
    )


def with_crit(latest: m.Rolled, chance: Chance, shown: deque[int]) -> m.Rolled:
    formulas = [load(result.dice) for result in latest.results]
    damage = [at for at, formula in enumerate(formulas) if not several.is_test(formula)]
    if latest.crit:
        raise Illegal("crit_already")
    if not damage:
        raise Illegal("no_damage")
    if damage[1:] and len(damage) < len(formulas):  # of several attacks, those that rolled a 20
        damage = [at for at in damage if at and throwing.natural(latest.results[at - 1]) == 20]
    if not damage:
        raise Illegal("which_crit")
    results = (_doubled(r, formulas[at], chance, shown) if at in damage else r for at, r in enumerate(latest.results))
    return latest.but(results=tuple(results), crit=True, as_saved=False)


def _doubled(result: m.Result, formula: Formula, chance: Chance, shown: deque[int]) -> m.Result:
    doubled = formula
    if not result.throws or chance.by_hand:
        for dice in dice_in(formula):
            doubled = combined(doubled, "+", dice)
        return _with_real_dice(result, formula, checked(doubled), chance, shown)
    for dice in dice_in(formula):
        doubled = replaced(doubled, dice, combined(dice.but(), "+", dice.but()))
    checked(doubled)
    pairs = ((throw, throwing.thrown(dice, chance)) for dice, throw in zip(dice_in(formula), result.throws))
    return throwing.scored(doubled, tuple(throw for pair in pairs for throw in pair))


def rerolled(latest: m.Rolled, call: m.RerollDie, chance: Chance) -> m.Rolled:
    if chance.by_hand or not all(result.throws for result in latest.results):
        raise Illegal("faces_unknown")
    shown = [face for result in latest.results for throw in result.throws for face in _faces(throw)]
    wanted = [*call.face] or [min(shown)]
    for face in wanted:
        if shown.count(face) < (1 if call.every else wanted.count(face)) and not (call.every and {*wanted} & {*shown}):
            raise Illegal("no_such_face", face=face)
    left = [face for face in shown if face in wanted] if call.every else wanted

    def staying(faces: Iterable[int]) -> Iterable[int]:
        for face in faces:
            if face in left:
                left.remove(face)
            else:
                yield face

    results = []
    for result in latest.results:
        formula, throws = load(result.dice), []
        for dice, throw in zip(dice_in(formula), result.throws):
            stay = tuple(staying(_faces(throw)))
            new = throwing.thrown(dice.but(count=len(_faces(throw)) - len(stay), keep=None), chance)
            throws.append(throwing.sorted_out(dice, [*stay, *new.kept]))
        results.append(throwing.scored(formula, tuple(throws)))
    return latest.but(results=tuple(results))
