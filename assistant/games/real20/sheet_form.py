"""A hero in the display's Set up."""

import re

from assistant.games.page import Change, Changes, Edits, Field, Form, Mistake, lines, number
from assistant.games.real20 import calls as c
from assistant.games.real20.state import ATTRIBUTES, Hero, State
from assistant.phrases.names import tidy


def fields(state: State, name: str) -> dict[str, Field]:
    hero = state.heroes.get(name, Hero(ranks={}))
    players = {} if hero.player else {"": "Nobody in particular"}
    skills = "\n".join(f"{trait} {rank}" for trait, rank in hero.ranks.items() if trait not in ATTRIBUTES)
    return {
        "name": Field("Hero's name", name),
        "player": Field("Player", hero.player or "", "choice", players | {each: each for each in state.players}),
        **{
            each: Field(each.capitalize(), str(hero.ranks.get(each, "")), "number", row="Attributes")
            for each in ATTRIBUTES
        },
        "skills": Field("Skills and talents, one on each line: running 2", skills, "lines"),
        "threshold": Field("Threshold", str(hero.threshold), "number", row="Mojo"),
        "mojo": Field("Mojo", str(hero.mojo), "number", row="Mojo"),
    }


def edits(state: State, name: str, changes: Changes) -> Edits:
    new_name = tidy(changes["name"].now) if "name" in changes else name
    if is_new := not name:
        yield "name", c.NewHero(name=(name := new_name), ranks=dict.fromkeys(ATTRIBUTES, 1))
    for attribute in ATTRIBUTES:
        if is_new or attribute in changes:
            yield attribute, c.SetRanks(hero=name, ranks={attribute: number(changes, attribute)})
    if ranks := _changed_skills(state.heroes.get(name), changes.get("skills", Change("", ""))):
        yield "skills", c.SetRanks(hero=name, ranks=ranks)
    if "player" in changes:
        yield "player", c.Claim(hero=name, player=changes["player"].now)
    if "threshold" in changes:
        yield "threshold", c.SetValue(hero=name, what="threshold", value=number(changes, "threshold"))
    if source := "mojo" if "mojo" in changes else "threshold" if is_new and "threshold" in changes else "":
        yield source, c.SetValue(hero=name, what="mojo", value=number(changes, source))
    if new_name != name:
        yield "name", c.Rename(hero=name, name=new_name)


def _changed_skills(hero: Hero | None, change: Change) -> dict[str, int]:
    """A rank of 0 takes a skill off the sheet."""
    was, now = _skills(change.was), _skills(change.now)
    dropped = {trait: 0 for trait in was if trait not in now and hero and trait in hero.ranks}
    return dropped | {trait: rank for trait, rank in now.items() if was.get(trait) != rank}


def _skills(text: str) -> dict[str, int]:
    ranks = {}
    for line in lines(text.replace(",", "\n")):
        if not (found := re.fullmatch(r"(.*[^\s:=\d])[\s:=]*(\d{1,9})", line)):
            raise Mistake("skills", f"“{line}” needs a name and then a rank, as in running 2.")
        ranks[found[1].lower()] = int(found[2])
    return ranks


FORM: Form[State] = Form("Heroes", lambda state: [*state.heroes, ""], fields, edits)
