"""Which rule takes each call, and the rules of rolling itself."""

from collections import deque
from collections.abc import Sequence

from assistant.chance import Chance
from assistant.core import Call, Event, Illegal
from assistant.games.dice import creatures, follow_ups, saved, several
from assistant.games.dice import model as m
from assistant.games.dice.aids import counts, initiative, picks, timer
from assistant.games.dice.formula import Bounds
from assistant.games.dice.notation import load
from assistant.games.dice.throwing import roll_each

Calls = m.Calls | initiative.Calls | counts.Calls | timer.Calls | picks.Calls


def apply(state: m.State, call: Calls, chance: Chance) -> tuple[m.State, Sequence[Event]]:
    event: Event
    if isinstance(call, initiative.Calls):
        state, event = initiative.apply(state, call, chance)
    elif isinstance(call, counts.Calls):
        state, event = counts.apply(state, call, chance)
    elif isinstance(call, timer.Calls):
        state, event = timer.apply(state, call)
    elif isinstance(call, picks.Calls):
        state, event = picks.apply(state, call, chance)
    else:
        state, event = _dice(state, call, chance)
    return state, [event]


def _dice(state: m.State, call: m.Calls, chance: Chance) -> tuple[m.State, Event]:
    match call:
        case m.Roll():
            rolled = _rolled(state, call, chance)
            return state.but(latest=rolled, again=call.dice), rolled
        case m.Amend():
            rolled = follow_ups.amended(_latest(state), call, chance)
            lasts = not (rolled.crit or dict(call.change).keys() & {"times", "over"})
            dice = m.APART.join(result.dice for result in rolled.results)
            return _followed_up(state.but(again=dice if lasts else state.again), rolled)
        case m.Crit():
            return _followed_up(state, follow_ups.with_crit(_latest(state), chance, deque(call.rolled)))
        case m.RerollDie():
            return _followed_up(state, follow_ups.rerolled(_latest(state), call, chance))
        case m.Odds():
            return state, _reckoned(call)
        case m.Flip():
            return state, m.Flipped(heads=chance.throw(2) == 1, by=call.by)
        case m.Save():
            return saved.save(state, call)
        case m.Forget():
            return saved.forget(state, call)
        case m.Rename():
            return saved.rename(state, call)
        case m.ReadSaved():
            return state, saved.read(state, call)
        case m.ReadFaces():
            if not (throws := tuple(throw for result in _latest(state).results for throw in result.throws)):
                raise Illegal("faces_unknown")
            return state, m.FacesRead(throws=throws)


def _rolled(state: m.State, call: m.Roll, chance: Chance) -> m.Rolled:
    results, shown = several.load(call.dice), deque(call.rolled or ())
    who = tuple(name for said in call.who or () for name in creatures.meant(state, said))
    who = () if len(who) == 1 and results[1:] else who  # they are all that one's
    if who and len(results) not in (1, len(who)):
        raise Illegal("unclear")
    key = saved.Key(call.owner, call.name) if call.name else None
    rolled = m.Rolled(
        results=roll_each(several.repeated(results, len(who) // len(results) or 1), chance, shown),
        name=key and str(key),
        as_saved=bool(key and saved.every(state).get(key) == call.dice),
        against=call.against,
        attack=bool(call.attack),
        who=who,
        by=call.by,
    )
    return follow_ups.with_crit(rolled, chance, shown) if call.crit else rolled


def _latest(state: m.State) -> m.Rolled:
    if not state.latest:
        raise Illegal("nothing_rolled")
    return state.latest


def _followed_up(state: m.State, rolled: m.Rolled) -> tuple[m.State, m.Rolled]:
    whose = zip(rolled.who, rolled.results) if rolled.is_initiative else ()
    scores = {who: result.total for who, result in whose if who in state.initiative}
    return state.but(latest=rolled, initiative=state.initiative | scores), rolled


def _reckoned(call: m.Odds) -> m.Reckoned:
    """Of an attack with its damage, the chance is the attack's and the average is the damage's."""
    from assistant.games.dice import odds  # typed play seldom needs numpy

    results = several.load(call.dice)
    formula = results[several.tests(results).index(True) if call.against else -1]
    answer = odds.chance(formula, call.against) if call.against else odds.average(formula)
    return m.Reckoned(dice=str(formula), against=call.against, answer=answer)


def prepare(state: m.State, call: Call, chance: Chance) -> Call:
    """With whatever it leaves to be looked up: the dice of "roll longsword", a table's entry, or the time."""
    if isinstance(call, picks.Draw):
        return picks.drawn(call, chance)
    if isinstance(call, timer.Timing):
        return timer.dated(call)
    return _with_known_dice(state, call) if isinstance(call, m.Asked) and not call.dice else call


def _goal_of(latest: m.Rolled, call: m.Asked) -> Bounds | None:
    if not isinstance(call, m.Odds):
        return latest.against
    test = several.tests([load(result.dice) for result in latest.results]).index(True)
    return (latest.against or Bounds(at_least=latest.results[test].total)) if call.in_hindsight else None


def _with_known_dice(state: m.State, call: m.Asked) -> m.Asked:
    if call.name and call.owner == creatures.EACH_PLAYER and isinstance(call, m.Roll):
        dice, call = saved.of_each_player(state, call.name), call.but(owner=None, who=(call.owner,))
    elif call.name:
        key = saved.find(state, call.name, call.owner)
        call, dice = call.but(owner=key.owner), saved.every(state)[key]
    elif state.again and (latest := state.latest):
        goal = call.against or _goal_of(latest, call)
        call, dice = call.but(against=goal, attack=call.attack or latest.attack), state.again
    else:
        raise Illegal("nothing_rolled")
    results = several.asked_for(several.load(dice), call.change or ())
    is_attack = call.attack or (call.name and len({*several.tests(results)}) > 1)
    return call.but(dice=several.stored(results), change=None, attack=is_attack or None)
