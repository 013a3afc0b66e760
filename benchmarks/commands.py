"""The command line and typed calls, small and large.

python -m benchmarks.commands
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from assistant.chance import Chance
from assistant.table.calls import Start
from assistant.table.referee import Referee
from benchmarks.false_calls import seated

COMMAND = [sys.executable, "-m", "assistant"]
LONG_TABLE = 100_000  # calls


def timed(name: str, action: Callable[[], object], times: int = 5) -> None:
    def once() -> float:
        began = time.perf_counter()
        action()
        return time.perf_counter() - began

    print(f"{name:60} {statistics.median(once() for _ in range(times)) * 1000:8.1f} ms", flush=True)


def command(*arguments: str, times: int = 5) -> None:
    run = {"input": b"Hey table, score\n", "capture_output": True, "check": True}
    timed(f"heytable {' '.join(arguments)}"[:60], lambda: subprocess.run([*COMMAND, *arguments], **run), times)  # type: ignore[call-overload]


def long_table() -> None:
    dialogue = seated("awesome")
    referee = dialogue.referee
    referee.open("long")
    referee.log._db.execute("PRAGMA synchronous = OFF")  # only to make it quickly
    referee.apply(Start(game="awesome", players=("Ana", "Ben", "Cleo", "Dev")))
    vocabulary = referee.vocabulary()
    match = vocabulary.match("roll it", addressed=True)
    assert match
    for _ in range(LONG_TABLE):
        referee.apply(match.call())
    referee.open("other")


def typed() -> None:
    for game, line in [
        ("dice", "Roll two d six plus three"),
        ("dice", "Roll 1000d6"),
        ("dice", "talk " * 4000),
        ("awesome", "Hey table, what can I say?"),
        ("real20", "Hey table, what are the odds for 40 dice, normal, needs 75?"),
        ("real20", "Hey table, what are the odds for 200 dice, normal, needs 200?"),
        ("iawa", "Hey table, what are my odds?"),
        ("iawa", "Hey table, " + "Oru and " * 2000),
    ]:
        dialogue = seated(game)
        timed(f"typed: {line[:50]}", lambda dialogue=dialogue, line=line: dialogue.typed(line), times=1)  # type: ignore[misc]
    with Referee(Chance()) as referee:
        referee.open()
        timed("saving a call to disk", lambda: referee.apply(Start(game="dice")), times=50)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEYTABLE_HOME"] = home
        (big := Path(home) / "big.txt").write_text(
            "".join(f"A tale, number {n}, of a ferryman\n" for n in range(27_000))
        )
        for arguments in ("--help", "roll 4d6kh3", "roll 1000d6", "listen --text", "opening", "oracles list", "tables"):
            command(*arguments.split())
        command("oracles", "show", str(big))
        typed()
        long_table()
        command("listen", "--text", "--table", "long")
        command("chronicle", "long", times=1)


if __name__ == "__main__":
    main()
