"""An entry with named parts, such as a spreadsheet's row or a JSON object."""

import re

from assistant.errors import Problem
from assistant.oracles.oracle import RANKS
from assistant.oracles.reader import labels
from assistant.oracles.reader.lines import Line, Row

# The first of these that a record has is its text.
TEXTS = "text entry entries element elements result results description content prompt oracle".split()
ROLES = dict.fromkeys(TEXTS, "text") | {
    name: role
    for role, names in {
        "card": "card cards code",
        "rank": "rank",
        "suit": "suit",
        "roll": "roll rolls range die dice # no nr number",
        "low": "min from low floor",
        "high": "max to high ceiling",
        "weight": "weight weights chance probability frequency odds %",
    }.items()
    for name in names.split()
}


def role(name: str) -> str:
    """What a column or a field of this name holds, if the name says."""
    name = name.lower().strip(" .:")
    if re.fullmatch(rf"(?:dice: ?|roll )?\(?{labels.DICE.pattern}\)?(?: roll)?", name):
        return "roll"
    return ROLES.get(re.sub(r" ?\(.{0,20}\)$", "", name), "")


def row(lines: list[Line], text: str, parts: dict[str, str]) -> Row:
    """`parts` are by role."""
    found = Row(lines, text, dice=parts.get("dice", ""))
    name, suit = parts.get("card", ""), labels.suit(parts.get("suit", ""))
    ranks = labels.ranks(parts.get("rank") or name or parts.get("roll", ""))
    roll = "-".join(filter(None, (parts.get("low"), parts.get("high")))) or parts.get("roll", "")
    found.card = labels.card(name) or (f"{ranks[0]} of {suit}" if ranks and suit else "")
    if found.card or (ranks and "rank" in parts):
        found.weight = len(ranks) or None
    elif roll:
        found.roll = labels.roll(roll)
    if ((name or roll or parts.get("rank")) and not (found.card or found.roll or ranks)) or (
        parts.get("suit") and not suit
    ):
        lines[0].remarks.append("Kept, though its card or number cannot be read")
    if weight := parts.get("weight", "").replace(",", ".").rstrip("% "):
        if not re.fullmatch(r"(\d{1,9}(\.\d+)?|\.\d+)([eE][-+]?0?\d)?", weight):
            raise Problem(f"the weight {parts['weight']!r} on {lines[0]} is not a number")
        found.weight = float(weight)
    return found


def dealt(rows: list[Row], suit: str, heading: Line) -> list[Row]:
    """Thirteen rows under a suit go from the ace to the king."""
    if suit and rows and not any(row.card for row in rows):
        if len(rows) != len(RANKS):
            heading.remarks.append("Has not thirteen entries, so they have no cards")
        for row, rank in zip(rows, RANKS if len(rows) == len(RANKS) else ()):
            row.card = f"{rank} of {labels.suit(suit)}"
    return rows
