"""A second opinion on a wake phrase that the search lost. In noise the phoneme model drops or swaps sounds."""

from collections.abc import Callable

from rapidfuzz import fuzz

from assistant.hearing import tuning
from assistant.hearing.recogniser import Candidate
from assistant.hearing.search import sounds_of
from assistant.hearing.stretch import Stretch
from assistant.phrases import words
from assistant.phrases.wake import after_wake


def found(stretch: Stretch, transcribe: Callable[[str], str]) -> tuple[Candidate, ...]:
    """If the utterance begins somewhat like the wake phrase, and its transcript with those very words."""
    wake = stretch.vocabulary.wake
    sounds = sounds_of(wake)
    starts = (stretch.heard[:length] for length in range(len(sounds) - 2, len(sounds) + 2))
    if max(fuzz.ratio(sounds, start) for start in starts) / 100 < tuning.LIKE_THE_WAKE:
        return ()
    text = transcribe(
        f"{wake.capitalize()}. Yes? {wake.capitalize()}, go on."
    )  # a hint that ended with it would stand for it
    if words.plain(text)[: len(words.plain(wake))] != words.plain(wake):
        return ()
    text = f"{wake}, {after_wake(text, wake)}"
    return (Candidate(text, 0, stretch.sounds(text)),)
