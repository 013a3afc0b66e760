"""A second opinion on a call of a word and a name, such as "Tag Xiuying".

An unusual name throws the phoneme model, often for the word beside it too. But only a few names are possible, so the
decoder is made to read the call with each of them, and tells how likely it finds that.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz

from assistant.hearing import tuning
from assistant.hearing.automaton import Automaton
from assistant.hearing.evidence import Window
from assistant.hearing.looks import Looks
from assistant.hearing.name_sounds import Way
from assistant.hearing.phoneme_model import STEP
from assistant.hearing.phonemes import END
from assistant.hearing.recogniser import Candidate, Heard
from assistant.hearing.search import FREE, sounds_of
from assistant.hearing.spotting import Spotted
from assistant.hearing.stretch import Stretch
from assistant.hearing.whisper import Whisper
from assistant.phrases import words
from assistant.phrases.phrase import Phrase

# The log odds that it was the call: for the decoder's log chances of the word and the name, and each sound's fit.
WORD, NAME, FIT, BIAS = 0.9, 0.3, 1.0, 5.9
LENGTH = 0.15  # and for each sound that it has, since a short name is more easily found in talk
WORTH_DECODING = -2.4  # the fit for each sound
BEFORE_A_NAME = ["", *"hey hi and okay thanks oh so yeah no take attack".split()]  # in talk
CLEARLY = 4.0  # nats
MOST_FITTED, MOST_DECODED, MOST_SHOWN, MOST_WORDS = 24, 6, 20, 4
LONGEST, LOST_ENDING = 1.8, 0.2  # seconds: of such a call, and of a name that the phoneme model may not have heard


class Form(NamedTuple):
    """The call's own word, on one side of the name."""

    before: str = ""
    after: str = ""

    def parts(self, name: str) -> tuple[str, str, str]:
        return self.before.capitalize(), name, self.after

    def text(self, name: str) -> str:
        return " ".join(self.parts(name)).strip()

    def sounds(self, way: Way) -> Way:
        return (*sounds_of(self.before), *way, *sounds_of(self.after))


class Fitted(NamedTuple):
    fit: float  # against the best of any sounds
    sounds: int
    form: Form
    name: str


def is_talk(call: Spotted, window: Window) -> bool:
    """Whether the search read such a call where the phonemes clearly say "Hey, Ana" or "Attack Ana"."""
    reading = call.readings[0]
    automaton, said = reading.state.automaton, f" {' '.join(reading.words)} "
    if call.kind != "call" or len(reading.words) > MOST_WORDS:
        return False
    return any(
        _is_spoken_to(form, automaton.name_sounds[name], _stretch(window, reading.start, reading.end, automaton))
        for form, names in _calls(automaton).items()
        for name in names
        if form.before and f" {form.text(name).lower()} " in said
    )


def is_in_doubt(call: Spotted) -> bool:
    """Whether the search read such a call, but is unsure of it or of the name."""
    chosen, *rivals = call.readings
    if (
        call.kind != "call"
        or (call.cut_off and call.chance >= tuning.LIKELY)
        or chosen.state.automaton.vocabulary.replies
    ):
        return False
    is_close = any(rival.fit > chosen.fit - tuning.CLOSE and len(rival.words) == 2 for rival in rivals)
    calls = (form.text(name).lower() for form, names in _calls(chosen.state.automaton).items() for name in names)
    # The end of an unusual name is often read as one more word, as in "tag Gia in".
    is_such = len(chosen.words) <= 3 and FREE not in chosen.words and " ".join(chosen.words[:2]) in calls
    return is_such and (is_close or call.chance < tuning.BEYOND_DOUBT)


def lost(looks: Looks, window: Window, since: float, automaton: Automaton, whisper: Whisper) -> Heard | None:
    """In the last thing said, if that was brief and the search read nothing in it."""
    end = int(np.flatnonzero(window.sounds.argmax(axis=1) > END).max(initial=0)) + 1
    first = window.last_beginning(end) + 1
    if first <= max(0, looks.row(since)) or automaton.vocabulary.replies:
        return None
    if (end - first) * STEP > LONGEST or not window.stands_out(first, end):
        return None
    return weighed(looks, window, first, end, automaton, whisper)


def weighed(
    looks: Looks, window: Window, first: int, end: int, automaton: Automaton, whisper: Whisper, judged: float = 0
) -> Heard | None:
    """The call with each of the likeliest names, between those rows. `judged` is the judge's chance, if it gave one."""
    stretch, times = _stretch(window, first, end, automaton), (looks.seconds(first), looks.seconds(end))
    fitted = _fitted(stretch, automaton)
    if all(each.fit / each.sounds < WORTH_DECODING for each in fitted):
        return None
    form, ways = fitted[0].form, automaton.name_sounds
    if _is_spoken_to(form, ways[fitted[0].name], stretch):
        return None

    spelt = {" ".join(words.plain(name)): name for names in automaton.vocabulary.names.values() for name in names}
    shown = [spelt[name] for name in _calls(automaton)[form][:MOST_SHOWN]]
    hint = ", ".join([f"{form.before}{form.after}".capitalize(), *shown]) + "."  # whole calls would be copied
    tried = [each for each in fitted if each.form == form][:MOST_DECODED]
    samples = looks.around(times[0], times[1] + LOST_ENDING)
    logs = whisper.log_chances(samples, hint, [form.parts(spelt[each.name]) for each in tried])
    ranked = sorted(zip(tried, logs), key=lambda pair: -(pair[0].fit + sum(pair[1])))
    best, (before, name, after) = ranked[0]
    odds = WORD * (before + after) + NAME * name + FIT * best.fit / best.sounds + LENGTH * best.sounds + BIAS
    if judged > tuning.LIKELY:
        odds += math.log(judged / (1 - min(judged, tuning.BEYOND_DOUBT)))
    candidates = tuple(Candidate(form.text(spelt[each.name]), each.fit + sum(its)) for each, its in ranked)
    return Heard(candidates, *times, final=True, chance=1 / (1 + math.exp(-odds))) if odds > 0 else None


def _stretch(window: Window, first: int, end: int, automaton: Automaton) -> Stretch:
    return Stretch(window.sounds[max(0, first - tuning.EDGE) : end + 1], automaton.vocabulary)


def _fitted(stretch: Stretch, automaton: Automaton) -> list[Fitted]:
    """The best way to say each of the calls that are most like what was heard, the best first."""
    calls, ways = _calls(automaton), automaton.name_sounds
    every = [(form.sounds(way), form, name) for form, names in calls.items() for name in names for way in ways[name]]
    likest = sorted(every, key=lambda each: -fuzz.ratio(each[0], stretch.heard))[:MOST_FITTED]
    free = stretch.fit([stretch.heard]) if likest else 0
    ranked = sorted(Fitted(stretch.fit([sounds]) - free, len(sounds), form, name) for sounds, form, name in likest)
    return sorted({each[2:]: each for each in ranked}.values(), reverse=True)


def _is_spoken_to(form: Form, ways: tuple[Way, ...], stretch: Stretch) -> bool:
    fit, way = max((stretch.fit([form.sounds(way)]), way) for way in ways)
    return any(stretch.fit([Form(word).sounds(way)]) > fit + CLEARLY for word in BEFORE_A_NAME)


@lru_cache(8)
def _calls(automaton: Automaton) -> dict[Form, list[str]]:
    """Each form of a frequent call that needs no wake phrase just now, and the names that it takes."""
    calls: dict[Form, list[str]] = {}
    for form, name in _walk(automaton):
        calls.setdefault(form, []).append(name)
    return calls


def _walk(automaton: Automaton) -> Iterator[tuple[Form, str]]:
    start = automaton.start
    for first in sorted(start.words.keys() - {automaton.wake.text}):
        state, is_name = start.after(first), first in start.names
        for second in sorted(state.words.keys() - state.names if is_name else state.names):
            if any(isinstance(owner, Phrase) and owner.is_frequent for owner in state.after(second).ended):
                yield (Form(after=second), first) if is_name else (Form(before=first), second)
