"""The default recogniser: when to look at the sound, and when a call is over."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from assistant.hearing import lost_wake, name_sounds, named_calls, report, spotting, transcript, tuning
from assistant.hearing.automaton import Automaton
from assistant.hearing.evidence import NEARBY, Window
from assistant.hearing.looks import Looks
from assistant.hearing.phoneme_model import STEP, PhonemeModel, Scores
from assistant.hearing.recogniser import Heard, Voice
from assistant.hearing.search import FREE, Found
from assistant.hearing.speech_detector import SpeechDetector
from assistant.hearing.spotting import Spotted
from assistant.hearing.voice_model import VoiceModel
from assistant.hearing.whisper import LONGEST, Whisper
from assistant.phrases.vocabulary import Vocabulary
from assistant.sound import RATE, Samples

MOST_AUTOMATA = 8
SHORTEST_VOICE = 0.2  # seconds of speech that a print can be made from


class WhisperRecogniser:
    def __init__(self, whisper: Whisper | None = None) -> None:
        self._whisper, self._detector = whisper or Whisper(), SpeechDetector()
        self.model: Callable[[Samples], Scores] = PhonemeModel(self._whisper)
        self._voice_model = VoiceModel()
        self._automata: deque[Automaton] = deque(maxlen=MOST_AUTOMATA)
        name_sounds.real_words()  # now, and not while the first answer is waited for
        self.reset()

    def reset(self) -> None:
        self._detector.reset()
        self._looks = Looks(self.model)
        self.last_speech = -math.inf
        self._began = 0.0  # the current run of speech
        self._lull_seen = True
        self._due = math.inf  # when to decide on a call that may have ended
        self._offered = ""
        self._transcript = (-math.inf, -math.inf, {"": 0.0})  # the start and end of its speech, and the guesses
        self._call_began = -math.inf  # the call that may be under way
        self._spent = -math.inf  # the sound up to here has given its call, or been searched for a lost one
        self._caller = -math.inf  # decibels, of whoever was last heard

    def feed(self, frame: Samples, vocabulary: Vocabulary) -> Heard | None:
        heard = self._listen(frame, vocabulary)
        return heard and replace(heard, voice=self._voice(heard))

    def _voice(self, heard: Heard) -> Voice | None:
        samples = self._looks.samples(heard.start, heard.end)
        seconds = len(samples) / RATE
        return Voice(partial(self._voice_model, samples), seconds) if seconds >= SHORTEST_VOICE else None

    def _listen(self, frame: Samples, vocabulary: Vocabulary) -> Heard | None:
        looks = self._looks
        looks.add(frame)
        now = looks.now
        if self._detector(frame) > tuning.SPEECH:
            if now - self.last_speech > tuning.NEW_RUN:
                self._began = max(0, now - tuning.PRE_ROLL)
            self.last_speech, self._lull_seen = now, False

        lull = now - self.last_speech >= tuning.LULL
        if not self._lull_seen and (lull or now - max(looks.latest, self._began) >= tuning.STRIDE or now >= self._due):
            looks.look(self._began, self._call_began)
            self._lull_seen = lull
        elif not self._lull_seen and math.isclose(now - self.last_speech, tuning.GLANCE):
            return self._glance(self._automaton(vocabulary))
        elif now < self._due:
            return None
        return self._decide(self._automaton(vocabulary))

    def _glance(self, automaton: Automaton) -> Heard | None:
        """It decides nothing. The look at the lull does that."""
        looks = self._looks
        is_seen_to_be_talk = looks.latest > self._began and looks.now - self._call_began > tuning.WHOLE_CALL
        if is_seen_to_be_talk:
            return None
        looks.look(self._began, self._call_began)
        window = looks.window(is_quiet=False)
        call = _first_call(spotting.searched(window, automaton, looks.unsettled), window, automaton)
        return self._offer(call) if call else None

    def _decide(self, automaton: Automaton) -> Heard | None:
        looks, now, quiet = self._looks, self._looks.now, self._lull_seen
        window = looks.window(quiet)
        searches = spotting.searched(window, automaton, looks.unsettled)
        call = _first_call(searches, window, automaton)
        promising = [found.start for found in searches if any(path.merit > tuning.PROMISING for path in found.open)]
        self._call_began = looks.seconds(call.readings[0].start if call else min(promising, default=-math.inf))
        if not call:
            is_over = quiet and now - self.last_speech > tuning.TRAILED_OFF
            lost = self._lost_call(window, automaton) if is_over else None
            recent = looks.rows - (0 if is_over else round(tuning.UNSETTLED / STEP))
            unfinished = [] if lost else [found.start - NEARBY for found in searches if found.open]
            looks.settle(min([recent, *unfinished]))
            # A call that trails off without a clear end shows only after a longer silence.
            self._due = now + tuning.RIGHT_CONTEXT if quiet and not is_over else math.inf
            self._offered = "" if is_over else self._offered
            return lost

        reading, over = call.readings[0], self._over(call)
        if now >= over and not (call.growing and now - looks.seconds(reading.start) < LONGEST - 2 * tuning.STRIDE):
            return self._conclude(call, window, automaton)
        self._due = over if now < over else now + (0.2 if quiet else tuning.STRIDE)
        if call.wants_transcript and quiet and reading.state.pause < 1 and not named_calls.is_in_doubt(call):
            if now < self.last_speech + tuning.EARLY_TRANSCRIPT:
                self._due = min(self._due, self.last_speech + tuning.EARLY_TRANSCRIPT)
            elif not (call.growing or call.is_hopeless):
                self._transcribed(call, window)
                if FREE not in reading.words:
                    return self._offer(call, checked=self._checked(call, window))
        return self._offer(call) if quiet else None

    def _over(self, call: Spotted) -> float:
        """When the speaker can be taken to have finished."""
        reading, quiet = call.readings[0], self._lull_seen
        end = self._looks.seconds(reading.end)
        if reading.state.settled and not call.wants_transcript and call.kind != "shout":
            return end if quiet else end + tuning.RIGHT_CONTEXT
        if quiet:
            return max(end, min(self.last_speech, end + tuning.RIGHT_CONTEXT)) + reading.state.pause + tuning.HANGOVER
        # Long enough for the first word after the longest pause to show.
        return end + reading.state.pause + 2 * tuning.RIGHT_CONTEXT

    def _conclude(self, call: Spotted, window: Window, automaton: Automaton) -> Heard | None:
        reading = call.readings[0]
        if call.kind == "wake" and spotting.is_over_talk(reading, window) and call.known < tuning.WORDED:
            options = [(call, window), *self._second_looks(reading.start, automaton)]
            call, window = max(options, key=lambda look: max(look[0].known, tuning.LIKELY * (look[0] is call)))
        level = window.level(call.readings[0].start, call.readings[0].end)
        is_background = automaton.vocabulary.addressed and level < self._caller - tuning.BACKGROUND
        if named_calls.is_in_doubt(call):
            rows = call.readings[0].start, call.readings[0].end
            heard = named_calls.weighed(self._looks, window, *rows, automaton, self._whisper, call.chance)
        else:
            heard = None if call.is_hopeless or is_background else self._checked(call, window)
        if heard and heard.wake == "drowned" and not self._is_woken(call):
            heard = None
        if heard:
            self._caller, self._spent = level, heard.end
        elif self._offered:
            heard = replace(self._as_read(call), withdrawn=True)
        self._looks.settle(call.readings[0].end)
        self._call_began = -math.inf
        self._due, self._offered = self._looks.now, ""  # another call may follow in the same sound
        return heard

    def _second_looks(self, start: int, automaton: Automaton) -> Iterator[tuple[Spotted, Window]]:
        """With less of the other voice in sight, the phoneme model keeps better to the one that made the call."""
        first = max(0, start - round(tuning.RIGHT_CONTEXT / STEP))
        for length in tuning.SECOND_LOOKS:
            window = self._looks.narrower(first, end := min(start + round(length / STEP), self._looks.rows))
            call = spotting.first_call(spotting.searched(window, automaton, first), window, automaton)
            if call and call.kind == "wake" and call.readings[0].end < end - 2 * tuning.EDGE and not call.growing:
                yield call, window

    def _lost_call(self, window: Window, automaton: Automaton) -> Heard | None:
        """Once speech has stopped, in whatever of it gave no call."""
        since, self._spent = max(self._began, self._spent, self.last_speech - tuning.WHOLE_CALL), self.last_speech
        if automaton.vocabulary.addressed or since >= self.last_speech:
            return None
        heard = lost_wake.found(self._looks, window, since, self.last_speech, automaton.vocabulary, self._whisper)
        if heard := heard or named_calls.lost(self._looks, window, since, automaton, self._whisper):
            self._caller = window.level(self._looks.row(heard.start), self._looks.row(heard.end))
        return heard

    def _is_woken(self, call: Spotted) -> bool:
        """Whether the decoder hears the wake phrase when it is given nothing else."""
        reading = call.readings[0]
        assert reading.wake
        samples = self._looks.around(self._looks.seconds(reading.start), self._looks.seconds(reading.wake.end))
        return bool(lost_wake.transcript(samples, reading.words[0], self._whisper))

    def _offer(self, call: Spotted, checked: Heard | None = None) -> Heard | None:
        """Once, a call that the speaker may yet add to: a likely one, or one that a transcript has `checked`."""
        is_likely = call.is_worded and call.chance >= tuning.WORTH_STARTING
        if not (checked or is_likely) or call.readings[0].text == self._offered:
            return None
        self._offered = call.readings[0].text
        return replace(checked, final=False) if checked else self._as_read(call)

    def _as_read(self, call: Spotted) -> Heard:
        return report.as_read(call, *self._times(call))

    def _checked(self, call: Spotted, window: Window) -> Heard | None:
        guesses = self._transcribed(call, window) if call.wants_transcript else {}
        return report.checked(self._as_read(call), call, window, guesses)

    def _transcribed(self, call: Spotted, window: Window) -> dict[str, float]:
        """The last transcript serves again if a later look has only nudged the call's ends."""
        start, end = self._times(call)
        if max(abs(self._transcript[0] - start), abs(self._transcript[1] - end)) > tuning.SAME_END * STEP:
            samples, stretch = self._looks.around(start, end), report.sound_of(call, window)
            self._transcript = start, end, transcript.guessed(call, samples, stretch, self._whisper)
        return self._transcript[2]

    def _times(self, call: Spotted) -> tuple[float, float]:
        return self._looks.seconds(call.readings[0].start), self._looks.seconds(call.readings[0].end)

    def _automaton(self, vocabulary: Vocabulary) -> Automaton:
        for automaton in self._automata:
            if automaton.vocabulary == vocabulary:
                return automaton
        self._automata.appendleft(Automaton(vocabulary))
        return self._automata[0]


def _first_call(searches: list[Found], window: Window, automaton: Automaton) -> Spotted | None:
    call = spotting.first_call(searches, window, automaton)
    return replace(call, chance=tuning.WORTH_CHECKING) if call and named_calls.is_talk(call, window) else call
