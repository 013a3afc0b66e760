"""Whoever has a place in the initiative order, a count or a saved roll: a player, a character or a monster."""

import re
from collections.abc import Collection
from functools import lru_cache

from num2words import num2words

from assistant.core import Illegal, Missing
from assistant.games.dice.model import State
from assistant.games.seats import MOST_CHARACTERS, as_called
from assistant.phrases import words
from assistant.phrases.names import LONGEST, is_same, tidy

TABLE = "the table"  # holds the counts that are nobody's
MOST_NUMBERED = 40
ORDINALS = {num2words(n, ordinal=True): str(n) for n in range(1, 13)}
SPEAKER, EACH_PLAYER = "I", "each player"  # a call may have these in place of a name


def known(state: State) -> list[str]:
    return [name for name in dict.fromkeys([*state.initiative, *state.counts, *state.owned]) if name != TABLE]


def meant(state: State, said: str) -> tuple[str, ...]:
    if said != EACH_PLAYER:
        return (called(state, said),)
    if not state.players:
        raise Illegal("nobody_seated")
    return state.players


def among(state: State, said: str, names: Collection[str]) -> tuple[str, ...]:
    """Those of `names` that are meant: "the goblins" are all the numbered ones, and "the dragon" the only dragon."""
    exact = meant(state, said)
    if said == EACH_PLAYER or exact[0] in (*names, *state.players):
        return exact
    found = _like(said, names)
    if _singular(said) != said:
        return tuple(name for name in found if name[-1].isdecimal()) or found or exact
    return found if len(found) == 1 else exact


def group(state: State, said: str) -> tuple[str, ...]:
    """All of a kind, for "a random goblin"."""
    if not (found := _like(said, known(state))):
        raise Illegal("no_such_creatures", who=said)
    return found


def _like(said: str, names: Collection[str]) -> tuple[str, ...]:
    wanted = {*map(_singular, _bare(said).split())}
    return tuple(name for name in names if wanted <= {*map(_singular, _bare(name).split())})


def called(state: State, said: str) -> str:
    """The name that the table has for them, or else the new one as it will be kept."""
    names, bare = [TABLE, *state.players, *known(state)], _bare(said)
    if said == SPEAKER:
        raise Missing("who_speaks")
    if len(said) > LONGEST or not bare:
        raise Illegal("unusable_name", longest=LONGEST)
    ways = {_bare(way): name for way, name in (as_called(state.players) | {name: name for name in names}).items()}
    if found := ways.get(bare) or next((name for way, name in ways.items() if is_same(bare, way)), None):
        return found
    if len(names) > MOST_CHARACTERS:
        raise Illegal("too_many_characters", most=MOST_CHARACTERS)
    return tidy(re.sub(r"^(an?|the) ", "the ", said, flags=re.IGNORECASE))


def numbered(said: str, count: int) -> tuple[str, ...]:
    """Three of "the wolves" are wolf 1, wolf 2 and wolf 3."""
    if not 0 < count <= MOST_NUMBERED:
        raise Illegal("too_many_results", most=MOST_NUMBERED)
    return tuple(f"{_singular(said.removeprefix('the '))} {at + 1}" for at in range(count))


@lru_cache(4 * MOST_CHARACTERS)
def _singular(name: str) -> str:
    return re.sub(r"(?<![su])s$", "", re.sub(r"ves$", "f", name))


@lru_cache(4 * MOST_CHARACTERS)  # each call asks it of every name
def _bare(name: str) -> str:
    """ "The second goblin" and "goblin number two" are both "goblin 2"."""
    first, *rest = [word for word in words.plain(name) if word not in ("number", "'s")] or [""]
    if rest and first in ("the", "a", "an"):
        first, *rest = rest
    return " ".join([*rest, ORDINALS[first]] if rest and first in ORDINALS else [first, *rest])
