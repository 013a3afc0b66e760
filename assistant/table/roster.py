"""The people at a table. Every game is seated from this one list."""

from collections.abc import Collection, Sequence
from typing import Literal

from assistant.core import Frozen, Illegal
from assistant.games.registry import SHOUTED
from assistant.games.seats import MOST_PLAYERS, Seating
from assistant.phrases.names import check_player, is_same

MOST_PEOPLE = 200  # with those who have left
Presence = Literal["here", "away", "gone"]


class Person(Frozen):
    id: int  # never changes, and is never another's
    name: str  # no two are the same, so games and calls can use it
    presence: Presence = "here"


class Roster(Frozen):
    people: tuple[Person, ...] = ()  # clockwise. Whoever leaves keeps their place, in case they come back

    def names(self, *presences: Presence) -> tuple[str, ...]:
        return tuple(person.name for person in self.people if person.presence in presences or not presences)

    @property
    def seating(self) -> Seating:
        return Seating(self.names(), self.names("here", "away"), self.names("away"))

    def find(self, name: str) -> Person | None:
        """However the name is spelt: a recogniser writes "Anna" for Ana."""
        alike = [person for person in self.people if person.name == name or is_same(name, person.name)]
        return max(alike, key=lambda person: person.name == name, default=None)

    def changed(self, who: str, **changes: object) -> "Roster":
        return Roster(people=tuple(p.but(**changes) if p.name == who else p for p in self.people))

    def added(self, name: str) -> "Roster":
        """With one more person, last. The name is not checked."""
        return Roster(people=(*self.people, Person(id=len(self.people) + 1, name=name)))

    def admitted(self, name: str) -> "Roster":
        """With this person here, whether they are new or not."""
        if name not in self.names():
            check_player(name, self.names(), SHOUTED)
        return (self if name in self.names() else self.added(name)).changed(name, presence="here")

    def in_order(self, names: Sequence[str]) -> "Roster":
        """Those who are not named follow."""
        places = {name: place for place, name in enumerate(names)}
        return Roster(people=tuple(sorted(self.people, key=lambda person: places.get(person.name, len(names)))))

    def with_only(self, players: Sequence[str], away: Collection[str] = ()) -> "Roster":
        """With these known people seated in this order, and everyone else gone."""
        presences = dict.fromkeys(players, "here") | dict.fromkeys(away, "away")
        people = (person.but(presence=presences.get(person.name, "gone")) for person in self.people)
        return Roster(people=tuple(people)).in_order(players)

    def check_size(self) -> None:
        if len(self.names("here", "away")) > MOST_PLAYERS:
            raise Illegal("too_many_players", most=MOST_PLAYERS)
        if len(self.people) > MOST_PEOPLE:
            raise Illegal("too_many_people", most=MOST_PEOPLE)
