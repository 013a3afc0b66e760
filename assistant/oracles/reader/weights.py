"""The chance of each row, from the rolls that select it."""

import re
from collections import Counter

from assistant.oracles.reader.labels import DICE
from assistant.oracles.reader.lines import Row, most

MOST_DICE, MOST_SIDES = 10, 100  # of dice that are summed
AFTER_TEXT = re.compile(r"(.+?) ?(?:\^|\((?:x|weight:? |(?=[\d.]+%)))(\d{1,9}(?:\.\d+)?)%?\)?", re.IGNORECASE)


def follows(before: range, after: range) -> bool:
    """21 follows 16 on a d66, and 00 follows 99."""
    last = before[-1]
    digit_dice = last > 10 and last % 10 in (4, 6, 8) and after[0] % 10 == 1 and 0 < after[0] - last < 50
    return after[0] == last + 1 or digit_dice or (after == range(1) and last in (9, 99, 999))


def weigh(rows: list[Row]) -> None:
    """Where the rolls start again there is another table, whose rows count on average as much as the first's."""
    written = [AFTER_TEXT.fullmatch(row.text) for row in rows]  # "^3", "(x3)", "(weight 3)" or "(30%)"
    usual = most([bool(found) for found in written])
    for row, found in zip(rows, written):
        if found and not row.roll and (usual or "^" in row.text):
            row.text, row.weight = found[1], float(found[2])
    tables: list[list[tuple[Row, range]]] = []
    for row in rows:
        if row.roll:
            before = tables[-1][-1][1] if tables else None
            if not before or (row.roll[0] < before[0] and not follows(before, row.roll)):
                tables.append([])
            tables[-1].append((row, row.roll))
    for table in tables:
        ways = _ways([roll for _, roll in table], table[0][0].dice)
        scale = len(table) / sum(ways) if len(tables) > 1 else 1
        for (row, _), count in zip(table, ways):
            row.weight = count * scale if row.weight is None else row.weight
        for (_, before), (row, roll) in zip(table, table[1:]):
            if not follows(before, roll) and len({table[0][1], table[-1][1]}) > 1:
                row.lines[0].remarks.append("Kept, though its number does not follow the one before")
    for table in tables[1:]:
        table[0][0].lines[0].remarks.append("Starts another table, which joins the same oracle")


def _ways(rolls: list[range], dice: str) -> list[int]:
    """How many ways the dice can fall for each."""
    low, high = rolls[0][0], rolls[-1][-1]
    ends = "".join(f"{roll[0]}{roll[-1]}" for roll in rolls)
    if (low, high) in ((11, 44), (11, 66), (11, 88), (111, 666)) and "0" not in ends and max(ends) == str(high)[0]:
        return [sum("0" < min(str(n)) <= max(str(n)) <= max(ends) for n in roll) for roll in rolls]
    for count, sides in DICE.findall(dice):
        summed = count and sides != "%" and 1 < int(count) <= MOST_DICE and int(sides) <= MOST_SIDES
        if summed and (low, high) == (int(count), int(count) * int(sides)):
            totals = Counter({0: 1})
            for _ in range(int(count)):
                totals = Counter({n: sum(totals[n - 1 - f] for f in range(int(sides))) for n in range(high + 1)})
            return [sum(ways for n, ways in totals.items() if n in roll) or 1 for roll in rolls]
    return [len(roll) for roll in rolls]
