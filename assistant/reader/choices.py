"""The network finds where a choice is made, and the words say which it is, if the examples all agree on them.

Opposites such as "highest" and "lowest" stand in the same places, so their vectors are close and can be mixed up.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from assistant.phrases import words
from assistant.reader.senses import Sense, sentences

CHOICE = re.compile(r"\{(\w+)=([^:{}]+): *([^{}<>]+)\}")
ALTERNATIVES = re.compile(r"\(([^()]*)\)")
LONGEST = 4  # words


def settle(sense: Sense, said: Sequence[str], chances: list[dict[str, float]]) -> None:
    """Gives the tag that some words are known for the chances of their slot's other values."""
    for slot, piece in sense.intent.pieces.items() if sense.intent else ():
        known, at = _wordings(next(iter(sense.lines))).get(slot), 0
        while known and piece.kind == "choice" and at < len(said):
            runs = (tuple(said[at:stop]) for stop in range(min(len(said), at + LONGEST), at, -1))
            run = next((run for run in runs if run in known), (said[at],))
            if len(values := known.get(run, ())) == 1 and (tag := f"{slot}={min(values)}") in chances[at]:
                for its in chances[at : at + len(run)]:
                    rivals = [other for other in its if other.startswith(f"{slot}=")]
                    its |= dict.fromkeys(rivals, 0.0) | {tag: sum(its[other] for other in rivals)}
            at += len(run)


@cache
def _wordings(game: str) -> dict[str, dict[tuple[str, ...], set[str]]]:
    """For each slot, the values that its wordings have in the game's examples."""
    found: dict[str, dict[tuple[str, ...], set[str]]] = defaultdict(lambda: defaultdict(set))
    its = sentences(game)
    lines = (line for lines in (*its.lines.values(), *its.lists.values()) for line in lines)
    for slot, value, text in {choice for line in lines for choice in CHOICE.findall(line)}:
        for wording in _spelt_out(f"({text})"):
            found[slot][words.plain(wording)].add(value)
    return found


def _spelt_out(text: str) -> Iterator[str]:
    if not (inner := ALTERNATIVES.search(text)):
        yield text
        return
    for alternative in inner[1].split("|"):
        yield from _spelt_out(text[: inner.start()] + alternative + text[inner.end() :])
