"""`phoneme_model.features` in PyTorch, for whole batches, with the very weights that the recogniser runs."""

import struct
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from assistant.hearing.phoneme_model import features
from assistant.hearing.whisper import FFT, FILTERS, HOP, WINDOW, Whisper, model_folder

LAYERS, HEADS = 6, 8
TYPES = ["float32", "int8", "int16", "int32", "float16"]  # as CTranslate2 numbers them


def _stored_weights() -> dict[str, NDArray[np.generic]]:
    """The encoder's part of CTranslate2's model file."""
    with (model_folder() / "model.bin").open("rb") as file:

        def number(kind: str) -> int:
            return int(struct.unpack(kind, file.read(struct.calcsize(kind)))[0])

        def name() -> str:
            return file.read(number("H")).decode().rstrip("\0")

        weights, _header = {}, (number("I"), name(), number("I"))
        for _ in range(number("I")):
            key, shape, kind = name(), [number("I") for _ in range(number("B"))], TYPES[number("B")]
            weights[key] = np.frombuffer(file.read(number("I")), kind).reshape(shape)
    return {key.removeprefix("encoder/"): array for key, array in weights.items() if key.startswith("encoder/")}


class Encoder:
    def __init__(self, work: Path, device: str) -> None:
        file = work / "encoder.npz"
        if not file.exists():
            np.savez(work / "encoder.part.npz", **_stored_weights())
            (work / "encoder.part.npz").rename(file)
        stored = {key: torch.tensor(array, device=device).float() for key, array in np.load(file).items()}
        self._type = torch.float16 if device == "cuda" else torch.float32
        self._weights = {}
        for key, weight in stored.items():
            if (scale := stored.get(f"{key}_scale")) is not None:
                weight = weight / scale.view(-1, *[1] * (weight.dim() - 1))
            self._weights[key] = weight.to(self._type)
        self._filters, self._window = (torch.tensor(array, device=device) for array in (FILTERS, WINDOW))

    @torch.no_grad()
    def __call__(self, sound: Tensor) -> Tensor:
        power = torch.stft(sound, FFT, HOP, window=self._window, pad_mode="constant", return_complex=True).abs() ** 2
        mel = (self._filters @ power[..., :-1]).clamp(min=1e-12).log10()
        mel = (mel - mel.amax((1, 2), keepdim=True)).clamp(min=-8) / 4 + 1.25
        shape = len(sound), mel.shape[2] // 4, -1
        spectrum = functional.avg_pool1d(mel, 2).mT.reshape(shape)
        return torch.cat([self._encode(mel.to(self._type)).reshape(shape).float(), spectrum], dim=-1)

    def _layer(self, name: str, parts: tuple[str, str] = ("weight", "bias")) -> list[Tensor]:
        return [self._weights[f"{name}/{part}"] for part in parts]

    def _norm(self, name: str, frames: Tensor) -> Tensor:
        return functional.layer_norm(frames, frames.shape[-1:], *self._layer(f"{name}layer_norm", ("gamma", "beta")))

    def _linear(self, name: str, frames: Tensor) -> Tensor:
        """The recogniser rounds each frame to 8 bits here, and the network must be used to what that loses."""
        unit = frames.abs().amax(-1, keepdim=True).clamp(min=0.01) / 127
        return functional.linear((frames / unit).round_().mul_(unit), *self._layer(name))

    def _encode(self, frames: Tensor) -> Tensor:
        for stride in (1, 2):
            frames = functional.gelu(functional.conv1d(frames, *self._layer(f"conv{stride}"), stride, 1))
        frames = frames.mT.contiguous() + self._weights["position_encodings/encodings"][: frames.shape[2]]
        for attention, dense in ((f"layer_{n}/self_attention/", f"layer_{n}/ffn/") for n in range(LAYERS)):
            parts = self._linear(f"{attention}linear_0", self._norm(attention, frames))
            mixed = functional.scaled_dot_product_attention(*parts.unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4))
            frames = frames + self._linear(f"{attention}linear_1", mixed.transpose(1, 2).flatten(2))
            wide = functional.gelu(self._linear(f"{dense}linear_0", self._norm(dense, frames)))
            frames = frames + self._linear(f"{dense}linear_1", wide)
        return self._norm("", frames)


def for_device(work: Path, device: str) -> Callable[[Tensor], Tensor]:
    """On a CPU, the recogniser's own encoder is nearly three times as quick."""
    if device == "cuda":
        return Encoder(work, device)
    whisper = Whisper(torch.get_num_threads())
    return lambda sound: torch.from_numpy(np.stack([features(whisper, scene) for scene in sound.numpy()]))
