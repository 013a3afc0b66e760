"""A call in the first person, once it is known who made it: "I'm stepping out" is read as "Ana is stepping out"."""

from dataclasses import replace
from itertools import islice

from assistant.core import Call, Illegal, Missing, Objection
from assistant.phrases import words
from assistant.phrases.phrase import reply
from assistant.table.calls import parts
from assistant.table.rules import Step
from assistant.table.seat_calls import Introduce
from assistant.table.seat_phrases import INTRODUCE
from assistant.understanding.breath import is_undo
from assistant.understanding.first_person import each_in_third_person, is_first_person
from assistant.understanding.meaning import Sure
from assistant.understanding.situation import Situation, names_in
from assistant.understanding.text import understand

MOST_TRIED = 3  # of the places where the speaker stands in one sentence
OTHERS = {
    "he",
    "she",
    "they",
    "him",
    "her",
    "them",
    "his",
    "their",
}  # with one of these, the missing name may be theirs


def may_matter(sure: Sure, situation: Situation) -> bool:
    """Whether it is worth the time to find out who spoke."""
    first, said = sure.requests[0], words.plain(sure.text)
    if not is_first_person(sure.text) or sure.mends or is_undo(first) or first.source in situation.vocabulary.replies:
        return False
    if isinstance(outcome := situation.outcome(sure), Objection):
        return isinstance(outcome, Missing) and OTHERS.isdisjoint(said)
    # A whole call needs nobody, unless it is about something of the speaker's. A roll of plain dice never waits.
    has_name = any(situation.vocabulary.names_in(words.split(sure.text)).values())
    return "my" in said and (has_name or not outcome.faces)


def as_said_by(name: str, sure: Sure, situation: Situation) -> Sure:
    """As it was, unless the name then has a place in the call, changes nothing else in it, and suits the rules."""
    vocabulary = situation.vocabulary
    phrases = tuple(phrase for phrase in vocabulary.phrases if phrase not in vocabulary.replies)
    addressed = replace(vocabulary, phrases=phrases, replies=(), addressed=True)
    situation = replace(situation, vocabulary=addressed, last=None, by_sound=True)
    own, before = stands_for(name, situation), situation.outcome(sure)
    for text in islice(each_in_third_person(sure.text, name), MOST_TRIED):
        named = understand(text, situation)
        if not isinstance(named, Sure) or not own & {*names_in(named)} - {*names_in(sure)}:
            continue
        if any(request.source.make in (Introduce, INTRODUCE.call) for request in named.requests):
            continue  # a guess must teach nothing
        after = situation.outcome(named)
        if isinstance(before, Missing):
            fits = not isinstance(after, Illegal) and _gist(after) in _if_answered(name, sure, before, situation)
        else:
            fits = isinstance(before, Step) and isinstance(after, Step) and _only_says_whose(sure, named, before, after)
        if fits and _gist(after) != _gist(before):
            return replace(named, is_for_table=sure.is_for_table, speaker=name)
    return sure


def stands_for(name: str, situation: Situation) -> set[str]:
    """In a game, a person's name may mean their character."""
    return {name, *(ways[name] for ways in situation.names.values() if name in ways)}


def _if_answered(name: str, sure: Sure, missing: Missing, situation: Situation) -> list[object]:
    """What would come of asking for the missing piece, and getting this name. Nothing, if it asks for no person."""
    answer = reply(situation.referee.question(missing).template, lambda slots: sure.call())
    match = replace(situation.vocabulary, phrases=(answer,)).match(name, addressed=False)
    if not match or not match.named:
        return []
    return [_gist(situation.outcome(sure.completed(index, match.slots))) for index in range(len(sure.requests))]


def _only_says_whose(plain: Sure, named: Sure, before: Step, after: Step) -> bool:
    calls = parts(plain.call()), parts(named.call())
    return before.state.roster == after.state.roster and len(calls[0]) == len(calls[1]) and all(map(_is_in, *calls))


def _is_in(plain: Call, named: Call) -> bool:
    return plain.kind == named.kind and plain.model_dump(exclude_defaults=True).items() <= named.model_dump().items()


def _gist(outcome: Step | Objection) -> object:
    return (outcome.state, outcome.words) if isinstance(outcome, Step) else outcome.reason
