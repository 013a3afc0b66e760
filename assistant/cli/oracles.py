"""`heytable oracles` and `heytable opening`."""

import json as jsonlib
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from assistant.cli import options

if TYPE_CHECKING:
    from assistant.oracles.reader import Reading

app = typer.Typer(help="List, show and import oracles.", no_args_is_help=True)
NameOrFile = Annotated[str, typer.Argument(help="An oracle's name, or a file.")]


@app.command("list")
def list_oracles() -> None:
    """List the oracles, and the names that select each."""
    from assistant.oracles import library

    names = library.names()
    for key in dict.fromkeys(names.values()):
        oracle, others = library.load(key), [name for name, selected in names.items() if selected == key != name]
        print(
            options.printable(
                f"{oracle.title}: {len(oracle.entries)} entries" + (f" (also: {', '.join(others)})" if others else "")
            )
        )


@app.command()
def show(oracle: NameOrFile, json: options.Json = False) -> None:
    """Print an oracle's entries and, for a file, what became of its other lines."""
    from assistant.oracles import library

    found = library.named_or_file(oracle)
    if json:
        print(jsonlib.dumps(found.oracle.model_dump() | {"notes": [note.model_dump() for note in found.notes]}))
    else:
        print(options.printable("\n".join(found.listed())))
    _report(found)


def _report(found: "Reading") -> None:
    for line in found.report():
        print(options.printable(line), file=sys.stderr)


@app.command("import")
def import_oracle(
    file: Annotated[Path, typer.Argument(help="A list or a table, as text, Markdown, HTML, CSV or JSON.")],
    name: Annotated[str, typer.Option(help="What the table will call it. By default, the file's name.")] = "",
    replace: Annotated[bool, typer.Option("--replace", help="Replace an imported oracle of that name.")] = False,
) -> None:
    """Keep an oracle, so that it can be asked for by voice."""
    from assistant.oracles import library

    found = library.read(file, name)
    library.keep(found.oracle, replace)
    print(options.printable(found.summary("Imported")))


def opening(
    oracle: Annotated[str | None, typer.Option(help="An oracle's name, or a file. By default, one by chance.")] = None,
    tone: Annotated[Literal["grim", "wry"] | None, typer.Option(help="Which of heytable's own oracles.")] = None,
    seed: options.Seed = None,
    json: options.Json = False,
    output: Annotated[Path | None, typer.Option(help="Write the reading to this sound file.")] = None,
) -> None:
    """Draw four cards and print the opening of a chapter."""
    from contextlib import closing

    from assistant import config
    from assistant.chance import Chance
    from assistant.cli import sitting
    from assistant.games.registry import draw_opening
    from assistant.oracles import library
    from assistant.story.storyteller import Storyteller
    from assistant.wording import sentences

    settings, chance = config.load(), Chance(seed)
    _report(found := library.named_or_file(chance.pick(library.choices(oracle, tone))))
    source = found.oracle
    drawn = draw_opening(source, chance)
    words, wish = drawn.words, drawn.wish
    job = Storyteller(settings.language_model).begin(wish) if settings.language_model else None
    with closing(sitting.quiet_mouth(settings, output, timed=False)) as mouth:
        if not json:
            print(options.printable(words.strip()), end="\n\n", flush=True)
        mouth.say(words, "", 0)
        rest = (job.reply() if job else wish.worded(None)).text
        mouth.say(rest, "", 0)
    result = {
        "oracle": source.title,
        **drawn.facts,
        "narration": sentences(words, rest),
        "source": "model" if job and job.draft else "template",
    }
    print(jsonlib.dumps(result) if json else options.printable(rest))
