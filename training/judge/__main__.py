"""Refit models/judge.json, as is needed after any change to the phoneme model, the search or the evidence."""

import argparse
import json
from pathlib import Path
from typing import get_args

from scipy.special import expit

from assistant.hearing import judge, tuning
from training.judge import fit, speakers
from training.judge.cache import CachedWhisper
from training.judge.examples import Example, examples
from training.judge.scenes import Stage
from training.phonemes import rooms

THRESHOLDS = (tuning.WORTH_CHECKING, 0.2, tuning.LIKELY, 0.8, tuning.BEYOND_DOUBT)


def report(kind: str, own: list[Example], weights: judge.Weights) -> None:
    right = sum(each.is_right for each in own)
    print(f"{kind}: {right} right and {len(own) - right} wrong readings. On those, before any transcript:")
    for threshold in THRESHOLDS:
        passed = [each for each in own if expit(judge.log_odds(weights, each.evidence)) >= threshold]
        missed = 1 - sum(each.is_right for each in passed) / right
        false = sum(each.an_hour for each in passed if not each.is_right)
        print(f"  from {threshold:.2f}: {missed:5.1%} missed, {false:5.1f} false an hour", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.judge", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="as for training.phonemes")
    parser.add_argument("--work", type=Path, required=True, help="that of training.phonemes; a cache is kept there")
    parser.add_argument("--size", type=float, default=1, help="times the usual number of scenes")
    parser.add_argument("--seed", type=int, default=0)
    kinds = get_args(judge.Kind)
    parser.add_argument(
        "--kinds", nargs="+", choices=kinds, default=kinds, help="to refit; the rest keep their weights"
    )
    args = parser.parse_args()
    if not any(args.work.glob("clips/*.json")):
        parser.error(f"{args.work} has no clips. python -m training.phonemes makes them: see models/README.md.")

    stage = Stage(speakers.shelves(args.data, args.work, args.seed), rooms.responses(args.work), args.seed)
    every = list(examples(stage.scenes(args.size), CachedWhisper(args.work / "judge" / "whisper")))
    weights = json.loads(judge.FILE.read_text("utf-8"))
    for kind in args.kinds:
        own = [example for example in every if example.kind == kind]
        weights[kind] = fit.first_opinion(own)
        report(kind, own, weights[kind])
        if kind != "wording":  # a doubtful wording is weighed against the transcript itself
            weights[f"{kind} checked"] = fit.second_opinion(own, weights[kind])
    judge.FILE.write_text(json.dumps(weights, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
