"""The game and the roster in Set up. Each row is one person, whatever they are called."""

import re

from assistant.games.page import Changes, Edits, Field, Form, Mistake, number
from assistant.games.registry import GAMES
from assistant.phrases.names import tidy
from assistant.table import seat_calls as c
from assistant.table.calls import Start
from assistant.table.roster import Person
from assistant.table.state import TableState

PRESENCES = {"here": "Here", "away": "Away", "gone": "Left"}


def fields(state: TableState, _: str) -> dict[str, Field]:
    shown = {"game": Field("Game", state.game, "choice", {game.name: game.title for game in GAMES.values()})}
    seated = _seated(state)
    places = {str(place): str(place) for place in range(1, len(seated) + 1)}
    for place, person in enumerate(seated, 1):
        row = person.name
        shown[f"place:{person.id}"] = Field("Seat", str(place), "choice", places, row)
        shown[f"name:{person.id}"] = Field("Name", person.name, row=row)
        shown[f"presence:{person.id}"] = Field("Is", person.presence, "choice", PRESENCES, row)
    return shown | {"new": Field("Add players, clockwise: Ana, Ben and Cleo")}


def edits(state: TableState, _: str, changes: Changes) -> Edits:
    """Newcomers sit down before anyone leaves, so that a game is never short of players on the way."""
    seated = _seated(state)
    for name in re.split(r"[,;&\n]|\band\b", changes["new"].now if "new" in changes else ""):
        if name.strip():
            yield "new", c.Join(name=tidy(name))
    yield from _moves(seated, changes)
    for person in seated:
        if change := changes.get(field := f"presence:{person.id}"):
            call = {"here": c.ComeBack, "away": c.StepOut, "gone": c.Leave}[change.now]
            yield field, call(who=person.name)
        if change := changes.get(field := f"name:{person.id}"):
            if not change.now.strip():
                raise Mistake(field, f"This needs a name. To free the seat, mark {person.name} as Left.")
            yield field, c.Rename(who=person.name, name=change.now)
    if "game" in changes:
        yield "game", Start(game=changes["game"].now)


def _seated(state: TableState) -> list[Person]:
    return [person for person in state.roster.people if person.presence != "gone"]


def _moves(seated: list[Person], changes: Changes) -> Edits:
    """Whoever is given a new seat goes there, and the rest close up."""
    order = [person.name for person in seated]
    fields = {person.name: field for person in seated if (field := f"place:{person.id}") in changes}
    wanted = [name for name in order if name not in fields]
    for place, name in sorted((number(changes, field), name) for name, field in fields.items()):
        wanted.insert(place - 1, name)
    for place, name in enumerate(wanted):
        if (there := order[place]) != name:
            order[order.index(name)], order[place] = there, name
            yield next(iter(fields.values())), c.Swap(who=(there, name))


FORM: Form[TableState] = Form("Seating", lambda state: ["Seating"], fields, edits)
