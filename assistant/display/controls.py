"""Which controls a seat has, and which of them are lit."""

from collections.abc import Mapping
from contextlib import suppress

from assistant.chance import Chance
from assistant.core import Illegal, Missing, Objection
from assistant.dialogue.seat import as_seat
from assistant.games.page import Control
from assistant.games.registry import GAMES
from assistant.phrases.vocabulary import Vocabulary
from assistant.table import help, rules
from assistant.table.state import TableState


def seats(state: TableState) -> list[str]:
    return [*GAMES[state.game].page.seats(state.games[state.game])]


def offered(state: TableState, vocabulary: Vocabulary, game: str, seat: str) -> Mapping[str, Control]:
    if controls := GAMES[game].page.controls:
        return controls(state.games[game], seat)
    found = {}
    for phrase in GAMES[game].language.phrases:
        for text, match in help.matches(phrase, state, vocabulary):
            with suppress(Objection):
                found[text] = Control(match.call())
    return found


def is_lit(state: TableState, seat: str, control: Control) -> bool:
    """A call that only lacks a piece is lit, and the seat is then asked for that piece."""
    try:
        rules.check(state, as_seat(state, seat, control.call), Chance(seed=0))
    except Illegal:
        return False
    except Missing:
        pass
    return True
