"""An evening or a chapter as the chronicle tells it. Each game's `chronicle.py` fills one in from the log."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from enum import IntEnum
from typing import Any, Generic, NamedTuple, TypeVar

from assistant.core import GameState
from assistant.oracles.oracle import Entry
from assistant.wording import as_sentence, joined, sentences

S = TypeVar("S", bound=GameState)
Data = dict[str, Any]  # a call or an event from the log. It is plain data because any earlier version may have saved it


class Weight(IntEnum):
    """A recap has room for little, and takes the heaviest lines first."""

    DETAIL = 0  # for the page alone
    MINOR = 1
    MAJOR = 2
    TURNING_POINT = 3


class Line(NamedTuple):
    text: str
    weight: Weight


@dataclass
class Member:
    """One of the cast."""

    name: str
    role: str = ""  # "the ferryman", or a description
    player: str = ""
    facts: dict[str, str] = field(default_factory=dict)  # by label
    sheet: str = ""


@dataclass
class Beat:
    """Something that happened. With neither text nor `about`, it is left out."""

    text: str = ""
    weight: Weight = Weight.MINOR
    about: str = ""  # in the table's own words
    is_routine: bool = False  # a roll that is told only if the table said what it was about

    def add(self, *texts: str) -> None:
        self.text = sentences(self.text, *map(as_sentence, texts))


@dataclass(frozen=True, order=True)
class Throw:
    luck: float  # on the game's own scale
    text: str = field(compare=False)


@dataclass
class Episode:
    game: str
    title: str
    dates: list[date]
    players: tuple[str, ...] = ()
    setting: list[str] = field(default_factory=list)  # short labels, such as the oracle's name
    premise: str = ""
    cards: tuple[Entry, ...] = ()
    cast: list[Member] = field(default_factory=list)
    extras: list[str] = field(default_factory=list)  # those of whom nothing is known but a name
    happenings: list[Beat] = field(default_factory=list)
    throws: list[Throw] = field(default_factory=list)
    owed: list[str] = field(default_factory=list)
    before_about: str = ""  # aloud, where there are no headings
    retelling: str = ""  # by a language model
    under_way: Beat | None = None  # a roll or a conflict that has no outcome yet
    latest: Beat | None = None  # the last one that has

    def tell(self, text: str, weight: Weight = Weight.MINOR) -> None:
        self.happenings.append(Beat(as_sentence(text), weight))

    def contest(self) -> Beat:
        """The roll or the conflict that is under way, which begins now if none is."""
        if not self.under_way:
            self.happenings.append(beat := Beat(weight=Weight.MAJOR))
            self.under_way = beat
        return self.under_way

    def settle(self, *texts: str, is_routine: bool = False) -> None:
        self.latest, self.under_way = self.contest(), None
        self.latest.add(*texts)
        self.latest.is_routine = is_routine

    def name_stakes(self, about: str, past: bool) -> None:
        beat = self.latest if past and self.latest and not self.under_way else self.contest()
        beat.about, beat.weight = about, Weight.TURNING_POINT

    @property
    def beats(self) -> list[Beat]:
        return [beat for beat in self.happenings if beat.about or (beat.text and not beat.is_routine)]

    @property
    def rolls(self) -> dict[str, str]:
        if len({throw.luck for throw in self.throws}) < 2:
            return {}
        return {"Best roll": as_sentence(max(self.throws).text), "Worst roll": as_sentence(min(self.throws).text)}

    def lines(self) -> Iterator[Line]:
        """All of it as plain sentences, in the order of telling."""
        lines = [Line(self.premise, Weight.TURNING_POINT), *(Line(card.text, Weight.MINOR) for card in self.cards)]
        played = [f"{each.player} played {each.name}" for each in self.cast if each.player]
        lines += [Line(joined(played), Weight.MAJOR)]
        for each in self.cast:
            lines += [Line(f"{each.name} was {each.role}", Weight.DETAIL)] * bool(each.role)
            lines += [
                Line(f"{each.name}: {label.lower()}: {fact}", Weight.DETAIL) for label, fact in each.facts.items()
            ]
        for beat in self.beats:
            lines += [
                Line(sentences(as_sentence(beat.about and self.before_about + beat.about), beat.text), beat.weight)
            ]
        lines += [Line(f"{label}: {text}", Weight.DETAIL) for label, text in self.rolls.items()]
        lines += [Line(text, Weight.MINOR if at else Weight.MAJOR) for at, text in enumerate(self.owed)]
        return (Line(as_sentence(text), weight) for text, weight in lines if text)


class Chronicler(Generic[S]):
    """Reads one episode's events in order. `state` is the game as the episode left it."""

    by_evening = True  # otherwise an episode lasts until an event begins another

    def __init__(self, episode: Episode, state: S) -> None:
        self.episode, self.state = episode, state

    @staticmethod
    def begins_episode(event: Data) -> bool:
        return False

    @staticmethod
    def renaming(call: Data, events: list[Data]) -> tuple[str, str] | None:
        """The old name and the new, if the call renamed a character."""
        return None

    def read(self, call: Data, event: Data) -> None:
        """Names are already those that people and characters ended up with."""
        if event["kind"] == "said":
            self.episode.tell(event["text"])

    def close(self) -> None:
        """There are no more events."""
