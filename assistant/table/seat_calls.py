"""The calls that change who is at the table, and what people and things are called."""

from typing import Literal

from assistant.core import Call
from assistant.games.seats import ComeBack as ComeBack


class Join(Call):
    """Also moves someone who is already seated, if it gives a place."""

    kind: Literal["join"] = "join"
    name: str
    left_of: str | None = None
    right_of: str | None = None
    sounds: tuple[str, ...] = ()  # how the name was heard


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
    sounds: tuple[str, ...] = ()


Seats = Join | Leave | StepOut | ComeBack | Swap | ReadSeats
