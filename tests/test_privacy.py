"""Nothing leaves the machine, nothing is left on it, and nobody's text steers the terminal."""

import os
import re
import subprocess
import sys

import soundfile
from harness import ROOT, heytable, objects

from assistant import paths
from benchmarks.speakers import scene

# After the command it loads every other library that heytable can use, and stays: onnxruntime reports after 13 s.
LINGERING = """
import importlib, pkgutil, sys, time
from assistant.__main__ import main

sys.modules["torch"] = None  # ctranslate2 loads it if it is there, as it is for training
try:
    main()
finally:
    import assistant, pyttsx3
    for module in pkgutil.walk_packages(assistant.__path__, "assistant."):
        importlib.import_module(module.name)
    time.sleep(15)
"""


def models():
    """The cache's files, less the clips that tests and benchmarks keep there."""
    return {file for file in paths.cache().rglob("*") if "test-speech" not in file.parts}


def test_a_default_run_tries_no_connection_and_leaves_only_its_calls_on_disk(home, tmp_path):
    heytable("demo", cwd=tmp_path)  # the models are fetched by now
    talk = ["My password is pineapple.", 2, "Hey table, who ate the pineapple?", 9, "Roll a d 6."]
    soundfile.write(file := tmp_path / "talk.wav", scene(*talk), 16_000)
    cached, trace, user = models(), tmp_path / "trace", tmp_path / "user"
    user.mkdir()
    # A user's bare environment. Libraries keep quiet when they see CI=true, or a switch inherited from this process.
    environment = {"PATH": os.environ["PATH"], "HOME": user, "TMPDIR": user, "PYTHONPATH": ROOT}
    environment |= {"HEYTABLE_HOME": home, "HEYTABLE_CACHE": paths.cache()}
    # strace sees what compiled libraries do. It also fails each attempt, so even a failing run sends nothing.
    sending = "connect,sendto,sendmsg,sendmmsg"
    watched = ["strace", "-f", "--seccomp-bpf", "-o", trace, f"--trace={sending}", f"--inject={sending}:error=ENETDOWN"]
    listen = ["listen", "--json", "--input", file, "--output", tmp_path / "out.wav"]
    done = subprocess.run(
        [*watched, sys.executable, "-c", LINGERING, *listen], capture_output=True, text=True, env=environment, cwd=user
    )
    assert objects(done)[-1]["call"]["kind"] == "roll" and "Traceback" not in done.stderr
    attempts = [line for line in trace.read_text().splitlines() if "AF_INET" in line]
    assert (attempts, [*user.rglob("*")]) == ([], [])
    kept = [file for file in home.rglob("*") if file.is_file()]
    assert {file.suffix for file in kept} <= {".sqlite", ".lock"}
    assert not any(b"apple" in file.read_bytes().lower() for file in kept)
    assert models() == cached


def test_no_command_prints_an_escape_code_from_a_note_a_sheet_or_a_file_s_name(home, tmp_path):
    codes = "a\x1b]0;title\x07b\x9b2Jc"
    runs = [heytable("listen", "--text", "--table", "saga", lines=[f"Hey table, note that {codes} fell"])]
    runs += [heytable("chronicle", "saga")]
    (home / "tables" / "saga.sqlite").rename(home / "tables" / f"{codes}.sqlite")
    (sheet := tmp_path / "bad.toml").write_text('[heroes."x\\u001b]0;title\\u0007"]\nprowess = "many"')
    runs += [heytable("chronicle"), heytable("tables"), heytable("sheets", sheet, "--table", "camp")]
    runs += [heytable("tables", "delete", codes, lines=["n"]), heytable("tables", "rename", codes, "saga")]
    for done in runs:
        assert "title" in done.stdout + done.stderr, done.args
        assert not re.search("[\x1b\x07\x9b]", done.stdout + done.stderr), done.args
