"""An open transcript beside the grammar's readings, with all of them scored alike against the phonemes."""

import math
from collections.abc import Sequence
from difflib import SequenceMatcher
from random import Random

from assistant.hearing import evidence, tuning
from assistant.hearing.recogniser import Candidate, WakeShown
from assistant.hearing.respelling import suggestions
from assistant.hearing.search import FREE, Reading, sounds_of
from assistant.hearing.spotting import Spotted, numbers
from assistant.hearing.stretch import Stretch
from assistant.hearing.whisper import Whisper
from assistant.phrases import words
from assistant.phrases.wake import after_wake
from assistant.sound import Samples

BORNE_OUT = 0.65  # how well the transcript must agree with a reading's known words, to fill in its free text
ALIKE = 0.8  # and to be only another spelling of it
ANY_NAME = "Maria"
WAKE_WITHIN, MOST_HINTED = 4, 20  # words


def guessed(call: Spotted, samples: Samples, stretch: Stretch, whisper: Whisper) -> dict[str, float]:
    """The decoder's transcripts, the best first, with their log odds."""
    reading = call.readings[0]
    beams = tuning.BEAMS_IF_ADDRESSED if reading.wake and call.chance >= tuning.LIKELY else tuning.BEAMS
    suggested = suggestions(reading, stretch) if reading.wake else []
    guesses = whisper.guesses(samples, hint(reading, call.is_clearly_addressed, suggested), beams)
    if _shows_its_wording(reading) and any(ANY_NAME in guess for guess in guesses):  # it may have been copied
        return whisper.guesses(samples, hint(reading, True, suggested), beams)
    return guesses


def _shows_its_wording(reading: Reading) -> bool:
    """Shown the wording, the decoder writes a name in the gap."""
    return bool(reading.wake and reading.wake.merit >= tuning.CLEAR_WAKE and reading.has_new_words)


def hint(reading: Reading, is_clearly_addressed: bool = False, suggested: Sequence[str] = ()) -> str:
    """What the decoder is told came before: the games' words and the names, or the answers to the open question."""
    vocabulary, start = reading.state.automaton.vocabulary, reading.state.automaton.start
    known = sorted(dict.fromkeys(name for ways in vocabulary.names.values() for name in ways.values()), key=str.islower)
    names = [name for name in known if not name.islower() or is_clearly_addressed]
    likely = sorted(word for word, (cost, _) in start.words.items() if vocabulary.replies and not cost)
    answers = [word.capitalize() for word in likely if start.after(word).is_reply]
    Random(0).shuffle(answers)  # or it would go on counting
    listed = ", ".join([*vocabulary.jargon, *names[:MOST_HINTED], *suggested]) + "."
    if is_clearly_addressed:  # shown calls, the decoder would write the wake phrase even for "Hey Tabitha"
        return " ".join([listed, *(f"{vocabulary.wake.capitalize()}, {call}" for call in vocabulary.samples)])
    if _shows_its_wording(reading):
        spelt = {" ".join(words.plain(name)): name for name in names}
        said = " ".join(spelt.get(word, word) for word in reading.words[1:]).replace(" '", "'").replace(FREE, ANY_NAME)
        return f"{listed} {vocabulary.wake.capitalize()}, {said}."
    return ". ".join([*names, *answers][-MOST_HINTED:]) + "." if answers else listed


def with_wake(transcript: str, wake: str) -> tuple[str, WakeShown]:
    """From the wake phrase on. The decoder often writes "A table", but then it mostly sets that off with a comma."""
    if (rest := after_wake(transcript, wake)) is not None:
        return f"{wake}, {rest}", "plain"
    said = words.split(transcript)[:WAKE_WITHIN]
    starts = [(evidence.of_transcript(wake, transcript[: word.end])["agrees as a whole"], word.end) for word in said]
    agreement, end = max(starts, default=(0, 0))
    if agreement < BORNE_OUT:
        return f"{wake}, {transcript}", "drowned"
    rest = transcript[end:].lstrip(",.!?")
    return f"{wake}, {rest.strip()}", "doubtful" if rest == transcript[end:] else "plain"


def other_fit(call: Spotted, transcript: str, candidates: tuple[Candidate, ...]) -> float:
    """Of its being none of the candidates."""
    reading, best = call.readings[0], candidates[0]
    if reading.words == (FREE,) and sounds_of(best.text) != sounds_of(transcript):
        return reading.fit - tuning.RIVAL_LEAD
    if FREE in reading.words:  # a number that only the decoder has heard must fit better than mere free text does
        written = set(filter(str.isdecimal, words.plain(transcript)))
        is_dice = any(map(str.isdecimal, reading.words))
        return reading.fit if is_dice and not written.issubset(reading.words) else -math.inf
    # A transcript that fits far worse has followed another voice, and leaves the judge's doubt as it was.
    is_astray = candidates[-1].text == transcript and candidates[-1].fit < best.fit - tuning.ASTRAY
    return best.fit + math.log((1 - call.worded) / call.worded) if is_astray else -math.inf


def is_like(reading: Reading, transcript: str) -> bool:
    return evidence.of_transcript(reading.text, transcript)["agrees as a whole"] >= ALIKE


def borne_out(readings: tuple[Reading, ...], transcript: str) -> tuple[Candidate, ...]:
    """The known wordings. A transcript, if one was made, tells "Tag Dana" from "Tag Dina", and "a d six" from 8d6."""

    def bonus(text: str) -> float:
        is_same, has_its_numbers = sounds_of(text) == sounds_of(transcript), numbers(text) == numbers(transcript)
        return tuning.TRANSCRIPT_BONUS * is_same + tuning.NUMBERS_BONUS * has_its_numbers if transcript else 0

    known = (Candidate(each.text, each.fit + bonus(each.text)) for each in readings if FREE not in each.words)
    return tuple(sorted(known, key=lambda candidate: -candidate.fit))


def weighed(readings: tuple[Reading, ...], transcript: str, stretch: Stretch, bonus: float) -> tuple[Candidate, ...]:
    """The `bonus` goes to whatever sounds as the transcript does."""

    def fit(text: str) -> float:
        return stretch.fit(stretch.expected(text))

    fits = {transcript: fit(transcript)}
    known = [reading for reading in readings if FREE not in reading.words]
    level = fit(known[0].text) - known[0].fit if known else 0  # the search's fits count rare numbers down
    for reading in readings:
        if FREE not in reading.words:
            fits.setdefault(reading.text, reading.fit + level)
        elif not reading.is_open and evidence.of_transcript(reading.text, transcript)["agrees in part"] >= BORNE_OUT:
            filled = _filled(reading, transcript)
            if words.plain(filled) != words.plain(transcript):
                fits.setdefault(filled, fit(filled))
    for text in fits:  # "ate" is as good as "eight"
        fits[text] += bonus * (sounds_of(text) == sounds_of(transcript))
    candidates = (Candidate(text, its, stretch.sounds(text)) for text, its in fits.items())
    return tuple(sorted(candidates, key=lambda candidate: -candidate.fit))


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
