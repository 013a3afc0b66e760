"""The story aloud: "what happened last time?", and the table's notes."""

import textwrap
from collections.abc import Iterable, Sequence
from itertools import islice

from assistant.games.episode import Episode, Line, Weight
from assistant.games.reply import Draft, Reply, Wish
from assistant.table.chronicle.episodes import runs, told
from assistant.table.log import Log, Part
from assistant.table.state import TableState
from assistant.wording import counted, sentences, spelled

RECAP_LETTERS = 380  # what the voice says in 30 s, less the opening words
DRAFT_LETTERS = 440  # prose has fewer pauses
MOST_NOTES, MOST_SENT = 8, 30  # notes read out, and lines given to a language model
LOOK_BACK = 5000  # calls


def recap(log: Log, unsaved: Sequence[Part], now: TableState) -> Reply:
    """The running game's latest episode in which anything happened, or else any game's."""
    others = []
    for run in runs(log, unsaved, now, LOOK_BACK):
        if (episode := told(run)) and any(line.weight for line in episode.lines()):
            if episode.beats and run.game == now.game:
                return _recap(episode)
            others.append((bool(episode.beats), run.first_row, episode))
    if not others:
        return Reply("Nothing has happened yet that is worth retelling.")
    return _recap(max(others, key=lambda other: other[:2])[2])


def _recap(episode: Episode) -> Reply:
    lines = [line for line in episode.lines() if line.weight > Weight.DETAIL]
    story = [line.text for line in lines[-MOST_SENT:]]
    plain = _abridged(lines)

    def worded(draft: Draft | None) -> Reply:
        return Reply(draft.text if draft and len(draft.text) <= DRAFT_LETTERS else plain)

    facts = {"story": "\n".join(f"- {line}" for line in story)}
    wish = Wish("recap", facts, worded, [plain], keeps_to=" ".join(story), meanwhile="Let me think.")
    return Reply("Previously, in our story…", wish=wish)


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
