"""Logistic regression, with each example weighted by how often its like comes up at a table."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logit

from assistant.hearing import judge, tuning
from assistant.hearing.evidence import Evidence
from assistant.hearing.judge import Weights
from training.judge.examples import Example

RIDGE = 0.3  # the penalty on a standardised weight's square, in examples
LEAST_SPREAD = 0.3  # or a measure that is seldom anything but zero could get a huge weight
MOST_CHECKED = 100  # transcripts for each kind
# The scenes are synthetic and few, so what is known about the signs is not left to them. Other weights are positive.
AGAINST = {"sounds just before", "sounds just after", "hurried", "dragged", "worst stretch"}
EITHER_WAY = {"has a name", "has a shout", "has free text"}


def first_opinion(examples: list[Example]) -> Weights:
    return _regression(examples, [example.evidence for example in examples], np.zeros(len(examples)))


def second_opinion(examples: list[Example], first: Weights) -> Weights:
    """What a transcript adds to the first log odds. It is learned from the most doubtful examples."""
    middle = (logit(tuning.WORTH_CHECKING) + logit(tuning.BEYOND_DOUBT)) / 2
    doubtful = sorted(examples, key=lambda each: abs(judge.log_odds(first, each.evidence) - middle))[:MOST_CHECKED]
    offsets = np.array([judge.log_odds(first, each.evidence) for each in doubtful])
    return _regression(doubtful, [each.agreement for each in doubtful], offsets)


def _regression(examples: list[Example], evidence: list[Evidence], offsets: np.ndarray) -> Weights:
    names, values = list(evidence[0]), np.array([list(each.values()) for each in evidence], float)
    mean, spread = values.mean(axis=0), np.maximum(values.std(axis=0), LEAST_SPREAD)
    inputs = np.column_stack([(values - mean) / spread, np.ones(len(values))])
    truth, counts = np.array([(each.is_right, each.an_hour) for each in examples], float).T
    counts /= counts.mean()
    ridge = np.array([RIDGE] * len(names) + [0])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = inputs @ weights + offsets
        total = counts @ (np.logaddexp(0, odds) - truth * odds) + ridge @ weights**2
        return total, inputs.T @ (counts * (expit(odds) - truth)) + 2 * ridge * weights

    bounds = [(None, 0) if name in AGAINST else (None, None) if name in EITHER_WAY else (0, None) for name in names]
    *weights, bias = minimize(loss, np.zeros(len(ridge)), jac=True, bounds=[*bounds, (None, None)]).x
    weights = np.divide(weights, spread)
    return {name: round(float(weight), 3) for name, weight in zip([*names, "bias"], [*weights, bias - weights @ mean])}
