"""What the table gets back for an utterance."""

from dataclasses import dataclass

from assistant.core import Call
from assistant.wording import spelled


@dataclass(frozen=True)
class Answer:
    call: Call | None = None
    say: str = ""
    sound: str = ""
    moves_on: bool = False  # it has a result, unlike a shout that waits for others

    def __post_init__(self) -> None:
        object.__setattr__(self, "say", self.say and spelled(self.say))

    def __bool__(self) -> bool:
        return bool(self.call or self.say or self.sound)
