"""The rules of In a Wicked Age, to be read beside docs/in-a-wicked-age.md, whose numbers these are."""

from assistant.chance import Chance
from assistant.games.iawa import calls as c
from assistant.games.iawa import campaign, conflict, openings, queries, sheets, story
from assistant.games.iawa import events as e
from assistant.games.iawa.state import State


def start(players: tuple[str, ...], gm: str, earlier: State | None = None) -> State:
    gm = gm or next(iter(players), "")
    return earlier.but(gm=gm) if earlier else State(players=players, gm=gm)


def apply(state: State, call: c.Calls, chance: Chance) -> e.Outcome:
    if isinstance(call, c.Sheets):
        return sheets.apply(state, call)
    if isinstance(call, c.Queries):
        return state, queries.answer(state, call)
    if isinstance(call, c.Openings):
        return openings.apply(state, call, chance)
    if isinstance(call, c.Story):
        return story.apply(state, call)
    if isinstance(call, c.Campaign):
        return campaign.apply(state, call)
    return conflict.apply(state, call, chance)
