"""python -m training.reader [--talk TRANSCRIPTS] [--afresh --steps 8000 --rate 1e-3]

By default it goes on from the shipped weights, which is enough after sentences or intents were added. The weights are
written as it goes, so an interrupted run is taken up by running it again without --afresh.
"""

import argparse
import json
import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch.nn import functional

from assistant import downloads
from assistant.reader import network
from assistant.reader.reader import WEIGHTS, Reader
from assistant.reader.senses import every_sense
from assistant.reader.tokens import FLAGS, WordPieces
from training.reader.batches import UNLEARNED, Batches, Labels
from training.reader.examples import Examples, Line, table_talk

RANK, WIDTH = 32, 384
WARM_UP = 0.06  # of the steps
TAGS, MARKS, PULL = 3.0, 5.0, 0.5  # the weights of those losses, beside that of the sense
UNSURE = 0.75  # the chance of a line's own sense, under which it is drilled
SMOOTHING = 0.03
REPORT = 250  # steps

Weights = dict[str, torch.Tensor]


def fresh_weights(base: Weights, labels: Labels) -> Weights:
    own = {name: value.clone() for name, value in base.items() if value.dim() == 1 and "pooler" not in name}
    for name, value in base.items():
        if name.startswith("encoder") and value.dim() == 2:
            own[f"{name}.up"] = torch.zeros(len(value), RANK)
            own[f"{name}.down"] = torch.randn(RANK, value.shape[1]) / value.shape[1] ** 0.5
    for head, rows in {"sentence": torch.eye(WIDTH), "word": torch.eye(WIDTH)}.items():
        own |= {f"{head}.weight": rows, f"{head}.bias": torch.zeros(WIDTH)}
    own |= {
        "marks.weight": torch.zeros(len(network.MARKS), WIDTH),
        "marks.bias": torch.full([len(network.MARKS)], -3.0),
    }
    rows = {"flags": len(FLAGS), "senses": len(labels.senses), "tags": labels.tag_rows}
    return own | {name: torch.randn(count, WIDTH) * 0.01 for name, count in rows.items()}


def carry_over(file: Path, own: Weights, labels: Labels) -> None:
    earlier = {name: value.float() for name, value in load_file(file).items()}
    its = json.loads(safe_open(file, "pt").metadata()["labels"])
    for label, row in zip(its["senses"], earlier.pop("senses")):
        if label in labels.senses:
            own["senses"][labels.senses[label]] = row
    rows, reader, length = earlier.pop("tags"), Reader(file), own["senses"].norm(dim=1).median()
    for sense in (sense for sense in every_sense() if sense.label in labels.senses and not reader.knows(sense)):
        vector, tags = reader.vectors(sense)  # a short run would not get far from a random start
        own["senses"][labels.senses[sense.label]] = length * torch.tensor(vector)
        for tag in tags.keys() & labels.tags.get(sense.intent_label, {}).keys():
            own["tags"][labels.tags[sense.intent_label][tag]] = length * torch.tensor(tags[tag])
    for intent, tags in labels.tags.items():
        for tag in tags.keys() & its["tags"].get(intent, {}).keys():
            own["tags"][tags[tag]] = rows[its["tags"][intent][tag]]
    own |= earlier


def choice_loss(vectors: torch.Tensor, rows: torch.Tensor, allowed: torch.Tensor, right: torch.Tensor) -> torch.Tensor:
    """Cross-entropy among the allowed rows, and a pull of each row to its examples' mean, for imprinting."""
    cosines = vectors.float() @ network.unit(rows).T
    logs = (network.SHARPNESS * cosines).masked_fill(~allowed, -1e4).log_softmax(-1)
    spread = -(logs * allowed).sum(-1) / allowed.sum(-1)
    own = right.clamp(min=0)[..., None]
    each = -logs.gather(-1, own)[..., 0] + SMOOTHING * spread + PULL * (1 - cosines.gather(-1, own)[..., 0])
    return (each * (right != UNLEARNED)).sum() / (right != UNLEARNED).sum().clamp(min=1)


def allowed(rows: torch.Tensor, among: torch.Tensor) -> torch.Tensor:
    return rows.new_zeros(len(rows), len(among), dtype=torch.bool).scatter(1, rows, True)


def encode(base: Weights, own: Weights, batch: Weights, dropout: float) -> network.Encoded:
    return network.encode(
        torch,
        base | own,
        base[network.WORD_VECTORS][batch["ids"]],
        batch["flags"].float(),
        batch["mask"],
        torch.sigmoid,
        lambda x: functional.dropout(x, dropout),
    )


@torch.no_grad()
def unsure_lines(base: Weights, own: Weights, batches: Batches) -> Iterator[Line]:
    """Among so many lines, a short run would come upon each of these only a few times."""
    for lines, on_processor in batches.each_line():
        batch = {name: value.to(own["senses"].device) for name, value in on_processor.items()}
        logits = network.SHARPNESS * encode(base, own, batch, 0).sentence @ network.unit(own["senses"]).T
        chances = logits.masked_fill(~allowed(batch["rivals"], own["senses"]), -1e4).softmax(-1)
        yield from (line for line, chance in zip(lines, chances.gather(1, batch["sense"])) if chance < UNSURE)


def losses(base: Weights, own: Weights, batch: Weights, dropout: float) -> dict[str, torch.Tensor]:
    encoded, senses, tags = encode(base, own, batch, dropout), own["senses"], own["tags"]
    marks = functional.binary_cross_entropy_with_logits(encoded.marks, batch["marks"].float(), reduction="none")
    return {
        "sense": choice_loss(encoded.sentence, senses, allowed(batch["rivals"], senses), batch["sense"][:, 0]),
        "tags": TAGS * choice_loss(encoded.words, tags, allowed(batch["tags"], tags)[:, None], batch["tag"]),
        "marks": MARKS * (marks.sum(-1) * batch["is_word"]).sum() / batch["is_word"].sum(),
    }


def train(args: argparse.Namespace) -> None:
    torch.manual_seed(args.seed)
    torch.set_float32_matmul_precision("medium")  # bfloat16, where the processor has it
    device = "cuda" if torch.cuda.is_available() else "cpu"
    folder = args.encoder or downloads.pinned(network.ENCODER)
    examples = Examples(table_talk(args.talk.read_text("utf-8")) if args.talk else [], args.without)
    labels = Labels(examples)
    base = {name: value.float() for name, value in load_file(folder / "model.safetensors").items()}
    own = fresh_weights(base, labels)
    if not args.afresh:
        carry_over(args.output if args.output.exists() else WEIGHTS, own, labels)
    base = {name: value.to(device) for name, value in base.items()}
    own = {name: value.to(device).requires_grad_() for name, value in own.items()}

    optimiser = torch.optim.AdamW(own.values(), args.rate, weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, args.rate, args.steps + 1, pct_start=WARM_UP)
    batches = Batches(examples, labels, WordPieces(folder), args.batch, args.seed)
    if not args.afresh:
        examples.drilled = list(unsure_lines(base, own, batches))
        print(f"Unsure of {len(examples.drilled)} lines", flush=True)
    loader = torch.utils.data.DataLoader(batches, None, num_workers=max(0, (os.cpu_count() or 1) - 2))
    totals = Counter()
    for step, batch in zip(range(1, args.steps + 1), loader):
        parts = losses(base, own, {name: value.to(device) for name, value in batch.items()}, args.dropout)
        sum(parts.values()).backward()
        torch.nn.utils.clip_grad_norm_(own.values(), 1)
        optimiser.step(), optimiser.zero_grad(), schedule.step()
        totals.update({name: loss.detach() for name, loss in parts.items()})
        if step % REPORT == 0 or step == args.steps:
            steps = (step - 1) % REPORT + 1
            print(step, *(f"{name} {total / steps:.3f}" for name, total in totals.items()), flush=True)
            totals.clear()
            metadata = {"labels": json.dumps({"senses": [*labels.senses], "tags": labels.tags})}
            save_file({name: value.detach().half().cpu() for name, value in own.items()}, args.output, metadata)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--talk", type=Path, help="real table talk: a turn to a line, in the last tab-separated column")
    parser.add_argument("--afresh", action="store_true", help="start from the plain encoder")
    parser.add_argument("--steps", type=int, default=300)
    parser.add_argument("--batch", type=int, default=64)
    parser.add_argument("--rate", type=float, default=4e-4, help="the peak learning rate; 1e-3 for a long run")
    parser.add_argument("--dropout", type=float, default=0, help="worth 0.1 in a run of a million sentences")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--without", default="", help="a game to leave out, to see how one does with no training")
    parser.add_argument("--encoder", type=Path, help="its folder, on a machine with no internet")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    train(parser.parse_args())
