"""Opening a chapter: rules 1 and 2."""

from collections.abc import Iterable
from contextlib import suppress

from assistant.chance import Chance
from assistant.core import Illegal
from assistant.games.iawa import calls as c
from assistant.games.iawa import campaign, sheets
from assistant.games.iawa import events as e
from assistant.games.iawa.state import Character, Opening, State
from assistant.oracles.oracle import Entry, Role


def apply(state: State, call: c.Openings, chance: Chance) -> e.Outcome:
    if isinstance(call, c.Open):
        return _open(state, call)
    if isinstance(call, c.ListOracles):
        return state, [e.Listed(what="oracles", names=call.titles)]
    if not (opening := state.opening):
        raise Illegal("no_opening")
    roles = tuple(role for element in opening.elements for role in element.roles if role.name in state.cast)
    match call:
        case c.Reread():
            return state, [e.ElementsRead(elements=(_at(opening, call.place),) if call.place else opening.elements)]
        case c.Redraw():
            assert call.element
            state = _with_roles(_without_roles(state, [_at(opening, call.place)]), call.element.roles)
            waiting = {*opening.unpeopled, call.place} - ({call.place} if call.element.roles else set())
            state = state.but(
                opening=_replaced(opening, call.place, call.element).but(unpeopled=tuple(sorted(waiting)))
            )
            return state, [e.ElementsRead(elements=(call.element,), redrawn=True), _next_step(state)]
        case c.NameRoles():
            place = call.place or next(iter(opening.unpeopled), 1)
            element = _at(opening, place)
            opening = _replaced(opening, place, element.but(roles=element.roles + call.roles))
            unpeopled = () if call.rest else tuple(other for other in opening.unpeopled if other != place)
            state = _with_roles(state, call.roles).but(opening=opening.but(unpeopled=unpeopled))
            left_out = [e.Happened(what="left_out", who=r.name) for r in call.roles if r.name not in state.cast]
            return state, [*left_out, _next_step(state)]
        case c.Suggest():
            cast = roles + tuple(Role(name=name) for name in state.cast if name not in [role.name for role in roles])
            return state, [
                e.Suggested(what=call.what, elements=opening.elements, roles=cast, pick=chance.pick(range(1000)))
            ]
        case c.TakeInterests():
            if not (wanting := [role for role in roles if role.wants and not state.characters[role.name].interests]):
                raise Illegal("no_wants")
            for role in wanting:
                state = state.with_character(role.name, interests=(role.wants,))
            return state, [e.InterestsTaken(interests={role.name: role.wants for role in wanting})]


def _open(state: State, call: c.Open) -> e.Outcome:
    events: list[e.Events] = []
    suggested = [role.name for element in state.opening.elements for role in element.roles] if state.opening else []
    taken_up = any(state.characters.get(name, Character()) != Character() for name in suggested)
    if state.under_way or taken_up or (call.another and state.opening):
        state, events = campaign.new_chapter(state)
        events = [event.but(chooser=None) for event in events]  # the oracle has just been picked
    if replaced := state.opening:  # the table would rather have another draw
        state = _without_roles(state, replaced.elements)
    unpeopled = tuple(place for place, element in enumerate(call.elements, 1) if not element.roles)
    opening = Opening(oracle=call.oracle or "", elements=call.elements, unpeopled=unpeopled)
    state = _with_roles(state, [role for element in call.elements for role in element.roles]).but(opening=opening)
    return state, [*events, e.Opened(opening=opening, cast=tuple(state.cast), replaces=bool(replaced))]


def _at(opening: Opening, place: int) -> Entry:
    if not 1 <= place <= len(opening.elements):
        raise Illegal("four_cards")
    return opening.elements[place - 1]


def _replaced(opening: Opening, place: int, element: Entry) -> Opening:
    return opening.but(elements=(*opening.elements[: place - 1], element, *opening.elements[place:]))


def _next_step(state: State) -> e.Events:
    if state.opening and state.opening.unpeopled:
        return e.RolesWanted(element=_at(state.opening, state.opening.unpeopled[0]))
    return e.Listed(what="cast", names=tuple(state.cast))


def _with_roles(state: State, roles: Iterable[Role]) -> State:
    """A role that sounds like someone already known is left for the table to name."""
    for role in roles:
        if role.name not in state.cast:
            with suppress(Illegal):
                state, _ = sheets.apply(state, c.Cast(name=role.name))
    return state


def _without_roles(state: State, elements: Iterable[Entry]) -> State:
    """Only suggestions that nobody has touched go with their card."""
    for name in (role.name for element in elements for role in element.roles):
        if state.characters.get(name) == Character():
            with suppress(Illegal):
                state = sheets.without(state, name)
    return state
