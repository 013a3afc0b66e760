"""Piper's neural voices."""

import json
from pathlib import Path

import numpy as np
import onnxruntime
import piper
import soxr

from assistant import downloads
from assistant.errors import Problem
from assistant.hearing.phonemes import ipa
from assistant.hearing.speech_detector import session
from assistant.sound import Samples
from assistant.speaking import RATE

DEFAULT = "en_US-ljspeech-medium"


class PiperVoice:
    def __init__(self, name: str = "") -> None:
        """`name` is a voice in models/pinned.toml, or the path of any Piper voice's .onnx file."""
        name = name or DEFAULT
        file = Path(name).expanduser() if name.endswith(".onnx") else downloads.pinned(name) / f"{name}.onnx"
        self.name = file.stem
        onnxruntime.set_seed(0)  # Piper draws noise for its delivery, and a seeded table should sound the same again
        try:
            config = piper.PiperConfig.from_dict(json.loads(Path(f"{file}.json").read_text("utf-8")))
            self._voice = piper.PiperVoice(session(file, threads=2), config)
        except Exception as error:  # onnxruntime's errors share no other base
            raise Problem(f"Cannot load the Piper voice {file}: {error}") from error

    def render(self, text: str, speed: float) -> Samples:
        voice = self._voice
        known = [sound for sound in ipa(text, voice.config.espeak_voice) if sound in voice.config.phoneme_id_map]
        # Less randomness than Piper's default, which now and then slurs a lone number.
        delivery = piper.SynthesisConfig(
            length_scale=voice.config.length_scale / speed, noise_scale=0.4, noise_w_scale=0.3
        )
        samples = np.asarray(voice.phoneme_ids_to_audio(voice.phonemes_to_ids(known), delivery), np.float32)
        return np.asarray(soxr.resample(samples, voice.config.sample_rate, RATE), np.float32)
