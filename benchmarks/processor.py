"""Processor time and memory: on talk beside the stock pipeline, and in silence.

python -m benchmarks.processor talk RECORDING... | silence
"""

import os
import subprocess
import sys
import tempfile
import time

import numpy as np
import soundfile

from assistant.sound import RATE
from benchmarks.latency import HEYTABLE, running
from benchmarks.speakers import LEVEL
from benchmarks.stock import PLAYERS
from benchmarks.virtual_card import VirtualCard


def talk(*recordings: str) -> None:
    """Each pipeline is held to one core, where idle threads cannot spin and count against it."""
    ours = [*HEYTABLE, "--game", "awesome", "--players", ",".join(PLAYERS), "--input"]
    commands = {"ours": ours, "stock": [sys.executable, "-m", "benchmarks.stock", "whisper"]}
    seconds = sum(soundfile.info(recording).duration for recording in recordings)
    for name, command in commands.items():
        used = memory = 0.0
        for recording in recordings:
            with tempfile.TemporaryDirectory() as home:
                environment = os.environ | {"HEYTABLE_HOME": home}
                process = subprocess.Popen(
                    [*command, recording], env=environment, stdout=subprocess.DEVNULL, preexec_fn=_one_core
                )
                _, status, usage = os.wait4(process.pid, 0)
            if status:
                sys.exit(f"{name} failed on {recording}")
            used, memory = used + usage.ru_utime + usage.ru_stime, max(memory, usage.ru_maxrss / 1000)
        share = f"{used / seconds:.1%} of a core"
        print(f"{name:6} {used:.0f} s for {seconds / 60:.0f} min of talk: {share}, {memory:.0f} MB", flush=True)


def _one_core() -> None:
    os.sched_setaffinity(0, [int(os.environ.get("CORE", 0))])


def silence() -> None:
    hum = np.random.default_rng(0).normal(0, LEVEL / 50, 30 * RATE)
    with VirtualCard() as card, running("ours", card) as (process, _, _):
        card.play(hum[: 10 * RATE])
        used, began = sum(process.cpu_times()[:2]), time.monotonic()
        card.play(hum)
        print(f"in silence: {(sum(process.cpu_times()[:2]) - used) / (time.monotonic() - began):.1%} of a core")


if __name__ == "__main__":
    {"talk": talk, "silence": silence}[sys.argv[1]](*sys.argv[2:])
