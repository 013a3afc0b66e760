"""What a roll is worth, and what an answer does to a challenge: rules 8 to 12."""

from collections.abc import Sequence
from typing import Literal

from assistant.chance import Chance
from assistant.core import Illegal, Missing
from assistant.games.iawa.calls import Totals
from assistant.games.iawa.state import ADVANTAGE_DIE, LAST_ROUND, Fighter

Worth = tuple[int, ...]  # the roll's total, then the other dice from the highest down, which break a tie for first


def worth(faces: Sequence[int], advantage: int) -> Worth:
    """Rule 8: the highest die, plus any advantage dice."""
    highest, *others = sorted(faces, reverse=True)
    return highest + advantage, *others


def exchange(challenge: int, answer: int, round: int) -> tuple[Literal["challenger", "answerer"], bool]:
    """Rules 10 and 12: who has the better of it, and whether that puts the other out. A tie is the answerer's."""
    outright = round == LAST_ROUND or answer >= 2 * challenge or 2 * answer <= challenge
    return "answerer" if answer >= challenge else "challenger", outright


def size(fighter: Fighter) -> tuple[int, ...]:
    """For rule 14: the largest die, then the next. A bought die adds to the largest."""
    return fighter.dice[0] + ADVANTAGE_DIE * fighter.bought, *fighter.dice[1:]


class Thrower:
    """Throws for each fighter, or takes the totals that the table called out."""

    def __init__(self, chance: Chance, totals: Totals, throw_the_rest: bool) -> None:
        self._chance, self._totals = chance, list(totals)
        self.asks = (chance.by_hand or bool(totals)) and not throw_the_rest

    def __call__(self, name: str, fighter: Fighter, tied: bool = False) -> Worth:
        for index, (who, total) in enumerate(self._totals):
            if who in (name, None):
                del self._totals[index]
                lowest = 1 if tied else 1 + fighter.extra_dice
                if not lowest <= total <= fighter.dice[0] + ADVANTAGE_DIE * fighter.extra_dice:
                    raise Illegal("impossible_total", who=name, total=total)
                return (total,)
        if self.asks:
            raise Missing("tied_total" if tied else "total", who=name)
        faces = [self._chance.throw(sides) for sides in fighter.dice]
        return worth(faces, sum(self._chance.throw(ADVANTAGE_DIE) for _ in range(fighter.extra_dice)))

    def check_all_used(self) -> None:
        if self._totals:
            raise Illegal("spare_total", total=self._totals[0][1])
