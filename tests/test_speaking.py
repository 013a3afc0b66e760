import threading
from functools import cache

import numpy as np
import pytest
import soxr
from harness import heytable, objects
from rapidfuzz.fuzz import partial_ratio

from assistant import speaking
from assistant.config import Speaking
from assistant.errors import Problem
from assistant.hearing import phonemes
from assistant.hearing.whisper import Whisper
from assistant.phrases import words
from assistant.sound import RATE, files
from assistant.speaking import voice
from assistant.speaking.speech import Speech
from assistant.speaking.system_voice import SystemVoice
from assistant.table.state import Delivery

whisper = cache(Whisper)


def sound(speech, text):
    return soxr.resample(np.concatenate([samples for _, samples in speech.pieces(text)]), speaking.RATE, RATE)


def plain(text):
    return " ".join(words.plain(text))


@pytest.mark.parametrize("engine", ["piper", "system"])
def test_each_voice_says_numbers_and_signs_and_no_markup_time_after_time(engine):
    speech = Speech(Speaking(engine=engine))
    for number in (3, 14):
        heard = plain(whisper().transcribe(sound(speech, f"The **total** is -{number}. #")))
        assert heard.endswith(f"total is minus {number}")


def test_volume_and_speed_follow_the_table():
    speech = Speech(Speaking())
    usual = sound(speech, "Over to Ana, with a free action.")
    speech.delivery = Delivery(volume=-2, speed=3)
    changed = sound(speech, "Over to Ana, with a free action.")
    assert len(changed) < 0.92 * len(usual) and changed.std() < 0.7 * usual.std()


def test_a_voice_that_hangs_is_replaced_by_the_system_s():
    class Hung:
        name = "hung"

        def render(self, text, speed):
            threading.Event().wait()

    assert voice.WithStandIn(Hung(), SystemVoice(""), patience=0.2).render("Eleven.", 1).any()


def test_a_system_voice_that_hangs_or_is_missing_is_a_clear_problem():
    with pytest.raises(Problem, match="gave nothing in"):
        SystemVoice("", patience=0.001).render("Eleven.", 1)
    with pytest.raises(Problem, match="no voice is called 'Nobody'"):
        SystemVoice("Nobody").render("Eleven.", 1)


def test_an_opening_read_aloud_transcribes_back(tmp_path):
    [opening] = objects(heytable("opening", "--json", "--seed", 2, "--output", tmp_path / "opening.wav"))
    reading = files.read(tmp_path / "opening.wav")
    heard = plain(" ".join(whisper().transcribe(reading[at * RATE :][: 20 * RATE]) for at in (0, 12, 24)))
    assert "wicked age" in heard
    assert all(partial_ratio(plain(element["text"]), heard) > 85 for element in opening["elements"])


def test_shtick_is_said_as_a_word():
    assert phonemes.ipa("Shtick").startswith("ʃt")


def test_a_number_that_is_kept_ready_starts_an_answer_only_if_it_is_the_whole_number(monkeypatch):
    monkeypatch.setattr("assistant.speaking.speech.NUMBERS", ["2", "20"])
    speech = Speech(Speaking())
    speech.keep_ready([])
    firsts = [next(speech.pieces(text))[0].lower() for text in ("2 to hit.", "21.", "200.", "2000.", "2.5.")]
    assert firsts == ["two", "twenty-one.", "two hundred.", "two thousand.", "two point five."]
