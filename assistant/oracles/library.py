"""The oracles at hand: our own eight, and those that the table has imported."""

import re
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from assistant import paths, text_files
from assistant.errors import Problem
from assistant.oracles import reader
from assistant.oracles.oracle import DECK, Entry, Oracle, Role
from assistant.oracles.reader import Reading

LARGEST = 1_000_000  # bytes
# The book's four names select the grim oracle of that theme, unless one has been imported under that name.
GRIM = {
    "The Crimson Veil": ("blood and sex", "blood", "passion"),
    "The Bronze Throne": ("god kings of war", "god kings", "war"),
    "The Sleepless Dead": ("unquiet past", "restless past", "past"),
    "The Whispering Court": ("nest of vipers", "vipers", "viper", "intrigue"),
}
WRY = ("Wine and Knives", "Banners and Ashes", "The Shallow Grave", "Silk and Venom")  # the same themes, in order
OWN = (*GRIM, *WRY)
Tone = Literal["grim", "wry"]


def _key(name: str) -> str:
    words = re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "s", name.casefold().replace("&", " and ")))
    return " ".join(word for word in words if word not in ("the", "a", "oracle"))


def _file(title: str) -> Path:
    return paths.home() / "oracles" / f"{_key(title)}.json"


def imported() -> list[str]:
    return sorted(file.stem for file in (paths.home() / "oracles").glob("*.json"))


def is_imported(title: str) -> bool:
    return _key(title) in imported()


def names() -> dict[str, str]:
    """Each way to name an oracle, and the key of the one that it selects."""
    theirs, ways = imported(), dict[str, str]()
    for title, (book, *short) in GRIM.items():
        ways |= {_key(title): _key(title)} | dict.fromkeys([book, *short], book if book in theirs else _key(title))
    return ways | {key: key for key in (*map(_key, WRY), *theirs)}


def choices(name: str | None = None, tone: Tone | None = None) -> list[str]:
    """The oracles that would do. The wry ones must be asked for, by name or by tone."""
    ways = names()
    if not name:
        return [*{"grim": GRIM, "wry": WRY}[tone]] if tone else sorted({*map(_key, GRIM), *imported()})
    for (grim, (book, *_)), wry in zip(GRIM.items(), WRY):
        if tone and ways.get(_key(name)) in (_key(grim), _key(wry), book):
            return [wry if tone == "wry" else book]
    return [name]


def load(name: str) -> Oracle:
    if not (key := names().get(_key(name))):
        raise Problem(f"There is no oracle or file called {name!r}. `heytable oracles list` shows the oracles.")
    if not _file(key).exists():
        return _own(next(title for title in OWN if _key(title) == key))
    try:
        return Oracle.model_validate_json(_file(key).read_bytes()).checked()
    except ValidationError as error:
        raise Problem(f"{_file(key)} is damaged. Delete it, and import that oracle again.") from error


def named_or_file(name: str) -> Reading:
    return read(Path(name)) if Path(name).is_file() else Reading(load(name))


def read(file: Path, title: str = "") -> Reading:
    with file.open("rb") as source:
        content = source.read(LARGEST + 1)
    if len(content) > LARGEST:
        raise Problem(f"{file} is over 1 MB, which is more than an oracle can be.")
    return from_text(text_files.decode(content), title or re.sub(r"[_\W]+", " ", file.stem).strip(), str(file))


def from_text(text: str, title: str, source: str) -> Reading:
    try:
        if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
            raise Problem("it is not plain text. Copy the entries into a text file, or save a spreadsheet as CSV")
        if len(text) > LARGEST:
            raise Problem("it is over 1 MB")
        return reader.read(text, title)
    except Problem as problem:
        raise Problem(f"{source} cannot be used as an oracle: {problem}.") from problem


def keep(oracle: Oracle, replace: bool = False) -> None:
    if not 0 < len(_key(oracle.title)) <= 60:
        raise Problem(
            f"{oracle.title!r} cannot name an oracle. Give it a name of up to 60 letters that is easy to say."
        )
    file = _file(oracle.title)
    if file.exists() and not replace and load(oracle.title).entries != oracle.entries:
        raise Problem(
            f"Another oracle is already called {oracle.title!r}. Choose another name, or import with --replace."
        )
    file.parent.mkdir(parents=True, exist_ok=True)
    file.with_suffix(".part").write_text(oracle.model_dump_json(), "utf-8")
    file.with_suffix(".part").replace(file)


@cache
def _own(title: str) -> Oracle:
    """Each line is `text | role: what they want | role: ...`, in the order of the deck.

    The text names each role. Anyone may fill the gap in a want, a child too, so no want is a romance with them.
    """
    lines = (Path(__file__).parent / "own" / f"{title.lower().replace(' ', '-')}.txt").read_text("utf-8").splitlines()
    entries = []
    for card, line in zip(DECK, lines, strict=True):
        text, *roles = line.split(" | ")
        cast = (Role(name=name, wants=wants) for name, wants in (role.split(": ") for role in roles))
        entries.append(Entry(card=card, text=text, roles=tuple(cast)))
    return Oracle(title=title, entries=tuple(entries))
