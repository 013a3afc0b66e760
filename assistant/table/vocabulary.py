"""What may be said at a table in a given state."""

from collections.abc import Iterable

from assistant.games.registry import GAMES
from assistant.phrases.vocabulary import Vocabulary
from assistant.table.intents import INTENTS
from assistant.table.phrases import PHRASES
from assistant.table.state import TableState


def of(state: TableState, wake: str) -> Vocabulary:
    running = [(GAMES[name], state.games[name]) for name in state.running]
    names = {"player": {player: player for player in state.games[state.game].players}}
    names |= {kind: dict(ways) for game, its in running for kind, ways in game.names(its).items()}
    names |= {kind: dict(ways) for game in GAMES.values() for kind, ways in game.entrance_names().items()}
    phrases = [phrase for game, its in running for phrase in game.phrases if phrase.when(its)]
    phrases += [phrase for game in GAMES.values() for phrase in game.entrances]
    intents = [(intent, its) for game, its in running for intent in game.intents if intent.when(its)]
    entrances = [intent for game in GAMES.values() for intent in game.intents if intent.entrance]
    return Vocabulary(
        (*phrases, *PHRASES),
        names,
        wake,
        games=tuple(state.running),
        intents=(*(intent for intent, _ in intents), *entrances, *INTENTS),
        jargon=jargon(state.running),
        awaited=tuple(intent for intent, its in intents if intent.unaddressed(its)),
    )


def jargon(games: Iterable[str]) -> tuple[str, ...]:
    return tuple(word for name in games for word in GAMES[name].jargon)
