"""From the reader's tags to requests. Names come from the table and numbers from the words: it invents neither."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from math import prod
from typing import Any

from assistant.phrases import words
from assistant.phrases.intent import EVERYONE, RECENT, Intent, Piece
from assistant.phrases.names import ALIKE_BY_SOUND, likeness
from assistant.phrases.slots import UNUSED, Slots
from assistant.phrases.vocabulary import MOST_DIGITS
from assistant.phrases.written import beyond_words, stretches
from assistant.reader.network import BEGINS_PIECE, STRAY
from assistant.reader.reader import OUTSIDE, Floats
from assistant.understanding.meaning import Request
from assistant.understanding.situation import Situation

# Chances, from 0 to 1.
VOUCHED = 0.8  # that a number or a sign in no piece is mere story, for it to be skipped
STRAYED = 0.15  # that a word belongs to nothing, for it to be asked about
RIVAL = 0.05  # of a word's second tag, for it to be tried too
MOST_DOUBTFUL = 3  # words whose second tag is tried

CLAUSE_END = re.compile(r"[,.;:!?]\s(?=\S)|\s(?:so|because)\s")
DETERMINERS = ("a", "an", "the", "my", "his", "her", "their", "another", "d")

Chances = list[dict[str, float]]  # by word and tag


@dataclass
class Pieces:
    """One way to take a sentence."""

    requests: tuple[Request, ...] = ()
    unplaced: list[str] = field(default_factory=list)
    unknown: list[tuple[str, str]] = field(default_factory=list)  # names that the table lacks, each with its kind
    is_guess: bool = False  # a name was only like a known one, or "her" could be either of two
    free: list[str] = field(default_factory=list)


def taggings(intent: Intent, said: list[str], chances: Chances) -> Iterator[tuple[float, list[str]]]:
    """The likeliest ways to give each word a tag, with their chances."""

    def fits(tag: str, word: str) -> bool:
        """A number's piece needs a number. A tag may also be left from an intent that has changed since training."""
        piece = intent.pieces.get(tag.partition("=")[0])
        is_number = word.isdecimal() or word in words.HOMOPHONES
        return "=" in tag or is_number or not piece.is_number if piece else tag == OUTSIDE

    def is_prose(tag: str) -> bool:
        return not tag or intent.pieces[tag.partition("=")[0]].kind in ("text", "story")

    options = []
    for word, its in zip(said, chances):
        best = sorted((tag for tag in its if fits(tag, word)), key=its.__getitem__, reverse=True)[:2]
        best = best[:1] if all(map(is_prose, best)) else best  # where prose begins is not worth a question
        options.append([(its[tag] / sum(its[each] for each in best), tag) for tag in best])
    by_doubt = sorted(range(len(said)), key=lambda at: options[at][0][0])
    doubtful = [at for at in by_doubt[:MOST_DOUBTFUL] if options[at][0][0] < 1 - RIVAL]
    for way in product(*(its if at in doubtful else [(1, its[0][1])] for at, its in enumerate(options))):
        yield prod(chance for chance, _ in way), [tag for _, tag in way]


class Tagged:
    def __init__(
        self, text: str, situation: Situation, intent: Intent, tags: list[str], chances: Chances, marks: Floats
    ) -> None:
        self.text, self.said, self.situation, self.intent = text, words.split(text), situation, intent
        self.tags, self.chances, self.marks, self.found = tags, chances, marks, Pieces()
        self.names = situation.vocabulary.names_in(self.said)

    def _piece(self, tag: str) -> Piece:
        return self.intent.pieces[tag.partition("=")[0]]

    def pieces(self, fixed: Slots, deniable: frozenset[str]) -> Pieces:
        slots = [slot for span, tag in self._spans() for slot in self._slots(span, tag)]
        self._account_for_the_rest(deniable)
        self.found.requests = tuple(Request(self.intent, fixed + each) for each in self._shared_out(slots))
        return self.found

    def _spans(self) -> list[tuple[range, str]]:
        written = next((slot for slot, piece in self.intent.pieces.items() if piece.kind == "written"), "")
        notation = {at: span for span in stretches(self.text, self.said) for at in span} if written else {}
        spans: list[tuple[range, str]] = []
        for at in range(len(self.said)):
            if at in notation:
                self.tags[at] = written
            if not (tag := self.tags[at]):
                continue
            is_number = self._piece(tag).is_number and "=" not in tag
            begins = at == notation[at].start if at in notation else is_number or self.marks[at, BEGINS_PIECE] > 0.5
            is_dictation = self._piece(tag).kind in ("text", "story") and not self._piece(tag).many
            earlier = next((i for i, (_, its) in enumerate(spans) if its == tag and is_dictation), None)
            if earlier is not None and earlier == len(spans) - 1:  # it has no holes
                self.tags[spans[-1][0].stop : at] = [tag] * (at - spans[-1][0].stop)
                spans[-1] = range(spans[-1][0].start, at + 1), tag
            elif spans and spans[-1][1] == tag and spans[-1][0].stop == at and not begins:
                spans[-1] = range(spans[-1][0].start, at + 1), tag
            else:
                spans.append((range(at, at + 1), tag))
        return spans

    def _slots(self, span: range, tag: str) -> list[tuple[str, Any]]:
        slot, _, value = tag.partition("=")
        piece, text = self._piece(tag), words.verbatim(self.text, self.said, span)
        if piece.kind == "written":
            return [(slot, stretches(self.text, self.said)[span])]
        if piece.kind == "story":
            return [(slot, text)]
        if piece.kind in ("new", "text"):
            self.found.free.append(text)
            return [(slot, each) for each in (re.split(",? and |, ", text) if piece.each else [text])]
        if piece.is_number:
            word = self.said[span.start].text
            return [(slot, int(value or words.HOMOPHONES.get(word) or word[:MOST_DIGITS]))]
        if piece.is_name and not value:
            return [(slot, name) for name in self._named(span, text, piece)]
        if piece.is_name and value == EVERYONE:
            return [(slot, name) for name in dict.fromkeys(self.situation.names.get(piece.kind, {}).values())]
        return [(slot, value)]

    def _named(self, span: range, text: str, piece: Piece) -> list[str]:
        known = self.names.get(piece.kind, {})
        touching = sorted((its for its in known if {*its} & {*span}), key=lambda its: (-len(its), its.start))
        apart = [its for at, its in enumerate(touching) if not any({*its} & {*other} for other in touching[:at])]
        left = {*span}.difference(*apart)
        if apart and not (piece.or_new and {self.said[at].text for at in left} - {"the", "a", "an", "'s", "and"}):
            for at in (at for its in apart for at in its):
                self.tags[at] = self.tags[span.start]
            return [known[its] for its in sorted(apart, key=lambda its: its.start)]
        ways = self.situation.names.get(piece.kind, {})
        alike, name = max(((likeness(text, way), name) for way, name in ways.items()), default=(0, ""))
        is_heard = self.situation.by_sound and alike >= (1 if piece.or_new else ALIKE_BY_SOUND)
        if piece.or_new and not is_heard:
            self.found.free.append(text)
            return [text]
        if not alike:
            self.found.unknown.append((text, piece.kind))
        self.found.is_guess |= not is_heard
        return [name or text]

    def _account_for_the_rest(self, deniable: frozenset[str]) -> None:
        notation = {span.start: text for span, text in beyond_words(stretches(self.text, self.said)).items()}
        for at, word in enumerate(self.said):
            if self._kind(at) in ("new", "text", "written"):
                continue
            if at in notation:
                self.found.unplaced.append(notation[at])
            elif not self._is_placed(at, deniable):
                self.found.unplaced.append(self.text[word.start : word.end])

    def _kind(self, at: int) -> str:
        return self._piece(self.tags[at]).kind if 0 <= at < len(self.tags) and self.tags[at] else ""

    def _holds_a_piece(self, at: int) -> bool:
        return self._kind(at) not in ("", "story")

    def _is_placed(self, at: int, deniable: frozenset[str]) -> bool:
        """A number, a sign or a "not" must be a part of the call, or else of the story around it."""
        word, is_piece = self.said[at].text.replace("'t", "not"), self._holds_a_piece(at)
        spelt = self.text[self.said[at].start : self.said[at].end].lower()
        is_sign, is_number = word in ("plus", "minus", "times") or spelt in ("/", "%"), word[0].isdigit()
        if not word.strip("'")[:1].isalnum():
            return False
        if not (is_sign or is_number or word == "not"):
            return True
        if self.marks[at, STRAY] > (0.5 if is_piece and not self.tags[at].startswith(UNUSED) else STRAYED):
            return False
        if is_piece:  # but a piece does not get to swallow it
            piece, value = self._piece(self.tags[at]), self.tags[at].partition("=")[2]
            if piece.is_name:
                return any(at in span for span in self.names.get(piece.kind, ())) or piece.or_new or bool(value)
            return not (piece.is_number and value) or word == value
        if word == "not" and {each.text for each in self.said[at + 1 : at + 2]} <= deniable and deniable:
            return True
        if is_sign:
            after = next((i for i in range(at + 1, len(self.said)) if self.said[i].text not in DETERMINERS), -1)
            takes_it = self._kind(after)[:1] == "#" or self._kind(after) == "choice"
            takes_it &= not self.tags[after].startswith(UNUSED)
            takes_it &= spelt.isalpha() or spelt in "+-−" or self.tags[after] == word  # "*" needs a piece called times
            if takes_it or (word == "plus" and self._holds_a_piece(after)) or (spelt == "times" and self._kind(at - 1)):
                return True
        is_story = self.chances[at][OUTSIDE] + (self.chances[at][self.tags[at]] if self.tags[at] else 0) >= VOUCHED
        return is_story and (spelt == "one" or self._is_in_another_clause(at) or self._counts_something(at))

    def _counts_something(self, at: int) -> bool:
        """The reader has no doubt that the number goes with the word after it, as in "up for three nights"."""
        is_followed = at + 1 < len(self.said) and not self._holds_a_piece(at + 1)
        is_beyond_doubt = max(self.marks[at, STRAY], 1 - self.chances[at][OUTSIDE]) < RIVAL
        return self.said[at].text.isdecimal() and is_followed and is_beyond_doubt

    def _is_in_another_clause(self, at: int) -> bool:
        ends = [found.end() for found in CLAUSE_END.finditer(self.text)]
        clauses = [bisect(ends, word.start) for word in self.said]
        its_own = [i for i, clause in enumerate(clauses) if clause == clauses[at]]
        return bool(ends) and len(its_own) > 1 and not any(map(self._holds_a_piece, its_own))  # ", five" is no story

    def _shared_out(self, slots: list[tuple[str, Any]]) -> list[Slots]:
        """ "Two for Ana and three for Ben" is a request for each."""
        values = defaultdict[str, list[Any]](list)
        for slot, value in (slots := self._with_pronouns_resolved(slots)):
            if not self.intent.pieces[slot].many and (value not in values[slot] or isinstance(value, int)):
                values[slot].append(value)
        count = max((len(its) for slot, its in values.items() if self.intent.pieces[slot].each), default=1)
        for slot, its in values.items():
            if len(its) > 1 and len(its) != count and self.intent.pieces[slot].kind != "story":
                self.found.unplaced += map(str, its[:-1])
        first = {slot: at for at, (slot, _) in reversed([*enumerate(slots)])}
        once = [(slot, value) for at, (slot, value) in enumerate(slots) if slot not in values or at == first[slot]]
        return [
            tuple(
                (slot, values[slot][index if len(values[slot]) == count else -1] if slot in values else value)
                for slot, value in once
            )
            for index in range(count)
        ]

    def _with_pronouns_resolved(self, slots: list[tuple[str, Any]]) -> list[tuple[str, Any]]:
        """To a name in the same sentence that has no other part, or else to the latest that fits."""
        resolved, used = [], {value for _, value in slots}
        for slot, value in slots:
            piece = self.intent.pieces[slot]
            if value == RECENT and piece.is_name:
                if any(other == slot and its != RECENT for other, its in slots):
                    continue
                ways, spans = self.situation.names.get(piece.kind, {}), self.names.get(piece.kind, {})
                here = [spans[span] for span in sorted(spans, key=lambda span: span.start) if spans[span] not in used]
                before = [ways.get(name, name) for name in self.situation.mentioned]
                value = next((name for name in here + before if name in ways.values() and name not in used), None)
                self.found.is_guess |= len({*here}) > 1
            resolved += [] if value is None else [(slot, value)]
        return resolved
