"""The default recogniser: when to look at the sound, and when a call is over."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from assistant.hearing import evidence, judge, lost_wake, name_sounds, named_calls, spotting, transcript, tuning
from assistant.hearing.automaton import Automaton
from assistant.hearing.evidence import HISTORY, NEARBY, Window
from assistant.hearing.phoneme_model import STEP, PhonemeModel, Scores
from assistant.hearing.phonemes import BLANK, SHOUTS, SYMBOLS
from assistant.hearing.recogniser import Heard
from assistant.hearing.respelling import likeliest, respelt
from assistant.hearing.search import FREE
from assistant.hearing.second_guesses import with_second_guesses
from assistant.hearing.speech_detector import FRAME, FRAME_SECONDS, SpeechDetector
from assistant.hearing.spotting import Spotted
from assistant.hearing.stretch import Stretch
from assistant.hearing.whisper import LONGEST, Whisper
from assistant.phrases.vocabulary import Vocabulary
from assistant.sound import RATE, Samples

MOST_AUTOMATA = 8

NOTHING = np.where(np.arange(len(SYMBOLS) + len(SHOUTS)) == BLANK, 0, -30).astype(np.float32)


class WhisperRecogniser:
    def __init__(self, whisper: Whisper | None = None) -> None:
        self._whisper, self._detector = whisper or Whisper(), SpeechDetector()
        self.model: Callable[[Samples], Scores] = PhonemeModel(self._whisper)
        self._automata: deque[Automaton] = deque(maxlen=MOST_AUTOMATA)
        name_sounds.real_words()  # now, and not while the first answer is waited for
        self.reset()

    def reset(self) -> None:
        self._detector.reset()
        self._sound: deque[Samples] = deque(maxlen=round(LONGEST / FRAME_SECONDS))
        self._count = 0
        self.last_speech = -math.inf
        self._began = 0.0  # the current run of speech
        self._looked = 0.0  # how far the scores reach
        self._lull_seen = True
        self._first = 0  # the frame of the first score
        self._settled = 0  # no call starts before this frame
        self._scores: Scores = np.empty((0, len(NOTHING)), np.float32)
        self._due = math.inf  # when to decide on a call that may have ended
        self._offered = ""
        self._transcript = (-math.inf, -math.inf, {"": 0.0})  # the start and end of its speech, and the guesses
        self._call_began = -math.inf  # the call that may be under way
        self._decided = -math.inf  # when the last call, or lone utterance, was decided on

    @property
    def _now(self) -> float:
        return self._count * FRAME_SECONDS

    def feed(self, frame: Samples, vocabulary: Vocabulary) -> Heard | None:
        self._sound.append(frame)
        self._count += 1
        now = self._now
        if self._detector(frame) > tuning.SPEECH:
            if now - self.last_speech > tuning.NEW_RUN:
                self._began = max(0, now - tuning.PRE_ROLL)
            self.last_speech, self._lull_seen = now, False

        lull = now - self.last_speech >= tuning.LULL
        if not self._lull_seen and (lull or now - max(self._looked, self._began) >= tuning.STRIDE or now >= self._due):
            self._look()
            self._lull_seen = lull
        elif not self._lull_seen and math.isclose(now - self.last_speech, tuning.GLANCE):
            return self._glance(vocabulary)
        elif now < self._due:
            return None
        return self._decide(vocabulary)

    def _glance(self, vocabulary: Vocabulary) -> Heard | None:
        """It decides nothing. The look at the lull does that."""
        is_seen_to_be_talk = self._looked > self._began and self._now - self._call_began > tuning.WHOLE_CALL
        if is_seen_to_be_talk:
            return None
        self._look()
        window, automaton = self._window(), self._automaton(vocabulary)
        searches = spotting.searched(window, automaton, max(0, self._settled - self._first))
        call = spotting.first_call(searches, window, automaton)
        return self._offer(call) if call else None

    def _look(self) -> None:
        """Bring the scores up to now."""
        end = self._count * FRAME // round(STEP * RATE)
        self._pad_to(start := round(self._began / STEP))
        keep = start
        if self._now - self._began > tuning.WHOLE:  # join the new scores to the old in a gap between sounds
            near = max(self._first, round((self._looked - tuning.REVISED) / STEP))
            blanks = self._scores[near - self._first :][:5, BLANK]
            keep = near + (int(blanks.argmax()) if len(blanks) else 0)
            # From the middle of a call, nobody could tell whose voice to follow.
            if self._now - self._call_began < tuning.WHOLE_CALL:
                keep = min(keep, round(self._call_began / STEP) - 4)
            start = max(start, keep - round(tuning.LEFT_CONTEXT / STEP))
        keep = max(keep, self._first, min(self._settled, end))
        fresh = self.model(self._samples(start * STEP, end * STEP))
        earlier = self._scores
        self._scores = np.concatenate([earlier[: keep - self._first], fresh[keep - start :]])
        # One look may follow the narrator and another the shout, so both verdicts count.
        if self._now - self._began > tuning.WHOLE:
            rows = np.arange(max(start + 1, self._first) - self._first, len(earlier) - tuning.EDGE)
            both = np.maximum(earlier[rows], fresh[rows + self._first - start])
            self._scores[rows, len(SYMBOLS) :] = both[:, len(SYMBOLS) :]
        self._looked = self._now

    def _pad_to(self, frame: int) -> None:
        missing = frame - self._first - len(self._scores)
        if missing > HISTORY:
            self._first, self._scores, missing = frame - HISTORY, self._scores[:0], HISTORY
        if missing > 0:
            self._scores = np.concatenate([self._scores, np.tile(NOTHING, (missing, 1))])

    def _samples(self, start: float, end: float) -> Samples:
        oldest = self._count - len(self._sound)
        first = max(0, round(start * RATE) // FRAME - oldest)
        offset = (oldest + first) * FRAME
        frames = [self._sound[index] for index in range(first, len(self._sound))]
        return np.concatenate(frames)[max(0, round(start * RATE) - offset) : round(end * RATE) - offset]

    def _window(self) -> Window:
        """The scores, and in a lull the silence since."""
        silent = round(self._now / STEP) - self._first - len(self._scores) if self._lull_seen else 0
        scores = np.concatenate([self._scores, np.tile(NOTHING, (max(0, silent), 1))])
        start, end = self._first * STEP, (self._first + len(scores)) * STEP
        return Window(scores, lambda: self._samples(start, end))

    def _decide(self, vocabulary: Vocabulary) -> Heard | None:
        now, quiet = self._now, self._lull_seen
        window, automaton = self._window(), self._automaton(vocabulary)
        searches = spotting.searched(window, automaton, max(0, self._settled - self._first))
        call = spotting.first_call(searches, window, automaton)
        promising = [found.start for found in searches if any(path.merit > tuning.PROMISING for path in found.open)]
        self._call_began = self._seconds(call.readings[0].start if call else min(promising, default=-math.inf))
        if not call:
            is_over = quiet and now - self.last_speech > tuning.TRAILED_OFF
            woken = self._lost_wake(window, automaton) if is_over else None
            recent = len(self._scores) - (0 if is_over else round(tuning.UNSETTLED / STEP))
            self._settle(min([recent, *(found.start - NEARBY for found in searches if found.open)]))
            # A call that trails off without a clear end shows only after a longer silence.
            self._due = now + tuning.RIGHT_CONTEXT if quiet and not is_over else math.inf
            self._offered = "" if is_over else self._offered
            return woken

        reading, over = call.readings[0], self._over(call)
        start = self._seconds(reading.start)
        if now >= over and not (call.growing and now - start < LONGEST - 2 * tuning.STRIDE):
            if call.kind == "wake" and spotting.is_over_talk(reading, window) and call.known < tuning.WORDED:
                looks = [(call, window), *self._second_looks(reading.start, automaton)]
                call, window = max(looks, key=lambda look: max(look[0].known, tuning.LIKELY * (look[0] is call)))
            if named_calls.is_in_doubt(call):
                heard = self._named_call(call, window, automaton)
            else:
                heard = None if call.is_hopeless else self._heard(call, window, vocabulary)
            if not heard and self._offered:
                heard = replace(self._as_read(call), withdrawn=True)
            self._settle(call.readings[0].end)
            self._call_began, self._decided = -math.inf, now
            self._due, self._offered = now, ""  # another call may follow in the same sound
            return heard

        self._due = over if now < over else now + (0.2 if quiet else tuning.STRIDE)
        if call.wants_transcript and quiet and reading.state.pause < 1 and not named_calls.is_in_doubt(call):
            if now < self.last_speech + tuning.EARLY_TRANSCRIPT:
                self._due = min(self._due, self.last_speech + tuning.EARLY_TRANSCRIPT)
            elif not (call.growing or call.is_hopeless):
                self._transcribed(call)
                if FREE not in reading.words:
                    return self._offer(call, checked=self._heard(call, window, vocabulary))
        return self._offer(call) if quiet else None

    def _lost_wake(self, window: Window, automaton: Automaton) -> Heard | None:
        """A short utterance with silence on both sides, in which the search has read nothing."""
        start, end = self._began + tuning.PRE_ROLL, self.last_speech
        if start < self._decided or end - start > tuning.WHOLE_CALL or automaton.vocabulary.addressed:
            return None
        self._decided = self._now
        first, last = (round(time / STEP) - self._first for time in (start, end))
        stands_out = window.level(first, last) - window.level(first - NEARBY, first - tuning.EDGE) > tuning.STANDS_OUT
        candidates = lost_wake.found(*self._excerpt(start, end, window, automaton)) if stands_out else ()
        return Heard(candidates, start, end, final=True, chance=tuning.LIKELY) if candidates else None

    def _named_call(self, call: Spotted, window: Window, automaton: Automaton) -> Heard | None:
        start, end = self._seconds(call.readings[0].start), self._seconds(call.readings[0].end)
        stretch, transcribe = self._excerpt(start, end, window, automaton)
        candidates, chance = named_calls.weighed(stretch, automaton, transcribe, call.chance)
        return (
            Heard(candidates, start, end, final=True, chance=chance) if candidates and chance >= tuning.LIKELY else None
        )

    def _excerpt(
        self, start: float, end: float, window: Window, automaton: Automaton
    ) -> tuple[Stretch, Callable[[str], str]]:
        """Its scores, and a way to transcribe it after a hint."""
        samples = self._samples(max(0, start - tuning.RIGHT_CONTEXT), min(self._now, end + tuning.RIGHT_CONTEXT))
        rows = slice(max(0, round(start / STEP) - self._first - tuning.EDGE), round(end / STEP) - self._first + 1)
        return Stretch(window.sounds[rows], automaton.vocabulary), partial(self._whisper.transcribe, samples)

    def _offer(self, call: Spotted, checked: Heard | None = None) -> Heard | None:
        """Once, a call that the speaker may yet add to: a likely one, or one that a transcript has `checked`."""
        is_likely = call.is_worded and call.chance >= tuning.WORTH_STARTING
        if not (checked or is_likely) or call.readings[0].text == self._offered:
            return None
        self._offered = call.readings[0].text
        return replace(checked, final=False) if checked else self._as_read(call)

    def _as_read(self, call: Spotted) -> Heard:
        """Not yet final, and before any transcript."""
        candidates = transcript.borne_out(call.readings, "")
        start, end = self._seconds(call.readings[0].start), self._seconds(call.readings[0].end)
        return Heard(candidates, start, end, final=False, chance=call.chance, cut_off=call.cut_off)

    def _second_looks(self, start: int, automaton: Automaton) -> Iterator[tuple[Spotted, Window]]:
        """With less of the other voice in sight, the phoneme model keeps better to the one that made the call."""
        first = max(0, start - round(tuning.RIGHT_CONTEXT / STEP))
        for length in tuning.SECOND_LOOKS:
            end = min(start + round(length / STEP), len(self._scores))
            fresh = self.model(self._samples(self._seconds(first), self._seconds(end)))
            sound = partial(self._samples, self._seconds(0), self._seconds(end))
            window = Window(np.concatenate([self._scores[:first], fresh]), sound)
            call = spotting.first_call(spotting.searched(window, automaton, first), window, automaton)
            if call and call.kind == "wake" and call.readings[0].end < end - 2 * tuning.EDGE and not call.growing:
                yield call, window

    def _over(self, call: Spotted) -> float:
        """When the speaker can be taken to have finished."""
        reading, quiet = call.readings[0], self._lull_seen
        end = self._seconds(reading.end)
        if reading.state.settled and not call.wants_transcript and call.kind != "shout":
            return end if quiet else end + tuning.RIGHT_CONTEXT
        if quiet:
            return max(end, min(self.last_speech, end + tuning.RIGHT_CONTEXT)) + reading.state.pause + tuning.HANGOVER
        # Long enough for the first word after the longest pause to show.
        return end + reading.state.pause + 2 * tuning.RIGHT_CONTEXT

    def _heard(self, call: Spotted, window: Window, vocabulary: Vocabulary) -> Heard | None:
        """None if a transcript shows that it was only talk."""
        heard, reading, chance = self._as_read(call), call.readings[0], call.chance
        stretch = Stretch(window.sounds[max(0, reading.start - 1) : reading.end + 1], vocabulary)
        guesses = self._transcribed(call) if call.wants_transcript else {"": 0.0}
        text = (
            respelt(likeliest(guesses, stretch) if reading.wake else next(iter(guesses)), stretch)
            if call.wants_transcript
            else ""
        )
        if chance < tuning.BEYOND_DOUBT:
            chance = judge.checked(call.kind, chance, evidence.of_transcript(spotting.expected(reading), text))
        if chance < tuning.LIKELY:
            return None
        heard = replace(heard, candidates=transcript.borne_out(call.readings, text), final=True, chance=chance)
        if call.is_worded:
            if not text or reading.wake or transcript.is_like(reading, text):
                return replace(heard, candidates=transcript.with_its_numbers(heard.candidates, text))
            # "That's three d eight" has all but the start of a call, and the transcript shows what was said there.
            return replace(heard, candidates=transcript.weighed(call.readings, text, stretch, tuning.TALK_BONUS))
        text, wake = transcript.with_wake(text, vocabulary.wake) if reading.wake else (text, heard.wake)
        if (
            wake == "doubtful" and not reading.is_open and call.worded >= tuning.LIKELY
        ):  # a known wording vouches for it
            wake = "plain"
        if wake == "drowned" and reading.wake and FREE in reading.words and reading.wake.merit < tuning.CLEAR_WAKE:
            return None
        bonus = 0 if wake == "drowned" else tuning.ANSWER_BONUS if vocabulary.replies else tuning.TRANSCRIPT_BONUS
        candidates = transcript.weighed(call.readings, text, stretch, bonus)
        other_fit = transcript.other_fit(call, text, candidates)
        if call.is_clearly_addressed and wake == "plain":
            candidates = with_second_guesses(candidates, text, guesses, stretch)
        return replace(heard, candidates=candidates, wake=wake, other_fit=other_fit)

    def _transcribed(self, call: Spotted) -> dict[str, float]:
        """The last transcript serves again if a later look has only nudged the call's ends."""
        start, end = self._seconds(call.readings[0].start), self._seconds(call.readings[0].end)
        if max(abs(self._transcript[0] - start), abs(self._transcript[1] - end)) > tuning.SAME_END * STEP:
            samples = self._samples(max(0, start - tuning.RIGHT_CONTEXT), min(self._now, end + tuning.RIGHT_CONTEXT))
            beams = (
                tuning.BEAMS_IF_ADDRESSED if call.readings[0].wake and call.chance >= tuning.LIKELY else tuning.BEAMS
            )
            hint = transcript.hint(call.readings[0], call.is_clearly_addressed)
            self._transcript = start, end, self._whisper.guesses(samples, hint, beams)
        return self._transcript[2]

    def _seconds(self, row: float) -> float:
        return (self._first + row) * STEP

    def _settle(self, row: int) -> None:
        """Some scores are kept from before, to compare the next call with."""
        self._settled = max(self._settled, self._first + min(row, len(self._scores)))
        dropped = max(0, self._settled - HISTORY - self._first)
        self._first, self._scores = self._first + dropped, self._scores[dropped:]

    def _automaton(self, vocabulary: Vocabulary) -> Automaton:
        for automaton in self._automata:
            if automaton.vocabulary == vocabulary:
                return automaton
        self._automata.appendleft(Automaton(vocabulary))
        return self._automata[0]
