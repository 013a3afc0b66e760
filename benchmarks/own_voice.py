"""Calls made over heytable's spoken help, and calls that it takes from itself, with the echo simulated.

python -m benchmarks.own_voice CORPUS KOKORO_VOICES      CORPUS has voices/rooms/ and noise/
"""

import sys
from pathlib import Path

import numpy as np

from assistant.hearing.whisper_recogniser import WhisperRecogniser
from assistant.phrases import words
from assistant.sound import RATE
from benchmarks.corpus import Corpus
from benchmarks.echoes import Way, calls_over, spoken_help
from benchmarks.phrases import UNHEARD
from training.phonemes import voices

WAYS = {  # and whether through a room
    "straight back": (Way(), False),
    "the same, with 15 stalls": (Way(stalls=15), False),
    "a small loudspeaker in a room": (Way(0.6, overdrive=2), True),
    "the same, with drift and 4 stalls": (Way(0.6, overdrive=2, drift=60, stalls=4), True),
    "a loud and distorting one": (Way(2, overdrive=4), True),
}
CALLS = ["Stop!", "Lame!", "Stop.", "Awesome!", "Bogus!", "Hey table, undo."]
ROUNDS = [(0.02, 1), (0.5, 0.06), (0.1, 0.5), (0.25, 0.2)]  # the echo's delay, and the microphone's gain
EVERY = 4.5  # seconds


def main(folder: Path, kokoro_voices: Path) -> None:
    corpus = Corpus(folder)
    speak, ear = voices.kokoro(kokoro_voices, dict.fromkeys(UNHEARD, 0.05)), WhisperRecogniser()
    rng = np.random.default_rng(1)
    clips = [(text, speak(text, rng)) for text in CALLS * 8]
    for name, (way, in_a_room) in WAYS.items():
        made = right = unasked = 0
        for delay, gain in ROUNDS:
            played = np.roll(spoken_help(), rng.integers(30 * RATE))
            room = corpus.rng.choice(corpus.seats).copy() if in_a_room else np.ones(1, np.float32)
            room[abs(room).argmax() + 40 :] /= 2  # the loudspeaker is nearer than a seat
            heard = corpus.in_noise(way.echo(played, delay, room, rng), 22)
            said = {}
            for at in np.arange(5, len(played) / RATE - 4, EVERY):
                said[at], dry = clips[made % len(clips)]
                wet, made = corpus.from_a_seat(dry, louder=6), made + 1
                heard[round(at * RATE) :][: len(wet)] += wet
            for call in calls_over(played, np.clip(heard * gain, -1, 1), ear):
                meant = [words.plain(text) for at, text in said.items() if abs(call.start - at) < 0.7]
                is_right = words.plain(call.text) in meant
                right, unasked = right + is_right, unasked + (not is_right)
        print(f"{name:34} {right}/{made} heard, {unasked} wrong or unasked", flush=True)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
