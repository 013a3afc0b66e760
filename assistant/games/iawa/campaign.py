"""From chapter to chapter, and the We Owe list: rules 15 and 16."""

from assistant.core import Illegal
from assistant.games.iawa import calls as c
from assistant.games.iawa import events as e
from assistant.games.iawa import story
from assistant.games.iawa.state import State


def apply(state: State, call: c.Campaign) -> e.Outcome:
    match call:
        case c.NewChapter():
            return story.dated(new_chapter(state), call.when)
        case c.EndChapter():
            if state.conflict:
                raise Illegal("conflict_running")
            if state.ended:
                raise Illegal("chapter_over")
            return state.but(ended=True, under_way=True), [
                e.ChapterEnded(chapter=state.chapter, epilogue=call.epilogue)
            ]
        case c.Return():
            if state.characters[call.who].in_chapter:
                raise Illegal("already_in_chapter", who=call.who)
            return _bring_back(state, call.who), [e.Happened(what="returned", who=call.who)]
        case c.EditOwe(add=True):
            if not state.characters[call.who].player:
                raise Illegal("only_players_are_owed")
            return state.but(owe=(*state.owe, call.who), under_way=True), [e.Happened(what="owed", who=call.who)]
        case c.EditOwe():
            return strike(state, call.who), [e.Happened(what="struck", who=call.who)]


def new_chapter(state: State) -> e.Outcome:
    """Rule 16: the first name on the list whose player is here is in the next chapter."""
    if state.conflict:
        raise Illegal("conflict_running")
    # A role that never got dice has nothing to come back with.
    kept = {n: ch.but(in_chapter=False, boon=False) for n, ch in state.characters.items() if ch.forms or n in state.owe}
    chapter = state.chapter + bool(state.characters or state.ended)
    if chapter > state.chapter:
        state = state.but(when=state.next_when, next_when="")
    state = state.but(chapter=chapter, characters=kept, opening=None, under_way=False, ended=False)
    first = head(state)
    began = e.ChapterBegan(chapter=chapter, returning=first, chooser=first and state.characters[first].player)
    return _bring_back(state, first) if first else state, [began]


def head(state: State) -> str | None:
    here = set(state.players) - set(state.away)
    return next((name for name in state.owe if state.characters[name].player in here), None)


def strike(state: State, who: str) -> State:
    """Their first entry goes."""
    if who not in state.owe:
        raise Illegal("not_owed", who=who)
    index = state.owe.index(who)
    return state.but(owe=state.owe[:index] + state.owe[index + 1 :])


def _bring_back(state: State, who: str) -> State:
    """Rule 17: they keep their damage. The GM's characters need no entry."""
    player = state.characters[who].player
    if not player:
        return state.with_character(who, in_chapter=True)
    if others := [name for name in state.cast if state.characters[name].player == player]:
        raise Illegal("one_character_each", player=player, who=others[0], name=who)
    return strike(state, who).with_character(who, in_chapter=True, boon=True)
