"""Rolls, coins, and the table's saved rolls."""

from assistant.chance import Chance
from assistant.core import Illegal
from assistant.games.dice import model as m
from assistant.games.dice.formula import Formula, checked, dice_in, replaced
from assistant.games.dice.notation import load, parse
from assistant.games.dice.throwing import roll
from assistant.games.seats import check_changed
from assistant.phrases.names import check_new

MOST_SAVED = 200


def apply(state: m.State, call: m.Calls, chance: Chance) -> tuple[m.State, list[m.Events]]:
    match call:
        case m.Roll():
            rolled = roll(load(call.dice), chance, call.rolled)
            return state.but(last=rolled.dice, throws=rolled.throws, total=rolled.total), [rolled]
        case m.Flip():
            return state, [m.Flipped(heads=chance.throw(2) == 1)]
        case m.Save():
            if not (dice := call.dice or state.last):
                raise Illegal("nothing_rolled")
            if call.name not in state.saved:
                check_new(call.name, state.saved)
                if len(state.saved) >= MOST_SAVED:
                    raise Illegal("too_many_saved", most=MOST_SAVED)
            return state.but(saved=state.saved | {call.name: dice}), [m.Saved(name=call.name, dice=dice)]
        case m.Forget():
            saved = {name: dice for name, dice in state.saved.items() if name != call.name}
            return state.but(saved=saved), [m.Forgotten(name=call.name)]
        case m.Rename():
            check_new(new := check_changed(call.old, call.name.lower()), state.saved.keys() - {call.old})
            saved = {new if name == call.old else name: dice for name, dice in state.saved.items()}
            return state.but(saved=saved), [m.Saved(name=new, dice=saved[new])]
        case m.ReadFaces():
            if not state.throws:
                raise Illegal("nothing_rolled")
            return state, [m.FacesRead(throws=state.throws)]
        case m.ReadSaved():
            return state, [m.SavedRead(saved=state.saved)]


def spelt_out(state: m.State, call: m.Roll) -> m.Roll:
    """The roll with its dice filled in, if it was "roll again" or "roll longsword"."""
    if not (written := call.dice or (state.saved.get(call.name) if call.name else state.last)):
        raise Illegal("nothing_rolled")
    formula = load(written)
    for change in call.change.split("; ") if call.change else ():
        if change.endswith("advantage"):
            formula = with_advantage(formula, lowest=change == "disadvantage")
        else:
            formula = parse(change, after=formula)
    return call.but(dice=str(checked(formula)), change=None)


def with_advantage(formula: Formula, lowest: bool, throws: int = 2) -> Formula:
    """Throw the first d20, or else the first die, more than once and keep one."""
    dice = min(dice_in(checked(formula)), key=lambda dice: dice.sides != 20)
    if (dice.keep or dice.count) > 1 and (dice.sides, dice.count, dice.keep) != (20, throws, None):
        raise Illegal("advantage_needs_one_die")
    return replaced(formula, dice, dice.but(count=max(throws, dice.count), keep=1, lowest=lowest))
