"""The reader takes a title that it was not trained on for a game that the table lacks. So it is shown one it knows."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache

from assistant.core import Objection
from assistant.games.registry import BUILT_IN, GAMES, OUTSIDE
from assistant.phrases import words
from assistant.phrases.phrase import Phrase
from assistant.phrases.vocabulary import Vocabulary
from assistant.table.calls import Explain, Start
from assistant.understanding.meaning import Meaning, Sure, Unsure

STAND_IN = BUILT_IN[-1]
LONGEST_TITLE, LONGEST_REQUEST = 6, 40  # words


def read(text: str, playing: str, meaning_of: Callable[[str], Meaning]) -> Meaning:
    """A title may be a word of play too, so it counts only outside its own game, and where no other call is meant."""
    as_said = meaning_of(text)
    for game in OUTSIDE:
        if game.name != playing and not _is_another_call(as_said) and (place := _title_in(text, game.name)):
            meaning = meaning_of(text[: place.start] + STAND_IN.title + text[place.stop :])
            if isinstance(meaning, Sure) and (sure := _meant_for(game.name, meaning)):
                return replace(sure, text=text)
            if isinstance(meaning, Unsure) and (sure := _meant_for(game.name, meaning.guess)):
                return Unsure(replace(sure, text=text), meaning.question.replace(STAND_IN.title, game.title))
    return as_said


def _is_another_call(meaning: Meaning) -> bool:
    with suppress(Objection):
        return isinstance(meaning, Sure) and not isinstance(meaning.first(1).call(), Start | Explain)
    return False


def _meant_for(game: str, sure: Sure) -> Sure | None:
    shown, meant = ("game", STAND_IN.name), ("game", game)
    requests = tuple(
        replace(request, slots=tuple(meant if slot == shown else slot for slot in request.slots))
        for request in sure.requests
    )
    return replace(sure, requests=requests) if requests != sure.requests else None


def _title_in(text: str, game: str) -> slice | None:
    """The longest way to say it."""
    said = words.split(text)
    runs = (zip(said, said[more:]) for more in reversed(range(LONGEST_TITLE)) if len(said) <= LONGEST_REQUEST)
    places = (slice(first.start, last.end) for run in runs for first, last in run)
    return next((place for place in places if _titles(game).match(text[place], addressed=False)), None)


@cache
def _titles(game: str) -> Vocabulary:
    return Vocabulary((Phrase("", "", GAMES[game].called, Start, wake=False, bare=True),), {})
