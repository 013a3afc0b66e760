"""What each column of a table holds, by its name or else by what is in it."""

from collections import Counter
from dataclasses import dataclass

from assistant.oracles.reader import labels, records
from assistant.oracles.reader.lines import EMPTY, SKIPPED, UNUSED, Line, Row, most

LABELS = {"card": labels.CARD, "roll": labels.ROLL, "rank": labels.RANKS_FROM_TO, "weight": rf"{labels.SHARE}|\d*\.\d+"}


@dataclass
class Cells:
    lines: list[Line]
    cells: list[str]

    def __post_init__(self) -> None:
        self.filled = [cell for cell in self.cells if cell]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def kind(cell: str) -> str:
    """The kind of label that fills this cell, if one does."""
    suit = "suit" if cell.lower() in labels.SUIT_OF else ""
    return next((name for name, label in LABELS.items() if labels.is_a(label, cell)), suit)


def read(header: Cells | None, body: list[Cells], suit: str, separator: str) -> list[Row]:
    if not header:
        header, body = _unknown_header(body)
    names = header or Cells(body[0].lines, [])
    names.lines[0].heading |= bool(header)
    width = max((column + 1 for row in [names, *body] for column, cell in enumerate(row.cells) if cell), default=0)
    roles = [_role(names.at(column), [row.at(column) for row in body]) for column in range(width)]
    if separator in ",;":
        roles = _gather_overflow(names, body, roles, separator)
    # Two halves of a table may stand side by side.
    first = next((role for role in roles if role), "")
    edges = [column for column, role in enumerate(roles[:-1]) if role == first and roles[column + 1] in ("text", "?")]
    edges = [0, *edges[1:], len(roles)] if first in ("roll", "card", "rank") else [0, len(roles)]
    parts = [{column: roles[column] for column in range(*ends)} for ends in zip(edges, edges[1:])]
    return [row for part in parts for row in _rows(names, body, part, suit)]


def _unknown_header(body: list[Cells]) -> tuple[Cells | None, list[Cells]]:
    """The last row before the labels start, if it is short enough to be one."""
    start = next((index for index, row in enumerate(body) if any(map(kind, row.filled))), 0)
    above = body[start - 1]
    if start and len(above.filled) > 1 and max(map(len, above.filled)) < 25:
        return above, body[start:]
    return None, body[start:]


def _role(name: str, cells: list[str]) -> str:
    """As `records.role`, and "?" for other words, and "" for an empty column."""
    kinds = Counter(kind(cell) for cell in cells if cell)
    named = records.role(name)
    if not kinds:
        return "text" if named == "text" else ""
    if 2 * kinds[""] >= kinds.total():
        return named if named in ("text", "weight") else "?"
    if named and named != "text":
        return named
    return "rank" if kinds["rank"] else kinds.most_common(1)[0][0]


def _gather_overflow(names: Cells, body: list[Cells], roles: list[str], separator: str) -> list[str]:
    """Typed by hand, a last column has no quotes around its commas."""
    words = [column for column, role in enumerate(roles) if role in ("text", "?")]
    if names.filled:
        last = max(column for column, name in enumerate(names.cells) if name)
    elif words and not any(roles[column] not in ("", "?") for column in range(words[0], len(roles))):
        last = words[0]
    else:
        return roles
    if last not in words:
        return roles
    for row in body:
        row.cells[last:] = [f"{separator} ".join(filter(None, row.cells[last:]))]
    return roles[: last + 1]


def _rows(names: Cells, body: list[Cells], roles: dict[int, str], suit: str) -> list[Row]:
    texts = _text_columns(names, body, roles)
    parts: dict[str, int] = {}
    for column, role in roles.items():
        if role == "roll" and column - 1 == parts.get("roll") and not names.filled:
            parts["low"], role = column - 1, "high"
        elif role == "roll" and texts and not records.role(names.at(column)):
            role = _number_role(
                [row.at(column) for row in body], names.at(column), column > texts[0], "suit" in roles.values()
            )
        if column not in texts and role not in ("", "?", "text") and role not in parts:
            parts[role] = column
        elif column not in texts and role:
            for row in (row for row in body if row.at(column)):
                row.lines[0].remarks.append(f"{UNUSED} column {names.at(column)[:40] or column + 1!r}")
    # A title or a remark has a row to itself, with no label.
    wide = most([len(row.filled) > 1 for row in body])
    for row in body:
        if wide and len(row.filled) == 1 and not _is_lone_entry(row, texts, parts):
            row.cells, row.lines[0].remarks = [], [SKIPPED]
    rows = []
    for column in texts:
        name = names.at(column) if len(texts) > 1 or labels.suit_heading(names.at(column)) else ""
        given = {"suit": labels.suit(name) or suit, "dice": " ".join(names.cells)}
        given |= {"rank": name} if labels.rank(name) and "suit" in parts else {}
        found = [
            records.row(row.lines, row.at(column), given | {role: row.at(at) for role, at in parts.items()})
            for row in body
            if row.at(column)
        ]
        rows += records.dealt(found, given["suit"], names.lines[0])
    for row in body:
        if not any(map(row.at, texts)) and any(map(row.at, roles)):
            row.lines[0].remarks.append(EMPTY)
    return rows


def _is_lone_entry(row: Cells, texts: list[int], parts: dict[str, int]) -> bool:
    return len(texts) == 1 and texts[0] > 0 and bool(row.at(texts[0])) and "card" not in parts


def _text_columns(names: Cells, body: list[Cells], roles: dict[int, str]) -> list[int]:
    """Each one under a suit or a number. Failing that the best named, or the one with most in it."""
    words = [column for column, role in roles.items() if role in ("text", "?")]
    if grid := [column for column in words if labels.suit(names.at(column)) or kind(names.at(column))]:
        return grid
    named = {names.at(column).lower(): column for column in reversed(words)}
    best = [named[name] for name in records.TEXTS if name in named and name != "oracle"]
    return best[:1] or sorted(words, key=lambda column: -sum(len(row.at(column)) for row in body))[:1]


def _number_role(cells: list[str], name: str, after_text: bool, has_suit: bool) -> str:
    """Numbers under no known name are rolls if they rise, and with no name at all otherwise weights."""
    rolls = [roll for cell in cells if (roll := labels.roll(cell))]
    rising = sum(after[0] > before[0] for before, after in zip(rolls, rolls[1:])) > 0.7 * (len(rolls) - 1)
    if has_suit or any(len(roll) > 1 for roll in rolls) or (rising and not after_text):
        return "roll"
    return "?" if name else "weight"
