"""`heytable demo`."""

from pathlib import Path
from typing import Annotated

import typer

from assistant.cli import options


def demo(
    output: Annotated[Path, typer.Option(help="Write the answers to this sound file.")] = Path("heytable-demo.wav"),
    json: options.Json = False,
) -> None:
    """Play a short recorded scene, in synthetic voices, through the real recogniser."""
    from assistant import config
    from assistant.chance import Chance
    from assistant.cli import sitting, terminal
    from assistant.games.registry import DEMO, DEMO_GAME

    script = "".join(f"\n  {speaker}: {line}" for speaker, line in DEMO.lines)
    terminal.note(
        f"The recording, in synthetic voices:{script}\n\nWhat heytable makes of it, with the dice fixed:", json
    )
    settings = config.load()
    settings = settings.but(hearing=settings.hearing.but(wake_phrase="hey table"))
    plan = sitting.Plan(settings, Chance(faces=DEMO.faces), None, DEMO_GAME, DEMO.players, output, json, saved=False)
    sitting.recorded(plan, DEMO.recording)
    terminal.note(f"\nThe spoken answers are in {output}. To play at a microphone: heytable listen", json)
