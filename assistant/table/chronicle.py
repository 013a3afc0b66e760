"""The table's story, read from its log."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from assistant.games.game import Moment, Reply, suggestion
from assistant.games.registry import GAMES
from assistant.table.log import Log, Part
from assistant.wording import counted, joined, sentences

TOLD, SENT = 8, 30  # the most moments that a recap reads out, and that it gives a language model
LOOK_BACK = 5000  # calls


def _moments(part: Part) -> list[Moment]:
    if part.call["kind"] == "note":
        return [Moment(f"{part.call['text']}.", plot=True)]
    return [moment for event in part.events for moment in GAMES[part.game].retell(event)]


def recap(past: Iterable[Part]) -> Reply:
    """`past` has the newest first."""
    latest_first = (m.text for part in islice(past, LOOK_BACK) for m in reversed(_moments(part)) if m.plot)
    story = [*reversed([*islice(latest_first, SENT)])]
    if not story:
        return Reply("Nothing has happened yet that is worth retelling.")
    told = suggestion(
        "recap", {"story": "\n".join(f"- {line}" for line in story)}, sentences(*story[-TOLD:]), [" ".join(story)]
    )
    return Reply("Previously, in our story…", wish=told.wish)


def notes(past: Iterable[Part], count: int) -> Reply:
    """The latest of the table's `count` notes, in the order made. `past` has the newest first."""
    latest_first = (f"{part.call['text']}." for part in past if part.call["kind"] == "note")
    if not (read := [*islice(latest_first, min(count, TOLD))]):
        return Reply("There are no notes yet.")
    heading = f"The last {len(read)} of {count} notes" if count > len(read) else counted(count, "note")
    return Reply(f"{heading}: {sentences(*reversed(read))}")


def as_data(name: str, log: Log) -> dict[str, Any]:
    story = [
        {
            "date": entry.time.astimezone().date().isoformat(),
            "game": part.game,
            "text": m.text[:1].upper() + m.text[1:],
            "heading": m.heading,
        }
        for entry in reversed([*log.history()])
        for part in entry.parts
        for m in _moments(part)
    ]
    games = log.state.games
    sheets = {game: found for game, state in games.items() if (found := GAMES[game].sheets(state))}
    return {
        "table": name,
        "players": [*dict.fromkeys(player for state in games.values() for player in state.players)],
        "story": story,
        "sheets": sheets,
        "state": {game: GAMES[game].view(state) for game, state in games.items()},
    }


def as_markdown(data: dict[str, Any]) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(_lines(data))).strip() + "\n"


def _lines(data: dict[str, Any]) -> Iterator[str]:
    yield f"# {_plain(data['table'])}\n"
    yield f"Played by {_plain(joined(data['players']))}.\n" if data["players"] else ""
    sitting = None
    for moment in data["story"]:
        if sitting != (sitting := (moment["date"], moment["game"])):
            yield f"\n## {moment['date']}: {GAMES[moment['game']].title}\n"
        yield f"\n### {_plain(moment['text'])}\n" if moment["heading"] else f"- {_plain(moment['text'])}"
    for game, sheets in data["sheets"].items():
        yield f"\n## Sheets: {GAMES[game].title}"
        for name, sheet in sheets.items():
            yield f"\n### {_plain(name)}\n"
            yield from (f"- **{label}:** {_plain(text)}" for label, text in sheet.items() if text)


def _plain(text: str) -> str:
    """What people dictated stays text, whatever Markdown would make of it."""
    text = re.sub(r"([\\`*_\[\]<>#|~&!])", r"\\\1", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+.)])", r"\1\\\2", text)
