"""An opening away from any table, where there is nobody to ask "Who is in this one?"."""

import re

from assistant.chance import Chance
from assistant.games.game import Opening
from assistant.games.iawa import calls, events, opening_replies, rules
from assistant.games.reply import Reply
from assistant.oracles.oracle import FEWEST, Entry, Oracle, Role
from assistant.phrases.names import LONGEST, likeness

# The subject of an entry ends before a preposition, a participle or a new clause.
AFTER_SUBJECT = r"\w+ed|\w+ing|who\w*|which|that|and|with\w*|under|at|on|in|of|from|by|to|for|is|has|bound"
SUBJECT = re.compile(rf"(?:(?:an?|the) )?(\w[\w'’-]*(?: (?!(?:{AFTER_SUBJECT})\b)[\w'’-]+){{0,2}})")


def drawn(oracle: Oracle, chance: Chance) -> Opening:
    reply = opening_replies.words(opened := dealt(oracle, chance))
    assert isinstance(reply, Reply) and reply.wish
    cards = [element.model_dump(include={"card", "text"}) for element in opened.opening.elements]
    return Opening(reply.text, reply.wish, {"elements": cards, "cast": opened.cast})


def dealt(oracle: Oracle, chance: Chance) -> events.Opened:
    elements: list[Entry] = []
    for element in oracle.draw(FEWEST, chance.random):
        taken = [role.name for other in elements for role in other.roles]
        elements.append(element if element.roles else element.but(roles=(Role(name=_subject(element.text, taken)),)))
    _, [opened] = rules.apply(rules.start((), ""), calls.Open(oracle=oracle.title, elements=tuple(elements)), chance)
    assert isinstance(opened, events.Opened)
    return opened


def _subject(text: str, taken: list[str]) -> str:
    found = SUBJECT.search(text.lower())
    subject = found[1][: LONGEST - 12] if found else "stranger"
    names = (f"the {prefix}{subject}" for prefix in ("", "other ", "third ", "remaining "))
    return next((name for name in names if all(likeness(name, other) < 0.9 for other in taken)), f"the last {subject}")
