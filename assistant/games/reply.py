"""The words for an event, and the parts of them that a language model may draft."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from assistant.oracles.oracle import Role
from assistant.phrases.phrase import Question


@dataclass(frozen=True)
class Reply:
    """The words for an event, when plain text is not enough."""

    text: str = ""
    caption: str = ""  # what happened, for undo and the history, when there are no words
    sound: str = ""  # a chime to play first, as its notes: "C6 G6"
    question: Question | None = None
    after_quiet: bool = False  # hold the words until the table has stopped shouting
    wish: "Wish | None" = None
    is_verdict: bool = False  # so it is said first, before the dice that led to it


@dataclass(frozen=True)
class Draft:
    """What a language model wrote, checked and fit to read aloud."""

    text: str
    cast: tuple[Role, ...] = ()
    scene: str = ""


@dataclass(frozen=True)
class Wish:
    """More of the answer, which a language model may draft."""

    prompt: str  # a file in prompts/
    facts: Mapping[str, str]  # all that is sent, by the prompt's names for it
    worded: Callable[[Draft | None], Reply]  # None without a model, or if it fails
    grounds: Sequence[str] = ()  # a draft that ignores these is not used
    keeps_to: str = ""  # a record of play. A draft that adds to it or reverses it is not used
    with_cast: bool = False
    meanwhile: str = ""  # said while the model writes


def suggestion(prompt: str, facts: Mapping[str, str], otherwise: str, grounds: Sequence[str] = ()) -> Reply:
    """A wish that is the whole answer."""

    def worded(draft: Draft | None) -> Reply:
        return Reply(draft.text if draft else otherwise)

    return Reply(caption="A suggestion.", wish=Wish(prompt, facts, worded, grounds, meanwhile="Let me think."))
