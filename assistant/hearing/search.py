"""Read calls from the phoneme model's scores: a CTC beam search under the grammar.

A reading's `fit` compares it with the best reading that ignores the grammar. Talk fits badly, and is dropped
within a few sounds, so searching it costs next to nothing.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from assistant.hearing import tuning
from assistant.hearing.automaton import Automaton, State
from assistant.hearing.phoneme_model import STEP, Scores
from assistant.hearing.phonemes import BEGIN, BLANK, END, NEAR, SYMBOLS, pronunciations
from assistant.phrases.words import plain

FREE = "…"  # stands for free text in a reading
SLIP = math.exp(-tuning.NAME_SUBSTITUTION)
LEAST_ODDS = -500  # as a logarithm, near the smallest that a float holds


@dataclass(eq=False)
class Place:
    """Somewhere in the next word: a node in the tree of the pronunciations that a state allows."""

    state: State
    ahead: list[tuple[str, tuple[int, ...]]]  # the words still possible, and the sounds that each has left
    between_words: bool = False
    free: str = ""  # inside free text of this kind; `state` is then the state after it

    @cached_property
    def steps(self) -> dict[int, list[tuple["Place | None", str]]]:
        """For each sound, the deeper place that it leads to, or the word that it completes."""
        deeper, steps = defaultdict(list), defaultdict[int, list[tuple[Place | None, str]]](list)
        for word, sounds in self.ahead:
            if sounds[1:]:
                deeper[sounds[0]].append((word, sounds[1:]))
            elif sounds:
                steps[sounds[0]].append((None, word))
        for sound, ahead in deeper.items():
            steps[sound].append((Place(self.state, ahead), ""))
        return dict(steps)

    @cached_property
    def slips(self) -> dict[int, list[tuple["Place | None", str]]]:
        """The same steps, for names alone."""
        names = [(word, sounds) for word, sounds in self.ahead if word in self.state.names]
        return self.steps if len(names) == len(self.ahead) else Place(self.state, names).steps


def _place(state: State, free: str = "") -> Place:
    place = state.memo.get(free)
    if not isinstance(place, Place):
        ahead = [(word, sounds) for word in state.words for sounds in _ways_to_say(word)]
        ahead += [(name, way) for name in sorted(state.names) for way in state.automaton.name_sounds[name][1:]]
        place = state.memo[free] = Place(state, ahead, between_words=True, free=free)
    return place


def _ways_to_say(words: str) -> Iterator[tuple[int, ...]]:
    return (sum(parts, ()) for parts in product(*map(pronunciations, words.split())))


def sounds_of(text: str) -> list[int]:
    said = (word for word in plain(text) if len(word) < 15 or not word.isdecimal())
    return [sound for word in said for sound in pronunciations(word)[0]]


class Wake(NamedTuple):
    """The wake phrase at the start of a reading."""

    fit: float
    sounds: int
    end: int

    @property
    def merit(self) -> float:
        return self.fit + tuning.INSERTION_BONUS * self.sounds


@dataclass(frozen=True)
class Reading:
    words: tuple[str, ...]
    start: int  # frames
    end: int
    fit: float
    sounds: int
    state: State
    worst: float = 0  # the merit that its worst stretch lost
    free_sounds: int = 0
    wake: Wake | None = None

    @property
    def merit(self) -> float:
        return self.fit + tuning.INSERTION_BONUS * self.sounds

    @property
    def is_open(self) -> bool:
        """It knows no words, but for any wake phrase."""
        return self.words[bool(self.wake) :] in ((), (FREE,))

    @property
    def has_new_words(self) -> bool:
        """It is a known wording with a gap, as for a name or a dictation."""
        return FREE in self.words and not self.is_open

    @property
    def text(self) -> str:
        return " ".join(self.words).replace(" '", "'")


class UnderWay(NamedTuple):
    """A reading that was unfinished when the sound ran out."""

    merit: float
    end: int  # after its latest sound
    has_free_text: bool


@dataclass
class Found:
    """What came of searching from one frame."""

    start: int
    readings: list[Reading] = field(default_factory=list)
    open: list[UnderWay] = field(default_factory=list)
    peak: tuple[float, int] = (-math.inf, 0)  # the best merit of any known words, whole or not, and where they end


@dataclass(slots=True)
class Path:
    blank: float  # the odds of the words so far, if the latest frame was a blank
    voiced: float  # and if it was their last sound
    sounds: int
    free_sounds: int
    latest: int  # the frame of the last sound
    peak: float  # the best merit on the way
    worst: float = 0  # and the furthest fall from a peak


Key = tuple[tuple[str, ...], Place, int]  # the words so far, the place, and the last symbol


def odds_of(scores: Scores) -> Scores:
    """Each symbol's odds against the likeliest in its frame."""
    scores = scores / tuning.TEMPERATURE
    scores -= np.log(np.exp(scores).sum(axis=1, keepdims=True))
    odds: Scores = np.exp(scores - (1 - tuning.DOUBT_WEIGHT) * scores.max(axis=1, keepdims=True))
    for one, other in (map(SYMBOLS.index, pair) for pair in NEAR):
        odds[:, [one, other]] = np.maximum(
            odds[:, [one, other]], odds[:, [other, one]] * math.exp(-tuning.NEAR_SUBSTITUTION)
        )
    return odds


def search(scores: Scores, automaton: Automaton, since: int = 0) -> list[Found]:
    """One search from each frame after `since` where a call could start."""
    best, odds = scores.argmax(axis=1), odds_of(scores)
    voiced = np.convolve(np.pad(best > END, 4), np.ones(7), "valid")[1:-1] > 0
    frames = [_Frame(row, int(symbol), bool(near)) for row, symbol, near in zip(odds, best, voiced)]
    wake = next(_ways_to_say(automaton.vocabulary.wake.lower()))
    begins = np.pad(odds[:, BEGIN], 1)
    starts: list[tuple[int, State, float]] = []
    quiet = 0
    for at in range(len(frames)):
        if begins[at + 1] > 0.02 and begins[at] <= begins[at + 1] > begins[at + 2]:
            starts.append((at + 1, automaton.start, min(1, begins[at : at + 3].sum())))
        elif best[at] > END and quiet >= tuning.BREATH:
            starts.append((at - 2, automaton.after_breath, math.exp(-tuning.NO_BEGIN)))
        if len(wake) > 1 and odds[at, wake[1]] > 0.1 and (at == 0 or odds[at - 1, wake[1]] <= 0.1):
            first = max(0, at - 4)
            starts.append(
                (first + int(odds[first : at + 1, wake[0]].argmax()), automaton.anywhere, math.exp(-tuning.NO_BEGIN))
            )
        quiet = quiet + 1 if best[at] in (BLANK, END) else 0
    return [_Search(at, state, float(odds)).run(frames) for at, state, odds in starts if at >= since]


@dataclass
class _Frame:
    row: Scores
    best: int
    voiced: bool  # at or beside a sound. Only there may a name slip, or whole names would be read into silence

    @cached_property
    def odds(self) -> list[float]:
        return list(self.row.tolist())

    @cached_property
    def likely(self) -> list[int]:
        """The likeliest first."""
        ranked = np.argsort(-self.row)[: np.count_nonzero(self.row > math.exp(-tuning.BEAM))]
        return [symbol for symbol in ranked.tolist() if symbol != BLANK]


class _Search:
    def __init__(self, start: int, state: State, odds: float) -> None:
        self.found = Found(start)
        self.paths: dict[Key, Path] = {((), _place(state), BEGIN): Path(0, odds, 0, 0, start, 0)}
        self.vocabulary = state.automaton.vocabulary
        self.wake: Wake | None = None
        self.anything = {(self.vocabulary.wake, FREE), (FREE,)}  # whatever was said to the table
        self.slack = tuning.ADDRESSED_SLACK * bool(self.vocabulary.addressed or self.vocabulary.replies)
        self.floor = tuning.LEAST_MERIT - self.slack  # the merit under which paths were last dropped

    def run(self, frames: list[_Frame]) -> Found:
        for at in range(self.found.start, len(frames)):
            before, self.paths = self.paths, {}
            for key, path in before.items():
                self._advance(key, path, frames[at], at)
            self._prune(at)
            if not self.paths:
                break
        self.found.open = [UnderWay(_merit(path), path.latest + 1, FREE in key[0]) for key, path in self.paths.items()]
        return self.found

    def _advance(self, key: Key, path: Path, frame: _Frame, at: int) -> None:
        words, place, last = key
        odds, either = frame.odds, path.blank + path.voiced
        self._add(key, path, either * odds[BLANK], path.voiced * odds[last], path.latest, 0)
        floor = _merit(path) - tuning.BEAM if words in self.anything else self.floor
        least = math.exp(floor - tuning.INSERTION_BONUS * (path.sounds + 1)) / either  # any less would only be dropped

        for symbol, steps in place.slips.items() if frame.voiced and least < SLIP else ():
            if odds[symbol] < SLIP and symbol != last:
                self._step(key, path, steps, symbol, either * (SLIP - odds[symbol]), at)
        for symbol in frame.likely:
            if odds[symbol] < least:
                break
            # "Eight d" and "rolls six" are said with one sound where the words have two.
            source = either if symbol != last or place.between_words else path.blank
            if symbol in place.steps:
                self._step(key, path, place.steps[symbol], symbol, source * odds[symbol], at)
            elif symbol <= END and words and place.between_words and symbol != last:  # a pause between two words
                self._add((words, place, symbol), path, 0, either * odds[symbol], path.latest, 0)
                if symbol == END:
                    self._finish(key, path, either * odds[END])
        if at - path.latest == tuning.TRAILING_GAP and last > END and place.between_words:
            self._finish(key, path, either * math.exp(-tuning.NO_END))

        if frame.best > END and place.between_words:
            heard = odds[frame.best] * math.exp(-tuning.FREE_SOUND)
            if (
                place.free
                and path.free_sounds < tuning.MOST_FREE_SOUNDS[place.free]
                and not self._interrupted(key, path)
            ):
                source = either if frame.best != last else path.blank
                self._add((words, place, frame.best), path, 0, source * heard, at, 1, path.free_sounds + 1)
            for kind, after in () if place.free else place.state.free.items():
                entry = math.exp(-tuning.FREE_ENTRY * (kind != "names"))  # the reader will tell whether it is a list
                entered = ((*words, FREE), _place(after, kind), frame.best)
                self._add(entered, path, 0, either * heard * entry, at, 1, 1)

    def _step(
        self, key: Key, path: Path, steps: list[tuple[Place | None, str]], symbol: int, odds: float, at: int
    ) -> None:
        words, place, _ = key
        for deeper, word in steps:
            if deeper:
                self._add((words, deeper, symbol), path, 0, odds, at, 1)
            else:
                following = ((*words, word), _place(place.state.after(word)), symbol)
                self._add(following, path, 0, odds * math.exp(-place.state.words[word][0]), at, 1)

    @staticmethod
    def _interrupted(key: Key, path: Path) -> bool:
        """A name or an aside ends with its voice. Only a list or a dictation goes on after a pause."""
        _, place, last = key
        return last in (BEGIN, END) and place.free in ("new", "aside")

    def _add(
        self, key: Key, origin: Path, blank: float, voiced: float, latest: int, sounds: int, free: int = 0
    ) -> None:
        path = self.paths.get(key)
        if not path:
            self.paths[key] = Path(
                blank, voiced, origin.sounds + sounds, free or origin.free_sounds, latest, origin.peak, origin.worst
            )
            return
        if blank + voiced > path.blank + path.voiced:
            path.sounds, path.free_sounds = origin.sounds + sounds, free or origin.free_sounds
            path.latest, path.peak, path.worst = latest, origin.peak, origin.worst
        path.blank += blank
        path.voiced += voiced

    def _finish(self, key: Key, path: Path, odds: float) -> None:
        words, place, _ = key
        if words and place.state.ended and odds > 0:
            fit = math.log(odds)
            worst = max(path.worst, path.peak - fit - tuning.INSERTION_BONUS * path.sounds)
            wake = self.wake if words[0] == self.vocabulary.wake else None
            start, end = self.found.start, path.latest + 1
            self.found.readings.append(
                Reading(words, start, end, fit, path.sounds, place.state, worst, path.free_sounds, wake)
            )

    def _prune(self, at: int) -> None:
        """Paths that are too strained to be the call are kept, as its rivals, for as long as another could be."""
        ranked = sorted(((_merit(path), key, path) for key, path in self.paths.items()), key=lambda each: -each[0])
        wake = (self.vocabulary.wake,)
        self.floor = max(ranked[0][0] - tuning.BEAM, tuning.LEAST_MERIT - self.slack)
        # A phrase that fits at first may fail later, and the table must still answer.
        spared = [each for each in ranked if each[1][0] in self.anything][: tuning.SPARED_PATHS]
        self.paths, is_hopeful = {}, False
        for merit, key, path in [each for each in ranked[: tuning.MOST_PATHS] if each[0] > self.floor] + spared:
            words, place, _ = key
            if (at - path.latest) * STEP > place.state.pause + tuning.PAUSE_SLACK or merit < LEAST_ODDS:
                continue
            if words == wake and place.between_words:
                if not self.wake and merit < tuning.LEAST_WAKE_MERIT:
                    continue
                if not self.wake or merit > self.wake.merit:
                    self.wake = Wake(merit - tuning.INSERTION_BONUS * path.sounds, path.sounds, path.latest + 1)
                    self.slack = tuning.ADDRESSED_SLACK
            elif words[:1] == wake and not self.wake:
                continue
            path.peak, path.worst = max(path.peak, merit), max(path.worst, path.peak - merit)
            self.paths[key] = path
            is_hopeful |= path.worst <= tuning.WORST_STRETCH + self.slack or words in self.anything
            if FREE not in words:
                self.found.peak = max(self.found.peak, (merit, path.latest))
        if not is_hopeful:
            self.paths = {}


def _merit(path: Path) -> float:
    return math.log(path.blank + path.voiced + 1e-300) + tuning.INSERTION_BONUS * path.sounds
