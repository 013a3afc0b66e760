"""From the pieces of an utterance to a call. The grammar and the learned reader both end here."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, get_origin

from assistant.core import Call

Slots = tuple[tuple[str, Any], ...]  # names and values, in the order spoken
UNUSED = "_"  # the slot for words that are allowed, and mean nothing


@dataclass(frozen=True)
class Maker:
    """For a call that takes more work than filling each field from the slot of its name."""

    function: Callable[[Slots], Call]
    reads: frozenset[str]

    def __call__(self, slots: Slots) -> Call:
        return self.function(slots)


Make = type[Call] | Callable[[Slots], Call]


def makes(call: type[Call], *others: str) -> Callable[[Callable[[Slots], Call]], Maker]:
    """Declares the slots that a function reads: the fields of `call`, and `others`."""
    return lambda function: Maker(function, frozenset([*call.model_fields, *others]))


def check_slots(make: Make, slots: Iterable[str], where: str) -> None:
    """A misspelt slot would otherwise vanish."""
    if isinstance(make, Maker):
        reads: Iterable[str] = make.reads
    elif isinstance(make, type) and issubclass(make, Call):
        reads = make.model_fields
    else:
        return
    if unread := {*slots} - {*reads, UNUSED}:
        raise ValueError(f"nothing reads the slot {unread.pop()!r} of {where}")


def build(make: Make, slots: Slots) -> Call:
    """Raises Illegal or Missing if the slots make no whole call."""
    return fill(make, slots) if isinstance(make, type) else make(slots)


def every(slots: Slots, name: str) -> tuple[Any, ...]:
    """The values of the slots with this name, in the order spoken."""
    return tuple(value for slot, value in slots if slot == name)


def fill(call: type[Call], slots: Slots, **more: object) -> Call:
    """A tuple field collects every slot of its name. For any other field the last slot stands."""
    fields = {
        slot: every(slots, slot) if get_origin(field.annotation) is tuple else value
        for slot, value in slots
        if (field := call.model_fields.get(slot))
    }
    return call(**fields | more)
