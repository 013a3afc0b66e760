"""`heytable listen` and `heytable hear`."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from assistant.cli import options
from assistant.cli.awake import kept_awake
from assistant.errors import Problem


def listen(
    recording: Annotated[Path | None, typer.Option("--input", help="A recording in place of the microphone.")] = None,
    text: Annotated[bool, typer.Option("--text", help="Typed lines in place of the microphone.")] = False,
    output: Annotated[Path | None, typer.Option(help="Write the answers to this sound file.")] = None,
    json: options.Json = False,
    game: options.Game = None,
    players: options.Players = "",
    table: Annotated[str | None, typer.Option(help="Open this saved table, or start it.")] = None,
    seed: options.Seed = None,
    faces: Annotated[str, typer.Option(help="The next faces to fall: 14,3. Then chance takes over.")] = "",
    engine: options.Engine = None,
    display: Annotated[bool, typer.Option("--display", help="Serve a live page for a screen on this machine.")] = False,
    lan: Annotated[bool, typer.Option("--lan", help="Open that page to the room, for phones.")] = False,
    new_code: Annotated[bool, typer.Option("--new-code", help="Shut out the phones that have the old code.")] = False,
    wait: Annotated[bool, typer.Option("--wait", help="If there is no microphone, wait for one.")] = False,
) -> None:
    """Listen to the table and referee it."""
    from assistant import config
    from assistant.chance import Chance
    from assistant.cli import sitting

    if recording and text:
        raise Problem("Give --input or --text, not both.")
    if recording and output and output.exists() and output.samefile(recording):
        raise Problem("--output would overwrite the recording. Give it another name.")
    settings = config.load()
    plan = sitting.Plan(
        settings.but(hearing=options.hearing(settings.hearing, engine)),
        Chance(seed, options.faces(faces)),
        table,
        game and options.game_named(game),
        options.seating(players),
        output,
        json,
        display=display or lan or new_code,
        lan=lan or new_code,
        new_code=new_code,
    )
    is_hands_free = plan.display or not (text or recording)
    with kept_awake(screen=plan.display) if is_hands_free else nullcontext():
        if text:
            sitting.typed(plan)
        elif recording:
            sitting.recorded(plan, recording)
        else:
            sitting.live(plan, wait)


def hear(
    files: Annotated[list[Path], typer.Argument(help="Recordings.")],
    addressed: Annotated[bool, typer.Option("--addressed", help='As if "Hey table" came just before.')] = False,
    json: options.Json = False,
    game: options.Game = None,
    players: options.Players = "",
    engine: options.Engine = None,
) -> None:
    """List the calls in recordings, without applying any rules."""
    from assistant import config
    from assistant.cli import terminal
    from assistant.session import listening
    from assistant.session.without_rules import WithoutRules, calls_in

    settings = options.hearing(config.load().hearing, engine)
    with WithoutRules(options.game_named(game or "dice"), options.seating(players), settings.wake_phrase) as referee:
        ear = listening.recogniser(settings)
        for file in files:
            terminal.print_calls(file, calls_in(file, referee, ear, addressed), json)
