"""Sheets from a file or a form, entered whole or not at all."""

from typing import Any

from assistant.chance import Chance
from assistant.core import Call, Illegal, Missing, Objection
from assistant.errors import Problem
from assistant.games.registry import GAMES
from assistant.table import rules
from assistant.table.calls import Several, Start
from assistant.table.referee import Referee
from assistant.wording import joined


def enter(referee: Referee, content: dict[str, Any]) -> None:
    referee.apply(checked(referee, content))


def checked(referee: Referee, content: dict[str, Any]) -> Several:
    """The call that enters them. Raises pydantic's ValidationError if the content has the wrong shape."""
    kinds = {file[0]: (game, file[1]) for game in GAMES.values() if (file := game.records.sheet_file)}
    if not content or not all(key.lower() in kinds and isinstance(under, dict) for key, under in content.items()):
        raise Problem(
            f"Sheets go under {' or '.join(f'[{kind}.Name]' for kind in kinds)}, with nothing else beside them."
        )
    state, calls, names = referee.state, list[Call](), list[str]()
    for kind, sheets in content.items():
        game, calls_for = kinds[kind.lower()]
        start = [Start(game=game.name)] * (game.name not in state.running)
        try:
            state = rules.apply(state, start[0], Chance()).state if start else state
        except Objection as objection:
            raise Problem(f"Start {game.title} and seat its players before entering their sheets.") from objection
        its = state.games[game.name]
        entering = [(who, call) for who, sheet in sheets.items() for call in calls_for(its, {kind: {who: sheet}})]
        for who, call in entering:
            names.append(who)
            try:
                state = rules.apply(state, call, Chance()).state
            except Illegal as illegal:
                raise Problem(f"{who}: {referee.refusal(illegal, game.name)} Nothing was entered.") from illegal
            except Missing as missing:
                raise Problem(f"{who}: {referee.question(missing).text} Nothing was entered.") from missing
        calls += [*start, *(call for _, call in entering)]
    if not names:
        raise Problem("There is no sheet in that.")
    return Several(calls=tuple(calls), caption=f"Sheets for {joined(dict.fromkeys(names))}.")
