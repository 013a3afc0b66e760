"""Opening a chapter: rules 1 and 2."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from assistant.chance import Chance
from assistant.core import Illegal
from assistant.games.iawa import calls as c
from assistant.games.iawa import campaign, interests, scenes, sheets, story
from assistant.games.iawa import events as e
from assistant.games.iawa.state import Character, Deck, Opening, State
from assistant.oracles.oracle import Entry, Role


def apply(state: State, call: c.Openings, chance: Chance) -> e.Outcome:
    if isinstance(call, c.Open):
        return story.dated(_open(state, call, chance), call.when)
    if isinstance(call, c.ListOracles):
        return state, [e.Listed(what="oracles", names=call.titles)]
    if not (opening := state.opening):
        raise Illegal("no_opening")
    match call:
        case c.Reread():
            return state, [e.ElementsRead(elements=(_at(opening, call.place),) if call.place else opening.elements)]
        case c.Redraw():
            return _redraw(state, opening, call)
        case c.NameRoles():
            return _name_roles(state, opening, call)
        case c.Suggest(what="scene"):
            state, scene = scenes.suggest(state, opening, chance)
            return state, [e.SceneSuggested(elements=opening.elements, cast=tuple(state.cast), scene=scene)]
        case c.Suggest():
            if not (everyone := interests.suggested(state, opening)):
                raise Illegal("too_few_for_interests")
            offered = _for_those_without(state, everyone) or everyone
            return state, [e.InterestsSuggested(elements=opening.elements, interests=tuple(offered))]
        case c.TakeInterests():
            cards = _for_those_without(state, interests.suggested(state, opening))
            if not (taken := {name: wants for card in cards for name, wants in card.items()}):
                raise Illegal("no_wants")
            for name, wants in taken.items():
                state = state.with_character(name, interests=(wants,), achieved=())
            return state, [e.InterestsTaken(interests=taken)]


def _open(state: State, call: c.Open, chance: Chance) -> e.Outcome:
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
    state = _having_met(state, opening.oracle, call.elements, by_hand=bool(call.cards))
    state, scene = (state, "") if unpeopled else scenes.suggest(state, opening, chance)
    return state, [*events, e.Opened(opening=opening, cast=tuple(state.cast), scene=scene)]


def _redraw(state: State, opening: Opening, call: c.Redraw) -> e.Outcome:
    assert call.element
    old = _at(opening, call.place)
    state = _with_roles(_without_roles(state, [old]), call.element.roles)
    state = _having_met(state, opening.oracle, [call.element], redrawn=(old.card,))
    waiting = {*opening.unpeopled, call.place} - ({call.place} if call.element.roles else set())
    state = state.but(opening=_replaced(opening, call.place, call.element).but(unpeopled=tuple(sorted(waiting))))
    read = e.ElementsRead(elements=(call.element,), redrawn=True, cast=tuple(state.cast))
    return state, [read, _next_step(state)] if waiting else [read]


def _having_met(
    state: State, oracle: str, elements: Sequence[Entry], by_hand: bool = False, redrawn: tuple[str, ...] = ()
) -> State:
    """A card that is dealt a second time shows that the deck was used up, and has been shuffled."""
    deck, cards = state.decks.get(oracle, Deck()), tuple(element.card for element in elements)
    met = deck.met if by_hand or {*deck.met}.isdisjoint(cards) else ()
    deck = Deck(met=(*dict.fromkeys(met + cards),), redrawn=(*dict.fromkeys(deck.redrawn + redrawn),))
    return state.but(decks=state.decks | {oracle: deck})


def _name_roles(state: State, opening: Opening, call: c.NameRoles) -> e.Outcome:
    """Roles that are given for all the cards at once go to the card that mentions each."""
    asked = call.place or next(iter(opening.unpeopled), 1)
    for role in call.roles:
        mentioning = (at for at, element in enumerate(opening.elements, 1) if call.rest and element.mentions(role.name))
        element = _at(opening, place := next(mentioning, asked))
        opening = _replaced(opening, place, element.but(roles=(*element.roles, role)))
    unpeopled = () if call.rest else tuple(other for other in opening.unpeopled if other != asked)
    state = _with_roles(state, call.roles).but(opening=opening.but(unpeopled=unpeopled))
    left_out = [e.Happened(what="left_out", who=role.name) for role in call.roles if role.name not in state.cast]
    return state, [*left_out, _next_step(state)]


def _for_those_without(state: State, cards: list[dict[str, str]]) -> list[dict[str, str]]:
    """A returning character may have achieved all that they wanted."""
    wanting = [name for name, each in state.characters.items() if {*each.interests} <= {*each.achieved}]
    return [*filter(None, ({name: wants for name, wants in card.items() if name in wanting} for card in cards))]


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
