"""Dry speech with its words, kept in shards: one Opus file and one list of what is where in it."""

import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile
from numpy.random import Generator

from assistant.sound import RATE, Samples, silence

COMPRESSION = 0.952  # 18 kbit/s
GAP = 0.06  # seconds between clips, so that the codec does not smear one into the next


class Span(NamedTuple):
    """A word or a phone, and where it lies in its clip, in samples."""

    text: str
    start: int
    end: int


@dataclass
class Clip:
    """One breath of speech. If it was not aligned, its whole text is one word. A noise has no words."""

    speaker: str
    kind: str
    samples: Samples
    words: list[Span] = field(default_factory=list)
    phones: list[Span] = field(default_factory=list)

    @classmethod
    def saying(cls, text: str, speaker: str, kind: str, samples: Samples) -> "Clip":
        return cls(speaker, kind, samples, [Span(text, 0, len(samples))])

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    def cut(self, start: int, end: int, kind: str) -> "Clip":
        words, phones = (
            [Span(text, first - start, last - start) for text, first, last in spans if start <= first and last <= end]
            for spans in (self.words, self.phones)
        )
        return Clip(self.speaker, kind, self.samples[start:end], words, phones)


def generator(seed: int, name: str) -> Generator:
    return np.random.default_rng([seed, zlib.crc32(name.encode())])


def save(shard: Path, clips: Iterable[Clip]) -> None:
    """Real and synthetic speech go through the same codec, so that it cannot tell them apart.

    The list, `shard`, is written last: a shard that has one is whole.
    """
    shard.parent.mkdir(parents=True, exist_ok=True)
    entries = []
    with soundfile.SoundFile(shard.with_suffix(".opus"), "w", RATE, 1, "OPUS", None, "OGG", True, COMPRESSION) as file:
        for clip in clips:
            file.write(np.concatenate([0.7 * clip.samples / (abs(clip.samples).max() + 1e-6), silence(GAP)]))
            entries.append([clip.speaker, clip.kind, len(clip.samples), clip.words, clip.phones])
    shard.with_suffix(".part").write_text(json.dumps(entries))
    shard.with_suffix(".part").rename(shard)


def load(shard: Path) -> list[Clip]:
    sound, clips, at = soundfile.read(shard.with_suffix(".opus"), dtype="float32")[0], [], 0
    for speaker, kind, length, *spans in json.loads(shard.read_text()):
        words, phones = ([Span(*span) for span in listed] for listed in spans)
        clips.append(Clip(speaker, kind, sound[at : at + length], words, phones))
        at += length + round(GAP * RATE)
    return clips
