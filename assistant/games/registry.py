"""The games: those that come with heytable, and any that other packages add."""

from typing import Any

from assistant.games import awesome, dice, iawa, outside, real20
from assistant.games.game import Game
from assistant.phrases import words

# These are not found by entry point, since a copy that was updated without being installed again would lose them.
BUILT_IN: list[Game[Any]] = [dice.GAME, awesome.GAME, real20.GAME, iawa.GAME]
OUTSIDE = outside.installed(besides=BUILT_IN)
GAMES = {game.name: game for game in (*BUILT_IN, *OUTSIDE)}
SHOUTS = tuple(phrase for game in GAMES.values() for phrase in game.language.shouts)
SHOUTED = frozenset(" ".join(words.plain(phrase.example)) for phrase in SHOUTS)  # so nobody can have one as a name
DEMO_GAME, DEMO = next((game.name, game.commands.demo) for game in BUILT_IN if game.commands.demo)
draw_opening = next(game.commands.opening for game in BUILT_IN if game.commands.opening)
