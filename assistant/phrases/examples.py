"""Random wordings of a phrase, for tests, training and measurement."""

from collections.abc import Mapping, Sequence
from random import Random

from assistant.phrases.phrase import Phrase

ATTEMPTS = 200
TAKE_OPTIONAL = 0.3
FIRST_CHOICE = 3  # how much likelier the first alternative is: templates put the usual wording first


def wording(phrase: Phrase, fillers: Mapping[str, Sequence[str]], rng: Random) -> str:
    """`fillers` has things to say for each kind of name and of free text. Empty if the phrase needs one it lacks."""
    return next(filter(None, (_attempt(phrase, fillers, rng) for _ in range(ATTEMPTS))), "")


def _attempt(phrase: Phrase, fillers: Mapping[str, Sequence[str]], rng: Random) -> str:
    said, node = [], phrase.graph
    while node.kind != "end":
        if node.kind in ("typed", "written") or (node.kind in ("name", "free") and not fillers.get(node.text)):
            return ""
        if node.kind == "word":
            said.append(node.text)
        elif node.kind == "number":
            said.append(str(rng.choice(sorted(node.likely))))
        elif node.kind in ("name", "free"):
            said.append(rng.choice(fillers[node.text]))
        first = 1 / TAKE_OPTIONAL - 1 if node.optional else FIRST_CHOICE
        [node] = rng.choices(node.next, [first] + [1] * (len(node.next) - 1))
    return " ".join(said).replace(" '", "'")
