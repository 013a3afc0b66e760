"""heytable's own voice as a microphone gets it back, without a sound card. The tests use this too."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
import soxr
from numpy.random import Generator

from assistant import speaking
from assistant.config import Speaking
from assistant.dialogue.room import Still
from assistant.hearing.recogniser import Heard, Recogniser
from assistant.hearing.speech_detector import FRAME, FRAME_SECONDS
from assistant.sound import RATE, Samples, files
from assistant.sound.echo import EchoCanceller
from assistant.speaking.speech import Speech
from benchmarks.false_calls import seated


@dataclass(frozen=True)
class Way:
    """From the loudspeaker to the microphone."""

    gain: float = 1
    overdrive: float = 0.01  # of a small loudspeaker
    drift: float = 0  # between the two clocks, in parts per million
    stalls: int = 0  # each moves the delay by up to 100 ms

    def echo(self, played: Samples, delay: float, room: Samples, rng: Generator) -> Samples:
        size = len(played) + len(room)
        sound = np.fft.irfft(np.fft.rfft(np.tanh(played * self.overdrive), size) * np.fft.rfft(room, size), size)
        sound *= self.gain * played.std() / sound.std()
        sound = soxr.resample(sound, RATE, RATE * (1 + self.drift / 1e6))
        times, stalls = np.arange(len(played)), np.sort(rng.integers(len(played), size=self.stalls))
        late = RATE * (delay + rng.uniform(0, 0.1, self.stalls + 1) * bool(self.stalls))
        return np.pad(sound, RATE)[RATE + times - late.astype(int)[stalls.searchsorted(times)]].astype(np.float32)


@cache
def spoken_help() -> Samples:
    """Nearly a minute that is made of calls."""
    dialogue, speech = seated("awesome"), Speech(Speaking())
    text = " ".join(dialogue.typed(f"Hey table, {line}").say for line in ("what can I say?", "what else?"))
    return np.asarray(soxr.resample(np.concatenate([piece for _, piece in speech.pieces(text)]), speaking.RATE, RATE))


def calls_over(played: Samples, heard: Samples, ear: Recogniser) -> Iterator[Heard]:
    """What an Awesome! table would act on, even without comparing the words with its own."""
    dialogue, canceller = seated("awesome"), EchoCanceller()
    dialogue.room = Still(speaking=True)
    cleaned = map(canceller, files.frames([heard], FRAME), files.frames([played], FRAME))
    ear.reset()
    for count, frame in enumerate(files.frames(cleaned, FRAME), 1):
        call, now = ear.feed(frame, dialogue.vocabulary()), count * FRAME_SECONDS
        if call and call.final:
            yield from [] if canceller.is_own_voice(now - call.start, now - call.end) else [call]
