"""Whose voice a stretch of sound is in, as a vector."""

import numpy as np
from numpy.typing import NDArray

from assistant.hearing.whisper import Whisper, log_mel
from assistant.sound import Samples

SIZE = 128
VoicePrint = NDArray[np.float32]  # of unit length


class VoiceModel:
    """A stand-in for a trained network: the ripple of the mean spectrum, which tells only clean voices apart."""

    def __init__(self, whisper: Whisper) -> None:
        self._whisper = whisper

    def __call__(self, samples: Samples) -> VoicePrint:
        spectrum = log_mel(samples).mean(axis=1)
        ripple = spectrum - np.convolve(np.pad(spectrum, 7, "edge"), np.ones(15) / 15, "valid")
        padded = np.pad(ripple, (0, SIZE - len(ripple)))
        unit: VoicePrint = (padded / max(float(np.linalg.norm(padded)), 1e-9)).astype(np.float32)
        return unit
