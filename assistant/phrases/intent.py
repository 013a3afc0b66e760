"""A call as the learned reader knows it: a name, and the pieces to pick out of whatever words people use.

Each game lists its intents in `intents.py`, and gives examples of them in `sentences/`: see sentences.py.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from assistant.core import Call
from assistant.phrases.slots import Make, Slots, build, check_slots

# Values that any name's piece may have in place of a name: "her", and "all of us".
RECENT, EVERYONE = "recent", "everyone"


@dataclass(frozen=True)
class Piece:
    """`kind` is "#1-10" for a number (any is taken; those are usual), "new" for a new name, "text" for dictation,
    "choice" if it only takes the fixed values that the sentences give it, or else one of the game's kinds of name.
    """

    kind: str
    ask: str = ""  # if the call cannot do without it, how to ask for it
    or_new: bool = False  # a name that the table does not know is a new one
    many: bool = False  # the call takes several
    each: bool = False  # several make a call for each: "a point to Ana and Ben"

    @property
    def is_number(self) -> bool:
        return self.kind.startswith("#")

    @property
    def is_name(self) -> bool:
        return not self.is_number and self.kind not in ("new", "text", "choice")


@dataclass(frozen=True, eq=False)
class Intent:
    name: str
    # To follow "Do you mean": "tag {who}". A piece that was not given is left out, with any [words] around it.
    gist: str | Callable[[Any], str]
    make: Make
    pieces: Mapping[str, Piece] = field(default_factory=dict)
    when: Callable[[Any], object] = lambda state: True  # whether it can be meant in this state of the game
    unaddressed: Callable[[Any], object] = lambda state: False  # the game is waiting for it, so it needs no wake phrase
    drastic: bool = False  # it throws something away, so it is never the guess
    entrance: bool = False  # it is heard in every game, and switches to its own

    def __post_init__(self) -> None:
        check_slots(self.make, self.pieces, f"the intent {self.name!r}")

    def call(self, slots: Slots) -> Call:
        return build(self.make, slots)
