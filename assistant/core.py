"""What every set of rules is made of: `(state, call, chance) -> (state, events)`."""

from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Call(Frozen):
    """Something that the table asks for. Each subclass fixes `kind` to a name of its own."""

    kind: str


class NeverMind(Call):
    """Waves a question away."""

    kind: Literal["never_mind"] = "never_mind"
    thanks: bool = False  # it was a courtesy, which cancels nothing said in the same breath


class Event(Frozen):
    """Something that happened. Replies turn it into words."""

    kind: str


class Said(Event):
    """An event that carries its own words, for a game too small to keep them apart from its rules."""

    kind: Literal["said"] = "said"
    text: str


class Told(Event):
    """A part of the story, which is saved and can be undone even though it changes no state."""


class GameState(Frozen):
    players: tuple[str, ...] = ()  # clockwise

    @property
    def stepped_out(self) -> tuple[str, ...]:
        """Those of the players who are away, in a game that minds."""
        return ()


class Objection(Exception):
    """The rules did not take a call, so nothing changed. The game's replies have the words for `reason`."""

    def __init__(self, reason: str, **facts: object) -> None:
        super().__init__(reason, facts)
        self.reason, self.facts = reason, facts


class Illegal(Objection):
    """The call is against the rules."""


class Missing(Objection):
    """The call lacks a piece, which the table can be asked for."""
