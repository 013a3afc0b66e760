"""A saved table: an append-only log in SQLite. docs/saved-tables.md describes the format."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from pydantic_core import from_json, to_json

from assistant.core import Call, Event
from assistant.errors import Problem
from assistant.table import changes
from assistant.table.state import TableState

APPLICATION, FORMAT = 0x68657974, 2
SCHEMA = f"""
BEGIN;
CREATE TABLE log (
    id INTEGER PRIMARY KEY,
    time TEXT NOT NULL,
    game TEXT NOT NULL,
    call TEXT NOT NULL,
    faces TEXT NOT NULL,
    events TEXT NOT NULL,
    said TEXT NOT NULL,
    stands INTEGER NOT NULL,
    redo INTEGER,
    state TEXT
) STRICT;
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {FORMAT};
COMMIT;
"""
# A rollback journal puts each call in the table's own file, and makes SQLite notice if that file has been moved.
# Earlier versions used a write-ahead log, which this folds in.
# Without fullfsync, macOS leaves a write in the drive's cache.
DURABLE = "PRAGMA fullfsync = ON; PRAGMA synchronous = EXTRA; PRAGMA journal_mode = DELETE"
# A row's state, and if that is a list of changes, each state that it builds on.
CHAIN = """
WITH RECURSIVE chain AS (
    SELECT id, state FROM log WHERE id = ?
    UNION ALL
    SELECT base.id, base.state FROM chain
    JOIN log AS previous ON previous.id = chain.id - 1
    JOIN log AS base ON base.id = previous.stands AND base.id < chain.id
    WHERE substr(chain.state, 1, 1) = '['
)
SELECT state FROM chain ORDER BY id
"""
GONE = "the table's file has been moved, deleted or replaced. Start heytable again"


class NotSaved(Problem):
    """The disk did not take a call."""


class Part(Event):
    """What came of one call, as plain data. A row of several calls has one of these for each, as its events."""

    kind: Literal["part"] = "part"
    game: str
    call: dict[str, Any]
    faces: list[int]
    events: list[dict[str, Any]]


@dataclass(frozen=True)
class Entry:
    """A call that changed the table and has not been undone."""

    id: int
    time: datetime
    game: str
    call: dict[str, Any]
    faces: list[int]
    events: list[dict[str, Any]]
    said: str

    @property
    def parts(self) -> list[Part]:
        if self.call["kind"] == "several":
            return [Part(**part) for part in self.events]
        return [Part(game=self.game, call=self.call, faces=self.faces, events=self.events)]


@dataclass(frozen=True)
class Stored:
    """A state as the file has it. Changes are saved until they would outweigh it, and then it is saved whole."""

    data: Any = None
    room: int = 0  # characters left for changes

    def followed_by(self, state: TableState) -> tuple[str, "Stored"]:
        """What to save for the next state, and how that is then stored."""
        data = from_json(whole := state.model_dump_json())
        changed = to_json(changes.between(self.data, data)).decode()
        if len(changed) < min(self.room, len(whole)):
            return changed, Stored(data, self.room - len(changed))
        return whole, Stored(data, len(whole))

    def state(self) -> TableState:
        if self.data is None:
            return TableState()
        state = TableState.model_validate_json(to_json(self.data))
        return state if "roster" in state.model_fields_set else state.with_roster_from_games()


class Log:
    """Each row names the row whose state stands after it, so undo appends, and resuming reads only the last few."""

    def __init__(self, file: Path | None = None, playing: bool = False) -> None:
        """With no file the log is kept in memory. Only whoever is `playing` on a file should append to it."""
        self.file = file
        self.length: int
        self._stands: int
        self._redo: int | None
        with self._reading():
            self._db = sqlite3.connect(file or ":memory:", isolation_level=None, check_same_thread=False)
            self._format = self._checked_format()
            last = self._db.execute("SELECT id, stands, redo FROM log ORDER BY id DESC LIMIT 1").fetchone()
            self.length, self._stands, self._redo = last or (0, 0, None)
            self._stored = self._stored_at(self._stands)
            self.state = self._stored.state()
            if playing:
                self._db.executescript(DURABLE)

    @property
    def stands(self) -> int:
        """The row of the call that undo would take back."""
        return self._stands

    def close(self) -> None:
        self._db.close()

    def append(
        self,
        call: Call,
        said: str,
        state: TableState | None = None,
        faces: Sequence[int] = (),
        events: Sequence[Event] = (),
    ) -> None:
        """Save a call. One with no new state was a mere question, which undo skips."""
        stands, redo = (self.length + 1, None) if state else (self._stands, self._redo)
        saved, stored = self._stored.followed_by(state) if state else (None, self._stored)
        self._insert(call, said, stands, redo, (state or self.state).game, saved, faces, events)
        self.state, self._stored = state or self.state, stored

    def undo(self, call: Call) -> str | None:
        """Take back the call that stands, and return what was said for it. The very first call cannot be undone."""
        earlier, _ = self._pointers(self._stands - 1)
        if not earlier:
            return None
        said = self._said(self._stands)
        self._move(call, said, earlier, self.length + 1)
        return said

    def earlier_state(self) -> TableState | None:
        """What undo would go back to."""
        earlier, _ = self._pointers(self._stands - 1)
        return self._state_of(earlier) if earlier else None

    def redo(self, call: Call) -> str | None:
        """Go back to how things stood just before the last undo."""
        if not self._redo:
            return None
        stands, redo = self._pointers(self._redo - 1)
        self._move(call, said := self._said(stands), stands, redo)
        return said

    def history(self) -> Iterator[Entry]:
        """The calls that stand, newest first."""
        at = self._stands
        with self._reading():
            while at:
                query = "SELECT time, game, call, faces, events, said FROM log WHERE id = ?"
                time, game, *fields, said = self._db.execute(query, [at]).fetchone()
                call, faces, events = map(json.loads, fields)
                yield Entry(at, datetime.fromisoformat(time), game, call, faces, events, said)
                at, _ = self._pointers(at - 1)

    def state_at(self, row: int) -> TableState:
        """How things stood just after this row."""
        return self._state_of(self._pointers(row)[0])

    def _move(self, call: Call, said: str, stands: int, redo: int | None) -> None:
        with self._reading():
            state = (stored := self._stored_at(stands)).state()
        self._insert(call, said, stands, redo, self.state.game, None, (), ())
        self.state, self._stored = state, stored

    def _insert(
        self,
        call: Call,
        said: str,
        stands: int,
        redo: int | None,
        game: str,
        state: str | None,
        faces: Sequence[int],
        events: Sequence[Event],
    ) -> None:
        row = (
            self.length + 1,
            datetime.now(UTC).isoformat(timespec="seconds"),
            game,
            call.model_dump_json(exclude_none=True),
            json.dumps(faces),
            f"[{','.join(event.model_dump_json() for event in events)}]",
            said,
            stands,
            redo,
            state,
        )
        # The condition fails if another table, such as a backup, has been copied over this one.
        query = "INSERT INTO log SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ? WHERE ? = (SELECT ifnull(max(id), 0) FROM log)"
        try:
            if self._format < FORMAT:  # its rows are valid as they are, but earlier versions could not read the next
                self._db.execute(f"PRAGMA user_version = {FORMAT}")
                self._format = FORMAT
            fault = "" if self._db.execute(query, (*row, self.length)).rowcount else GONE
        except sqlite3.Error as error:
            fault = GONE if getattr(error, "sqlite_errorname", "") == "SQLITE_READONLY_DBMOVED" else str(error)
        if fault:
            raise NotSaved(f"I could not save that, so it did not happen: {fault}.")
        self.length, self._stands, self._redo = self.length + 1, stands, redo

    def _pointers(self, row: int) -> tuple[int, int | None]:
        with self._reading():
            return (
                self._db.execute("SELECT stands, redo FROM log WHERE id = ?", [row]).fetchone()
                if row > 0
                else (0, None)
            )

    def _said(self, row: int) -> str:
        with self._reading():
            return str(self._db.execute("SELECT said FROM log WHERE id = ?", [row]).fetchone()[0])

    def _state_of(self, row: int) -> TableState:
        with self._reading():
            return self._stored_at(row).state()

    def _stored_at(self, row: int) -> Stored:
        if not row:
            return Stored()
        whole, *later = (text for (text,) in self._db.execute(CHAIN, [row]))
        data = changes.applied(from_json(whole), (change for text in later for change in from_json(text)))
        return Stored(data, len(whole) - sum(map(len, later)))

    def _checked_format(self) -> int:
        application, version, pages = (
            self._db.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version", "page_count")
        )
        if not pages:
            self._db.executescript(SCHEMA)
        elif application != APPLICATION:
            raise Problem(f"{self.file} is not a saved table. It has been left as it is.")
        elif version > FORMAT:
            raise Problem(f"{self.file} was saved by a newer heytable. Upgrade to open it. It has been left as it is.")
        return int(version) if pages else FORMAT

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            raise Problem(f"Cannot open the saved table {self.file}: {error}.") from error
        except (sqlite3.DatabaseError, ValueError, TypeError, LookupError) as error:
            cause = str(error).splitlines()[0]
            raise Problem(f"The saved table {self.file} is damaged ({cause}). It has been left as it is.") from error
