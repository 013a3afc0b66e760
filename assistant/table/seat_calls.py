"""The calls that change who is at the table, and what people and things are called."""

from typing import Literal

from assistant.core import Call
from assistant.games.seats import ComeBack as ComeBack
from assistant.games.seats import Introduce as Introduce


class Join(Call):
    """Also moves someone who is already seated, if it gives a place."""

    kind: Literal["join"] = "join"
    name: str
    left_of: str | None = None
    right_of: str | None = None


class Leave(Call):
    kind: Literal["leave"] = "leave"
    who: str


class StepOut(Call):
    kind: Literal["step_out"] = "step_out"
    who: str


class Swap(Call):
    kind: Literal["swap_seats"] = "swap_seats"
    who: tuple[str, ...]


class ReadSeats(Call):
    kind: Literal["read_seats"] = "read_seats"


class Rename(Call):
    """For a character, a skill or a saved roll, the game's own call is made in its place."""

    kind: Literal["rename_player"] = "rename_player"
    who: str = ""  # as it was said; by default, the name that was just given
    name: str


class Pronounce(Call):
    """Teaches how a name is said."""

    kind: Literal["pronounce"] = "pronounce"
    who: str = ""  # as for a rename
    said: str  # as it was transcribed or typed


class GoRound(Call):
    """Seats an empty table. At any other, it is a roll call."""

    kind: Literal["go_round"] = "go_round"
    waiting: tuple[str, ...] | None = None  # by default, all who are here


Seats = Join | Leave | StepOut | ComeBack | Swap | ReadSeats
Names = Rename | Pronounce | GoRound | Introduce
