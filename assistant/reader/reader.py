"""Reads a sentence: how likely each sense is, and under each intent the tag of each word.

A sense or a tag is a unit vector. One that was not trained, as in a game that was added since, is the mean of its
examples' own vectors (weight imprinting).
"""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from assistant import paths
from assistant.phrases import words
from assistant.reader import encoder_files, network
from assistant.reader.encoder_files import at_half_precision
from assistant.reader.senses import Sense, every_sense
from assistant.reader.tokens import WordPieces

Floats = NDArray[np.float32]
WEIGHTS = paths.shipped("models") / "reader.safetensors"
OUTSIDE = ""  # the tag of a word that is in no piece
IMPRINTED = 16  # examples of a sense


@dataclass(frozen=True)
class Reading:
    chances: dict[Sense, float]  # the likeliest first
    vectors: Floats  # by word
    marks: Floats  # by word, the chance of each of network.MARKS


class Reader:
    def __init__(self, file: Path = WEIGHTS) -> None:
        folder = encoder_files.folder()
        self._pieces = WordPieces(folder)
        base: Any = safe_open(folder / "model.safetensors", "numpy")
        ours: Any = safe_open(file, "numpy")
        # A table uses few of the word vectors, so they stay on disk. A mapping of their own lets the layers' pages go.
        words_only: Any = safe_open(folder / "model.safetensors", "numpy")
        self._word_vectors = words_only.get_slice(network.WORD_VECTORS)
        layers = {name: at_half_precision(base.get_tensor(name)) for name in {*base.keys()} - {network.WORD_VECTORS}}
        own = {name: ours.get_tensor(name).astype(np.float32) for name in [*ours.keys()]}
        self._weights = layers | own
        labels = json.loads(ours.metadata()["labels"])
        self._senses: dict[str, Floats] = dict(zip(labels["senses"], network.unit(own["senses"])))
        rows = network.unit(own["tags"])
        self._tags: dict[str, dict[str, Floats]] = defaultdict(dict)
        for intent, tags in labels["tags"].items():
            self._tags[intent] = {tag: rows[row] for tag, row in tags.items()}

    def knows(self, sense: Sense) -> bool:
        return sense.label in self._senses

    def learn(self, senses: Sequence[Sense]) -> None:
        for sense in senses:
            if not self.knows(sense):
                self._imprint(sense)

    def vectors(self, sense: Sense) -> tuple[Floats, dict[str, Floats]]:
        """Its own, and those of its tags. Training starts a new sense from these."""
        self.learn([sense])
        return self._senses[sense.label], self._tags[sense.intent_label]

    def read(self, text: str, names: Mapping[str, Mapping[range, str]], senses: Sequence[Sense]) -> Reading:
        self.learn(senses)
        sentence, vectors, marks = self._encode(text, names)
        chances = _softmax(np.array([self._senses[sense.label] for sense in senses]) @ sentence)
        ranked = {senses[index]: float(chances[index]) for index in np.argsort(-chances)}
        return Reading(ranked, vectors, _sigmoid(marks))

    def tags(self, reading: Reading, sense: Sense) -> list[dict[str, float]]:
        """For each word, the chance of each tag that the intent has."""
        tags = self._tags[sense.intent_label]
        return [dict(zip(tags, row)) for row in _softmax(reading.vectors @ np.array([*tags.values()]).T).tolist()]

    def _encode(self, text: str, names: Mapping[str, Mapping[range, str]]) -> tuple[Floats, Floats, Floats]:
        tokens = self._pieces(text, words.split(text), names)
        vectors = at_half_precision(np.concatenate([self._word_vectors[row : row + 1] for row in tokens.ids]))
        flags = np.array([tokens.flags], np.float32)
        encoded = network.encode(np, self._weights, vectors[None], flags, np.ones_like(flags[..., 0]), _sigmoid)
        return encoded.sentence[0], encoded.words[0, tokens.firsts], encoded.marks[0, tokens.firsts]

    def _imprint(self, sense: Sense) -> None:
        rng, lines = Random(0), [(game, line) for game, lines in sense.lines.items() for line in lines]
        sentences, tagged = [], defaultdict(list)
        for game, line in rng.sample(lines * -(-IMPRINTED // len(lines)), IMPRINTED):
            example = sense.example(game, line, rng)
            said = words.split(example.text)
            sentence, vectors, _ = self._encode(example.text, example.names(said))
            sentences.append(sentence)
            for tag, vector in zip(example.tags(said), vectors):
                tagged[tag].append(vector)
        self._senses[sense.label] = network.unit(np.mean(sentences, axis=0))
        for tag, found in tagged.items():
            self._tags[sense.intent_label].setdefault(tag, network.unit(np.mean(found, axis=0)))


def _sigmoid(x: Floats) -> Floats:
    chances: Floats = (np.tanh(x / 2) + 1) / 2
    return chances


def _softmax(cosines: Floats) -> Floats:
    odds = np.exp(network.SHARPNESS * (cosines - 1))
    chances: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return chances


@cache
def shipped() -> Reader:
    return Reader()


def make_ready() -> None:
    """Do now what its first use would, so that nobody waits for that in play."""
    shipped().learn(every_sense())
