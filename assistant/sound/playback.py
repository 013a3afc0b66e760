"""What is waiting to come out of the loudspeaker."""

import threading
import time
from collections import deque

import numpy as np

from assistant.sound import Samples, silence


class Playback:
    """Words play in order, and chimes over them. The sound card's thread takes from it, so every method is brief."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._words: deque[tuple[str, Samples]] = deque()
        self._chime = silence(0)
        self._spoken: deque[tuple[str, float, float]] = deque(maxlen=50)

    @property
    def spoken(self) -> list[tuple[str, float, float]]:
        """The latest pieces: each one's text, and when it started and last sounded."""
        with self._lock:
            return [*self._spoken]

    @property
    def waiting(self) -> int:
        """Samples of words not yet played."""
        with self._lock:
            return sum(len(samples) for _, samples in self._words)

    def add(self, text: str, samples: Samples) -> None:
        with self._lock:
            self._words.append((text, samples))

    def chime(self, samples: Samples) -> None:
        with self._lock:
            self._chime = samples

    def cancel(self) -> None:
        with self._lock:
            self._words.clear()

    def take(self, count: int) -> Samples:
        out, filled = np.zeros(count, np.float32), 0
        with self._lock:
            while self._words and filled < count:
                text, samples = self._words.popleft()
                part, rest = samples[: count - filled], samples[count - filled :]
                out[filled : filled + len(part)] = part
                filled += len(part)
                if len(rest):
                    self._words.appendleft((text, rest))
                now = time.monotonic()
                goes_on = self._spoken and self._spoken[-1][0] == text and now - self._spoken[-1][2] < 0.2
                self._spoken.append((text, self._spoken.pop()[1] if goes_on else now, now))
            part, self._chime = self._chime[:count], self._chime[count:]
        out[: len(part)] += part
        return out
