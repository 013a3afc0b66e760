"""What the table tells of its story, which the dice do not decide."""

from rapidfuzz.fuzz import token_set_ratio

from assistant.core import Illegal, Missing
from assistant.games.iawa import calls as c
from assistant.games.iawa import events as e
from assistant.games.iawa.state import State


def apply(state: State, call: c.Story) -> e.Outcome:
    match call:
        case c.Terms():
            return state, [e.Agreed(terms=call.text)]
        case c.SetTime() if call.coming or state.ended:
            return state.but(next_when=call.when), [e.Dated(when=call.when, coming=True)]
        case c.SetTime():
            return state.but(when=call.when), [e.Dated(when=call.when)]
        case c.Achieve():
            return _achieve(state, call)


def dated(outcome: e.Outcome, when: str | None) -> e.Outcome:
    """A chapter's beginning, with when it is set if that was said in the same breath."""
    state, events = outcome
    if not when:
        return outcome
    at = sum(isinstance(event, e.ChapterBegan) for event in events)
    return state.but(when=when), [*events[:at], e.Dated(when=when), *events[at:]]


def _achieve(state: State, call: c.Achieve) -> e.Outcome:
    """Rule 7: it earns nothing. One that was never written down is told all the same."""
    character = state.characters[call.who]
    if not character.interests:
        return state, [e.Achieved(who=call.who, interest=call.text or "")]
    meant = character.interests[call.place - 1 : call.place] if call.place else character.interests
    if not (wanted := [interest for interest in meant if interest not in character.achieved]):
        raise Illegal("nothing_to_achieve", who=call.who)
    if len(wanted) > 1 and not call.text:
        raise Missing("which_interest", who=call.who, interests="; or ".join(wanted))
    interest = max(wanted, key=lambda interest: token_set_ratio(interest, call.text or ""))
    state = state.with_character(call.who, achieved=(*character.achieved, interest))
    return state, [e.Achieved(who=call.who, interest=interest)]
