"""JSON: lists of strings, objects of lists, and objects with a text, such as the results of a Foundry table."""

import json
import re

from assistant.errors import Problem
from assistant.oracles.oracle import FEWEST
from assistant.oracles.reader import labels, markup, records
from assistant.oracles.reader.lines import UNUSED, Line, Row

DEEPEST = 8
# As pasted from a forum, it may have a fence around it and comments above it.
WRAPPING = re.compile(r"\A(?:[ \t]*(?:(?:```|//|#).*)?\n)+|^[ \t]*```.*$", re.MULTILINE)
SCALAR = re.compile(r'"(?:[^"\\]|\\.)*"|-?\d[-+.\deE]*|NaN|-?Infinity')
TEXTS = [*records.TEXTS, "value", "name", "title", "label"]
NOT_ENTRIES = {"tags", "authors", "credits", "keywords", "flags", "meta", "metadata", "source", "rules", "collabels"}

Value = Line | list["Value"] | dict[Line, "Value"] | None


def read(text: str) -> tuple[list[Line], list[Row]] | None:
    """Each string and number in it as a line, and the rows. None, if the text is not meant as JSON."""
    text = WRAPPING.sub(lambda found: "\n" * found[0].count("\n"), text)
    if not re.match(r'\s*(\{(?!\w+\})|\[\s*["\[{\]])', text) or re.match(r"\s*\[\[\w", text):
        return None
    lines: list[Line] = []
    number, counted = 1, 0

    def numbered(found: re.Match[str]) -> str:
        nonlocal number, counted
        number, counted = number + text.count("\n", counted, found.start()), found.start()
        value = json.loads(found[0]) if found[0].startswith('"') else found[0]
        lines.append(Line(range(number, number + 1), markup.plain(value.encode(errors="replace").decode())))
        return f'"{len(lines) - 1}"'

    def placed(value: object, depth: int) -> Value:
        if depth > DEEPEST:
            raise Problem(f"its JSON is nested more than {DEEPEST} deep")
        if isinstance(value, dict):
            return {lines[int(key)]: placed(item, depth + 1) for key, item in value.items()}
        if isinstance(value, list):
            return [placed(item, depth + 1) for item in value]
        return lines[int(value)] if isinstance(value, str) else None

    try:
        json.loads(text)
        # The json module keeps no positions, so it is given each scalar's place in `lines` instead.
        tree = placed(json.loads(SCALAR.sub(numbered, text)), 0)
    except (ValueError, RecursionError) as error:
        raise Problem(f"it looks like JSON, but is not: {error}") from error
    return lines, _rows(tree, {})


def _rows(value: Value, given: dict[str, str]) -> list[Row]:
    """`given` is what the keys and fields above this value say of its entries."""
    if isinstance(value, Line):
        return [records.row([value], value.text, given)]
    if isinstance(value, list):
        if len(value) == 2 and isinstance(first := value[0], Line) and isinstance(last := value[1], Line):
            for label, text, number in ((first, last, "roll"), (last, first, "weight")):
                if part := _label(label.text, number):
                    return [records.row([text, label], text.text, given | part)]
        rows = [row for item in value for row in _rows(item, given)]
        return records.dealt(rows, given.get("suit", ""), rows[0].lines[0]) if rows else []
    return _from_object(value, given) if value else []


def _from_object(value: dict[Line, Value], given: dict[str, str]) -> list[Row]:
    scalars = {key.text.lower(): (key, item) for key, item in value.items() if isinstance(item, Line) and item.text}
    if len(scalars) == len(value) >= FEWEST and all(
        item.text[0].isdigit() and " " not in item.text for _, item in scalars.values()
    ):
        return [records.row([key, item], key.text, given | {"weight": item.text}) for key, item in scalars.values()]
    parts, used = dict(given), list[Line]()
    for key, item in value.items():
        ends = item if isinstance(item, list) and len(item) <= 2 else [item]
        role = "dice" if key.text == "formula" else records.role(key.text)
        role = "rank" if key.text == "value" and labels.rank(getattr(item, "text", "")) else role
        if role not in ("", "text") and len(found := [end for end in ends if isinstance(end, Line)]) == len(ends):
            parts[role] = "-".join(end.text for end in found)
            used += [key, *found]
    if labels.roll(parts.get("roll", "")) and "-" in parts["roll"]:
        parts.pop("weight", "")  # Foundry rolls on the range, and uses the weight only to make one
    inner = {key: item for key, item in value.items() if key not in used and not _leave(key, item)}
    name = next((name for name in TEXTS if name in scalars and scalars[name][0] not in used), "")
    if name in ("name", "title") and labels.suit_heading(scalars[name][1].text):
        parts["suit"] = scalars[name][1].text
    below = {role: parts[role] for role in ("suit", "dice") if role in parts}
    rows = []
    for key, item in inner.items():
        label = _label(key.text, "roll")
        # A lone string is a title or a credit, and a small list in an entry holds its tags.
        holds_entries = not isinstance(item, Line) and not (name and _is_detail(key, item, name))
        if (label or holds_entries) and (found_rows := _rows(item, (below if holds_entries else parts) | label)):
            rows += found_rows
            key.heading = holds_entries
            found_rows[0].lines += [] if holds_entries else [key]
    if rows:
        rows[0].lines += used
    elif name:
        key, item = scalars[name]
        rows = [records.row([item, key, *used], item.text, parts)]
        for other, detail in inner.items():
            if other is not key:
                _unused(other, detail)
    return rows


def _label(text: str, number: str) -> dict[str, str]:
    """`number` is what a plain number would be here."""
    if labels.card(text):
        return {"card": text}
    if labels.roll(text):
        return {number if text.isdigit() else "roll": text}
    if labels.rank(text):
        return {"rank": text}
    return {"suit": text} if labels.suit_heading(text) else {}


def _is_detail(key: Line, item: Value, name: str) -> bool:
    if records.role(key.text) == "text":
        return False
    return name in ("text", "entry", "result") or (
        isinstance(item, list) and len(item) < FEWEST and all(isinstance(part, Line) for part in item)
    )


def _leave(key: Line, item: Value) -> bool:
    if leave := key.text.lower() in NOT_ENTRIES or key.text.startswith("_"):
        _unused(key, item)
    return leave


def _unused(key: Line, item: Value) -> None:
    remark, waiting = f"{UNUSED} field {key.text[:40]!r}", [key, item]
    while waiting:
        if isinstance(part := waiting.pop(), Line):
            part.remarks.append(remark)
        elif part:
            waiting += [*part, *part.values()] if isinstance(part, dict) else part
