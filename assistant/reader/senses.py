"""Everything that a sentence can mean, gathered from the example sentences of the table and of each game."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from random import Random

from assistant import paths
from assistant.games import outside
from assistant.games.registry import BUILT_IN, GAMES, OUTSIDE
from assistant.phrases.intent import Intent
from assistant.phrases.sentences import Example, Heading, Sentences
from assistant.table.intents import CONVERSATION, INTENTS

TABLE = "table"


@dataclass(frozen=True, eq=False)
class Sense:
    """One of the reader's classes: a heading in the files of sentences."""

    owner: str  # the game that declares the intent, or TABLE
    heading: Heading
    intent: Intent | None  # talk has none
    lines: dict[str, list[str]] = field(default_factory=dict)  # by the game whose files they are in

    @cached_property
    def label(self) -> str:
        return f"{self.owner}/{self.heading}"

    @property
    def intent_label(self) -> str:
        return f"{self.owner}/{self.heading.intent}"

    @cached_property
    def deniable(self) -> frozenset[str]:
        """The words that may follow a "not" which is a part of it, as in "not enough"."""
        text = "\n".join(line for lines in self.lines.values() for line in lines)
        rests = re.findall(r"(?:\bnot|n't)\)? (\([^()]*\)|\w+)", text)
        return frozenset(word for rest in rests for word in re.findall(r"\w+", rest.lower()))

    def is_heard_in(self, games: Collection[str]) -> bool:
        return bool(self.lines.keys() & {TABLE, *games} or (self.intent and self.intent.entrance))

    def example(self, game: str, line: str, rng: Random) -> Example:
        return sentences(game).example(line, self.intent, kinds_of_name(), rng)


@cache
def sentences(game: str) -> Sentences:
    if game == TABLE:
        return Sentences([*sorted((paths.PACKAGE / "table" / "sentences").glob("*.txt")), *_titles()])
    if not (folder := GAMES[game].language.sentences):
        return sentences(TABLE)
    return Sentences(sorted({*folder.glob("*.txt")} - {*_titles()}), sentences(TABLE))


def _titles() -> list[Path]:
    """An outside game has none: see understanding/titles.py."""
    folders = filter(None, (game.language.sentences for game in BUILT_IN))
    return [file for folder in folders for file in folder.glob("title.txt")]


@cache
def kinds_of_name() -> frozenset[str]:
    pieces = (piece for game in GAMES.values() for intent in game.language.intents for piece in intent.pieces.values())
    return frozenset({"player", *(piece.kind for piece in pieces if piece.is_name)})


@cache
def every_sense() -> tuple[Sense, ...]:
    shared = {intent.name: intent for intent in (*INTENTS, *CONVERSATION)}
    senses: dict[tuple[str, Heading], Sense] = {}
    for game in [TABLE, *(name for name, game in GAMES.items() if game.language.sentences)]:
        own = {} if game == TABLE else {intent.name: intent for intent in GAMES[game].language.intents}
        if not _can_be_read(game, intents := shared | own):
            continue
        for heading, lines in sentences(game).lines.items():
            owner = game if heading.intent in own else TABLE
            senses.setdefault((owner, heading), Sense(owner, heading, intents.get(heading.intent))).lines[game] = lines
    return tuple(senses.values())


def _can_be_read(game: str, intents: Mapping[str, Intent]) -> bool:
    """An outside game's sentences have been through no training or test, so each is tried."""
    if all(game != each.name for each in OUTSIDE):
        sentences(game).check(intents)
        return True
    try:
        sentences(game).check(intents)
        for heading, lines in sentences(game).lines.items():
            if not [
                sentences(game).example(line, intents.get(heading.intent), frozenset(), Random(0)) for line in lines
            ]:
                raise ValueError(f"there is no sentence under {str(heading)!r}")
    except (ValueError, OSError) as fault:
        outside.report(f"The game {game!r} will take only its exact wordings", fault)
        return False
    return True
