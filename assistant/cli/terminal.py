"""What a sitting shows in the terminal."""

import json
import math
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from assistant.cli.options import printable
from assistant.core import Call
from assistant.dialogue.answer import Answer
from assistant.games.registry import GAMES
from assistant.session.session import Session

BARS = 20


def note(text: str, as_json: bool) -> None:
    """Words that answer no call. Under --json they stay out of standard output."""
    print(printable(text), file=sys.stderr if as_json else sys.stdout, flush=True)


def printer(session: Session, as_json: bool) -> Callable[[Answer], None]:
    def print_json(answer: Answer) -> None:
        call = answer.call and _fields(answer.call)
        line = {"at": round(session.now, 2), "call": call, "say": answer.say, "state": session.referee.view()}
        print(json.dumps(line), flush=True)

    def print_plain(answer: Answer) -> None:
        if answer:
            call = f"[{_brief(answer.call)}]" if answer.call else ""
            print(printable(f"{call} {answer.say or '♪'}".strip()), flush=True)

    return print_json if as_json else print_plain


def print_calls(file: Path, calls: list[Call], as_json: bool) -> None:
    if as_json:
        print(json.dumps({"file": str(file), "calls": [_fields(call) for call in calls]}), flush=True)
    else:
        print(printable(f"{file}: {'; '.join(map(_brief, calls)) or 'no calls'}"), flush=True)


def _fields(call: Call) -> dict[str, object]:
    return {"kind": call.kind} | call.model_dump(mode="json", exclude_defaults=True)


def _brief(call: Call) -> str:
    said = (name if value is True else value for name, value in _fields(call).items() if isinstance(value, str | int))
    return " ".join(map(str, said)).replace("_", " ")


@contextmanager
def meter(session: Session, as_json: bool) -> Iterator[None]:
    """A line under the calls with the input level and the state of the game."""
    if as_json or not sys.stdout.isatty():
        print(f"Listening. The table is saved as {session.referee.name!r}.", file=sys.stderr, flush=True)
        yield
        return
    from rich.live import Live
    from rich.text import Text

    def lines() -> Text:
        state = session.referee.state
        lit = max(0, min(BARS, round(BARS * (1 + math.log10(session.level + 1e-6) / 3))))
        doing = "On a break" if session.dialogue.asleep else "Speaking" if session.speaking else "Listening"
        return Text.assemble(
            (f"\n{doing:11}", "bold"),
            ("█" * lit, "red" if lit == BARS else "green"),
            ("·" * (BARS - lit), "dim"),
            (f"  table {printable(session.referee.name)}, Ctrl-C to stop\n", "dim"),
            printable(GAMES[state.game].replies.status(state.games[state.game])),
        )

    with Live(get_renderable=lines, refresh_per_second=5, transient=True):
        yield
