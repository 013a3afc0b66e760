"""Over seeded openings: do the suggested best interests cross cards, and is everyone in the cast on a card?

python -m benchmarks.knots [ORACLE_FILE]
"""

import re
import sys
from dataclasses import dataclass
from pathlib import Path

from assistant.chance import Chance
from assistant.games.iawa import calls, reading, rules
from assistant.oracles import library

OPENINGS = 200


@dataclass
class Knot:
    cast: int
    crossing: int  # interests that name someone from another card
    on_no_card: int
    is_whole: bool  # every card can be reached from every other


def knot(seed, imported=False, file=None):
    """An imported oracle is the file, or else one of ours without its people, who are then read off its text."""
    chance = Chance(seed)
    oracle = library.read(file).oracle if file else library.load(library.OWN[seed % len(library.OWN)])
    if imported:
        oracle = oracle.but(entries=tuple(entry.but(roles=()) for entry in oracle.entries))
    elements = reading.dealt(oracle, chance).opening.elements
    state, _ = rules.apply(rules.start((), ""), calls.Open(oracle=oracle.title, elements=elements), chance)
    state, _ = rules.apply(state, calls.TakeInterests(), chance)
    card_of = {role.name: at for at, element in enumerate(elements) for role in element.roles}
    links = {
        (name, card_of[other])
        for name in state.cast
        for other in state.cast
        if card_of[other] != card_of[name] and re.search(rf"{re.escape(other)}\b", state.characters[name].interests[0])
    }
    reached = {0}
    for _ in elements:
        reached |= {card for name, to in links if {card_of[name], to} & reached for card in (card_of[name], to)}
    unnamed = sum(not elements[card_of[name]].mentions(name) for name in state.cast)
    return Knot(len(state.cast), len({name for name, _ in links}), unnamed, len(reached) == len(elements))


if __name__ == "__main__":
    file = Path(sys.argv[1]) if sys.argv[1:] else None
    for label, imported in [("imported", True)] if file else [("ours", False), ("imported", True)]:
        knots = [knot(seed, imported, file) for seed in range(OPENINGS)]
        cast, crossing, unnamed, whole = (sum(getattr(each, name) for each in knots) for name in Knot.__annotations__)
        print(
            f"{label}: {crossing} of {cast} interests cross, {unnamed} on no card, {whole} of {OPENINGS} are one knot"
        )
