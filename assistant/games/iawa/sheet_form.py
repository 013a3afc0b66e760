"""A character in the display's Set up."""

import re

from assistant.games.iawa import calls as c
from assistant.games.iawa.state import GM_DICE, PLAYER_DICE, Character, State
from assistant.games.page import Change, Changes, Edits, Field, Form, Mistake, lines
from assistant.phrases.names import tidy


def fields(state: State, name: str) -> dict[str, Field]:
    character = state.characters.get(name, Character())
    players = {"": "The GM"} | {player: player for player in state.players if player != state.gm}
    shown = {
        "name": Field("Character's name", name),
        "player": Field("Player", character.player or "", "choice", players),
        "interests": Field("Best interests, one on each line", "\n".join(character.interests), "lines"),
    }
    if not name:  # which forms they have depends on who plays them
        return shown
    for place, form in enumerate(character.form_names):
        now = _written(character.forms.get(form, ()))
        options = [now, *map(_written, PLAYER_DICE if character.player else GM_DICE)]
        shown[form] = Field(
            form.capitalize(), now, "choice", {option: option for option in options}, f"Forms {place // 3 + 1}"
        )
    strengths = "\n".join(f"{each.name}, {each.form}, d{each.die}" for each in character.strengths)
    example = f"a war horse, {character.form_names[0]}, d8"
    return shown | {"strengths": Field(f"Particular strengths, one on each line: {example}", strengths, "lines")}


def edits(state: State, name: str, changes: Changes) -> Edits:
    new_name = tidy(changes["name"].now) if "name" in changes else name
    character = state.characters.get(name, Character())
    if not name:
        yield "name", c.Cast(name=(name := new_name), adds=True)
    if forms := {form: _sizes(changes[form].now) for form in character.form_names if form in changes}:
        is_harmed = character.forms != character.unharmed
        yield next(iter(forms)), c.SetDie(who=name, forms=forms) if is_harmed else c.SetForms(who=name, forms=forms)
    if "strengths" in changes:
        yield from (("strengths", call) for call in _strengths(name, character, changes["strengths"]))
    if "interests" in changes:
        yield from (("interests", call) for call in _interests(name, character, changes["interests"]))
    if "player" in changes:
        yield "player", c.Cast(name=name, player=changes["player"].now or None)
    if new_name != name:
        yield "name", c.Rename(who=name, name=new_name)


def _written(dice: tuple[int, ...]) -> str:
    return " ".join(f"d{size}" for size in dice)


def _sizes(written: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d\d?", written)))


def _strengths(name: str, character: Character, change: Change) -> list[c.SetStrength]:
    def read(line: str) -> c.SetStrength:
        if not (found := re.fullmatch(r"(.+?), ?([^,\d]+?)(?:,? d?(\d\d?))?", line)):
            raise Mistake("strengths", f"“{line}” needs a name, a comma, and the form that it is tied to.")
        return c.SetStrength(who=name, name=found[1], form=found[2].lower(), die=int(found[3] or 8))

    was, now = [*map(read, lines(change.was))], [*map(read, lines(change.now))]
    gone = {each.name for each in character.strengths} - {each.name for each in now}
    return [each.but(die=0) for each in was if each.name in gone] + [each for each in now if each not in was]


def _interests(name: str, character: Character, change: Change) -> list[c.ClearInterests | c.AddInterest]:
    """Any that were added aloud while the form was open are kept."""
    meanwhile = [text for text in character.interests if text not in lines(change.was)]
    wanted = dict.fromkeys([*lines(change.now), *meanwhile])
    cleared = [c.ClearInterests(who=name)] if character.interests else []
    return [*cleared, *(c.AddInterest(who=name, text=text) for text in wanted)]


FORM: Form[State] = Form("Characters", lambda state: [*state.characters, ""], fields, edits)
