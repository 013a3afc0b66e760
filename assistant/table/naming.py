"""Mending a name, whether a person's or that of something in a game."""

from collections.abc import Iterable

from rapidfuzz.fuzz import ratio

from assistant.core import Call, Illegal, Missing
from assistant.games.registry import GAMES, SHOUTED
from assistant.games.seats import Renamers, as_called, check_changed, with_person_renamed
from assistant.phrases.names import check_player, likeness
from assistant.table import sayings
from assistant.table.state import TableState

CLEARLY_NEARER = 15  # percent: how much more a spelling must be like one of several new names than like the rest


def ways(state: TableState) -> dict[str, str]:
    """Each way to say a name that can be mended, and the name."""
    people, things = state.roster.names(), _things(state)
    return sayings.with_other_spellings(
        state, as_called(things) | as_called(people) | {name: name for name in (*things, *people)}
    )


def meant(state: TableState, who: str, new: str) -> str:
    """The name as the table has it. If `who` was not said, it is the one that was just given, or is most like `new`."""
    known = ways(state)
    if not who:
        name = _just_given(state, new) or _likest(new, known)
    elif not (name := known.get(who) or _likest(who, known)):
        raise Illegal("no_such_name", who=who)
    if not name:
        raise Missing("whose_name")
    return name


def in_game(state: TableState, old: str, new: str) -> Call | None:
    """The game's own call, unless the name is a person's."""
    return None if old in state.roster.names() else _things(state)[old](old, new)


def person_renamed(state: TableState, old: str, new: str) -> TableState:
    check_player(check_changed(old, new), {*state.roster.names()} - {old}, SHOUTED)
    games = {name: with_person_renamed(its, old, new, GAMES[name].people.fields) for name, its in state.games.items()}
    return state.but(games=games, roster=state.roster.changed(old, name=new))


def noting_new_names(before: TableState, after: TableState, heard: sayings.Sounds) -> TableState:
    """Each keeps its sounds, and "it's spelled..." knows what it is about until something else happens."""
    if after == before:
        return after
    then, now = _names(before, after.running), _names(after, after.running)
    kept = {*then} & {*now}
    new, gone = [name for name in now if name not in kept], [name for name in then if name not in kept]
    if len(new) == len(gone) == 1:
        after = sayings.moved(after, gone[0], new[0])
    for name in new:
        after = sayings.noted(after, name, name, heard)
    is_read_back = before.round and not after.round
    return after.but(just_named=after.roster.seating.players if is_read_back else tuple(new))


def _names(state: TableState, games: Iterable[str]) -> dict[str, None]:
    """In order, and quick to search."""
    things = (name for game in games if game in state.games for name in GAMES[game].people.renamers(state.games[game]))
    return dict.fromkeys([*state.roster.names(), *things])


def _things(state: TableState) -> Renamers:
    return {
        name: call
        for game in reversed(state.running)
        for name, call in GAMES[game].people.renamers(state.games[game]).items()
    }


def _just_given(state: TableState, spelling: str) -> str | None:
    ranked = sorted(((ratio(spelling.lower(), name.lower()), name) for name in state.just_named), reverse=True)
    return ranked[0][1] if len(ranked) == 1 or (ranked and ranked[0][0] - ranked[1][0] >= CLEARLY_NEARER) else None


def _likest(said: str, known: dict[str, str]) -> str | None:
    """Of equals, the later."""
    way = max(reversed(known), key=lambda way: (way.lower() == said.lower(), likeness(said, way)), default="")
    return known[way] if way and likeness(said, way) else None
