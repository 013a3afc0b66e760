"""What became of each line that is not simply an entry."""

from assistant.core import Frozen
from assistant.oracles.reader.lines import HEADING, JOINED, MARKUP, SKIPPED, UNUSED, Line, Row

SHOWN = 100  # characters of a line


class Note(Frozen):
    line: int
    what: str
    text: str


def notes(text: str, lines: list[Line], rows: list[Row]) -> tuple[Note, ...]:
    used = {line for row in rows for line in row.lines}
    found = [
        Note(line=number, what=what, text=line.text)
        for line in lines
        for what in line.remarks or ([] if line in used else [HEADING if line.heading else SKIPPED])
        for number in line.numbers
    ]
    read = {number for line in lines for number in line.numbers}
    found += [
        Note(line=number, what=MARKUP, text=line.strip())
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip() and number not in read
    ]
    return tuple(sorted(dict.fromkeys(found), key=lambda note: note.line))


def worded(notes: tuple[Note, ...]) -> list[str]:
    """By kind. Where nothing that could be an entry is at stake, the line numbers are enough."""
    kinds: dict[str, list[Note]] = {}
    for note in notes:
        kinds.setdefault(note.what, []).append(note)
    said = []
    for what, alike in kinds.items():
        if what in (MARKUP, JOINED) or what.startswith(UNUSED):
            said.append(f"{what}: {_spans(sorted({note.line for note in alike}))}")
        else:
            said += [f"{what}:", *(f"  line {note.line}: {_cut(note.text)}" for note in alike)]
    return said


def _cut(text: str) -> str:
    return text if len(text) <= SHOWN else f"{text[:SHOWN]}..."


def _spans(numbers: list[int]) -> str:
    present = set(numbers)
    ends = zip((n for n in numbers if n - 1 not in present), (n for n in numbers if n + 1 not in present))
    spans = ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in ends)
    return f"line {spans}" if len(numbers) == 1 else f"lines {spans}"
