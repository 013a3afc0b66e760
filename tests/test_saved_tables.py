import json
import os
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from random import Random

import pytest
from harness import ROOT, command, heytable, objects, refusal

from assistant.table import shelf
from assistant.table.log import Log

FIXTURES = ROOT / "tests" / "fixtures"


def play(table, *lines, options=()):
    return objects(heytable("listen", "--text", "--json", "--table", table, *options, lines=lines))


def listening(table, **options):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen(command("listen", "--text", "--json", "--table", table), **pipes, **options)


def ask(process, line):
    print(line, file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())


def within(old, new):
    """Later versions may add fields, and must keep these."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    return old == new


def test_a_table_saved_in_format_one_opens_whole(home):
    """Never remake these two files. A new format gets a new pair."""
    (home / "tables").mkdir()
    shutil.copy(FIXTURES / "format-1.sqlite", home / "tables" / "old.sqlite")
    [now], then = objects(heytable("chronicle", "old", "--json")), json.loads((FIXTURES / "format-1.json").read_text())
    assert within(then["state"], now["state"])
    story = " ".join(line["text"] for line in now["story"])
    told = [
        "bogus",
        "vault was empty",
        "Blaze brought scene 1",
        "A bride who",
        "burn the ferry",
        "Sabet beat Oru",
        "Atalanta",
    ]
    assert within(then["sheets"], now["sheets"]) and all(text in story for text in told)
    answers = play("old", "Oru answers", "Hey table, switch to Real20", "Roll longsword", *["Hey table, undo"] * 60)
    assert [answer["call"]["kind"] for answer in answers[:3]] == ["answer", "start", "roll"]
    assert answers[-1]["state"]["scores"] == dict.fromkeys(["Ana", "Ben", "Cleo", "Dev"], 20)


def test_a_table_saved_before_the_roster_opens_whole_and_each_game_keeps_its_seats(home):
    """Commit 3782c6c saved it. Eve joined, and Cleo became Clea, in Awesome! only."""
    (home / "tables").mkdir()
    shutil.copy(FIXTURES / "before-the-roster.sqlite", home / "tables" / "old.sqlite")
    [now] = objects(heytable("chronicle", "old", "--json"))
    then = json.loads((FIXTURES / "before-the-roster.json").read_text())
    assert within(then["state"], now["state"])
    assert "the ferry has burned" in json.dumps(now["story"]).lower()
    assert len(now["story"]) >= len(then["story"])
    lines = ["switch to In a Wicked Age", "rename Ben to Benny", *["undo"] * 5]
    iawa, renamed, *_, undone = (each["state"] for each in play("old", *(f"Hey table, {line}" for line in lines)))
    assert (iawa["players"], iawa["away"], iawa["owe"]) == (["Ana", "Ben", "Cleo"], ["Cleo"], ["Oru"])
    assert renamed["characters"]["Oru"]["player"] == "Benny"
    assert undone["scores"] == {"Ana": 20, "Ben": 12, "Cleo": 20}


@pytest.mark.parametrize("name", ["with-a-roster", "format-2"])
def test_a_saved_table_has_its_chronicle_and_each_state_that_undo_gave_then(home, name):
    """Commit 3fa1ff7 saved the first, in format 1."""
    (home / "tables").mkdir()
    shutil.copy(FIXTURES / f"{name}.sqlite", home / "tables" / "old.sqlite")
    [now], then = objects(heytable("chronicle", "old", "--json")), json.loads((FIXTURES / f"{name}.json").read_text())
    assert within(then["state"], now["state"]) and within(then["sheets"], now["sheets"])
    story = json.dumps(now["story"]).lower()
    assert "the ferry has burned" in story and "undone" not in story
    undone = play("old", *["Hey table, undo"] * len(then["undone"]))
    assert all(within(old, new["state"]) for old, new in zip(then["undone"], undone, strict=True))


def test_a_restart_resumes_and_naming_the_game_again_is_harmless():
    seating = ["--game", "awesome", "--players", "Ana,Ben"]
    play("Friday", "Next player", "I rolled 12", "I rolled 3", "Hey table, undo", options=seating)
    [status, redo] = play("friday", "Hey table, score", "Hey table, redo", options=seating)
    assert (status["state"]["scores"]["Ben"], redo["state"]["scores"]["Ben"]) == (12, 3)


def test_new_table_keeps_the_old_one():
    play("first", "Roll a d6", "Hey table, new table", "Roll a d8", options=["--faces", "2,7"])
    assert len(shelf.names()) == 2
    assert play("first", "Hey table, score")[0]["state"]["total"] == 2


def test_tables_are_listed_renamed_and_deleted():
    play("one", "Roll a d6")
    play("two", "Roll a d6")
    assert "already a table" in refusal(heytable("tables", "rename", "one", "two"))
    heytable("tables", "rename", "one", "three")
    heytable("tables", "delete", "two", lines=["n"])
    assert sorted(shelf.names()) == ["three", "two"]
    heytable("tables", "delete", "two", "--yes")
    assert heytable("tables").stdout == "three: Dice, 2 calls\n"
    assert "cannot name a table" in refusal(heytable("listen", "--text", "--table", "../escape"))


def test_a_second_copy_on_one_table_refuses_to_start():
    with listening("shared") as first:
        ask(first, "Roll a d6")
        assert "open in another heytable" in refusal(heytable("listen", "--text", "--table", "shared"))
        assert "open in another heytable" in refusal(heytable("tables", "delete", "shared", "-y"))
        assert heytable("chronicle", "shared").returncode == 0


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        ("PRAGMA user_version = 99", "newer heytable"),
        ("PRAGMA application_id = 5", "not a saved table"),
        ("UPDATE log SET state = '{\"games\": 3'", "damaged"),
        ("cut", "damaged"),
        ("overwritten", "damaged"),
    ],
)
def test_a_bad_table_is_named_and_left_untouched(harm, message):
    play("bad", *["Roll a d6"] * 60)
    file = shelf.file_of("bad")
    if harm in ("cut", "overwritten"):
        file.write_bytes(file.read_bytes()[:5000] if harm == "cut" else b"not a database" * 100)
    else:
        with closing(sqlite3.connect(file, isolation_level=None)) as db:
            db.execute(harm)
    before = file.read_bytes()
    assert message in refusal(heytable("listen", "--text", "--table", "bad", lines=["Roll a d6"]))
    assert file.read_bytes() == before


def test_on_a_full_disk_it_says_so_and_announces_nothing_unsaved():
    def small_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    lines = ["Roll a d1000"] * 400
    answers = objects(heytable("listen", "--text", "--json", "--table", "full", lines=lines, preexec_fn=small_disk))
    rolled = [answer for answer in answers if answer["call"]]
    assert 0 < len(rolled) < 400
    assert all("could not save" in answer["say"] for answer in answers if not answer["call"])
    assert play("full", "Hey table, score")[0]["state"]["total"] == rolled[-1]["state"]["total"]


KILLER = """
import os, random, signal, sys, time
from assistant.cli import main
import assistant.cli.sitting
from harness import Table
Table().type("Roll a d6")  # so that no child spends its short life importing
random.seed(0)
sys.argv = ["heytable", "listen", "--text", "--json", "--table", "killed"]
for round in range(280):
    (lines, feed), (answers, out) = os.pipe(), os.pipe()
    os.write(feed, b"Roll a d1000000\\n" * 2000)
    if not (child := os.fork()):
        os.dup2(lines, 0), os.dup2(out, 1)
        main()
    os.close(out)
    first = os.read(answers, 1) if round % 4 else b""  # on a slow machine too, most kills must land in play
    time.sleep(random.uniform(0, 0.04))
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)
    os.write(1, first + os.read(answers, 1 << 20) + b"\\n")
    os.close(lines), os.close(feed), os.close(answers)
"""


def test_every_answered_call_survives_280_kills():
    environment = os.environ | {"PYTHONPATH": f"{ROOT}{os.pathsep}{ROOT / 'tests'}"}
    done = subprocess.run([sys.executable, "-c", KILLER], capture_output=True, text=True, env=environment, check=True)
    assert "heytable" not in done.stderr
    answered = [json.loads(line)["state"]["total"] for line in done.stdout.splitlines() if line.endswith("}}")]
    with closing(Log(shelf.file_of("killed"))) as log:
        saved = iter([entry.faces[0] for entry in log.history() if entry.faces][::-1])
    assert len(answered) > 200
    assert all(total in saved for total in answered)


def test_ctrl_c_at_any_moment_exits_without_a_traceback():
    rng = Random(0)
    for _ in range(12):
        with listening("interrupted") as process:
            process.stdin.write("Roll a d6\n" * 50)
            process.stdin.flush()
            time.sleep(rng.uniform(0.08, 0.6))
            process.send_signal(signal.SIGINT)
            _, errors = process.communicate(timeout=30)
            assert "assistant" not in errors
    assert play("interrupted", "Roll a d6")[0]["call"]


def test_the_chronicle_tells_what_stood_and_keeps_text_as_text():
    lines = ["note that <b>*Oru*</b> [fell](x) in", "note that this is undone", "undo", "Ben plays Oru"]
    play("saga", *(f"Hey table, {line}" for line in lines), options=["--game", "iawa", "--players", "Gia,Ben"])
    story = heytable("chronicle").stdout
    assert r"\*Oru\*\</b\> \[fell\](x) in." in story
    assert "**Oru**, played by Ben" in story and "undone" not in story
    assert "Oru" in play("saga", "Hey table, what happened last time?")[0]["say"]


SHEETS = """
[heroes.Atalanta]
Prowess = 3
wits = 2
renown = 1
threshold = 3
skills = { running = 2 }
ticks = { 2 = 3 }

[characters.Sabet]
forms = { Action = "d10 + d6", self_protection = [8, 12] }
interests = ["to burn the ferry"]
"""


def test_sheets_are_loaded_whole_or_not_at_all(tmp_path):
    file = tmp_path / "sheets.toml"
    file.write_text(SHEETS.replace("d10 + d6", "d10 + d10"))
    assert "Sabet: The pairs are" in refusal(heytable("sheets", file, "--table", "camp"))
    file.write_text(SHEETS.replace("wits", "witz"))
    assert "Did you mean 'wits'?" in refusal(heytable("sheets", file, "--table", "camp"))
    assert not shelf.names()
    file.write_bytes(b"\xef\xbb\xbf" + SHEETS.replace("\n", "\r\n").encode())
    assert heytable("sheets", file, "--table", "camp").returncode == 0
    [data] = objects(heytable("chronicle", "camp", "--json"))
    hero = data["state"]["real20"]["heroes"]["Atalanta"]
    assert (hero["mojo"], hero["ticks"]["2"], hero["ranks"]["running"]) == (3, 3, 2)
    assert data["state"]["iawa"]["characters"]["Sabet"]["forms"]["maneuvering"] == [6, 4]
