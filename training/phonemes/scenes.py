"""Plans for moments at a table: which clip plays when, from where, and what should be read from it.

A scene is scored piece by piece. Each piece is a stretch of frames and the sounds to be read from it. A stretch
that belongs to no piece, such as a narrator under a call, is not scored, except that it must hold no vote.
"""

import math
from random import Random
from typing import NamedTuple

from assistant.hearing.phoneme_model import STEP
from assistant.hearing.phonemes import BEGIN, END
from assistant.sound import RATE
from training.phonemes.library import Catalogue, Entry

SEATS = 3  # the track after these is the background
TRIES = 10_000  # to find a clip that fits
Shares = dict[str, float]

# How often each shelf is drawn from. A bare kind stands for that kind from any synthetic speaker.
SYNTHETIC = {"kokoro": 0.6, "piper": 0.25, "robots": 0.15}
TALK = {"real reading": 32, "real learners": 18, "real voices": 8, "real hurried": 16, "real spelling": 2}
TALK |= {"talk": 12, "jumble": 3, "reaction": 5, "remark": 2, "real cut": 2}
VOTES = {"shout": 53, "real shout": 35, "exclamation": 9, "real exclamation": 3}
NEAR_VOTES = {"minimal": 27, "real minimal": 24, "real near": 14, "lookalike": 10, "real lookalike": 4}
NEAR_VOTES |= {"remark": 9, "real remark": 3, "reaction": 6, "real reaction": 3}
WORDS = {"real word": 12, "real number": 14, "real cut": 56, "real answer": 5, "answer": 9, "real spelling": 4}
CALLS = {"call": 28, "phrase": 11, "brief": 8, "addressed": 9, "jumble": 17, "dressed": 3, "spaced": 3}
CALLS |= {"real spaced": 4, "real brief": 3, "real reading": 8, "real learners": 6}
PHRASES = {"real phrase": 1.0}
MAIN = [VOTES, NEAR_VOTES, WORDS, CALLS, TALK, PHRASES]
IN_SHORT_SCENES, IN_LONG_SCENES, OVER_TALK = [12, 15, 24, 9, 5, 35], [9, 9, 9, 26, 22, 25], [22, 14, 6, 22, 6, 30]


class Play(NamedTuple):
    """A clip, or as much of it as falls in the scene."""

    track: int
    at: int  # samples into the scene
    length: int
    source: int  # in the library's array
    speed: float  # over 1 makes a smaller, quicker speaker, such as a child
    decibels: float
    swell: float  # decibels by which the loudness rises and falls, as it does in lively talk


class Piece(NamedTuple):
    first: int  # frames
    end: int
    sounds: tuple[int, ...]
    vote: int | None = None
    shelf: str = ""


class Take(NamedTuple):
    entry: Entry
    speed: float
    shelf: str

    @property
    def seconds(self) -> float:
        return self.entry.length / self.speed / RATE


class Scene:
    def __init__(self, catalogue: Catalogue, frames: int, rng: Random) -> None:
        self._catalogue, self._rng, self._frames, self._seconds = catalogue, rng, frames, frames * STEP
        self.plays: list[Play] = []
        self._scored: list[Piece] = []
        self._busy = [False] * frames
        kinds = [self._alone, self._over_talk, self._conversation, self._crosstalk, self._chorus, self._no_words]
        rng.choices(kinds, [56, 22, 13, 4, 3, 2])[0]()
        self._background()

    def pieces(self) -> list[Piece]:
        """The utterances, and the empty stretches between them."""
        scored = sorted(self._scored, key=lambda piece: piece.first)
        for index, (one, following) in enumerate(zip(scored, scored[1:])):
            if one.end > following.first:
                middle = (one.end + following.first) // 2
                scored[index] = scored[index]._replace(end=middle)
                scored[index + 1] = following._replace(first=middle)
        busy = [True, *self._busy, True]
        edges = [frame for frame in range(self._frames + 1) if busy[frame] != busy[frame + 1]]
        empty = [Piece(first, end, ()) for first, end in zip(edges[::2], edges[1::2])]
        return [piece for piece in scored if piece.end > piece.first] + empty

    def _take(self, shares: Shares, longest: float = math.inf, votes: bool = False) -> Take:
        rng = self._rng
        for _ in range(TRIES):
            [shelf] = rng.choices(list(shares), shares.values())
            if " " not in shelf:
                stocked = [who for who in SYNTHETIC if f"{who} {shelf}" in self._catalogue.shelves] or list(SYNTHETIC)
                shelf = f"{rng.choices(stocked, [SYNTHETIC[who] for who in stocked])[0]} {shelf}"
            speed = rng.uniform(1.1, 1.3) if rng.random() < 0.12 else rng.uniform(0.87, 1.12)
            entry = self._catalogue.pick(shelf, rng, longest * RATE * speed)
            if entry and (votes or entry.vote is None):
                return Take(entry, speed, shelf)
        raise ValueError(f"too little data: no clip under {longest:.1f} s among {', '.join(shares)}")

    def _play(self, take: Take, at: float, track: int, decibels: float, swell: float = 0) -> float:
        """Add a sound, and return when it stops."""
        first, end = max(0, round(at * RATE)), int(min(at + take.seconds, self._seconds) * RATE)
        if end > first:
            source = take.entry.start + round(max(0, -at) * RATE * take.speed)
            self.plays.append(Play(track, first, end - first, source, take.speed, decibels, swell))
        return at + take.seconds

    def _say(self, take: Take, at: float, track: int, decibels: float, is_scored: bool = True) -> float:
        """Add a voice. If the scene cuts into it, only its whole words are scored, with no beginning or end."""
        swell = self._rng.uniform(0, 6) if take.seconds > 1 and self._rng.random() < 0.5 else 0
        stop = self._play(take, at, track, decibels, swell)
        first, end = max(0, round(at / STEP) - 3), min(self._frames, round(stop / STEP) + 4)
        if end > first:
            self._busy[first:end] = [True] * (end - first)
        scale = 1 / RATE / take.speed
        timed = [(at + start * scale, at + last * scale, sounds) for start, last, sounds in take.entry.words]
        words = [word for word in timed if word[0] > 0.05 and word[1] < self._seconds - 0.07]
        if is_scored and words:
            sounds = tuple(sound for word in words for sound in word[2])
            first, sounds = (first, (BEGIN, *sounds)) if words[0] is timed[0] else (int(words[0][0] / STEP), sounds)
            end, sounds = (end, (*sounds, END)) if words[-1] is timed[-1] else (int(words[-1][1] / STEP) + 1, sounds)
            self._scored.append(Piece(first, end, sounds, take.entry.vote, take.shelf))
        return stop

    def _main(self, track: int = 0, shares: Shares | None = None) -> tuple[Take, float, float]:
        """One whole utterance. The recogniser looks soon after speech stops, so it most often ends the scene."""
        rng = self._rng
        shares = shares or rng.choices(MAIN, IN_SHORT_SCENES if self._seconds < 2.1 else IN_LONG_SCENES)[0]
        take = self._take(shares, self._seconds - 0.25, votes=True)
        slack = self._seconds - 0.25 - take.seconds
        at = 0.12 + (slack - min(slack, rng.uniform(0, 0.3)) if rng.random() < 0.5 else rng.uniform(0, slack))
        return take, at, self._say(take, at, track, 0)

    def _narrate(self, track: int, decibels: float) -> None:
        at = -self._rng.uniform(0, 1.5)
        while at < self._seconds:
            at = self._say(self._take(TALK), at, track, decibels, is_scored=False) + self._rng.uniform(0, 0.25)

    def _turns(self, at: float, track: int) -> None:
        """People speak one after another, to the end of the scene."""
        rng = self._rng
        while at < self._seconds:
            stop = self._say(self._take(TALK), at, track, rng.gauss(0, 3.5))
            track, before = rng.randrange(SEATS), track
            at = stop + rng.uniform(0.22 if track == before else 0.06, 0.7)

    def _alone(self) -> None:
        rng = self._rng
        _, at, stop = self._main()
        if rng.random() < (0.55 if at > 1 else 0.2):
            take, track = self._take(TALK), rng.randrange(SEATS)
            self._say(take, at - rng.uniform(0.08 if track else 0.22, 0.7) - take.seconds, track, rng.gauss(-1, 3))
        if rng.random() < (0.55 if self._seconds - stop > 1 else 0.2):
            track = rng.randrange(SEATS)
            self._turns(stop + rng.uniform(0.08 if track else 0.22, 0.7), track)

    def _over_talk(self) -> None:
        self._main(shares=self._rng.choices(MAIN, OVER_TALK)[0])
        self._narrate(1, -self._rng.uniform(3, 11))

    def _conversation(self) -> None:
        self._turns(self._rng.uniform(-1.5, 0.6), 0)

    def _crosstalk(self) -> None:
        self._narrate(0, 0)
        if self._rng.random() < 0.6:
            self._narrate(1, self._rng.gauss(0, 4))
        for _ in range(self._rng.randrange(3)):
            take = self._take({"noise vocal": 2, "reaction": 2, "real cut": 1})
            self._play(take, self._rng.uniform(-0.3, self._seconds), 2, self._rng.gauss(2, 4))

    def _chorus(self) -> None:
        rng = self._rng
        take, at, stop = self._main(shares={"shout": 5, "real shout": 3, "lookalike": 1, "reaction": 1})
        for track in range(1, rng.randint(2, SEATS)):
            other = take._replace(speed=take.speed * rng.uniform(0.85, 1.2))
            while take.entry.vote is not None:
                if (other := self._take({"shout": 2, "real shout": 1}, votes=True)).entry.vote == take.entry.vote:
                    break
            stop = max(stop, self._say(other, at + rng.uniform(0, 0.28), track, rng.gauss(-1, 2), is_scored=False))
        self._scored = [piece._replace(end=min(self._frames, round(stop / STEP) + 4)) for piece in self._scored]

    def _no_words(self) -> None:
        for track in range(self._rng.randint(1, SEATS)):
            take = self._take({"noise vocal": 3, "noise clatter": 2})
            self._play(take, self._rng.uniform(-0.3, self._seconds - 0.5), track, 0)

    def _background(self) -> None:
        rng = self._rng
        level = -(rng.uniform(5, 16) if rng.random() < 0.68 else rng.uniform(16, 45) if rng.random() < 0.9 else 80)
        [kind] = rng.choices(["music", "babble", "hiss", "clatter", "vocal"], [32, 25, 13, 22, 8])
        lasting = {"noise hiss": level if kind == "hiss" else level - rng.uniform(5, 25)}
        if kind in ("music", "babble"):
            lasting[f"noise {kind}"] = level
        for shelf, decibels in lasting.items():
            take = self._take({shelf: 1})._replace(speed=rng.uniform(0.7, 1.4))
            self._play(take, -rng.uniform(0, take.seconds - self._seconds), SEATS, decibels)
        for _ in range(rng.randint(1, 4) if kind in ("clatter", "vocal") else 0):
            self._play(self._take({f"noise {kind}": 1}), rng.uniform(-0.5, self._seconds), SEATS, level)
