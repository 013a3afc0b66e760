"""A long answer, told a passage at a time as a storyteller would, and steered by whoever listens."""

from assistant.phrases.phrase import Phrase, Question, reply
from assistant.table.calls import Repeat, Steer
from assistant.wording import BETWEEN_PASSAGES

BREATH = 1.5  # seconds of quiet between passages
LONGEST_BREATH = 6  # seconds after which it goes on, even over talk
LONGEST_WAIT = 120  # seconds after which one that was told to wait is dropped

THIS = "(it | that | this | (this | that) (1 | card))"
STEERING = (
    reply("go on | go ahead | carry on | keep going | continue | and then", lambda _: Steer(how="on")),
    reply(f"skip [{THIS}] | [the] next [1 | card] | move on", lambda _: Steer(how="skip")),
    reply("skip (the rest | them all | to the end)", lambda _: Steer(how="end")),
    reply("wait | hold on | hang on | pause | (1 | just a) (moment | second)", lambda _: Steer(how="wait")),
    reply(f"[(say | read) {THIS}] again | repeat {THIS} | once more | 1 more time", lambda _: Repeat()),
)


class Telling:
    def __init__(self) -> None:
        self._passages: list[str] = []
        self._ending: tuple[str, Question | None] | None = None
        self.waits = False  # until it is told to go on

    @property
    def under_way(self) -> bool:
        return bool(self._passages or self._ending)

    @property
    def replies(self) -> tuple[Phrase, ...]:
        return STEERING if self.under_way else ()

    def begin(self, text: str, question: Question | None) -> str:
        """Returns the first passage. The question is asked after the last."""
        first, *self._passages, last = text.split(BETWEEN_PASSAGES)
        self._ending, self.waits = (last, question) if last.strip() or question else None, False
        return first

    def drop(self) -> None:
        self._passages, self._ending, self.waits = [], None, False

    def give_way(self) -> None:
        """Another call has been answered, which may have outdated the ending. One that was waiting is not resumed."""
        self._passages, self._ending, self.waits = [] if self.waits else self._passages, None, False

    def is_due(self, since_speaking: float, since_talk: float) -> bool:
        is_time = min(since_speaking, since_talk) >= BREATH or since_speaking >= LONGEST_BREATH
        return self.under_way and not self.waits and is_time

    def take(self, last: bool = False) -> tuple[str, Question | None]:
        """The next words, or the last, and any question that they end on."""
        self.waits = False
        if self._passages and not last:
            return self._passages.pop(0), None
        ending = self._ending or ("", None)
        self.drop()
        return ending
