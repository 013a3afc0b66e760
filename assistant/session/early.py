"""A result is spoken as soon as its call sounds whole, while the recogniser still waits to hear if more follows.

Nothing is saved until that wait is over. So a call that does go on is one call in the log, and one step for undo.
"""

from dataclasses import dataclass, replace

from assistant.dialogue.answer import Answer
from assistant.hearing.recogniser import Heard


@dataclass(frozen=True)
class Early:
    heard: Heard
    answer: Answer
    at: float  # when it began
    cut: bool = False  # somebody spoke, and it gave way

    def is_part_of(self, later: Heard) -> bool:
        return later.start < self.heard.end

    def added_in(self, later: Heard) -> Heard:
        """The words and the stretch of sound that came after its own."""
        known, now = self.heard.text.split(), later.text.split()
        same = next((at for at, word in enumerate(now) if [word] != known[at : at + 1]), len(now))
        return Heard.of(" ".join(now[same:]), self.heard.end, later.end, 1, later.final)

    def leads_to(self, answer: Answer) -> bool:
        return not self.cut and answer.say.startswith(self.answer.say)

    def rest_of(self, answer: Answer) -> Answer:
        """What has still to be said. Dice that have fallen do not rattle again."""
        say = answer.say.removeprefix(self.answer.say).strip() if self.leads_to(answer) else answer.say
        return replace(answer, say=say, sound="" if answer.sound == self.answer.sound else answer.sound)
