"""The words for an event, and the parts of them that a language model may draft."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from assistant.oracles.oracle import Role
from assistant.phrases.phrase import Question
from assistant.wording import LONGEST_ANSWER, seconds_to_say, sentences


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
    brief: str | None = None  # said in place of the text if the whole answer would run long


def merged(parts: Sequence[str | Reply]) -> Reply:
    """The events' words in order, a verdict first. Any sound, question and timing are from the last that has some."""
    replies = [Reply(part) if isinstance(part, str) else part for part in parts]
    staged = [reply for reply in replies if reply != Reply(reply.text, is_verdict=reply.is_verdict, brief=reply.brief)]
    last = staged[-1] if staged else Reply()
    replies.sort(key=lambda reply: not reply.is_verdict)
    texts, question = [reply.text for reply in replies], last.question.text if last.question else ""
    for at, reply in reversed([*enumerate(replies)]):
        if reply.brief is not None and seconds_to_say(sentences(*texts, question)) > LONGEST_ANSWER:
            texts[at] = reply.brief
    return replace(last, text=sentences(*texts), brief=None)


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
