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

import numpy as np

from assistant.hearing.automaton import Automaton, State
from assistant.hearing.phoneme_model import STEP, Scores
from assistant.hearing.phonemes import BEGIN, BLANK, END, NEAR, SYMBOLS, pronunciations

FREE = "…"  # stands for free text in a reading

# All of these are natural logarithms of odds.
PER_SOUND = 0.6  # the misfit that each sound of a call excuses
WORST_STRETCH = 5.8  # what one stretch of a call may lose; the better the rest, the more, up to MOST_STRAIN times
ADDRESSED = 5.0  # what "Hey table" adds, to both the merit and the worst stretch
NAME_SLIP = 3.0  # the most that one sound of a name may lose: a spelling says little about how a name is said
NEAR_SOUND = 2.0
BEAM = 12.0
HOPELESS = 1.9  # times the worst stretch: a path whose merit has sunk this far is not even a rival
FREE_ENTRY, FREE_SOUND = 4.5, 0.5
NO_BEGIN, NO_END = 2.5, 2.0  # for a mere gap where the model heard no voice start or stop
MURK = 0.25  # how far the model's own doubt counts against every reading

TEMPERATURE = 1.3  # the model is surer of itself than it should be
SLIP = math.exp(-NAME_SLIP)
MOST_STRAIN = 1.6
WIDTH, SPARED = 40, 3
BREATH, TRAILING_GAP = 6, 9  # frames
SLACK = 0.3  # seconds: sounds are marked at their middles, so a pause looks longer than it is
MOST_FREE_SOUNDS = {"new": 20, "aside": 45, "names": 240, "text": 240, "dictation": 800}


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
        place = state.memo[free] = Place(state, ahead, between_words=True, free=free)
    return place


def _ways_to_say(words: str) -> Iterator[tuple[int, ...]]:
    return (sum(parts, ()) for parts in product(*map(pronunciations, words.split())))


@dataclass(frozen=True)
class Reading:
    words: tuple[str, ...]
    start: int  # frames
    end: int
    fit: float
    sounds: int
    state: State
    strain: float  # how much its worst stretch lost, as a share of WORST_STRETCH
    wake: float = -math.inf  # the merit of the wake phrase alone, if it starts with that

    @property
    def merit(self) -> float:
        return self.fit + PER_SOUND * self.sounds

    @property
    def text(self) -> str:
        return " ".join(self.words).replace(" '", "'")


@dataclass
class Found:
    """What came of searching from one frame."""

    start: int
    readings: list[Reading] = field(default_factory=list)
    open_merit: float = -math.inf  # of the best reading that was still under way when the sound ran out
    open_until: int = 0  # the frame of its latest sound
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
    scores = scores / TEMPERATURE
    scores -= np.log(np.exp(scores).sum(axis=1, keepdims=True))
    odds: Scores = np.exp(scores - (1 - MURK) * scores.max(axis=1, keepdims=True))
    for one, other in (map(SYMBOLS.index, pair) for pair in NEAR):
        odds[:, [one, other]] = np.maximum(odds[:, [one, other]], odds[:, [other, one]] * math.exp(-NEAR_SOUND))
    return odds


def search(scores: Scores, automaton: Automaton) -> list[Found]:
    """One search from each frame where a call could start."""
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
        elif best[at] > END and quiet >= BREATH:
            starts.append((at - 2, automaton.after_breath, math.exp(-NO_BEGIN)))
        if len(wake) > 1 and odds[at, wake[1]] > 0.1 and (at == 0 or odds[at - 1, wake[1]] <= 0.1):
            first = max(0, at - 4)
            starts.append(
                (first + int(odds[first : at + 1, wake[0]].argmax()), automaton.anywhere, math.exp(-NO_BEGIN))
            )
        quiet = quiet + 1 if best[at] in (BLANK, END) else 0
    return [_Search(at, state, float(odds)).run(frames) for at, state, odds in starts]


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
        ranked = np.argsort(-self.row)[: np.count_nonzero(self.row > math.exp(-WORST_STRETCH - ADDRESSED))]
        return [symbol for symbol in ranked.tolist() if symbol != BLANK]


class _Search:
    def __init__(self, start: int, state: State, odds: float) -> None:
        self.found = Found(start)
        self.paths: dict[Key, Path] = {((), _place(state), BEGIN): Path(0, odds, 0, 0, start, 0)}
        self.vocabulary = state.automaton.vocabulary
        self.wake = -math.inf
        self.anything = {(self.vocabulary.wake, FREE), (FREE,)}  # whatever was said to the table
        self.floor = -BEAM  # the merit under which paths were last dropped

    def run(self, frames: list[_Frame]) -> Found:
        for at in range(self.found.start, len(frames)):
            before, self.paths = self.paths, {}
            for key, path in before.items():
                self._advance(key, path, frames[at], at)
            self._prune(at)
            if not self.paths:
                return self.found
        best = max(self.paths.values(), key=_merit)
        self.found.open_merit, self.found.open_until = _merit(best), best.latest
        return self.found

    def _advance(self, key: Key, path: Path, frame: _Frame, at: int) -> None:
        words, place, last = key
        odds, either = frame.odds, path.blank + path.voiced
        self._add(key, path, either * odds[BLANK], path.voiced * odds[last], path.latest, 0)
        floor = -HOPELESS * self._allowed(words) if words in self.anything else self.floor
        least = math.exp(floor - PER_SOUND * (path.sounds + 1)) / either  # any less would only be dropped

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
        if at - path.latest == TRAILING_GAP and last > END and place.between_words:
            self._finish(key, path, either * math.exp(-NO_END))

        if frame.best > END and place.between_words:
            heard = odds[frame.best] * math.exp(-FREE_SOUND)
            if place.free and path.free_sounds < MOST_FREE_SOUNDS[place.free] and not self._interrupted(key, path):
                source = either if frame.best != last else path.blank
                self._add((words, place, frame.best), path, 0, source * heard, at, 1, path.free_sounds + 1)
            for kind, after in () if place.free else place.state.free.items():
                entry = math.exp(-FREE_ENTRY * (kind != "names"))  # the reader will tell whether it is a list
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
        if words and place.state.complete and odds > 0:
            fit = math.log(odds)
            strain = max(path.worst, path.peak - fit - PER_SOUND * path.sounds) / self._allowed(words)
            wake = self.wake if words[0] == self.vocabulary.wake else -math.inf
            self.found.readings.append(
                Reading(words, self.found.start, path.latest + 1, fit, path.sounds, place.state, strain, wake)
            )

    def _allowed(self, words: tuple[str, ...]) -> float:
        return WORST_STRETCH + ADDRESSED * (self.vocabulary.addressed or self.vocabulary.wake in words)

    def _prune(self, at: int) -> None:
        """Paths that are too strained to be the call are kept, as its rivals, for as long as another could be."""
        ranked = sorted(((_merit(path), key) for key, path in self.paths.items()), key=lambda pair: -pair[0])
        kept, self.floor = {}, max(ranked[0][0] - BEAM, -HOPELESS * self._allowed(ranked[0][1][0]))
        # A phrase that fits at first may fail later, and the table must still answer.
        spared = [(merit, key) for merit, key in ranked if key[0] in self.anything][:SPARED]
        for merit, key in [pair for pair in ranked[:WIDTH] if pair[0] > self.floor] + spared:
            path = self.paths[key]
            if merit > -HOPELESS * self._allowed(key[0]) and (at - path.latest) * STEP <= key[1].state.pause + SLACK:
                path.peak, path.worst = max(path.peak, merit), max(path.worst, path.peak - merit)
                kept[key] = path
                if FREE not in key[0]:
                    self.found.peak = max(self.found.peak, (merit, path.latest))
                if key[0] == (self.vocabulary.wake,) and key[1].between_words:
                    self.wake = max(self.wake, merit)
        self.paths = (
            kept if any(path.worst <= MOST_STRAIN * self._allowed(key[0]) for key, path in kept.items()) else {}
        )


def _merit(path: Path) -> float:
    return math.log(path.blank + path.voiced + 1e-300) + PER_SOUND * path.sounds
