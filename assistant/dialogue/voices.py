"""What each person sounds like, and whose a voice is. People are known by their id on the roster."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from assistant.hearing.recogniser import Print

FLOOR = 0.6  # the cosine to a person that a voice must reach: it may be nobody's that has been learned
MARGIN = 0.15  # by how much that must lead the cosine to anyone else
MOST_LESSONS = 20  # for one person; the latest are kept


@dataclass(frozen=True, repr=False)
class Lesson:
    """One stretch of somebody's speech."""

    print: Print
    seconds: float
    row: int = 0  # of the call in the table's log, so that undo can take it back


class Voices:
    def __init__(self) -> None:
        self._lessons: dict[int, list[Lesson]] = {}
        self._mistaken: dict[int, Print] = {}  # the last voice that was wrongly taken for each person's

    @property
    def people(self) -> Collection[int]:
        return self._lessons.keys()

    def whose(self, voice: Print) -> int | None:
        """None unless it is sure."""
        cosines = {person: _cosine(voice, self.mean(person).print) for person in self.people}
        if not cosines:
            return None
        best = max(cosines, key=cosines.__getitem__)
        rivals = [cosine for person, cosine in cosines.items() if person != best]
        rivals += [_cosine(voice, self._mistaken[best])] if best in self._mistaken else []
        return best if cosines[best] >= max(FLOOR, max(rivals, default=-1) + MARGIN) else None

    def mean(self, person: int) -> Lesson:
        """All their lessons as one, each weighted by its length."""
        lessons = self._lessons[person]
        seconds = sum(lesson.seconds for lesson in lessons)
        weighted = ([value * lesson.seconds / seconds for value in lesson.print] for lesson in lessons)
        return Lesson(tuple(map(sum, zip(*weighted))), seconds)

    def learn(self, person: int, lesson: Lesson) -> None:
        self._lessons[person] = [*self._lessons.get(person, ()), lesson][-MOST_LESSONS:]
        self._mistaken.pop(person, None)

    def mistook(self, voice: Print, person: int) -> None:
        """Until that person is next learned from, a voice like this one is not taken for theirs."""
        self._mistaken[person] = voice

    def take_back(self, row: int) -> None:
        """Whatever was learned from this row on."""
        kept = {person: [each for each in lessons if each.row < row] for person, lessons in self._lessons.items()}
        self._lessons = {person: lessons for person, lessons in kept.items() if lessons}

    def forget(self, people: Collection[int]) -> None:
        for person in [*people]:
            self._lessons.pop(person, None)
        self._mistaken.clear()  # any of these may be theirs


def _cosine(one: Sequence[float], other: Sequence[float]) -> float:
    return sum(a * b for a, b in zip(one, other)) / (math.hypot(*one) * math.hypot(*other) or 1)
