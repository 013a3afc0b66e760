"""Tables that draw from one another, as the Abulafia wiki and Perchance write them."""

import re
from collections import defaultdict

from assistant.errors import Problem
from assistant.oracles.oracle import REFERENCE
from assistant.oracles.reader.lines import Line, Row

WEIGHT = r"(\d{1,9}(?:\.\d+)?)"
WEIGHT_FIRST, WEIGHT_LAST = re.compile(rf"{WEIGHT} ?,(.*)"), re.compile(rf"(.*)\^{WEIGHT}")
Tables = dict[str, list[Row]]


def read(lines: list[Line]) -> Tables | None:
    """None, if these lines are in neither form."""
    tables = _abulafia(lines) or _perchance(lines)
    for row in (row for rows in tables.values() for row in rows if row.weight):
        for name in REFERENCE.findall(row.text):
            if not any(other.weight and other.text for other in tables.get(name.strip().lower(), [])):
                raise Problem(f"{row.lines[0]} draws from a table [{name}], which is missing or empty")
    return tables or None


def main_rows(tables: Tables) -> list[Row]:
    """A row that only points to another table stands for that table's rows, so that no element is drawn twice."""
    main = next((name for name in ("main", "output") if tables.get(name)), next(iter(tables)))
    shares: dict[str, float] = defaultdict(float)
    rows = []
    for row in tables[main]:
        if found := REFERENCE.fullmatch(row.text):
            shares[found[1].strip().lower()] += row.weight or 0
        else:
            rows.append(row)
    for name, share in shares.items():
        total = sum(row.weight or 0 for row in tables[name])
        rows += [Row(row.lines, row.text, weight=share * (row.weight or 0) / total) for row in tables[name]]
    reached, waiting = {main}, [main]
    while waiting:
        names = {name.strip().lower() for row in tables[waiting.pop()] for name in REFERENCE.findall(row.text)}
        waiting += names - reached
        reached |= names
    for row in (row for name in tables if name not in reached for row in tables[name]):
        row.lines[0].remarks.append("Never drawn, as nothing refers to its table")
    return rows


def _abulafia(lines: list[Line]) -> Tables:
    """`;name`, then `weight,text`."""
    named = any(re.fullmatch(r"; ?\w[^;,]*", line.text) for line in lines)
    if not named or not any(WEIGHT_FIRST.fullmatch(line.text) for line in lines):
        return {}
    tables: Tables = {}
    rows: list[Row] = []
    for line in lines:
        if line.text.startswith(";"):
            line.heading, rows = True, tables.setdefault(line.text[1:].strip().lower(), [])
        elif found := WEIGHT_FIRST.fullmatch(line.text):
            rows.append(Row([line], found[2].strip(), weight=float(found[1])))
    return tables


def _perchance(lines: list[Line]) -> Tables:
    """A name, then indented items, each perhaps with `^weight`."""
    names = {a: a.text.lower() for a, b in zip(lines, lines[1:]) if b.indent > a.indent == 0 and a.text.isidentifier()}
    drawn = {name.lower() for line in lines for name in re.findall(r"\[(\w+)", line.text)}
    if not (drawn | {"output"}).intersection(names.values()):
        return {}
    tables: Tables = {}
    rows: list[Row] = []

    def choice(found: re.Match[str], line: Line) -> str:
        tables[name := f"choice {len(tables)}"] = [_weighted(Row([line], text)) for text in found[1].split("|")]
        return f"[{name}]"

    for line in lines:
        if not line.indent:
            line.heading = line in names
            rows = tables.setdefault(names[line], []) if line in names and names[line] != "title" else []
        elif text := line.text.partition("//")[0].strip():
            text = re.sub(r"\{([^{}|]*\|[^{}]*)\}", lambda found, line=line: choice(found, line), text)  # type: ignore[misc]
            if "{" in text or (rows and line.indent > rows[0].lines[0].indent):
                raise Problem(f"{line} uses more of Perchance than lists, weights and choices")
            rows.append(_weighted(Row([line], text)))
    return tables


def _weighted(row: Row) -> Row:
    found = WEIGHT_LAST.fullmatch(row.text)
    row.text, row.weight = (found[1].strip(), float(found[2])) if found else (row.text, 1)
    return row
