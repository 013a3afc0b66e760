"""An oracle, and drawing from it."""

import re
from collections.abc import Collection
from random import Random

from assistant.core import Frozen
from assistant.errors import Problem

SUITS = ("hearts", "diamonds", "clubs", "spades")
RANKS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
DECK = [f"{rank} of {suit}" for suit in SUITS for rank in RANKS]
REFERENCE = re.compile(r"\[([^\[\]]+)\]")
OTHER = "{}"  # in what a role wants: someone from another card
DEEPEST, LONGEST_ENTRY, FEWEST = 20, 2000, 4


class Role(Frozen):
    name: str
    wants: str = ""


class Entry(Frozen):
    card: str = ""  # "ace of hearts", or for an oracle without cards its number
    text: str
    weight: float = 1
    roles: tuple[Role, ...] = ()

    def mentions(self, name: str) -> bool:
        """Whether its text has the noun in a role's name: "twins" for the elder twin."""
        noun = re.split(r" (?:of|with|in|from|who) ", name.lower())[0].rpartition(" ")[2]
        return bool(re.search(rf"\b{re.escape(noun)}(e?s)?\b", self.text.lower()))


class Oracle(Frozen):
    title: str
    entries: tuple[Entry, ...]
    tables: dict[str, tuple[Entry, ...]] = {}  # what "[name]" in a text draws from

    def draw(self, count: int, rng: Random, besides: Collection[str] = ()) -> list[Entry]:
        """Without replacement, and never one of the cards `besides`."""
        left, drawn = [entry for entry in self.entries if entry.card not in besides], list[Entry]()
        while left and len(drawn) < count:
            [index] = rng.choices(range(len(left)), [entry.weight for entry in left])
            drawn.append(self.filled_in(left.pop(index), rng))
        return drawn

    def filled_in(self, entry: Entry, rng: Random) -> Entry:
        def from_table(found: re.Match[str]) -> str:
            table = self.tables.get(found[1].strip().lower())
            return self.filled_in(rng.choices(table, [row.weight for row in table])[0], rng).text if table else found[0]

        return entry.but(text=REFERENCE.sub(from_table, entry.text))

    def checked(self) -> "Oracle":
        """Refuse an oracle that could not be drawn from, or whose drawing would not end."""
        measured: dict[str, tuple[int, int]] = {}

        def measure(entries: tuple[Entry, ...], path: tuple[str, ...]) -> tuple[int, int]:
            """The longest text, and the deepest nesting, that these entries can come to."""
            longest = deepest = 0
            for entry in entries:
                names = [
                    name for found in REFERENCE.findall(entry.text) if (name := found.strip().lower()) in self.tables
                ]
                for name in names:
                    if name in path:
                        raise Problem(
                            f"the table {name!r} refers to itself: {' > '.join((*path[path.index(name) :], name))}"
                        )
                    if name not in measured and len(path) <= DEEPEST:
                        measured[name] = measure(self.tables[name], (*path, name))
                    deepest = max(deepest, 1 + measured.get(name, (0, DEEPEST))[1])
                    if deepest > DEEPEST:
                        raise Problem(f"its tables are nested more than {DEEPEST} deep")
                longest = max(longest, len(entry.text) + sum(measured[name][0] for name in names))
                if longest > LONGEST_ENTRY:
                    raise Problem(f"the entry {entry.text[:40]!r} can come to over {LONGEST_ENTRY} characters")
            return longest, deepest

        for name, table in self.tables.items():
            measure(table, (name,))
        measure(self.entries, ())
        if len(self.entries) < FEWEST:
            held = "1 entry" if len(self.entries) == 1 else f"{len(self.entries)} entries"
            raise Problem(f"it has {held}, and an oracle needs at least {FEWEST}")
        return self
