"""Games from other packages. A fault in one must not stop the others, or spoil a saved table."""

import json
import logging
import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from importlib.metadata import entry_points
from typing import Any

from assistant.core import Event, GameState, Illegal, Missing, Objection
from assistant.errors import Problem
from assistant.games.game import Game
from assistant.phrases.template import compile_template
from assistant.phrases.vocabulary import Vocabulary

ENTRY_POINTS = "heytable.games"


def installed(besides: Sequence[Game[Any]]) -> list[Game[Any]]:
    """Each that loads. One that does not is left out, with a warning."""
    games: list[Game[Any]] = []
    for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.name):
        try:
            _check(game := entry.load(), [*besides, *games])
            games.append(_guarded(game))
        except (Exception, SystemExit) as fault:
            report(f"The game {entry.name!r} ({entry.value}) is left out", fault)
    return games


def _check(game: object, others: Sequence[Game[Any]]) -> None:
    """Try the parts that are used even while another game is played."""
    if not isinstance(game, Game):
        raise TypeError("that is not a Game")
    if not re.fullmatch("[a-z0-9_]+", game.name):
        raise ValueError("its name may hold only small letters, digits and _")
    if game.name == "table" or any(game.name == o.name or game.title.lower() == o.title.lower() for o in others):
        raise ValueError("its name or title is taken")
    language = game.language
    compile_template(game.called)
    Vocabulary((*language.phrases, *language.entrances), language.entrance_names()).match("hello", addressed=True)
    language.manners()
    if game.page.folder and not all((game.page.folder / file).is_file() for file in ("view.js", "style.css")):
        raise FileNotFoundError(f"{game.page.folder} needs view.js and style.css")


def _guarded(game: Game[Any]) -> Game[Any]:
    """A call that meets a fault is refused, as is one whose result could not be said, saved or opened again."""

    def start(*arguments: Any) -> GameState:
        with _refusing_faults(game):
            state: GameState = game.rules.start(*arguments)
            _try_showing(game, state)
        return state

    def step(rule: Callable[..., tuple[GameState, Sequence[Event]]]) -> Callable[..., Any]:
        def guarded(*arguments: Any) -> tuple[GameState, Sequence[Event]]:
            with _refusing_faults(game):
                state, events = rule(*arguments)
                _try_showing(game, state, events)
            return state, events

        return guarded

    rules = replace(game.rules, start=start, apply=step(game.rules.apply))
    return replace(game, rules=rules, people=replace(game.people, reseat=step(game.people.reseat)))


def _try_showing(game: Game[Any], state: GameState, events: Sequence[Event] = ()) -> None:
    game.rules.state.model_validate_json(state.model_dump_json(warnings="error"))
    game.replies.status(state), game.replies.hint(state), game.language.names(state)
    json.dumps(game.records.view(state))
    for event in events:
        game.replies.words(event), event.model_dump_json()


@contextmanager
def _refusing_faults(game: Game[Any]) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        is_unasked = isinstance(error, Missing) and error.reason not in game.language.questions
        if os.environ.get("HEYTABLE_DEBUG") or (isinstance(error, Objection | Problem) and not is_unasked):
            raise
        fault = f"it has no question for {error.args[0]}" if is_unasked else _in_a_line(error)
        raise Illegal("faulty_game", game=game.title, fault=fault) from error


def report(what: str, fault: BaseException) -> None:
    logging.warning("%s: %s.", what, _in_a_line(fault), exc_info=bool(os.environ.get("HEYTABLE_DEBUG")))


def _in_a_line(fault: BaseException) -> str:
    return f"{type(fault).__name__}, {fault}".splitlines()[0].rstrip(".")
