"""What can be said right now: the phrases' own examples, with this table's names, if the rules would take them."""

import re
from collections.abc import Iterator
from functools import lru_cache

from assistant.chance import Chance
from assistant.core import Missing, Objection
from assistant.games.registry import GAMES
from assistant.phrases.phrase import Phrase
from assistant.phrases.vocabulary import Match, Vocabulary
from assistant.table import rules
from assistant.table.state import TableState
from assistant.wording import sentences

FEW = 5
MOST_NAMES_TRIED = 8
EVERY_GAME = ["undo", "say that again", "what's the score", "what else"]


def examples(state: TableState, vocabulary: Vocabulary) -> tuple[list[str], list[str]]:
    """The running game's calls that need no wake phrase, and those that do."""
    direct: list[str] = []
    addressed: list[str] = []
    for phrase in GAMES[state.game].language.phrases:
        if phrase in vocabulary.phrases and not phrase.about.startswith("The same"):
            legal = (text for text, match in matches(phrase, state, vocabulary) if _would_take(state, match))
            if example := next(legal, None):
                (addressed if phrase.wake else direct).append(example.rstrip("!?"))
    return direct, addressed


def spoken(state: TableState, vocabulary: Vocabulary, more: bool) -> str:
    direct, addressed = examples(state, vocabulary)
    others = [f"let's play {game.title}" for game in GAMES.values() if game.name not in state.running]
    if more:
        hint, direct, addressed = "", direct[FEW:], [*addressed, *others, "take a break"]
    else:
        _, hint = GAMES[state.game].replies.hint(state.games[state.game])
        hint, direct = hint * (state.game != "dice"), direct[:FEW]
        addressed = [*(others if state.game == "dice" else addressed[:2]), *EVERY_GAME]
    now = f"You can say: {'; '.join(direct)}." if direct else ""
    return sentences(hint, now, f"Or, after {vocabulary.wake}: {'; '.join(addressed)}.")


def matches(phrase: Phrase, state: TableState, vocabulary: Vocabulary) -> Iterator[tuple[str, Match]]:
    """The phrase's example with each of this table's names, and what it comes to."""
    names = tuple((kind, tuple(ways.items())) for kind, ways in vocabulary.names.items())
    for text in _with_real_names(phrase, state, vocabulary):
        if match := _match(phrase, text, names):
            yield text, match


@lru_cache(maxsize=2000)  # the display asks after every call, and the names seldom change
def _match(phrase: Phrase, text: str, names: tuple[tuple[str, tuple[tuple[str, str], ...]], ...]) -> Match | None:
    return Vocabulary((phrase,), {kind: dict(ways) for kind, ways in names}).match(text, addressed=True)


def _would_take(state: TableState, match: Match) -> bool:
    """Whether it is a legal call, or the start of one."""
    try:
        return bool(rules.apply(state, match.call(), Chance(seed=0)))
    except Objection as objection:
        return isinstance(objection, Missing)


def _with_real_names(phrase: Phrase, state: TableState, vocabulary: Vocabulary) -> Iterator[str]:
    for name, kind in GAMES[state.game].language.example_names.items():
        if len(parts := re.split(rf"\b{name}\b", phrase.example)) > 1:
            yield from (
                real.join(parts) for real in [*dict.fromkeys(vocabulary.names[kind].values())][:MOST_NAMES_TRIED]
            )
            return
    yield phrase.example
