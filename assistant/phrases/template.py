"""The template language, compiled to a graph of words that both the parser and the recognisers walk.

roll (it | the dice)    alternatives           [please]       optional
(okay | so)*            any number of times    ~kh            a spelling that is typed, never said
<count:#1-12,20>        any number; the ones listed are the likely ones
<who:player>            one of the names that the game lists under "player"
<name:new>              free words: see FREE_WORDS
<dice:written>          a stretch of typed dice notation, whole: see written.py
<speed=1>               sets a slot without a word
"""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from assistant.phrases import words

# The most words that each kind of free text may have. An "aside" is skipped, so it may hold no number.
# "names" is taken only if it reads as a list of people.
FREE_WORDS = {"new": 5, "aside": 12, "names": 60, "text": 60, "dictation": 200}
PIECE = re.compile(r"<[^>]*>|[][()|*]|[^][()|*<\s]+")


@dataclass(eq=False)
class Node:
    kind: Literal["word", "typed", "written", "number", "name", "free", "set", "fork", "end"]
    text: str = ""  # the word, the list of names, the kind of free text or the value to set
    slot: str = ""
    likely: frozenset[int] = frozenset()
    optional: bool = False  # a fork whose first branch skips something
    next: list["Node"] = field(default_factory=list)


@lru_cache(1024)
def compile_template(template: str) -> Node:
    """The first node of the template's graph. Every path from it reaches a node of kind "end"."""
    pieces = [*reversed(PIECE.findall(template))]
    first, last = _alternatives(pieces)
    if pieces:
        raise ValueError(f"unmatched {pieces[-1]!r} in {template!r}")
    last.next.append(Node("end"))
    return first


def _alternatives(pieces: list[str]) -> tuple[Node, Node]:
    first, last = Node("fork"), Node("fork")
    while True:
        tail = first
        while pieces and pieces[-1] not in ("|", ")", "]"):
            start, end = _item(pieces)
            tail.next.append(start)
            tail = end
        tail.next.append(last)
        if not pieces or pieces[-1] != "|":
            return first, last
        pieces.pop()


def _item(pieces: list[str]) -> tuple[Node, Node]:
    piece = pieces.pop()
    if piece.startswith("<"):
        node = _slot(piece[1:-1])
        return node, node
    if piece not in ("(", "["):
        spelt = piece.lstrip("~")
        said = [spelt] if spelt[0] == "'" else words.plain(spelt)
        nodes = [Node("word" if spelt == piece else "typed", word) for word in said]
        for node, following in zip(nodes, nodes[1:]):
            node.next.append(following)
        return nodes[0], nodes[-1]
    first, last = _alternatives(pieces)
    if not pieces or pieces.pop() != {"(": ")", "[": "]"}[piece]:
        raise ValueError(f"unmatched {piece!r}")
    repeats = bool(pieces) and pieces[-1] == "*" and bool(pieces.pop())
    if piece == "(" and not repeats:
        return first, last
    after = Node("fork")
    choice = Node("fork", optional=True, next=[after, first])
    last.next.append(choice if repeats else after)
    return choice, after


def _slot(declared: str) -> Node:
    if "=" in declared:
        slot, value = declared.split("=", 1)
        return Node("set", value, slot)
    slot, kind = declared.split(":")
    if kind == "written":
        return Node("written", slot=slot)
    if not kind.startswith("#"):
        return Node("free" if kind in FREE_WORDS else "name", kind, slot)
    spans = [[int(end) for end in span.split("-")] for span in kind[1:].split(",")]
    return Node("number", slot=slot, likely=frozenset(n for span in spans for n in range(span[0], span[-1] + 1)))
