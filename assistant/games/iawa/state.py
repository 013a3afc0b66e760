"""The cast, the conflict and the We Owe list."""

from typing import Any

from assistant.core import Frozen, GameState
from assistant.oracles.oracle import Entry

# Rules 4 and 5.
PLAYER_FORMS = ("covertly", "directly", "for myself", "for others", "with love", "with violence")
PLAYER_DICE = ((12,), (10,), (8,), (6,), (6,), (4,))
GM_FORMS = ("action", "maneuvering", "self-protection")
GM_DICE = ((12, 8), (10, 6), (6, 4))
ADVANTAGE_DIE, LAST_ROUND = 6, 3

Forms = dict[str, tuple[int, ...]]  # die sizes, largest first; 0 is a lost die


class Strength(Frozen):
    name: str
    form: str
    die: int = 8


class Dice(Frozen):
    forms: Forms = {}
    unharmed: Forms = {}
    strengths: tuple[Strength, ...] = ()


class Character(Dice):
    player: str | None = None  # the GM plays everyone whom nobody has taken
    set_aside: Dice = Dice()  # what they had before they passed from the GM to a player, or back
    interests: tuple[str, ...] = ()
    achieved: tuple[str, ...] = ()  # those of the interests
    in_chapter: bool = True
    boon: bool = False  # rule 17: has returned, and not yet chosen

    @property
    def form_names(self) -> tuple[str, ...]:
        return PLAYER_FORMS if self.player else GM_FORMS

    def dice(self, forms: tuple[str, ...]) -> tuple[int, ...]:
        """Rules 6 and 8."""
        sizes = [size for form in forms for size in self.forms[form]]
        sizes += [strength.die for strength in self.strengths if strength.form in forms]
        return tuple(sorted(filter(None, sizes), reverse=True))


class Fighter(Frozen):
    forms: tuple[str, ...]
    dice: tuple[int, ...]
    bought: bool = False
    advantage: bool = False  # won last round
    won_advantage: bool = False  # for the next round
    outmatched: bool = False  # has faced bigger dice in round one
    standing: bool = True

    @property
    def extra_dice(self) -> int:
        return self.bought + self.advantage


class Defeat(Frozen):
    winner: str
    loser: str


class Conflict(Frozen):
    fighters: dict[str, Fighter] = {}  # in the order they joined
    awaited: tuple[str, ...] = ()  # named, and yet to choose their forms
    round: int = 1
    begun: bool = False  # dice have been thrown
    to_move: tuple[str, ...] = ()  # who has neither challenged nor answered this round, highest first
    challenge: int | None = None  # the roll of the first of those, once made
    opposed: bool = False  # somebody has answered this round
    defeats: tuple[Defeat, ...] = ()  # whose consequences are yet to be chosen
    finished: bool = False

    @property
    def standing(self) -> list[str]:
        return [name for name, fighter in self.fighters.items() if fighter.standing]

    @property
    def challenger(self) -> str | None:
        return self.to_move[0] if self.to_move else None

    def with_fighter(self, name: str, **changes: Any) -> "Conflict":
        return self.but(fighters=self.fighters | {name: self.fighters[name].but(**changes)})


class Opening(Frozen):
    oracle: str
    elements: tuple[Entry, ...]
    unpeopled: tuple[int, ...] = ()  # the elements whose characters the table has yet to name


class Deck(Frozen):
    """What the table has had of one oracle's cards."""

    met: tuple[str, ...] = ()  # since it was last used up
    redrawn: tuple[str, ...] = ()


class State(GameState):
    gm: str
    away: tuple[str, ...] = ()
    chapter: int = 1
    opening: Opening | None = None
    under_way: bool = False  # this chapter has seen play, so the next opening starts another
    ended: bool = False  # and the next has not begun
    characters: dict[str, Character] = {}
    conflict: Conflict | None = None
    owe: tuple[str, ...] = ()
    when: str = ""  # this chapter is set: "ten years earlier"
    next_when: str = ""
    decks: dict[str, Deck] = {}  # by oracle
    scenes_met: tuple[int, ...] = ()

    @property
    def stepped_out(self) -> tuple[str, ...]:
        return self.away

    @property
    def cast(self) -> list[str]:
        return [name for name, character in self.characters.items() if character.in_chapter]

    def with_character(self, name: str, **changes: Any) -> "State":
        return self.but(characters=self.characters | {name: self.characters[name].but(**changes)})
