"""A second opinion on a call of a word and a name, such as "Tag Xiuying".

An unusual name throws the phoneme model, often for the word beside it too. But only a few names are possible, and a
decoder that has just been shown that call with each of them picks the right one, while it still writes "Thanks, Ana".
"""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz

from assistant.hearing import evidence, judge, tuning
from assistant.hearing.automaton import Automaton
from assistant.hearing.evidence import Window
from assistant.hearing.name_sounds import Way
from assistant.hearing.recogniser import Candidate
from assistant.hearing.search import FREE, Reading, sounds_of
from assistant.hearing.spotting import Spotted
from assistant.hearing.stretch import Stretch
from assistant.phrases import words
from assistant.phrases.phrase import Phrase

# The log odds that it was the call: for its fit for each sound, for the name's likeness in the transcript, and a bias.
FIT, LIKENESS, BIAS = 2.5, 4.5, 1.0
WORTH_A_TRANSCRIPT = -2.1  # the fit for each sound
NAMED_BY_THE_DECODER = 12.0  # nats for a name that the transcript has, over one that is nothing like it
BEFORE_A_NAME = ["", *"hey hi and okay thanks oh so yeah no take attack".split()]  # in talk
CLEARLY = 4.0  # nats
MOST_FITTED, MOST_SHOWN, MOST_WORDS = 10, 20, 4
LEAST_JUDGED = 0.3  # under this chance the decoder, shown the call, would find it in talk


class Form(NamedTuple):
    """The call's own word, on one side of the name."""

    before: str = ""
    after: str = ""

    def text(self, name: str) -> str:
        return f"{self.before.capitalize()} {name} {self.after}".strip()

    def sounds(self, way: Way) -> Way:
        return (*sounds_of(self.before), *way, *sounds_of(self.after))

    def name_in(self, transcript: str) -> str:
        """Empty unless the transcript has the word in its place."""
        said = words.plain(transcript.partition(". ")[0])  # it may go on as the hint did
        if self.before:
            return " ".join(said[1:]) * (said[:1] == (self.before,))
        return " ".join(said[:-1]) * (said[-1:] == (self.after,))


def is_talk(call: Spotted, window: Window) -> bool:
    """Whether the search read such a call where the phonemes clearly say "Hey, Ana" or "Attack Ana"."""
    reading = call.readings[0]
    automaton, said = reading.state.automaton, " ".join(reading.words)
    if call.kind != "call" or len(reading.words) > MOST_WORDS:
        return False
    return any(
        _is_spoken_to(form, automaton.name_sounds[name], sound_of(reading, window))
        for form, names in _calls(automaton).items()
        for name in names
        if form.before and form.text(name).lower() in said
    )


def sound_of(reading: Reading, window: Window) -> Stretch:
    rows = slice(max(0, reading.start - tuning.EDGE), reading.end + 1)
    return Stretch(window.sounds[rows], reading.state.automaton.vocabulary)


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
    return is_such and (is_close or call.chance < tuning.BEYOND_DOUBT) and call.chance >= LEAST_JUDGED


def weighed(
    stretch: Stretch, automaton: Automaton, transcribe: Callable[[str], str], judged: float
) -> tuple[tuple[Candidate, ...], float]:
    """The call with each name, the best first, and the chance that it was made.

    `transcribe` takes a hint. `judged` is the judge's chance.
    """
    calls, ways = _calls(automaton), automaton.name_sounds
    every = [(form, form.sounds(way)) for form, names in calls.items() for name in names for way in ways[name]]
    likest = sorted(every, key=lambda each: -fuzz.ratio(each[1], stretch.heard))[:MOST_FITTED]
    best = stretch.fit([stretch.heard])
    fits = (((stretch.fit([sounds]) - best) / len(sounds), form) for form, sounds in likest)
    fit, form = max(fits, default=(-math.inf, Form()))
    if fit < WORTH_A_TRANSCRIPT:
        return (), 0

    spelt = {" ".join(words.plain(name)): name for names in automaton.vocabulary.names.values() for name in names}
    written = form.name_in(transcribe(" ".join(f"{form.text(spelt[name])}." for name in calls[form][:MOST_SHOWN])))
    if not written:
        return (), 0
    found = []
    for name in calls[form]:
        fit, length = max((stretch.fit([sounds]) - best, len(sounds)) for sounds in map(form.sounds, ways[name]))
        likeness = 1 if written == name else max(fuzz.ratio(way, sounds_of(written)) for way in ways[name]) / 100
        odds = FIT * fit / length + LIKENESS * likeness + BIAS
        found.append((fit + NAMED_BY_THE_DECODER * likeness, odds, name))
    found.sort(reverse=True)
    _, odds, name = found[0]
    if _is_spoken_to(form, ways[name], stretch):  # the decoder may write what it was shown for that too
        return (), 0
    checked = judge.checked("call", judged, evidence.of_transcript(form.text(name), form.text(written)))
    candidates = tuple(Candidate(form.text(spelt[name]), fit) for fit, _, name in found)
    return candidates, max(checked, 1 / (1 + math.exp(-odds)))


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
