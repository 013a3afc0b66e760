"""The parts of the live path that a virtual card cannot provoke on cue."""

import time

import numpy as np
import pytest

from assistant.hearing.speech_detector import FRAME, FRAME_SECONDS, SpeechDetector
from assistant.sound import RATE, silence
from assistant.sound.card import BLOCK, STALE, SoundCard
from assistant.sound.files import frames
from assistant.sound.playback import Playback
from benchmarks.speakers import LEVEL, said
from benchmarks.virtual_card import VirtualCard


def test_after_falling_behind_it_drops_stale_sound(monkeypatch):
    with VirtualCard() as virtual, SoundCard("", "") as card:
        for name in ("PULSE_SERVER", "PULSE_SOURCE", "PULSE_SINK"):
            monkeypatch.setenv(name, virtual.environment[name])
        card.open_when_there()
        blocks = card.blocks()
        assert next(blocks) is not None
        virtual.play(np.concatenate([said("Roll 2 d 6."), silence(1)]))
        time.sleep(STALE)
        assert next(blocks) is None
        assert max(abs(next(blocks)).max(initial=0) for _ in range(round(1 / BLOCK))) < 0.001


def test_a_chime_plays_over_words_and_stop_cancels_only_the_words():
    playback = Playback()
    playback.add("one", np.full(3, 1, np.float32))
    playback.add("two", np.full(9, 2, np.float32))
    playback.chime(np.full(6, 10, np.float32))
    assert playback.take(4).tolist() == [11, 11, 11, 12]
    playback.cancel()
    assert playback.take(3).tolist() == [10, 10, 0]


@pytest.mark.parametrize("smoothing", [1, 400], ids=["hiss", "rumble"])
def test_a_voice_wakes_the_speech_detector_from_a_steady_noise(smoothing):
    noise = np.convolve(np.random.default_rng(0).normal(size=6 * RATE), np.hanning(smoothing + 2), "same")
    sound = (noise / noise.std() * LEVEL / 2).astype(np.float32)
    sound[4 * RATE :][: len(said("Lame!"))] += said("Lame!")
    detector = SpeechDetector()
    chances = np.array([detector(frame) for frame in frames([sound], FRAME)])
    assert 4 <= np.argmax(chances > 0.3) * FRAME_SECONDS < 4.35
