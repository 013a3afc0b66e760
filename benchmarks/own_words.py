"""How often people's own words have the effect of the documented wording.

python -m benchmarks.own_words benchmarks/own_words.jsonl [--clips FOLDER --corpus CORPUS] [--verbose]

Each line has a `text`, the `options` and typed lines (`before`) that set a table up, and `means`, a documented wording.
A line of the `harmless` set must only leave the table as it was. With --clips, each line's `file` there is played in
one of the corpus's rooms, with its noise 15 dB down.
"""

import argparse
import json
import statistics
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from unittest import mock

import numpy as np

from assistant.chance import Chance
from assistant.cli import options
from assistant.config import Hearing
from assistant.dialogue.answer import Answer
from assistant.session import listening
from assistant.session.mouth import Mouth
from assistant.session.session import Session
from assistant.sound import files, silence
from assistant.table.calls import Start
from assistant.table.referee import Referee
from benchmarks.corpus import Corpus

SIGNAL_TO_NOISE = 15


@mock.patch("time.time", lambda: 0.0)  # so that two timers which were set alike end alike
def played(line: dict, say: Callable[[Session], object]) -> tuple[str, str, str]:
    """The table before and after, and what was answered."""
    given = dict(zip(line["options"][::2], line["options"][1::2]))
    with Referee(Chance(1, options.faces(given.get("--faces", "")))) as referee:
        referee.apply(Start(game=given.get("--game", "dice"), players=options.seating(given.get("--players", ""))))
        session, answers = Session(referee, Mouth()), list[Answer]()
        for before in line["before"]:
            session.typed(before)
        referee.chance, before = Chance(1), json.dumps(referee.view(), sort_keys=True).lower()
        session.watchers.append(answers.append)
        say(session)
        said = " ".join(answer.say for answer in answers).strip()
        return before, json.dumps(referee.view(), sort_keys=True).lower(), said


def outcome(line: dict, say: Callable[[Session], object]) -> tuple[str, str]:
    _, wanted, its_words = played(line, lambda session: session.typed(line["means"]))
    before, after, said = played(line, say)
    if after == wanted and (after != before or line["set"] == "harmless" or said.lower() == its_words.lower()):
        return "right", said
    return "wrong" if after != before else "asked" if said.endswith("?") and "can I say" not in said else "missed", said


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("--clips", type=Path)
    parser.add_argument("--corpus", type=Path)
    parser.add_argument("--verbose", action="store_true")
    args = parser.parse_args()
    corpus, ear = (Corpus(args.corpus), listening.recogniser(Hearing())) if args.clips else (None, None)
    counts, times = Counter[tuple[str, str]](), list[float]()

    def type_it(line: dict, session: Session) -> None:
        began = time.perf_counter()
        session.typed(line["text"])
        times.append(time.perf_counter() - began)

    def say_it(line: dict, session: Session) -> None:
        dry = np.concatenate([silence(0.6), files.read(args.clips / line["file"]), silence(3)])
        listening.listen(session, ear, [corpus.in_noise(corpus.from_a_seat(dry), SIGNAL_TO_NOISE)])

    for line in map(json.loads, args.manifest.read_text("utf-8").splitlines()):
        result, said = outcome(line, partial(say_it if args.clips else type_it, line))
        counts[line["set"], result] += 1
        if args.verbose and result != "right":
            print(f"  {result}: {line['text']} [{line['means']}] -> {said[:120]}", flush=True)
    for name in dict.fromkeys(name for name, _ in counts):
        its = Counter({result: count for (other, result), count in counts.items() if other == name})
        print(f"{name}, of {its.total()}:", "; ".join(f"{n / its.total():.1%} {r}" for r, n in its.most_common()))
    if times:
        median, slow = (statistics.quantiles(times, n=20)[at] * 1000 for at in (9, 18))
        print(f"A line takes {median:.0f} ms, and {slow:.0f} ms at the 95th percentile")


if __name__ == "__main__":
    main()
