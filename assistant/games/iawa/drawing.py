"""Fetches the cards that a call asks for, so that the rules and the log get their text and need no oracle."""

from assistant.chance import Chance
from assistant.core import Call, Illegal, Missing
from assistant.errors import Problem
from assistant.games.iawa import calls as c
from assistant.games.iawa.state import Deck, State
from assistant.oracles import library
from assistant.oracles.oracle import FEWEST, Entry, Oracle
from assistant.phrases.phrase import Names


def names() -> Names:
    return {"oracle": library.names()}


def prepare(state: State, call: c.Calls, chance: Chance) -> Call:
    if isinstance(call, c.Open) and not call.elements:
        oracle = _chosen(state, call, chance)
        elements = _looked_up(oracle, call.cards, chance) if call.cards else _dealt(state, oracle, FEWEST, chance)
        return call.but(oracle=oracle.title, elements=tuple(elements))
    if isinstance(call, c.ListOracles):
        return call.but(titles=tuple(dict.fromkeys(library.names().values())))
    if isinstance(call, c.Redraw) and state.opening:
        if not (drawn := _dealt(state, _load(state.opening.oracle), 1, chance, state.opening.elements)):
            raise Illegal("oracle_spent")
        return call.but(element=drawn[0])
    return call


def _chosen(state: State, call: c.Open, chance: Chance) -> Oracle:
    """Cards from a real deck are looked up in the oracle that is in use. Chance prefers one with cards yet to meet."""
    in_use = state.opening.oracle if state.opening and call.cards else None
    choices = library.choices(call.oracle or in_use, call.tone)
    for oracle in map(_load, chance.random.sample(choices, len(choices))):
        deck = state.decks.get(oracle.title, Deck())
        if len(oracle.entries) - len({*deck.met, *deck.redrawn}) >= FEWEST:
            break
    return oracle


def _dealt(state: State, oracle: Oracle, count: int, chance: Chance, on_table: tuple[Entry, ...] = ()) -> list[Entry]:
    """Cards that the table has not met, then any but the redrawn. Those return only if no opening is left without."""
    deck, dealt = state.decks.get(oracle.title, Deck()), list[Entry]()
    for besides in [deck.met + deck.redrawn, deck.redrawn, *[()] * (not on_table)]:
        dealt += oracle.draw(count - len(dealt), chance.random, {*besides, *(e.card for e in (*on_table, *dealt))})
    return dealt


def _looked_up(oracle: Oracle, cards: tuple[str, ...], chance: Chance) -> list[Entry]:
    if len(set(cards)) < len(cards) or len(cards) > FEWEST:
        raise Illegal("four_cards")
    deck = {entry.card: entry for entry in oracle.entries}
    if absent := [card for card in cards if card not in deck]:
        raise Illegal("no_such_card", card=absent[0])
    if len(cards) < FEWEST:
        raise Missing("card")
    return [oracle.filled_in(deck[card], chance.random) for card in cards]


def _load(name: str) -> Oracle:
    try:
        return library.load(name)
    except Problem as problem:
        raise Illegal("oracle_trouble", cause=f"I cannot read the oracle {name}.") from problem
