"""A table's file as people really treat it: copied, restored, renamed and moved."""

import os
import resource
import shutil
import signal
import sqlite3
import unicodedata
from contextlib import closing

import pytest
from harness import heytable, refusal
from test_saved_tables import FIXTURES, SHEETS, ask, listening, play

from assistant import config
from assistant.chance import Chance
from assistant.table import calls as c
from assistant.table import shelf
from assistant.table.log import Log, NotSaved
from assistant.table.referee import Referee


def noted(name, *notes):
    """Add these notes to a table, and return all that it then has."""
    with Referee(Chance()) as referee:
        referee.open(name)
        for note in notes:
            referee.apply(c.Note(text=note))
        return [entry.call["text"] for entry in referee.log.history() if entry.call["kind"] == "note"][::-1]


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGHUP])
def test_the_one_file_is_the_whole_table_while_it_is_open_and_after_a_kill(stop, home):
    with listening("friday") as process:
        ask(process, "Hey table, note that the duke fell")
        shutil.copy(shelf.file_of("friday"), home / "tables" / "during.sqlite")
        process.send_signal(stop)
        process.wait(30)
    shutil.copy(shelf.file_of("friday"), home / "tables" / "after.sqlite")
    assert noted("during") == noted("after") == ["the duke fell"]


def test_calls_that_an_earlier_version_left_in_a_side_file_are_folded_in(home, tmp_path):
    (tables := home / "tables").mkdir()
    shutil.copy(FIXTURES / "format-1.sqlite", crashed := tmp_path / "old.sqlite")
    with closing(sqlite3.connect(crashed)) as db, closing(Log(crashed)) as log:
        assert db.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        log.append(c.Note(text="the last thing"), "Noted.", log.state)
        for ending in ("", "-wal", "-shm"):
            shutil.copy(f"{crashed}{ending}", tables)
    assert b"the last thing" not in (tables / "old.sqlite").read_bytes()
    with shelf.opened("old") as reopened:
        assert reopened.length == log.length
        assert {file.name for file in tables.iterdir()} == {"old.sqlite", "old.lock"}
        shutil.copy(tables / "old.sqlite", tables / "copy.sqlite")
    assert noted("copy")[-1] == "the last thing"


def test_a_save_reaches_the_drive_itself_on_macos():
    with shelf.opened("friday") as log:
        assert log._db.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.parametrize(
    "file",
    [
        "friday (1).sqlite",
        "Friday2.sqlite",
        "v1.2 – Copy .SQLITE",
        "100% #1?.sqlite",
        "Zoe\u0308.sqlite",
        "i\u0307s.sqlite",
    ],
)
def test_a_restored_file_opens_whatever_it_is_called(file, home):
    noted("first", "kept")
    restored = shelf.file_of("first").rename(home / "tables" / file)
    [name] = shelf.names()
    assert noted(name, "more") == noted(unicodedata.normalize("NFC", name.upper())) == ["kept", "more"]
    (home / "tables" / f"._{file}").write_bytes(b"\0\5\26\7")
    assert shelf.names() == [restored.stem]
    shelf.rename(name, "second")
    assert (shelf.names(), noted("second")) == (["second"], ["kept", "more"])


@pytest.mark.parametrize("name", ["İstanbul", "Straße", "शुक्रवार", "Zoe\u0308", "ǰ" * 60, "ß" * 60])
def test_a_new_table_opens_by_its_name_and_by_the_name_that_is_listed(name):
    noted(name, "kept")
    assert [noted(each) for each in (name, *shelf.names())] == [["kept"]] * 2


def test_two_files_that_differ_only_in_case_are_two_tables(home):
    noted("other", "big"), noted("friday", "small")
    if (home / "tables" / "Friday.sqlite").exists():
        pytest.skip("this file system ignores case")
    shelf.file_of("other").rename(home / "tables" / "Friday.sqlite")
    assert (noted("Friday"), noted("friday")) == (["big"], ["small"])


@pytest.mark.parametrize(
    "harm",
    [
        lambda file, backup: file.unlink(),
        lambda file, backup: file.rename(file.with_name("elsewhere.sqlite")),
        lambda file, backup: file.parent.rename(file.parent.with_name("elsewhere")),
        lambda file, backup: backup.replace(file),
        lambda file, backup: shutil.copy(backup, file),
    ],
    ids=["deleted", "moved", "folder moved", "replaced", "copied over"],
)
def test_a_table_that_is_taken_away_while_open_takes_no_call(harm, tmp_path):
    noted("friday", "one")
    shutil.copy(file := shelf.file_of("friday"), backup := tmp_path / "backup")
    with Referee(Chance()) as referee:
        referee.open("friday")
        before = referee.apply(c.Note(text="two")).state
        harm(file, backup)
        with pytest.raises(NotSaved, match="moved, deleted or replaced"):
            referee.apply(c.Note(text="three"))
        assert referee.state == before


def test_sheets_on_a_disk_that_fills_up_enter_nothing_and_with_room_take_one_undo(tmp_path):
    def small_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (60_000, 60_000))

    names = [first + last for first in ("Ka", "Mori", "Zu", "Pel") for last in ("ndra", "bolt", "quist", "vash")]
    interests = [f"to {aim}{' and on' * 80}" for aim in ("win", "flee", "rule")]
    file = tmp_path / "sheets.toml"
    file.write_text("".join(f"[characters.{name}]\ninterests = {interests}\n" for name in names))
    assert "could not save" in refusal(heytable("sheets", file, "--table", "camp", preexec_fn=small_disk))
    with shelf.opened("camp") as log:
        assert [*log.state.games] == ["dice"]
    assert heytable("sheets", file, "--table", "new").returncode == 0
    assert play("new", "Hey table, undo")[0]["state"]["game"] == "dice"


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_sheets_and_settings_read_the_same_however_they_were_saved(encoding, newline, home):
    text = SHEETS.replace("the ferry", "José’s ferry")
    (file := home / "sheets.toml").write_text(text, encoding, newline=newline)
    assert config.read_toml(file)["characters"]["Sabet"]["interests"] == ["to burn José’s ferry"]
    (home / "config.toml").write_text('[hearing]\nmicrophone = "é"\n', encoding, newline=newline)
    assert config.load().hearing.microphone == "é"


def test_a_chronicle_sent_to_a_file_keeps_its_accents_in_any_locale():
    noted("friday", "Zoë’s ferry")
    assert "Zoë’s ferry" in heytable("chronicle", env=os.environ | {"PYTHONIOENCODING": "ascii"}).stdout
