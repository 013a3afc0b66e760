"""The only source of luck."""

import random
from collections import deque
from collections.abc import Iterable, Sequence
from typing import TypeVar

from assistant.errors import Problem

T = TypeVar("T")


class Chance:
    """Throws dice and remembers their faces. Luck comes from the operating system unless there is a seed."""

    def __init__(self, seed: int | None = None, faces: Iterable[int] = ()) -> None:
        self.random = random.SystemRandom() if seed is None else random.Random(seed)
        self.fallen: list[tuple[int, int]] = []  # sides and face
        self.by_hand = False  # the table rolls real dice, so rules ask for results instead of throwing
        self._fixed = deque(faces)
        self._lying: list[tuple[int, int]] = []

    def begin(self, lying: Iterable[tuple[int, int]] = ()) -> None:
        """Start on a call. Any dice that are `lying` there already are used before others of their size are thrown."""
        self.fallen, self._lying = [], [*lying]

    def throw(self, sides: int) -> int:
        if die := next((die for die in self._lying if die[0] == sides), None):
            self._lying.remove(die)
        face = die[1] if die else self._fixed.popleft() if self._fixed else self.random.randint(1, sides)
        if not 1 <= face <= sides:
            raise Problem(f"--faces has {face} next, but the die to be thrown is a d{sides}.")
        self.fallen.append((sides, face))
        return face

    def pick(self, options: Sequence[T]) -> T:
        """A random choice that is not a die, and so uses up no fixed face."""
        return self.random.choice(options)

    def pick_unmet(self, count: int, met: tuple[int, ...]) -> tuple[int, ...]:
        """`met`, and then one more of `range(count)`. None comes again until all have, and never twice running."""
        if unmet := [each for each in range(count) if each not in met]:
            return (*met, self.pick(unmet))
        return (self.pick([each for each in range(count) if each != met[-1]]),)
