"""Clips that the phoneme network was not trained on. It is too sure of the others to calibrate a judge by."""

import pickle
from collections import defaultdict
from pathlib import Path

from training.phonemes import clips, library, splicing, synthetic
from training.phonemes.clips import Clip

# Shards of synthetic speech, made afresh.
KINDS = "shout minimal lookalike exclamation remark reaction answer call dressed phrase brief addressed talk".split()
FRESH = [*(f"robots-{kind}" for kind in KINDS), "piper-shout", "piper-minimal", "piper-brief"]
FRESH += ["kokoro-shout", "kokoro-minimal"]
SPLICED = {"shout": 30, "minimal": 30, "answer": 15}  # texts of each kind, in the voice of each real reader

Shelves = dict[str, list[Clip]]  # by kind, and for people "real" before it


def shelves(data: Path, work: Path, seed: int) -> Shelves:
    if not (file := work / "judge" / f"shelves-{seed}.pickle").exists():
        made = _synthetic(data, file.parent, seed)
        file.write_bytes(pickle.dumps(made | _real(work, made, seed)))
    return pickle.loads(file.read_bytes())


def _synthetic(data: Path, folder: Path, seed: int) -> Shelves:
    made = defaultdict(list)
    for name in FRESH:
        if not (shard := folder / f"{name}-{seed}.json").exists():
            clips.save(shard, synthetic.clips(data, shard.stem, clips.generator(seed, f"judge {name}")))
        for clip in clips.load(shard):
            made[clip.kind].append(clip)
    return dict(made)


def _real(work: Path, texts: Shelves, seed: int) -> Shelves:
    """The held-out speakers are too few to make an hour of talk, so "anyone" has the others too."""
    found, people = defaultdict(list), defaultdict(list)
    for shard in sorted(work.glob("clips/*.json")):
        for clip in [] if shard.name.startswith(synthetic.SPEAKERS) else clips.load(shard):
            if not clip.words:
                found[clip.kind].append(clip)
            elif library.is_held_out(clip.speaker):
                people[clip.speaker].append(clip)
            elif clip.kind in ("reading", "voices", "learners"):
                found["anyone"].append(clip)
    for speaker, own in people.items():
        rng = clips.generator(seed, speaker)
        kinds = [kind for kind, count in SPLICED.items() for _ in range(count)] if own[0].phones else []
        script = [(kind, texts[kind][rng.integers(len(texts[kind]))].text) for kind in kinds]
        for clip in [*own, *splicing.derived(own, script, rng)]:
            found[f"real {clip.kind}"].append(clip)
    return dict(found)
