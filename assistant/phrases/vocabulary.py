"""What may be said right now, and the best match for some words within it."""

import heapq
import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from assistant.core import Call
from assistant.phrases import words
from assistant.phrases.intent import Intent
from assistant.phrases.names import likeness
from assistant.phrases.phrase import Names, Phrase, openers
from assistant.phrases.slots import Slots
from assistant.phrases.template import FREE_WORDS, Node
from assistant.phrases.written import beyond_words, stretches

MOST_DIGITS, MOST_WORDS = 30, 250
MOST_LONGER = 4  # letters: a long name must not swallow the word after it
PADDING = re.compile(r"^(um|uh)\b\W+|,\s*(please|thanks|thank you)$", re.IGNORECASE)  # is no part of a dictation
NEAR_NAME = 20  # its cost, so that a name which is only like a known one loses to any new name
ANY_NAME = "named"  # the kind that has all that can be renamed, each standing for itself. They all have a truer kind


@dataclass(frozen=True)
class Free:
    """Words that a phrase takes whatever they are."""

    kind: str
    places: range
    text: str


@dataclass(frozen=True)
class Match:
    phrase: Phrase
    slots: Slots
    addressed: bool
    named: bool = False  # it names a seat or a character
    free: tuple[Free, ...] = ()
    guessed: tuple[tuple[str, float], ...] = ()  # names that were not spelt as the table has them, and how alike

    def call(self) -> Call:
        """Raises Illegal or Missing if the words make no whole call."""
        return self.phrase.call(self.slots)


@dataclass(frozen=True)
class Vocabulary:
    phrases: tuple[Phrase, ...]
    names: Names
    wake: str = "hey table"
    addressed: bool = False  # "Hey table" was just said, so no phrase needs it
    games: tuple[str, ...] = ()  # that are running
    intents: tuple[Intent, ...] = ()  # what may be said in other words
    jargon: tuple[str, ...] = ()  # the games' own words, for a recogniser to expect
    samples: tuple[str, ...] = ()  # and calls that use them
    replies: tuple[Phrase, ...] = ()  # those of the phrases that answer an open question
    awaited: tuple[Intent, ...] = ()  # those of the intents that need no wake phrase just now
    sounds: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # the phonemes that were heard for a name

    @property
    def awaits(self) -> bool:
        """Whether anything that is said may be an answer."""
        return bool(self.replies or self.awaited)

    @cached_property
    def spellings(self) -> dict[str, dict[tuple[str, ...], str]]:
        """For each kind of name, its words and whom they mean."""
        return {kind: {words.plain(said): who for said, who in ways.items()} for kind, ways in self.names.items()}

    def names_in(self, said: Sequence[words.Word]) -> dict[str, dict[range, str]]:
        """For each kind of name, where the known ones stand, and whom they mean."""
        plain = tuple(word.text for word in said)
        return {
            kind: {
                range(at, at + len(name)): who
                for name, who in ways.items()
                if name and name[0] in plain
                for at in range(len(plain))
                if plain[at : at + len(name)] == name
            }
            for kind, ways in self.spellings.items()
            if kind != ANY_NAME
        }

    def open_to(self, addressed: bool) -> list[Phrase]:
        return [phrase for phrase in self.phrases if addressed or not phrase.wake]

    def match(self, text: str, addressed: bool) -> Match | None:
        """The phrase that accounts for every word of `text` with the least guessing. Earlier phrases win ties."""
        said = words.split(text)
        if len(said) > MOST_WORDS:
            return None
        plain = [word.text for word in said]
        written = stretches(text, said)
        phrases, order = self.open_to(addressed), itertools.count()
        queue: list[tuple[float, int, int, Node, int, Match]] = [
            (0, rank, next(order), phrase.graph, at, Match(phrase, (), addressed))
            for at in _starts(plain, addressed)
            for rank, phrase in enumerate(phrases)
            if not (at and phrase.bare) and _may_start(phrase.graph, plain[at] if at < len(plain) else "")
        ]
        heapq.heapify(queue)
        seen = set()
        while queue:
            cost, rank, _, node, at, match = heapq.heappop(queue)
            if (node, at) in seen:
                continue
            seen.add((node, at))
            if node.kind == "end" and at == len(said):
                return match
            readings = self._readings(node, plain[at:])
            if written and node.kind in ("written", "word", "typed", "number"):
                readings = _whole(
                    node, at, written if phrases[rank].takes_notation else beyond_words(written), readings
                )
            for length, guess, value in readings:
                further = match
                if node.kind == "free":
                    places = range(at, at + length)
                    value = PADDING.sub("", words.verbatim(text, said, places))
                    if node.text == "new" and "," in value:
                        continue
                    further = replace(match, free=(*match.free, Free(node.text, places, value)))
                elif node.kind == "name":
                    guessed = ((str(value), NEAR_NAME + 1 - guess),) * bool(guess)
                    further = replace(match, named=True, guessed=match.guessed + guessed)
                if node.slot:
                    further = replace(further, slots=(*match.slots, (node.slot, value)))
                for following in node.next:
                    heapq.heappush(queue, (cost + guess, rank, next(order), following, at + length, further))
        return None

    def _readings(self, node: Node, ahead: list[str]) -> Iterator[tuple[int, float, object]]:
        """Each way for `node` to take words: how many, how much of a guess that is, and the slot's value."""
        if node.kind in ("fork", "set"):
            yield 0, 0, node.text
        elif not ahead:
            return
        elif node.kind in ("word", "typed") and ahead[0] == node.text:
            yield 1, 0, None
        elif node.kind == "number" and ahead[0].isdecimal():
            yield 1, 0, int(ahead[0][:MOST_DIGITS])
        elif node.kind == "name":
            for name, who in self.spellings.get(node.text, {}).items():
                if tuple(ahead[: len(name)]) == name:
                    yield len(name), 0, who
                for length in range(1, min(len(name) + 1, len(ahead)) + 1):
                    said, spelt = " ".join(ahead[:length]), " ".join(name)
                    if said != spelt and said.replace(" ", "") == spelt.replace(" ", ""):  # "longsword", "long sword"
                        yield length, 0, who
                    elif len(said) - len(spelt) < MOST_LONGER and (alike := likeness(said, spelt)):
                        yield length, NEAR_NAME + 1 - alike, who
        elif node.kind == "free":
            for length, word in enumerate(ahead[: FREE_WORDS[node.text]], 1):
                if node.text == "aside" and word[0].isdecimal():
                    return
                yield length, length, None


def _whole(
    node: Node, at: int, written: dict[range, str], readings: Iterator[tuple[int, float, object]]
) -> Iterator[tuple[int, float, object]]:
    """Notation is taken whole by a slot made for it, and never word by word."""
    if not (places := next((places for places in written if at in places), None)):
        yield from readings
    elif node.kind == "written" and at == places[0]:
        yield len(places), 0, written[places]


def reachable(nodes: list[Node]) -> set[Node]:
    """The nodes that could take the next word, or end the phrase."""
    found, seen, waiting = set(), set(), [*nodes]
    while waiting:
        if (node := waiting.pop()) not in seen:
            seen.add(node)
            if node.kind in ("fork", "set"):
                waiting += node.next
            else:
                found.add(node)
    return found


@lru_cache(1024)
def _first_words(graph: Node) -> frozenset[str] | None:
    first = reachable([graph])
    return frozenset(n.text for n in first) if all(n.kind in ("word", "typed") for n in first) else None


def _may_start(graph: Node, word: str) -> bool:
    first = _first_words(graph)
    return first is None or word in first


def _starts(said: list[str], addressed: bool) -> Iterator[int]:
    """Where the call itself may start, after any "okay, so"."""
    nodes = reachable([openers(addressed)])
    for at in range(len(said) + 1):
        if any(node.kind == "end" for node in nodes):
            yield at
        nodes = reachable([after for node in nodes if said[at : at + 1] == [node.text] for after in node.next])
        if not nodes:
            return
