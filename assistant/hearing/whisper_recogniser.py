"""The default recogniser: when to look at the sound, and when a call is over."""

import math
from collections import deque
from collections.abc import Callable

import numpy as np

from assistant.hearing import shouts, spotting, transcript
from assistant.hearing.automaton import Automaton
from assistant.hearing.phoneme_model import STEP, PhonemeModel, Scores
from assistant.hearing.phonemes import BLANK, SHOUTS, SYMBOLS
from assistant.hearing.recogniser import Candidate, Heard
from assistant.hearing.search import FREE, search
from assistant.hearing.speech_detector import FRAME, FRAME_SECONDS, SpeechDetector
from assistant.hearing.whisper import LONGEST, Whisper
from assistant.phrases.vocabulary import Vocabulary
from assistant.sound import RATE, Samples

SPEECH = 0.3  # the detector's chance above which a frame is speech
# All times are in seconds.
LEAD_IN = 0.55  # sound before the detector fires that is looked at too
NEW_RUN = 0.9  # of silence, after which earlier speech is not looked at again
LULL = 0.12  # a silence that is worth a look
STRIDE = 1.1  # between looks while someone talks on
WHOLE = 3.6  # an utterance up to this long is looked at in one piece
REVISED, CONTEXT = 0.6, 0.7  # of a longer one: how much of the last look is redone, and how much before that is seen
PROMISING, WHOLE_CALL = 2.0, 5.0  # a call under way with this merit is looked at in one piece, up to this long
GRACE = 0.18  # for the detector to notice that speech has resumed
CLEAR = 0.3  # sound that must follow a call before it is trusted to have ended, if the room is not quiet
EDGE = 3  # frames at the end of a look, where a word may be cut short
EARLY = 0.25  # of silence, after which a transcript is made while the pause passes
MOST_AUTOMATA, MOST_HINTED = 8, 20

NOTHING = np.where(np.arange(len(SYMBOLS) + len(SHOUTS)) == BLANK, 0, -30).astype(np.float32)


class WhisperRecogniser:
    def __init__(self) -> None:
        self._whisper, self._detector = Whisper(), SpeechDetector()
        self.model: Callable[[Samples], Scores] = PhonemeModel(self._whisper)
        self._automata: deque[Automaton] = deque(maxlen=MOST_AUTOMATA)
        self.reset()

    def reset(self) -> None:
        self._detector.reset()
        self._sound: deque[Samples] = deque(maxlen=round(LONGEST / FRAME_SECONDS))
        self._count = 0
        self.last_speech = -math.inf
        self._began = 0.0  # the current run of speech
        self._looked = 0.0  # how far the scores reach
        self._lull_seen = True
        self._first = 0  # the frame of the first score; what came before is settled
        self._scores: Scores = np.empty((0, len(NOTHING)), np.float32)
        self._due = math.inf  # when to decide on a call that may have ended
        self._offered = ""
        self._transcript = (0.0, 0.0, "")  # its start, the end of the speech that it covers, and its text
        self._call_began = -math.inf  # the call that may be under way

    @property
    def _now(self) -> float:
        return self._count * FRAME_SECONDS

    def feed(self, frame: Samples, vocabulary: Vocabulary) -> Heard | None:
        self._sound.append(frame)
        self._count += 1
        now = self._now
        if self._detector(frame) > SPEECH:
            if now - self.last_speech > NEW_RUN:
                self._began = max(0, now - LEAD_IN)
            self.last_speech, self._lull_seen = now, False

        lull = now - self.last_speech >= LULL
        if not self._lull_seen and (lull or now - max(self._looked, self._began) >= STRIDE or now >= self._due):
            self._look()
            self._lull_seen = lull
        elif now < self._due:
            return None
        return self._decide(vocabulary)

    def _look(self) -> None:
        """Bring the scores up to now."""
        end = self._count * FRAME // round(STEP * RATE)
        self._pad_to(start := round(self._began / STEP))
        keep = start
        if self._now - self._began > WHOLE:  # join the new scores to the old in a gap between sounds
            near = max(self._first, round((self._looked - REVISED) / STEP))
            blanks = self._scores[near - self._first :][:5, BLANK]
            keep = near + (int(blanks.argmax()) if len(blanks) else 0)
            if self._now - self._call_began < WHOLE_CALL:  # from its middle, nobody could tell whose voice to follow
                keep = min(keep, round(self._call_began / STEP) - 4)
            start = max(start, keep - round(CONTEXT / STEP))
        keep = max(keep, self._first)
        fresh = self.model(self._samples(start * STEP, end * STEP))
        earlier = self._scores
        self._scores = np.concatenate([earlier[: keep - self._first], fresh[keep - start :]])
        if self._now - self._began > WHOLE:  # one look may follow the narrator and another the shout, so both count
            rows = np.arange(max(start + 1, self._first) - self._first, len(earlier) - EDGE)
            both = np.maximum(earlier[rows], fresh[rows + self._first - start])
            self._scores[rows, len(SYMBOLS) :] = both[:, len(SYMBOLS) :]
        self._looked = self._now

    def _pad_to(self, frame: int) -> None:
        missing = frame - self._first - len(self._scores)
        if missing * STEP > 3:
            self._first, self._scores = frame, self._scores[:0]
        elif missing > 0:
            self._scores = np.concatenate([self._scores, np.tile(NOTHING, (missing, 1))])

    def _samples(self, start: float, end: float) -> Samples:
        oldest = self._count - len(self._sound)
        first = max(0, round(start * RATE) // FRAME - oldest)
        offset = (oldest + first) * FRAME
        frames = [self._sound[index] for index in range(first, len(self._sound))]
        return np.concatenate(frames)[max(0, round(start * RATE) - offset) : round(end * RATE) - offset]

    def _frames(self, start: int, end: int) -> tuple[int, Samples]:
        """The sound of these rows of the scores. It may reach back into what is settled."""
        oldest = math.ceil((self._now - len(self._sound) * FRAME_SECONDS) / STEP)
        start = max(start, oldest - self._first)
        return start, self._samples((self._first + start) * STEP, (self._first + end) * STEP)

    def _decide(self, vocabulary: Vocabulary) -> Heard | None:
        now, quiet = self._now, self._lull_seen
        scores = self._scores
        if quiet:
            silent = round(now / STEP) - self._first - len(scores)
            scores = np.concatenate([scores, np.tile(NOTHING, (max(0, silent), 1))])
        automaton = self._automaton(vocabulary)
        sounds, shouted = scores[:, : len(SYMBOLS)], scores[:, len(SYMBOLS) :]
        searches = shouts.judged(search(sounds, automaton), shouted, automaton, self._frames)
        call = spotting.first_call(searches, vocabulary)
        promising = [found.start for found in searches if found.open_merit > PROMISING]
        self._call_began = (
            self._first + (call.readings[0].start if call else min(promising, default=-math.inf))
        ) * STEP
        if not call:
            under_way = [found.start for found in searches if found.open_merit > -math.inf]
            recent = len(self._scores) - round((0 if quiet and now - self.last_speech > 0.4 else 1.2) / STEP)
            self._settle(min([recent, *(start - 8 for start in under_way)]))
            # A call that trails off without a clear end shows only after a longer silence.
            self._due = now + 0.3 if quiet and now - self.last_speech <= 0.4 else math.inf
            return None

        reading = call.readings[0]
        start, end = (self._first + reading.start) * STEP, (self._first + reading.end) * STEP
        if reading.state.settled and reading.merit > 0 and not call.wants_transcript and reading.words[0] not in SHOUTS:
            over = end if quiet else end + CLEAR
        elif quiet:
            over = max(end, min(self.last_speech, end + CLEAR)) + reading.state.pause + GRACE
        else:  # long enough for the first word after the longest pause to show
            over = end + reading.state.pause + 2 * CLEAR
        known = tuple(Candidate(each.text, each.fit) for each in call.readings if FREE not in each.words)
        if now < over or (call.growing and now - start < LONGEST - 2 * STRIDE):
            self._due = over if now < over else now + (0.2 if quiet else STRIDE)
            if call.wants_transcript and quiet and reading.state.pause < 1:
                if now < self.last_speech + EARLY:
                    self._due = min(self._due, self.last_speech + EARLY)
                else:
                    self._transcribed(start, end, vocabulary)
            is_firm = quiet and not call.growing and not call.wants_transcript and reading.merit > 0
            if not is_firm or reading.text == self._offered:
                return None
            self._offered = reading.text
            return Heard(known, start, end, False, call.other_fit, cut_off=call.cut_off)

        self._settle(reading.end)
        self._call_began = -math.inf
        self._due, self._offered = now, ""  # another call may follow in the same sound
        if not call.wants_transcript:
            return Heard(known, start, end, True, call.other_fit, cut_off=call.cut_off)
        stretch = sounds[max(0, reading.start - 1) : reading.end + 1]
        weighed = transcript.weighed(call, self._transcribed(start, end, vocabulary), stretch, vocabulary)
        return weighed and Heard(weighed[0], start, end, True, wake=weighed[1], cut_off=call.cut_off)

    def _transcribed(self, start: float, end: float, vocabulary: Vocabulary) -> str:
        """Own words, new names and dictation need Whisper's decoder. It spells better for having seen the names."""
        if self._transcript[:2] != (start, end):
            names = dict.fromkeys(name for ways in vocabulary.names.values() for name in ways.values())
            samples = self._samples(max(0, start - 0.3), min(self._now, end + 0.3))
            hint = ", ".join([*vocabulary.jargon, *[*names][:MOST_HINTED]])
            self._transcript = start, end, self._whisper.transcribe(samples, f"{hint}.")
        return self._transcript[2]

    def _settle(self, frames: int) -> None:
        frames = max(0, min(frames, len(self._scores)))
        self._first, self._scores = self._first + frames, self._scores[frames:]

    def _automaton(self, vocabulary: Vocabulary) -> Automaton:
        for automaton in self._automata:
            if automaton.vocabulary == vocabulary:
                return automaton
        self._automata.appendleft(Automaton(vocabulary))
        return self._automata[0]
