"""Among the search's many readings: is there a call, and which readings of that stretch compete?"""

from dataclasses import dataclass

from assistant.hearing.phonemes import SHOUTS
from assistant.hearing.search import ADDRESSED, FREE, MOST_STRAIN, Found, Reading
from assistant.phrases.vocabulary import Vocabulary

MERIT, LONE_WAKE_MERIT = 0.2, 2.0
CLEAR_WAKE = 3.5  # a wake phrase with this merit is answered, whatever became of the rest
CARRIED = 2.4  # the merit that a call may lose after its wake phrase, and still need no transcript
CUT_SHORT = 3.0  # words after a call that add this merit were part of it, though their end was not made out
NAMED = 0.8  # what a name excuses: few people say one just as it is spelt
HEARSAY = -3.5  # enough for free text and for shouts, which transcript.py and shouts.py judge again
MERIT_PER_SOUND, SHORT_CALL, LONG_CALL = 0.3, 5, 14  # the merit needed changes between these two numbers of sounds
STRICT, LENIENT, MERIT_PER_STRAIN = 0.6, 1.15, 11
SOMETHING_ELSE = -6.0, -0.35  # the fit of whatever the grammar has no reading for: at all, and for each sound
SAME_END = 4  # frames
RIVALS = 10
CLEAR_LEAD = 3.0  # an addressed reading that leads free words by less is checked against a transcript


@dataclass(frozen=True)
class Spotted:
    readings: tuple[Reading, ...]  # of one stretch of sound, the best fit first
    other_fit: float  # of its being something that the grammar has no reading for
    growing: bool  # more of the call is being said
    cut_off: bool
    wants_transcript: bool


def first_call(searches: list[Found], vocabulary: Vocabulary) -> Spotted | None:
    good = [reading for found in searches for reading in found.readings if _is_a_call(reading, vocabulary)]
    if not vocabulary.addressed:  # whatever is said may be the answer that is waited for, but a call comes first
        good = [reading for reading in good if reading.words != (FREE,)] or good
    if not good:
        return None
    earliest = min(reading.end for reading in good)
    longest = max((reading for reading in good if reading.start < earliest), key=lambda reading: reading.merit)
    growing = any(
        found.start < longest.end < found.open_until and found.open_merit > longest.merit - 3 for found in searches
    )

    # Merit favours long readings. Among readings of the same stretch of sound, only the fit counts.
    [found] = (found for found in searches if any(reading is longest for reading in found.readings))
    rivals = sorted((r for r in found.readings if abs(r.end - longest.end) <= SAME_END), key=lambda r: -r.fit)
    fits: dict[tuple[str, ...], Reading] = {}
    for reading in rivals:
        fits.setdefault(reading.words, reading)
    best, *_ = readings = tuple(fits.values())[:RIVALS]
    other_fit = SOMETHING_ELSE[0] + SOMETHING_ELSE[1] * best.sounds
    cut_off = found.peak[0] > best.merit + CUT_SHORT and found.peak[1] > best.end + SAME_END
    free_fit = max([other_fit, *(reading.fit for reading in readings if FREE in reading.words)])
    is_carried = len(best.words) > 1 and best.merit < best.wake - CARRIED  # only its wake phrase made it a call
    is_addressed = vocabulary.addressed or vocabulary.wake in best.words[:-1]
    is_weak = is_addressed and (is_carried or best.fit < free_fit + CLEAR_LEAD)
    return Spotted(readings, other_fit, growing, cut_off and FREE not in best.words, FREE in best.words or is_weak)


def _is_a_call(reading: Reading, vocabulary: Vocabulary) -> bool:
    """Whether it has the merit, with no stretch so bad that it must be some other sentence."""
    beyond_short = min(max(reading.sounds - SHORT_CALL, 0), LONG_CALL - SHORT_CALL)
    if reading.words == (vocabulary.wake, FREE) and reading.wake >= CLEAR_WAKE:
        return True
    if reading.words == (vocabulary.wake,):
        needed, strain = LONE_WAKE_MERIT, STRICT
    elif "d" in reading.words:  # the model knows dice well, and "do I roll a d8?" fits in all but its start
        needed, strain = MERIT + MERIT_PER_SOUND * beyond_short, STRICT
    elif FREE in reading.words or " ".join(reading.words) in SHOUTS:
        return reading.merit + ADDRESSED * vocabulary.addressed >= HEARSAY and reading.strain <= LENIENT
    else:  # the longer a phrase, the less likely it is to turn up by chance
        is_named = any(tuple(word.split()) in ways for ways in vocabulary.spellings.values() for word in reading.words)
        needed, strain = MERIT - MERIT_PER_SOUND * beyond_short - NAMED * is_named, LENIENT
    merit = reading.merit + ADDRESSED * vocabulary.addressed
    return merit >= needed and reading.strain <= min(MOST_STRAIN, strain + max(0, merit) / MERIT_PER_STRAIN)
