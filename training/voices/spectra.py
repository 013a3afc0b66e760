"""Real people's speech as spectra, a few seconds at a time from ever new rooms, so that only the voice tells who it is.

Noise and a microphone's tone are added to the spectra. That costs a small part of what mixing sound would.
"""

from collections import defaultdict
from pathlib import Path

import numpy as np
import soxr
import torch
from numpy.random import Generator
from scipy.signal import fftconvolve
from torch import Tensor
from torch.nn import functional

from assistant.hearing.whisper import BANDS, FFT, FILTERS, HOP, WINDOW
from assistant.sound import RATE, Samples
from training.phonemes import clips, library, noises, rooms

SPEEDS = [1, 0.88, 1.14]  # each makes another person of a speaker
SECONDS, LEAST_SECONDS, NOISES = 3, 6, 1500  # of a piece; of a speaker's speech; pieces
FEWEST_PIECES, MOST_PIECES = 16, 50  # for each person
TONE, ROUGHNESS = 0.3, 0.08  # in tens of decibels: the spread of a broad colouring, and of one for each band
SPOKEN = ("reading", "learners", "voice", "spelling", "word")


def _powers(pieces: list[Samples]) -> Tensor:
    """By piece, 20 ms frame and band."""
    sound = torch.from_numpy(np.stack([rooms.at_level(piece, 0) for piece in pieces]))
    power = torch.view_as_real(torch.stft(sound, FFT, HOP, window=torch.from_numpy(WINDOW), return_complex=True))
    return functional.avg_pool1d(torch.from_numpy(FILTERS) @ (power**2).sum(-1), 2).mT.bfloat16()


def _excerpt(sound: Samples, seconds: float, rng: Generator) -> Samples:
    return sound.take(np.arange(round(seconds * RATE)) + rng.integers(len(sound)), mode="wrap")


class Spectra:
    def __init__(self, work: Path, rng: Generator) -> None:
        echoes, speech = rooms.responses(work), defaultdict(list)
        shards = (shard for shard in sorted(work.glob("clips/*.json")) if not shard.name.startswith(library.SPEAKERS))
        loaded = [clip for shard in shards for clip in clips.load(shard) if not library.is_held_out(clip.speaker)]
        for clip in (clip for clip in loaded if clip.kind in SPOKEN):
            speech[clip.speaker].append(rooms.at_level(clip.samples, 0))

        def heard(sound: Samples, speed: float) -> Samples:
            dry = soxr.resample(_excerpt(sound, SECONDS * speed + 0.01, rng), RATE * speed, RATE)
            return fftconvolve(dry, echoes[rng.integers(len(echoes)) * (rng.random() > 0.1)])[: SECONDS * RATE]

        people = []
        for sound in (sound for sound in map(np.concatenate, speech.values()) if len(sound) > LEAST_SECONDS * RATE):
            count = int(np.clip(2 * len(sound) / RATE / SECONDS, FEWEST_PIECES, MOST_PIECES))
            people += [_powers([heard(sound, speed) for _ in range(count)]) for speed in SPEEDS]
        self.people = len(people)
        self._speech = torch.cat(people)
        self._whose = torch.repeat_interleave(torch.tensor([len(pieces) for pieces in people]))

        kinds = defaultdict(list)
        for clip in [*loaded, *noises.clips([clip for clip in loaded if clip.kind == "voice"], rng)]:
            kinds[clip.kind].append(clip.samples)
        drawn = (kinds[kind] for kind in rng.choice(["music", "babble", "hiss", "clatter"], NOISES))
        self._noise = torch.cat([_powers([heard(its[rng.integers(len(its))], rng.uniform(0.7, 1.4))]) for its in drawn])

    def batch(self, size: int, frames: int) -> tuple[Tensor, Tensor]:
        """As `voice_model.spectrum` would give them, and who speaks in each."""

        def drawn(pieces: Tensor, loudest: float, softest: float) -> tuple[Tensor, Tensor]:
            rows, starts = torch.randint(len(pieces), (size,)), torch.randint(pieces.shape[1] - frames + 1, (size, 1))
            broad = functional.interpolate(torch.randn(size, 1, 7), BANDS, mode="linear", align_corners=True)
            level = torch.empty(size, 1, 1).uniform_(softest / 10, loudest / 10)
            gain = 10 ** (level + TONE * broad + ROUGHNESS * torch.randn(size, 1, BANDS))
            return pieces[rows[:, None], starts + torch.arange(frames)] * gain, rows

        voice, rows = drawn(self._speech, 0, 0)
        noise, other = drawn(self._noise, -7, -32)[0], drawn(self._speech, -8, -22)[0]
        mel = (voice + noise + other * (torch.rand(size, 1, 1) < 0.12)).clamp(min=1e-12).log10()
        return (mel - mel.amax((1, 2), keepdim=True)).clamp(min=-8) / 4 + 1.25, self._whose[rows]
