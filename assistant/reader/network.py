"""MiniLM, a six-layer BERT, with our own low-rank changes (LoRA) and heads.

It is written with the operations that numpy and PyTorch share, so the same lines run at the table and in training.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

Array = Any
ENCODER, WORD_VECTORS = "all-MiniLM-L6-v2", "embeddings.word_embeddings.weight"
LAYERS, HEADS = 6, 12
SHARPNESS = 20  # turns a cosine into a logit

# What the network says of each word, whatever the intent.
MARKS = BEGINS_PIECE, BEGINS_REQUEST, RETRACTED, STRAY = range(4)


class Encoded(NamedTuple):
    sentence: Array  # a unit vector, to compare with each sense's
    words: Array  # one for each token, to compare with each tag's
    marks: Array  # the log odds of each of MARKS, for each token


def unit(vectors: Array) -> Array:
    return vectors / ((vectors**2).sum(axis=-1, keepdims=True) + 1e-12) ** 0.5


def encode(
    xp: Any,
    weights: Mapping[str, Array],
    vectors: Array,
    flags: Array,
    mask: Array,
    sigmoid: Callable[[Array], Array],
    dropout: Callable[[Array], Array] = lambda x: x,
) -> Encoded:
    """`xp` is numpy or torch. `vectors`, `flags` and `mask` go by sentence and then by token."""

    def linear(x: Array, name: str) -> Array:
        y = x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]
        if f"{name}.weight.up" not in weights:
            return y
        return y + x @ weights[f"{name}.weight.down"].T @ weights[f"{name}.weight.up"].T

    def normal(x: Array, name: str) -> Array:
        x = x - x.mean(axis=-1, keepdims=True)
        return unit(x) * x.shape[-1] ** 0.5 * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    def attend(x: Array, name: str) -> Array:
        query, key, value = (
            linear(x, f"{name}.{part}").reshape(*x.shape[:2], HEADS, -1).swapaxes(1, 2)
            for part in ("query", "key", "value")
        )
        logits = query @ key.swapaxes(2, 3) / query.shape[-1] ** 0.5 + (mask[:, None, None] - 1) * 1e4
        shares = xp.exp(logits - xp.amax(logits, axis=-1, keepdims=True))
        return (shares / shares.sum(axis=-1, keepdims=True) @ value).swapaxes(1, 2).reshape(x.shape)

    def gelu(x: Array) -> Array:
        return x * sigmoid(1.702 * x)

    x = vectors + flags @ weights["flags"] + weights["embeddings.token_type_embeddings.weight"][0]
    x = dropout(normal(x + weights["embeddings.position_embeddings.weight"][: x.shape[1]], "embeddings"))
    for at in (f"encoder.layer.{layer}" for layer in range(LAYERS)):
        attended = linear(attend(x, f"{at}.attention.self"), f"{at}.attention.output.dense")
        x = normal(x + dropout(attended), f"{at}.attention.output")
        widened = gelu(linear(x, f"{at}.intermediate.dense"))
        x = normal(x + dropout(linear(widened, f"{at}.output.dense")), f"{at}.output")
    pooled = (x * mask[..., None]).sum(axis=1) / mask.sum(axis=1, keepdims=True)
    return Encoded(unit(linear(pooled, "sentence")), unit(linear(x, "word")), linear(x, "marks"))
