"""A whole game by sound, with the loudspeaker fed back into the microphone at full level.

python -m benchmarks.evening SCRIPT MILLISECONDS       a file in benchmarks/evenings/, and the echo's delay

Each line should give the call that it gives when typed. Like a person, it says a missed line again.
"""

import json
import subprocess
import sys
import tempfile
import threading
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np

from assistant.dialogue.telling import BREATH
from assistant.sound import RATE
from benchmarks.latency import HEYTABLE
from benchmarks.speakers import CORI, JOHN, LEVEL, said, scene
from benchmarks.virtual_card import Tape, VirtualCard

OPTIONS = ["--json", "--seed", "1", "--game", "dice"]
TRIES = 3


def kinds(answers: list[dict[str, Any]]) -> list[str]:
    """Questions and refusals have no call, but they are still something said."""
    calls = [answer["call"]["kind"] for answer in answers if answer["call"]]
    return calls or ["words"] * any(answer["say"] for answer in answers)


def play(lines: list[str], card: VirtualCard, environment: dict[str, str]) -> Counter[str]:
    typed = subprocess.run(
        [*HEYTABLE, "--text", *OPTIONS], input="\n".join(lines), env=environment, capture_output=True, text=True
    )
    wanted = [kinds([json.loads(line)]) for line in typed.stdout.splitlines()]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    process, speaker = subprocess.Popen([*HEYTABLE, *OPTIONS], env=environment, **pipes), Tape(card, "speaker")
    answers, tally, rng = list[dict[str, Any]](), Counter[str](), np.random.default_rng(0)

    def say(line: str, voice: str) -> list[dict[str, Any]]:
        card.play(scene(line, 4, voice=voice, hiss=-30))
        while speaker.sounded_within(BREATH + 1):  # a reading goes on after a breath
            card.play(rng.normal(0, LEVEL / 30, RATE // 2))
        heard, answers[:] = answers[:], []
        print(f"{line} -> {[answer['say'] or answer['call'] for answer in heard]}", file=sys.stderr, flush=True)
        return heard

    try:
        next(line for line in process.stderr if line.startswith("Listening"))
        threading.Thread(target=lambda: [answers.append(json.loads(x)) for x in process.stdout], daemon=True).start()
        card.play(scene(9))  # the greeting
        for number, (line, want) in enumerate(zip(lines, wanted)):
            for attempt in range(TRIES):
                voice = (CORI, JOHN)[(number + attempt) % 2]
                got = say(line, voice)
                if asked := bool(got) and got[-1]["say"].startswith("Did you say"):
                    got = say("Yes.", voice)
                if kinds(got) not in ([], ["words"]) or kinds(got) == want or not want:
                    break
            right = "calls right at once" if not (attempt or asked) else "calls right when repeated or confirmed"
            tally["WRONG" if kinds(got) != want else right if want else "lines of talk ignored"] += 1
    finally:
        process.kill()
        speaker.stop()
    return tally


def main(script: str, delay: str) -> None:
    lines = Path(script).read_text("utf-8").splitlines()
    for number, line in enumerate(lines):  # so that making them does not compete with the game
        said(line, (CORI, JOHN)[number % 2])
    with VirtualCard() as card, tempfile.TemporaryDirectory() as home:
        card.feed_back(int(delay))
        print(script, dict(play(lines, card, card.environment | {"HEYTABLE_HOME": home})))


if __name__ == "__main__":
    main(*sys.argv[1:])
