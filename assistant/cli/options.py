"""Options that several commands share."""

import re
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.errors import Problem

if TYPE_CHECKING:
    from assistant.config import Hearing

Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Game = Annotated[str | None, typer.Option(help="dice, awesome, real20, iawa, or one that you have installed.")]
Players = Annotated[str, typer.Option(help="The seating, clockwise: Ana,Ben,Cleo. The first is the Director or GM.")]
Engine = Annotated[str | None, typer.Option(help="The recogniser: whisper or vosk.")]
Seed = Annotated[int | None, typer.Option(help="Make chance repeatable.")]


def printable(text: str) -> str:
    """A name, a dictation or an oracle's entry must not steer the terminal."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text)


def game_named(name: str) -> str:
    from assistant.games.registry import GAMES

    if (plain := re.sub(r"\W", "", name.lower())) not in GAMES:
        raise Problem(f"There is no game called {name!r}. The games are {', '.join(GAMES)}.")
    return plain


def seating(players: str) -> tuple[str, ...]:
    return tuple(" ".join(name.split()) for name in re.split("[,;]", players) if name.strip())


def faces(written: str) -> list[int]:
    if not re.fullmatch(r"[0-9,\s]*", written):
        raise Problem(f"--faces takes whole numbers with commas between them, such as 14,3. It got {written!r}.")
    return [int(face) for face in re.findall(r"\d+", written)]


def hearing(settings: "Hearing", engine: str | None) -> "Hearing":
    if engine and engine.lower() not in ("whisper", "vosk"):
        raise Problem(f"There is no engine called {engine!r}. The engines are whisper and vosk.")
    return settings.but(engine=engine.lower()) if engine else settings
