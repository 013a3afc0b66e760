"""Free dice: the state, the calls and the events."""

from typing import Literal

from assistant.core import Call, Event, Frozen, GameState


class Throw(Frozen):
    """One term's dice as they fell. An exploded die is the sum of its throws."""

    kept: tuple[int, ...]
    dropped: tuple[int, ...] = ()


class State(GameState):
    last: str | None = None
    throws: tuple[Throw, ...] = ()
    total: int | None = None
    saved: dict[str, str] = {}


class Roll(Call):
    kind: Literal["roll"] = "roll"
    dice: str = ""  # if empty, the table fills in the saved roll called `name`, or else the last roll
    name: str | None = None
    change: str | None = None  # what was said after a saved roll's name: "+2; advantage"
    rolled: int | None = None  # what real dice showed


class Flip(Call):
    kind: Literal["coin"] = "coin"


class Save(Call):
    kind: Literal["save_roll"] = "save_roll"
    name: str
    dice: str = ""


class Forget(Call):
    kind: Literal["forget_roll"] = "forget_roll"
    name: str


class Rename(Call):
    kind: Literal["rename_roll"] = "rename_roll"
    old: str
    name: str


class ReadFaces(Call):
    kind: Literal["faces"] = "faces"


class ReadSaved(Call):
    kind: Literal["saved_rolls"] = "saved_rolls"


Calls = Roll | Flip | Save | Forget | Rename | ReadFaces | ReadSaved


class Rolled(Event):
    kind: Literal["rolled"] = "rolled"
    dice: str
    throws: tuple[Throw, ...]
    total: int


class Flipped(Event):
    kind: Literal["flipped"] = "flipped"
    heads: bool


class Saved(Event):
    kind: Literal["roll_saved"] = "roll_saved"
    name: str
    dice: str


class Forgotten(Event):
    kind: Literal["roll_forgotten"] = "roll_forgotten"
    name: str


class FacesRead(Event):
    kind: Literal["faces_read"] = "faces_read"
    throws: tuple[Throw, ...]


class SavedRead(Event):
    kind: Literal["saved_rolls_read"] = "saved_rolls_read"
    saved: dict[str, str]


Events = Rolled | Flipped | Saved | Forgotten | FacesRead | SavedRead
