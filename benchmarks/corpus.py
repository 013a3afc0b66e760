"""The measurement corpus's rooms, noise and narrator, for putting a voice at a table."""

from pathlib import Path
from random import Random

import numpy as np

from assistant.sound import Samples, files
from training.phonemes import rooms

LEVEL = -26  # decibels, of a voice at the microphone
QUIET, NOISY = 30, 10  # decibels from that down to the noise


class Corpus:
    def __init__(self, folder: Path) -> None:
        self.rng = Random(0)
        self.seats = [files.read(file) for file in sorted((folder / "voices" / "rooms").iterdir())]
        self._noises = [files.read(file) for file in sorted((folder / "noise").iterdir())]
        self._narration = files.read(folder / "talk" / "reading_1.ogg")

    def from_a_seat(self, dry: Samples, louder: float = 0) -> Samples:
        return rooms.heard_from(dry, self.rng.choice(self.seats), LEVEL + louder)

    def in_noise(self, sound: Samples, ratio: float) -> Samples:
        noise = self._excerpt(self.rng.choice(self._noises), len(sound))
        return (sound + rooms.at_level(noise, LEVEL - ratio)).astype(np.float32)

    def over_narrator(self, sound: Samples) -> Samples:
        return sound + self.from_a_seat(self._excerpt(self._narration, len(sound)), -6)[: len(sound)]

    def _excerpt(self, sound: Samples, length: int) -> Samples:
        return sound.take(np.arange(length) + self.rng.randrange(len(sound)), mode="wrap")
