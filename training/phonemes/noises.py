"""Sounds of a living room that are made up rather than recorded."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator
from scipy.signal import lfilter

from assistant.sound import RATE, Samples
from training.phonemes.clips import Clip
from training.phonemes.rooms import at_level

EACH = 200  # clips of each kind
LONG = 9 * RATE


def _hiss(rng: Generator) -> Samples:
    return lfilter([1], [1, -rng.choice([0, 0.5, 0.9, 0.97, 0.99])], rng.standard_normal(LONG))


def _clink(rng: Generator, decay: float) -> Samples:
    time = np.arange(round(6 * decay * RATE)) / RATE
    ring = np.sin(2 * np.pi * rng.uniform(300, 7000, (5, 1)) * time).sum(axis=0)
    return (ring + rng.normal(0, rng.uniform(0, 3), len(time))) * np.exp(-time / decay)


def _dice(rng: Generator) -> Samples:
    """Each die bounces sooner and more softly every time."""
    roll = np.zeros(2 * RATE)
    for _ in range(rng.integers(1, 6)):
        click, at, gap = _clink(rng, rng.uniform(0.002, 0.012)), rng.uniform(0, 0.15), rng.uniform(0.06, 0.16)
        for bounce in range(rng.integers(4, 12)):
            roll[round(at * RATE) :][: len(click)] += click * 0.8**bounce * rng.uniform(0.5, 1)
            at += gap * 0.85**bounce * rng.uniform(0.7, 1.3)
    return np.trim_zeros(roll)


def _babble(talk: list[Clip], rng: Generator) -> Samples:
    def one() -> Samples:
        said = [at_level(talk[index].samples, rng.normal(0, 2)) for index in rng.integers(len(talk), size=8)]
        return np.resize(np.concatenate(said), LONG)

    return np.sum([one() for _ in range(rng.integers(3, 10))], axis=0)


def clips(talk: list[Clip], rng: Generator) -> Iterator[Clip]:
    for _ in range(EACH):
        yield Clip("made", "hiss", _hiss(rng))
        yield Clip("made", "clatter", _clink(rng, rng.uniform(0.005, 0.1)))
        yield Clip("made", "clatter", _dice(rng))
        yield Clip("made", "babble", _babble(talk, rng))
