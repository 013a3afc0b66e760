"""The chronicle as Markdown, as a web page and as data. Whatever people dictated stays text in each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jinja2

from assistant.games.episode import Episode
from assistant.games.registry import GAMES
from assistant.table.chronicle.episodes import BETWEEN_EVENINGS, runs, told
from assistant.table.log import Log
from assistant.table.state import TableState
from assistant.wording import as_sentence, capital, joined

SUITS = {"hearts": "♥", "diamonds": "♦", "clubs": "♣", "spades": "♠"}
NOTHING_YET = "Nothing has happened yet."


@dataclass(frozen=True)
class Chronicle:
    table: str
    episodes: list[Episode]  # the oldest first
    state: TableState


def read(name: str, log: Log, last_evening: bool = False) -> Chronicle:
    found = sorted(runs(log), key=lambda run: run.first_row)
    episodes = [(run, episode) for run in found if (episode := told(run))]
    if last_evening and episodes:
        began = min(max((run for run, _ in episodes), key=lambda run: run.last).evenings.items())[1]
        episodes = [(run, episode) for run, episode in episodes if run.last > began - BETWEEN_EVENINGS]
    return Chronicle(name, [episode for _, episode in episodes], log.state)


def as_html(chronicle: Chronicle) -> str:
    """One file, which loads nothing and runs nothing."""
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    templates.filters |= {"sentence": as_sentence, "capital": capital, "joined": joined}
    templates.filters |= {"byline": _byline, "pips": _pips}
    return templates.get_template("page.html").render(chronicle=chronicle, nothing_yet=NOTHING_YET)


def as_markdown(chronicle: Chronicle) -> str:
    blocks = [block for episode in chronicle.episodes for block in _blocks(episode) if block]
    return "\n\n".join([f"# {_plain(chronicle.table)}", *(blocks or [NOTHING_YET])]) + "\n"


def as_data(chronicle: Chronicle) -> dict[str, Any]:
    story = [
        {"date": episode.dates[0].isoformat(), "game": episode.game, "text": text, "heading": not at}
        for episode in chronicle.episodes
        for at, text in enumerate([episode.title, *(line.text for line in episode.lines())])
    ]
    games = chronicle.state.games
    return {
        "table": chronicle.table,
        "players": [*dict.fromkeys(player for state in games.values() for player in state.players)],
        "story": story,
        "sheets": {game: found for game, state in games.items() if (found := GAMES[game].records.sheets(state))},
        "state": {game: GAMES[game].records.view(state) for game, state in games.items()},
    }


def _blocks(episode: Episode) -> Iterator[str]:
    yield f"## {_plain(episode.title)}"
    yield f"*{_plain(' · '.join(_byline(episode)))}*"
    yield _plain(as_sentence(episode.premise))
    yield "\n>\n".join(f"> {_plain(card.text)}" for card in episode.cards)
    if episode.retelling:
        yield from ("### The tale", _plain(episode.retelling), "*Retold by a language model, from the record below.*")
    if episode.cast or episode.extras:
        yield "### The cast"
    yield "\n".join(_cast(episode))
    yield _plain(as_sentence(f"{'With ' * bool(episode.cast and episode.extras)}{joined(episode.extras)}"))
    if episode.beats:
        yield "### What happened"
    for beat in episode.beats:
        yield f"{f'**{_plain(as_sentence(beat.about))}** ' * bool(beat.about)}{_plain(beat.text)}".strip()
    if episode.rolls:
        yield from (
            "### The dice",
            "\n".join(f"- **{label}:** {_plain(text)}" for label, text in episode.rolls.items()),
        )
    if episode.owed:
        yield from ("### What is owed", _plain(" ".join(map(as_sentence, episode.owed))))


def _cast(episode: Episode) -> Iterator[str]:
    for member in episode.cast:
        known_as = [member.role, member.player and f"played by {member.player}"]
        yield ", ".join([f"- **{_plain(capital(member.name))}**", *map(_plain, filter(None, known_as))])
        facts = member.facts | ({"Sheet": member.sheet} if member.sheet else {})
        yield from (f"  - {label}: {_plain(fact)}" for label, fact in facts.items())


def _byline(episode: Episode) -> list[str]:
    game = GAMES[episode.game].title
    days = [f"{day.day} {day:%B %Y}" for day in dict.fromkeys((episode.dates[0], episode.dates[-1]))]
    players = episode.players and f"with {joined(episode.players)}"
    return [part for part in (game * (game != episode.title), *episode.setting, " to ".join(days), players) if part]


def _pips(card: str) -> tuple[str, str]:
    """A card's corner: ("Q", "♠"). An oracle without cards has only numbers."""
    rank, _, suit = card.partition(" of ")
    return (rank if rank.isdigit() else rank[:1].upper()), SUITS.get(suit, "")


def _plain(text: str) -> str:
    text = re.sub(r"([\\`*_\[\]<>#|~&!])", r"\\\1", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+.)=])", r"\1\\\2", text)
