"""What the judge is told about a reading: how well it fits, and how it stands out from the sound around it.

After changing any of these measures, refit the judge: python -m training.judge
"""

import math
from bisect import bisect_left
from collections.abc import Callable
from functools import cached_property

import numpy as np
from rapidfuzz import fuzz

from assistant.hearing import tuning
from assistant.hearing.phoneme_model import STEP, Scores
from assistant.hearing.phonemes import BEGIN, END, SHOUTS, SYMBOLS, pronunciations
from assistant.hearing.search import FREE, Reading, sounds_of
from assistant.sound import RATE, Samples

Evidence = dict[str, float]

# In frames.
HISTORY = 75  # the talk before a call, with which its loudness is compared
NEARBY = 10  # just before it, or just after
SPREAD = 3  # how far a voice and its echoes reach beyond the marks of its first and last sounds


class Window:
    """The latest scores, and the sound that they end with."""

    def __init__(self, scores: Scores, sound: Callable[[], Samples]) -> None:
        self.sounds, self.verdicts = scores[:, : len(SYMBOLS)], scores[:, len(SYMBOLS) :]
        self._sound = sound

    @cached_property
    def _levels(self) -> Scores:
        """In decibels, over about a syllable around each frame."""
        size, sound = round(STEP * RATE), self._sound()
        sound = np.concatenate([np.zeros(len(self.sounds) * size, np.float32), sound])[len(sound) :]
        power = np.convolve((sound.reshape(-1, size) ** 2).mean(axis=1), np.ones(3), "same")
        levels: Scores = 10 * np.log10(power + 1e-10)
        return levels

    @cached_property
    def _onsets(self) -> Scores:
        """1 in each frame where a sound begins."""
        best = self.sounds.argmax(axis=1)
        onsets: Scores = ((best > END) & (best != np.roll(best, 1))).astype(np.float32)
        return onsets

    @cached_property
    def _beginnings(self) -> list[int]:
        return [-1, *np.flatnonzero(self.sounds.argmax(axis=1) == BEGIN).tolist()]

    def last_beginning(self, before: int) -> int:
        """The last frame before that one where a voice begins, or -1."""
        return self._beginnings[bisect_left(self._beginnings, max(0, before)) - 1]

    def sounds_in(self, start: int, end: int) -> float:
        return float(self._onsets[max(0, start) : max(0, end)].sum())

    def level(self, start: int, end: int) -> float:
        """Of the louder part of those frames, or of the nearest frame that there is."""
        start = min(max(0, start), len(self._levels) - 1)
        levels = np.sort(self._levels[start : max(end, start + 1)])
        return float(levels[round(0.85 * (len(levels) - 1))])

    def stands_out(self, start: int, end: int) -> bool:
        return self.level(start, end) > self.level(start - 2 * NEARBY, start - NEARBY // 2) + tuning.STANDS_OUT

    def stretch(self, start: int, end: int, sounds: int) -> Evidence:
        start = max(0, start)
        level, pace = self.level(start, end), (end - start) / sounds
        return {
            "decibels over the last seconds": _clip(level - self.level(start - HISTORY, start - SPREAD), -8, 8),
            "decibels over just before": _clip(level - self.level(start - NEARBY, start - SPREAD), -4, 12),
            "decibels over just after": _clip(level - self.level(end + SPREAD + 1, end + NEARBY), -4, 12),
            "sounds just before": min(3, self.sounds_in(start - NEARBY, start - 1)),
            "sounds just after": min(3, self.sounds_in(end + 1, end + NEARBY)),
            "hurried": max(0, 2.5 - pace),
            "dragged": _clip(pace - 4, 0, 4),
            "clarity": float(self.sounds[start : end + 1].max(axis=1).mean()),
        }


def of_wake(reading: Reading, window: Window) -> Evidence:
    """For its wake phrase having been said. A known wording after it speaks for that too."""
    assert reading.wake
    fit, sounds, end = reading.wake
    rest = 0 if FREE in reading.words else reading.merit - reading.wake.merit
    return _fit(fit, sounds) | window.stretch(reading.start, end, sounds) | {"merit of the rest": _clip(rest, 0, 8)}


def of_words(reading: Reading, window: Window) -> Evidence:
    """For its known words, less any wake phrase, being all that was said."""
    wake_fit, wake_sounds, _ = reading.wake or (0, 0, 0)
    fit = reading.fit - wake_fit + tuning.FREE_SOUND * reading.free_sounds
    evidence = _fit(fit, reading.sounds - wake_sounds - reading.free_sounds)
    names = {name for ways in reading.state.automaton.vocabulary.spellings.values() for name in ways}
    evidence["has a name"] = any(tuple(word.split()) in names for word in reading.words)
    evidence["has a shout"] = any(word in SHOUTS for word in reading.words)
    evidence["has free text"] = FREE in reading.words
    evidence["worst stretch"] = min(reading.worst, 12)
    return evidence | window.stretch(reading.start, reading.end, reading.sounds)


def of_shout(reading: Reading, window: Window) -> Evidence:
    """Three sounds are easily found in other talk, so the model's own verdict on the word has a say."""
    [word], frames = reading.words, slice(max(0, reading.start - 2), reading.end + 4)
    likeliest = window.sounds[frames][:, pronunciations(word)[0]].max(axis=0).clip(-8)
    return window.stretch(reading.start, reading.end, reading.sounds) | {
        "verdict": _clip(window.verdicts[frames, SHOUTS.index(word)].max(), -8, 8),
        "fit": _clip(reading.fit, -8, 2),
        "mean sound": float(likeliest.mean()),
        "weakest sound": float(likeliest.min()),
    }


def of_transcript(expected: str, transcript: str) -> Evidence:
    """How far an open transcript agrees, by its sounds. `expected` may hold free text."""
    known = max(map(sounds_of, expected.split(FREE)), key=len)
    heard = sounds_of(transcript)
    inside = (fuzz.partial_ratio if len(heard) > len(known) else fuzz.ratio)(known, heard) / 100
    whole = inside if FREE in expected else fuzz.ratio(known, heard) / 100
    return {"agrees in part": max(inside, 0.5), "agrees exactly": inside == 1, "agrees as a whole": whole}


def _fit(fit: float, sounds: int) -> Evidence:
    sounds = max(sounds, 1)
    return {"fit": max(fit, -25), "fit for each sound": max(fit / sounds, -3), "log sounds": math.log(min(sounds, 30))}


def _clip(value: float, least: float, most: float) -> float:
    return float(min(max(value, least), most))
