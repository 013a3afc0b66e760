"""What is reported of a call that was spotted: at first the search's readings, and then what a transcript adds."""

from dataclasses import replace

from assistant.hearing import evidence, judge, spotting, transcript, tuning
from assistant.hearing.evidence import Window
from assistant.hearing.recogniser import Heard
from assistant.hearing.respelling import likeliest, respelt
from assistant.hearing.search import FREE
from assistant.hearing.second_guesses import with_second_guesses
from assistant.hearing.spotting import Spotted
from assistant.hearing.stretch import Stretch


def as_read(call: Spotted, start: float, end: float) -> Heard:
    """Not yet final, and before any transcript."""
    candidates = transcript.borne_out(call.readings, "")
    return Heard(candidates, start, end, final=False, chance=call.chance, cut_off=call.cut_off)


def sound_of(call: Spotted, window: Window) -> Stretch:
    reading = call.readings[0]
    return Stretch(window.sounds[max(0, reading.start - 1) : reading.end + 1], reading.state.automaton.vocabulary)


def checked(heard: Heard, call: Spotted, window: Window, guesses: dict[str, float]) -> Heard | None:
    """With the decoder's `guesses`, if it was asked for any. None if they show that it was only talk."""
    reading, chance, text = call.readings[0], call.chance, ""
    stretch = sound_of(call, window)
    if guesses:
        text = respelt(
            likeliest(guesses, stretch, reading.has_new_words) if reading.wake else next(iter(guesses)), stretch
        )
    if chance < tuning.BEYOND_DOUBT:
        chance = judge.checked(call.kind, chance, evidence.of_transcript(spotting.expected(reading), text))
    if chance < tuning.LIKELY:
        return None
    heard = replace(heard, final=True, chance=chance)
    if not call.is_worded:
        return _in_open_words(heard, call, text, guesses, stretch)
    if not text or reading.wake or transcript.is_like(reading, text):
        return replace(heard, candidates=transcript.borne_out(call.readings, text))
    # "That's three d eight" has all but the start of a call, and the transcript shows what was said there.
    return replace(heard, candidates=transcript.weighed(call.readings, text, stretch, tuning.TALK_BONUS))


def _in_open_words(heard: Heard, call: Spotted, text: str, guesses: dict[str, float], stretch: Stretch) -> Heard | None:
    """The transcript competes with the grammar's readings."""
    reading, vocabulary = call.readings[0], stretch.vocabulary
    text, wake = transcript.with_wake(text, vocabulary.wake) if reading.wake else (text, heard.wake)
    if wake == "doubtful" and call.known >= tuning.LIKELY:  # a known wording vouches for it
        wake = "plain"
    if wake == "drowned" and reading.wake and FREE in reading.words and reading.wake.merit < tuning.CLEAR_WAKE:
        return None
    bonus = 0 if wake == "drowned" else tuning.ANSWER_BONUS if vocabulary.replies else tuning.TRANSCRIPT_BONUS
    candidates = transcript.weighed(call.readings, text, stretch, bonus)
    other_fit = transcript.other_fit(call, text, candidates)
    if call.is_clearly_addressed and wake == "plain":
        candidates = with_second_guesses(candidates, text, guesses, stretch)
    return replace(heard, candidates=candidates, wake=wake, other_fit=other_fit)
