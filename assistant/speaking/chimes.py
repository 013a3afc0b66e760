"""The small sounds that answer without words."""

import re
from functools import cache

import numpy as np
from numpy.typing import NDArray

from assistant.sound import Samples
from assistant.speaking import RATE

NAMED = {"listening": "G5 C6", "dropped": "C5", "fanfare": "G5 B5 D6 G6"}
NOTE = re.compile(r"([ACDFG]#|[A-G])(\d)")  # A4 is 440 Hz
SCALE = "C C# D D# E F F# G G# A A# B".split()
BEAT, RING = 0.07, 0.22  # seconds
# Short, since the result follows it. A speaker who has only paused for breath can still be heard before then.
RATTLE_SECONDS = 0.17
CLICKS = [(0, 2300), (0.022, 3100), (0.051, 1900), (0.066, 2700), (0.098, 2200), (0.121, 3000), (0.137, 2500)]  # s, Hz


@cache
def chime(name: str) -> Samples:
    """The rattle of dice, one of NAMED, or a game's own notes."""
    if name == "rattle":
        time = np.arange(round(RATTLE_SECONDS * RATE)) / RATE
        knocks = [_struck(time - at, hertz * mode, 0.0002, 0.004) for at, hertz in CLICKS for mode in (0.4, 1, 1.7)]
        return np.asarray(0.18 * np.sum(knocks, axis=0) * (1 - 0.6 * time / RATTLE_SECONDS), np.float32)
    tune = [12 * (int(octave) - 4) + SCALE.index(note) - 9 for note, octave in NOTE.findall(NAMED.get(name, name))]
    time = np.arange(round((BEAT * len(tune) + RING) * RATE)) / RATE
    notes = [_struck(time - at * BEAT, 440 * 2 ** (note / 12), 0.004, 0.06) for at, note in enumerate(tune)]
    return np.asarray(0.3 * sum(notes, 0 * time), np.float32)


def lead(name: str) -> float:
    """The seconds that words wait for this sound. They are spoken over any other."""
    return RATTLE_SECONDS if name == "rattle" else 0


def _struck(time: NDArray[np.floating], hertz: float, attack: float, decay: float) -> NDArray[np.floating]:
    """A tone that starts at time 0."""
    since = np.maximum(0, time)
    return np.asarray(np.sin(2 * np.pi * hertz * since) * np.minimum(1, since / attack) * np.exp(-since / decay))
