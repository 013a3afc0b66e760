"""A small time-delay network over the spectrum, with attentive statistics pooling, that gives a voice print."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from assistant.hearing.whisper import BANDS
from training.phonemes.network import WIDTH, Nearby

POOLED, PRINT = 512, 128


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.enter = nn.Sequential(nn.Linear(2 * BANDS, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH))
        self.body = nn.Sequential(Nearby(1, 0), Nearby(2, 0), nn.LayerNorm(WIDTH), nn.Linear(WIDTH, POOLED), nn.ReLU())
        self.attend = nn.Sequential(nn.Linear(POOLED, 32), nn.Tanh(), nn.Linear(32, 1))
        self.leave = nn.Sequential(nn.BatchNorm1d(2 * POOLED), nn.Linear(2 * POOLED, PRINT), nn.BatchNorm1d(PRINT))

    def forward(self, spectrum: Tensor) -> Tensor:
        """As `voice_model.spectrum` gives it."""
        pairs = spectrum.reshape(spectrum.shape[0], -1, 2 * BANDS)
        frames = self.body(self.enter(3 * (pairs - 0.6)))
        weights = self.attend(frames).softmax(1).transpose(1, 2)
        mean, square = ((weights @ each)[:, 0].float() for each in (frames, frames * frames))
        spread = (square - mean * mean).clamp(min=1e-4).sqrt()
        return functional.normalize(self.leave(torch.cat([mean, spread], 1)).float())


def export(network: Network, target: Path) -> None:
    example, axes = (torch.zeros(1, 100, BANDS),), {"spectrum": {1: "frames"}}
    torch.onnx.export(network.eval(), example, target, input_names=["spectrum"], dynamic_axes=axes, dynamo=False)
