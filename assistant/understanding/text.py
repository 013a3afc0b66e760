"""From a line of text to its meaning. The grammar comes first, and the learned reader takes what is left."""

from dataclasses import replace
from typing import TYPE_CHECKING

from assistant.core import Illegal
from assistant.errors import Problem
from assistant.games.registry import GAMES
from assistant.phrases import words
from assistant.phrases.names import ALIKE_BY_SOUND
from assistant.phrases.template import FREE_WORDS
from assistant.phrases.vocabulary import MOST_WORDS, Match
from assistant.phrases.wake import after_wake, without_wake
from assistant.phrases.written import as_spoken
from assistant.table.intents import UNDO
from assistant.understanding import corrections, talk, titles
from assistant.understanding.breath import dictations, in_one_breath, is_undo
from assistant.understanding.meaning import Meaning, Puzzled, Request, Summoned, Sure, Talk, Unsure
from assistant.understanding.situation import Situation
from assistant.wording import joined, sentences

if TYPE_CHECKING:
    from assistant.understanding.loose import Sentence

MOST_LOOSE_WORDS, MOST_REQUESTS = 80, 8


def understand(text: str, situation: Situation) -> Meaning:
    vocabulary, text = situation.vocabulary, as_spoken(text) if situation.by_sound else text
    rest = after_wake(text, vocabulary.wake)
    if rest is None and not vocabulary.addressed:
        return _unaddressed(text, situation)
    if not words.split(without_wake(text if rest is None else rest, vocabulary.wake)):
        return Talk() if rest is None else Summoned()
    text = text if rest is None else rest
    meaning = titles.read(text, situation.state.game, lambda shown: _addressed(shown, situation))
    if after_wake(text, vocabulary.wake) is None or _quotes(meaning, vocabulary.wake):
        return meaning
    return _addressed(without_wake(text, vocabulary.wake), situation)


def _quotes(meaning: Meaning, wake: str) -> bool:
    """Whether the wake phrase is a part of something dictated."""
    slots = [slot for request in meaning.requests for slot in request.slots] if isinstance(meaning, Sure) else []
    return any(after_wake(str(value), wake) is not None for _, value in slots)


def _unaddressed(text: str, situation: Situation) -> Meaning:
    match = talk.call_in(text, situation.vocabulary)
    is_short = 0 < len(words.split(text)) <= MOST_LOOSE_WORDS
    if not situation.vocabulary.awaits or (match and (not match.free or match.phrase.names_dice)) or not is_short:
        return _matched(match, text, situation) if match else Talk()
    if isinstance(sentence := _read(text, situation), Puzzled):
        return _matched(match, text, situation) if match else Talk()
    return _matched(match, text, situation) if match and sentence.bears_out(match) else sentence.as_an_answer()


def _addressed(text: str, situation: Situation, splits: int = MOST_REQUESTS) -> Meaning:
    length = len(words.split(text))
    match = situation.vocabulary.match(text, addressed=True)
    is_dictated = match and all(free.kind == "dictation" and not text.endswith("?") for free in match.free)
    if match and is_dictated and not match.guessed:
        return _matched(match, text, situation)
    if length > MOST_LOOSE_WORDS:
        most = FREE_WORDS["dictation"] if length > min(MOST_WORDS, FREE_WORDS["dictation"]) else MOST_LOOSE_WORDS
        return Puzzled(f"That is too long. I can take {most} words at a time.")
    if isinstance(sentence := _read(text, situation), Puzzled):
        return _matched(match, text, situation) if match else sentence
    from assistant.understanding.loose import MARKED, MAYBE_MARKED

    if splits and (around := sentence.around_retraction()):
        return _mended(*around, situation, splits - 1)
    chance, first, rest = sentence.first_and_rest(match)
    if splits and chance > MARKED:
        return _two_parts(first, rest, situation, splits - 1)
    if match and sentence.bears_out(match):
        worded = _matched(match, text, situation)
        # The grammar refuses an aside that might change a roll: "for pass without trace". The reader can tell.
        has_aside = any(free.kind == "aside" for free in match.free)
        is_read = has_aside and not _is_taken(worded, situation) and _is_taken(sentence.as_addressed(), situation)
        return sentence.as_addressed() if is_read else worded
    meaning = sentence.as_addressed()
    is_worth_splitting = chance > (MARKED / 2 if isinstance(meaning, Sure) else MAYBE_MARKED)
    # One call would drop the second name of "my sword is d8 and my bow is d6", and add up the dice.
    may_name_two = chance > MAYBE_MARKED and isinstance(meaning, Sure) and sentence.free_text()
    if splits and (is_worth_splitting or may_name_two):
        both = _two_parts(first, rest, situation, splits - 1)
        if _is_taken(both, situation) and (is_worth_splitting or _sources(both) == _sources(meaning)):
            return both
    if isinstance(meaning, Sure) and (change := corrections.asked_for(meaning)):
        return _corrected(change, situation)
    if match and isinstance(meaning, Unsure) and not _is_taken(worded := _matched(match, text, situation), situation):
        return worded  # why a known wording is refused says more than a guess does
    return meaning if _is_taken(meaning, situation) else _out_of_place(text, situation) or meaning


def _sources(meaning: Meaning) -> set[object]:
    requests = meaning.requests if isinstance(meaning, Sure) else ()
    return {request.source.make for request in requests}


def _read(text: str, situation: Situation) -> "Sentence | Puzzled":
    from assistant.understanding.loose import Sentence  # typed play seldom needs numpy

    try:
        return Sentence(text, situation)
    except Problem as problem:
        return Puzzled(f"I cannot read your own wording yet. {problem}")


def _is_taken(meaning: Meaning, situation: Situation) -> bool:
    return isinstance(meaning, Sure) and not isinstance(situation.objection(meaning), Illegal)


def _mended(before: str, after: str, situation: Situation, splits: int) -> Meaning:
    """What follows a retraction goes on from it, or else stands for something earlier: "three points, sorry, two"."""
    meaning = _addressed(before + after, situation, splits)
    amended = not isinstance(meaning, Sure) and corrections.amend(before, corrections.Change(after, ""), situation)
    return other if amended and isinstance(other := _addressed(amended, situation, splits), Sure) else meaning


def _two_parts(first: str, rest: str, situation: Situation, splits: int) -> Meaning:
    from assistant.understanding.loose import Sentence

    second = Sentence(rest, situation, follows=True).as_addressed()
    if isinstance(second, Sure) and (change := corrections.asked_for(second)):
        amended = corrections.amend(first, change, situation)
        return _addressed(amended, situation, splits) if amended else Puzzled(corrections.UNCLEAR)
    one = _addressed(first, situation, 0)
    guess = one.guess if isinstance(one, Unsure) else one
    other = _addressed(rest, situation.after(guess) if isinstance(guess, Sure) else situation, splits)
    return in_one_breath((first, one), (rest, other))


def _corrected(change: corrections.Change, situation: Situation) -> Meaning:
    last, undo = situation.last, Sure((Request(UNDO),))
    earlier = replace(situation.after(undo) if last and last.took_effect else situation, last=None)
    amended = last and corrections.amend(last.text, change, earlier)
    meaning = _addressed(amended, earlier) if amended else None
    if not last or not isinstance(meaning, Sure | Unsure):
        return meaning if isinstance(meaning, Puzzled) and not meaning.is_blank else Puzzled(corrections.UNCLEAR)
    guess = replace(meaning if isinstance(meaning, Sure) else meaning.guess, mends=True)
    if last.took_effect and not is_undo(guess.requests[0]):
        guess = replace(guess, requests=undo.requests + guess.requests)
    return guess if isinstance(meaning, Sure) else replace(meaning, guess=guess)


def _matched(match: Match, text: str, situation: Situation) -> Sure | Unsure:
    is_reply = match.phrase in situation.vocabulary.replies
    is_for_table = match.addressed or match.named or match.phrase.names_dice or is_reply
    requests = tuple(Request(each.phrase, each.slots) for each in dictations(match, text, situation.vocabulary))
    sure = Sure(requests, text, is_for_table)
    if doubted := [name for name, alike in match.guessed if not situation.by_sound or alike < ALIKE_BY_SOUND]:
        return Unsure(sure, f"Do you mean {joined(doubted)}?")
    return sure


def _out_of_place(text: str, situation: Situation) -> Puzzled | None:
    """One of the game's own phrases, at a moment when it is not listened for."""
    game = GAMES[situation.state.game]
    closed = tuple(phrase for phrase in game.language.phrases if phrase not in situation.vocabulary.phrases)
    if not replace(situation.vocabulary, phrases=closed).match(text, addressed=True):
        return None
    return Puzzled(sentences("That does not fit just now.", game.replies.hint(situation.state.games[game.name])[1]))
