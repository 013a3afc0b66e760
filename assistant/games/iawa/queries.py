"""Questions about the table. None of them changes it."""

from assistant.core import Illegal
from assistant.games.iawa import calls as c
from assistant.games.iawa import campaign
from assistant.games.iawa import events as e
from assistant.games.iawa.state import State


def answer(state: State, call: c.Queries) -> list[e.Events]:
    match call:
        case c.Read(part="cast" | "owe" as what):
            return [e.Listed(what=what, names=tuple(state.cast if what == "cast" else state.owe))]
        case c.Read(part="sheet" | "interests" | "strengths" as part):
            names = [call.who] if call.who else state.cast
            sheets: list[e.Events] = [e.Sheet(name=name, character=state.characters[name], part=part) for name in names]
            return sheets or [e.Listed(what="cast", names=())]
        case c.Read(part="players"):
            played = {player: name for name in state.cast if (player := state.characters[name].player)}
            playing = {player: played.get(player) for player in state.players if player != state.gm or player in played}
            rest = tuple(name for name in state.cast if not state.characters[name].player)
            return [e.Seats(gm=state.gm, playing=playing, rest=rest, away=state.away)]
        case c.Read(part="sides"):
            if not state.conflict:
                raise Illegal("no_conflict")
            return [e.Sides(conflict=state.conflict)]
        case c.Read(part="oracle"):
            if not state.opening:
                raise Illegal("no_opening")
            return [e.Listed(what="oracle", names=(state.opening.oracle,))]
        case c.Read():
            head = campaign.head(state)
            return [e.NextUp(head=head, chooser=head and state.characters[head].player)]
        case c.ReadDice():
            character = state.characters[call.who]
            if not set(call.form) <= set(character.form_names):
                raise Illegal("not_their_form", who=call.who, forms=", ".join(character.form_names))
            if not set(call.form) <= character.forms.keys():
                raise Illegal("no_dice_for_form", who=call.who)
            asked = {form: character.forms[form] for form in call.form}
            return [e.Sheet(name=call.who, character=character.but(forms=asked), part="forms")]
        case c.CountEntries():
            return [e.Entries(who=call.who, count=state.owe.count(call.who))]
