"""The small sounds that answer without words."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from assistant.sound import Samples
from assistant.speaking import RATE

NOTES = {  # semitones from the A above middle C
    "listening": (10, 15),
    "dropped": (3,),
    "awesome": (15, 22),
    "lame": (3, -2),
    "bogus": (-6, -6),
    "fanfare": (10, 14, 17, 22),
}
BEAT, RING = 0.07, 0.22  # seconds
# Short, since the result follows it. A speaker who has only paused for breath can still be heard before then.
RATTLE_SECONDS = 0.17
CLICKS = [(0, 2300), (0.022, 3100), (0.051, 1900), (0.066, 2700), (0.098, 2200), (0.121, 3000), (0.137, 2500)]  # s, Hz


@cache
def chime(name: str) -> Samples:
    if name == "rattle":
        time = np.arange(round(RATTLE_SECONDS * RATE)) / RATE
        knocks = [_struck(time - at, hertz * mode, 0.0002, 0.004) for at, hertz in CLICKS for mode in (0.4, 1, 1.7)]
        return np.asarray(0.18 * np.sum(knocks, axis=0) * (1 - 0.6 * time / RATTLE_SECONDS), np.float32)
    time = np.arange(round((BEAT * len(NOTES[name]) + RING) * RATE)) / RATE
    notes = [_struck(time - at * BEAT, 440 * 2 ** (note / 12), 0.004, 0.06) for at, note in enumerate(NOTES[name])]
    return np.asarray(0.3 * np.sum(notes, axis=0), np.float32)


def lead(name: str) -> float:
    """The seconds that words wait for this sound. They are spoken over any other."""
    return RATTLE_SECONDS if name == "rattle" else 0


def _struck(time: NDArray[np.floating], hertz: float, attack: float, decay: float) -> NDArray[np.floating]:
    """A tone that starts at time 0."""
    since = np.maximum(0, time)
    return np.asarray(np.sin(2 * np.pi * hertz * since) * np.minimum(1, since / attack) * np.exp(-since / decay))
