"""The open question, and the request that waits for its answer."""

from collections.abc import Callable

from assistant.core import Call, Missing, NeverMind
from assistant.dialogue.room import Room
from assistant.phrases.phrase import PAUSE, Phrase, Question, reply
from assistant.phrases.pieces import NO, YES
from assistant.phrases.slots import Slots
from assistant.table.referee import Referee
from assistant.understanding.meaning import Sure, Unsure

LAPSE = 8  # seconds that a question, or a lone "Hey table", stays open


class Questions:
    def __init__(self, referee: Referee, room: Room) -> None:
        self.replies: tuple[Phrase, ...] = ()
        self.again = ""  # the words of a question that may be asked once more
        self.in_silence: Call | None = None
        self._referee, self._room, self._open_until = referee, room, 0.0
        self._waiting: tuple[Phrase, Callable[[Slots], Sure]] | None = None  # a reply, and what it completes

    @property
    def has_lapsed(self) -> bool:
        return self._room.now > self._open_until

    def ask(self, question: Question | None) -> str:
        """Make this the open question, and return its words."""
        if question:
            self.replies, self.in_silence = question.replies, question.in_silence
            self.keep_open()
        return question.text if question else ""

    def keep_open(self) -> None:
        self._open_until = self._room.now + LAPSE

    def close(self) -> None:
        self.replies, self.again, self.in_silence, self._waiting = (), "", None, None

    def answered(self, sure: Sure) -> Sure:
        """The request that was waiting, if this is its answer."""
        request = sure.requests[0]
        return self._waiting[1](request.slots) if self._waiting and request.source is self._waiting[0] else sure

    def confirming(self, unsure: Unsure) -> Question:
        self.again = ""
        replies = self._completes(YES, lambda slots: unsure.guess), reply(NO, lambda slots: NeverMind())
        return Question(unsure.question, replies)

    def completing(self, sure: Sure) -> Question:
        """For the first of the requests that lacks a piece."""
        index = 0
        try:
            for index in range(len(sure.requests)):
                self._referee.try_out(sure.first(index + 1).call())
        except Missing as missing:
            ask = self._referee.question(missing)
            self.again = "" if ask.is_open else ask.text
            return Question(
                ask.text, (self._completes(ask.template, lambda more: sure.completed(index, more), ask.pause),)
            )
        raise AssertionError("nothing is missing")

    def _completes(self, template: str, completed: Callable[[Slots], Sure], pause: float = PAUSE) -> Phrase:
        self._waiting = reply(template, lambda slots: completed(slots).call(), pause), completed
        return self._waiting[0]
