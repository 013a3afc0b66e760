"""An unmodified `heytable listen` on a PulseAudio server of the test's own."""

import json
import queue
import re
import signal
import subprocess
import threading
import time
from contextlib import contextmanager, suppress

import numpy as np
import pytest
from harness import command, heytable, recording, refusal
from rapidfuzz.fuzz import ratio
from served import Wire

from assistant.hearing.whisper import Whisper
from assistant.phrases import words
from assistant.sound import RATE
from benchmarks.speakers import said, scene
from benchmarks.virtual_card import Tape, VirtualCard

PATIENCE = 180  # seconds; only a failing test waits this long
TRIES = 4
AWESOME = ["--game", "awesome", "--players", "Ana,Ben,Cleo,Dev"]


class Listener:
    def __init__(self, process, card):
        self.process, self.card, self.answers, self.notes = process, card, queue.Queue(), queue.Queue()
        self.speaker = Tape(card, "speaker")
        for pipe, lines in ((process.stdout, self.answers), (process.stderr, self.notes)):
            threading.Thread(target=lambda pipe=pipe, lines=lines: [*map(lines.put, pipe)], daemon=True).start()

    def answer(self):
        return json.loads(self.answers.get(timeout=PATIENCE))

    def told(self, *parts):
        """Its answer. A busy machine loses a stretch of sound now and then, so like a person this says it again."""
        for _ in range(TRIES):
            self.card.play(scene(*parts, 1))
            with suppress(queue.Empty):
                return json.loads(self.answers.get(timeout=4))
        pytest.fail(f"No answer to {parts}")

    def finishes_speaking(self):
        for _ in range(PATIENCE):
            self.card.play(scene())
            if not self.speaker.sounded_within(2):
                return
        pytest.fail("It goes on speaking")

    def notes_until(self, text):
        while text not in (line := self.notes.get(timeout=PATIENCE)):
            assert "Traceback" not in line and "has a fault" not in line
        return line


@pytest.fixture
def card():
    with VirtualCard() as card:
        yield card


@contextmanager
def listening(card, *options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command("listen", "--json", *options), env=card.environment, **pipes) as process:
        listener = Listener(process, card)
        try:
            yield listener
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 0
        finally:
            process.kill()
            listener.speaker.stop()


def test_a_scene_from_microphone_to_loudspeaker_and_a_restart(card):
    heytable("listen", "--text", "--table", "t", *AWESOME, lines=["Hey table, be brief"])
    with listening(card, "--faces", "4,5,14") as table:
        table.notes_until("Listening")
        table.finishes_speaking()
        tape, answers = Tape(card, "speaker"), []
        for names in (["roll-2d6-plus-3"], ["next-player"], ["my-awesome-hammer", "lame"], ["roll-it"]):
            answers.append(table.told(*(part for name in names for part in (recording(name), 1))))
            table.finishes_speaking()
        _, spoken = tape.stop()
        assert table.answers.empty()
    assert [answer["call"]["kind"] for answer in answers] == ["roll", "next_player", "vote", "roll_it"]
    assert answers[2]["call"]["vote"] == "lame"
    assert (answers[-1]["state"]["total"], answers[-1]["state"]["scores"]["Ben"]) == (12, 14)
    sounding = np.convolve(abs(spoken) > 0.01, np.ones(RATE // 2), "same") > 0
    heard = " ".join(words.plain(Whisper().transcribe(spoken[sounding])))
    assert ratio(heard, " ".join(words.plain(" ".join(answer["say"] for answer in answers)))) > 70, heard

    with listening(card) as table:
        table.notes_until("Ben 14")


def test_votes_from_phones_are_counted_with_shouts(card, home):
    (home / "config.toml").write_text("display.port = 0")
    with listening(card, "--display", "--game", "awesome", "--players", "Ana,Ben,Cleo,Dev,Eve") as table:
        port = re.search(r":(\d+)/", table.notes_until("The display is at"))[1]
        table.notes_until("Listening")
        table.finishes_speaking()
        table.told(recording("next-player"))
        table.finishes_speaking()
        with Wire(port, "seat=Cleo") as cleo, Wire(port, "seat=Dev") as dev:
            assert table.told(recording("lame"))["state"]["ballots"] == [{"vote": "lame", "seat": None}]
            assert cleo.tap("awesome")["taken"] and dev.tap("awesome")["taken"]
            state = cleo.until(lambda picture: len(picture["state"]["ballots"]) == 3)["state"]
        assert ([ballot["seat"] for ballot in state["ballots"]], state["scores"]["Ben"]) == ([None, "Cleo", "Dev"], 21)


def test_with_the_loudspeaker_fed_back_it_does_not_answer_itself_and_can_be_stopped(card):
    card.feed_back(200)
    with listening(card, *AWESOME) as table:
        table.notes_until("Listening")
        table.finishes_speaking()  # the greeting ends with "say next player"
        assert table.told("Hey table, what else?")["call"]["kind"] == "help"
        assert table.told(3, said("Stop!") * 2)["call"]["kind"] == "stop"
        table.finishes_speaking()
        assert table.answers.empty()


def test_it_waits_for_a_microphone_and_recovers_from_a_dead_server_and_a_suspend(card):
    def roll(sides):
        assert table.told(7, f"Roll a d {sides}.")["call"]["dice"] == f"1d{sides}"

    card.stop()
    assert "No microphone was found" in refusal(heytable("listen", env=card.environment))
    with listening(card, "--wait") as table:
        table.notes_until("Waiting for it")
        card.start()
        roll(6)

        card.stop()
        table.notes_until("The sound has stopped")
        card.start()
        roll(8)

        table.process.send_signal(signal.SIGSTOP)
        card.stop()
        card.start()
        time.sleep(3)
        table.process.send_signal(signal.SIGCONT)
        roll(10)


def test_a_muted_microphone_gets_one_spoken_warning(card):
    with listening(card) as table:
        assert "may be muted" in table.answer()["say"]
        time.sleep(3)
        assert table.answers.empty()


def test_the_doctor_needs_no_terminal_and_ends_when_the_microphone_is_unplugged(card, home):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "text": True}

    def doctor(on_prompt):
        with subprocess.Popen(command("doctor", "--seats", 1), env=card.environment, **pipes) as process:
            report = ""
            for line in process.stdout:
                report += line
                if "say: " in line:
                    on_prompt(line.split("say: ")[1])
        return process.returncode, report

    status, report = doctor(lambda words: card.play(scene(words.replace("two d six", "2 d 6"))))
    assert status == 0 and re.search(r"```\nheytable .*48000 Hz.*\nSeat 1: .*heard.*```", report, re.DOTALL), report
    status, report = doctor(lambda words: card.stop())
    assert status == 1 and "FAULT  Sound check: The sound has stopped" in report

    card.start()
    (home / "config.toml").write_text('[hearing]\nmicrophone = "Jabra"')
    assert "No microphone is called 'Jabra'. There are: " in heytable("doctor", env=card.environment).stdout
