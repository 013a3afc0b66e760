"""Among the search's many readings: is there a call, and which readings of that stretch compete?"""

from collections.abc import Iterator
from dataclasses import dataclass

from assistant.hearing import evidence, judge, shouts, tuning
from assistant.hearing.automaton import Automaton
from assistant.hearing.evidence import Evidence, Window
from assistant.hearing.judge import Kind
from assistant.hearing.phoneme_model import STEP
from assistant.hearing.phonemes import SHOUTS
from assistant.hearing.search import FREE, Found, Reading, search
from assistant.phrases import words


@dataclass(frozen=True)
class Spotted:
    readings: tuple[Reading, ...]  # of one stretch of sound: the chosen one, and then its rivals
    kind: Kind
    chance: float  # that it is meant for the table
    worded: float  # the chance of the chosen reading's known words, given that
    growing: bool  # more of the call is being said
    cut_off: bool
    is_clearly_addressed: bool  # by a clear wake phrase, in words that the reader may have to take

    @property
    def known(self) -> float:
        """The chance that it is a known wording, and not the speaker's own or a lone wake phrase."""
        return 0 if self.readings[0].is_open else self.worded

    @property
    def is_worded(self) -> bool:
        """Whether its words need no transcript. An answer of one word is easily mistaken for another."""
        reading = self.readings[0]
        return FREE not in reading.words and self.worded >= (
            tuning.BEYOND_DOUBT if reading.state.is_reply else tuning.WORDED
        )

    @property
    def has_close_numbers(self) -> bool:
        """Whether a rival with other numbers fits nearly as well, as "eight d six" does "a d six"."""
        chosen, *rivals = self.readings
        least = chosen.fit - (tuning.CLOSE_IF_ADDRESSED if chosen.wake else tuning.CLOSE)
        close = (rival for rival in rivals if rival.fit > least)
        return any(numbers(rival.text) != numbers(chosen.text) for rival in close)

    @property
    def wants_transcript(self) -> bool:
        return not self.is_worded or self.chance < tuning.BEYOND_DOUBT or self.has_close_numbers

    @property
    def is_hopeless(self) -> bool:
        """Not even a transcript that had its very words would make it likely, so none need be made."""
        if self.chance >= tuning.LIKELY:
            return False
        word = self.readings[0].words[0]
        return judge.checked(self.kind, self.chance, evidence.of_transcript(word, word)) < tuning.LIKELY


def numbers(text: str) -> list[str]:
    """Less any 1, which may also be said as "a", or not at all."""
    return [word for word in words.plain(text) if word.isdecimal() and word != "1"]


def searched(window: Window, automaton: Automaton, since: int = 0) -> list[Found]:
    searches = search(window.sounds, automaton, since)
    for found in searches:
        found.readings = [reading for reading in found.readings if not _runs_into_the_background(reading, window)]
    return searches + shouts.unread(searches, window.verdicts, automaton, since)


def _runs_into_the_background(reading: Reading, window: Window) -> bool:
    """Whether it takes some far softer talk for the rest of the call, after a wake phrase or a dictation's pause."""
    if reading.wake and reading.words[1:] and _rise_after_wake(reading, window) < -tuning.BACKGROUND:
        return True
    start, resumed = reading.wake.end if reading.wake else reading.start, window.last_beginning(reading.end)
    if reading.words[-1] != FREE or resumed <= start + evidence.NEARBY:
        return False
    return window.level(resumed, reading.end) < window.level(start, resumed) - tuning.BACKGROUND


def _rise_after_wake(reading: Reading, window: Window) -> float:
    """Decibels by which the rest of it is louder than its wake phrase."""
    assert reading.wake
    return window.level(reading.wake.end + evidence.SPREAD, reading.end) - window.level(reading.start, reading.wake.end)


def contenders(found: Found) -> Iterator[Reading]:
    """The readings that are worth judging: for each end, the best fit of each sort."""
    best: dict[object, Reading] = {}
    for reading in sorted(found.readings, key=lambda reading: -reading.fit):
        best.setdefault((reading.end, kind_of(reading), FREE in reading.words, reading.is_open), reading)
    return iter(best.values())


def kind_of(reading: Reading) -> Kind:
    """What decides whether it is meant for the table."""
    if reading.wake:
        return "wake"
    if reading.state.automaton.vocabulary.addressed or reading.is_open or reading.state.is_reply:
        return "wording"
    return "shout" if " ".join(reading.words) in SHOUTS else "call"


def evidence_for(kind: Kind, reading: Reading, window: Window) -> Evidence:
    measure = evidence.of_wake if kind == "wake" else evidence.of_shout if kind == "shout" else evidence.of_words
    return measure(reading, window)


def expected(reading: Reading) -> str:
    """What a transcript should show, if it is meant for the table."""
    return f"{reading.words[0]} {FREE}" if reading.wake else reading.text


def first_call(searches: list[Found], window: Window, automaton: Automaton) -> Spotted | None:
    vocabulary = automaton.vocabulary
    judged = [
        (found, reading, 1 if vocabulary.addressed or kind_of(reading) == "wording" else _chance(reading, window))
        for found in searches
        for reading in contenders(found)
    ]
    good = [each for each in judged if each[2] >= tuning.WORTH_CHECKING]
    if vocabulary.awaits and not vocabulary.addressed:  # anything may be the answer, but a likely call comes first
        # "And …" is no such call: it may be only the end of a list.
        whole = (each for each in good if FREE not in each[1].words or kind_of(each[1]) != "wording")
        known = [each for each in whole if _chance(each[1], window) >= tuning.LIKELY]
        good = known or [each for each in good if each[1].words == (FREE,)] or good
    if not good:
        return None
    earliest = min(reading.end for _, reading, _ in good)
    first = [each for each in good if each[1].start < earliest]
    likely = [each for each in first if each[2] >= tuning.LIKELY]
    found, reading, chance = max(likely or first, key=lambda each: each[1].merit)

    kind, worded = kind_of(reading), 1.0
    if _is_for_table(reading):
        chance = max(each[2] for each in first if each[0] is found)
        reading, worded = _as_said_to_the_table(found, window) or (reading, 0)
    ahead = [path for other in searches if other.start < reading.end for path in other.open if path.end > reading.end]
    # Free text would follow any voice, however faint.
    ahead = [path for path in ahead if not path.has_free_text or _is_same_speaker(reading, path.end, window)]
    growing = any(
        path.merit > reading.merit - tuning.RIVAL_LEAD or (reading.is_open and path.has_free_text) for path in ahead
    )
    merit, end = found.peak
    # An unfinished wording went on after it, or fits the same sound far better.
    lead = tuning.RIVAL_LEAD * (1 if end > reading.end + tuning.SAME_END else 2)
    cut_off = merit > reading.merit + lead and end >= reading.end - tuning.SAME_END
    cut_off &= FREE not in reading.words
    is_clear = _is_clearly_addressed(reading, window)
    return Spotted(_with_rivals(reading, found), kind, chance, worded, growing, cut_off, is_clear)


def _is_clearly_addressed(reading: Reading, window: Window) -> bool:
    """Not if a louder voice follows the wake phrase, or if the grammar has read all but some new words."""
    if not reading.wake or reading.wake.merit < tuning.CLEAR_WAKE or reading.has_new_words:
        return False
    return _rise_after_wake(reading, window) < tuning.ANOTHER_VOICE


def _is_for_table(reading: Reading) -> bool:
    return kind_of(reading) in ("wake", "wording")


def _chance(reading: Reading, window: Window, kind: Kind | None = None) -> float:
    kind = kind or kind_of(reading)
    return judge.chance(kind, evidence_for(kind, reading, window))


def best_known(found: Found) -> Reading | None:
    known = (reading for reading in contenders(found) if not reading.is_open and _is_for_table(reading))
    return max(known, key=lambda reading: reading.merit, default=None)


def _as_said_to_the_table(found: Found, window: Window) -> tuple[Reading, float] | None:
    """A known wording and its chance, if it is likely. If not, all that the speaker said."""
    known = best_known(found)
    worded = _chance(known, window, "wording") if known and not _goes_straight_on(known, window) else 0
    spoken = sorted((r for r in found.readings if r.is_open), key=lambda r: (r.end, r.state.pause, r.fit))
    if known and (worded >= tuning.LIKELY or not spoken or spoken[-1].end < known.end - tuning.SAME_END):
        return known, worded
    if not spoken:
        return None
    whole = next((reading for reading in spoken if _gives_way(reading, window)), spoken[-1])
    if known and whole.end < known.end - tuning.SAME_END:
        return known, worded
    return whole, FREE not in whole.words  # the wake phrase alone has no wording to doubt


def is_over_talk(reading: Reading, window: Window) -> bool:
    return window.sounds_in(reading.start - evidence.HISTORY // 2, reading.start - 1) > tuning.TALK


def _is_same_speaker(reading: Reading, end: int, window: Window) -> bool:
    """Whether the later sound that ends there is as loud as they were."""
    if end <= reading.end + tuning.SAME_END or _gives_way(reading, window):
        return False
    later = window.level(max(reading.end + evidence.SPREAD, end - evidence.NEARBY), end + 1)
    return later > window.level(reading.start, reading.end) - tuning.BACKGROUND


def _goes_straight_on(reading: Reading, window: Window) -> bool:
    """Whether its speaker had more to tell the table: "Hey table, Ben takes three and that ends the turn"."""
    end = reading.end + evidence.NEARBY
    is_as_loud = (
        window.level(reading.end + evidence.SPREAD, end)
        > window.level(reading.start, reading.end) - tuning.ANOTHER_VOICE
    )
    return (
        bool(reading.wake)
        and window.sounds_in(reading.end + 1, end) > 1
        and is_as_loud
        and not is_over_talk(reading, window)
    )


def _gives_way(reading: Reading, window: Window) -> bool:
    """Whether it was said over somebody softer, who is all that can be heard after it."""
    start, end, pause = reading.start, reading.end, round(reading.state.pause / STEP)
    return (
        is_over_talk(reading, window)
        and window.level(end + evidence.SPREAD, end + pause) < window.level(start, end) - tuning.ANOTHER_VOICE
    )


def _with_rivals(chosen: Reading, found: Found) -> tuple[Reading, ...]:
    """Merit favours long readings. Among readings of the same stretch of sound, only the fit counts."""
    by_words = {chosen.words: chosen}
    for reading in sorted(found.readings, key=lambda reading: -reading.fit):
        if abs(reading.end - chosen.end) <= tuning.SAME_END and _is_for_table(reading) == _is_for_table(chosen):
            by_words.setdefault(reading.words, reading)
    return tuple(by_words.values())[: tuning.MOST_RIVALS]
