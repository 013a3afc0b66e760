"""What else a call in its speaker's own words may have been. The decoder knows English, but not what makes a call."""

import re

from assistant.hearing import tuning
from assistant.hearing.recogniser import Candidate
from assistant.hearing.stretch import Stretch
from assistant.phrases import words
from assistant.phrases.wake import after_wake

DICE_AS_A_NUMBER = re.compile(r"\b([4-9])([468])\b")  # "six d six" sounds like "sixty-six"


def with_second_guesses(
    candidates: tuple[Candidate, ...], transcript: str, guesses: dict[str, float], stretch: Stretch
) -> tuple[Candidate, ...]:
    """The `transcript` is among the candidates. The `guesses` have log odds against it, and none passes it."""
    wake, seen, found = stretch.vocabulary.wake, {words.plain(each.text) for each in candidates}, [*candidates]
    first = next(each.fit for each in candidates if each.text == transcript)
    first_sounds = stretch.fit(stretch.expected(transcript))
    as_dice = [(DICE_AS_A_NUMBER.sub(r"\1d\2", guess), odds) for guess, odds in guesses.items()]
    for guess, odds in [*guesses.items(), *as_dice]:
        if (rest := after_wake(guess, wake)) and words.plain(text := f"{wake}, {rest}") not in seen:
            seen.add(words.plain(text))
            gain = odds + tuning.SECOND_GUESS_WEIGHT * (stretch.fit(stretch.expected(text)) - first_sounds)
            found.append(Candidate(text, first + min(0, gain), stretch.sounds(text), is_second_guess=True))
    return tuple(sorted(found, key=lambda candidate: -candidate.fit))
