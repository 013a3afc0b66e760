import os
import re
import subprocess
import sys
import tomllib

import pytest
import soundfile
from harness import ROOT, heytable, objects, refusal

from assistant.config import Config, LanguageModel
from benchmarks.speakers import scene

SPEECH_LIBRARIES = {"numpy", "onnxruntime", "ctranslate2", "piper", "vosk", "sounddevice", "soundfile", "openai"}


def test_roll():
    assert re.fullmatch(r"4d6kh3: \[\d \d \d \(\d\)\] = \d+\n", heytable("roll", "4D6dl1").stdout)
    assert heytable("roll", "100d6", "+", "2", "--seed", 1).stdout == heytable("roll", "100d6+2", "--seed", 1).stdout
    assert "too many dice" in refusal(heytable("roll", "1001d6"))
    assert heytable("roll", "2d1+1*2").stdout == "2d1+1*2: [1 1] = 4\n"
    assert "“^2”" in refusal(heytable("roll", "2d6^2"))


@pytest.mark.parametrize("arguments", [["--help"], ["roll", "d6"], ["listen", "--text"], ["opening"], ["tables"]])
def test_these_load_no_speech_library(arguments):
    done = heytable(*arguments, lines=["Roll a d6"], env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    imported = set(re.findall(r"\| +(\w+)", done.stderr))
    assert done.returncode == 0 and "typer" in imported
    assert not imported & SPEECH_LIBRARIES


def test_typed_play_prints_one_object_for_every_line():
    lines = ["\ufeffRoll a d6\r", "", "just talk", "x" * 100_000, "Hey table", "d4", "Roll 0d6"]
    answers = objects(heytable("listen", "--text", "--json", lines=lines))
    assert [bool(answer["call"]) for answer in answers] == [True, False, False, False, False, True, False]
    assert "too long" in answers[3]["say"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--game chess", "The games are dice, awesome"),
        ("--game awesome --players Ana", "at least 2 players"),
        ("--game awesome --players Ana,Anna", "Anna twice"),
        ("--faces 3,x", "--faces takes whole numbers"),
        ("--engine siri", "whisper and vosk"),
        ("--input x.wav", "not both"),
    ],
)
def test_a_bad_option_is_named_and_makes_no_table(options, message, home):
    assert message in refusal(heytable("listen", "--text", *options.split()))
    assert not list(home.rglob("*.sqlite"))


def test_a_game_with_no_seating_asks_for_it():
    [answer] = objects(
        heytable("listen", "--text", "--json", "--game", "awesome", lines=["The players are Ana and Ben"])
    )
    assert answer["state"]["director"] == "Ana"


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ('[hearing]\nwake_frase = "hey dragon"', "there is no setting 'wake_frase'. Did you mean 'wake_phrase'?"),
        ("[speaking]\nspeed = 9", "speaking.speed: Input should be less than or equal to 2"),
        ('[language_model]\nname = "m"', "language_model.base_url: Field required"),
        ('[hearing]\nwake_phrase = "yo"', "hearing.wake_phrase: it should be two to four words"),
        ("[hearing", "is not valid TOML"),
    ],
)
def test_a_bad_setting_is_named(config, message, home):
    (home / "config.toml").write_text(config)
    assert message in refusal(heytable("listen", "--text"))


def test_the_example_config_has_every_setting_at_its_default():
    text = (ROOT / "config.example.toml").read_text()
    assert Config.model_validate(tomllib.loads(text)) == Config()
    everything = tomllib.loads(re.sub(r"(?m)^# (?=\w+ = |\[\w+\]$)", "", text))
    sections = dict(Config()) | {"language_model": LanguageModel.model_validate(everything["language_model"])}
    assert {name: set(keys) for name, keys in everything.items()} == {n: set(dict(s)) for n, s in sections.items()}


def test_another_wake_phrase_works_by_sound(home, tmp_path):
    (home / "config.toml").write_text('```\n[Hearing]\nWake_Phrase\xa0= "Okay, Dragon!"\n```', "utf-8")
    soundfile.write(file := tmp_path / "a.wav", scene("Hey table, 2 d 8.", 2, "Okay dragon, 2 d 6."), 16_000)
    assert objects(heytable("hear", "--json", file))[0]["calls"] == [{"kind": "roll", "dice": "2d6"}]


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout_it_runs_the_demo_and_an_opening(source, tmp_path):
    """From git it is the last commit that is installed. $HEYTABLE_TEST_PYTHON picks another Python."""

    def uv(*arguments):
        subprocess.run([sys.executable, "-m", "uv", *map(str, arguments), "--quiet"], check=True, cwd=tmp_path)

    if source == "git" and not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    uv("venv", "--python", os.environ.get("HEYTABLE_TEST_PYTHON", sys.executable), "env")
    if source == "wheel":
        uv("build", "--wheel", ROOT, "--out-dir", tmp_path)
    package = next(tmp_path.glob("*.whl"), f"git+{ROOT.as_uri()}")
    uv("pip", "install", "--python", "env", "--constraints", ROOT / "constraints.txt", package)

    def run(*arguments):
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        return objects(
            subprocess.run(
                ["env/bin/heytable", *arguments], cwd=tmp_path, env=environment, capture_output=True, text=True
            )
        )

    answers = run("demo", "--json")
    assert [answer["call"]["kind"] for answer in answers] == "roll next_player vote roll_it vote roll_it status".split()
    assert soundfile.info(tmp_path / "heytable-demo.wav").duration > 10
    assert len(run("opening", "--json")[0]["elements"]) == 4
    assert list(tmp_path.glob("env/lib/*/site-packages/assistant/shipped/prompts/opening.txt"))
