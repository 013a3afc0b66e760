"""Whisper on CTranslate2: its encoder for every call, its decoder for new names and dictation."""

from collections.abc import Sequence
from itertools import chain, islice
from pathlib import Path

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from assistant import downloads
from assistant.sound import RATE, Samples, silence

FFT, HOP, BANDS = 400, 160, 80
LONGEST = 30  # seconds: all that Whisper can take at once
LEAST_SILENCE = 4  # seconds after the speech, for the decoder
START = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]


def _mel_filters() -> NDArray[np.float32]:
    """Triangles on Slaney's scale, which is linear up to 1 kHz (15 mels) and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(FFT, 1 / RATE)
    triangles = [np.interp(hertz, edges[i : i + 3], [0, 2 / (edges[i + 2] - edges[i]), 0]) for i in range(BANDS)]
    return np.array(triangles, np.float32)


FILTERS = _mel_filters()
WINDOW = np.hanning(FFT + 1)[:-1].astype(np.float32)


def log_mel(samples: Samples) -> NDArray[np.float32]:
    """Whisper's input, bands by 10 ms frames, scaled so that the microphone's gain makes no difference."""
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(samples, FFT // 2), FFT)[::HOP][:-1]
    power = np.abs(np.fft.rfft(frames * WINDOW)) ** 2
    mel = np.log10(np.maximum(np.einsum("bf,tf->bt", FILTERS, power), 1e-12))  # `@` would wake BLAS's threads
    return np.ascontiguousarray(np.maximum(mel - mel.max(), -8) / 4 + 1.25, np.float32)


def model_folder(name: str = "whisper-base") -> Path:
    def convert(folder: Path) -> None:
        from assistant.hearing import whisper_convert  # slow to import, and needed once

        whisper_convert.convert(folder)

    return downloads.pinned(name, convert)


def prompt(tokenizer: Tokenizer, hint: str) -> list[str]:
    return (
        ["<|startofprev|>", *tokenizer.encode(f" {hint}", add_special_tokens=False).tokens, *START] if hint else START
    )


class Whisper:
    def __init__(self, threads: int = 1) -> None:
        folder = model_folder()
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))

    def encode(self, mel: NDArray[np.float32]) -> NDArray[np.float32]:
        """One vector for each 20 ms."""
        encoded: NDArray[np.float32] = np.array(self._model.encode(ctranslate2.StorageView.from_array(mel[None])))[0]
        return encoded

    def transcribe(self, samples: Samples, hint: str = "") -> str:
        """Open recognition. `hint` is text that might have come just before, such as the players' names."""
        return next(iter(self.guesses(samples, hint)))

    def guesses(self, samples: Samples, hint: str, beams: int = 2) -> dict[str, float]:
        """A transcript for each beam, the best first, with its log odds against the best."""
        seconds = len(samples) / RATE
        # The decoder was trained on 30 s windows, and repeats itself unless silence follows the speech.
        mel = log_mel(np.concatenate([samples, silence(max(LEAST_SILENCE, 10 - seconds))])[: LONGEST * RATE])
        before = prompt(self._tokenizer, hint)
        [result] = self._model.generate(
            ctranslate2.StorageView.from_array(mel[None]),
            [before],
            beam_size=beams,
            num_hypotheses=beams,
            return_scores=True,
            max_length=min(448, 2 * (len(before) + 8 + round(6 * seconds))),
            no_repeat_ngram_size=4,
        )
        found: dict[str, float] = {}
        for tokens, score in zip(result.sequences_ids, result.scores):  # a score is the mean for a token
            found.setdefault(self._tokenizer.decode(tokens).strip(), (score - result.scores[0]) * len(tokens))
        return found

    def log_chances(self, samples: Samples, hint: str, texts: Sequence[Sequence[str]]) -> list[list[float]]:
        """For each text, in parts: the log chance that the decoder would write each part, given those before it."""
        mel = log_mel(np.concatenate([samples, silence(LEAST_SILENCE)]))
        encoded = self._model.encode(ctranslate2.StorageView.from_array(mel[None]))
        before = [
            self._tokenizer.token_to_id(token) for token in prompt(self._tokenizer, hint)[:-1]
        ]  # it adds the last
        found = []
        for text in texts:
            parts = [self._tokenizer.encode(part and f" {part}", add_special_tokens=False).ids for part in text]
            [aligned] = self._model.align(encoded, before, [[*chain(*parts)]], mel.shape[1])
            logs = iter(np.log(np.maximum(aligned.text_token_probs, 1e-12)).tolist())
            found.append([sum(islice(logs, len(part)), 0.0) for part in parts])
        return found
