"""What every form is read from, and into. A line that no row claims is reported, so no form can lose one."""

import re
from dataclasses import dataclass, field

HEADING, SKIPPED, MARKUP = "Taken as a heading", "Skipped, as not an entry", "Skipped, as only markup"
JOINED, EMPTY = "Joined to the entry above", "Skipped, as an entry with no text"
UNUSED = "Did not use the"  # column or field


@dataclass(eq=False)
class Line:
    """A line without its markup. In HTML and JSON it is one element or value, wherever the file breaks its lines."""

    numbers: range  # in the file, from 1
    raw: str  # with its tabs and indent
    heading: bool = False  # marked as one
    apart: bool = False  # after a blank line or a rule
    remarks: list[str] = field(default_factory=list)  # what the report says of it

    def __post_init__(self) -> None:
        self.text = " ".join(self.raw.split())
        self.indent = len(self.raw.expandtabs(4)) - len(self.raw.expandtabs(4).lstrip())

    def __str__(self) -> str:
        return f"line {self.numbers[0]} ({self.text[:50]!r})"


@dataclass
class Row:
    """An entry as the file gives it."""

    lines: list[Line]
    text: str
    card: str = ""
    roll: range | None = None  # the numbers that select it
    weight: float | None = None
    dice: str = ""  # text near it that may name the dice, such as "2d6"

    def join(self, line: Line) -> None:
        if self.text:
            line.remarks.append(JOINED)
        self.lines.append(line)
        self.text += line.text if re.fullmatch(r"\w-", self.text[-2:]) or not self.text else f" {line.text}"


def most(facts: list[bool]) -> bool:
    return 2 * sum(facts) > len(facts)
