"""The example game, really installed and played, and outside games that are broken."""

import ast
import os
import re
import subprocess
import sys

import pytest
import soundfile
from harness import ROOT, command, heytable, objects, refusal
from playwright.sync_api import expect
from served import chromium

from assistant.games.registry import BUILT_IN, SHOUTED
from assistant.sound import RATE
from benchmarks.speakers import scene

EXAMPLE = ROOT / "examples" / "pearls"
PLAY = ("listen", "--json", "--table", "reef")
SEATED = ("--game", "pearls", "--players", "Ana,Ben")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    install = ["uv", "pip", "install", "--no-cache", "--python", sys.executable, "--target", folder, EXAMPLE]
    subprocess.run([sys.executable, "-m", *install], check=True)
    return folder


def finding(*folders):
    return os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [ROOT, *folders]))}


def test_the_example_is_small():
    files = [file for ending in ("py", "txt", "toml") for file in EXAMPLE.rglob(f"*.{ending}")]
    assert 0 < sum(len(file.read_text().splitlines()) for file in files) < 150


def test_it_is_played_by_voice_in_loose_wording_and_with_undo(site, tmp_path):
    lines = ["Dive to depth three.", "Hey table, can I steal off Ana?", "Hey table, undo that."]
    soundfile.write(tmp_path / "play.wav", scene(*(part for line in lines for part in (line, 7))), RATE)
    done = heytable(*PLAY, *SEATED, "--faces", "5,6", "--input", tmp_path / "play.wav", env=finding(site))
    assert [(answer["call"]["kind"], answer["state"]["hand"]) for answer in objects(done)] == [
        ("dive", {"Ana": 3, "Ben": 0}),
        ("rob", {"Ana": 0, "Ben": 3}),
        ("undo", {"Ana": 3, "Ben": 0}),
    ]


def test_a_whole_game_is_typed_and_its_table_waits_for_it_to_be_installed_again(site, home):
    lines = [
        "Hey table, can we have a go at Pearls with Ana and Ben",
        "Hey table, all the way to the bottom, five",
        "Hey table, I want to go diving",
        "two",
        "Hey table, call Ana Joanna",
        "Dive to depth 5",
        "Hey table, I'm not risking it, bank them",
        "Stash my pearls",
        "Hey table, what happened so far?",
    ]
    answers = objects(heytable(*PLAY, "--text", "--faces", "6,3,6", lines=lines, env=finding(site)))
    assert answers[2]["say"] == "How deep?"
    assert answers[-2]["state"]["stash"] == {"Joanna": 10, "Ben": 2}
    assert answers[-2]["say"].startswith("Joanna wins!")
    assert "Joanna wins!" in answers[-1]["say"]

    saved = (file := home / "tables" / "reef.sqlite").read_bytes()
    assert "'pearls', which is not installed" in refusal(heytable(*PLAY, "--text", env=finding()))
    assert file.read_bytes() == saved
    [undone] = objects(heytable(*PLAY, "--text", lines=["Hey table, undo"], env=finding(site)))
    assert undone["state"]["hand"] == {"Joanna": 10, "Ben": 0}


def test_it_is_played_on_a_phone_with_undo(site, home):
    (home / "config.toml").write_text("display.port = 0")
    playing = command(*PLAY, *SEATED, "--text", "--display", "--faces", "6")
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(playing, env=finding(site), **pipes) as table, chromium() as browser:
        phone = browser.new_page(viewport={"width": 390, "height": 844})
        phone.goto(next(found[0] for line in table.stderr if (found := re.search(r"http\S+", line))) + "phone")

        def tap(name, moment):
            expect(phone.locator("body")).to_have_attribute("data-moment", str(moment))
            phone.get_by_role("button", name=name, exact=True).click()

        tap("Ana", 0)
        tap("Dive 4", 0)
        caption, stash = phone.locator("#caption"), phone.get_by_role("button", name="Stash")
        expect(caption).to_contain_text("Ana comes up with four in hand")
        expect(stash).to_be_disabled()
        tap("Undo", 1)
        expect(caption).to_contain_text("Taken back")
        expect(stash).to_be_enabled()


LIKE_PEARLS = """
from dataclasses import replace
from pathlib import Path
import pearls
from assistant.core import Missing
from assistant.phrases.phrase import Phrase

def like(name, **changes):
    return replace(pearls.GAME, name=name, title=name, **changes)

def apply(state, move, chance):
    if move.kind == "rob":
        raise Missing("alibi")
    return (state.but(turn=7), []) if move.kind == "stash" else 1 / 0

NO_GAME, TAKEN = 3, like("dice")
UNPARSED = like("unparsed", language=replace(pearls.GAME.language, phrases=(Phrase("", "", "(go", pearls.Stash),)))
SHAKY = like(
    "shaky",
    rules=replace(pearls.GAME.rules, apply=apply),
    language=replace(pearls.GAME.language, sentences=Path(__file__).parent / "sentences"),
)
"""


def test_a_broken_game_is_named_and_spoils_nothing(site, tmp_path):
    left_out = {"gone": "nowhere:GAME", **{name.lower(): f"broken:{name}" for name in ("NO_GAME", "TAKEN", "UNPARSED")}}
    entries = "".join(f"{name} = {value}\n" for name, value in (left_out | {"shaky": "broken:SHAKY"}).items())
    for name, text in {
        "broken.py": LIKE_PEARLS,
        "sentences/moves.txt": "= dive\ngo down {far}",
        "broken-1.dist-info/METADATA": "Name: broken\nVersion: 1",
        "broken-1.dist-info/entry_points.txt": f"[heytable.games]\n{entries}",
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)

    lines = ["Hey table, dive to 2", "Hey table, I rob Ben", "Hey table, stash my pearls", "Hey table, chuck us a d6"]
    options = ("--text", "--game", "shaky", "--players", "Ana,Ben")
    done = heytable(*PLAY, *options, lines=lines, env=finding(site, tmp_path))
    assert re.findall(r"The game '(\w+)' \S+ is left out", done.stderr) == sorted(left_out)
    assert "'shaky' will take only its exact wordings: ValueError, 'far' is no piece" in done.stderr
    *faults, roll = objects(done)
    for answer, cause in zip(faults, ["ZeroDivisionError", "no question for alibi", "SerializationError"], strict=True):
        assert answer["say"].startswith("Shaky has a fault, so nothing changed") and cause in answer["say"]
    assert roll["call"]["dice"] == "1d6" and roll["state"]["turn"] == "Ana"


CORE = "dialogue display hearing phrases reader session speaking table understanding".split()


def test_the_core_names_no_game_but_free_dice():
    def without_prose(file):
        if file.suffix != ".py":
            return file.read_text("utf-8")
        tree = ast.parse(file.read_text("utf-8"))
        prose = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        kept = (node for node in ast.walk(tree) if isinstance(node, ast.Constant | ast.ImportFrom | ast.Import))
        return "\n".join(ast.unparse(node) for node in kept if node not in prose)

    words = {*SHOUTED, "hero", *(word for game in BUILT_IN[1:] for word in (game.name, game.title))}
    named = re.compile(rf"(?i)\b({'|'.join(words)})\b")
    files = [file for folder in CORE for file in (ROOT / "assistant" / folder).rglob("*")]
    code = [file for file in files if file.suffix in (".py", ".js", ".css", ".html")]
    assert code
    assert {file.name: found for file in code if (found := named.findall(without_prose(file)))} == {}
