"""One-word shouts whose sounds the search did not read, as happens over a narrator. The model's verdict finds them."""

import numpy as np

from assistant.hearing import tuning
from assistant.hearing.automaton import Automaton
from assistant.hearing.phoneme_model import Scores
from assistant.hearing.phonemes import SHOUTS, pronunciations
from assistant.hearing.search import Found, Reading


def unread(searches: list[Found], verdicts: Scores, automaton: Automaton, since: int) -> list[Found]:
    """One more result for each peak of the verdict after frame `since` that has no reading yet."""
    more = []
    for peak, index in zip(*np.nonzero(verdicts > tuning.LEAST_VERDICT)):
        word, start, end = SHOUTS[index], int(peak) - tuning.SHOUT_REACH, int(peak) + tuning.SHOUT_REACH
        if start < since or word not in automaton.start.words or verdicts[peak, index] < verdicts[start:end].max():
            continue
        read = (reading for found in searches for reading in found.readings if reading.words == (word,))
        state, sounds = automaton.start.after(word), len(pronunciations(word)[0])
        if state.ended and not any(reading.start < end and start < reading.end for reading in read):
            more.append(Found(start, [Reading((word,), start, end, tuning.LEAST_MERIT, sounds, state)]))
    return more
