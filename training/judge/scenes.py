"""Moments at a table: talk, or one thing said amid it, and what the table is listening for at the time.

No open recording has people making our calls. But the judge knows no words, so a real sentence serves as a call
once it is declared as a phrase, and as a near miss once a phrase is declared that differs from it by a word.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import soxr
from numpy.random import Generator
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from assistant.core import NeverMind
from assistant.games.awesome.phrases import PHRASES as AWESOME
from assistant.games.dice.phrases import PHRASES as DICE
from assistant.games.dice.phrases import QUESTIONS
from assistant.games.registry import GAMES
from assistant.games.seats import as_said
from assistant.hearing.evidence import HISTORY
from assistant.hearing.phoneme_model import STEP
from assistant.hearing.search import sounds_of
from assistant.phrases import words
from assistant.phrases.phrase import Phrase, reply
from assistant.phrases.pieces import NO, YES
from assistant.phrases.vocabulary import Match, Vocabulary
from assistant.phrases.wake import after_wake
from assistant.sound import RATE, Samples, silence
from assistant.table.phrases import PHRASES as TABLE
from assistant.table.vocabulary import jargon
from training.judge.speakers import Shelves
from training.phonemes import clips, noises, rooms
from training.phonemes.clips import Clip

BEFORE = HISTORY * STEP  # seconds of each scene that count only for their loudness
LOOK = 3.6  # seconds of talk to a scene
WAKES, WAKES_A_SCENE = 40, 12  # other wake phrases that talk is searched for
MUMBLED = 3  # real conversation gives about this many times as many false readings as speech that is read out
PLAYERS = as_said(["Ana", "Ben", "Cleo", "Dev", "Eve"])
PLAYING = Vocabulary((*AWESOME, *DICE, *TABLE), {"player": PLAYERS}, jargon=jargon(["awesome", "dice"]))
REPLIES = tuple(reply(template, lambda slots: NeverMind()) for template in (QUESTIONS["plus"].template, YES, NO))
ASKING = replace(PLAYING, phrases=(*REPLIES, *DICE), replies=REPLIES)

# How often each shelf of clips is drawn from.
Shares = dict[str, float]
SENTENCES = {"real reading": 4, "real voices": 2, "real learners": 2, "talk": 2}
NARRATION = SENTENCES | {"anyone": 20}
TALK = NARRATION | {"real hurried": 5, "reaction": 4, "real cut": 3, "real word": 1, "vocal": 2}
VOTES = {"shout": 3, "real shout": 1}
NEAR_VOTES = {"minimal": 4, "lookalike": 3, "real minimal": 1, "real near": 2, "remark": 2, "reaction": 1}
CALLS = {"call": 4, "dressed": 1, "exclamation": 1, "brief": 4}
ANSWERS = {"answer": 3, "real number": 3, "real answer": 1, "real word": 1, "real cut": 2, "reaction": 2}


@dataclass(frozen=True)
class Scene:
    sound: Samples
    vocabulary: Vocabulary
    text: str = ""  # of the one thing said, if there is one
    start: float = 0  # seconds
    end: float = 0
    other_wakes: tuple[Vocabulary, ...] = ()  # under which it is searched too


def matched(text: str, vocabulary: Vocabulary) -> Match | None:
    rest = after_wake(text, vocabulary.wake)
    return vocabulary.match(text if rest is None else rest, rest is not None)


class Stage:
    def __init__(self, shelves: Shelves, seats: Samples, seed: int) -> None:
        self._shelves, self._seats, self._seed = shelves, seats, seed
        self._rng: Generator = clips.generator(seed, "noises")
        self._noises = [clip for clip in noises.clips(shelves["anyone"], self._rng) if clip.kind != "clatter"]
        self._noises += shelves["music"] * (len(self._noises) // len(shelves["music"]))

    def scenes(self, size: float) -> Iterator[tuple[Scene, float]]:
        """Each with how many like it an hour of play would have. The judge is calibrated to those rates."""
        plays: list[tuple[Callable[[], Scene], int, float]] = [
            (self.talk, 800, MUMBLED * 3600 / (LOOK - 0.7)),  # nothing is looked for at a scene's edges
            (self.vote, 300, 60),
            (self.near_vote, 300, 20),
            (self.call, 200, 60),
            (self.phrase, 60, 30),
            (self.loose_call, 50, 30),
            (self.answer, 150, 20),
            (self.declared_call, 100, 30),
            (self.near_call, 150, 15),
            (self.declared_wake, 200, 20),
            (self.near_wake, 400, 10),
        ]
        for play, count, an_hour in plays:
            for number in range(round(count * size)):
                self._rng = clips.generator(self._seed, f"{play.__name__}-{number}")
                yield play(), an_hour / round(count * size)

    def talk(self) -> Scene:
        mix = silence(BEFORE + LOOK)
        for _ in range(self._rng.choice([1, 2], p=[0.6, 0.4])):
            self._converse(mix, -1, BEFORE + LOOK, 0, spread=4)
        others = self._rng.choice(WAKES, WAKES_A_SCENE, replace=False)
        return Scene(self._in_noise(mix), PLAYING, other_wakes=tuple(self._other_wakes[index] for index in others))

    @cached_property
    def _other_wakes(self) -> list[Vocabulary]:
        """Talk is too seldom like any one wake phrase for a few hours of it to show what a false one looks like."""
        rng = clips.generator(self._seed, "wakes")
        names = [word for word, sounds in self._words.items() if len(sounds) in (4, 5)]
        phrases = tuple(replace(phrase, wake=True) for phrase in (*AWESOME, *TABLE))
        wakes = (f"hey {name}" for name in rng.choice(names, WAKES, replace=False))
        return [replace(PLAYING, phrases=phrases, wake=wake) for wake in wakes]

    def vote(self) -> Scene:
        clip = self._clip(VOTES)
        chorus = [other for other in self._shelves["shout"] if sounds_of(other.text) == sounds_of(clip.text)]
        joining = self._rng.integers(len(chorus), size=2 * (self._rng.random() < 0.15))
        return self._said(clip, PLAYING, *(chorus[index] for index in joining))

    def near_vote(self) -> Scene:
        return self._said(self._clip(NEAR_VOTES), PLAYING)

    def call(self) -> Scene:
        return self._said(self._clip(CALLS, lambda clip: matched(clip.text, PLAYING)), PLAYING)

    def phrase(self) -> Scene:
        """From any game, with the names that it holds."""

        def vocabulary(clip: Clip) -> Vocabulary | None:
            names = as_said(re.findall("[A-Z][a-z]+", clip.text))
            phrases = tuple(phrase for game in GAMES.values() for phrase in game.language.phrases)
            every = Vocabulary(phrases, dict.fromkeys(["player", "hero", "character"], names))
            return (match := matched(clip.text, every)) and replace(every, phrases=(match.phrase,))

        return self._said(clip := self._clip({"phrase": 1}, vocabulary), vocabulary(clip))

    def loose_call(self) -> Scene:
        return self._said(self._clip({"addressed": 1}), PLAYING)

    def answer(self) -> Scene:
        return self._said(self._clip(ANSWERS), ASKING)

    def declared_call(self) -> Scene:
        clip = self._sentence(2, 6)
        return self._said(clip, _declaring(words.plain(clip.text)))

    def near_call(self) -> Scene:
        clip = self._sentence(3, 7)
        return self._said(clip, _declaring(self._changed(words.plain(clip.text))))

    def declared_wake(self) -> Scene:
        """Its first two words are the wake phrase. The rest, if any, is a known wording or nearly one."""
        clip = self._sentence(2, 7, lambda said: 6 <= len(sounds_of(" ".join(said[:2]))) <= 10)
        first, second, *rest = words.plain(clip.text)
        known = self._changed(tuple(rest)) if rest[1:] and self._rng.random() < 0.5 else rest or ["undo"]
        return self._said(clip, _declaring(known, wake=f"{first} {second}"))

    def near_wake(self) -> Scene:
        clip = self._sentence(3, 7, lambda said: 6 <= len(sounds_of(" ".join(said[:2]))) <= 10)
        return self._said(clip, _declaring(["undo"], wake=" ".join(self._swapped(words.plain(clip.text)[:2]))))

    def _clip(self, shares: Shares, suits: Callable[[Clip], object] = lambda clip: True) -> Clip:
        while True:
            shelf = self._shelves[self._rng.choice(list(shares), p=np.divide([*shares.values()], sum(shares.values())))]
            if len((clip := shelf[self._rng.integers(len(shelf))]).samples) < 4.5 * RATE and suits(clip):
                return clip

    def _sentence(self, fewest: int, most: int, suits: Callable[[tuple[str, ...]], bool] = lambda said: True) -> Clip:
        def is_plain(said: tuple[str, ...]) -> bool:
            return fewest <= len(said) <= most and all(map(str.isalpha, said)) and suits(said)

        return self._clip(SENTENCES, lambda clip: is_plain(words.plain(clip.text)))

    @cached_property
    def _words(self) -> dict[str, list[int]]:
        said = {word for clip in self._shelves["anyone"] for word in words.plain(clip.text) if word.isalpha()}
        return {word: sounds_of(word) for word in sorted(said)}

    def _swapped(self, said: tuple[str, ...]) -> tuple[str, ...]:
        """With one word exchanged for another that is much like it."""
        at = self._rng.integers(len(said))
        near = process.extract(sounds_of(said[at]), self._words, scorer=Levenshtein.distance, limit=60)
        return (
            *said[:at],
            str(self._rng.choice([word for _, distance, word in near if distance > 1])),
            *said[at + 1 :],
        )

    def _changed(self, said: tuple[str, ...]) -> tuple[str, ...]:
        cut = self._rng.integers(1, max(2, len(said) - 1))
        return [said[cut:], said[:-cut], self._swapped(said)][self._rng.integers(3)]

    def _said(self, clip: Clip, vocabulary: Vocabulary, *chorus: Clip) -> Scene:
        """Into a pause, between other people's turns, or over a narrator."""
        rng, start = self._rng, BEFORE + self._rng.uniform(0.55, 1)
        end = start + len(clip.samples) / RATE + 0.2 * bool(chorus)
        mix, company = silence(end + rng.uniform(0.45, 0.7)), rng.random()
        for voice, late in [(clip, 0), *((other, rng.uniform(0, 0.25)) for other in chorus)]:
            self._play(mix, voice.samples, start + late, 0, self._seat())
        if company < 0.25:
            self._converse(mix, -1, len(mix) / RATE, -rng.uniform(4, 9), spread=0)
        elif company < 0.6:
            self._converse(mix, -1, start - rng.uniform(0.15, 1), -1, spread=2)
            self._converse(mix, end + rng.uniform(0.25, 1.2), len(mix) / RATE, -1, spread=2)
        return Scene(self._in_noise(mix), vocabulary, clip.text, start, end)

    def _converse(self, mix: Samples, at: float, end: float, decibels: float, spread: float) -> None:
        """With no `spread` in their loudness, it is one narrator."""
        rng, seat = self._rng, self._seat()
        while at < end - 0.1:
            samples = self._clip(TALK if spread else NARRATION).samples
            samples = soxr.resample(samples, RATE * rng.uniform(0.9, 1.25), RATE, "LQ")[: round((end - at) * RATE)]
            self._play(mix, samples, at, decibels + rng.normal(0, spread), self._seat() if spread else seat)
            at += len(samples) / RATE + (rng.uniform(-0.1, 0.7) if spread else rng.uniform(0, 0.3))

    def _seat(self) -> Samples:
        return self._seats[self._rng.integers(len(self._seats)) * (self._rng.random() > 0.1)]

    @staticmethod
    def _play(mix: Samples, samples: Samples, at: float, decibels: float, seat: Samples) -> None:
        start = round(at * RATE)
        wet = rooms.heard_from(samples, seat, decibels)[max(0, -start) :][: len(mix) - max(0, start)]
        mix[max(0, start) :][: len(wet)] += wet

    def _in_noise(self, mix: Samples) -> Samples:
        rng, size = self._rng, round(STEP * RATE)
        noise = self._noises[rng.integers(len(self._noises))].samples
        noise = noise.take(np.arange(len(mix)) + rng.integers(len(noise)), mode="wrap")
        ratio = rng.uniform(6, 16) if rng.random() < 0.6 else rng.uniform(16, 35)
        return (mix + rooms.at_level(noise, -ratio))[: len(mix) // size * size] / 20


def _declaring(said: tuple[str, ...] | list[str], wake: str | None = None) -> Vocabulary:
    phrase = Phrase("", "", " ".join(said), lambda slots: NeverMind(), wake=bool(wake))
    return replace(PLAYING, phrases=(phrase,), wake=wake or PLAYING.wake)
