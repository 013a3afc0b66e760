"""An open transcript beside the grammar's readings, with all of them scored alike against the phonemes."""

from difflib import SequenceMatcher

import numpy as np
from rapidfuzz.fuzz import partial_ratio

from assistant.hearing.phoneme_model import Scores
from assistant.hearing.phonemes import BLANK, END, pronunciations
from assistant.hearing.recogniser import Candidate, Wake
from assistant.hearing.search import FREE, Reading, odds_of
from assistant.hearing.spotting import CLEAR_WAKE, Spotted
from assistant.phrases import words
from assistant.phrases.vocabulary import Vocabulary
from assistant.phrases.wake import after_wake

BORNE_OUT = 65  # percent: how well the transcript must show the words that lead into a reading's free text
FEW_SOUNDS = 26
WAKE_WITHIN = 4  # words
# Natural logarithms of odds.
WORST_SOUND = 5.0  # the most that one frame can count against a text
TRANSCRIBED = 2.0  # for the transcript: the decoder knows English, and has heard more voices than the phoneme model


def weighed(
    spotted: Spotted, transcript: str, scores: Scores, vocabulary: Vocabulary
) -> tuple[tuple[Candidate, ...], Wake] | None:
    """None if the transcript shows that it was only talk. `scores` are those of the spotted stretch."""
    best, odds = spotted.readings[0], odds_of(scores)
    whole, wake = _with_wake(transcript, best, vocabulary)
    if wake != "plain" and FREE in best.words and best.words != (vocabulary.wake, FREE):
        wake = "plain" if _shows(transcript, best) else wake
    if wake == "drowned" and best.wake < CLEAR_WAKE and FREE in best.words:
        return None
    fits = {whole: forced_fit(whole, odds) + TRANSCRIBED * (wake != "drowned")}
    known = [reading for reading in spotted.readings if FREE not in reading.words]
    level = forced_fit(known[0].text, odds) - known[0].fit if known else 0  # the search's fits count rare numbers down
    for reading in spotted.readings:
        if FREE not in reading.words:
            fits.setdefault(reading.text, reading.fit + level)
        elif reading.words not in ((FREE,), (vocabulary.wake, FREE)) and _shows(whole, reading):
            filled = _filled(reading, whole)
            if words.plain(filled) != words.plain(whole):
                fits.setdefault(filled, forced_fit(filled, odds))
    ranked = sorted((Candidate(*each) for each in fits.items()), key=lambda candidate: -candidate.fit)
    return tuple(ranked), "plain" if FREE not in best.words else wake


def _with_wake(transcript: str, reading: Reading, vocabulary: Vocabulary) -> tuple[str, Wake]:
    """The transcript, starting with the wake phrase if the search heard that. The decoder often writes "A table"."""
    wake = vocabulary.wake
    if wake not in reading.words or after_wake(transcript, wake) is not None:
        return transcript, "plain"
    said = words.split(transcript)[:WAKE_WITHIN]
    if not (ending := next((word for word in said if wake.split()[-1] in word.text), None)):
        return f"{wake}, {transcript}", "drowned"
    is_plain = reading.sounds <= FEW_SOUNDS or transcript[ending.end :][:1] in tuple(",.!?")
    return wake + transcript[ending.end :], "plain" if is_plain else "doubtful"


def _shows(transcript: str, reading: Reading) -> bool:
    known = max("".join(reading.words).replace(" ", "").split(FREE), key=len)
    return partial_ratio(known, "".join(words.plain(transcript))) >= BORNE_OUT


def _filled(reading: Reading, transcript: str) -> str:
    """The reading, with each stretch of free text taken from the same place in the transcript."""
    said, heard = " ".join(reading.words).split(), words.split(transcript)
    parts: list[str] = []
    matcher = SequenceMatcher(None, said, [word.text for word in heard], autojunk=False)
    for _, start, end, first, last in matcher.get_opcodes():
        stretch = said[start:end]
        if FREE in stretch and first < last:
            # Known words beside the free text were transcribed as something else, most likely word for word.
            before, after = stretch.index(FREE), stretch[::-1].index(FREE)
            inner = heard[first + before : last - after] or heard[first:last][-1:]
            stretch = [*stretch[:before], transcript[inner[0].start : inner[-1].end], *stretch[len(stretch) - after :]]
        parts += stretch
    return " ".join(part for part in parts if part != FREE).replace(" '", "'")


def forced_fit(text: str, odds: Scores) -> float:
    """How well the text fits the frames, by the forward algorithm of CTC."""
    said = (word for word in words.plain(text) if len(word) < 15 or not word.isdecimal())
    sounds = [sound for word in said for sound in pronunciations(word)[0]]
    labels = np.array([BLANK, *(label for sound in sounds for label in (sound, BLANK))])
    odds = np.column_stack([odds[:, : END + 1].max(axis=1), odds[:, 1:]])  # a voice's start and end are blanks here
    logs = np.log(np.maximum(odds[:, labels], np.exp(-WORST_SOUND)))
    paths = np.full(len(labels) + 2, -np.inf)
    paths[2] = 0
    for row in logs:
        skipping = np.where(labels == BLANK, -np.inf, paths[:-2])
        paths[2:] = np.logaddexp(np.logaddexp(paths[2:], paths[1:-1]), skipping) + row
    return float(max(paths[-2:].max(), -WORST_SOUND * len(logs)))
