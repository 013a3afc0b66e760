"""Where a game of Awesome! stands."""

from typing import Any, Literal

from assistant.core import Frozen, GameState

STARTING_SCORE = 20
Trait = Literal["name", "shtick", "weakness"]
Verdict = Literal["awesome", "lame", "bogus"]


class Character(Frozen):
    score: int = STARTING_SCORE
    name: str = ""
    description: str = ""
    shtick: str = ""
    weakness: str = ""
    sidelined: bool = False
    away: bool = False  # the player has stepped out


class Ballot(Frozen):
    vote: Verdict
    seat: str | None = None  # a shout belongs to nobody in particular


class Duel(Frozen):
    challenger: str
    entered: tuple[str, ...]
    standing: tuple[str, ...]


class State(GameState):
    characters: dict[str, Character]  # by player
    departed: dict[str, Character] = {}  # of the players who have left, in case they come back
    seats: tuple[str, ...] = ()  # the players and the departed, clockwise; empty in older saved tables
    director: str
    turn: str
    scheduled: str  # the next scheduled turn goes to the first player on this seat's left
    played: tuple[str, ...] = ()  # since the Director's last turn
    last_to_act: str | None = None  # in this scene
    scene: int = 1
    premise: str = ""
    ideas_met: dict[str, tuple[int, ...]] = {}  # by kind
    ballots: tuple[Ballot, ...] = ()  # on the action or narration in progress
    faces: tuple[int, ...] = ()  # of the last roll
    kept: int | None = None  # the one of them that counts
    bogus: int = 0
    over: bool = False
    free_action: Literal["comeback", "victory"] | None = None
    challenged: tuple[str, ...] = ()
    accepted: tuple[str, ...] = ()  # those of them who have said so by name
    duel: Duel | None = None
    creating: tuple[tuple[str, Trait], ...] = ()  # what character creation has yet to ask for
    # A high five can be withheld, a shtick die swapped or a deciding vote taken back only by the very next call.
    just_before: "State | None" = None
    other_die: int | None = None
    before_verdict: "State | None" = None

    @property
    def present(self) -> list[str]:
        return [player for player in self.players if not self.characters[player].away]

    @property
    def stepped_out(self) -> tuple[str, ...]:
        return tuple(player for player in self.players if self.characters[player].away)

    @property
    def directing(self) -> bool:
        return self.turn == self.director

    @property
    def voters(self) -> list[str]:
        return [player for player in self.present if player not in (self.director, self.turn)]

    @property
    def yet_to_answer(self) -> tuple[str, ...]:
        return tuple(who for who in self.challenged if who not in self.accepted)

    @property
    def score(self) -> int:
        return self.characters[self.turn].score

    @property
    def next_player(self) -> str:
        return next(player for player in self.clockwise_from(self.scheduled) if player != self.director)

    def clockwise_from(self, seat: str) -> list[str]:
        """Everyone present, starting on this seat's left and ending with the seat itself."""
        index = self.players.index(seat) + 1
        return [player for player in self.players[index:] + self.players[:index] if not self.characters[player].away]

    def right_of(self, seat: str) -> str:
        """The previous seat, whether or not its player has stepped out."""
        return self.players[self.players.index(seat) - 1]

    def giver(self, owner: str, trait: Trait) -> str:
        """Rule 2: the shtick comes from the right-hand neighbour, the Weakness from the left."""
        others = [player for player in self.clockwise_from(owner) if player != owner]
        return {"name": owner, "shtick": others[-1], "weakness": others[0]}[trait]

    def with_character(self, player: str, **changes: Any) -> "State":
        return self.but(characters=self.characters | {player: self.characters[player].but(**changes)})
