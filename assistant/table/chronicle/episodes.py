"""The log, cut into evenings and chapters.

It is read backwards. So a recap need not go far, and each new name is known before the old one is met.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import chain, islice
from typing import Any

from assistant.games.episode import Episode, Weight
from assistant.games.registry import GAMES
from assistant.table.log import Log, Part
from assistant.table.state import TableState

BETWEEN_EVENINGS = timedelta(hours=6)
FinalNames = Mapping[str, str]  # for each name that was later changed


@dataclass
class Run:
    """One game's calls in one episode."""

    game: str
    closing: TableState
    names: FinalNames  # for `closing`
    last: datetime
    first_row: int = 0
    evenings: dict[int, datetime] = field(default_factory=dict)  # when each began, by how many have come since
    parts: list[Part] = field(default_factory=list)  # the newest first


def runs(
    log: Log, unsaved: Sequence[Part] = (), now: TableState | None = None, most: int | None = None
) -> Iterator[Run]:
    """Each game's newest first, from its last `most` rows. `unsaved` parts have led to the state `now`."""
    saved = ((entry.id, entry.time, entry.parts) for entry in islice(log.history(), most))
    rows = chain([(log.length + 1, datetime.now(UTC), unsaved)] if unsaved else [], saved)
    names: dict[str, FinalNames] = {game: {} for game in GAMES}
    unfinished: dict[str, Run] = {}
    later, evening = None, 0
    for row, time, parts in rows:
        if later and later - time > BETWEEN_EVENINGS:
            evening += 1
            yield from (unfinished.pop(game) for game in [*unfinished] if GAMES[game].records.chronicler.by_evening)
        later, closed_by = time, row
        for part in reversed(parts):
            game = part.game
            if game not in unfinished:
                states = (now if now and at > log.length else log.state_at(at) for at in (closed_by, row))
                closing = next(state for state in states if game in state.games)
                unfinished[game] = Run(game, closing, names[game], time)
            run = unfinished[game]
            run.first_row, run.evenings[evening] = row, time
            run.parts.append(_renamed(part, names[game]))
            names = _before(part, names)
            if _begins_episode(part, log, row):
                yield unfinished.pop(game)
                closed_by = row - 1  # this row's own state is already the next episode's
    yield from unfinished.values()


def told(run: Run) -> Episode | None:
    """None if there is nothing to tell."""
    game = GAMES[run.game]
    state = game.rules.state.model_validate(_with_names(run.closing.games[run.game].model_dump(mode="json"), run.names))
    dates = sorted({time.astimezone().date() for time in run.evenings.values()})
    episode = Episode(run.game, game.title, dates, state.players)
    own = game.records.chronicler(episode, state)
    readers = (
        [own] if run.game == "dice" else [own, GAMES["dice"].records.chronicler(episode, run.closing.games["dice"])]
    )
    for part in reversed(run.parts):
        match part.call:
            case {"kind": "note", "text": text}:
                episode.tell(text, Weight.TURNING_POINT)
            case {"kind": "about", "text": text}:
                episode.name_stakes(text, part.call["past"])
        for event in part.events:
            for reader in readers:
                reader.read(part.call, event)
    own.close()
    was_played = episode.beats or any(part.events for part in run.parts)
    return episode if was_played and (episode.cast or any(episode.lines())) else None


def _begins_episode(part: Part, log: Log, row: int) -> bool:
    game = GAMES[part.game]
    if part.call["kind"] != "start":
        return any(map(game.records.chronicler.begins_episode, part.events))
    earlier = log.state_at(row - 1).games.get(part.game)
    return bool(earlier and (part.call.get("afresh") or game.records.view(earlier).get("over")))


def _before(part: Part, names: dict[str, FinalNames]) -> dict[str, FinalNames]:
    """The final names of whoever is mentioned before this part. A person is renamed in every game."""
    is_person = part.call["kind"] == "rename_player"
    renaming = GAMES[part.game].records.chronicler.renaming(part.call, part.events)
    if not (renaming := (part.call["who"], part.call["name"]) if is_person else renaming):
        return names
    old, new = renaming
    return names | {
        game: {name: final for name, final in its.items() if name != new} | {old: its.get(new, new)}
        for game, its in names.items()
        if is_person or game == part.game
    }


def _renamed(part: Part, names: FinalNames) -> Part:
    return part.but(call=_with_names(part.call, names), events=_with_names(part.events, names)) if names else part


def _with_names(data: Any, names: FinalNames) -> Any:
    if isinstance(data, dict):
        return {names.get(key, key): _with_names(value, names) for key, value in data.items()}
    if isinstance(data, list):
        return [_with_names(value, names) for value in data]
    return names.get(data, data) if isinstance(data, str) else data
