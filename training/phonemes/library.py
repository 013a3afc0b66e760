"""Every clip in one long array, and a catalogue of it, with a tenth of the speakers held out."""

import multiprocessing
import zlib
from bisect import bisect
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from training.phonemes import clips, labels, noises, rooms, splicing
from training.phonemes.clips import Clip
from training.phonemes.synthetic import SPEAKERS

NEVER_HELD_OUT = ("digits", "made", "music", "life")  # too few speakers, or none that are known
# How many texts of each kind each reader's voice is spliced into.
SPLICED = {"shout": 130, "minimal": 130, "lookalike": 30, "answer": 50, "brief": 20, "spaced": 20, "reaction": 25}
SPLICED |= {"exclamation": 25, "remark": 25}
MOST_SPLICED_SOUNDS = 16


class Entry(NamedTuple):
    length: int
    start: int  # in the array
    words: list[tuple[int, int, tuple[int, ...]]]  # start and end in the clip, and sounds
    vote: int | None


Labelled = tuple[str, str, NDArray[np.float16], Entry]  # speaker, shelf, samples


class Catalogue:
    """Shelves are named for who speaks and what: "real shout", "kokoro call", "noise music"."""

    def __init__(self, shelves: dict[str, list[Entry]]) -> None:
        self.shelves = {name: sorted(entries, key=lambda entry: entry[:2]) for name, entries in shelves.items()}
        self._lengths = {name: [entry.length for entry in entries] for name, entries in self.shelves.items()}

    def pick(self, shelf: str, rng: Random, longest: float = float("inf")) -> Entry | None:
        count = bisect(self._lengths.get(shelf, []), longest)
        return self.shelves[shelf][rng.randrange(count)] if count else None


class Library(NamedTuple):
    sound: NDArray[np.float16]  # each clip at a power of 1
    training: Catalogue
    held_out: Catalogue


def is_held_out(speaker: str) -> bool:
    return not speaker.startswith(NEVER_HELD_OUT) and zlib.crc32(speaker.encode()) % 10 == 0


def _origin(clip: Clip) -> str:
    source = clip.speaker.partition("/")[0]
    return source if source in SPEAKERS else "real" if clip.words else "noise"


def _labelled(clip: Clip) -> Labelled:
    words = [(word.start, word.end, labels.sounds(word.text)) for word in clip.words]
    entry = Entry(len(clip.samples), 0, words, labels.vote(clip.text))
    return clip.speaker, f"{_origin(clip)} {clip.kind}", rooms.at_level(clip.samples, 0).astype(np.float16), entry


def _with_derived(seed: int, texts: dict[str, list[str]], own: list[Clip]) -> list[Labelled]:
    if _origin(own[0]) == "real":
        rng = clips.generator(seed, own[0].speaker)
        kinds = [kind for kind in texts for _ in range(SPLICED[kind])] if own[0].phones else []
        script = [(kind, texts[kind][rng.integers(len(texts[kind]))]) for kind in kinds]
        own = [*own, *splicing.derived(own, script, rng)]
    return [_labelled(clip) for clip in own]


def build(work: Path, seed: int) -> Library:
    with ThreadPoolExecutor() as threads:
        loaded = [clip for shard in threads.map(clips.load, sorted(work.glob("clips/*.json"))) for clip in shard]
    loaded = [clip for clip in loaded if clip.kind != "voice"]  # these have no words
    talk = [clip for clip in loaded if clip.kind in ("reading", "voices") and not is_held_out(clip.speaker)]
    by_speaker, texts = defaultdict(list), defaultdict(list)
    for clip in [*loaded, *noises.clips(talk, clips.generator(seed, "noises"))]:
        by_speaker[clip.speaker].append(clip)
        if clip.kind in SPLICED and len(labels.sounds(clip.text)) <= MOST_SPLICED_SOUNDS:
            texts[clip.kind].append(clip.text)
    groups = list(by_speaker.values())
    Random(seed).shuffle(groups)  # a reader is far more work than the rest, so they must not share a chunk
    with multiprocessing.Pool() as pool:
        labelled = [one for group in pool.map(partial(_with_derived, seed, texts), groups) for one in group]

    training, held_out, start = defaultdict(list), defaultdict(list), 0
    for speaker, shelf, samples, entry in labelled:
        (held_out if is_held_out(speaker) else training)[shelf].append(entry._replace(start=start))
        start += len(samples)
    unsplit = {shelf: entries for shelf, entries in training.items() if shelf.startswith("noise")}
    sound = np.concatenate([samples for _, _, samples, _ in labelled])
    return Library(sound, Catalogue(training), Catalogue(held_out | unsplit))
