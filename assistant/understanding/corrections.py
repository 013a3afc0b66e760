""" "No, I meant Dev": the words that were said before, with one stretch exchanged."""

from dataclasses import dataclass

from assistant.phrases import words
from assistant.table.intents import CORRECT
from assistant.understanding.meaning import Sure
from assistant.understanding.situation import Situation

UNCLEAR = "I cannot tell what to change. Say undo, and then the whole call."


@dataclass(frozen=True)
class Change:
    new: str
    old: str


def asked_for(sure: Sure) -> Change | None:
    said = dict(sure.requests[0].slots)
    return Change(said.get("new", ""), said.get("old", "")) if sure.requests[0].source is CORRECT else None


def amend(text: str, change: Change, situation: Situation) -> str | None:
    """None if there is no one stretch that the new words must stand for."""
    said, new = _shape(text, situation), [kinds for kinds, _, _ in _shape(change.new, situation)]
    if not new:
        return None
    if old := words.plain(change.old):
        places = _find([{word} for word in old], [({w.text}, w.start, w.end) for w in words.split(text)])
    else:  # "a d10" has the shape of the "d8" in "two d8"
        places = _find(new, said) or _find(new[1:], said)
        if not _find(new, said) and places:
            change = Change(change.new[_shape(change.new, situation)[1][1] :], "")
    if not places and (dictated := _free_text(text, situation)):
        places = [dictated]
    if len(places) == 1:
        return text[: places[0][0]] + change.new + text[places[0][1] :]
    is_whole_call = not places and situation.vocabulary.match(change.new, addressed=True)
    return change.new if is_whole_call else None


Shape = list[tuple[set[str], int, int]]  # what each name or word could be exchanged for, and where it stands


def _shape(text: str, situation: Situation) -> Shape:
    said, shape, at = words.split(text), [], 0
    names = situation.vocabulary.names_in(said)
    while at < len(said):
        here = [(span, kind) for kind, spans in names.items() for span in spans if span.start == at]
        stop = max((span.stop for span, _ in here), default=at + 1)
        word = "#" if said[at].text.isdecimal() else "±" if said[at].text in ("plus", "minus") else said[at].text
        shape.append(({f"<{kind}>" for _, kind in here} or {word}, said[at].start, said[stop - 1].end))
        at = stop
    return shape


def _find(wanted: list[set[str]], shape: Shape) -> list[tuple[int, int]]:
    stretches = (shape[at : at + len(wanted)] for at in range(len(shape) - len(wanted) + 1) if wanted)
    return [(s[0][1], s[-1][2]) for s in stretches if all(kinds & its for kinds, (its, _, _) in zip(wanted, s))]


def _free_text(text: str, situation: Situation) -> tuple[int, int] | None:
    """Where the one new name or dictation in it stands."""
    from assistant.understanding.loose import Sentence

    match = situation.vocabulary.match(text, addressed=True)
    free = (
        [each.text for each in match.free if each.kind != "aside"] if match else Sentence(text, situation).free_text()
    )
    return (text.rindex(free[0]), text.rindex(free[0]) + len(free[0])) if len(free) == 1 else None
