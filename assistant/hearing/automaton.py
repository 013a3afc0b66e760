"""A vocabulary as a recogniser needs it: after these words, which words can come next?

The phrases' graphs are merged into states as they are needed, so a large grammar costs only what is walked.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from assistant.hearing import tuning
from assistant.hearing.name_sounds import Way, of_vocabulary
from assistant.phrases.phrase import PAUSE, Phrase, openers
from assistant.phrases.template import Node
from assistant.phrases.vocabulary import Vocabulary, reachable

NUMBERS = [*range(201), *range(300, 1001, 100)]  # the ones that can be heard; any can be typed
# What may follow "Hey table", or answer a question. People who choose their own words pause for longer.
ANYTHING = Phrase("", "", "[<rest:text>]", lambda slots: NotImplemented, bare=True, pause=0.75)

# A place in a phrase. While the speaker is still on "okay, so", the owner says whether they have addressed the table.
Item = tuple[Phrase | bool, Node]


@dataclass(eq=False)
class State:
    automaton: "Automaton"
    items: frozenset[Item]
    memo: dict[str, object] = field(default_factory=dict)  # for a recogniser's own tables

    @cached_property
    def words(self) -> dict[str, tuple[float, list[Item]]]:
        """Each word or name that can come next, the log odds against it, and the items that take it."""
        takers: dict[str, list[Item]] = defaultdict(list)
        costs: dict[str, float] = defaultdict(lambda: tuning.UNLIKELY_NUMBER)
        for owner, node in self.items:
            if node.kind == "word":
                said = [node.text]
            elif node.kind == "name":
                said = [" ".join(name) for name in self.automaton.vocabulary.spellings.get(node.text, ())]
            else:
                said = [str(number) for number in NUMBERS] if node.kind == "number" else []
            is_opener = isinstance(owner, bool) and node is not self.automaton.wake
            for word in map(str, node.likely) if node.kind == "number" else said:
                costs[word] = min(costs[word], tuning.OPENER * is_opener)
            for word in said:
                takers[word].append((owner, node))
        return {word: (costs[word], items) for word, items in takers.items()}

    @cached_property
    def names(self) -> set[str]:
        return {word for word, (_, items) in self.words.items() if any(node.kind == "name" for _, node in items)}

    @cached_property
    def free(self) -> dict[str, "State"]:
        """Each kind of free text that can come next, and the state after it."""
        kinds = {node.text for _, node in self.items if node.kind == "free"}
        return {
            kind: self.automaton.after([item for item in self.items if (item[1].kind, item[1].text) == ("free", kind)])
            for kind in sorted(kinds)
        }

    def after(self, word: str) -> "State":
        return self.automaton.after(self.words[word][1])

    @cached_property
    def ended(self) -> set[Phrase | bool]:
        """The phrases that are whole here."""
        return {owner for owner, node in self.items if node.kind == "end"}

    @cached_property
    def is_reply(self) -> bool:
        return not self.ended.isdisjoint(self.automaton.vocabulary.replies)

    @cached_property
    def pause(self) -> float:
        return max((owner.pause for owner, _ in self.items if isinstance(owner, Phrase)), default=PAUSE)

    @cached_property
    def settled(self) -> bool:
        """Nothing that could follow would make it another call, so there is no need to wait."""
        if len({owner for owner, _ in self.items}) > 1:
            return False
        seen, waiting = set(), [node for _, node in self.items]
        while waiting:
            if (node := waiting.pop()) not in seen:
                seen.add(node)
                waiting += node.next
        return not any(node.slot for node in seen)


class Automaton:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._states: dict[frozenset[Item], State] = {}
        self._after: dict[frozenset[Item], State] = {}
        self.wake = Node("word", vocabulary.wake.lower())

    @cached_property
    def name_sounds(self) -> dict[str, tuple[Way, ...]]:
        return of_vocabulary(self.vocabulary)

    @cached_property
    def start(self) -> State:
        """Where a voice begins."""
        return self._state(self._start(self.vocabulary.addressed, bare=True))

    @cached_property
    def after_breath(self) -> State:
        """Where a voice goes on after a short breath. A shout there would be part of a sentence."""
        return self._state(self._start(self.vocabulary.addressed, bare=False))

    @cached_property
    def anywhere(self) -> State:
        return self._state({(False, self.wake)})

    def after(self, takers: list[Item]) -> State:
        if (key := frozenset(takers)) not in self._after:
            items: set[Item] = set()
            for owner, node in takers:
                items |= self._start(True, bare=True) if node is self.wake else self._closure(owner, node.next)
            self._after[key] = self._state(items)
        return self._after[key]

    def _start(self, addressed: bool, bare: bool) -> set[Item]:
        phrases = [phrase for phrase in self.vocabulary.open_to(addressed) if phrase.bare and bare]
        items = self._closure(addressed, [openers(addressed)]) | {(False, self.wake)}
        is_open = addressed or self.vocabulary.replies or (bare and self.vocabulary.awaits)
        for phrase in [*phrases, ANYTHING] if is_open else phrases:
            items |= self._closure(phrase, [phrase.graph])
        return items

    def _closure(self, owner: Phrase | bool, nodes: list[Node]) -> set[Item]:
        items: set[Item] = set()
        for node in reachable(nodes):
            if node.kind == "end" and isinstance(owner, bool):
                for phrase in self.vocabulary.open_to(owner):
                    items |= set() if phrase.bare else self._closure(phrase, [phrase.graph])
            elif node.kind not in ("typed", "written"):
                items.add((owner, node))
        return items

    def _state(self, items: set[Item]) -> State:
        key = frozenset(items)
        return self._states.get(key) or self._states.setdefault(key, State(self, key))
