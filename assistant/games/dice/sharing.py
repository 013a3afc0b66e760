"""Whose each modifier is, when one call holds several d20s and does not name each die."""

from itertools import groupby, pairwise, zip_longest

from assistant.core import Illegal
from assistant.games.dice.creatures import EACH_PLAYER
from assistant.games.dice.mentions import has_dice, sizes
from assistant.phrases.slots import Slots, every

MODIFIERS = ("plus", "minus")
OWN = (*MODIFIERS, "advantage")


def by_test(pieces: Slots) -> list[Slots]:
    """The pieces of each check or attack that has a modifier of its own."""
    if start := _second_test(pieces):
        return [pieces[:start], *by_test(pieces[start:])]
    # "Two attacks, plus 7 and plus 2": whatever else was said goes for both.
    damage = next((at for at, piece in enumerate(pieces) if sizes((piece,)) - {20}), len(pieces))
    own = [at for at in range(damage) if pieces[at][0] in MODIFIERS]
    said = dict(pieces)
    if "apart" not in said or not own[1:] or sum(20 in sizes((piece,)) for piece in pieces) > 1:
        return [pieces]
    if int(said.get("repeat", len(own))) != len(own):
        raise Illegal("unclear")
    shared = [(at, piece) for at, piece in enumerate(pieces) if piece[0] not in ("apart", "repeat")]
    return [tuple(piece for at, piece in shared if at == its or at not in own) for its in own]


def _second_test(pieces: Slots) -> int | None:
    """In "stealth plus 3, arcana plus 5", or "plus 6 to hit for 2d10, plus 4 to hit for 2d6"."""
    slots = [*(slot for slot, _ in pieces), ""]
    tests = [at for at, piece in enumerate(pieces) if piece[0] == "check" or piece == ("purpose", "attack")]
    for first, second in pairwise(tests if 20 not in sizes(pieces) else ()):
        side = -1 if slots[first - 1] in MODIFIERS else 1
        has_own = slots[first + side] in MODIFIERS and slots[second + side] in MODIFIERS
        # One attack is often named twice, as in "I attack, plus 5 to hit", so it takes damage to part two.
        has_damage = sizes(pieces[first:second]) - {4} and has_dice(pieces[second:])
        if has_own and (has_damage or slots[first] == slots[second] == "check"):
            start = min(second, second + side)
            return start - (slots[start - 1] == "repeat")
    return None


def by_name(pieces: Slots) -> list[Slots]:
    """The pieces of each name's roll, for "Ana and Ben plus 2, three goblins minus 1". The rest go to all."""
    personal = [piece for piece in pieces if piece[0] in ("who", "repeat", *OWN)]
    runs = [(is_own, tuple(run)) for is_own, run in groupby(personal, lambda piece: piece[0] in OWN)]
    names, own = ([run for is_own, run in runs if is_own == wanted] for wanted in (False, True))
    shared = tuple(piece for piece in pieces if piece not in personal)
    if not all(every(run, "who") for run in names) or len(every(pieces, "who")) < 2:
        return [pieces]
    if len(own) > len(names):  # "with advantage: Ana plus 2, Ben plus 3"
        shared += own.pop(0)
    each = []
    for run, its in zip_longest(names, own, fillvalue=()):
        people = _people(run)
        is_respective = len(people) == len(its) and all(slot in MODIFIERS for slot, _ in its)
        for at, person in enumerate(people):
            is_party = person == (("who", EACH_PLAYER),) and at + 1 < len(people)  # "everyone, and the ogre plus 2"
            each.append((*shared, *person, *(its[at : at + 1] if is_respective else () if is_party else its)))
    return each


def _people(run: Slots) -> list[Slots]:
    """Each name, with any number before it."""
    ends = [at + 1 for at, (slot, _) in enumerate(run) if slot == "who"]
    return [run[start:end] for start, end in pairwise([0, *ends[:-1], len(run)])]
