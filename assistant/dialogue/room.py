"""What the dialogue knows of time and sound."""

from dataclasses import dataclass
from typing import Protocol


class Room(Protocol):
    """The sound's clock, and what is going on."""

    now: float
    last_speech: float  # when somebody was last heard talking

    @property
    def speaking(self) -> bool: ...

    @property
    def live(self) -> bool:
        """Whether people are listening as it speaks."""


@dataclass
class Still:
    """The room of typed play, where no time passes."""

    now: float = 0
    last_speech: float = 0
    speaking: bool = False
    live: bool = False
