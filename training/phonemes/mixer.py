"""Turns the plans for a batch of scenes into sound, all at once, on whichever device trains."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from assistant.hearing.phoneme_model import STEP
from assistant.sound import RATE, Samples
from training.phonemes.batches import Batch
from training.phonemes.rooms import ECHO
from training.phonemes.scenes import SEATS

FADE = 80  # samples
NO_ROOM, MUFFLED, CLIPPED = 0.15, 0.06, 0.06  # shares of the scenes
TONE = 3.0  # decibels: the spread of a voice's or a microphone's frequency response
TONE_KNOTS = [0, 150, 400, 900, 1800, 3200, 5000, 8000]  # hertz


class Mixer:
    def __init__(self, sound: NDArray[np.float16], responses: Samples, device: str) -> None:
        self._sound, self._responses = (torch.from_numpy(array).to(device) for array in (sound, responses))
        self._device = device
        self._spectra: dict[int, tuple[Tensor, Tensor]] = {}

    def __call__(self, batch: Batch) -> Tensor:
        scenes, length = len(batch.voted), batch.voted.shape[1] * round(STEP * RATE)
        dry = self._tracks(batch.plays, scenes * (SEATS + 1), length).view(scenes, SEATS + 1, length)
        size = -(-(length + ECHO) // 8192) * 8192
        rooms, knots = self._filters(size)
        seats = torch.randint(len(rooms), dry.shape[:2], device=self._device) * (self._random(scenes, 1) > NO_ROOM)
        tone = TONE * torch.randn(scenes, SEATS + 1, len(knots), device=self._device)
        tone[:, SEATS] *= 2
        spectrum = (torch.fft.rfft(dry, size) * rooms[seats] * 10 ** (tone @ knots / 20)).sum(1)
        highest = torch.where(self._random(scenes, 1) < MUFFLED, 0.45 + 0.5 * self._random(scenes, 1), 2)
        spectrum *= torch.sigmoid(80 * (highest - torch.linspace(0, 1, size // 2 + 1, device=self._device)))
        mix: Tensor = torch.fft.irfft(spectrum, size)[:, :length]
        limit = torch.where(self._random(scenes, 1) < CLIPPED, 0.3 + 0.5 * self._random(scenes, 1), 1)
        limit = limit * mix.abs().amax(1, keepdim=True)
        return mix.clamp(-limit, limit)

    def _random(self, *shape: int) -> Tensor:
        return torch.rand(shape, device=self._device)

    def _filters(self, size: int) -> tuple[Tensor, Tensor]:
        """The rooms' spectra, and how much each of TONE_KNOTS counts at each frequency."""
        if size not in self._spectra:
            hertz = np.fft.rfftfreq(size, 1 / RATE)
            knots = np.array([np.interp(hertz, TONE_KNOTS, one) for one in np.eye(len(TONE_KNOTS))], np.float32)
            self._spectra[size] = torch.fft.rfft(self._responses, size), torch.from_numpy(knots).to(self._device)
        return self._spectra[size]

    def _tracks(self, plays: Tensor, tracks: int, length: int) -> Tensor:
        """Every sample of every play is one element here. Speed is changed by cubic interpolation."""
        total, plays = int(plays[:, 2].sum()), plays.to(self._device, non_blocking=True)
        track, at, count, source = plays[:, :4].long().T
        speed, decibels, swell = plays[:, 4:].float().T
        play = torch.repeat_interleave(count, output_size=total)
        step = torch.arange(total, device=self._device) - (count.cumsum(0) - count)[play]
        position = step * speed[play]
        whole = (source[play] + position.long()).clamp(1, len(self._sound) - 3)
        a, b, c, d = (self._sound[whole + offset].float() for offset in (-1, 0, 1, 2))
        t = position.frac()
        samples = b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
        pace, phase = (2 + 8 * self._random(len(plays))) / RATE, 2 * torch.pi * self._random(len(plays))
        gain = 10 ** ((decibels[play] + swell[play] * torch.sin(step * pace[play] + phase[play])) / 20)
        fade = functional.hardtanh(torch.minimum(step, count[play] - step) / FADE)
        mixed = torch.zeros(tracks * length, device=self._device)
        return mixed.index_add_(0, (track * length + at)[play] + step, samples * gain * fade)
