"""Sound into a session: the same loop for the microphone and for a recording."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, takewhile
from pathlib import Path

import numpy as np

from assistant.config import Hearing
from assistant.dialogue.answer import Answer
from assistant.games.registry import GAMES
from assistant.hearing.recogniser import Recogniser
from assistant.hearing.speech_detector import FRAME, FRAME_SECONDS
from assistant.session.session import Session
from assistant.sound import Samples, files, silence

RUN_OUT = 3.5  # seconds of silence after a recording, for the last call and any words that wait for quiet
NOTHING = 1e-4  # a level: the dither of a digital silence
MUTED = 20  # seconds of perfect silence, which no working microphone gives


def recogniser(settings: Hearing) -> Recogniser:
    if settings.engine == "vosk":
        from assistant.hearing.vosk_recogniser import VoskRecogniser

        return VoskRecogniser(settings.vosk_model)
    from assistant.hearing.whisper_recogniser import WhisperRecogniser

    return WhisperRecogniser()


def listen(session: Session, ear: Recogniser, sound: Iterable[Samples]) -> None:
    ear.reset()
    began = session.now
    for count, frame in enumerate(files.frames(sound, FRAME), 1):
        heard = ear.feed(frame, session.vocabulary())
        session.now, session.last_speech = began + count * FRAME_SECONDS, began + ear.last_speech
        session.level = float(np.abs(frame).max())
        if heard:
            session.heard(replace(heard, start=began + heard.start, end=began + heard.end))
        session.tick()


def to_recording(session: Session, ear: Recogniser, file: Path) -> None:
    listen(session, ear, chain(files.blocks(file), [silence(RUN_OUT)]))


def to_microphone(session: Session, ear: Recogniser, blocks: Iterator[Samples | None]) -> None:
    """For ever. After a stretch is lost, listening starts afresh: half a call is not answered."""
    watched = _watched(session, with_alarms(session, blocks))
    while True:
        listen(
            session, ear, (block for block in takewhile(lambda block: block is not None, watched) if block is not None)
        )
        session.drop_early()


def with_alarms(session: Session, blocks: Iterator[Samples | None]) -> Iterator[Samples | None]:
    """Between blocks, says whatever has fallen due by the time of day."""
    since = time.time()
    for block in blocks:
        with session.lock:
            state, now = session.referee.state, time.time()
            for name in state.running:
                if words := GAMES[name].replies.alarm(state.games[name], since, now):
                    session.answer(Answer(say=words, sound="fanfare"))
        since = now
        yield block


def _watched(session: Session, blocks: Iterator[Samples | None]) -> Iterator[Samples | None]:
    last_sound, warned = session.now, False
    for block in blocks:
        if block is None or abs(block).max(initial=0) > NOTHING:
            last_sound = session.now
        elif not warned and session.now - last_sound > MUTED:
            warned = True
            session.announce("I cannot hear anything. The microphone may be muted, or I may not be allowed to use it.")
        yield block
