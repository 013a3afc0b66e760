"""The clips that the phoneme network was not trained on. It is too sure of the others to calibrate a judge by."""

import pickle
from collections import defaultdict
from pathlib import Path

from training.phonemes import clips, library, splicing
from training.phonemes.clips import Clip

SPLICED = {"shout": 40, "minimal": 40, "answer": 20}  # texts of each kind, in the voice of each real reader

Shelves = dict[str, list[Clip]]  # by kind, and for people "real" before it


def held_out(work: Path, seed: int) -> Shelves:
    if not (file := work / "held-out.pickle").exists():
        file.write_bytes(pickle.dumps(_gathered(work, seed)))
    return pickle.loads(file.read_bytes())


def _gathered(work: Path, seed: int) -> Shelves:
    shelves, people = defaultdict(list), defaultdict(list)
    for shard in sorted(work.glob("clips/*.json")):
        for clip in clips.load(shard):
            if not clip.words:
                shelves[clip.kind].append(clip)
            elif library.is_held_out(clip.speaker):
                is_synthetic = clip.speaker.startswith(library.SPEAKERS)
                (shelves[clip.kind] if is_synthetic else people[clip.speaker]).append(clip)
    for speaker, own in people.items():
        rng = clips.generator(seed, speaker)
        kinds = [kind for kind, count in SPLICED.items() for _ in range(count)] if own[0].phones else []
        script = [(kind, shelves[kind][rng.integers(len(shelves[kind]))].text) for kind in kinds]
        for clip in [*own, *splicing.derived(own, script, rng)]:
            shelves[f"real {clip.kind}"].append(clip)
    return dict(shelves)
