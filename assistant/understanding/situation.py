"""What the table knows when an utterance comes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from assistant.core import Objection
from assistant.phrases.vocabulary import Vocabulary
from assistant.table.referee import Referee
from assistant.table.rules import Step
from assistant.table.state import TableState
from assistant.understanding.meaning import Sure


@dataclass(frozen=True)
class Last:
    """The last thing that was asked for, which a correction mends."""

    text: str
    took_effect: bool


@dataclass(frozen=True)
class Situation:
    referee: Referee
    state: TableState
    vocabulary: Vocabulary
    last: Last | None = None
    mentioned: tuple[str, ...] = ()  # the names in the last calls, the latest first
    by_sound: bool = False  # so a name's spelling is only the recogniser's guess
    question: str = ""  # the open one, if it is worth asking again

    @property
    def names(self) -> Mapping[str, Mapping[str, str]]:
        return self.vocabulary.names

    def outcome(self, sure: Sure) -> Step | Objection:
        """With dice that do not count, and that always fall alike."""
        try:
            return self.referee.try_out(sure.call(), self.state)
        except Objection as objection:
            return objection

    def objection(self, sure: Sure) -> Objection | None:
        return outcome if isinstance(outcome := self.outcome(sure), Objection) else None

    def is_harmless(self, sure: Sure) -> bool:
        """Whether it only asks for words."""
        try:
            return self.referee.is_harmless(sure.call(), self.state)
        except Objection:
            return False

    def after(self, sure: Sure) -> "Situation":
        """As it would be for the rest of the same breath."""
        state = self.state if isinstance(outcome := self.outcome(sure), Objection) else outcome.state
        vocabulary = self.vocabulary if state is self.state else self.referee.vocabulary_of(state)
        return replace(self, state=state, vocabulary=vocabulary, mentioned=names_in(sure) + self.mentioned)


def names_in(sure: Sure) -> tuple[str, ...]:
    """Whatever could be one, the last request's first."""
    return tuple(value for request in reversed(sure.requests) for _, value in request.slots if isinstance(value, str))
