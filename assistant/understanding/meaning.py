"""What an utterance can come to."""

from dataclasses import dataclass, replace

from assistant.core import Call
from assistant.phrases.intent import Intent
from assistant.phrases.phrase import Phrase
from assistant.phrases.slots import Slots
from assistant.table.calls import Several


@dataclass(frozen=True)
class Request:
    """One thing that was asked for. It may still lack a piece."""

    source: Phrase | Intent
    slots: Slots = ()

    def call(self) -> Call:
        """Raises Illegal or Missing if the pieces make no whole call."""
        return self.source.call(self.slots)


@dataclass(frozen=True)
class Sure:
    requests: tuple[Request, ...]
    text: str = ""  # what they were read from, without the wake phrase
    is_for_table: bool = True  # plainly so, and so a refusal is explained
    speaker: str = ""  # whom it was taken to be from, by the voice alone
    mends: bool = False  # it corrects the last call, and so `text` is that call's

    def call(self) -> Call:
        """Raises Illegal or Missing if one of the requests makes no whole call."""
        calls = tuple(request.call() for request in self.requests)
        return Several(calls=calls) if calls[1:] else calls[0]

    def first(self, count: int) -> "Sure":
        return replace(self, requests=self.requests[:count])

    def completed(self, index: int, more: Slots) -> "Sure":
        """With a reply's slots added to one request. It then comes from no one text."""
        request = replace(self.requests[index], slots=self.requests[index].slots + more)
        return Sure((*self.requests[:index], request, *self.requests[index + 1 :]))

    @property
    def is_shout(self) -> bool:
        return isinstance(source := self.requests[0].source, Phrase) and source.bare


@dataclass(frozen=True)
class Unsure:
    guess: Sure
    question: str  # which says why


@dataclass(frozen=True)
class Puzzled:
    """It was said to the table, and nothing can be made of it."""

    why: str
    is_blank: bool = False  # no call was found in it at all, so it may have been misheard, or not meant for the table


@dataclass(frozen=True)
class Summoned:
    """The wake phrase alone."""


@dataclass(frozen=True)
class Talk:
    pass


Meaning = Sure | Unsure | Puzzled | Summoned | Talk
