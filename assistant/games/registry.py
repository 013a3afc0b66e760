"""The games. To add one, make a folder like the others and list it here."""

from typing import Any

from assistant.games import awesome, dice, iawa, real20
from assistant.games.game import Game
from assistant.phrases import words

ALL: list[Game[Any]] = [dice.GAME, awesome.GAME, real20.GAME, iawa.GAME]
GAMES = {game.name: game for game in ALL}
SHOUTS = tuple(phrase for game in GAMES.values() for phrase in game.language.shouts)
SHOUTED = frozenset(" ".join(words.plain(phrase.example)) for phrase in SHOUTS)  # so nobody can have one as a name
