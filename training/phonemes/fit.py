"""The training loop: CTC on the sounds, and a verdict on each vote, over scenes that are mixed as it goes."""

import copy
import itertools
import math
import os
import time
from collections import Counter, deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
from rapidfuzz.distance import Levenshtein
from torch import Tensor
from torch.nn import functional

from assistant.hearing.phonemes import BLANK, SYMBOLS
from training.phonemes import encoder, library, network, rooms
from training.phonemes.batches import Batch, Batches
from training.phonemes.mixer import Mixer

SHOUT_WEIGHT, FALSE_SHOUT_WEIGHT = 6, 2  # of the verdicts beside the sounds, and of a false one beside a missed one
LEARNING_RATE = 1e-3 / math.sqrt(20_000)  # at its peak; it grows with the square root of a batch's frames
WARM_UP = 0.03  # the share of the run that leads up to the peak
AVERAGING = 0.01  # how far the kept weights move toward the trained ones at each step
CHECKS, CHECKED_BATCHES = 8, 24
REMEMBERED = 2000  # batches
Encoded = tuple[Batch, Tensor]


class Run(NamedTuple):
    minutes: float
    frames: int  # to a batch
    seed: int
    uses: int  # how often each batch is learned from, on average
    kept: float  # the share of the starting weights in the result, so that less of what they knew is forgotten


def _peaks(scores: Tensor, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
    """For each scene and vote: whether it was said, its best odds while it was, and its best odds elsewhere."""
    voted, odds = batch.voted.to(scores.device, non_blocking=True), scores[..., len(SYMBOLS) :]
    return voted.any(1), odds.masked_fill(~voted, -30).amax(1), odds.masked_fill(voted, -30).amax(1)


def _loss(scores: Tensor, batch: Batch) -> Tensor:
    firsts, ends, counts = batch.pieces.T
    steps = (firsts + torch.arange(int((ends - firsts).max()))[:, None]).clamp(max=scores.shape[1] - 1)
    # Short utterances, the votes among them, would otherwise count for little beside long ones.
    weights = (20 / (counts + 5)).sqrt()
    rows, steps, sounds, weights = (t.to(scores.device) for t in (batch.rows, steps, batch.sounds, weights))
    read = scores[..., : len(SYMBOLS)][rows, steps]
    losses = functional.ctc_loss(read, sounds, ends - firsts, counts.contiguous(), reduction="none", zero_infinity=True)
    said, hits, strays = _peaks(scores, batch)
    shouts = (functional.softplus(-hits) * said).sum() + FALSE_SHOUT_WEIGHT * functional.softplus(strays).sum()
    return ((losses * weights).sum() + SHOUT_WEIGHT * shouts) / scores.shape[:2].numel()


@torch.no_grad()
def _check(model: network.Network, held_out: list[Encoded]) -> float:
    """The loss on speakers who are not trained on. It prints that, and the share of sounds misread on each shelf."""
    loss, errors, sounds, votes = 0.0, Counter[str](), Counter[str](), torch.zeros(3)
    for batch, features in held_out:
        scores = model(features).cpu()
        loss += _loss(scores, batch).item() / len(held_out)
        said, hits, strays = _peaks(scores, batch)
        votes += torch.stack([said.sum(), (hits > 0).sum(), (strays > 0).sum()])
        best, wanted = scores[..., : len(SYMBOLS)].argmax(-1).tolist(), iter(batch.sounds.tolist())
        for row, (first, end, count), shelf in zip(
            batch.rows.tolist(), batch.pieces.tolist(), batch.shelves.split("\n")
        ):
            read = [sound for sound, _ in itertools.groupby(best[row][first:end]) if sound != BLANK]
            group = shelf if shelf.startswith("real") else shelf.partition(" ")[0]
            errors[group] += Levenshtein.distance(read, list(itertools.islice(wanted, count)))
            sounds[group] += count
    rates = ", ".join(f"{group} {errors[group] / count:.1%}" for group, count in sorted(sounds.items()) if count)
    print(
        f"held out: loss {loss:.4f}; {votes[1]:.0f} of {votes[0]:.0f} votes, {votes[2]:.0f} false; {rates}", flush=True
    )
    return loss


def _echoed(fresh: Iterator[Encoded], uses: int, rng: Random) -> Iterator[Encoded]:
    """Data echoing. On a CPU, encoding a scene costs several times as much as learning from it."""
    recent = deque[Encoded](maxlen=REMEMBERED if uses > 1 else 1)
    with ThreadPoolExecutor(1) as encoding:
        coming = encoding.submit(next, fresh)
        for count in itertools.count():
            recent.append(encoded := coming.result())
            coming = encoding.submit(next, fresh)
            yield encoded
            yield from rng.choices(recent, k=min(uses - 1, count // 10))


def train(work: Path, start: Path, target: Path, run: Run) -> None:
    """The weights that go to `target` come from the checkpoint that did best on the held-out speakers."""
    clips = library.build(work, run.seed)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    torch.manual_seed(run.seed)
    mix, encode = Mixer(clips.sound, rooms.responses(work), device), encoder.for_device(work, device)
    model = network.load(start).to(device)
    averaged = copy.deepcopy(model).eval()
    optimiser = torch.optim.AdamW(model.parameters(), 0, (0.9, 0.98), weight_decay=0.08, fused=True)
    checked = Batches(clips.held_out, run.frames, run.seed)
    held_out = [(batch, encode(mix(batch))) for batch in map(checked.__getitem__, range(CHECKED_BATCHES))]

    parts, file = {"model": model, "averaged": averaged, "optimiser": optimiser}, work / "checkpoint.pt"
    if file.exists():
        saved = torch.load(file, device)
        for name, part in parts.items():
            part.load_state_dict(saved[name])
    else:
        saved = {"step": 0, "checks": 0, "loss": _check(averaged, held_out), "best": copy.deepcopy(model.state_dict())}
    torch.manual_seed(run.seed + saved["step"] + 1)
    workers = max(0, (os.cpu_count() or 1) - 3)
    plans = Batches(clips.training, run.frames, run.seed)
    loader = torch.utils.data.DataLoader(plans, None, sampler=itertools.count(saved["step"]), num_workers=workers)
    batches = _echoed(((batch, encode(mix(batch)).half()) for batch in loader), run.uses, Random(saved["step"]))

    while saved["checks"] < CHECKS:
        began = time.monotonic()
        while (part_done := (time.monotonic() - began) * CHECKS / 60 / run.minutes) < 1:
            done, (batch, features) = (saved["checks"] + part_done) / CHECKS, next(batches)
            schedule = min(done / WARM_UP, (1 + math.cos(math.pi * done)) / 2)
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * math.sqrt(run.frames) * schedule
            with torch.autocast(device, torch.bfloat16):
                scores = model(features.float())
            optimiser.zero_grad()
            _loss(scores, batch).backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
            optimiser.step()
            saved["step"] += 1
            keep = torch.optim.swa_utils.get_ema_multi_avg_fn(1 - max(AVERAGING, 1 / saved["step"]))
            keep(list(averaged.parameters()), list(model.parameters()), None)
        print(f"step {saved['step']}", end=", ")
        saved["checks"] += 1
        if (loss := _check(averaged, held_out)) < saved["loss"]:
            saved |= {"loss": loss, "best": copy.deepcopy(averaged.state_dict())}
        torch.save(saved | {name: part.state_dict() for name, part in parts.items()}, file.with_suffix(".part"))
        file.with_suffix(".part").rename(file)

    first = network.load(start).to(device).state_dict()
    averaged.load_state_dict({name: torch.lerp(best, first[name], run.kept) for name, best in saved["best"].items()})
    network.export(averaged, target)
