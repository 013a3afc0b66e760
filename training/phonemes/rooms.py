"""What a living room does to a voice on its way to the microphone."""

from pathlib import Path

import numpy as np
from scipy.signal import fftconvolve

from assistant.sound import RATE, Samples

ROOMS = 400
ECHO = RATE // 2  # samples


def at_level(samples: Samples, decibels: float) -> Samples:
    scaled: Samples = (samples * 10 ** (decibels / 20) / (np.sqrt(np.mean(samples**2)) + 1e-6)).astype(np.float32)
    return scaled


def heard_from(dry: Samples, response: Samples, decibels: float) -> Samples:
    wet = fftconvolve(dry, response)
    scaled: Samples = wet * 10 ** (decibels / 20) / (np.sqrt(np.mean(wet[: len(dry)] ** 2)) + 1e-6)
    return scaled


def _response(number: int) -> Samples:
    import pyroomacoustics  # the benchmarks use this module without it

    rng = np.random.default_rng(number)
    size = rng.uniform([3.2, 3.2, 2.3], [7.5, 6, 3.2])
    absorption, order = pyroomacoustics.inverse_sabine(rng.uniform(0.18, 0.7), size)
    room = pyroomacoustics.ShoeBox(
        size, fs=RATE, materials=pyroomacoustics.Material(absorption), max_order=min(order, 45)
    )
    microphone = np.array([*(size[:2] / 2 + rng.uniform(-0.2, 0.2, 2)), 0.8])
    angle, distance = rng.uniform(0, 2 * np.pi), rng.uniform(0.3, 1.35)
    room.add_microphone(microphone)
    room.add_source(np.add(microphone, [distance * np.cos(angle), distance * np.sin(angle), rng.uniform(0.1, 0.6)]))
    room.compute_rir()
    response = np.asarray(room.rir[0][0], np.float32)
    first = int(np.argmax(abs(response) > abs(response).max() / 3))
    response = np.pad(response[max(0, first - 50) :], (0, ECHO))[:ECHO]
    speech_band = abs(np.fft.rfft(response))[200 * ECHO // RATE : 2000 * ECHO // RATE]
    return response / np.sqrt(np.mean(speech_band**2))


def responses(work: Path) -> Samples:
    """The echoes from each of ROOMS seats, each leaving speech about as loud as it was. The first has none."""
    file = work / "rooms.npy"
    if not file.exists():
        np.save(work / "rooms.part.npy", [np.eye(1, ECHO, dtype=np.float32)[0], *map(_response, range(1, ROOMS))])
        (work / "rooms.part.npy").rename(file)
    loaded: Samples = np.load(file)
    return loaded
