"""Saved rolls and counts from a TOML file, as the calls that would enter them by voice. docs/dice.md has an example."""

from typing import Any

from pydantic import StrictInt

from assistant.config import Section
from assistant.core import Call, Illegal
from assistant.errors import Problem
from assistant.games.dice import several
from assistant.games.dice.aids.counts import SetCount
from assistant.games.dice.creatures import TABLE
from assistant.games.dice.model import Save, State
from assistant.games.dice.refusals import REFUSALS

Line = StrictInt | str | list[str]  # a count, a roll, or a roll's several results


class File(Section):
    rolls: dict[str, Line | dict[str, Line]]


def calls(state: State, content: dict[str, Any]) -> list[Call]:
    return [
        _call(heading if isinstance(under, dict) else None, name.replace("_", " "), line)
        for heading, under in File.model_validate(content).rolls.items()
        for name, line in (under if isinstance(under, dict) else {heading: under}).items()
    ]


def _call(owner: str | None, name: str, line: Line) -> Call:
    if isinstance(line, int) or (isinstance(line, str) and line.isdecimal() and len(line) < 10):  # even in quotes
        return SetCount(who=owner or TABLE, what=name, value=int(line))
    try:
        dice = several.stored(several.parse(line if isinstance(line, str) else ";".join(line)))
    except Illegal as illegal:
        raise Problem(f"{name}: {REFUSALS[illegal.reason].format(**illegal.facts)} Nothing was entered.") from illegal
    return Save(name=name.lower(), owner=owner, dice=dice)
