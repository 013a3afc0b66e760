"""How names sound at this table, kept so that a name works even if it is spelt wrongly."""

from collections.abc import Mapping

from assistant.phrases import words
from assistant.table.state import Saying, TableState

MOST = 4  # for one name; the latest are kept
Sounds = Mapping[str, str]  # for each word that was just heard, its phonemes


def noted(state: TableState, name: str, spelling: str, heard: Sounds) -> TableState:
    parts = [heard.get(word, "") for word in words.plain(spelling)]
    saying = Saying(spelling=spelling, sounds="".join(parts) if all(parts) else "")
    if saying == Saying(spelling=name):
        return state
    kept = (*dict.fromkeys((*state.sayings.get(name, ()), saying)),)[-MOST:]
    return state.but(sayings=state.sayings | {name: kept})


def moved(state: TableState, old: str, new: str) -> TableState:
    """A name's sounds outlast its spelling."""
    return state.but(sayings={new if name == old else name: its for name, its in state.sayings.items() if name != new})


def with_other_spellings(state: TableState, ways: Mapping[str, str]) -> dict[str, str]:
    """A recogniser that wrote "Shuvorn" once will write it again."""
    others = {saying.spelling: whom for name, whom in ways.items() for saying in state.sayings.get(name, ())}
    taken = {words.plain(name) for name in (*ways, *state.roster.names())}
    return {**ways, **{spelling: whom for spelling, whom in others.items() if words.plain(spelling) not in taken}}


def sounds(state: TableState) -> dict[str, tuple[str, ...]]:
    return {name: tuple(saying.sounds for saying in its if saying.sounds) for name, its in state.sayings.items()}
