"""The heroes' sheets, and the roll in hand."""

from typing import Any

from assistant.core import Frozen, GameState
from assistant.games.real20.calls import Task

ATTRIBUTES = ("prowess", "wits", "renown")
RANK_NAMES = "below average,average,exceptional,heroic,epic,mythic,monstrous,demigod,olympian,titan".split(",")
USUAL_THRESHOLD, MOST_MOJO = 2, 10
TICKS_TO_UNLOCK = {2: 4, 3: 3, 4: 2, 5: 1}  # rule 11: four pairs, three triples, two fours, one five


class Hero(Frozen):
    ranks: dict[str, int]  # the attributes, then skills and talents
    mojo: int = USUAL_THRESHOLD
    threshold: int = USUAL_THRESHOLD
    ticks: dict[int, int] = dict.fromkeys(TICKS_TO_UNLOCK, 0)
    player: str | None = None

    @property
    def unlocked(self) -> list[int]:
        return [rank for rank, needed in TICKS_TO_UNLOCK.items() if self.ticks[rank] >= needed]

    @property
    def penalty(self) -> int:
        """Rule 8."""
        return max(0, self.threshold - self.mojo)


class State(GameState):
    gm: str = ""
    heroes: dict[str, Hero] = {}
    declared: Task | None = None  # waiting for a difficulty
    undecided: Task | None = None  # rolled with Mojo at risk, and nobody has said whether it was enough
    last: Task | None = None
    successes: int | None = None
    pool_faces: tuple[int, ...] = ()
    mojo_faces: tuple[int, ...] = ()
    feats_met: tuple[int, ...] = ()

    def with_hero(self, name: str, **changes: Any) -> "State":
        return self.but(heroes=self.heroes | {name: self.heroes[name].but(**changes)})
