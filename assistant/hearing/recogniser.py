"""What every speech recogniser does for heytable: it reports evidence, and leaves the meaning to understanding/."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, Protocol

from assistant.phrases.vocabulary import Vocabulary

if TYPE_CHECKING:  # typed play loads no sound library
    from assistant.sound import Samples

# The transcript may not bear out a wake phrase: it has other words there, or has followed another voice altogether.
WakeShown = Literal["plain", "doubtful", "drowned"]
Print = tuple[float, ...]  # a voice, as a direction: two of one person's have a high cosine


@dataclass(frozen=True)
class Candidate:
    text: str
    fit: float  # the logarithm of how well it fits the sound. Only the differences within one Heard mean anything
    sounds: Mapping[str, str] = field(default_factory=dict)  # the phonemes that were heard for each of its words
    is_second_guess: bool = False  # it counts only if nothing that fits better makes a call


class Voice:
    """How a stretch of speech sounds. Its print takes time, so it is made only if it is asked for."""

    def __init__(self, make_print: Callable[[], Iterable[float]], seconds: float) -> None:
        self._print: Print | Callable[[], Iterable[float]] = make_print
        self.seconds = seconds

    @property
    def print(self) -> Print:
        if not isinstance(self._print, tuple):
            self._print = tuple(map(float, self._print()))  # which lets go of the sound
        return self._print


@dataclass(frozen=True)
class Heard:
    candidates: tuple[Candidate, ...]  # the grammar's readings and any open transcript, the best fit first
    start: float  # seconds since the last reset
    end: float
    final: bool  # if not, the speaker may still add to it
    other_fit: float = -math.inf  # of its being none of the candidates
    chance: float = 1  # that it was meant for the table at all, and was not talk
    wake: WakeShown = "plain"
    cut_off: bool = False  # it went on in words whose end was lost
    withdrawn: bool = False  # it was reported before it was final, and has turned out to be talk
    voice: Voice | None = field(default=None, compare=False)  # from a recogniser that can tell voices apart

    @classmethod
    def of(cls, text: str, start: float, end: float, chance: float, final: bool) -> Heard:
        """For a recogniser that gives one text, with the chance that it is right."""
        fit, other = (math.log(max(share, 1e-9)) for share in (chance, 1 - chance))
        return cls((Candidate(text, fit),), start, end, final, other)

    @property
    def text(self) -> str:
        return self.candidates[0].text


class Recogniser(Protocol):
    last_speech: float  # when somebody was last heard talking

    def feed(self, frame: Samples, vocabulary: Vocabulary) -> Heard | None:
        """Take the next 32 ms of sound. Talk that is no call gives nothing."""

    def reset(self) -> None:
        """Forget all sound so far, and start the clock again."""
