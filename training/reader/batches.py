"""Training sentences as tensors."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from random import Random

import torch
from torch.nn.utils.rnn import pad_sequence

from assistant.phrases import words
from assistant.reader.network import MARKS
from assistant.reader.tokens import WordPieces
from training.reader.examples import Drawn, Examples, Line

UNLEARNED = -1
LONGEST = 48  # words
BUCKETS = 24  # batches that are sorted by length together, so that little of each is padding


class Labels:
    """The row of each sense and tag. A game's intents share the rows of the tags that they have in common."""

    def __init__(self, examples: Examples) -> None:
        self.senses = {sense.label: row for row, sense in enumerate(examples.senses)}
        rows: dict[tuple[str, str], int] = {}
        self.tags = {
            intent: {tag: rows.setdefault((tag and intent.split("/")[0], tag), len(rows)) for tag in sorted(tags)}
            for intent, tags in examples.tags().items()
        }
        self.tag_rows = len(rows)


class Batches(torch.utils.data.IterableDataset):
    def __init__(self, examples: Examples, labels: Labels, pieces: WordPieces, size: int, seed: int) -> None:
        self.examples, self.labels, self.pieces, self.size, self.seed = examples, labels, pieces, size, seed

    def __iter__(self) -> Iterator[dict[str, torch.Tensor]]:
        worker = torch.utils.data.get_worker_info()
        rng = Random(f"{self.seed} {worker and worker.id}")
        while True:
            drawn = (self.examples.draw(rng) for _ in range(self.size * BUCKETS))
            rows = sorted((self._row(each) for each in drawn if len(each.said) < LONGEST), key=lambda r: len(r["ids"]))
            for at in rng.sample(range(0, len(rows), self.size), -(-len(rows) // self.size)):
                yield _stacked(rows[at : at + self.size])

    def each_line(self) -> Iterator[tuple[list[Line], dict[str, torch.Tensor]]]:
        drawn = ((line, self._row(each)) for line, each in self.examples.each_line(Random(self.seed)))
        ranked = sorted(drawn, key=lambda pair: len(pair[1]["ids"]))
        for at in range(0, len(ranked), self.size):
            lines, rows = zip(*ranked[at : at + self.size])
            yield list(lines), _stacked(list(rows))

    def _row(self, drawn: Drawn) -> dict[str, list]:
        text, labels = drawn.text, self.labels
        said = words.split(text)
        starts = accumulate((len(word.text + word.after) for word in drawn.said), initial=0)
        letters = {start + at: word for start, word in zip(starts, drawn.said) for at in range(len(word.text))}
        truths = [letters.get(word.start, drawn.said[0]) for word in said]
        names = defaultdict(dict)
        for at, truth in enumerate(truths):
            for kind in truth.kinds:
                names[kind][range(at, at + 1)] = truth.text
        tokens = self.pieces(text, said, names)
        by_token = [dict(zip(tokens.firsts, truths)).get(at) for at in range(len(tokens.ids))]
        tags = labels.tags[drawn.sense.intent_label] if drawn.sense and drawn.sense.intent else {}
        return {
            "ids": tokens.ids,
            "flags": tokens.flags,
            "mask": [1.0] * len(tokens.ids),
            "is_word": [bool(truth) for truth in by_token],
            "marks": [[bool(truth and mark in truth.marks) for mark in MARKS] for truth in by_token],
            "tag": [tags.get(truth.tag, UNLEARNED) if truth else UNLEARNED for truth in by_token],
            "tags": [*tags.values()] or [0],  # the padding, row 0, is the tag of a word in no piece
            "sense": [labels.senses[drawn.sense.label] if drawn.sense else UNLEARNED],
            "rivals": _padded([labels.senses[sense.label] for sense in drawn.rivals], len(labels.senses)),
        }


def _stacked(rows: list[dict[str, list]]) -> dict[str, torch.Tensor]:
    columns = {name: [torch.tensor(row[name]) for row in rows] for name in rows[0]}
    return {name: pad_sequence(its, True, UNLEARNED * (name == "tag")) for name, its in columns.items()}


def _padded(rows: list[int], length: int) -> list[int]:
    return rows + rows[:1] * (length - len(rows))
