"""In a Wicked Age in words."""

from typing import Any

from assistant.games.iawa import events as e
from assistant.games.iawa import opening_replies
from assistant.games.iawa.phrases import WHO_ANSWERS
from assistant.games.iawa.state import GM_FORMS, PLAYER_FORMS, Conflict, Forms, State
from assistant.games.reply import Reply
from assistant.wording import as_sentence, counted, joined, percent, sentences

MOST_DICE_SAID = 3
OPENINGS = ["Advantage", "A conflict.", "In a wicked age…", *(f"Chapter {n}" for n in range(1, 10))]

REFUSALS = {
    "oracle_trouble": "{cause}",
    "no_such_card": "That oracle has no {card}.",
    "four_cards": "An opening takes four different cards.",
    "no_opening": "No cards are drawn. Ask me to open a chapter.",
    "oracle_spent": "That oracle has no other card.",
    "no_wants": "I have none to suggest. Tell me each character's best interest.",
    "too_few_for_interests": "Name at least two characters first.",
    "nothing_to_achieve": "{who} has no such best interest left to achieve.",
    "in_a_conflict": "{who} is in a conflict.",
    "must_strike_to_return": "{who} must strike an entry to return.",
    "one_character_each": "{player} already plays {who}. Or say, {player} plays {who} and {name}.",
    "played_role": "{player} plays {who}, so that role cannot be merged away.",
    "too_many_interests": "A sheet holds {most} best interests, and those two have more. Clear some first.",
    "no_interests": "{who} has no best interest.",
    "dice_and_forms": "Give me each form once, with its die. The GM's take a pair.",
    "rank_and_suit": "Give me each card's rank, and then its suit.",
    "names_and_totals": "Give me each name with its own total.",
    "spare_total": "I have no roll to put the {total} to.",
    "chapter_over": "This chapter is already over. Ask me to open the next.",
    "not_their_form": "{who}'s forms are {forms}.",
    "player_dice": "The dice are 12, 10, 8, 6, 6 and 4, one to each form.",
    "gm_dice": "The pairs are d 12 d 8, d 10 d 6, and d 6 d 4, one to each form.",
    "swap_two": "Name just two forms to swap.",
    "all_assigned": "Every form has its dice.",
    "strength_dice": "A strength is a d 8, or a d 10 or d 12 if it is potent.",
    "sheet_is_full": "{who} already has {most} of those.",
    "no_boon": "That is for a character who has just returned, and {who} has no such choice.",
    "nothing_to_improve": "{who} has no strength that can get better. Take a new one.",
    "player_as_role": "{who} is a player. To change the GM, say, play In a Wicked Age, {who} is the GM.",
    "already_in_chapter": "{who} is already in this chapter.",
    "not_in_chapter": "{who} is not in this chapter.",
    "only_players_are_owed": "Only players' characters go on the list.",
    "not_owed": "{who} is not on the We Owe list.",
    "conflict_running": "Finish this conflict first, or ask me to end it.",
    "no_conflict": "There is no conflict. Ask me to start one.",
    "consequence_first": "First {who} chooses: exhaust, injure, or a deal.",
    "too_many_fighters": "A conflict has room for {most}.",
    "not_in_conflict": "{who} is not in this conflict.",
    "one_bought_die": "{who} has already bought a die.",
    "odds_need_two": "I can give odds when just two are in the conflict, with their forms chosen.",
    "roll_first": "Nobody has the move yet. Say roll it.",
    "not_their_move": "It is {who}'s move.",
    "forms_hold": "The dice have been rolled, so the sides and their forms hold.",
    "two_forms": "{who} acts with two forms.",
    "one_form": "{who} is the GM's, and uses one form.",
    "no_dice_for_form": "{who} has no dice for that. Give me the forms, or ask me to assign the rest.",
    "answer_first": "{who} has the move. Say who answers.",
    "forms_first": "{who} has yet to choose forms.",
    "needs_two": "A conflict takes two. Say how each one acts.",
    "cannot_answer_self": "{who} is the challenger. Who answers?",
    "impossible_total": "{who}'s dice cannot come to {total}.",
    "nobody_defeated": "Nobody with dice to lose is waiting on that.",
}

HAPPENINGS: dict[e.Happening, str] = {
    "dropped": "{who} is out of the cast.",
    "merged": "That role takes in {who}.",
    "set_aside": "The old dice are set aside.",
    "left_out": "I cannot add {who} under that name.",
    "renamed": "{who} it is.",
    "returned": "{who} returns.",
    "owed": "We owe {who}.",
    "struck": "An entry for {who} is struck.",
    "bought": "{who} strikes an entry, and has an advantage die.",
    "passed": "Nobody answers {who}.",
    "withdrew": "{who} withdraws.",
    "left_chapter": "With two dice gone, {who} leaves the chapter.",
    "advantage": "Advantage, {who}.",
    "out": "{who} is out.",
    "assigned": "Everyone has their dice, largest first down the sheet.",
    "spared": "{who} takes the deal.",
}


def words(event: e.Events) -> str | Reply:
    match event:
        case e.Opened() | e.ElementsRead() | e.RolesWanted() | e.SceneSuggested() | e.InterestsSuggested():
            return opening_replies.words(event)
        case e.Happened(what="advantage" | "out"):
            return Reply(HAPPENINGS[event.what].format(who=event.who), is_verdict=True)
        case e.Happened():
            return HAPPENINGS[event.what].format(who=event.who)
        case e.Sheet(changed=[_, *_]):
            return _dice_set(event)
        case e.Sheet():
            return Reply(_sheet(event), brief=f"For {event.name}: {event.added}." if event.added else None)
        case e.Listed(what="cast"):
            return f"The cast: {joined(event.names)}." if event.names else "There is no cast yet."
        case e.Listed(what="tied"):
            return f"{joined(event.names)} tie for first, and roll again."
        case e.Listed(what="oracles"):
            return f"The oracles are: {'; '.join(event.names)}."
        case e.Listed(what="oracle"):
            return f"The cards are from {event.names[0]}."
        case e.Listed():
            return f"We owe {joined(event.names)}." if event.names else "The We Owe list is empty."
        case e.ChapterBegan(returning=None):
            return f"Chapter {event.chapter}, a fresh start."
        case e.ChapterBegan(chooser=None):
            return f"Chapter {event.chapter}. {event.returning} returns."
        case e.ChapterBegan():
            return f"Chapter {event.chapter}. {event.returning} returns, and {event.chooser} picks the oracle."
        case e.ChapterEnded():
            return sentences(f"Chapter {event.chapter} is over.", as_sentence(event.epilogue or ""))
        case e.Dated():
            return f"{'The next' if event.coming else 'This'} chapter: {event.when}."
        case e.Achieved():
            achieved = f"{event.who} has achieved a best interest"
            return Reply(f"{achieved}{f': {event.interest}' * bool(event.interest)}.", brief=f"{achieved}.")
        case e.Died():
            return f"{event.who} is dead{f', {event.how}' * bool(event.how)}."
        case e.Agreed():
            return f"The terms: {event.terms}."
        case e.Staked():
            return f"At stake: {event.about}."
        case e.NextUp(head=None):
            return "Nobody here is on the We Owe list, so the next chapter is a fresh start."
        case e.NextUp():
            return f"{event.head} is in the next chapter, and {event.chooser} picks the oracle."
        case e.Entries():
            return f"{event.who} has {counted(event.count, 'entry', 'entries')} on the We Owe list."
        case e.Seats():
            return _seats(event)
        case e.Sides():
            return _sides(event.conflict)
        case e.InterestsTaken():
            return "They are on the sheets."
        case e.ConflictBegan():
            return "A conflict."
        case e.Declared():
            return f"{event.who}, {_dice(event.dice)}."
        case e.Rolled():
            return _rolled(event)
        case e.Harmed():
            return f"{event.who} is {'injured' if event.how == 'injure' else 'exhausted'}: {_forms(event.forms)}."
        case e.ConflictEnded():
            return "A deal. The conflict is over." if event.by_deal else "The conflict is over."
        case e.Next():
            asks = event.conflict.challenger and not event.conflict.defeats
            defeats = event.conflict.defeats
            brief = f"{defeats[0].winner}: exhaust, injure or deal?" if len(defeats) == 1 else None
            return Reply(who_acts(event.conflict), question=WHO_ANSWERS if asks else None, brief=brief)
        case e.OddsGiven():
            return f"{event.who} wins {percent(event.chance)} of the time."


def status(state: State) -> str:
    if conflict := state.conflict:
        others = [name for name in conflict.standing if name != conflict.challenger]
        is_duel = conflict.challenger and len(others) == 1 and not conflict.defeats
        return sentences(
            f"Round {conflict.round}." if conflict.to_move else "",
            _advantages(conflict),
            f"The challenge is {conflict.challenge}." if conflict.challenge and not conflict.defeats else "",
            f"{conflict.challenger} moves, and {others[0]} is to answer." if is_duel else who_acts(conflict),
        )
    listed = [e.Listed(what="cast", names=tuple(state.cast)), e.Listed(what="owe", names=state.owe)]
    return sentences(f"Chapter {state.chapter}{' is over' * state.ended}.", *(str(words(event)) for event in listed))


def hint(state: State) -> tuple[str, str]:
    conflict, cast = state.conflict, {name: state.characters[name] for name in state.cast}
    if conflict and conflict.defeats:
        return "", "Say exhaust, injure, or deal."
    if conflict and conflict.challenger:
        other = next(name for name in conflict.standing if name != conflict.challenger)
        return "challenge", f"Tell your move, then say, {other} answers."
    if conflict and (conflict.awaited or len(conflict.fighters) < 2):
        who = next(iter([*conflict.awaited, *(name for name in cast if name not in conflict.fighters)]), "the hero")
        forms = "uses action" if who in cast and not cast[who].player else "acts directly and with love"
        return "forms", f"For example, {who} {forms}."
    if conflict:
        return "round", "Say roll it."
    if state.ended:
        return "ended", "When you are ready, ask me to start a new chapter."
    if returned := [name for name, character in cast.items() if character.boon]:
        return "boon", f"Tell me if {returned[0]} takes fresh dice, a better strength or a new one."
    if not cast:
        return "open", "Ask me to open a chapter."
    if state.opening and state.opening.unpeopled:
        return "", "Say, this one has, and then name its characters."
    if not any(character.player for character in cast.values()):
        return "cast", "Tell me who plays whom."
    if any(len(character.forms) < len(character.form_names) for character in cast.values()):
        return "dice", "Tell me each character's forms, or ask me to assign the rest."
    return "play", "When interests clash, ask me to start a conflict."


def view(state: State) -> dict[str, Any]:
    conflict = state.conflict
    now = {"round": conflict.round if conflict else 0, "challenger": conflict and conflict.challenger}
    return (
        state.model_dump(mode="json", exclude={"decks", "scenes_met"})
        | now
        | {"form_names": {"player": PLAYER_FORMS, "gm": GM_FORMS}}
    )


def who_acts(conflict: Conflict) -> str:
    if conflict.defeats:
        return f"{conflict.defeats[0].winner}: exhaust {conflict.defeats[0].loser}, injure, or deal?"
    if who := conflict.challenger:
        return f"Who answers {who}?" if conflict.challenge else f"{who} moves. Who answers?"
    if conflict.awaited:
        return f"How does {conflict.awaited[0]} act?"
    if conflict.begun:
        return f"Roll for round {conflict.round}."
    return ["Who acts, and how?", "Who is against that, and how?", "Anyone else, or roll?"][
        min(2, len(conflict.fighters))
    ]


def _rolled(roll: e.Rolled) -> str | Reply:
    each = [f"{name} {total}" for name, total in roll.totals.items()]
    who, total = next(iter(roll.totals.items()))
    if roll.against:
        brief = None if each[1:] else f"{total} against {roll.against}."
        return Reply(f"{', '.join(each)}, against {roll.against}.", brief=brief)
    if not each[1:]:
        return f"{who} challenges with {total}."
    lead = f"{who} leads round {roll.round} with {total}"
    return Reply(f"{lead}: {', '.join(each[1:])}.", brief=f"{lead}.")


def _advantages(conflict: Conflict) -> str:
    fighters = {name: conflict.fighters[name] for name in conflict.standing}
    said = sentences(
        *(
            f"{n} has {'2 advantage dice' if f.extra_dice > 1 else 'an advantage die'}."
            for n, f in fighters.items()
            if f.extra_dice
        ),
        *(f"{name} has won the advantage for the next round." for name, f in fighters.items() if f.won_advantage),
    )
    return "" if conflict.finished else said or "Nobody has the advantage." * conflict.begun


def _sides(conflict: Conflict) -> str:
    chosen = (
        f"{name}: {joined(fighter.forms)}, {_dice(fighter.dice)}." if fighter.standing else f"{name} is out."
        for name, fighter in conflict.fighters.items()
    )
    return sentences(*chosen, *(f"{name} has yet to choose." for name in conflict.awaited)) or "Nobody is in it yet."


def _seats(event: e.Seats) -> str:
    return (
        sentences(
            *(
                f"{player} plays {name}." if name else f"{player} has no character."
                for player, name in event.playing.items()
            ),
            f"{event.gm} is the GM." if event.gm else "",
            f"The GM has {joined(event.rest)}." if event.rest else "",
            *(f"{player} is away." for player in event.away),
        )
        or "There is no cast yet."
    )


def _dice(sizes: tuple[int, ...]) -> str:
    return " ".join(f"d {size}" if size else "gone" for size in sizes)


def _forms(forms: Forms) -> str:
    return ", ".join(f"{form} {_dice(dice)}" for form, dice in forms.items())


def _dice_set(event: e.Sheet) -> str | Reply:
    """A whole array is slow to say, and has been checked, so its two ends will do."""
    forms = event.character.forms
    changed = {form: forms[form] for form in event.changed}
    if sum(map(len, changed.values())) <= MOST_DICE_SAID or len(forms) < len(event.character.form_names):
        return Reply(f"{event.name}: {_forms(changed)}.", brief=f"{event.name} has dice for {joined(changed)}.")
    best, *_, worst = sorted(forms, key=forms.__getitem__, reverse=True)
    return f"{event.name} has dice: best {best}, worst {worst}."


def _sheet(event: e.Sheet) -> str:
    name, character = event.name, event.character
    parts = {
        "player": f"{character.player or 'The GM'} plays {name}.",
        "forms": f"{name}: {_forms(character.forms)}." if character.forms else "",
        "strengths": sentences(*(f"{name} has {s.name}, a d {s.die}, tied to {s.form}." for s in character.strengths)),
        "interests": f"{name}'s best interest: {'. And: '.join(character.interests)}." if character.interests else "",
    }
    if event.part == "sheet":
        return sentences(*parts.values())
    return parts[event.part] or f"{name} has no {'best interest' if event.part == 'interests' else event.part}."
