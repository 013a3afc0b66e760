"""Synthetic speech: how much of each kind of text each speaker says."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from numpy.random import Generator

from training.phonemes import texts, voices
from training.phonemes.clips import Clip

SHARD = 100  # clips
SPEAKERS = ("kokoro", "piper", "robots")
SHARDS = {  # for each function of texts.py, how many from each of the speakers
    "shout": (5, 1, 1),
    "minimal": (7, 1, 1),
    "answer": (3, 1, 1),
    "lookalike": (3, 0, 0),
    "exclamation": (2, 0, 0),
    "remark": (3, 0, 0),
    "reaction": (3, 0, 1),
    "call": (6, 0, 1),
    "phrase": (3, 0, 1),
    "brief": (2, 0, 0),
    "addressed": (4, 0, 0),
    "talk": (6, 0, 1),
    "jumble": (5, 0, 1),
    "dressed": (1, 0, 0),
    "spaced": (1, 0, 0),
}
FROM_TRANSCRIPTS = ("talk", "jumble", "minimal", "remark")


def names(scale: int) -> list[str]:
    return [
        f"{who}-{what}-{number}"
        for what, counts in SHARDS.items()
        for who, count in zip(SPEAKERS, counts)
        for number in range(count * scale)
    ]


@cache
def _speaker(who: str, data: Path) -> voices.Speaker:
    return voices.robots if who == "robots" else voices.piper() if who == "piper" else voices.kokoro(data / "voices")


def clips(data: Path, name: str, rng: Generator) -> Iterator[Clip]:
    who, what, _ = name.split("-")
    write, speak = getattr(texts, what), _speaker(who, data)
    for _ in range(SHARD):
        text = write(data / "text", rng) if what in FROM_TRANSCRIPTS else write(rng)
        samples = voices.word_by_word(speak, text, rng) if what == "spaced" else speak(text, rng)
        yield Clip.saying(text, f"{who}/{rng.integers(1000)}", what, samples)
