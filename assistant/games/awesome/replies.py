"""Awesome! in words."""

from collections.abc import Sequence
from typing import Any

from assistant.games.awesome import calls as c
from assistant.games.awesome import events as e
from assistant.games.awesome import queries, story
from assistant.games.awesome.seating import small_table
from assistant.games.awesome.state import State, Trait
from assistant.games.reply import Reply
from assistant.phrases.phrase import confirm
from assistant.wording import closed, counted, joined, sentences

CHIMES = {"awesome": "C6 G6", "lame": "C5 G4", "bogus": "D#4 D#4"}

REFUSALS = {
    "game_over": "The game is over. Ask me to start a new game of Awesome.",
    "director_takes_no_votes": "{who} is still directing. Say next player first.",
    "bogus_is_for_director": "Bogus is for the Director, and it is {who}'s turn.",
    "free_action": "{who} has a free action. Say done when it is told.",
    "cannot_vote": "{who} has no vote on this.",
    "one_vote": "A seat has just its own vote.",
    "no_voters": "There is nobody to vote, so just roll.",
    "all_voted": "Everyone has voted.",
    "too_many_votes": "That is more votes than voters: I count {most}.",
    "no_such_vote": "I have no such vote on this action.",
    "turn_not_over": "It is still {who}'s turn.",
    "not_their_turn": "It is {who}'s turn.",
    "not_next": "{who} is next.",
    "nobody_has_played": "Nobody has played in this scene yet.",
    "not_a_d20": "A d 20 cannot show that.",
    "too_many_d20s": "That is too many dice. A roll is one, or two with the shtick.",
    "no_other_die": "There is no other die to take.",
    "not_the_other_die": "I kept the {kept}. The other die is {other}.",
    "other_score": "I have {who} on {score}, so I changed nothing.",
    "no_tags_in_duel": "There is no tagging out of a duel.",
    "already_played": "{who} has already played since the Director's turn.",
    "only_director_sidelines": "Only the Director sidelines, in their own turn.",
    "plays_next": "{who} plays next, and cannot be sidelined.",
    "not_sidelined": "{who} is not sidelined.",
    "already_duelling": "A duel is already on.",
    "not_challenged": "No challenge is waiting for that answer.",
    "is_directing": "{who} is the Director.",
    "already_has_floor": "It is already {who}'s turn.",
    "is_away": "{who} has stepped out.",
    "one_number": "Give me one number at a time.",
    "not_creating": "We are not making characters.",
    "score_too_large": "A score can go up to {most}.",
    "strikes_out_of_range": "The Director can have 0 to 2 strikes, and only in their own turn.",
}

HAPPENINGS: dict[e.Happening, str] = {
    "started": "",  # by an action, whose result comes first
    "tagged": "Tagged.",
    "succumbed": "Weakness. {who} is back to 20.",
    "came_back": "No roll for that. {who} is back in the action: go on.",
    "sidelined": "{who} is sidelined.",
    "restored": "{who} is back in the action.",
    "duel_began": "A duel! {who} goes first.",
    "duel_declined": "No duel. {who}, go on.",
    "duel_lost": "{who} is beaten.",
    "duel_off": "So the duel is off.",
    "withheld": "The scene goes on.",
    "joined": "Welcome, {who}. You start at 20.",
    "left": "Goodbye, {who}.",
    "stepped_out": "I will keep {who}'s seat.",
    "returned": "Welcome back, {who}.",
    "directs": "{who} directs.",
    "one_voter": "With one voter, every vote is unanimous.",
    "no_voters": "With one player there are no votes, tags or duels.",
    "created": "The characters are ready. Over to {who}.",
}

OPENINGS = ["Tagged.", "Weakness.", "Totally awesome!", "Totally lame.", "Totally bogus!", "High five!", "A duel!"]


def words(event: e.Events) -> str | Reply:
    match event:
        case e.Voted(vote="bogus"):
            everyone = confirm("Bogus from everyone?", yes=c.Vote(vote="bogus", totally=True))
            return Reply(
                caption=f"A call of bogus{_from(event)}.", sound=CHIMES["bogus"], question=everyone, after_quiet=True
            )
        case e.Voted():
            return Reply(caption=f"A vote of {event.vote}{_from(event)}.", sound=CHIMES[event.vote])
        case e.TakenBack():
            score = "" if event.score is None else f"{event.who} is at {event.score}."
            return sentences(f"One {event.vote} taken back.", score)
        case e.Found():
            return queries.words(event)
        case e.Unanimous(vote="awesome"):
            return Reply(
                f"Totally awesome! {event.who} is at {event.score}, with no roll.", sound="fanfare", after_quiet=True
            )
        case e.Unanimous():
            return f"Totally lame. {event.who} is at {event.score}{', and must roll' if event.must_roll else ''}."
        case e.Strike():
            return f"Totally bogus! Strike {event.strikes}. {event.director}, tell it another way."
        case e.Rolled():
            return _rolled(event)
        case e.Turn(free_action="victory"):
            wins = f"{event.who} wins the duel"
            return Reply(f"{wins}, and has one free action.", is_verdict=True, brief=f"{wins} and a free action.")
        case e.Turn(free_action="comeback"):
            return f"{event.who}'s turn, with a free action to come back."
        case e.Turn():
            return f"Over to {event.who}." if event.score is None else f"{event.who}'s turn, at {event.score}."
        case e.Happened(what="duel_lost"):
            return Reply(HAPPENINGS[event.what].format(who=event.who), brief="")
        case e.Happened():
            return HAPPENINGS[event.what].format(who=event.who)
        case e.Challenged():
            question = confirm(f"{joined(event.who)}, do you accept?", yes=c.Accept(), no=c.Decline())
            return Reply(f"A challenge from {event.by}.", question=question)
        case e.SceneEnded():
            return f"High five! {event.director} directs the next scene."
        case e.GameOver():
            return "Totally bogus! Strike 3. The game is over, and everybody loses." if event.lost else "The end."
        case e.ValueSet():
            return f"{event.who} is at {event.value}." if event.who else f"{counted(event.value, 'strike')}."
        case e.Premise():
            return f"The scenario: {event.text}." if event.text else "I have not been told the scenario."
        case e.Portrayed():
            return f"{event.who}'s character: {event.text}."
        case e.IdeaWanted():
            return story.idea(event)
        case e.Asked():
            return _question(event.giver, event.owner, event.trait)
        case e.Described():
            known = [_trait(event.owner, trait, text) for trait, text in event.traits.items() if text]
            return sentences(*known) or f"I have no {joined(event.traits, 'or')} for {event.owner}'s character."


def _from(event: e.Voted) -> str:
    return f" from {joined(event.seats) or 'the room'}"


def welcome(state: State) -> str:
    return sentences(f"{state.director} directs.", *(str(words(event)) for event in small_table(state)))


def status(state: State) -> str:
    if state.creating:
        owner, trait = state.creating[0]
        return _question(state.giver(owner, trait), owner, trait)
    whose = f"{state.turn}'s turn" + (", as Director." if state.directing else ", in a duel." if state.duel else ".")
    players = [player for player in state.present if player != state.director]
    return sentences(
        "The game is over." if state.over else whose,
        ", ".join(f"{player} {state.characters[player].score}" for player in players) + ".",
        f"Votes so far: {tally}." if (tally := _tally([ballot.vote for ballot in state.ballots])) else "",
        f"Waiting for {joined(state.yet_to_answer)} to accept a duel." if state.challenged else "",
        *(f"{player} is sidelined." for player in players if state.characters[player].sidelined),
        f"{counted(state.bogus, 'strike')}.",
        "" if state.directing else f"{state.director} directs.",
    )


def hint(state: State) -> tuple[str, str]:
    if state.over:
        return "over", "Ask me to start a new game of Awesome."
    if state.creating:
        trait = state.creating[0][1]
        return trait, f"Start with, {'my' if trait == 'name' else 'their'} {trait} is. Or say skip."
    if state.challenged:
        return "challenged", "Say I accept, or I decline."
    if state.free_action:
        return "free", "Tell it, then say done."
    if state.directing:
        return "director", "Set the scene, then say next player."
    return "player", "Tell us what you do, then say roll it."


def view(state: State) -> dict[str, Any]:
    shown = {
        "players",
        "director",
        "turn",
        "bogus",
        "over",
        "scene",
        "characters",
        "ballots",
        "duel",
        "free_action",
        "faces",
        "kept",
    }
    scores = {player: state.characters[player].score for player in state.players}
    return state.model_dump(mode="json", include=shown) | {"scores": scores}


def _rolled(roll: e.Rolled) -> Reply:
    stops = roll.kept > roll.against
    verdict = f"{roll.who} {'stops' if stops else 'is safe' if roll.in_duel else 'goes on'}: {roll.kept}"
    used = [f"from {joined(roll.faces)}" * (len(roll.faces) > 1), _tally(roll.votes)]
    result = f"{verdict}{f', over {roll.against},' * stops} is the new score."
    return Reply(sentences(result, closed(", ".join(filter(None, used)))), brief=f"{verdict} is the new score.")


def _tally(votes: Sequence[str]) -> str:
    return ", ".join(f"{votes.count(vote)} {vote}" for vote in ("awesome", "lame") if vote in votes)


def _question(giver: str, owner: str, trait: Trait) -> str:
    if trait == "name":
        return f"{owner}, describe your character, then tell me their name."
    return f"{giver}, what is {owner}'s {trait}?"


def _trait(owner: str, trait: Trait, text: str) -> str:
    return f"{owner} plays {text}." if trait == "name" else f"{owner}'s {trait} is {text}."
