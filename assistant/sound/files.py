"""Recordings: WAV, FLAC, Ogg or MP3, at any rate and with any number of channels."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from assistant.errors import Problem
from assistant.sound import RATE, Samples, silence


def blocks(file: Path, rate: int = RATE) -> Iterator[Samples]:
    """The recording a second at a time, so that its length costs no memory."""
    try:
        with file.open("rb") as raw, soundfile.SoundFile(raw) as sound:
            resampler = soxr.ResampleStream(sound.samplerate, rate, 1)
            while len(block := sound.read(sound.samplerate, "float32", always_2d=True)):
                yield resampler.resample_chunk(np.nan_to_num(block.mean(axis=1)))
            yield resampler.resample_chunk(silence(0), last=True)
    except OSError as error:
        raise Problem(f"Cannot read {file}: {error.strerror}.") from error
    except soundfile.LibsndfileError as error:
        raise Problem(
            f"{file} is damaged, or is not a WAV, FLAC, Ogg or MP3 file: {error.error_string} "
            f'A phone\'s m4a or WebM can be converted: ffmpeg -i "{file}" recording.wav'
        ) from error


def read(file: Path, rate: int = RATE) -> Samples:
    return np.concatenate(list(blocks(file, rate)))


def writer(file: Path, rate: int) -> soundfile.SoundFile:
    try:
        return soundfile.SoundFile(file, "w", rate, 1)
    except (soundfile.LibsndfileError, TypeError) as error:
        raise Problem(f"Cannot write {file}. Its folder must exist, and its name end in .wav or .flac.") from error


def frames(sound: Iterable[Samples], size: int) -> Iterator[Samples]:
    """Cut blocks of any length into frames of one length."""
    rest = silence(0)
    for block in sound:
        rest = np.concatenate([rest, block])
        whole = len(rest) // size * size
        yield from rest[:whole].reshape(-1, size)
        rest = rest[whole:]
