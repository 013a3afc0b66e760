"""Mending a name, whether a person's or that of something in a game."""

from rapidfuzz.fuzz import ratio

from assistant.core import Call, Illegal, Missing
from assistant.games.registry import GAMES
from assistant.games.seats import Renamers, as_called, check_changed, with_person_renamed
from assistant.phrases.names import check_player, likeness, tidy
from assistant.table.seat_calls import Rename
from assistant.table.state import TableState

CLEARLY_NEARER = 15  # percent: how much more a spelling must be like one of several new names than like the rest


def ways(state: TableState) -> dict[str, str]:
    """Each way to say a name that can be mended, and the name."""
    people, things = state.roster.names(), _things(state)
    return as_called(things) | as_called(people) | {name: name for name in (*things, *people)}


def resolved(state: TableState, call: Rename) -> Call:
    """The call with the person's name as the table has it, or else the game's own call. A person comes first."""
    known = ways(state)
    if not call.who:
        who = _just_given(state, call.name) or _likest(call.name, known)
    elif not (who := known.get(call.who) or _likest(call.who, known)):
        raise Illegal("no_such_name", who=call.who)
    if not who:
        raise Missing("whose_name")
    return (
        call.but(who=who, name=tidy(call.name)) if who in state.roster.names() else _things(state)[who](who, call.name)
    )


def person_renamed(state: TableState, call: Rename) -> TableState:
    check_changed(call.who, call.name)
    check_player(call.name, {*state.roster.names()} - {call.who})
    games = {
        name: with_person_renamed(its, call.who, call.name, GAMES[name].person_fields)
        for name, its in state.games.items()
    }
    return state.but(games=games, roster=state.roster.heard(call.who, call.sounds).changed(call.who, name=call.name))


def noting_new_names(before: TableState, after: TableState) -> TableState:
    """So that "it's spelled..." knows what it is about, until something else happens."""
    if after == before:
        return after
    known = {*before.roster.names(), *_things(before.but(game=after.game if after.game in before.games else "dice"))}
    things = _things(after) if after.game in before.games else ()
    return after.but(just_named=tuple(name for name in (*after.roster.names(), *things) if name not in known))


def _things(state: TableState) -> Renamers:
    return {
        name: call for game in reversed(state.running) for name, call in GAMES[game].renamers(state.games[game]).items()
    }


def _just_given(state: TableState, spelling: str) -> str | None:
    ranked = sorted(((ratio(spelling.lower(), name.lower()), name) for name in state.just_named), reverse=True)
    return ranked[0][1] if len(ranked) == 1 or (ranked and ranked[0][0] - ranked[1][0] >= CLEARLY_NEARER) else None


def _likest(said: str, known: dict[str, str]) -> str | None:
    """Of equals, the later."""
    way = max(reversed(known), key=lambda way: (way.lower() == said.lower(), likeness(said, way)), default="")
    return known[way] if way and likeness(said, way) else None
