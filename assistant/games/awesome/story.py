"""Awesome! as a story: its premise, its characters' descriptions, and ideas for the Director."""

from collections.abc import Callable

from assistant.chance import Chance
from assistant.core import Missing
from assistant.games.awesome import calls as c
from assistant.games.awesome import events as e
from assistant.games.awesome.state import State
from assistant.games.reply import Reply, suggestion

IDEAS = {
    "set_piece": (
        "Two trains run side by side toward a single tunnel, and the thing you need is on the other one.",
        "A wedding on top of a dam. The cake is ticking, and every bridesmaid is armed.",
        "A cargo plane full of circus animals, with its ramp jammed open over the Alps.",
        "A skyscraper's window-cleaning cradle, ninety floors up, in a race with the express lift.",
        "A museum of medieval weapons, at night, as the river comes in through the gift shop.",
        "A submarine surfaces in the middle of a regatta, with the villain's yacht stuck on top.",
        "A fireworks factory where nobody dares to fire a shot, and the henchmen have brought flints.",
        "A ski jump, a grand piano, and the only snowmobile is already in the air.",
        "An opera's last act. The real assassins are mixed in with the chorus, and must keep singing.",
        "A house is being moved by lorry along a cliff road, with the hostages still in the attic.",
    ),
    "complication": (
        "The henchman you just flattened was your getaway driver.",
        "A school trip files in, and the guide takes you for part of the exhibit.",
        "The floor was load-bearing. So was the thing you just threw.",
        "Your mother calls. She is outside, and she has brought the villain some soup.",
        "There is a second bomb, and it is sulking because you found the first.",
        "The lights go out. When they come back, everyone is holding someone else's weapon.",
        "The person you came to rescue is in charge.",
        "Your old partner steps out of the smoke, wearing the other side's very nice uniform.",
        "Everything starts to tilt, slowly, toward the shark tank.",
        "The police arrive, and they want your autograph first and your surrender second.",
    ),
}


def idea(event: e.IdeaWanted) -> Reply:
    known = [
        f"- {ch.name or 'A hero'}. Shtick: {ch.shtick or 'unknown'}. Weakness: {ch.weakness or 'unknown'}."
        for ch in event.characters
    ]
    return suggestion(event.what, {"characters": "\n".join(known)}, IDEAS[event.what][event.pick])


def apply(state: State, call: c.Story, chance: Chance) -> e.Outcome:
    match call:
        case c.SetPremise():  # rule 1
            return _told(state, lambda state: state.but(premise=call.text)), [e.Premise(text=call.text)]
        case c.ReadPremise():
            return state, [e.Premise(text=state.premise)]
        case c.Portray():  # rule 2
            if not (who := call.who or next((owner for owner, _ in state.creating), None)):
                raise Missing("owner")
            return _told(state, lambda state: state.with_character(who, description=call.text)), [
                e.Portrayed(who=who, text=call.text)
            ]
        case c.Suggest():
            met = state.ideas_met | {
                call.what: chance.pick_unmet(len(IDEAS[call.what]), state.ideas_met.get(call.what, ()))
            }
            characters = tuple(state.characters[player] for player in state.present if player != state.director)
            wanted = e.IdeaWanted(what=call.what, characters=characters, pick=met[call.what][-1])
            return _told(state, lambda state: state.but(ideas_met=met)), [wanted]


def _told(state: State, change: Callable[[State], State]) -> State:
    """It also holds in the earlier states that a withheld high five or a retracted vote goes back to."""
    earlier = {field: _told(its, change) for field, its in state if isinstance(its, State)}
    return change(state).but(**earlier)
