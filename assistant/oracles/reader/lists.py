"""Lists with a card, rank, roll or bullet before each entry.

Most entries begin "A ", and some with a number, so the kind of label is decided for the whole list.
"""

import re
from collections import Counter
from dataclasses import dataclass

from assistant.errors import Problem
from assistant.oracles.oracle import RANKS
from assistant.oracles.reader import labels, plain_lists, prose, records
from assistant.oracles.reader.lines import Line, Row, most
from assistant.oracles.reader.weights import follows

BULLET = r"(?:[-*+o–—] |[•·◦▪■●○‣⁃►➢\uf0b7\uf0a7] ?|\*(?=\w))"
GAP = r"(?P<gap>(?: ?(?:[:)\]–—…,;|=→]|\.(?!\d)|->?(?!\d)))+ ?| |$)"
KINDS = {
    kind: re.compile(rf"{BULLET}?[(\[#]?(?P<label>{label}){GAP}(?P<text>.*)", re.IGNORECASE)
    for kind, label in {
        "card": labels.CARD,
        "weight": labels.SHARE,
        "rank": labels.RANKS_FROM_TO,
        "roll": labels.ROLL,
    }.items()
} | {"": re.compile(rf"(?P<label>)(?P<gap>{BULLET}|[a-z][.)] )(?P<text>.*)")}
CARD_LAST = re.compile(rf"(.+) [(\[]({labels.CARD})[)\]]", re.IGNORECASE)
OTHER = re.compile(rf"(?:\S{{1,20}} ){{0,2}}\S{{1,20}}: |\w[.)] |{BULLET}")  # a label of another kind


@dataclass
class Start:
    """A line that seems to start an entry."""

    line: Line
    label: str
    text: str
    punctuated: bool  # "3. Wolves" has a label, and "3 wolves" may not


def read(lines: list[Line]) -> list[Row]:
    furniture = prose.page_furniture(lines)
    lines = [line for line in prose.without_rules(lines) if line not in furniture]
    enough = min(len(lines) / 5, len(RANKS))  # a suit's worth is, however narrowly its entries are wrapped
    if len(cards := _starts(lines, "card")) >= max(2, enough, len(_starts(lines, "roll")) / 2):
        return _rows(lines, cards, "card", "")
    suits = [labels.suit_heading(line.text) for line in lines]
    if not any(suits) or most([bool(suit) for suit in suits]):
        return _section(lines, "")
    sections: list[tuple[Line, str, list[Line]]] = []
    for line, suit in zip(lines, suits):
        if suit:
            sections.append((line, suit, []))
        elif sections:
            sections[-1][2].append(line)
    if len(sections) == 1 and len(under := sections[0][2]) < len(RANKS) and len(_starts(under, "rank")) < 2:
        return _section(lines, "")  # clubs, in a list of weapons
    rows = []
    for heading, suit, under in sections:
        heading.heading = True
        rows += records.dealt(_section(under, suit), suit, heading)
    return rows


def labelled(lines: list[Line]) -> int:
    """How many of these lines look like the items of a list."""
    return max(len(_starts(lines, kind)) for kind in KINDS)


def _section(lines: list[Line], suit: str) -> list[Row]:
    starts = {kind: _starts(lines, kind) for kind in KINDS if kind != "card"}
    if not suit and len({start.label.lower() for start in starts["rank"] if start.label.isalpha()}) < 3:
        del starts["rank"]
    # A label may come after a bullet, so bullets count for less.
    kind = max(starts, key=lambda kind: len(starts[kind]) * (1 if kind else 0.6))
    found = starts[kind]
    among = len(found) > 1 and lines.index(found[-1].line) - lines.index(found[0].line) + 1
    if among and (len(found) >= 0.3 * len(lines) or (len(found) >= 6 and among > len(lines) / 2)):
        return _rows(lines, found, kind, suit)
    return plain_lists.read(lines, len(RANKS)) if suit else plain_lists.read(lines)


def _starts(lines: list[Line], kind: str) -> list[Start]:
    starts = []
    for line in lines:
        text = f"{last[2]}: {last[1]}" if kind == "card" and (last := CARD_LAST.fullmatch(line.text)) else line.text
        if found := KINDS[kind].fullmatch(text):
            punctuated = found["gap"] != " " or "\t" in line.raw.strip() or kind == "weight"
            starts.append(Start(line, found["label"], found["text"], punctuated))
    if not most([start.line.heading for start in starts]):
        starts = [start for start in starts if not start.line.heading]
    if kind == "card":  # a suit's letter goes with a figure or a letter: "height" is no eight of hearts
        starts = [start for start in starts if not re.fullmatch(r"[cdhs][a-z]{3,}", start.label)]
    if kind == "roll":
        return _after_numbered_rules(_in_order(_dashes_apart(starts)))
    if not kind:  # of nested bullets, the level that has most
        level = Counter(start.line.indent // 2 for start in starts).most_common(1)
        return [start for start in starts if start.line.indent // 2 == level[0][0]]
    # "A ferryman" has no ace in it, and "As ever" no spade, unless all are written so.
    if kind == "rank" and len({start.label for start in starts}) < min(0.6 * len(starts), 8):
        return [start for start in starts if start.punctuated]
    sure = [start.punctuated or not start.text[:1].islower() for start in starts]
    figures = most([bool(re.search(r"[\d♠-♧]", start.label)) for start in starts])
    return [start for start, is_sure in zip(starts, sure) if is_sure or (figures and not most(sure))]


def _dashes_apart(starts: list[Start]) -> list[Start]:
    """Where a dash follows each number, "1 - 2 wolves" is no range."""
    firsts = [re.match(r"(\d+) [-–—] ", start.line.text) for start in starts]
    if all(firsts) and all(int(b[1]) in (1, int(a[1]) + 1) for a, b in zip(firsts, firsts[1:]) if a and b):
        for start in starts:
            if not start.punctuated and (found := re.fullmatch(r"(\d+) [-–—] (.+)", start.line.text)):
                start.label, start.text, start.punctuated = found[1], found[2], True
    return starts


def _after_numbered_rules(starts: list[Start]) -> list[Start]:
    again = next((index for index, start in enumerate(starts) if index and start.label == starts[0].label), 0)
    return starts[again:] if most([bool(prose.ABOUT.search(start.text)) for start in starts[:again]]) else starts


def _in_order(starts: list[Start]) -> list[Start]:
    """A bare number is a label if it goes on from the one before, or leads to the next."""
    rolled = [(start, roll) for start in starts if (roll := labels.roll(start.label))]
    punctuated = most([start.punctuated for start in starts])
    kept = []
    before: range | None = None
    for (start, roll), (_, after) in zip(rolled, [*rolled[1:], (None, None)]):
        goes_on, leads = before and follows(before, roll), after and follows(roll, after)
        in_the_way = before and after and follows(before, after) and (not goes_on or punctuated)
        higher = roll[0] > before[0] if before else after and after[0] > roll[0]
        rises = higher and not start.text[:1].islower() and not punctuated
        if start.punctuated or (not in_the_way and (goes_on or leads or rises or len(roll) > 1)):
            kept.append(start)
            before = roll
    return kept


def _rows(lines: list[Line], starts: list[Start], kind: str, suit: str) -> list[Row]:
    start_at, manner = {start.line: start for start in starts}, prose.Manner(lines)
    finished = most([prose.is_finished(start.text) for start in starts])
    rows: list[Row] = []
    dice, coming = "", iter(starts)
    following = next(coming, None)
    for before, line in zip([None, *lines], lines):
        if start := start_at.get(line):
            text = re.sub(r" ?(\.{3}|…)$", "", start.text) if kind == "card" else start.text
            rows.append(records.row([line], text, {kind: start.label, "suit": suit, "dice": dice}))
            following = next(coming, None)
        elif rows and rows[-1].lines[-1] is before and _goes_on(rows[-1], line, following, manner, finished):
            rows[-1].join(line)
        else:
            line.heading |= prose.is_title(line.text) or bool(labels.suit_heading(line.text))
            dice = line.text if labels.DICE.search(line.text) else dice
    _refuse_two_columns(rows)
    return rows


def _goes_on(row: Row, line: Line, following: Start | None, manner: prose.Manner, finished: bool) -> bool:
    """Whether a line without a label, just after an entry, is the rest of it."""
    before = row.lines[-1]
    if line.heading or labels.suit_heading(line.text):
        return False
    if not row.text or row.lines[0].heading:
        return True
    if line.indent > row.lines[0].indent + 1:
        return not (following and following.line.indent > line.indent)
    unfinished = not prose.is_finished(before.text)
    lower = line.text[0].islower() and not (prose.is_title(line.text) or re.match(r"http|www|o ", line.text))
    if line.apart:  # over a page break
        return unfinished and lower and manner.is_full(before, line)
    if lower or before.text.endswith((",", "-")) or before.text.split()[-1] in prose.SMALL_WORDS:
        return True
    if prose.is_title(line.text) or line.text.endswith(":") or prose.ABOUT.search(line.text) or OTHER.match(line.text):
        return False
    return (unfinished and (finished or prose.is_finished(line.text))) or manner.is_full(before, line)


def _refuse_two_columns(rows: list[Row]) -> None:
    """Copied from a page, two columns come out as "1 Drizzle 11 Fog"."""
    rolled = [(row, row.roll) for row in rows if row.roll]
    second = [re.search(rf"\S ({labels.ROLL})[.):]? \S", row.text) for row, _ in rolled]
    roll = labels.roll(second[0][1]) if most([bool(found) for found in second]) and second[0] else None
    if roll and (follows(rolled[-1][1], roll) or follows(rolled[0][1], roll)):
        raise Problem(f"{rolled[0][0].lines[0]} seems to hold two entries. Give each a line of its own")
