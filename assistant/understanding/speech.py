"""From what was heard to its meaning: each candidate is understood as text, and weighed by its fit."""

import math
from collections import defaultdict
from dataclasses import replace

from assistant.core import Objection
from assistant.hearing import tuning
from assistant.hearing.recogniser import Heard
from assistant.phrases import words
from assistant.phrases.phrase import Phrase
from assistant.phrases.wake import after_wake
from assistant.understanding.meaning import Meaning, Puzzled, Sure, Talk, Unsure
from assistant.understanding.situation import Situation
from assistant.understanding.text import understand

HESITATIONS = {"um", "uh", "er", "hmm", "mm", "oh", "ah", "okay", "so", "well", "wait", "what", "sorry"}


def understand_heard(heard: Heard, situation: Situation) -> Meaning:
    situation = replace(situation, by_sound=True)
    is_answer = bool(situation.vocabulary.replies) and _is_a_lone_word(heard.text)
    ranked = _ranked(heard, situation, is_answer)
    share, meaning, text = ranked[0]
    if _is_blank(meaning):
        rivals = (each for each in ranked if isinstance(each[1], Sure | Unsure) and each[0] >= tuning.WORTH_ASKING)
        share, meaning, text = next(rivals, ranked[0])

    is_lost = share < tuning.WORTH_ASKING or (isinstance(meaning, Talk) and is_answer)
    if is_lost and situation.question:
        return Puzzled(f"Sorry? {situation.question}")
    # The reader finds some call in most talk, so only a known wording vouches for an unclear wake phrase.
    is_worded = isinstance(meaning, Sure) and isinstance(meaning.requests[0].source, Phrase)
    if heard.wake == "doubtful" and not is_worded:
        return Talk()
    if _is_blank(meaning) and heard.chance < tuning.ENOUGH_IF_BLANK:
        return Talk()
    if heard.wake == "drowned" and not is_worded:
        return Puzzled("I did not catch that. Say it again when it is quieter.")
    if not isinstance(meaning, Sure) or _is_enough(share, meaning, heard, situation):
        return meaning
    # A doubtful shout is let go, because asking would interrupt the narrator.
    if meaning.is_shout or (not meaning.is_for_table and situation.objection(meaning)):
        return Talk()
    return Unsure(meaning, f"Did you say, {(after_wake(text, situation.vocabulary.wake) or text).strip(' ,.!?')}?")


def _ranked(heard: Heard, situation: Situation, is_answer: bool) -> list[tuple[float, Meaning, str]]:
    """Each meaning with its share and the best text for it, the likeliest first."""
    odds, meant, best_fit = defaultdict[object, float](float), dict[object, tuple[Meaning, str]](), -math.inf
    has_call = False
    for candidate in heard.candidates:
        if candidate.fit < best_fit - tuning.HOPELESS:
            break
        if candidate.is_second_guess and (has_call or candidate.fit < best_fit):
            continue
        meaning = understand(candidate.text, situation)
        has_call |= isinstance(meaning, Sure) and not situation.objection(meaning)
        best_fit = max(best_fit, fit := candidate.fit + _prior(meaning, is_answer))
        if (its := math.exp(fit - heard.candidates[0].fit)) > odds[key := _outcome(meaning)]:
            odds[key], meant[key] = its, (meaning, candidate.text)  # more spellings make it no likelier
    total = sum(odds.values()) + math.exp(heard.other_fit - heard.candidates[0].fit)
    return [(odds[key] / total, *meant[key]) for key in sorted(meant, key=odds.__getitem__, reverse=True)]


def _is_enough(share: float, sure: Sure, heard: Heard, situation: Situation) -> bool:
    source = sure.requests[0].source
    ends_turn = heard.final and isinstance(source, Phrase) and source.ends_turn  # an early answer changes nothing
    needed = tuning.ENOUGH_TO_END_A_TURN if ends_turn else tuning.ENOUGH_FOR_A_SHOUT if sure.is_shout else 0
    if heard.cut_off or heard.chance < needed:
        return False
    if share >= (tuning.SURE_IF_AN_ANSWER if source in situation.vocabulary.replies else tuning.SURE):
        return True
    return share >= tuning.SURE_IF_HARMLESS and sure.is_for_table and situation.is_harmless(sure)


def _is_a_lone_word(text: str) -> bool:
    said = words.plain(text)
    return len(said) <= 1 and HESITATIONS.isdisjoint(said)


def _is_blank(meaning: Meaning) -> bool:
    return isinstance(meaning, Puzzled) and meaning.is_blank


def _prior(meaning: Meaning, is_answer: bool) -> float:
    if isinstance(meaning, Puzzled):
        return tuning.BLANK if meaning.is_blank else tuning.REFUSED
    if isinstance(meaning, Talk):
        return tuning.NO_ANSWER * is_answer
    return tuning.DOUBTED if isinstance(meaning, Unsure) else 0


def _outcome(meaning: Meaning) -> object:
    sure = meaning.guess if isinstance(meaning, Unsure) else meaning
    try:
        return repr(sure.call()).lower() if isinstance(sure, Sure) else type(meaning)
    except Objection as objection:
        return objection.reason
