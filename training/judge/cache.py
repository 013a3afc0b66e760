"""Whisper is frozen, and is most of the work. With its results kept, new phoneme weights cost little to try."""

import hashlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assistant.hearing.whisper import Whisper
from assistant.sound import Samples


class CachedWhisper(Whisper):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def encode(self, mel: NDArray[np.float32]) -> NDArray[np.float32]:
        if not (file := self._file(mel.tobytes(), ".npy")).exists():
            np.save(part := file.with_suffix(".part.npy"), super().encode(mel).astype(np.float16))
            part.rename(file)
        return np.load(file).astype(np.float32)

    def transcribe(self, samples: Samples, hint: str = "") -> str:
        if not (file := self._file(samples.tobytes() + hint.encode(), ".txt")).exists():
            file.write_text(super().transcribe(samples, hint), "utf-8")
        return file.read_text("utf-8")

    def _file(self, key: bytes, suffix: str) -> Path:
        return self._folder / (hashlib.sha256(key).hexdigest()[:24] + suffix)
