"""Oracles as people post them. Each line becomes an entry, or is in the report with its number.

`markup` makes lines of the text. One of `json_file`, `nested`, `tables` and `lists` makes rows of the lines,
`weights` gives the rows their chances, and `report` lists every line that no row has claimed.
"""

import re
from dataclasses import dataclass

from assistant.errors import Problem
from assistant.oracles.oracle import DECK, FEWEST, LONGEST_ENTRY, Entry, Oracle
from assistant.oracles.reader import json_file, labels, lists, markup, nested, report, tables, weights
from assistant.oracles.reader.lines import EMPTY, Line, Row

CODE = re.compile(
    r"(?:(?:export|var|let|const|local|my) )*[$\w.]{1,60}(?:: [\w\[\]<>]{1,40})? ?(?::?=|<-) ?(?:[\[{(\"']|\w+\(|new )"
    r"|(?:def|function|func|fn) \w+ ?\(|import [\w.]+;?$|from [\w.]+ import |INSERT INTO |#?!/|\\[a-z]+[{ ]"
    r"|return \{|!import-table|\[?'[^']*',$|.*[\]}];$"
    r"|<[?!]?[a-z]+(?: [^<>]*)?>|<\?|.*\) ?\{$|(?:print|console\.log)\(|- (?:text|name|card|roll|result|weight|id): "
)
PLACEHOLDER = re.compile(r"\[[^\[\]]+\]|\{[^{}]+\}|#\w+#")


@dataclass(frozen=True)
class Reading:
    oracle: Oracle
    notes: tuple[report.Note, ...] = ()

    def report(self) -> list[str]:
        return report.worded(self.notes)

    def listed(self) -> list[str]:
        entries = self.oracle.entries
        total, even = sum(entry.weight for entry in entries), len({entry.weight for entry in entries}) == 1
        return [f"{e.card}: {e.text}" + ("" if even else f" ({100 * e.weight / total:.3g}%)") for e in entries]

    def summary(self, done: str) -> str:
        count, first = len(self.oracle.entries), [f"  {line}" for line in self.listed()[:FEWEST]]
        ask = f"Ask to open a chapter from {self.oracle.title}."
        return "\n".join([f"{done} {count} entries, starting with:", *first, *self.report(), ask])


def read(text: str, title: str) -> Reading:
    text = re.sub(r"\r\n?|[\x85\u2028\u2029]", "\n", text.removeprefix("\ufeff"))
    named: nested.Tables = {}
    if found := json_file.read(text):
        lines, rows = found
    elif found_tables := nested.read(lines := markup.lines(text)):
        named = {name: _drawable(table) for name, table in found_tables.items()}
        rows = nested.main_rows(named)
    elif code := next((line for line in lines if CODE.match(line.text)), None):
        raise Problem(f"{code} looks like code. Copy just the entries into a file, one on each line")
    else:
        rows = lists.read(lines) if (table := tables.read(lines)) is None else table
    if not named:
        weights.weigh(rows)
        rows = _drawable(rows)
        _remark_on_leftovers(rows)
    oracle = Oracle(
        title=title,
        entries=tuple(map(_entry, rows, _cards(rows))),
        tables={name: tuple(_entry(row, "") for row in table) for name, table in named.items()},
    )
    notes = report.notes(text, lines, [*rows, *(row for table in named.values() for row in table)])
    try:
        return Reading(oracle.checked(), notes)
    except Problem as problem:
        raise Problem(f"{problem}{_first_skipped(lines, rows) if not named else ''}") from problem


def _drawable(rows: list[Row]) -> list[Row]:
    filled = {line for row in rows if row.text for line in row.lines}
    for row in rows:
        if len(row.text) > LONGEST_ENTRY:
            raise Problem(f"the entry on {row.lines[0]} is over {LONGEST_ENTRY} characters")
        if not row.text and row.lines[0] not in filled:
            row.lines[0].remarks.append(EMPTY)
        elif row.weight == 0:
            row.lines[0].remarks.append("Skipped, as its weight is 0")
    return [row for row in rows if row.text and row.weight != 0]


def _remark_on_leftovers(rows: list[Row]) -> None:
    for row in rows:
        if PLACEHOLDER.search(row.text):
            row.lines[0].remarks.append("Kept as written, for there is no table to fill its brackets from")
        elif not row.card and re.match(rf"(?:{labels.ROLL}|{labels.CARD})[.:)] ", row.text, re.IGNORECASE):
            row.lines[0].remarks.append("Kept whole, though it may start with a label")


def _cards(rows: list[Row]) -> list[str]:
    """Fifty-two entries without cards are dealt a deck in order. Any others without one are numbered."""
    if len(rows) == len(DECK) and not any(row.card for row in rows):
        return DECK
    holders: dict[str, Row] = {}
    for number, row in enumerate(rows, 1):
        card = "second joker" if row.card == "joker" and "joker" in holders else row.card or str(number)
        if card in holders:
            first, second = holders[card].lines[0], row.lines[0]
            raise Problem(f"it has the {card} twice, on {first} and {second}. Give each oracle a file of its own")
        holders[card] = row
    return list(holders)


def _entry(row: Row, card: str) -> Entry:
    return Entry(card=card, text=row.text, weight=row.weight or 1)


def _first_skipped(lines: list[Line], rows: list[Row]) -> str:
    used = {line for row in rows for line in row.lines}
    return next((f". The first thing that was not read as one is on {line}" for line in lines if line not in used), "")
