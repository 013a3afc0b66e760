"""What a game gives the display: each seat's controls, a form for its sheets, and the folder that draws it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from assistant.core import Call, GameState
from assistant.phrases.slots import Make, Slots, build

S = TypeVar("S", bound=GameState)
T = TypeVar("T")


@dataclass(frozen=True)
class Control:
    """A call that one tap makes. It lights up while it is the seat's to make, and the rules would take it."""

    call: Call
    lasting: bool = False  # it means the same whatever others do meanwhile, so a tap on it is never too late
    quiet: bool = False  # its answer is shown, and not spoken
    chosen: tuple[str, ...] = ()  # the call's fields that the phone may fill in
    reads: Make | None = None  # the answer to "What did you roll?", if its slots are not simply the call's fields

    def completed(self, slots: Slots) -> Call:
        """With the answers to any questions about it."""
        if not slots:
            return self.call
        tapped = {name: getattr(self.call, name) for name in self.call.model_fields_set}
        return build(self.reads or type(self.call), slots).but(**tapped)


@dataclass(frozen=True)
class Waiting:
    """What play cannot go on without. Unlike a spoken question, it never lapses, and it outlives a restart."""

    text: str
    seats: Sequence[str]
    yes: str = ""  # the controls that answer it, if it takes a yes or a no
    no: str = ""


@dataclass(frozen=True)
class Field:
    label: str
    value: str = ""
    kind: Literal["line", "lines", "number", "choice"] = "line"
    options: Mapping[str, str] = field(default_factory=dict)  # each value, and how it is shown
    row: str = ""  # fields with the same row stand side by side


@dataclass(frozen=True)
class Change:
    was: str  # as the form showed it, which others may have changed since
    now: str


class Mistake(Exception):
    def __init__(self, field: str, text: str) -> None:
        super().__init__(text)
        self.field, self.text = field, text


Changes = Mapping[str, Change]  # by field
Edits = Iterable[tuple[str, Call]]  # each with the field to blame if the rules object


@dataclass(frozen=True)
class Form(Generic[T]):
    """A part of Set up."""

    title: str
    names: Callable[[T], Sequence[str]]  # of the sheets that it edits; "" stands for a new one
    fields: Callable[[T, str], Mapping[str, Field]]
    edits: Callable[[T, str, Changes], Edits]  # raises a Mistake


@dataclass(frozen=True)
class Page(Generic[S]):
    """By default a game gets its status on the big screen, and a button on each phone for each of its phrases."""

    folder: Path | None = None  # with view.js and style.css. Without one, a control's name is its label
    controls: Callable[[S, str], Mapping[str, Control]] | None = None  # of a seat, by name
    # One of its calls as a seat's own, with "I" filled in. Raises Illegal if it is not that seat's to make.
    as_seat: Callable[[S, str, Any], Call] = lambda state, seat, call: call
    seats: Callable[[S], Sequence[str]] = lambda state: state.players
    waiting: Callable[[S], Waiting | None] = lambda state: None
    form: Form[S] | None = None


def lines(text: str) -> list[str]:
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def number(changes: Changes, name: str) -> int:
    try:
        return int(changes[name].now)
    except (KeyError, ValueError):
        raise Mistake(name, "This needs a whole number.") from None
