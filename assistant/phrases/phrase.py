"""A phrase is declared once. The parser, the recognisers, help, the docs and the tests all read it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from assistant.core import Call, NeverMind
from assistant.phrases.pieces import CLOSERS, FILLERS, NO, REQUESTS, YES
from assistant.phrases.slots import Make, Slots, build, check_slots
from assistant.phrases.template import Node, compile_template

Names = Mapping[str, Mapping[str, str]]  # for each kind of name: each way to say one, and whom it means

PAUSE, LIST_PAUSE, DICTATION_PAUSE = 0.6, 1.5, 2.0


@dataclass(frozen=True, eq=False)
class Phrase:
    example: str
    about: str  # what it does, for the docs
    templates: str | Sequence[str]  # the ways to say it
    make: Make  # a Call's fields are filled from the slots of the same name
    wake: bool = True  # whether it needs "Hey table"
    when: Callable[[Any], object] = lambda state: True  # whether to listen for it in this state of the game
    bare: bool = False  # takes no "okay, so" or "please": with those around it, it is only talk
    names_dice: bool = False  # so a refusal is explained even without "Hey table"
    ends_turn: bool = False  # or may, or ends a scene, and so it must be heard more surely
    is_frequent: bool = False  # so a lone utterance that is faintly like its word and a name is worth a transcript
    pause: float = PAUSE  # the longest silence inside it, in seconds

    @cached_property
    def graph(self) -> Node:
        is_open_ended = self.bare or self.pause == DICTATION_PAUSE  # "to leave now" must keep its last word
        template = self.templates if isinstance(self.templates, str) else " | ".join(self.templates)
        check_slots(self.make, re.findall(r"<([^:=>]+)[:=]", template), f"the phrase {self.example!r}")
        return compile_template(template if is_open_ended else f"({template}) {CLOSERS}")

    @cached_property
    def takes_notation(self) -> bool:
        return ":written>" in "".join(self.templates)

    def call(self, slots: Slots) -> Call:
        return build(self.make, slots)


def openers(addressed: bool) -> Node:
    """What may come before a call that is not bare."""
    return compile_template(f"{FILLERS} {REQUESTS}" if addressed else FILLERS)


@dataclass(frozen=True)
class Ask:
    """How to ask for a missing piece. The reply's slots are added to those of the call."""

    text: str
    template: str
    pause: float = PAUSE
    is_open: bool = False  # people chat while they think of an answer, so talk does not get it asked again


@dataclass(frozen=True)
class Question:
    text: str  # empty if the answer's own words ask it
    replies: tuple[Phrase, ...]
    in_silence: Call | None = None  # made if nobody answers


def reply(template: str, make: Make, pause: float = PAUSE) -> Phrase:
    return Phrase("", "", template, make, wake=False, pause=pause)


def confirm(text: str, yes: Call, no: Call | None = None) -> Question:
    return Question(text, (reply(YES, lambda slots: yes), reply(NO, lambda slots: no or NeverMind())))
