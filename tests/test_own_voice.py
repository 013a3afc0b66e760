"""Its own voice in the microphone. The echo is simulated, so every run hears the same sound."""

import numpy as np
import pytest

from assistant.hearing.speech_detector import FRAME
from assistant.hearing.whisper_recogniser import WhisperRecogniser
from assistant.sound import RATE
from assistant.sound.echo import EchoCanceller
from assistant.sound.files import frames
from benchmarks.echoes import Way, calls_over, spoken_help
from benchmarks.speakers import CORI, scene

WIRE = np.ones(1, np.float32)


@pytest.fixture(scope="module")
def ear():
    return WhisperRecogniser()


def through(canceller, heard, played):
    return np.concatenate([*map(canceller, frames([heard], FRAME), frames([played], FRAME))])


def test_sound_with_no_echo_in_it_is_left_as_it_is():
    heard, played = scene("Roll 2 d 6.")[: 60 * FRAME], spoken_help()[: 60 * FRAME]
    assert np.array_equal(through(EchoCanceller(), heard, played), heard)


def test_after_a_stall_the_echo_is_gone_again_within_a_second():
    played = spoken_help()[: 12 * RATE]
    early, late = (Way().echo(played, delay, WIRE, np.random.default_rng(0)) for delay in (0.2, 0.237))
    left = through(EchoCanceller(), np.concatenate([early[: 9 * RATE], late[9 * RATE :]]), played)
    assert left[6 * RATE : 9 * RATE].std() < played.std() / 20
    assert left[10 * RATE : 11 * RATE].std() < played.std() / 20


def test_its_voice_is_told_from_a_person_s_before_any_echo_has_been_removed():
    played = spoken_help()[: 3 * RATE]
    for heard, is_own in (np.roll(played, RATE // 3), True), (scene("Tell us what you do.", 3, voice=CORI), False):
        canceller = EchoCanceller()
        canceller._delay.review = lambda heard, played: None
        through(canceller, heard, played)
        assert canceller.is_own_voice(2.4, 1.4) is is_own


@pytest.mark.parametrize("delay", [0.02, 0.5])
def test_votes_and_stop_are_heard_over_it(ear, delay):
    """A few in a hundred are lost, so each is said twice."""
    played = spoken_help()[: 36 * RATE]
    heard = Way().echo(played, delay, WIRE, np.random.default_rng(0))
    people = scene(4, *["Bogus!", 3, "Lame!", 3, "Stop!", 3, "Hey table, undo.", 3] * 2, 9, voice=CORI)[: len(heard)]
    calls = calls_over(played, heard + 2 * people, ear)
    assert {call.text for call in calls} == {"bogus", "lame", "stop", "hey table undo"}


def test_help_gives_no_call_even_if_the_sound_card_keeps_stalling(ear):
    heard = Way(stalls=30).echo(spoken_help(), 0.02, WIRE, np.random.default_rng(0))
    assert not list(calls_over(spoken_help(), heard, ear))
