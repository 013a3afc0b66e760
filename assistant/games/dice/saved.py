"""Saved rolls. They are the table's, or someone's own."""

from typing import NamedTuple

from assistant.core import Illegal, Missing
from assistant.games.dice import creatures, several
from assistant.games.dice import model as m
from assistant.games.seats import check_changed
from assistant.phrases.names import check_new

MOST_SAVED = 200


class Key(NamedTuple):
    owner: str | None
    name: str

    def __str__(self) -> str:
        return f"{self.owner}'s {self.name}" if self.owner else self.name


def every(state: m.State) -> dict[Key, str]:
    shelves = [(None, state.saved), *state.owned.items()]
    return {Key(owner, name): dice for owner, rolls in shelves for name, dice in rolls.items()}


def names(state: m.State) -> list[str]:
    return [*dict.fromkeys(key.name for key in every(state))]


def find(state: m.State, name: str, owner: str | None) -> Key:
    """With no owner said it is the table's, or else the only one of that name, or else that of whoever is up."""
    owner, named = owner and creatures.called(state, owner), [key for key in every(state) if key.name == name]
    if not owner and len(named) == 1:
        return named[0]
    for key in [Key(owner, name), Key(None if owner else state.up, name)]:
        if key in named:
            return key
    if named and not owner:
        raise Missing("whose_roll", name=name)
    raise Illegal("not_saved", name=str(Key(owner, name)))


def of_each_player(state: m.State, name: str) -> str:
    """Whoever has no bonus saved for a check rolls a plain d20."""
    rolls = {key.owner: dice for key, dice in every(state).items() if key.name == name}
    if rolls and all(several.is_test(result) for dice in rolls.values() for result in several.load(dice)):
        rolls.setdefault(None, "1d20")
    players = creatures.meant(state, creatures.EACH_PLAYER)
    if lacking := [player for player in players if not rolls.keys() & {player, None}]:
        raise Illegal("not_saved", name=str(Key(lacking[0], name)))
    return m.APART.join(rolls.get(player) or rolls[None] for player in players)


def save(state: m.State, call: m.Save) -> tuple[m.State, m.Saved]:
    if not (dice := call.dice or state.again):
        raise Illegal("nothing_rolled")
    rolls, key = every(state), Key(call.owner and creatures.called(state, call.owner), call.name)
    if key not in rolls:
        check_new(key.name, {*names(state)} - {key.name})
        if len(rolls) >= MOST_SAVED:
            raise Illegal("too_many_saved", most=MOST_SAVED)
    return _holding(state, rolls | {key: dice}), m.Saved(name=str(key), dice=dice)


def forget(state: m.State, call: m.Forget) -> tuple[m.State, m.Forgotten]:
    gone = find(state, call.name, call.owner)
    return _holding(state, {key: dice for key, dice in every(state).items() if key != gone}), m.Forgotten(
        name=str(gone)
    )


def rename(state: m.State, call: m.Rename) -> tuple[m.State, m.SavedRead]:
    """Everyone's roll of that name, since it is the word that was wrong."""
    check_new(new := check_changed(call.old, call.name.lower()), {*names(state)} - {call.old})
    rolls = {Key(key.owner, new) if key.name == call.old else key: dice for key, dice in every(state).items()}
    return _holding(state, rolls), m.SavedRead(saved={str(key): rolls[key] for key in rolls if key.name == new})


def read(state: m.State, call: m.ReadSaved) -> m.SavedRead:
    rolls, owner = every(state), call.owner and creatures.called(state, call.owner)
    wanted = [find(state, call.name, owner)] if call.name else [key for key in rolls if owner in (None, key.owner)]
    return m.SavedRead(saved={str(key): rolls[key] for key in wanted})


def _holding(state: m.State, rolls: dict[Key, str]) -> m.State:
    shelves: dict[str | None, dict[str, str]] = {}
    for key, dice in rolls.items():
        shelves.setdefault(key.owner, {})[key.name] = dice
    return state.but(saved=shelves.pop(None, {}), owned=shelves)
