"""Whose voice a stretch of sound is in, as a vector. models/README.md is the network's card."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assistant import paths
from assistant.hearing.speech_detector import session
from assistant.hearing.whisper import BANDS, log_mel
from assistant.sound import Samples

FILE = paths.shipped("models") / "voices.onnx"


def spectrum(samples: Samples) -> NDArray[np.float32]:
    """Whisper's input, but by an even number of 20 ms frames and then by band."""
    mel = log_mel(samples).T
    power = (10 ** (4 * mel[: len(mel) // 4 * 4])).reshape(-1, 2, BANDS).mean(axis=1)
    levels: NDArray[np.float32] = np.log10(power / power.max()) / 4 + 1.25
    return levels


class VoiceModel:
    @cached_property
    def _network(self) -> Any:  # many tables never need it
        return session(FILE)

    def __call__(self, samples: Samples) -> NDArray[np.float32]:
        """Of unit length."""
        voice_print: NDArray[np.float32] = self._network.run(None, {"spectrum": spectrum(samples)[None]})[0][0]
        return voice_print
