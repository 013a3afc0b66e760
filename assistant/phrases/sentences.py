"""Example sentences, from which the reader learns. They are the .txt files in a game's `sentences/` folder.

    = tag                           the lines under it are examples of this intent
    = deliver: volume=1             the same, with slots that the whole sentence sets
    = nothing                       talk, and things said to the table that ask for nothing
    = <pet>                         a list. <pet> in a sentence stands for one of its lines, which may hold pieces
    (hand|pass|throw) it (over|)    alternatives
    {who}  {score}                  a piece: a name from the list of its kind, or a number
    {text: afraid of <pet>}         a piece, with its words
    {score=1: a point}              a piece whose value is not in its words. For a name: {who=recent: her}
                                    and {who=everyone: all of us}

A list that is called after a kind of name, such as <player>, gives names that the table knows. The lists in
table/sentences/ serve every game. A built-in game's title.txt counts as one of those files.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from assistant.phrases.intent import Intent
from assistant.phrases.slots import Slots, check_slots
from assistant.phrases.words import Word

NOTHING = "nothing"
MARKUP = re.compile(r"(<\w+>|\{[^:{}]+(?:: *|\})|[(|)}])")


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    tag: str  # a slot, or "slot=value"; for a known name, its kind

    def places(self, said: Sequence[Word]) -> range:
        """Which of the words it covers."""
        covered = [at for at, word in enumerate(said) if self.start < word.end and word.start < self.end]
        return range(covered[0], covered[-1] + 1) if covered else range(0)


@dataclass
class Example:
    text: str = ""
    pieces: list[Span] = field(default_factory=list)
    known: list[Span] = field(default_factory=list)

    def tags(self, said: Sequence[Word]) -> list[str]:
        """For each word, the tag of its piece, or an empty one."""
        tagged = {at: span.tag for span in self.pieces for at in span.places(said)}
        return [tagged.get(at, "") for at in range(len(said))]

    def names(self, said: Sequence[Word]) -> dict[str, dict[range, str]]:
        """For each kind of name, where the known ones stand."""
        found: dict[str, dict[range, str]] = defaultdict(dict)
        for span in self.known:
            found[span.tag][span.places(said)] = self.text[span.start : span.end]
        return found


@dataclass(frozen=True)
class Heading:
    """One thing that a sentence can mean."""

    intent: str
    slots: Slots = ()

    def __str__(self) -> str:
        return " ".join([self.intent, *(f"{slot}={value}" for slot, value in self.slots)])


class Sentences:
    def __init__(self, files: Iterable[Path], shared: "Sentences | None" = None) -> None:
        self.lines: dict[Heading, list[str]] = defaultdict(list)
        own: dict[str, list[str]] = defaultdict(list)
        for file in files:
            under: list[str] = []
            for line in map(str.strip, file.read_text("utf-8").splitlines()):
                if line.startswith("= <"):
                    under = own[line.strip("= <>")]
                elif line.startswith("="):
                    under = self.lines[_heading(line)]
                elif line and not line.startswith("#"):
                    under.append(line)
        self.lists: Mapping[str, Sequence[str]] = {**(shared.lists if shared else {}), **own}

    def example(self, line: str, intent: Intent | None, kinds: frozenset[str], rng: Random) -> Example:
        """One of the sentences that the line stands for. `kinds` are the game's kinds of name."""
        example = Example()
        _Writer(self.lists, intent, kinds, rng, example).write(line)
        return example

    def check(self, intents: Mapping[str, Intent]) -> None:
        for heading in self.lines.keys() - {Heading(NOTHING)}:
            if heading.intent not in intents:
                raise ValueError(f"there are sentences for {heading.intent!r}, but no such intent")
            check_slots(intents[heading.intent].make, dict(heading.slots), f"the heading {str(heading)!r}")


def _heading(line: str) -> Heading:
    intent, _, slots = line.lstrip("= ").partition(":")
    return Heading(intent.strip(), tuple(re.findall(r"(\w+)=([^,]*[^,\s])", slots)))


@dataclass
class _Writer:
    lists: Mapping[str, Sequence[str]]
    intent: Intent | None
    kinds: frozenset[str]
    rng: Random
    example: Example

    def write(self, line: str) -> None:
        parts = iter(MARKUP.split(line))
        chosen, closer = self._choose(parts)
        if closer:
            raise ValueError(f"unmatched {closer!r} in {line!r}")
        self._write(iter(chosen))

    def _choose(self, parts: Iterator[str]) -> tuple[list[str], str]:
        """The parts up to a closing bracket, with one of each set of alternatives."""
        alternatives: list[list[str]] = [[]]
        for part in parts:
            if part == ")":
                return self.rng.choice(alternatives), part
            if part == "|":
                alternatives.append([])
            else:
                alternatives[-1] += self._choose(parts)[0] if part == "(" else [part]
        return self.rng.choice(alternatives), ""

    def _write(self, parts: Iterator[str]) -> None:
        example = self.example
        for part in parts:
            start = len(example.text)
            if part == "}":
                return
            if part.startswith("{"):
                tag = part.strip("{:} ")
                self._piece(tag, parts if ":" in part else None)
                example.pieces.append(Span(start, len(example.text.rstrip()), tag))
            elif part.startswith("<"):
                self._from_list(part.strip("<>"))
            else:
                example.text += part.lstrip() if example.text[-1:] in ("", " ") else part

    def _piece(self, tag: str, words: Iterator[str] | None) -> None:
        if not self.intent or not (piece := self.intent.pieces.get(tag.partition("=")[0])):
            raise ValueError(f"{tag!r} is no piece of {self.intent.name if self.intent else NOTHING!r}")
        if words:
            self._write(words)
        elif piece.is_number:
            ends = [int(end) for end in self.rng.choice(piece.kind[1:].split(",")).split("-")]
            self.example.text += str(self.rng.randint(ends[0], ends[-1]))
        else:
            self._from_list(piece.kind)

    def _from_list(self, name: str) -> None:
        if name not in self.lists:
            raise ValueError(f"there is no list <{name}>")
        start = len(self.example.text)
        self.write(self.rng.choice(self.lists[name]))
        if name in self.kinds:
            self.example.known.append(Span(start, len(self.example.text), name))
