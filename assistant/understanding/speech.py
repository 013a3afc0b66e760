"""From what was heard to its meaning: each candidate is understood as text, and weighed by its fit."""

import math
from collections import defaultdict
from dataclasses import replace

from assistant.core import Objection
from assistant.hearing.recogniser import Heard
from assistant.phrases.wake import after_wake
from assistant.understanding.meaning import Meaning, Puzzled, Sure, Talk, Unsure
from assistant.understanding.situation import Situation
from assistant.understanding.text import understand

SURE = 0.8  # under this chance a call is checked with the table first
WORTH_ASKING = 0.15
# What is said to the table is mostly a call. These are the natural logarithms of the odds of the other meanings.
DOUBTED, REFUSED, BLANK = -1.0, -1.5, -3.0
HOPELESS = 8.0  # behind the best candidate, in the same units


def understand_heard(heard: Heard, situation: Situation) -> Meaning:
    situation = replace(situation, by_sound=True)
    odds, meant, best_fit = defaultdict[object, float](float), dict[object, tuple[Meaning, str]](), -math.inf
    for candidate in heard.candidates:
        if candidate.fit < best_fit - HOPELESS:
            break
        meaning = understand(candidate.text, situation)
        best_fit = max(best_fit, fit := candidate.fit + _prior(meaning))
        meant.setdefault(key := _outcome(meaning), (meaning, candidate.text))
        odds[key] += math.exp(fit - heard.candidates[0].fit)
    total = sum(odds.values()) + math.exp(heard.other_fit - heard.candidates[0].fit)
    ranked = [(odds[key] / total, *meant[key]) for key in sorted(odds, key=odds.__getitem__, reverse=True)]

    chance, meaning, text = ranked[0]
    if isinstance(meaning, Puzzled) and meaning.is_blank:
        rivals = (each for each in ranked if isinstance(each[1], Sure | Unsure) and each[0] >= WORTH_ASKING)
        chance, meaning, text = next(rivals, ranked[0])
    if heard.wake == "doubtful" and not isinstance(meaning, Sure):
        return Talk()
    if heard.wake == "drowned" and not isinstance(meaning, Sure):
        return Puzzled("I did not catch that. Say it again when it is quieter.")
    if not isinstance(meaning, Sure) or (chance >= SURE and not heard.cut_off):
        return meaning
    # A doubtful shout is let go, because asking would interrupt the narrator.
    if meaning.is_shout or (not meaning.is_for_table and situation.objection(meaning)):
        return Talk()
    if chance >= 0.5 and not heard.cut_off and meaning.is_for_table and situation.is_harmless(meaning):
        return meaning
    return Unsure(meaning, f"Did you say, {(after_wake(text, situation.vocabulary.wake) or text).strip(' ,.!?')}?")


def _prior(meaning: Meaning) -> float:
    if isinstance(meaning, Puzzled):
        return BLANK if meaning.is_blank else REFUSED
    return DOUBTED if isinstance(meaning, Unsure) else 0


def _outcome(meaning: Meaning) -> object:
    sure = meaning.guess if isinstance(meaning, Unsure) else meaning
    try:
        return repr(sure.call()).lower() if isinstance(sure, Sure) else type(meaning)
    except Objection as objection:
        return objection.reason
