"""A character in the display's Set up."""

from assistant.games.awesome import calls as c
from assistant.games.awesome.creation import TRAITS
from assistant.games.awesome.state import State
from assistant.games.page import Changes, Edits, Field, Form, number


def fields(state: State, player: str) -> dict[str, Field]:
    character = state.characters[player]
    return {
        "name": Field("Character's name", character.name),
        "shtick": Field("Shtick", character.shtick),
        "weakness": Field("Weakness", character.weakness),
        "score": Field("Score", str(character.score), "number"),
    }


def edits(state: State, player: str, changes: Changes) -> Edits:
    for trait in TRAITS:
        if trait in changes:
            yield trait, c.Describe(who=player, trait=trait, text=changes[trait].now.strip())
    if "score" in changes:
        yield "score", c.SetScore(who=player, score=number(changes, "score"))


FORM: Form[State] = Form("Characters", lambda state: state.players, fields, edits)
