"""Questions about where the game stands, and their answers. None changes anything."""

from assistant.games.awesome import turns
from assistant.games.awesome.calls import Query
from assistant.games.awesome.events import Found
from assistant.games.awesome.state import State
from assistant.wording import joined, percent, sentences


def answer(state: State, call: Query) -> Found:
    found = Found(about=call.about, who=state.turn)
    # In the Director's turn, a player who asks what they may do means the turn that is coming.
    acting = turns.next_player(state)[0] if state.directing else state
    match call.about:
        case "target":
            who = call.who or acting.turn
            if who == state.director:
                return Found(about="directing", who=who)
            return found.but(who=who, number=state.characters[who].score)
        case "tags":
            free = () if state.duel else tuple(who for who in acting.voters if who not in acting.played)
            return found.but(who=acting.turn, names=free)
        case "sidelining":
            spared = (state.director, state.next_player)
            open_to_it = (who for who in state.present if who not in spared and not state.characters[who].sidelined)
            return found.but(who=state.director, names=tuple(open_to_it))
        case "voters":
            voted = tuple(ballot.seat for ballot in state.ballots if ballot.seat)
            return found.but(names=tuple(state.voters), others=voted, number=len(state.ballots) - len(voted))
        case "next":
            if state.duel:
                return found.but(names=(turns.carry_on(state)[0].turn,))
            return found.but(names=(*[state.director] * (not state.directing), state.next_player))
        case "cast":
            return found.but(names=state.players, others=tuple(state.characters[who].name for who in state.players))
        case "scene":
            return found.but(who=state.director, number=state.scene)
        case "duel":
            if state.challenged:
                return found.but(about="challenge", names=state.yet_to_answer)
            return found.but(names=state.duel.standing if state.duel else ())


def words(found: Found) -> str:
    who, names, number = found.who, found.names, found.number
    match found.about:
        case "directing":
            return f"{who} is the Director, and does not roll."
        case "target":
            if number >= 20:
                return f"{who} needs {number} or under, so any roll will do."
            if number < 1:
                return f"{who} is at {number}, so any roll ends the turn."
            plain, shtick = percent(number / 20), percent(1 - (1 - number / 20) ** 2)
            return f"{who} needs {number} or under: {plain}, or {shtick} with the shtick."
        case "tags":
            return f"{who} can tag {joined(names, 'or') or 'nobody just now'}."
        case "sidelining":
            return f"{who} can sideline {joined(names, 'or') or 'nobody just now'}."
        case "voters" if names:
            voted = [*found.others, *[f"{number} with no name"] * bool(number)]
            return f"{joined(names)} can vote. " + (f"Voted so far: {joined(voted)}." if voted else "Nobody has yet.")
        case "voters":
            return "Nobody can vote on this."
        case "next":
            return f"{names[0]} is next{''.join(f', then {name}' for name in names[1:])}."
        case "cast":
            cast = dict(zip(names, found.others, strict=True))
            nameless = joined(player for player, name in cast.items() if not name)
            known = (f"{player} plays {name}." for player, name in cast.items() if name)
            return sentences(*known, nameless and f"I have no character's name for {nameless}.")
        case "scene":
            return f"Scene {number}, directed by {who}."
        case "challenge":
            return f"{who} has made a challenge, and {joined(names)} must answer."
        case "duel":
            return f"{joined(names)} are in a duel, and it is {who}'s turn." if names else "There is no duel."
