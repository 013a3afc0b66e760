"""What each person sounds like, and whose a voice is. People are known by their id on the roster."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from assistant.hearing.recogniser import Print

# A voice's cosine to one person must lead that to any other by this, and by more for a brief call or brief lessons.
MARGIN, DOUBT = 0.1, 0.25
UNLEARNED = 0.3  # the cosine that stands in for a person whose voice is not known
AVERAGE_VOICES = 3  # how many of these are counted in with the table's, since a few say little about the room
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

    def whose(self, voice: Print, seconds: float, present: Collection[int] = ()) -> int | None:
        """None unless it is sure. It may be the voice of one of those `present` who has not been learned."""
        if not (means := {person: self.mean(person) for person in self.people}):
            return None
        # The room and the microphone colour every print alike.
        prints = (_unit(mean.print) for mean in means.values())
        shared = [sum(values) / (len(means) + AVERAGE_VOICES) for values in zip(*prints)]

        def likeness(other: Print) -> float:
            one, two = (_unit([a - b for a, b in zip(_unit(each), shared)]) for each in (voice, other))
            return sum(a * b for a, b in zip(one, two))

        (cosine, best), *others = sorted(((likeness(mean.print), who) for who, mean in means.items()), reverse=True)
        rivals = [UNLEARNED if set(present) - means.keys() else 0, *(its for its, _ in others)]
        rivals += [likeness(self._mistaken[best])] if best in self._mistaken else []
        return best if cosine - max(rivals) >= MARGIN + DOUBT / seconds + DOUBT / means[best].seconds else None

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


def _unit(vector: Sequence[float]) -> list[float]:
    length = math.hypot(*vector) or 1
    return [value / length for value in vector]
