"""A random player, one of a list, or an entry of an imported table."""

from typing import Literal

from assistant.chance import Chance
from assistant.core import Call, Event, Illegal
from assistant.errors import Problem
from assistant.games.dice import creatures
from assistant.games.dice.model import State
from assistant.oracles import library
from assistant.wording import closed, joined


class PickPlayer(Call):
    kind: Literal["pick_player"] = "pick_player"
    besides: tuple[str, ...] = ()
    count: int = 1
    among: str | None = None  # "the goblins", in place of the players
    shuffle: bool = False  # all of them, in a random order


class PickOne(Call):
    kind: Literal["pick_one"] = "pick_one"
    options: tuple[str, ...]


class Draw(Call):
    kind: Literal["draw_entry"] = "draw_entry"
    table: str
    entry: str = ""  # filled in before the rules see it


Calls = PickPlayer | PickOne | Draw


class Picked(Event):
    kind: Literal["picked"] = "picked"
    text: str
    out_of: int | None = None  # said for a list, where an option may have been misheard


def drawn(call: Draw, chance: Chance) -> Draw:
    try:
        [entry] = library.load(call.table).draw(1, chance.random)
    except Problem as problem:
        raise Illegal("no_table", why=str(problem)) from problem
    return call.but(entry=entry.text)


def apply(state: State, call: Calls, chance: Chance) -> tuple[State, Picked]:
    match call:
        case Draw():
            picked = Picked(text=call.entry)
        case PickOne():
            if len(call.options) < 2:
                raise Illegal("too_few_options")
            picked = Picked(text=chance.pick(call.options), out_of=len(call.options))
        case PickPlayer():
            group = creatures.group(state, call.among) if call.among else creatures.meant(state, creatures.EACH_PLAYER)
            players = [player for player in group if player not in call.besides]
            if not 0 < (count := len(players) if call.shuffle else call.count) <= len(players):
                raise Illegal("too_few_to_pick", count=len(players))
            picked = Picked(text=joined(chance.random.sample(players, count), "then" if call.shuffle else "and"))
    return state.but(picked=picked.text), picked


def words(event: Picked) -> str:
    return f"{event.text}, out of those {event.out_of}." if event.out_of else closed(event.text)
