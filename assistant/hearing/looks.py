"""The latest sound, and the phoneme model's scores for it. Each look brings the scores up to now."""

from collections import deque
from collections.abc import Callable
from functools import partial

import numpy as np

from assistant.hearing import tuning
from assistant.hearing.evidence import HISTORY, Window
from assistant.hearing.phoneme_model import STEP, Scores
from assistant.hearing.phonemes import BLANK, SHOUTS, SYMBOLS
from assistant.hearing.speech_detector import FRAME, FRAME_SECONDS
from assistant.hearing.whisper import LONGEST
from assistant.sound import RATE, Samples

NOTHING = np.where(np.arange(len(SYMBOLS) + len(SHOUTS)) == BLANK, 0, -30).astype(np.float32)


class Looks:
    """Times are seconds from the first sound. A row is a frame among the scores that are still kept."""

    def __init__(self, model: Callable[[Samples], Scores]) -> None:
        self._model = model
        self._sound: deque[Samples] = deque(maxlen=round(LONGEST / FRAME_SECONDS))
        self._count = 0
        self._scores: Scores = np.empty((0, len(NOTHING)), np.float32)
        self._first = 0  # the frame of the first score
        self._settled = 0  # no call starts before this frame
        self.latest = 0.0  # when the last look was taken

    @property
    def now(self) -> float:
        return self._count * FRAME_SECONDS

    @property
    def rows(self) -> int:
        return len(self._scores)

    @property
    def unsettled(self) -> int:
        """The first row where a call could still start."""
        return max(0, self._settled - self._first)

    def seconds(self, row: float) -> float:
        return (self._first + row) * STEP

    def row(self, seconds: float) -> int:
        return round(seconds / STEP) - self._first

    def add(self, frame: Samples) -> None:
        self._sound.append(frame)
        self._count += 1

    def look(self, began: float, call_began: float) -> None:
        """At the speech since `began`, in which a call may have been under way since `call_began`."""
        end, is_long = self._count * FRAME // round(STEP * RATE), self.now - began > tuning.WHOLE
        self._pad_to(start := round(began / STEP))
        keep = start
        if is_long:  # join the new scores to the old in a gap between sounds
            near = max(self._first, round((self.latest - tuning.REVISED) / STEP))
            blanks = self._scores[near - self._first :][:5, BLANK]
            keep = near + (int(blanks.argmax()) if len(blanks) else 0)
            # From the middle of a call, nobody could tell whose voice to follow.
            if self.now - call_began < tuning.WHOLE_CALL:
                keep = min(keep, round(call_began / STEP) - 4)
            start = max(start, keep - round(tuning.LEFT_CONTEXT / STEP))
        keep = max(keep, self._first, min(self._settled, end))
        earlier, fresh = self._scores, self._model(self.samples(start * STEP, end * STEP))
        self._scores = np.concatenate([earlier[: keep - self._first], fresh[keep - start :]])
        if is_long:  # one look may follow the narrator and another the shout, so both verdicts count
            rows = np.arange(max(start + 1, self._first) - self._first, len(earlier) - tuning.EDGE)
            both = np.maximum(earlier[rows], fresh[rows + self._first - start])
            self._scores[rows, len(SYMBOLS) :] = both[:, len(SYMBOLS) :]
        self.latest = self.now

    def window(self, is_quiet: bool) -> Window:
        """The scores, and if it has been quiet since the last look, that silence."""
        silent = max(0, self.row(self.now) - self.rows) if is_quiet else 0
        scores = np.concatenate([self._scores, np.tile(NOTHING, (silent, 1))])
        return Window(scores, partial(self.samples, self.seconds(0), self.seconds(len(scores))))

    def narrower(self, first: int, end: int) -> Window:
        """A window that stops at the row `end`, from a look at nothing before `first`. It is not kept."""
        fresh = self._model(self.samples(self.seconds(first), self.seconds(end)))
        sound = partial(self.samples, self.seconds(0), self.seconds(end))
        return Window(np.concatenate([self._scores[:first], fresh]), sound)

    def around(self, start: float, end: float) -> Samples:
        """With a margin, for the decoder."""
        return self.samples(max(0, start - tuning.RIGHT_CONTEXT), min(self.now, end + tuning.RIGHT_CONTEXT))

    def samples(self, start: float, end: float) -> Samples:
        oldest = self._count - len(self._sound)
        first = max(0, round(start * RATE) // FRAME - oldest)
        offset = (oldest + first) * FRAME
        frames = [self._sound[index] for index in range(first, len(self._sound))]
        return np.concatenate(frames)[max(0, round(start * RATE) - offset) : round(end * RATE) - offset]

    def settle(self, row: int) -> None:
        """No call starts before it. Some scores are kept from before, to compare the next call with."""
        self._settled = max(self._settled, self._first + min(row, self.rows))
        dropped = max(0, self._settled - HISTORY - self._first)
        self._first, self._scores = self._first + dropped, self._scores[dropped:]

    def _pad_to(self, frame: int) -> None:
        missing = frame - self._first - self.rows
        if missing > HISTORY:
            self._first, self._scores, missing = frame - HISTORY, self._scores[:0], HISTORY
        if missing > 0:
            self._scores = np.concatenate([self._scores, np.tile(NOTHING, (missing, 1))])
