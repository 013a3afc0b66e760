"""The microphone and the loudspeaker, each at its own rate."""

import logging
import queue
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from types import ModuleType
from typing import Any, Literal, Self

import numpy as np
import soxr

from assistant.errors import Problem
from assistant.sound import RATE, Samples, silence
from assistant.sound.echo import EchoCanceller
from assistant.sound.playback import Playback

# Seconds.
BLOCK, LATENCY = 0.032, 0.05  # of the microphone
OUT_BLOCK, OUT_LATENCY = 0.016, 0.032  # what the loudspeaker has in hand adds to every wait
DEAD = 2  # without a block from a device: it was unplugged, or the sound server died, or the machine slept
STALE = 4  # of sound not yet listened to: an answer would come too late. One transcript may take 2 on a slow machine
RETRY = 2


class NoDevice(Problem):
    """A microphone or loudspeaker is missing, or will not open."""

    status = 3  # script/run plays the demo on this one


def _sounddevice() -> ModuleType:
    try:
        import sounddevice
    except OSError as error:
        raise NoDevice("PortAudio is not installed. On Debian or Ubuntu: sudo apt install libportaudio2") from error
    module: ModuleType = sounddevice
    return module


def _devices(kind: str) -> list[dict[str, Any]]:
    return [found for found in _sounddevice().query_devices() if found[f"max_{kind}_channels"]]


def device_names(kind: Literal["input", "output"]) -> str:
    return ", ".join(found["name"] for found in _devices(kind))


def device(name: str, kind: Literal["input", "output"]) -> dict[str, Any]:
    """The first device whose name contains `name`, or with no name the system's default."""
    sd, called = _sounddevice(), "microphone" if kind == "input" else "loudspeaker"
    devices = _devices(kind)
    if name and (fitting := [found for found in devices if name.lower() in found["name"].lower()]):
        return dict(fitting[0])
    if name and devices:
        raise NoDevice(f"No {called} is called {name!r}. There are: {device_names(kind)}.")
    try:
        return dict(sd.query_devices(kind=kind))
    except sd.PortAudioError as error:
        raise NoDevice(f"No {called} was found. Plug one in, or check the system's sound settings.") from error


class SoundCard:
    def __init__(self, microphone: str, loudspeaker: str) -> None:
        self._names = microphone, loudspeaker
        self.playback = Playback()
        self.output_rate = RATE
        self._streams: list[Any] = []
        self._arrived: queue.SimpleQueue[tuple[float, Samples, list[Samples]]] = queue.SimpleQueue()
        self._played: deque[Samples] = deque(maxlen=200)
        self._last_played = 0.0
        self.heard_at = 0.0  # when the latest block was recorded, which on a busy machine is some time ago

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def open(self) -> None:
        sd = _sounddevice()
        microphone, loudspeaker = device(self._names[0], "input"), device(self._names[1], "output")
        rates = round(microphone["default_samplerate"]), round(loudspeaker["default_samplerate"])
        self.output_rate, self._last_played = rates[1], time.monotonic()
        self._resamplers = [soxr.ResampleStream(rate, RATE, 1, quality="LQ") for rate in rates]
        self.echo = EchoCanceller()
        try:
            for kind, found, rate, block, latency, callback in (
                (sd.InputStream, microphone, rates[0], BLOCK, LATENCY, self._record),
                (sd.OutputStream, loudspeaker, rates[1], OUT_BLOCK, OUT_LATENCY, self._play),
            ):
                settings = {"device": found["index"], "channels": 1, "dtype": "float32", "latency": latency}
                self._streams.append(kind(rate, round(block * rate), callback=callback, **settings))
            for stream in reversed(self._streams):
                stream.start()
        except sd.PortAudioError as error:
            self.close()
            raise NoDevice(f"Cannot open {found['name']}: {error}") from error

    def open_when_there(self) -> None:
        """Keep trying. PortAudio lists the devices only as it starts, so it is restarted each time."""
        told = ""
        while True:
            try:
                sd = _sounddevice()
                with suppress(sd.PortAudioError):
                    sd._terminate()
                sd._initialize()
                return self.open()
            except (NoDevice, _sounddevice().PortAudioError) as problem:
                if str(problem) != told:
                    logging.warning("%s Waiting for it.", told := str(problem))
                time.sleep(RETRY)

    def close(self) -> None:
        while self._streams:
            self._streams.pop().close()

    def blocks(self) -> Iterator[Samples | None]:
        """The room's sound without heytable's own voice, for ever. None marks a stretch that was lost."""
        while True:
            try:
                self.heard_at, heard, played = self._arrived.get(timeout=DEAD)
                block = self._cleaned(heard, played)
            except queue.Empty:
                block = None
            if block is None or time.monotonic() - self._last_played > DEAD:
                logging.warning("The sound has stopped. Opening the microphone and loudspeaker again.")
                self.close()
                self.playback.cancel()
                self.open_when_there()
                yield None
            elif self._arrived.qsize() * BLOCK > STALE:
                while not self._arrived.empty():
                    self._arrived.get()
                yield None
            else:
                yield block

    def _cleaned(self, heard: Samples, played: list[Samples]) -> Samples:
        sounds = heard, np.concatenate([silence(0), *played])
        return self.echo(*(resampler.resample_chunk(sound) for resampler, sound in zip(self._resamplers, sounds)))

    # An exception in either of these would stop its stream without a word, so they only move samples.
    def _record(self, samples: Samples, *details: object) -> None:
        played = [self._played.popleft() for _ in range(len(self._played))]
        self._arrived.put((time.monotonic(), samples[:, 0].copy(), played))

    def _play(self, samples: Samples, count: int, *details: object) -> None:
        samples[:, 0] = sound = self.playback.take(count)
        self._played.append(sound)
        self._last_played = time.monotonic()
