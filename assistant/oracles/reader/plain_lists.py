"""Lists with nothing before an entry, where only its place and manner tell it from a title."""

import re

from assistant.oracles.oracle import DECK, FEWEST
from assistant.oracles.reader import prose, records
from assistant.oracles.reader.labels import DICE
from assistant.oracles.reader.lines import Line, Row, most


def read(lines: list[Line], whole: int = len(DECK)) -> list[Row]:
    """`whole` is how many entries there probably are: a deck or a suit."""
    if not most([line.heading for line in lines]):
        lines = [line for line in lines if not line.heading]
    if not lines:
        return []
    manner = prose.Manner(lines)
    rows = _unwrapped(lines, manner)
    if len(rows) < len(lines):
        manner = prose.Manner([Line(row.lines[0].numbers, row.text) for row in rows])
    spaced = sum(row.lines[0].apart for row in rows) > 0.7 * len(rows)
    blocks: list[list[Row]] = []
    for row in rows:
        if not blocks or (row.lines[0].apart and not spaced):
            blocks.append([])
        blocks[-1].append(row)
    kept = _without_surroundings(blocks, manner, whole)
    # No line of a list that is just whole is a title, unless it says so.
    if len(kept) != whole:
        kept = _without_headings(kept, manner, spaced)
    if len(kept) == whole + 1 and len(kept[0].text) < min(len(row.text) for row in kept[1:]):
        kept.pop(0).lines[0].heading = True
    for row in kept:
        row.text = _unquoted(row.text)
        at_an_end = row is kept[0] or row is kept[-1]
        if row.text.endswith(":") or prose.ABOUT.search(row.text) or (at_an_end and manner.is_heading(row.text)):
            row.lines[0].remarks.append("Kept, though it may not be an entry")
    return kept


def _unwrapped(lines: list[Line], manner: prose.Manner) -> list[Row]:
    """A full line goes on in lower case. If that is common, and entries end in full stops, any full line may go on."""
    broken = {
        after
        for line, after in zip(lines, lines[1:])
        if not after.apart and not prose.is_finished(line.text) and manner.is_full(line, after)
    }
    lower = {line for line in broken if line.text[0].islower() and lines[0].text[0].isupper()}
    if sum(line.text[0].islower() for line in lines) > 2 * len(lower):
        lower = set()
    lasts = [line for line, after in zip(lines, [*lines[1:], None]) if after not in lower]
    stops = len(lower) > 1 and most([prose.is_finished(line.text) for line in lasts])
    rows: list[Row] = []
    for line in lines:
        if line in (broken if stops else lower):
            rows[-1].join(line)
            continue
        if stops and rows and not line.apart and manner.is_full(rows[-1].lines[-1], line):
            line.remarks.append("Kept as an entry, though it may be the rest of the one above")
        rows.append(Row([line], line.text))
    return rows


def _without_surroundings(blocks: list[list[Row]], manner: prose.Manner, whole: int) -> list[Row]:
    """A small paragraph apart from the list is not part of it, unless it is written just like the entries."""
    largest = max(map(len, blocks))
    kept = []
    for block in blocks:
        unlike = [manner.is_unlike(row.text) for row in block]
        small = largest >= FEWEST and len(block) < largest and (len(block) <= 3 or 4 * len(block) < largest)
        rules = len(block) < min(largest, 7) and any(prose.ABOUT.search(row.text) for row in block)
        if rules or (small and (largest == whole or 2 * sum(unlike) >= len(block))):
            block[0].lines[0].heading |= prose.is_title(block[0].text)
            continue
        if small and len(block) == 1:
            block[0].lines[0].remarks.append("Kept, though it stands apart")
        kept += block
    return kept


def _without_headings(rows: list[Row], manner: prose.Manner, spaced: bool) -> list[Row]:
    """A heading starts a paragraph or has lines indented under it. Credits and rules stand at either end."""
    firsts = [row for row in rows if row.lines[0].apart and not spaced]
    each_has_one = len(firsts) > 1 and all(manner.is_heading(row.text) for row in firsts)
    kept: list[Row] = []
    for row, after in zip(rows, [*rows[1:], None]):
        line, text = row.lines[0], row.text
        # One word is in title case whatever it is.
        clear = " " in text or text.endswith(":") or each_has_one or len(text) < 0.3 * manner.length
        loud = (text.endswith(":") or text.isupper()) and 2 * len(text) < manner.length
        if (
            ((line.apart or not kept or loud) and manner.is_heading(text) and clear)
            or (after and after.lines[0].indent > line.indent + 1 and len(text) < 40)
            or (not kept and (records.role(text) or (DICE.match(text) and not (after and DICE.match(after.text)))))
        ):
            line.heading = True
        elif not ((not kept or not after) and prose.ABOUT.search(text)) and not text.startswith("//"):
            kept.append(row)
    return kept


def _unquoted(text: str) -> str:
    """A spreadsheet with one column quotes each cell that has a comma."""
    found = re.fullmatch(r'"((?:[^"]|"")*)",?', text)
    return found[1].replace('""', '"') if found else text
