"""From the end of speech to the first word of the result, through a virtual sound card.

Every pipeline gives the same words, in which a roll's number comes first. Ours has a rattle before them.

python -m benchmarks.latency [--phones N] [--loose] [PIPELINE...]  ours, whisper, sphinx, and vosk if $VOSK_MODEL is set
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import psutil
from scipy.signal import correlate
from websockets.sync.client import connect

from assistant.sound import RATE, Samples, silence
from assistant.speaking.chimes import lead
from benchmarks.speakers import CORI, JOHN, LEVEL, said
from benchmarks.stock import PLAYERS
from benchmarks.virtual_card import Tape, VirtualCard

HEYTABLE = [sys.executable, "-m", "assistant", "listen"]
PORT = 8431
TURN = [
    ("Next player.", "next_player"),
    ("Roll it.", "roll_it"),
    ("Hey table, undo.", "undo"),
    ("Roll with shtick.", "roll_it"),
    ("Hey table, undo.", "undo"),
    ("I succumb to my weakness.", "weakness"),
]
LOOSE = [
    ("Hey table, the floor gives way, so chuck three d ten for me.", "3d10"),
    ("Hey table, I am going to need four d eight for this one.", "4d8"),
    ("Hey table, the ogre swings his club, that will be two d twelve.", "2d12"),
    ("Hey table, let us see what five d six comes to.", "5d6"),
]


@dataclass(frozen=True)
class Line:
    group: str
    sound: Samples
    wanted: dict[str, str]


def lines(count: int) -> list[Line]:
    rng, made = Random(1), []
    for index in range(count):
        number, sides, plus = rng.randint(2, 9), rng.choice([4, 6, 8, 10, 12, 20]), rng.choice([0, rng.randint(1, 9)])
        text, dice = (
            f"Roll {number} d {sides}{f' plus {plus}' * bool(plus)}.",
            f"{number}d{sides}{f'+{plus}' * bool(plus)}",
        )
        made.append(Line("dice", said(text, (CORI, JOHN)[index % 2]), {"dice": dice}))
    for index in range(count):
        text, kind = TURN[index % len(TURN)]
        group = "roll it" if text == "Roll it." else "table"
        made.append(Line(group, said(text, (CORI, JOHN)[index // len(TURN) % 2]), {"kind": kind}))
    return made


@contextmanager
def running(
    pipeline: str, card: VirtualCard, phones: int = 0, config: str = ""
) -> Iterator[tuple[psutil.Process, list[tuple[float, Any]], float]]:
    """The process, the answers that it prints and when, and how long it took to start listening."""
    with tempfile.TemporaryDirectory() as home, ExitStack() as held:
        environment = card.environment | {"HEYTABLE_HOME": home}
        command = [sys.executable, "-m", "benchmarks.stock", pipeline]
        if pipeline == "ours":
            (Path(home) / "config.toml").write_text(f"display.port = {PORT}\n{config}")
            seating = ["--table", "t", "--game", "awesome", "--players", ",".join(PLAYERS)]
            subprocess.run(
                [*HEYTABLE, "--text", *seating], input=b"Hey table, be brief", env=environment, capture_output=True
            )
            command = [*HEYTABLE, "--json", "--table", "t", *["--display"] * bool(phones)]
        began, printed = time.monotonic(), list[tuple[float, Any]]()
        process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        held.callback(process.wait)
        held.callback(process.kill)
        assert process.stdout and process.stderr
        next(line for line in process.stderr if line.startswith("Listening"))
        start_up, output = time.monotonic() - began, process.stdout
        threading.Thread(
            target=lambda: [printed.append((time.monotonic(), json.loads(line))) for line in output], daemon=True
        ).start()
        for index in range(phones):
            held.enter_context(connect(f"ws://127.0.0.1:{PORT}/live?seat={PLAYERS[index % 4]}", max_queue=None))
        yield psutil.Process(process.pid), printed, start_up


def measure(pipeline: str, script: list[Line], phones: int = 0, config: str = "") -> dict[str, float]:
    """The median seconds to the result, for each group of lines."""
    rng = np.random.default_rng(0)
    with VirtualCard() as card, running(pipeline, card, phones, config) as (process, printed, start_up):
        room, speaker, began = Tape(card, "room"), Tape(card, "speaker"), []
        card.play(rng.normal(0, LEVEL / 50, 7 * RATE))  # the greeting
        for line in script:
            began.append(time.monotonic())
            sound = np.concatenate([silence(0.4), line.sound, silence(4.6 if line.group == "dice" else 5.2)])
            card.play(sound + rng.normal(0, LEVEL / 50, len(sound)))
        (room_began, heard), (speaker_began, spoken) = room.stop(), speaker.stop()
        memory = process.memory_info().rss / 1e6

    results: dict[str, list[tuple[float, float, bool]]] = {line.group: [] for line in script}
    for line, start, stop in zip(script, began, [*began[1:], time.monotonic()]):
        first = max(0, round((start - room_began) * RATE))
        offset = int(correlate(heard[first : first + len(line.sound) + 2 * RATE], line.sound, "valid").argmax())
        ended = room_began + (first + offset + len(line.sound)) / RATE
        calls = [answer["call"] for when, answer in printed if start < when < stop and answer["call"]]
        right = len(calls) == 1 and line.wanted.items() <= calls[0].items()
        answer = spoken[round((ended - speaker_began) * RATE) : round((stop - speaker_began) * RATE)]
        loud = np.flatnonzero(abs(answer) > 0.02) / RATE
        rattles = pipeline == "ours" and calls and calls[0]["kind"] in ("roll", "roll_it")
        sounded = loud[0] if len(loud) and calls else np.nan
        words = loud[loud >= sounded + lead("rattle" if rattles else "")]
        results[line.group].append((words[0] if len(words) else np.nan, sounded, right))

    medians = {}
    for group, rows in results.items():
        result, sounded, right = np.array(rows).T
        medians[group], high = np.nanpercentile(result, [50, 95])
        print(
            f"{pipeline:8} {group:7} {'the number' if group == 'dice' else 'the result'}: "
            f"median {medians[group]:.2f} s, 95th {high:.2f} s; first sound {np.nanmedian(sounded):.2f} s; "
            f"{right.sum():.0f}/{len(rows)} right"
        )
    print(f"{pipeline:8} listening after {start_up:.1f} s, {memory:.0f} MB", flush=True)
    return medians


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "pipelines", nargs="*", default=["ours", "whisper", "sphinx", *["vosk"] * ("VOSK_MODEL" in os.environ)]
    )
    parser.add_argument("--calls", type=int, default=18, help="of each kind")
    parser.add_argument("--phones", type=int, default=0, help="display clients connected to ours")
    parser.add_argument("--loose", action="store_true", help="calls in people's own words, which only ours takes")
    arguments = parser.parse_args()
    loose = (Line("loose", said(text, voice), {"dice": dice}) for text, dice in LOOSE for voice in (CORI, JOHN))
    script = [*loose] if arguments.loose else lines(arguments.calls)
    medians = {pipeline: measure(pipeline, script, arguments.phones) for pipeline in arguments.pipelines}
    if ours := medians.pop("ours", None):
        for pipeline, theirs in medians.items():
            print(f"Ours is sooner than {pipeline}:", ", ".join(f"{g} {theirs[g] / ours[g]:.1f} times" for g in ours))


if __name__ == "__main__":
    main()
