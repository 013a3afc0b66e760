"""`heytable tables`, `heytable chronicle` and `heytable sheets`."""

import json as jsonlib
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.cli import options
from assistant.errors import Problem

if TYPE_CHECKING:
    from assistant.table.chronicle.written import Chronicle

app = typer.Typer(help="List, rename and delete saved tables.", invoke_without_command=True)
Table = Annotated[str | None, typer.Option("--table", help="A saved table. By default, the last one played.")]


@app.callback()
def tables(context: typer.Context) -> None:
    if not context.invoked_subcommand:
        list_tables()


@app.command("list")
def list_tables() -> None:
    """List the saved tables, the last one played first."""
    from assistant.games.registry import GAMES
    from assistant.table import shelf
    from assistant.table.log import Log
    from assistant.wording import counted, joined

    for name in (names := shelf.names()):
        try:
            with closing(Log(shelf.file_of(name))) as log:
                players = log.state.games[log.state.game].players
                about = (
                    f"{GAMES[log.state.game].title}, {counted(log.length, 'call')}"
                    + f", with {joined(players)}" * bool(players)
                )
        except Problem as problem:
            about = str(problem)
        print(options.printable(f"{name}: {about}"))
    if not names:
        print("No table has been saved yet.")


@app.command()
def rename(old: str, new: str) -> None:
    """Rename a saved table."""
    from assistant.table import shelf

    shelf.rename(old, new)
    print(options.printable(f"Renamed {old} to {new}."))


@app.command()
def delete(name: str, yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False) -> None:
    """Delete a saved table for good."""
    from assistant.table import shelf

    shelf.existing(name)
    if not yes:
        typer.confirm(options.printable(f"Delete {name} for good?"), abort=True)
    shelf.delete(name)
    print(options.printable(f"Deleted {name}."))


def chronicle(
    name: Annotated[str | None, typer.Argument(help="A saved table. By default, the last one played.")] = None,
    table: Table = None,
    html: Annotated[bool, typer.Option("--html", help="A web page in place of Markdown.")] = False,
    json: Annotated[bool, typer.Option("--json", help="JSON in place of Markdown.")] = False,
    last: Annotated[bool, typer.Option("--last", help="Only the last evening.")] = False,
    retell: Annotated[bool, typer.Option("--retell", help="Have the language model add the story in prose.")] = False,
    output: Annotated[Path | None, typer.Option(help="Write to this file. One called .html gets the web page.")] = None,
) -> None:
    """Write a table's story, to keep or to send to the players."""
    from assistant.table import shelf
    from assistant.table.chronicle import written
    from assistant.table.log import Log

    if html and json:
        raise Problem("Choose one of --html and --json.")
    if not (name := name or table or next(iter(shelf.names()), None)):
        raise Problem("No table has been saved yet.")
    with closing(Log(shelf.existing(name))) as log:
        story = written.read(name, log, last_evening=last)
    if retell:
        _retell(story)
    if json:
        text = jsonlib.dumps(written.as_data(story)) + "\n"
    else:
        is_page = html or (output and output.suffix.lower() in (".html", ".htm"))
        text = options.printable((written.as_html if is_page else written.as_markdown)(story))
    if output or not sys.stdout.isatty():  # a file is UTF-8, whatever the locale
        (output.write_bytes if output else sys.stdout.buffer.write)(text.encode(errors="replace"))
    else:
        sys.stdout.write(text)


def _retell(story: "Chronicle") -> None:
    from assistant import config
    from assistant.story.retelling import retell

    if not (settings := config.load().language_model):
        raise Problem("--retell needs a [language_model] in config.toml.")
    for episode in story.episodes:
        if fault := retell(episode, settings):
            print(f"{episode.title} has no retelling: the language model {fault}.", file=sys.stderr)


def sheets(
    file: Annotated[Path, typer.Argument(help="A TOML file of characters, or of saved rolls and counts.")],
    table: Annotated[str, typer.Option(help="The saved table to put them on. It is started if it is new.")],
) -> None:
    """Load sheets onto a table."""
    from pydantic import ValidationError

    from assistant import config
    from assistant.chance import Chance
    from assistant.games.registry import GAMES
    from assistant.table import sheets, shelf
    from assistant.table.calls import Start
    from assistant.table.referee import Referee

    content = config.read_toml(file)
    with Referee(Chance()) as referee:
        try:
            # Checked before a new table is made, so that a bad file leaves no empty one behind.
            entering = None if shelf.file_of(table).exists() else sheets.checked(referee, content)
            referee.open(table)
            if not referee.log.length:
                referee.apply(Start(game="dice"))  # a table's first call cannot be undone
            referee.apply(entering := entering or sheets.checked(referee, content))
        except ValidationError as error:
            raise config.explain(file, error) from error
        game = GAMES[referee.state.game]
        for name, sheet in game.records.sheets(referee.state.games[game.name]).items():
            print(options.printable(f"{name}: {'; '.join(f'{label} {text}' for label, text in sheet.items() if text)}"))
        print(options.printable(f"Entered: {entering.caption}"))
