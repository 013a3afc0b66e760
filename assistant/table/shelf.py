"""The folder of saved tables."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from assistant import paths
from assistant.errors import Problem
from assistant.table.log import Log

NAME = re.compile(r"\w[\w '-]*")  # of a new table. A file that is already there may be called anything.
LONGEST_NAME = 60
SIDE_FILES = ("-journal", "-wal", "-shm")  # SQLite's, after a crash


def _files() -> list[Path]:
    """Hidden ones are not tables: macOS leaves a `._NAME` beside each file on a memory stick."""
    found = (paths.home() / "tables").glob("[!.]*")
    return sorted(file for file in found if file.suffix.lower() == ".sqlite" and file.is_file())


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip().casefold())


def file_of(name: str) -> Path:
    """The file that is called this, exactly or else in any case. If there is none, where a new one would go."""
    if alike := [file for file in _files() if _folded(file.stem) == _folded(name)]:
        return max(alike, key=lambda file: (file.stem == name, file.stem == _folded(name)))
    unaccented = "".join(letter for letter in name if not unicodedata.category(letter).startswith("M"))
    if not NAME.fullmatch(unaccented) or len(name) > LONGEST_NAME:
        raise Problem(f"{name!r} cannot name a table. Use up to {LONGEST_NAME} letters, digits, spaces and hyphens.")
    return paths.home() / "tables" / f"{_folded(name)}.sqlite"


def voices_of(file: Path) -> Path:
    """Where a table's voice prints are, if it has asked to be remembered."""
    return file.with_suffix(".voices")


def voice_files() -> list[Path]:
    return sorted((paths.home() / "tables").glob("[!.]*.voices"))


def existing(name: str) -> Path:
    if not file_of(name).exists():
        raise Problem(f"There is no saved table called {name!r}. `heytable tables` lists them.")
    return file_of(name)


def names() -> list[str]:
    """The most recently played first. After an earlier version crashed, its latest calls are in the -wal file."""

    def played(file: Path) -> float:
        parts = [part.stat() for part in (file, Path(f"{file}-wal")) if part.exists()]
        return max((part.st_mtime for part in parts if part.st_size), default=0)

    return [file.stem for file in sorted(_files(), key=played, reverse=True)]


def unused_name() -> str:
    """Today's date. Making the file claims the name, even against another heytable that starts just now."""
    for number in count(1):
        file = file_of(f"{date.today()}" + (f"-{number}" if number > 1 else ""))
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            file.touch(exist_ok=False)
        except FileExistsError:
            continue
        break
    return file.stem


@contextmanager
def _locked(name: str) -> Iterator[Path]:
    file = file_of(name)
    file.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(file.with_suffix(".lock"), thread_local=False)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise Problem(f"The table {name!r} is open in another heytable. Stop that one first.") from None
    try:
        yield file
    finally:
        lock.release()


@contextmanager
def opened(name: str) -> Iterator[Log]:
    """The table's log, for this process alone to play on."""
    with _locked(name) as file, closing(Log(file, playing=True)) as log:
        if not log.length:  # these people have not asked to be remembered, whoever had this name before
            voices_of(file).unlink(missing_ok=True)
        yield log


def rename(old: str, new: str) -> None:
    existing(old)
    if file_of(new).exists():
        raise Problem(f"There is already a table called {new!r}.")
    with _locked(old) as file:
        Log(file).close()  # folds SQLite's side files into the one that is moved
        moved = file.rename(file_of(new))
        voices_of(moved).unlink(missing_ok=True)  # of a table that was deleted by hand
        if voices_of(file).exists():
            voices_of(file).rename(voices_of(moved))


def delete(name: str) -> None:
    existing(name)
    with _locked(name) as file:
        voices_of(file).unlink(missing_ok=True)
        for ending in ("", *SIDE_FILES):
            Path(f"{file}{ending}").unlink(missing_ok=True)
