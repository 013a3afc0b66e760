"""The microphone and the loudspeaker, each at its own rate."""

import logging
import os
import queue
import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, Self

import numpy as np
import soxr

from assistant.sound import RATE, Samples, silence
from assistant.sound.devices import Device, NoDevice, device, look_again, portaudio
from assistant.sound.echo import EchoCanceller
from assistant.sound.playback import Playback

# Seconds.
BLOCK, LATENCY = 0.032, 0.05  # of the microphone
OUT_BLOCK, OUT_LATENCY = 0.016, 0.032  # what the loudspeaker has in hand adds to every wait
DEAD = 2  # without a block from a device: it was unplugged, or the sound server died, or the machine slept
STALE = 4  # of sound not yet listened to: an answer would come too late. One transcript may take 2 on a slow machine
RETRY = 2


class SoundCard:
    def __init__(self, microphone: str, loudspeaker: str) -> None:
        self._names = microphone, loudspeaker
        self.playback = Playback()
        self.input_rate = self.output_rate = RATE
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
        sd = portaudio()
        microphone, loudspeaker = device(self._names[0], "input"), device(self._names[1], "output")
        self.input_rate = self._add(sd.InputStream, microphone, BLOCK, LATENCY, self._record)
        self.output_rate = self._add(sd.OutputStream, loudspeaker, OUT_BLOCK, OUT_LATENCY, self._play)
        rates = self.input_rate, self.output_rate
        self._resamplers = [soxr.ResampleStream(rate, RATE, 1, quality="LQ") for rate in rates]
        self.echo, self._last_played = EchoCanceller(), time.monotonic()
        try:
            for stream in reversed(self._streams):
                stream.start()
        except sd.PortAudioError as error:
            self.close()
            raise NoDevice(f"Cannot start {microphone.name} and {loudspeaker.name}: {error}") from error

    def _add(self, stream: Any, found: Device, block: float, latency: float, callback: Callable[..., None]) -> int:
        """Opens a stream at the first rate that the device takes, and returns that rate."""
        os.environ.update(found.environment)
        settings = {"device": found.index, "channels": 1, "dtype": "float32", "latency": latency}
        errors = []
        for rate in found.rates:
            try:
                self._streams.append(stream(rate, round(block * rate), callback=callback, **settings))
                return rate
            except portaudio().PortAudioError as error:
                errors.append(error)
        self.close()
        raise NoDevice(f"Cannot open {found.name}: {errors[0]}")

    def open_when_there(self) -> None:
        told = ""
        while True:
            try:
                look_again()
                return self.open()
            except NoDevice as problem:
                if str(problem) != told:
                    logging.warning("%s Waiting for it.", told := str(problem))
                time.sleep(RETRY)

    def close(self) -> None:
        while self._streams:
            self._streams.pop().close()

    def blocks(self, reopen: bool = True) -> Iterator[Samples | None]:
        """The room's sound without heytable's own voice, for ever. None marks a stretch that was lost."""
        while True:
            try:
                self.heard_at, heard, played = self._arrived.get(timeout=DEAD)
                block = self._cleaned(heard, played)
            except queue.Empty:
                block = None
            if block is None or time.monotonic() - self._last_played > DEAD:
                if not reopen:
                    raise NoDevice("The sound has stopped. Was the microphone or the loudspeaker unplugged?")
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
