"""Train models/voices.onnx from scratch. models/README.md says how to gather the data."""

import argparse
import math
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from assistant.hearing.voice_model import FILE
from training.phonemes import people
from training.phonemes.__main__ import make_shard
from training.voices import network
from training.voices.spectra import Spectra

BATCH, LENGTHS = 128, [32, 48, 72, 100]  # pieces; frames of 20 ms
LEARNING_RATE, WARM_UP = 3e-3, 0.03
SHARPNESS, MARGIN = 24, 0.15  # of the additive-margin softmax
SAVED = 250  # steps


def train(work: Path, steps: int) -> None:
    torch.manual_seed(0)
    spectra, model = Spectra(work, np.random.default_rng(0)), network.Network()
    model.people = torch.nn.Parameter(0.1 * torch.randn(spectra.people, network.PRINT))
    optimiser = torch.optim.AdamW(model.parameters(), 0, (0.9, 0.98), weight_decay=0.1, fused=True)
    first, total, file = 0, 0.0, work / "voices.pt"
    if file.exists():
        first, *states = torch.load(file)
        model.load_state_dict(states[0]), optimiser.load_state_dict(states[1]), torch.manual_seed(first)
    for step in range(first + 1, steps + 1):
        done = step / steps
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(done / WARM_UP, (1 + math.cos(math.pi * done)) / 2)
        spectrum, who = spectra.batch(BATCH, LENGTHS[step % len(LENGTHS)])
        with torch.autocast("cpu", torch.bfloat16):
            prints = model(spectrum)
        margins = MARGIN * min(1, 2 * done) * functional.one_hot(who, spectra.people)
        loss = functional.cross_entropy(SHARPNESS * (prints @ functional.normalize(model.people).T - margins), who)
        optimiser.zero_grad(), loss.backward(), optimiser.step()
        total += loss.item()
        if step % SAVED == 0:
            print(f"step {step}: loss {total / SAVED:.2f}", flush=True)
            torch.save((step, model.state_dict(), optimiser.state_dict()), file.with_suffix(".part"))
            total, _ = 0.0, file.with_suffix(".part").rename(file)
    network.export(model, FILE)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m training.voices", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="as for training.phonemes")
    parser.add_argument("--work", type=Path, required=True, help="for clips and checkpoints; a second run resumes")
    parser.add_argument("--steps", type=int, default=8000)
    args = parser.parse_args()
    for name in people.names(people.PARTS):
        make_shard(args.data, args.work, 0, name)
    train(args.work, args.steps)
