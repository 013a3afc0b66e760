"""What every game needs for the people and characters that it knows by name."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from assistant.core import Call, Frozen, GameState, Illegal
from assistant.wording import joined

MOST_PLAYERS, MOST_CHARACTERS = 20, 500
TITLES = {"a", "old", "young", "big", "little", "sir", "mr", "mrs", "miss", "dr"}
GM = "GM"  # the seat of a GM who has not been named
F = TypeVar("F", bound=Frozen)
G = TypeVar("G", bound=GameState)
Renamers = Mapping[str, Callable[[str, str], Call]]  # for each name, what makes the call from it and the new one


@dataclass(frozen=True)
class Seating:
    """The table's roster as a game sees it, clockwise."""

    everyone: tuple[str, ...]  # with those who have left
    players: tuple[str, ...]
    away: tuple[str, ...]  # those of the players who have stepped out


class ComeBack(Call):
    """One of the table's calls. It is here, as the next is, because a game may claim it for a character."""

    kind: Literal["come_back"] = "come_back"
    who: str


class Introduce(Call):
    """ "I'm Ana." With a game, or at an empty table, it is the first of a round, after which the game starts."""

    kind: Literal["introduce"] = "introduce"
    names: tuple[str, ...]
    game: str = ""
    leader: str | None = None
    waiting: tuple[str, ...] = ()  # in a roll call, those who had yet to answer. The first was asked


def as_said(names: Iterable[str]) -> dict[str, str]:
    """Each name as it may be said. "The ferryman" also answers to "ferryman"."""
    return {said: name for name in names for said in (name[4:] if name.lower().startswith("the ") else name, name)}


def as_called(names: Collection[str]) -> dict[str, str]:
    """The same, and the short forms that fit only one: "Rex" for Rex Thunder, "the mason" for the master mason."""
    shorts = [(short, name) for name in names for short in _short_forms(name)]
    counts = Counter(short.lower() for short, _ in shorts)
    return {short: name for short, name in shorts if counts[short.lower()] == 1} | as_said(names)


def _short_forms(name: str) -> set[str]:
    parts = re.split(r" (?:of|the|with|in|from) ", name)[0].split()
    if name.lower().startswith("the "):
        return {parts[-1], f"the {parts[-1]}"}
    return {part for part in parts[:1] + parts[-1:] if part.lower() not in TITLES}


def with_player(state: G, name: str) -> G:
    """For a call that gives a part to someone who may not be seated yet. The table then puts them on its roster."""
    return state.but(players=tuple(dict.fromkeys((*state.players, name))))


def check_changed(old: str, new: str) -> str:
    """The new name, if it is one."""
    if old == new:
        raise Illegal("same_name", name=old, letters=", ".join(filter(str.isalnum, old.upper())))
    return new


def with_person_renamed(state: F, old: str, new: str, fields: Collection[str]) -> F:
    """Only in the named fields, at any depth, so a character who shares the name keeps it."""

    def swapped(value: Any, is_person: bool) -> Any:
        if isinstance(value, Frozen):
            return value.but(**{field: swapped(item, field in fields) for field, item in value})
        if isinstance(value, dict):
            return {swapped(key, is_person): swapped(item, False) for key, item in value.items()}
        if isinstance(value, tuple):
            return tuple(swapped(item, is_person) for item in value)
        return new if is_person and value == old else value

    changed: F = swapped(state, False)
    return changed


def only_for(seat: str, *whose: str) -> None:
    """Refuse a call that is for other seats to make."""
    if seat not in whose:
        raise Illegal("not_yours", who=joined(dict.fromkeys("the GM" if who == GM else who for who in whose), "or"))


def renamed(state: F, old: str, new: str, besides: Collection[str] = ()) -> F:
    """The state with every mention of one name replaced, except in the fields `besides`."""

    def swapped(value: Any) -> Any:
        if isinstance(value, Frozen):
            return value.but(**{field: item if field in besides else swapped(item) for field, item in value})
        if isinstance(value, dict):
            return {swapped(key): swapped(item) for key, item in value.items()}
        if isinstance(value, tuple):
            return tuple(map(swapped, value))
        return new if value == old else value

    changed: F = swapped(state)
    return changed
