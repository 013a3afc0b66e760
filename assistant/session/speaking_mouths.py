"""Answers aloud, and answers in a sound file."""

import logging
import queue
import threading
import time
from itertools import chain
from pathlib import Path

import soxr
from rapidfuzz.fuzz import partial_ratio

from assistant.errors import Problem
from assistant.phrases import words
from assistant.session.mouth import Mouth
from assistant.sound import Samples, files, silence
from assistant.sound.card import SoundCard
from assistant.speaking import RATE
from assistant.speaking.chimes import chime, lead
from assistant.speaking.speech import Speech
from assistant.table.state import Delivery

LATEST_ECHO = 0.7  # seconds
MOST_AHEAD = 6  # seconds of speech made before it is needed; "stop" would waste any more


class FileMouth(Mouth):
    """The answers one after another."""

    def __init__(self, speech: Speech, file: Path, timed: bool = False) -> None:
        super().__init__(timed)
        self._speech, self._file = speech, files.writer(file, RATE)

    def say(self, text: str, sound: str, now: float) -> None:
        super().say(text, sound, now)
        if sound:
            self._file.write(chime(sound) * self._speech.volume)
        for _, samples in self._speech.pieces(text):
            self._file.write(samples)
        self._file.write(silence(0.5 * bool(text or sound), RATE))

    def deliver(self, delivery: Delivery) -> None:
        self._speech.delivery = delivery

    def close(self) -> None:
        self._file.close()


class LiveMouth(Mouth):
    """Speaks from a thread of its own, so that listening never stops."""

    live = True

    def __init__(self, speech: Speech, card: SoundCard, copy: Path | None = None) -> None:
        self._speech, self._card = speech, card
        self._copy = files.writer(copy, RATE) if copy else None
        self._texts: queue.Queue[tuple[int, str, float] | None] = queue.Queue()
        self._stops = 0
        self._stopping = threading.Lock()  # a piece is queued wholly before a stop, or not at all
        self._thread = threading.Thread(target=self._speak, daemon=True)
        self._thread.start()

    def say(self, text: str, sound: str, now: float) -> None:
        if sound:
            self._card.playback.chime(self._at_card_rate(chime(sound) * self._speech.volume))
        if text:
            self._texts.put((self._stops, text, lead(sound)))

    def stop(self) -> None:
        with self._stopping:
            self._stops += 1
            self._card.playback.cancel()

    def speaking(self, now: float) -> bool:
        return bool(self._texts.unfinished_tasks or self._card.playback.waiting)

    def deliver(self, delivery: Delivery) -> None:
        self._speech.delivery = delivery

    def hears_itself(self, started_ago: float, ended_ago: float) -> bool:
        return self._card.echo.is_own_voice(started_ago, ended_ago)

    def has_just_said(self, text: str, started_ago: float, ended_ago: float) -> bool:
        started, ended = self._card.heard_at - started_ago, self._card.heard_at - ended_ago
        pieces = [
            piece for piece in self._card.playback.spoken if piece[1] < ended and started < piece[2] + LATEST_ECHO
        ]
        if not pieces or ended > pieces[-1][2] + LATEST_ECHO:
            return False
        own, heard = (" ".join(words.plain(said)) for said in (" ".join(piece[0] for piece in pieces), text))
        return len(heard) <= len(own) + 8 and partial_ratio(heard, own) >= 80

    def close(self) -> None:
        self.stop()
        self._texts.put(None)
        self._thread.join(2)
        if self._copy:
            self._copy.close()

    def _speak(self) -> None:
        while item := self._texts.get():
            try:
                self._say(*item)
            except Exception as error:  # one answer is lost, and the next is tried
                logging.warning("%s", error if isinstance(error, Problem) else f"I could not say that: {error!r}.")
            finally:
                self._texts.task_done()

    def _say(self, stops: int, text: str, wait: float) -> None:
        playback = self._card.playback
        pieces = chain([("", silence(wait, RATE))] if wait else [], self._speech.pieces(text))
        while stops == self._stops and (piece := next(pieces, None)):
            samples = self._at_card_rate(piece[1])
            with self._stopping:
                if stops != self._stops:
                    return
                playback.add(piece[0], samples)
            self._keep_copy(piece[1])
            while playback.waiting > MOST_AHEAD * self._card.output_rate:
                time.sleep(0.05)

    def _keep_copy(self, samples: Samples) -> None:
        """A full disk ends the copy, and the voice goes on."""
        try:
            if self._copy:
                self._copy.write(samples)
        except Exception as error:
            logging.warning("The answers are no longer being written to a file: %r.", error)
            self._copy = None

    def _at_card_rate(self, samples: Samples) -> Samples:
        resampled: Samples = soxr.resample(samples, RATE, self._card.output_rate, "MQ")
        return resampled
