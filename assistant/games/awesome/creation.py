"""Making characters: rule 2."""

import re
from typing import get_args

from assistant.core import Illegal, Missing
from assistant.games.awesome import calls as c
from assistant.games.awesome import events as e
from assistant.games.awesome.seating import names_in_use
from assistant.games.awesome.state import State, Trait
from assistant.games.seats import Renamers, check_changed
from assistant.phrases.names import check_new, tidy

TRAITS: tuple[Trait, ...] = get_args(Trait)
AND_WEAKNESS = re.compile(r"\W+(?:and |but )?(?:my|his|her|their) weakness is\W+", re.IGNORECASE)


def apply(state: State, call: c.Creation) -> e.Outcome:
    match call:
        case c.Create():
            owners = [call.who] if call.who else state.clockwise_from(state.director)
            return _ask(state.but(creating=tuple((owner, trait) for owner in owners for trait in TRAITS)))
        case c.Answer():
            if asked_for(state) not in ("shtick", "weakness"):
                raise Illegal("not_creating")
            return apply(state, c.Describe(trait=state.creating[0][1], text=call.text))
        case c.Describe() if call.trait == "shtick" and len(both := AND_WEAKNESS.split(call.text, 1)) > 1:
            owner = call.who or _owner(state, call.trait)
            state, [shtick, *_] = _describe(state, call.but(text=both[0]))
            return e.after(shtick, _describe(state, c.Describe(who=owner, trait="weakness", text=both[1])))
        case c.Describe():
            return _describe(state, call)
        case c.Skip():
            if not state.creating:
                raise Illegal("not_creating")
            return _ask(state.but(creating=() if call.rest else state.creating[1:]))
        case c.ReadCharacter():
            traits = [call.trait] if call.trait else TRAITS
            events: list[e.Events] = []
            for owner in [call.who] if call.who else [state.turn] if call.trait else state.present:
                character = state.characters[owner]
                events += [e.Portrayed(who=owner, text=character.description)] * bool(
                    character.description and not call.trait
                )
                events += [e.Described(owner=owner, traits={trait: getattr(character, trait) for trait in traits})]
            return state, events


def renamers(state: State) -> Renamers:
    owners = {sheet.name: who for who, sheet in state.characters.items() if sheet.name}
    return dict.fromkeys(
        owners, lambda old, new: c.Describe(who=owners[old], trait="name", text=check_changed(old, tidy(new)))
    )


def asked_for(state: State) -> Trait | None:
    return state.creating[0][1] if state.creating else None


def _describe(state: State, call: c.Describe) -> e.Outcome:
    owner = call.who or _owner(state, call.trait)
    text = tidy(call.text) if call.trait == "name" else call.text
    if call.trait == "name" and text:
        check_new(text, names_in_use(state, besides=owner), ("awesome", "lame", "bogus"))
    described = e.Described(owner=owner, traits={call.trait: text})
    state = state.with_character(owner, **{call.trait: text})
    if not state.creating:
        return state, [described]
    # Answering a later question about this character passes over the earlier ones.
    rest = (step for step in state.creating if step[0] != owner or TRAITS.index(step[1]) > TRAITS.index(call.trait))
    return e.after(described, _ask(state.but(creating=tuple(rest))))


def _owner(state: State, trait: Trait) -> str:
    """Nobody starts a character with its Weakness, so that is a correction of the one that was just read back."""
    if not state.creating:
        raise Missing("owner")
    owner, asked = state.creating[0]
    previous = state.giver(owner, "shtick")
    return previous if (asked, trait) == ("name", "weakness") and state.characters[previous].weakness else owner


def _ask(state: State) -> e.Outcome:
    if not state.creating:
        return state, [e.Happened(what="created", who=state.turn)]
    owner, trait = state.creating[0]
    return state, [e.Asked(giver=state.giver(owner, trait), owner=owner, trait=trait)]
