"""Telling an entry from what stands around it: titles, rules, credits, and the page numbers of a PDF."""

import re
import statistics
from collections import Counter

from assistant.oracles.reader.labels import DICE, roll
from assistant.oracles.reader.lines import Line, most

ABOUT = re.compile(  # a credit, a comment or a rule of use
    r"https?:|www\.|©|\(c\)|^//|^\^\w+$|^(?:source|author|credits?|edit|notes?) ?\d?:|^(?:thanks|enjoy)\b"
    r"|^by (?-i:[A-Z]|u/)[^,]{0,30}$"
    r"|\b(?:copyright|cc.by|licensed under|wicked age|(?:this|my) (?:oracle|table|list))\b"
    r"|^(?:written|posted|made|compiled) by\b|\b(?:each player|hope you|let me know|I (?:made|wrote))\b"
    r"|(?:^|[.:,] )(?:draw|deal|pick|roll|shuffle|choose)\b.{0,30}\b(?:cards?|deck|dice|die|\d?d\d+|four|table)\b",
    re.IGNORECASE,
)
RULES = re.compile(
    r"(?:how to (?:use|play).{0,20}|(?:the )?rules|instructions|usage|set-?up|credits|licen[cs]e|notes|contents):?",
    re.IGNORECASE,
)
PAGE = re.compile(r"\W{0,3}(?:page |p\. ?)?\d{1,4}(?: ?(?:of|/) ?\d{1,4})?[^\w.:)]{0,3}", re.IGNORECASE)
SMALL_WORDS = {"a", "an", "and", "at", "for", "from", "in", "of", "on", "or", "the", "to", "with"}


def is_title(text: str) -> bool:
    words = [word for word in re.findall(r"[^\W\d_][\w'’]*", DICE.sub("", text)) if word not in SMALL_WORDS]
    capitals = len(words) <= 8 and all(word[0].isupper() for word in words)
    return capitals and bool(words or DICE.match(text)) and not is_finished(text)


def is_finished(text: str) -> bool:
    return text.rstrip("\"'”’)").endswith((".", "!", "?", "…"))


def without_rules(lines: list[Line]) -> list[Line]:
    """Leave out the paragraph under a heading such as "How to use", which may be a list itself."""
    kept, rules = [], list[Line]()
    for line, after in zip(lines, [*lines[1:], None]):
        if line.apart and RULES.fullmatch(line.text):
            line.heading, rules = True, [line]
        elif rules and not line.heading and (len(rules) == 1 or not line.apart):
            rules.append(line)
        else:
            rules = []
            kept.append(line)
        if 2 * len(rules) > len(lines) and not (after and not after.apart):
            return lines  # the heading was that of the entries
    return kept


def page_furniture(lines: list[Line]) -> set[Line]:
    """Page numbers, and the titles that run beside them or come again on each page."""
    pages = {line for line in lines if PAGE.fullmatch(line.text)}
    bare = [bool(roll(line.text)) for line in lines if line.text[0].isdigit()]
    if most(bare) and 8 * sum(bare) > len(lines):
        return set()  # they are the entries' numbers
    beside = {b for a, b in zip(lines, lines[1:]) if a in pages} | {a for a, b in zip(lines, lines[1:]) if b in pages}
    titles = {line: re.sub(r"\d+", "", line.text).strip(" |-–") for line in lines if is_title(line.text)}
    times = Counter(titles.values())
    return pages | {line for line, title in titles.items() if times[title] > 1 and (line in beside or "\f" in line.raw)}


class Manner:
    """How most of these lines are written, so that one that differs stands out."""

    def __init__(self, lines: list[Line]) -> None:
        self.length = statistics.median(len(line.text) for line in lines)
        self.width = sorted(len(line.text) for line in lines)[int(0.8 * len(lines))]
        self.titled = most([is_title(line.text) for line in lines])
        self.finished = most([is_finished(line.text) for line in lines])

    def is_full(self, line: Line, after: Line) -> bool:
        """Whether the next line's first word might not have fitted on this one."""
        return self.width > 20 and len(line.text) + 1 + len(after.text.split()[0]) > 0.8 * self.width

    def is_heading(self, text: str) -> bool:
        short = len(text) < 0.6 * self.length
        named = re.search(r"\b(?:oracle|table)s?\b", text, re.IGNORECASE) or DICE.match(text)
        return text.endswith(":") or (is_title(text) and bool(named or short or not self.titled))

    def is_unlike(self, text: str) -> bool:
        odd_length = not 0.6 * self.length < len(text) < 2.5 * self.length
        return odd_length or is_finished(text) != self.finished or self.is_heading(text) or bool(ABOUT.search(text))
