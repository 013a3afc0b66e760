"""The wordings that come closest to words that no phrase takes, such as "Ben plays Milo" for "Milo is played by Ben".

A wording may use the speaker's telling words in any order, but none that the speaker did not say.
"""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations, product

from assistant.phrases import words
from assistant.phrases.names import fits_a_name
from assistant.phrases.template import FREE_WORDS, Node
from assistant.phrases.vocabulary import Vocabulary
from assistant.phrases.written import stretches

# A wording may add the first two kinds of word, and leave out any of the three.
IDLE = {"a", "an", "the", "'s", "is", "are", "has", "have", "and", "my", "our", "his", "her", "their"}
LINKS = {"to", "of", "for", "at", "on", "in", "by", "with", "as", "it", "that", "i", "we", "me", "us", "what", "do"}
SLIGHT = {*IDLE, *LINKS} | set(
    words.plain("""this was were be been am i'm i'll i've i'd we're you your he she they him them so then okay well um
    uh oh please thank thanks sorry just now actually really again can could will would should does did had got let's
    gonna want wants like bit little set change make put update tell read show give check remind there current""")
)
# These change what is meant, so a wording cannot leave them out. Nor can it a name, known or not.
BINDING = {"not", "no", "never", "'t", "if", "unless", "until", "plus", "minus", "half", "twice", "double", "except"}
WONDERING = {"what", "who", "whose", "which", "when", "why", "how", "is", "are", "was", "were", "did", "does", "has"}

# The costs of a word that was not said, a word with another ending, a jump back, and a telling word that is left out.
ADDED, BENT, MOVED, UNUSED = 0.1, 0.15, 0.7, 1.0
FURTHEST = 2.9
MOST_WORDS, MOST_STEPS = 24, 15_000


@dataclass(frozen=True, order=True)
class Near:
    """A wording, as far as it has got through a phrase."""

    cost: float
    node: Node | None = field(compare=False)  # None once it is whole
    parts: tuple[str, ...] = ()
    used: frozenset[int] = field(default=frozenset(), compare=False)  # the places of the speaker's words
    last: int = -1
    is_same: bool = True  # it differs only by slight words that are left out, or idle ones that are added
    is_anchored: bool = False  # it has one of the phrase's own telling words
    unused: int = 0
    is_sealed: bool = False  # its phrase takes written notation whole, never word by word

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.parts)).replace(" '", "'")


def wonders(text: str) -> bool:
    """Whether it asks about the game, and so must not change it."""
    return not WONDERING.isdisjoint(words.plain(text)[:1])


def nearest(text: str, vocabulary: Vocabulary) -> Iterator[Near]:
    """The closest first."""
    if len(words.split(text)) > MOST_WORDS:
        return
    speech, seen = _Speech(text, vocabulary), set()
    queue = [Near(0, phrase.graph, is_sealed=phrase.takes_notation) for phrase in vocabulary.phrases]
    for _ in range(MOST_STEPS):
        if not queue or (near := heapq.heappop(queue)).cost > FURTHEST:
            return
        if not near.node:
            yield near
        elif (near.node, near.used) not in seen:
            seen.add((near.node, near.used))
            for further in speech.steps(near, near.node):
                heapq.heappush(queue, further)


class _Speech:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.text, self.said, self.plain = text, words.split(text), words.plain(text)
        self.written = stretches(text, self.said)
        self.names = {kind: [*self._found(ways)] for kind, ways in vocabulary.spellings.items()}
        named = {at for kind in self.names.keys() - {"oracle"} for span, _ in self.names[kind] for at in span}
        self.numbers = {at for at, word in enumerate(self.plain) if word[0].isdigit()}
        self.telling = frozenset(at for at, word in enumerate(self.plain) if word not in SLIGHT or at in named)
        self.binding = named | self.numbers | {at for at, word in enumerate(self.plain) if word in BINDING}
        # An unknown name, and the vote in "Ben's vote", may become free text but may not be left out.
        self.kept = {at for at, word in enumerate(self.said) if at and text[word.start].isupper()}
        self.kept |= {at + 2 for at in named if self.plain[at + 1 : at + 2] == ("'s",)}

    def _found(self, ways: dict[tuple[str, ...], str]) -> Iterator[tuple[range, str]]:
        for name, at in product(ways, range(len(self.plain))):
            if self.plain[at : at + len(name)] == name:
                yield range(at, at + len(name)), ways[name]

    def steps(self, near: Near, node: Node) -> Iterator[Near]:
        if node.kind == "end" and self._is_enough(near, unused := self.telling - near.used):
            cost = near.cost + UNUSED * len(unused)
            yield replace(near, cost=cost, node=None, is_same=near.is_same and not unused, unused=len(unused))
        for text, span, cost in self._readings(node):
            swaps_numbers = node.kind == "number" and any(at > span[0] for at in near.used & self.numbers)
            splits = (
                near.is_sealed and node.kind != "written" and any(at in each for each in self.written for at in span)
            )
            if near.used.isdisjoint(span) and not (swaps_numbers or splits):
                cost += MOVED * any(at < near.last for at in span)
                is_same = near.is_same and (cost < ADDED or text in IDLE)
                is_anchored = near.is_anchored or (bool(span) and node.kind in ("word", "typed", "written"))
                taken = (*near.parts, text), near.used.union(span), max(span, default=near.last), is_same, is_anchored
                yield from (Near(near.cost + cost, following, *taken, 0, near.is_sealed) for following in node.next)

    def _is_enough(self, near: Near, unused: frozenset[int]) -> bool:
        if self.numbers or not near.is_anchored:  # "one more mojo" is not "one mojo"
            return bool(near.used) and not unused
        return len(unused) < len(near.used) and unused.isdisjoint(self.binding | self.kept)

    def _readings(self, node: Node) -> Iterator[tuple[str, range, float]]:
        """Each way to pass the node: its text, where the speaker said that, and the cost."""
        if node.kind in ("fork", "set"):
            yield "", range(0), 0
        elif node.kind == "name":
            yield from ((who, span, 0) for span, who in self.names.get(node.text, ()))
        elif node.kind == "free":
            yield from self._free(node.text)
        elif node.kind == "written":
            yield from ((notation, span, 0) for span, notation in self.written.items())
        elif node.kind == "number":
            yield from ((self.plain[at], range(at, at + 1), 0) for at in self.telling if self.plain[at].isdecimal())
        elif node.text in SLIGHT:
            if node.text in self.plain or node.text in IDLE or node.text in LINKS:
                yield node.text, range(0), ADDED / 10 if node.text in self.plain else ADDED
        elif node.kind != "end":
            for at in self.telling:
                if (word := self.plain[at]) == node.text:
                    yield word, range(at, at + 1), 0
                elif node.kind == "word" and word not in BINDING and words.stem(word) == words.stem(node.text):
                    yield node.text, range(at, at + 1), BENT

    def _free(self, kind: str) -> Iterator[tuple[str, range, float]]:
        """A new name may stand anywhere. Dictation runs to the end."""
        for start, stop in combinations(range(len(self.said) + 1), 2):
            span, text = range(start, stop), self.text[self.said[start].start : self.said[stop - 1].end]
            telling = len(self.telling.intersection(span))
            is_name = telling == len(span) - (self.plain[start] == "the") and self.binding.isdisjoint(span)
            if kind == "dictation" and telling and stop == len(self.said) and self.plain[start] not in ("is", "'s"):
                yield text, span, BENT * telling + ADDED * (self.plain[start] != "to")
            elif kind == "new" and is_name and 0 < telling <= FREE_WORDS[kind] and fits_a_name(text):
                yield text, span, 0.7 * UNUSED * telling
