"""Everything that is saved about a table."""

from typing import Annotated, Any

from pydantic import AfterValidator, SerializeAsAny, field_validator

from assistant.core import Frozen, GameState
from assistant.errors import Problem
from assistant.games.registry import GAMES
from assistant.table.roster import Roster


class Delivery(Frozen):
    volume: int = 0  # steps louder or quieter than the configured voice
    speed: int = 0
    brief: bool = False  # no hints, ever
    chatty: bool = False  # hints, always


class Saying(Frozen):
    """One time that a name was said."""

    spelling: str  # as it was transcribed, or typed to show how it goes
    sounds: str = ""  # the phonemes that were heard


def _installed(game: str) -> str:
    if game not in GAMES:
        raise Problem(
            f"This table has a game called {game!r}, which is not installed or did not load. The table has been left "
            "as it is. Install that game to open it, or play on another with --table NAME."
        )
    return game


class Round(Frozen):
    """Names are being taken, and then this game starts."""

    game: Annotated[str, AfterValidator(_installed)]
    leader: str | None = None


class TableState(Frozen):
    game: str = "dice"
    games: dict[str, SerializeAsAny[GameState]] = {"dice": GAMES["dice"].rules.state()}
    roster: Roster = Roster()
    seated_apart: bool = False  # saved before there was a roster: each game keeps its own seating until someone moves
    just_named: tuple[str, ...] = ()  # the new names of the last call that changed anything
    sayings: dict[str, tuple[Saying, ...]] = {}  # by name, of a person or of anything else
    round: Round | None = None
    by_hand: bool = False
    reached: dict[str, int] = {}  # how often each step of play has been reached, until it needs no hint
    notes: int = 0  # the notes themselves are in the log
    delivery: Delivery = Delivery()

    @field_validator("games", mode="before")
    @classmethod
    def _each_its_own_type(cls, games: dict[str, Any]) -> dict[str, GameState]:
        return {name: GAMES[_installed(name)].rules.state.model_validate(state) for name, state in games.items()}

    @property
    def running(self) -> list[str]:
        """The games whose calls are taken now. Free dice always are."""
        return [*dict.fromkeys([self.game, "dice"])]

    def with_game(self, name: str, state: GameState) -> "TableState":
        return self.but(games=self.games | {name: state})

    def with_roster_from_games(self) -> "TableState":
        """For a state that was saved before there was a roster. Free dice never heard of a later join or rename."""
        playing, roster = self.games[self.game], Roster()
        seatings = [playing.players, *(state.players for name, state in self.games.items() if name != "dice")]
        for name in dict.fromkeys(name for players in seatings for name in players):
            roster = roster.added(name)
        players = next(filter(None, seatings), ())
        state = self.but(roster=roster.with_only(players, playing.stepped_out), seated_apart=len(seatings) > 1)
        for name in state.running:
            state = state.with_game(name, state.games[name].but(players=players))
        return state
