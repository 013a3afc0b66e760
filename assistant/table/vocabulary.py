"""What may be said at a table in a given state."""

from collections.abc import Iterable

from assistant.games.registry import GAMES
from assistant.games.seats import as_called
from assistant.phrases.vocabulary import ANY_NAME, Vocabulary
from assistant.table import naming, sayings, seat_phrases
from assistant.table.intents import INTENTS
from assistant.table.phrases import PHRASES
from assistant.table.state import TableState


def of(state: TableState, wake: str) -> Vocabulary:
    running = [(GAMES[name], state.games[name]) for name in state.running]
    names = {"player": as_called(state.roster.names()), ANY_NAME: naming.ways(state)}
    names |= {kind: dict(ways) for game, its in running for kind, ways in game.language.names(its).items()}
    names |= {kind: dict(ways) for game in GAMES.values() for kind, ways in game.language.entrance_names().items()}
    phrases = [phrase for game, its in running for phrase in game.language.phrases if phrase.when(its)]
    phrases += [phrase for game in GAMES.values() for phrase in game.language.entrances]
    intents = [(intent, its) for game, its in running for intent in game.language.intents if intent.when(its)]
    entrances = [intent for game in GAMES.values() for intent in game.language.intents if intent.entrance]
    return Vocabulary(
        # The seating comes first: "drop Ben" is about Ben, though in a game his name may stand for his character.
        tuple(dict.fromkeys((*seat_phrases.PHRASES, *phrases, *PHRASES))),
        {kind: sayings.with_other_spellings(state, ways) for kind, ways in names.items()},
        wake,
        games=tuple(state.running),
        intents=(*(intent for intent, _ in intents), *entrances, *INTENTS),
        jargon=jargon(state.running),
        samples=samples(state.running),
        sounds=sayings.sounds(state),
        awaited=tuple(intent for intent, its in intents if intent.unaddressed(its)),
    )


def samples(games: Iterable[str]) -> tuple[str, ...]:
    return tuple(call for name in games for call in GAMES[name].language.samples)


def jargon(games: Iterable[str]) -> tuple[str, ...]:
    return tuple(word for name in games for word in GAMES[name].language.jargon)
