"""The sound of one call: how well a text fits it, and which sounds belong to each of its words."""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby

import numpy as np
from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from assistant.hearing import name_sounds, tuning
from assistant.hearing.name_sounds import Way
from assistant.hearing.phoneme_model import Scores
from assistant.hearing.phonemes import BLANK, END, SYMBOLS
from assistant.hearing.search import odds_of, sounds_of
from assistant.phrases import words
from assistant.phrases.vocabulary import Vocabulary


class Stretch:
    def __init__(self, scores: Scores, vocabulary: Vocabulary) -> None:
        self.vocabulary, self._odds = vocabulary, odds_of(scores)
        self.heard: Way = tuple(symbol for symbol, _ in groupby(scores.argmax(axis=1).tolist()) if symbol > END)

    @cached_property
    def names(self) -> dict[str, tuple[Way, ...]]:
        return name_sounds.of_vocabulary(self.vocabulary)

    def expected(self, text: str) -> list[Way]:
        """For each word, its usual sounds. For a name, whichever way is most like something that was heard."""
        found = []
        for word in words.split(text):
            written = text[word.start : word.end]
            ways = self.names.get(word.text) or (name_sounds.real_words().get(written) if written.istitle() else ())
            found.append(
                max(ways or [tuple(sounds_of(word.text))], key=lambda way: fuzz.partial_ratio(way, self.heard))
            )
        return found

    def aligned(self, expected: Sequence[Way]) -> list[Way]:
        """What was heard, shared out among the words. A sound between two goes to the later."""
        owners = [at for at, way in enumerate(expected) for _ in way]
        shares: list[Way] = [()] * len(expected)
        for edit in Levenshtein.opcodes(sum(expected, ()), self.heard) if owners else ():
            for step, symbol in enumerate(self.heard[edit.dest_start : edit.dest_end]):
                shares[owners[min(edit.src_start + step * (edit.tag != "insert"), len(owners) - 1)]] += (symbol,)
        return shares

    def sounds(self, text: str) -> dict[str, str]:
        """The phonemes that were heard for each word, where they are anything like it."""
        expected = self.expected(text)
        return {
            word: "".join(SYMBOLS[symbol] for symbol in heard)
            for word, way, heard in zip(words.plain(text), expected, self.aligned(expected))
            if len(heard) > 1 and Levenshtein.normalized_similarity(way, heard) >= tuning.ANYTHING_LIKE
        }

    def fit(self, expected: Sequence[Way]) -> float:
        fits = _forward(self._odds, sum(expected, ()))
        return max([*fits[-1:], -tuning.WORST_SOUND * len(fits)])

    def spot(self, way: Way) -> tuple[float, int, int]:
        """The best fit of these sounds to any part of it, and that part's first and end frames."""
        fits = _forward(self._odds, way, starts_anywhere=True)
        last = _first_near_the_best(fits)
        return max(fits), last - _first_near_the_best(_forward(self._odds[last::-1], way[::-1])), last + 1


def _forward(odds: Scores, way: Way, starts_anywhere: bool = False) -> list[float]:
    """The forward algorithm of CTC: for each frame, the fit of these sounds having been said by then."""
    labels = np.array([BLANK, *(label for sound in way for label in (sound, BLANK))])
    odds = np.column_stack([odds[:, : END + 1].max(axis=1), odds[:, 1:]])  # a voice's start and end are blanks here
    logs = np.log(np.maximum(odds[:, labels], np.exp(-tuning.WORST_SOUND)))
    paths, fits = np.full(len(labels) + 2, -np.inf), []
    paths[2] = 0
    for row in logs:
        skipping = np.where(labels == BLANK, -np.inf, paths[:-2])
        paths[2:] = np.logaddexp(np.logaddexp(paths[2:], paths[1:-1]), skipping) + row
        fits.append(float(paths[-2:].max()))
        if starts_anywhere:
            paths[2] = 0
    return fits


def _first_near_the_best(fits: list[float]) -> int:
    """A fit creeps up through the silence after the last sound."""
    return int(np.argmax(np.array(fits) > max(fits) - 1)) if max(fits) > -np.inf else 0
