"""A conflict from start to finish: rules 8 to 15."""

from assistant.chance import Chance
from assistant.core import Call, Illegal, Missing
from assistant.games.iawa import calls as c
from assistant.games.iawa import events as e
from assistant.games.iawa import odds
from assistant.games.iawa.campaign import strike
from assistant.games.iawa.rolling import Thrower, exchange, size
from assistant.games.iawa.sheets import DIE_SIZES
from assistant.games.iawa.state import LAST_ROUND, Conflict, Defeat, Fighter, State

MOST_FIGHTERS = 6
HARMS = {"exhaust": ("directly", "with violence", "action"), "injure": ("covertly", "for others", "maneuvering")}

Progress = tuple[Conflict, list[e.Events]]


def apply(state: State, call: c.StartConflict | c.Fighting | c.Die, chance: Chance) -> e.Outcome:
    conflict = state.conflict
    if isinstance(call, c.StartConflict):
        if conflict and conflict.begun:
            if call.about and not call.who:  # it only tells what this one is about
                return state, [e.Staked(about=call.about)]
            raise Illegal("conflict_running")
        # Naming the sides again costs nobody their chosen forms, or a die that they have bought.
        kept = {n: f for n, f in conflict.fighters.items() if n in call.who or f.bought} if conflict else {}
        awaited = tuple(name for name in dict.fromkeys(call.who) if name not in kept)
        _check_can_join(state, (*kept, *awaited))
        conflict = Conflict(fighters=kept, awaited=awaited)
        staked = [e.Staked(about=call.about)] if call.about else []
        return _moved_on(state.but(under_way=True, ended=False), conflict, [e.ConflictBegan(), *staked])
    if isinstance(call, c.Harm):
        return _harm(state, call)
    if isinstance(call, c.Die):
        return _die(state, call)
    if isinstance(call, c.Deal) and call.terms:
        state, events = _deal(state, conflict, call) if conflict else (state, [])
        at = sum(not isinstance(event, e.Next) for event in events)
        return state, [*events[:at], e.Agreed(terms=call.terms), *events[at:]]
    if not conflict:
        raise Illegal("no_conflict")
    if isinstance(call, c.Deal):
        return _deal(state, conflict, call)
    if conflict.finished:
        raise Illegal("consequence_first", who=conflict.defeats[0].winner)

    match call:
        case c.Declare():
            return _moved_on(state, *_declare(state, conflict, call))
        case c.BuyDie():  # rule 15
            _check_standing(conflict, call.who)
            if conflict.fighters[call.who].bought:
                raise Illegal("one_bought_die", who=call.who)
            bought = conflict.with_fighter(call.who, bought=True)
            return _moved_on(strike(state, call.who), bought, [e.Happened(what="bought", who=call.who)])
        case c.RollRound() | c.Answer():
            throw = Thrower(chance, call.totals, call.rest)
            progress = _answer(conflict, call, throw) if isinstance(call, c.Answer) else _roll(conflict, throw)
            throw.check_all_used()
            return (_after_move if isinstance(call, c.Answer) else _moved_on)(state, *progress)
        case c.Pass():  # rule 11
            challenger = _challenger(conflict, call.who)
            passed = conflict.but(to_move=conflict.to_move[1:], challenge=None)
            return _after_move(state, passed, [e.Happened(what="passed", who=challenger)])
        case c.Withdraw():
            return _withdraw(state, conflict, call.who)
        case c.Odds():
            if len(conflict.standing) != 2 or conflict.awaited:
                raise Illegal("odds_need_two")
            who = call.who or min(conflict.standing, key=lambda name: not state.characters[name].player)
            _check_standing(conflict, who)
            return state, [e.OddsGiven(who=who, chance=float(odds.of_winning(conflict, who)))]


def as_answer(state: State, call: Call) -> Call | None:
    """Totals that are called out against a challenge are answers to it."""
    if isinstance(call, c.RollRound) and call.totals and state.conflict and state.conflict.challenge:
        return c.Answer(who=tuple(who for who, _ in call.totals if who), totals=call.totals)
    return None


def _check_can_join(state: State, names: tuple[str, ...]) -> None:
    if len(names) > MOST_FIGHTERS:
        raise Illegal("too_many_fighters", most=MOST_FIGHTERS)
    for name in names:
        if name not in state.cast:
            raise Illegal("not_in_chapter", who=name)


def _check_standing(conflict: Conflict, who: str) -> None:
    if who not in conflict.standing:
        raise Illegal("not_in_conflict", who=who)


def _challenger(conflict: Conflict, named: str | None) -> str:
    if not conflict.challenger:
        raise Illegal("roll_first")
    if named not in (None, conflict.challenger):
        raise Illegal("not_their_move", who=conflict.challenger)
    return conflict.challenger


def _declare(state: State, conflict: Conflict, call: c.Declare) -> Progress:
    """Rule 8: the choice holds for the conflict."""
    if conflict.begun:
        raise Illegal("forms_hold")
    if not (call.who or conflict.awaited):
        raise Missing("actor")
    call = call.but(who=call.who or conflict.awaited[0])
    _check_can_join(state, tuple({call.who, *conflict.fighters, *conflict.awaited}))
    character, forms = state.characters[call.who], tuple(dict.fromkeys(call.forms))
    if not set(forms) <= set(character.form_names):
        raise Illegal("not_their_form", who=call.who, forms=", ".join(character.form_names))
    if character.player and len(forms) == 1:
        raise Missing("second_form")
    if len(forms) != (2 if character.player else 1):
        raise Illegal("two_forms" if character.player else "one_form", who=call.who)
    if not set(forms) <= character.forms.keys() or not character.dice(forms):
        raise Illegal("no_dice_for_form", who=call.who)
    earlier = conflict.fighters.get(call.who)
    fighter = Fighter(forms=forms, dice=character.dice(forms), bought=bool(earlier and earlier.bought))
    awaited = tuple(name for name in conflict.awaited if name != call.who)
    conflict = conflict.but(fighters=conflict.fighters | {call.who: fighter}, awaited=awaited)
    return conflict, [e.Declared(who=call.who, dice=fighter.dice)]


def _roll(conflict: Conflict, throw: Thrower) -> Progress:
    """Rule 9: everyone rolls, and the highest roll stands as the challenge. Rule 11: a later mover rolls afresh."""
    if conflict.challenger:
        if conflict.challenge is not None:
            raise Illegal("answer_first", who=conflict.challenger)
        total = throw(conflict.challenger, conflict.fighters[conflict.challenger])[0]
        return conflict.but(challenge=total), [e.Rolled(totals={conflict.challenger: total}, round=conflict.round)]
    if conflict.awaited:
        raise Illegal("forms_first", who=conflict.awaited[0])
    if len(conflict.standing) < 2:
        raise Illegal("needs_two")
    rolls = {name: throw(name, conflict.fighters[name]) for name in conflict.standing}
    order = sorted(rolls, key=rolls.__getitem__, reverse=True)
    tied, events = order, list[e.Events]()
    while len(tied := [name for name in tied if rolls[name] == max(map(rolls.__getitem__, tied))]) > 1:
        events += [] if throw.asks else [e.Listed(what="tied", names=tuple(tied))]
        for name in tied:
            again = throw(name, conflict.fighters[name], tied=True)
            # The table's own dice give only totals, so what it calls out after a tie is the next die.
            rolls[name] = (*rolls[name], *again) if throw.asks else again
    order.sort(key=lambda name: name != tied[0])
    conflict = conflict.but(begun=True, to_move=tuple(order), challenge=rolls[order[0]][0])
    return conflict, [*events, e.Rolled(totals={name: rolls[name][0] for name in order}, round=conflict.round)]


def _answer(conflict: Conflict, call: c.Answer, throw: Thrower) -> Progress:
    """Rule 10. One challenge faces every answerer, and they all answer even if the challenger goes out."""
    challenger = _challenger(conflict, call.by)
    if not call.who:
        call = call.but(who=tuple(name for name in conflict.standing if name != challenger))
        if len(call.who) > 1 and not call.everyone:
            raise Missing("answerer")
    for who in call.who:
        _check_standing(conflict, who)
        if who == challenger:
            raise Illegal("cannot_answer_self", who=who)
    events: list[e.Events] = []
    if conflict.challenge is None:
        conflict, events = _roll(conflict, throw)
    challenge = conflict.challenge or 0
    answers = {name: throw(name, conflict.fighters[name])[0] for name in conflict.standing if name in call.who}
    events.append(e.Rolled(totals=answers, round=conflict.round, against=challenge))

    advantaged = []
    for answerer, answer in answers.items():
        better, outright = exchange(challenge, answer, conflict.round)
        winner, loser = (answerer, challenger) if better == "answerer" else (challenger, answerer)
        for one, other in ((winner, loser), (loser, winner)):
            if size(conflict.fighters[one]) < size(conflict.fighters[other]):
                conflict = conflict.with_fighter(one, outmatched=True)
        if not outright:
            conflict = conflict.with_fighter(winner, won_advantage=True)
            advantaged.append(winner)
        elif conflict.fighters[loser].standing:
            defeats = (*conflict.defeats, Defeat(winner=winner, loser=loser))
            conflict = conflict.with_fighter(loser, standing=False).but(defeats=defeats)
            events.append(e.Happened(what="out", who=loser))
    events += [e.Happened(what="advantage", who=name) for name in conflict.standing if name in advantaged]
    to_move = tuple(name for name in conflict.to_move[1:] if name not in answers)
    return conflict.but(to_move=to_move, challenge=None, opposed=True), events


def _withdraw(state: State, conflict: Conflict, who: str) -> e.Outcome:
    withdrew: list[e.Events] = [e.Happened(what="withdrew", who=who)]
    if who in conflict.awaited:
        return _moved_on(state, conflict.but(awaited=tuple(name for name in conflict.awaited if name != who)), withdrew)
    _check_standing(conflict, who)
    if not conflict.begun:
        fighters = {name: fighter for name, fighter in conflict.fighters.items() if name != who}
        return _moved_on(state, conflict.but(fighters=fighters), withdrew)
    left = conflict.with_fighter(who, standing=False).but(
        to_move=tuple(name for name in conflict.to_move if name != who),
        challenge=None if who == conflict.challenger else conflict.challenge,
    )
    return (_after_move if conflict.to_move or len(left.standing) < 2 else _moved_on)(state, left, withdrew)


def _after_move(state: State, conflict: Conflict, events: list[e.Events]) -> e.Outcome:
    """The move passes on, or else the round is over."""
    if conflict.to_move and len(conflict.standing) > 1:
        return _moved_on(state, conflict, events)
    if conflict.round == 1:  # rule 14
        owed = [
            name for name in conflict.standing if conflict.fighters[name].outmatched and state.characters[name].player
        ]
        state = state.but(owe=(*state.owe, *owed))
        events = [*events, *(e.Happened(what="owed", who=name) for name in owed)]
    if len(conflict.standing) < 2 or conflict.round == LAST_ROUND or not conflict.opposed:
        return _moved_on(state, conflict.but(finished=True, to_move=(), challenge=None), events)
    fighters = {name: f.but(advantage=f.won_advantage, won_advantage=False) for name, f in conflict.fighters.items()}
    return _moved_on(state, conflict.but(round=conflict.round + 1, fighters=fighters, opposed=False), events)


def _moved_on(state: State, conflict: Conflict, events: list[e.Events], by_deal: bool = False) -> e.Outcome:
    """Every answer ends with who acts next."""
    if conflict.finished and not conflict.defeats:
        return state.but(conflict=None), [*events, e.ConflictEnded(standing=tuple(conflict.standing), by_deal=by_deal)]
    return state.but(conflict=conflict), [*events, e.Next(conflict=conflict)]


def _deal(state: State, conflict: Conflict, call: c.Deal) -> e.Outcome:
    """Rule 13: in place of a consequence, or to end the conflict."""
    if call.ends:  # called off, so nobody has prevailed or agreed to anything
        return state.but(conflict=None), [e.ConflictEnded(standing=(), by_deal=False)]
    if conflict.defeats:
        spared = e.Happened(what="spared", who=conflict.defeats[0].loser)
        return _moved_on(state, conflict.but(defeats=conflict.defeats[1:]), [spared])
    return _moved_on(state, conflict.but(finished=True, defeats=()), [], by_deal=True)


def _die(state: State, call: c.Die) -> e.Outcome:
    """Rule 13: it may be what a winner and a loser agree on. Their entries stay, since a chapter may be set earlier."""
    if call.who not in state.cast:
        raise Illegal("not_in_chapter", who=call.who)
    conflict, died = state.conflict, e.Died(who=call.who, how=call.how or "")
    state = state.with_character(call.who, in_chapter=False).but(under_way=True)
    if not conflict:
        return state, [died]
    if any(defeat.winner == call.who for defeat in conflict.defeats):
        raise Illegal("consequence_first", who=call.who)
    if call.who in conflict.awaited or (call.who in conflict.standing and not conflict.finished):
        state, [_, *events] = _withdraw(state, conflict, call.who)
        return state, [died, *events]
    return _moved_on(state, conflict.but(defeats=tuple(d for d in conflict.defeats if d.loser != call.who)), [died])


def _harm(state: State, call: c.Harm) -> e.Outcome:
    """Rule 13. Harm to someone who is named may also come from a deal, outside any conflict."""
    conflict = state.conflict
    defeat = next((d for d in conflict.defeats if call.who in (None, d.loser)), None) if conflict else None
    who = defeat.loser if defeat else None if conflict else call.who
    if not (who or conflict):
        raise Missing("harmed")
    if not who or not state.characters[who].forms:
        raise Illegal("nobody_defeated")
    forms = state.characters[who].forms
    smaller = {
        form: tuple(DIE_SIZES[max(0, DIE_SIZES.index(die) - 1)] for die in dice)
        for form, dice in forms.items()
        if form in HARMS[call.how]
    }
    state = state.with_character(who, forms=forms | smaller)
    events: list[e.Events] = [e.Harmed(who=who, how=call.how, forms=smaller)]
    if sum(dice.count(0) for dice in (forms | smaller).values()) >= 2:
        state = state.with_character(who, in_chapter=False)
        events.append(e.Happened(what="left_chapter", who=who))
    if not conflict:
        return state, events
    return _moved_on(state, conflict.but(defeats=tuple(other for other in conflict.defeats if other != defeat)), events)
