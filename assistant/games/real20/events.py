"""What can happen in Real20."""

from typing import Literal

from assistant.core import Event
from assistant.games.real20.calls import Task
from assistant.games.real20.state import Hero, State


class Declared(Event):
    kind: Literal["declared"] = "declared"
    task: Task
    pool: int
    penalty: int


class Cancelled(Event):
    kind: Literal["roll_cancelled"] = "roll_cancelled"


class Rolled(Event):
    kind: Literal["pool_rolled"] = "pool_rolled"
    task: Task
    pool: int
    penalty: int
    successes: int  # after any Divine Favor


class Ticked(Event):
    kind: Literal["ticked"] = "ticked"
    hero: str
    matches: dict[int, int]
    unlocked: tuple[int, ...]


class VerdictWanted(Event):
    kind: Literal["verdict_wanted"] = "verdict_wanted"


class MojoChanged(Event):
    kind: Literal["mojo_changed"] = "mojo_changed"
    hero: str
    why: Literal["kept", "lost", "awarded", "faded", "threshold"]
    mojo: int
    threshold: int


class TimePassed(Event):
    kind: Literal["time_passed"] = "time_passed"
    hours: int


class OddsGiven(Event):
    kind: Literal["odds_given"] = "odds_given"
    task: Task
    chance: float


class DiceCounted(Event):
    kind: Literal["dice_counted"] = "dice_counted"
    task: Task
    pool: int
    penalty: int


class CastRead(Event):
    kind: Literal["cast_read"] = "cast_read"
    players: dict[str, str | None]  # of each hero
    gm: str


class Compared(Event):
    kind: Literal["heroes_compared"] = "heroes_compared"
    trait: str
    ranks: dict[str, int]  # by hero, the best first


class Sheet(Event):
    kind: Literal["sheet"] = "sheet"
    name: str
    hero: Hero
    part: Literal["all", "mojo", "ticks", "player", "name"]
    traits: tuple[str, ...] = ()  # if any, just these


class FeatWanted(Event):
    kind: Literal["feat_wanted"] = "feat_wanted"
    heroes: dict[str, Hero]
    pick: int


class Retired(Event):
    kind: Literal["hero_retired"] = "hero_retired"
    name: str
    died: bool


class FacesRead(Event):
    kind: Literal["pool_read"] = "pool_read"
    pool: tuple[int, ...]
    mojo: tuple[int, ...]


Events = (
    Declared
    | Cancelled
    | Rolled
    | Ticked
    | VerdictWanted
    | MojoChanged
    | TimePassed
    | OddsGiven
    | DiceCounted
    | CastRead
    | Compared
    | Sheet
    | Retired
    | FeatWanted
    | FacesRead
)
Outcome = tuple[State, list[Events]]
