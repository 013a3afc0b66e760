"""How likely a reading is to be right: a logistic regression on its evidence. models/README.md is its card."""

import json
import math
from functools import cache
from typing import Literal

from assistant import paths
from assistant.hearing.evidence import Evidence

# What is asked of a reading:
#   shout    was this one word called out?
#   call     was this call made, with no wake phrase?
#   wake     was the wake phrase said?
#   wording  given that the table was spoken to, or has asked something: were these the words?
Kind = Literal["shout", "call", "wake", "wording"]
Weights = dict[str, float]  # by the name of the evidence, and the bias

FILE = paths.shipped("models") / "judge.json"


def chance(kind: Kind, evidence: Evidence) -> float:
    return _logistic(log_odds(_shipped()[kind], evidence))


def checked(kind: Kind, first_chance: float, agreement: Evidence) -> float:
    """The chance once a transcript has had its say."""
    return _logistic(math.log(first_chance / (1 - first_chance)) + log_odds(_shipped()[f"{kind} checked"], agreement))


def log_odds(weights: Weights, evidence: Evidence) -> float:
    return weights["bias"] + sum(weights[name] * value for name, value in evidence.items())


def _logistic(log_odds: float) -> float:
    return 1 / (1 + math.exp(-min(max(log_odds, -30), 30)))


@cache
def _shipped() -> dict[str, Weights]:
    weights: dict[str, Weights] = json.loads(FILE.read_text("utf-8"))
    return weights
