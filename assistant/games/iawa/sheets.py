"""The cast and their sheets: rules 2 to 7, and 17."""

from collections import Counter
from typing import Any

from assistant.core import Illegal, Missing
from assistant.games.iawa import calls as c
from assistant.games.iawa import events as e
from assistant.games.iawa.state import GM_DICE, PLAYER_DICE, Character, Dice, Forms, State, Strength
from assistant.games.seats import MOST_CHARACTERS, Renamers, check_changed, renamed, with_player
from assistant.phrases.names import check_new, tidy

DIE_SIZES = (0, 4, 6, 8, 10, 12)
STRENGTH_DICE = (8, 10, 12)
MOST_INTERESTS = MOST_STRENGTHS = 6


def apply(state: State, call: c.Sheets) -> e.Outcome:
    match call:
        case c.Cast():
            return _cast(state, call)
        case c.Merge():
            player = state.characters[call.name].player or state.characters[call.merged].player
            return _cast(state, c.Cast(name=call.name, player=player, merged=call.merged))
        case c.Drop():
            return without(state, call.who), [e.Happened(what="dropped", who=call.who)]
        case c.Rename():
            check_new(name := check_changed(call.who, tidy(call.name)), state.characters.keys() - {call.who})
            return renamed(state, call.who, name, besides=("players", "player", "gm", "away", "forms")), [
                e.Happened(what="renamed", who=name)
            ]
        case c.SetForms():
            return _set_forms(state, call)
        case c.SetDie():
            character = state.characters[call.who]
            forms = _checked(call.who, character, call.forms)
            if not forms.keys() <= character.forms.keys():
                return _set_forms(state, c.SetForms(who=call.who, forms=forms))
            return _changed(state, call.who, "forms", forms=character.forms | forms)
        case c.SwapDice():
            return _swap_dice(state, call)
        case c.SetStrength():
            return _set_strength(state, call)
        case c.ImproveStrength():
            weakest = min(_with_boon(state, call.who).strengths, key=lambda strength: strength.die, default=None)
            if not weakest or weakest.die == STRENGTH_DICE[-1]:
                raise Illegal("nothing_to_improve", who=call.who)
            return _set_strength(
                state, c.SetStrength(who=call.who, name=weakest.name, form=weakest.form, die=weakest.die + 2)
            )
        case c.FreshDice():
            return _changed(state, call.who, "forms", forms=_with_boon(state, call.who).unharmed, boon=False)
        case c.AddInterest():
            interests = (*state.characters[call.who].interests, call.text)
            if len(interests) > MOST_INTERESTS:
                raise Illegal("sheet_is_full", who=call.who, most=MOST_INTERESTS)
            state, [sheet] = _changed(state, call.who, "interests", interests=interests)
            return state, [sheet.but(added=call.text)]
        case c.ClearInterests():
            if not state.characters[call.who].interests:
                raise Illegal("no_interests", who=call.who)
            return _changed(state, call.who, "interests", interests=())


def renamers(state: State) -> Renamers:
    return dict.fromkeys(state.characters, lambda old, new: c.Rename(who=old, name=new))


def without(state: State, who: str) -> State:
    _check_not_fighting(state, who)
    characters = {name: character for name, character in state.characters.items() if name != who}
    return state.but(characters=characters, owe=tuple(name for name in state.owe if name != who))


def _changed(state: State, who: str, part: Any, **changes: Any) -> e.Outcome:
    before, state = state.characters[who].forms, state.with_character(who, **changes)
    changed = tuple(form for form, dice in changes.get("forms", {}).items() if dice != before.get(form))
    return state, [e.Sheet(name=who, character=state.characters[who], part=part, changed=changed)]


def _check_not_fighting(state: State, who: str) -> None:
    if state.conflict and who in (*state.conflict.fighters, *state.conflict.awaited):
        raise Illegal("in_a_conflict", who=who)


def _with_boon(state: State, who: str) -> Character:
    if not state.characters[who].boon:
        raise Illegal("no_boon", who=who)
    return state.characters[who]


def _cast(state: State, call: c.Cast) -> e.Outcome:
    """Rules 2 and 3."""
    name, player = tidy(call.name), None if call.player in (None, state.gm) else tidy(call.player or "")
    if call.adds and name in state.cast:
        raise Illegal("already_in_chapter", who=name)
    if call.merged and call.merged != name and (owner := state.characters[call.merged].player):
        if owner != player or name not in state.characters or state.characters[name].player:
            raise Illegal("played_role", player=owner, who=call.merged)
        return _cast(state, call.but(name=call.merged, merged=name))  # the player's own sheet is the one to keep
    if player and player not in state.players:
        check_new(player, state.characters)  # "Oru takes the sword" seats no Oru
        state = with_player(state, player)
    if name not in state.characters:
        if not player and name in state.players:  # from "Ben is the GM"
            raise Illegal("player_as_role", who=name)
        check_new(name, state.characters)
        if len(state.characters) >= MOST_CHARACTERS:
            raise Illegal("too_many_characters", most=MOST_CHARACTERS)
        state = state.but(characters=state.characters | {name: Character()})
    _check_not_fighting(state, name)
    character = state.characters[name]
    if character.player and not character.in_chapter:
        raise Illegal("must_strike_to_return", who=name)
    if player and (others := [n for n in state.cast if state.characters[n].player == player and n != name]):
        raise Illegal("one_character_each", player=player, who=others[0], name=name)
    more: list[e.Events] = []
    if bool(player) != bool(character.player):  # the two kinds of character have different forms
        had = Dice(forms=character.forms, unharmed=character.unharmed, strengths=character.strengths)
        state = state.with_character(name, **dict(character.set_aside), set_aside=had)
        more += [e.Happened(what="set_aside", who=name)] * (had != Dice())
    if call.merged and call.merged != name:
        more.append(e.Happened(what="merged", who=call.merged))
        interests = character.interests + state.characters[call.merged].interests
        if len(interests) > MOST_INTERESTS:
            raise Illegal("too_many_interests", most=MOST_INTERESTS)
        state = without(state, call.merged).with_character(name, interests=interests)
    state, events = _changed(state, name, "player", player=player, in_chapter=True)
    return state, events + more


def _checked(who: str, character: Character, forms: Forms) -> Forms:
    for form, dice in forms.items():
        if form not in character.form_names:
            raise Illegal("not_their_form", who=who, forms=", ".join(character.form_names))
        if len(dice) != (1 if character.player else 2) or not set(dice) <= set(DIE_SIZES):
            raise Illegal("player_dice" if character.player else "gm_dice")
    return {form: tuple(sorted(dice, reverse=True)) for form, dice in forms.items()}


def _set_forms(state: State, call: c.SetForms) -> e.Outcome:
    """Rules 4 and 5. With no name, "assign the rest" finishes every sheet."""
    if not call.who:
        events: list[e.Events] = []
        for name in state.cast:
            if len(state.characters[name].forms) < len(state.characters[name].form_names):
                state, assigned = _set_forms(state, call.but(who=name))
                events += assigned
        if not events:
            raise Illegal("all_assigned")
        return state, [e.Happened(what="assigned", who=state.gm)] if events[1:] else events
    character = state.characters[call.who]
    forms = _checked(call.who, character, call.forms)
    unharmed = character.unharmed | forms
    array = Counter(PLAYER_DICE if character.player else GM_DICE)
    if Counter(unharmed.values()) - array:
        raise Illegal("player_dice" if character.player else "gm_dice")
    unassigned = [form for form in character.form_names if form not in unharmed]
    if call.rest or len(unassigned) == 1:
        forms |= dict(zip(unassigned, (array - Counter(unharmed.values())).elements()))
    now, whole = (
        {f: dice[f] for f in character.form_names if f in dice} for dice in (character.forms | forms, unharmed | forms)
    )
    return _changed(state, call.who, "forms", forms=now, unharmed=whole)


def _swap_dice(state: State, call: c.SwapDice) -> e.Outcome:
    """Neither die can move first, since rule 4 allows no die twice."""
    character, named = state.characters[call.who], tuple(dict.fromkeys(call.form))
    if not set(named) <= set(character.form_names):
        raise Illegal("not_their_form", who=call.who, forms=", ".join(character.form_names))
    if len(named) != 2:
        raise Missing("second_form") if len(named) == 1 else Illegal("swap_two")
    if not set(named) <= character.forms.keys() & character.unharmed.keys():
        raise Illegal("no_dice_for_form", who=call.who)
    one, other = named
    now, whole = (dice | {one: dice[other], other: dice[one]} for dice in (character.forms, character.unharmed))
    return _changed(state, call.who, "forms", forms=now, unharmed=whole)


def _set_strength(state: State, call: c.SetStrength) -> e.Outcome:
    """Rule 6. For a returning character this is the choice of rule 17."""
    character = state.characters[call.who]
    if not call.form:
        raise Missing("strength_form")
    if call.form not in character.form_names:
        raise Illegal("not_their_form", who=call.who, forms=", ".join(character.form_names))
    if not call.die and any(other.name == call.name for other in character.strengths):
        kept = tuple(other for other in character.strengths if other.name != call.name)
        return _changed(state, call.who, "strengths", strengths=kept)
    if call.die not in STRENGTH_DICE:
        raise Illegal("strength_dice")
    strength = Strength(name=call.name or "a particular strength", form=call.form, die=call.die)
    others = [other for other in character.strengths if other.name.lower() != strength.name.lower()]
    if len(others) >= MOST_STRENGTHS:
        raise Illegal("sheet_is_full", who=call.who, most=MOST_STRENGTHS)
    return _changed(state, call.who, "strengths", strengths=(*others, strength), boon=False)
