"""An answer as pieces of sound, so that the first can play while the rest are made."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import rich.progress
from rich.console import Console

from assistant import downloads
from assistant.config import Speaking
from assistant.sound import Samples, silence
from assistant.speaking import RATE, voice
from assistant.table.state import Delivery
from assistant.wording import spelled

UNSPEAKABLE = re.compile(r"[][*#_`~<>{}|\\^=@]")  # Piper reads these out, or takes them for phonemes
PAUSES = {".": 0.28, "!": 0.28, "?": 0.28, "…": 0.7, ":": 0.14, ";": 0.2, ",": 0.1}
NUMBERS = [str(number) for number in range(100)]  # a roll's answer starts with its total
SAME_WORD = re.compile(r"[\w'-]| (hundred|thousand|million|point)\b")  # so what came before was not all of a number
LONGEST_PIECE = 90  # characters
LOUDNESS, VOLUME_STEP, SPEED_STEP = 0.16, 1.35, 1.1


class Speech:
    def __init__(self, settings: Speaking) -> None:
        self._settings, self._voice = settings, voice.chosen(settings)
        self._ready: dict[str, Samples] = {}
        self._rendered = lru_cache(200)(self._render)
        self.delivery = Delivery()

    @property
    def volume(self) -> float:
        return float(self._settings.volume * VOLUME_STEP**self.delivery.volume)

    def keep_ready(self, openings: Sequence[str]) -> None:
        """Have the numbers and these other first words ready to play. They are made once, and kept with the models."""
        if self._settings.engine != "piper":  # the system's voice takes a second for each
            return
        texts, speed = [spelled(text).lower() for text in (*NUMBERS, *openings)], self._settings.speed

        def render_all(folder: Path) -> None:
            progress = rich.progress.track(texts, "Rehearsing the common answers", console=Console(stderr=True))
            np.savez(
                folder / "openings.npz",
                *(self._render(text if text[-1] in PAUSES else f"{text},", speed) for text in progress),
            )

        key = hashlib.sha256(repr((self._voice.name, speed, texts)).encode()).hexdigest()[:12]
        with np.load(downloads.cached(f"openings-{key}", render_all) / "openings.npz") as saved:
            self._ready = dict(zip(texts, saved.values()))

    def pieces(self, text: str) -> Iterator[tuple[str, Samples]]:
        text = " ".join(UNSPEAKABLE.sub(" ", spelled(text)).split())
        if opening := self._ready_opening(text):
            rest = text[len(opening) :]
            said = opening + (rest[:1] if rest[:1] in PAUSES else "")
            yield said, self._paused(said, self._ready[opening])
            text = text[len(said) :]
        for piece in _split(text):
            yield (
                piece,
                self._paused(piece, self._rendered(piece, self._settings.speed * SPEED_STEP**self.delivery.speed)),
            )

    def _ready_opening(self, text: str) -> str:
        text = text.lower()
        fitting = [o for o in self._ready if text.startswith(o) and not SAME_WORD.match(text, len(o))]
        return "" if self.delivery.speed else max(fitting, key=len, default="")

    def _paused(self, piece: str, samples: Samples) -> Samples:
        return np.concatenate([np.clip(samples * self.volume, -1, 1), silence(PAUSES.get(piece[-1], 0.02), RATE)])

    def _render(self, piece: str, speed: float) -> Samples:
        """Without the silence that voices put at either end, and always as loud."""
        samples = self._voice.render(piece.replace("…", ".").replace(":", ","), speed)
        loud = np.flatnonzero(abs(samples) > 0.015 * abs(samples).max(initial=0))
        if not len(loud):
            return silence(0)
        samples = samples[max(0, loud[0] - RATE // 100) : loud[-1] + RATE // 40]
        even: Samples = samples * min(LOUDNESS / np.sqrt(np.mean(samples**2)), 1 / abs(samples).max())
        return even


def _split(text: str) -> Iterator[str]:
    """Sentences. The first is cut at its first comma, for a quick start, and long ones wherever they pause."""
    for index, sentence in enumerate(re.split(r"(?<=[.!?:;…])\s+", text.strip())):
        clauses = re.split(r"(?<=,)\s+", sentence, maxsplit=0 if len(sentence) > LONGEST_PIECE else 1)
        for clause in clauses if index == 0 or len(sentence) > LONGEST_PIECE else [sentence]:
            yield from (
                part.strip() for part in re.findall(r"\S.{0,200}(?:\s|$)|\S+", clause) if re.search(r"\w", part)
            )
