"""A call as the learned reader knows it: a name, and the pieces to pick out of whatever words people use.

Each game lists its intents in `intents.py`, and gives examples of them in `sentences/`: see sentences.py.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from assistant.core import Call, Missing, Objection
from assistant.phrases.phrase import DICTATION_PAUSE, PAUSE, Ask
from assistant.phrases.slots import Make, Slots, build, check_slots, every
from assistant.wording import joined

# Values that any name's piece may have in place of a name: "her", and "all of us".
RECENT, EVERYONE = "recent", "everyone"


@dataclass(frozen=True)
class Piece:
    """`kind` is "#1-10" for a number (any is taken; those are usual), "new" for a new name, "text" for dictation,
    "story" for words that the chronicle keeps from around a call,
    "written" for typed dice, "choice" if it only takes the fixed values that the sentences give it, or else
    one of the game's kinds of name.
    """

    kind: str
    ask: str = ""  # if the call cannot do without it, how to ask for it
    or_new: bool = False  # a name that the table does not know is a new one
    many: bool = False  # the call takes several
    each: bool = False  # several make a call for each: "a point to Ana and Ben"
    reply: str = ""  # for a choice that is asked for, the template of the answer

    def question(self, slot: str) -> Ask:
        template = self.reply or f"[it's] <{slot}:{'dictation' if self.kind == 'text' else self.kind}>"
        is_open = self.kind == "text"
        return Ask(self.ask, template, DICTATION_PAUSE if is_open else PAUSE, is_open)

    @property
    def is_number(self) -> bool:
        return self.kind.startswith("#")

    @property
    def is_name(self) -> bool:
        return not self.is_number and self.kind not in ("new", "text", "story", "choice", "written")


class MissingPiece(Missing):
    def __init__(self, slot: str, piece: Piece) -> None:
        super().__init__(slot)
        self.ask = piece.question(slot)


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
        for slot, piece in self.pieces.items():
            if piece.ask and not every(slots, slot):
                raise MissingPiece(slot, piece)
        return build(self.make, slots)

    def in_words(self, slots: Slots) -> str:
        if not isinstance(self.gist, str):
            try:
                return self.gist(self.call(slots))
            except Objection:
                return self.name.replace("_", " ")
        said = {slot: joined(every(slots, slot)) for slot in re.findall(r"{(\w+)}", self.gist)}
        kept = re.sub(r"\[(.*?{(\w+)}.*?)]", lambda part: part[1] * bool(said[part[2]]), self.gist)
        return " ".join(kept.format(**{slot: text or "something" for slot, text in said.items()}).split())
