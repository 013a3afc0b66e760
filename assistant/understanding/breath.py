"""Two things said in one breath. Neither is done unless both are understood, or the table agrees."""

import re
from contextlib import suppress

from assistant.core import Call, NeverMind, Objection
from assistant.games.registry import GAMES
from assistant.phrases.vocabulary import Match, Vocabulary
from assistant.table.calls import Stop, Undo
from assistant.understanding.meaning import Meaning, Puzzled, Request, Sure, Unsure
from assistant.wording import quoted

Part = tuple[str, Meaning]
JOINT = re.compile(r"[,.;]? (?:and|but)(?: also| then)? |[,.;] ", re.IGNORECASE)


def is_undo(request: Request) -> bool:
    return request.source.make is Undo


def dictations(match: Match, text: str, vocabulary: Vocabulary) -> list[Match]:
    """A dictation takes any words, so it would swallow the next: "Ben's shtick is knives and Cleo's shtick is judo"."""
    for joint in JOINT.finditer(text) if _is_dictation(match) else ():
        rest = text[joint.end() :]
        second = vocabulary.match(rest, match.addressed)
        if not (second and _is_dictation(second) and (second.named or second.phrase.wake)):
            continue
        first = vocabulary.match(text[: joint.start()], match.addressed)
        # A note may quote any of a game's calls.
        if first and first.phrase is match.phrase and _is_a_game_s(first) == _is_a_game_s(second):
            return [first, *dictations(second, rest, vocabulary)]
    return [match]


def _is_dictation(match: Match) -> bool:
    return not match.guessed and any(free.kind == "dictation" for free in match.free)


def _is_a_game_s(match: Match) -> bool:
    return any(match.phrase in game.language.phrases for game in GAMES.values())


def in_one_breath(first: Part, second: Part) -> Meaning:
    meanings = first[1], second[1]
    if isinstance(second[1], Sure) and _call(second[1].requests[0]) == NeverMind():
        later = second[1].requests[1:]
        return Sure(later, second[0]) if later else second[1]
    if refused := next((each for each in meanings if isinstance(each, Puzzled) and not each.is_blank), None):
        return refused
    understood = [(text, each) for text, each in (first, second) if isinstance(each, Sure | Unsure)]
    if not understood:
        return second[1]
    guesses = [each.guess if isinstance(each, Unsure) else each for _, each in understood]
    requests = [request for guess in guesses for request in guess.requests]
    needed = [each for each in requests if not isinstance(_call(each), NeverMind | Stop)]  # any answer stops the last
    whole = Sure(tuple(needed or requests[:1]), first[0] + second[0])
    if doubt := next((each for each in meanings if isinstance(each, Unsure)), None):
        return Unsure(whole, doubt.question)
    if len(understood) == 1:
        lost, kept = (second, first) if understood[0][1] is first[1] else (first, second)
        return Unsure(whole, f"I did not follow {quoted(lost[0])}. Shall I go ahead with {quoted(kept[0])}?")
    return whole


def _call(request: Request) -> Call | None:
    with suppress(Objection):
        return request.call()
    return None
