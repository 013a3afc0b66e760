"""Free dice: the state, and the calls and events of rolling. Those of initiative and the like are in aids/."""

from typing import Any, Literal

from pydantic import model_validator

from assistant.core import Call, Event, Frozen, GameState
from assistant.games.dice.formula import Bounds

APART = "; "  # between the dice of several results: "1d20+5; 1d8+3"
Change = tuple[tuple[str, str | int], ...]  # what was said to be done to a roll, in the terms of pieces.py


class Throw(Frozen):
    """One term's dice as they fell. An exploded die is the sum of its throws."""

    kept: tuple[int, ...]
    dropped: tuple[int, ...] = ()


class Result(Frozen):
    dice: str
    throws: tuple[Throw, ...]  # none, for real dice
    total: int


class Rolled(Event):
    kind: Literal["rolled"] = "rolled"
    results: tuple[Result, ...]
    name: str | None = None  # of the saved roll
    as_saved: bool = False
    against: Bounds | None = None
    attack: bool = False  # so it hits or misses, and its other dice are damage
    crit: bool = False
    who: tuple[str, ...] = ()  # whose each result is
    is_initiative: bool = False
    by: str | None = None


class Timer(Frozen):
    seconds: int
    ends_at: float  # in seconds since 1970


class State(GameState):
    latest: Rolled | None = None
    again: str | None = None  # the latest dice, without any crit or halving that came after
    saved: dict[str, str] = {}  # the table's own rolls
    owned: dict[str, dict[str, str]] = {}  # whose, and what it is called
    initiative: dict[str, int] = {}
    up: str | None = None  # whose turn it is in the initiative order
    round: int = 0
    moves: int = 0  # in that order. A move among equal scores would otherwise not count as a change
    counts: dict[str, dict[str, int]] = {}  # whose, of what
    full: dict[str, dict[str, int]] = {}  # the most that each count was set to
    timer: Timer | None = None
    timer_length: int = 0  # in seconds, as it was last set
    paused: int = 0  # the seconds that a paused timer has left
    picked: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_one_result(cls, saved: Any) -> Any:
        """Tables were first saved with the one result as `last`, `throws` and `total`."""
        if not isinstance(saved, dict) or "last" not in saved:
            return saved
        rest = dict(saved)
        result = {"dice": rest.pop("last"), "throws": rest.pop("throws", ()), "total": rest.pop("total", None)}
        return rest | ({"latest": {"results": [result]}, "again": result["dice"]} if result["dice"] else {})


class Asked(Call):
    """A call about some dice. If there are none, they are the saved roll called `name`, or else the last roll."""

    dice: str = ""
    name: str | None = None
    owner: str | None = None
    change: Change | None = None
    against: Bounds | None = None
    attack: bool | None = None


class Roll(Asked):
    kind: Literal["roll"] = "roll"
    who: tuple[str, ...] | None = None  # one result is for each of these
    by: str | None = None  # the seat that asked, if that is known
    crit: bool | None = None
    rolled: tuple[int, ...] | None = None  # what real dice showed, for each result


class Odds(Asked):
    """With nothing to roll against, the average."""

    kind: Literal["dice_odds"] = "dice_odds"
    in_hindsight: bool | None = None  # against the last roll's own goal, or else its total


class Amend(Call):
    """A change to the last roll, whose faces stay."""

    kind: Literal["amend_roll"] = "amend_roll"
    change: Change = ()
    against: Bounds | None = None
    attack: bool | None = None
    rolled: tuple[int, ...] | None = None


class Crit(Call):
    kind: Literal["crit"] = "crit"
    rolled: tuple[int, ...] = ()


class RerollDie(Call):
    kind: Literal["reroll_die"] = "reroll_die"
    face: tuple[int, ...] = ()  # if none, the lowest
    every: bool = False  # "the ones", not "the one"


class Flip(Call):
    kind: Literal["coin"] = "coin"
    by: str | None = None


class Save(Call):
    kind: Literal["save_roll"] = "save_roll"
    name: str
    owner: str | None = None
    dice: str = ""


class Forget(Call):
    kind: Literal["forget_roll"] = "forget_roll"
    name: str
    owner: str | None = None


class Rename(Call):
    kind: Literal["rename_roll"] = "rename_roll"
    old: str
    name: str


class ReadFaces(Call):
    kind: Literal["faces"] = "faces"


class ReadSaved(Call):
    kind: Literal["saved_rolls"] = "saved_rolls"
    name: str | None = None
    owner: str | None = None


Calls = Roll | Odds | Amend | Crit | RerollDie | Flip | Save | Forget | Rename | ReadFaces | ReadSaved


class Reckoned(Event):
    kind: Literal["dice_reckoned"] = "dice_reckoned"
    dice: str
    against: Bounds | None
    answer: float  # the chance, or else the average


class Flipped(Event):
    kind: Literal["flipped"] = "flipped"
    heads: bool
    by: str | None = None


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


Events = Rolled | Reckoned | Flipped | Saved | Forgotten | FacesRead | SavedRead
