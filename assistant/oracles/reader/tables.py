"""Rows of cells: a spreadsheet, saved or pasted, or a table in Markdown or HTML."""

import csv
import re
from contextlib import suppress
from dataclasses import dataclass, field

from assistant.oracles.oracle import FEWEST
from assistant.oracles.reader import columns, labels, lists, records
from assistant.oracles.reader.columns import Cells
from assistant.oracles.reader.lines import JOINED, Line, Row, most

TALLEST_CELL, WIDEST = 20, 100  # lines, and columns


@dataclass
class Table:
    header: Cells | None
    suit: str  # of the heading above it
    body: list[Cells] = field(default_factory=list)


def read(lines: list[Line]) -> list[Row] | None:
    """None, if these lines are no table."""
    for separator in "|\t;,":
        if not any(separator in line.raw for line in lines):
            continue
        tables = [table for table in _tables(_split(lines, separator)) if _is_real(table, separator, len(lines))]
        inside = {line for table in tables for cells in table.body for line in cells.lines}
        outside = [line for line in lines if line not in inside]
        # A comma or a tab may be in any list, but nobody draws a Markdown table by chance.
        rivals = len(outside) / 2 if separator != "|" else 0
        if len(inside) > max(lists.labelled(outside), rivals, 1):
            for table in tables:
                for cells in table.body:
                    for line in cells.lines[1:]:
                        line.remarks.append(JOINED)
            return [row for table in tables for row in columns.read(table.header, table.body, table.suit, separator)]
    return None


def _split(lines: list[Line], separator: str) -> list[Cells]:
    rows, index = [], 0
    while index < len(lines):
        raw, height = lines[index].raw, 1
        cells = raw.split(separator)
        if separator == "|":
            cells = [cell.replace(r"\|", "|") for cell in re.split(r"(?<!\\)\|", raw.strip().removeprefix("|"))]
            cells = cells if "|" not in raw or len(cells) > 1 else [*cells, ""]
        elif '"' in raw:
            ahead = (f"{line.raw.rstrip(' ')}\n" for line in lines[index : index + TALLEST_CELL])
            reader = csv.reader(ahead, delimiter=separator, skipinitialspace=True, strict=True)
            with suppress(csv.Error):  # then the quotation marks are part of the text
                cells, height = next(reader), reader.line_num
        cells[WIDEST:] = [separator.join(cells[WIDEST:])] if any(cells[WIDEST:]) else []
        rows.append(Cells(lines[index : index + height], [" ".join(cell.split()) for cell in cells]))
        index += height
    return rows


def _tables(rows: list[Cells]) -> list[Table]:
    tables = [Table(None, "")]
    carded = most([bool(labels.card(row.cells[0])) for row in rows])  # then D10 is a card, and not a die
    for row in rows:
        table, filled = tables[-1], row.filled
        if len(filled) == 1 and (suit := labels.suit_heading(filled[0])) and not _has_suit_columns(table):
            tables.append(Table(table.header, suit))
        elif _is_header(row) and not (carded and labels.card(row.cells[0])):
            tables.append(Table(row, "" if table.body else table.suit))
        elif len(row.cells) > 1:
            table.body.append(row)
    return [table for table in tables if table.body]


def _has_suit_columns(table: Table) -> bool:
    return bool(table.header and any(map(labels.suit_heading, table.header.filled)))


def _is_header(row: Cells) -> bool:
    if row.lines[0].heading and "|" in row.lines[0].raw:
        return True
    names = row.filled
    if len(names) < 2 or max(map(len, names)) > 40:
        return False
    if len(names) >= FEWEST and (all(map(labels.rank, names[1:])) and len(set(names[1:])) == len(names) - 1):
        return True  # a grid
    known = records.role(names[0]) or (any(map(records.role, names)) and not columns.kind(names[0]))
    return bool(known) or sum(bool(labels.suit_heading(name)) for name in names) > 1


def _is_real(table: Table, separator: str, lines: int) -> bool:
    """Only a header, a column of labels or an even number of cells shows that the separator is one."""
    if table.header:
        names = table.header.filled
        telling = any(records.role(name) == "text" or labels.suit(name) for name in names)
        fitting = [
            len(row.cells) >= min(len(names), 3) and (telling or any(map(columns.kind, row.filled)))
            for row in table.body
        ]
        return separator == "|" or most(fitting)
    filled = [row.filled for row in table.body]
    if separator == "\t" and most([len(cells) < 2 or (len(cells) == 2 and _starts_list(cells[0])) for cells in filled]):
        return False  # a list, whose lines may be wrapped
    if most([len(cells) > 1 and bool(columns.kind(cells[0]) or columns.kind(cells[-1])) for cells in filled]):
        return True
    if separator in "|\t":
        return most([len(cells) > 1 for cells in filled])
    return len(table.body) == lines and all(len(cells) == 1 for cells in filled)  # a column, and empty ones beside it


def _starts_list(cell: str) -> bool:
    return bool(columns.kind(cell) or re.fullmatch(lists.BULLET, f"{cell} "))
