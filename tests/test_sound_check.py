"""The doctor's sound check, through the real recogniser, in synthetic voices."""

from itertools import chain, repeat

import numpy as np
import pytest

from assistant.cli.sound_check import Attempt, Findings, Seat, SoundCheck
from assistant.hearing.whisper_recogniser import WhisperRecogniser
from assistant.sound import silence
from benchmarks.speakers import said


def checked(seats, answers, hiss):
    """Each answer is some words and their gain."""
    rng, answers = np.random.default_rng(0), iter(answers)

    def prompt(words):
        text, gain = next(answers, ("", 0)) if "say: " in words else ("", 0)
        for block in chain([silence(0.5), said(text) * gain] if text else [], repeat(silence(0.1))):
            yield block + rng.normal(0, hiss, len(block)).astype(np.float32)

    return SoundCheck(WhisperRecogniser(), "hey table", prompt).run(seats)


def test_it_finds_the_far_seat_ends_at_an_empty_one_and_reports_no_words():
    near = [(words, 1) for words in ("Roll 2 d 6.", "Awesome!", "Hey table, what's the score?")]
    far = [(words, 0.25) for words in ("Roll a d 20.", "My password is pineapple.", "Hey table, what's the score?")]
    findings = checked(6, near + far, hiss=0.001)
    room, first, second, third = findings.lines()
    assert room.startswith("Room: -60 dB") and first.startswith("Seat 1: heard, heard, heard;")
    assert second.startswith("Seat 2: wrong call, missed, heard;") and third == "Seat 3: no voice, no voice"
    assert findings.seats[0].level - findings.seats[1].level == pytest.approx(12, abs=3)
    assert findings.advice().startswith("Move the microphone towards seat 2.") and not findings.is_good
    assert "apple" not in repr(findings) and "20" not in second.split(";")[0]


def test_a_muted_microphone_ends_it_at_the_first_seat():
    findings = checked(4, [], hiss=0)
    assert len(findings.seats) == 1 and "Unmute it" in findings.advice() and not findings.is_good


@pytest.mark.parametrize(
    ("room", "voice", "peak", "advice"),
    [
        (-60, -25, 0.5, "The microphone is well placed."),
        (-60, -10, 1, "lower its gain"),
        (-85, -55, 0.01, "raise its gain"),
        (-32, -25, 0.5, "away from music"),
    ],
)
def test_each_fault_of_level_has_its_advice(room, voice, peak, advice):
    seat = Seat((Attempt("heard", 10 ** (voice / 10), peak),) * 3)
    said = Findings(room, (seat, seat)).advice()
    assert advice in said and said.count(".") == 1
