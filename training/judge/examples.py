"""What the search finds in a scene, as the judge would be shown it, and what the judge should say."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from assistant.hearing import evidence, spotting, tuning
from assistant.hearing.automaton import Automaton
from assistant.hearing.evidence import HISTORY, NEARBY, Evidence, Window
from assistant.hearing.judge import Kind
from assistant.hearing.looks import NOTHING
from assistant.hearing.phoneme_model import STEP, PhonemeModel
from assistant.hearing.search import FREE, Reading
from assistant.hearing.transcript import hint
from assistant.hearing.whisper import Whisper
from assistant.phrases.vocabulary import Match
from assistant.phrases.wake import after_wake
from assistant.sound import RATE
from training.judge.scenes import BEFORE, Scene, matched

LAST_FRAMES = 7  # of a scene, where a reading may be cut short


@dataclass
class Example:
    kind: Kind
    reading: Reading
    evidence: Evidence
    is_right: bool
    an_hour: float
    scene: Scene
    whisper: Whisper

    @cached_property
    def agreement(self) -> Evidence:
        """It takes a transcript, so only doubtful examples are asked for it."""
        start, end = self.reading.start * STEP - tuning.RIGHT_CONTEXT, self.reading.end * STEP + tuning.RIGHT_CONTEXT
        text = self.whisper.transcribe(self.scene.sound[round(start * RATE) : round(end * RATE)], hint(self.reading))
        return evidence.of_transcript(spotting.expected(self.reading), text)


def examples(scenes: Iterator[tuple[Scene, float]], whisper: Whisper) -> Iterator[Example]:
    model, automata = PhonemeModel(whisper), dict[int, Automaton]()
    for scene, an_hour in scenes:
        scores = np.concatenate([np.tile(NOTHING, (HISTORY, 1)), model(scene.sound[round(BEFORE * RATE) :])])
        window = Window(scores, lambda scene=scene: scene.sound)
        for vocabulary in (scene.vocabulary, *scene.other_wakes):
            automaton = automata.setdefault(id(vocabulary), Automaton(vocabulary))
            for (kind, is_right), reading in _best(window, automaton, scene).items():
                rate = an_hour / (1 + len(scene.other_wakes) * (kind == "wake"))
                found = spotting.evidence_for(kind, reading, window)
                yield Example(kind, reading, found, is_right, rate, scene, whisper)


def _best(window: Window, automaton: Automaton, scene: Scene) -> dict[tuple[Kind, bool], Reading]:
    """One right and one wrong reading of each kind at most: a scene can do only so much harm, or good."""
    best: dict[tuple[Kind, bool], Reading] = {}
    for kind, reading in _questions(window, automaton):
        is_whole = reading.end <= len(window.sounds) - LAST_FRAMES
        if is_whole and (is_right := _answer(kind, reading, scene)) is not None:
            best[kind, is_right] = max(reading, best.get((kind, is_right), reading), key=lambda each: each.merit)
    return best


def _questions(window: Window, automaton: Automaton) -> Iterator[tuple[Kind, Reading]]:
    for found in spotting.searched(window, automaton, HISTORY + NEARBY):
        for reading in spotting.contenders(found):
            if (kind := spotting.kind_of(reading)) != "wording":
                yield kind, reading
        if known := spotting.best_known(found):
            yield "wording", known


def _answer(kind: Kind, reading: Reading, scene: Scene) -> bool | None:
    """None if it teaches nothing, as when a call was made and this is a poor reading of it."""
    vocabulary = scene.vocabulary
    is_there = reading.start * STEP < scene.end and scene.start < reading.end * STEP
    is_woken = is_there and after_wake(scene.text, vocabulary.wake) is not None
    if kind == "wake":
        return (abs(reading.start * STEP - scene.start) < 0.3 or None) if is_woken else False
    said = matched(scene.text, vocabulary) if is_there else None
    read = matched(reading.text.replace(FREE, "something"), vocabulary)
    is_right = bool(said and read and _meaning(said) == _meaning(read))
    if kind == "wording":
        return is_right if is_woken or not reading.wake else None
    return is_right or (None if said or is_woken else False)


def _meaning(match: Match) -> object:
    free = {free.text for free in match.free}
    return match.phrase, [slot for slot in match.slots if slot[1] not in free]
