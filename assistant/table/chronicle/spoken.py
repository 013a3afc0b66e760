"""The story aloud: "what happened last time?", and the table's notes."""

import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from assistant.games.episode import Episode, Line, Weight
from assistant.games.game import Reply, suggestion
from assistant.table.chronicle.episodes import runs, told
from assistant.table.log import Log, Part
from assistant.table.state import TableState
from assistant.wording import counted, sentences, spelled

RECAP_LETTERS = 400  # what the voice says in 30 s, less the opening words
MOST_NOTES, MOST_SENT = 8, 30  # notes read out, and lines given to a language model
LOOK_BACK = 5000  # calls


def recap(log: Log, unsaved: Sequence[Part], now: TableState) -> Reply:
    """The running game's latest episode in which anything happened, or else any game's."""
    found = sorted(runs(log, unsaved, now, LOOK_BACK), key=lambda run: (run.game != now.game, -run.first_row))
    fallback = None
    for episode in filter(None, map(told, found)):
        if episode.beats:
            return _recap(episode)
        fallback = fallback or (episode if any(line.weight for line in episode.lines()) else None)
    return _recap(fallback) if fallback else Reply("Nothing has happened yet that is worth retelling.")


def _recap(episode: Episode) -> Reply:
    lines = [line for line in episode.lines() if line.weight > Weight.DETAIL]
    story = [line.text for line in lines[-MOST_SENT:]]
    plain = _abridged(lines)
    wish = suggestion("recap", {"story": "\n".join(f"- {line}" for line in story)}, plain, [plain]).wish
    return Reply("Previously, in our story…", wish=wish and replace(wish, keeps_to=" ".join(story)))


def _abridged(lines: Sequence[Line]) -> str:
    """The heaviest lines that fit, and of equals the latest, in their own order."""
    kept, room = dict[int, str](), RECAP_LETTERS
    for at in sorted(range(len(lines)), key=lambda at: (-lines[at].weight, -at)):
        text = textwrap.shorten(spelled(lines[at].text), RECAP_LETTERS * 2 // 3, placeholder="…")
        if len(text) <= room:
            kept[at], room = text, room - len(text) - 1
    return sentences(*(kept[at] for at in sorted(kept)))


def notes(past: Iterable[Part], count: int) -> Reply:
    """The latest of the table's `count` notes, in the order made. `past` has the newest first."""
    latest_first = (f"{part.call['text']}." for part in past if part.call["kind"] == "note")
    if not (read := [*islice(latest_first, min(count, MOST_NOTES))]):
        return Reply("There are no notes yet.")
    heading = f"The last {len(read)} of {count} notes" if count > len(read) else counted(count, "note")
    return Reply(f"{heading}: {sentences(*reversed(read))}")
