"""Named counts, such as hit points or arrows. They stop at zero, and have no maximum."""

from collections import deque
from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from assistant.chance import Chance
from assistant.core import Call, Event, Illegal, Missing
from assistant.games.dice import creatures, several
from assistant.games.dice.creatures import TABLE
from assistant.games.dice.formula import LARGEST_NUMBER
from assistant.games.dice.model import Rolled, State
from assistant.games.dice.notation import load
from assistant.games.dice.throwing import roll_each
from assistant.phrases.names import LONGEST
from assistant.wording import joined

HIT_POINTS, MOST_COUNTS = "hit points", 50  # for one holder
ALSO_CALLED = dict.fromkeys(["hp", "h p", "hitpoints", "health", "life"], HIT_POINTS)
SHARES = {"all": 1, "half": 0.5, "double": 2}


class Counting(Call):
    """Whoever or whatever is left out is filled in, if only one count fits."""

    who: str | None = None
    what: str | None = None


class SetCount(Counting):
    kind: Literal["set_count"] = "set_count"
    value: int
    repeat: int | None = None  # "four goblins with 7 each"


class ChangeCount(Counting):
    """By an amount, by some dice, or by a share of the last roll."""

    kind: Literal["change_count"] = "change_count"
    gains: bool = False
    amount: int | None = None
    dice: str | None = None
    share: Literal["all", "half", "double"] | None = None
    giver: str | None = None  # loses what `who` gains
    rolled: tuple[int, ...] = ()


class RestoreCounts(Counting):
    """To the most that they were ever set to."""

    kind: Literal["restore_counts"] = "restore_counts"


class ReadCounts(Counting):
    kind: Literal["counts"] = "counts"


class DropCounts(Counting):
    kind: Literal["drop_counts"] = "drop_counts"


Calls = SetCount | ChangeCount | RestoreCounts | ReadCounts | DropCounts


class Counted(Event):
    kind: Literal["counted"] = "counted"
    counts: tuple[tuple[str, str, int], ...]  # whose, of what, and how many
    by: int | None = None
    dropped: bool = False


def names(state: State) -> list[str]:
    return [*dict.fromkeys(what for counts in state.counts.values() for what in counts)]


def apply(state: State, call: Calls, chance: Chance) -> tuple[State, Counted]:
    if isinstance(call, ChangeCount):
        state, call = _with_amount(state, call, chance)
    events, holders = [], _holders(state, call)
    for who in holders:
        state, event = _for_one(state, call, who)
        events.append(event)
    counts = tuple(count for event in events for count in event.counts)
    if not (isinstance(call, ChangeCount) and call.giver):
        return state, events[0].but(counts=counts)
    gift = ChangeCount(what=counts[0][1], amount=(call.amount or 0) * len(holders))
    state, given = _for_one(state, gift, creatures.called(state, call.giver))
    return state, Counted(counts=counts + given.counts)


def _holders(state: State, call: Calls) -> Sequence[str | None]:
    if isinstance(call, SetCount) and call.repeat is not None:
        return [creatures.called(state, each) for each in creatures.numbered(call.who or "monster", call.repeat)]
    if not call.who:
        return [None]
    found = creatures.among(state, call.who, state.counts)
    if isinstance(call, SetCount):  # "the goblin" may be a new one beside the goblin boss
        return found if found[1:] else creatures.meant(state, call.who)
    is_gain = isinstance(call, ChangeCount) and call.gains and call.what and _called(state, call.what) != HIT_POINTS
    return found if is_gain else [who for who in found if who in state.counts] or found


def _for_one(state: State, call: Calls, who: str | None) -> tuple[State, Counted]:
    may_be_new = isinstance(call, SetCount) or (isinstance(call, ChangeCount) and call.gains)
    what = call.what and _called(state, call.what, may_be_short=not may_be_new)
    found = tuple(
        (holder, name, value)
        for holder, counts in state.counts.items()
        for name, value in counts.items()
        if who in (None, holder) and what in (None, name)
    )
    if isinstance(call, SetCount):
        if not who and what in (None, HIT_POINTS) and len(found) != 1:
            raise Missing("whose_count")
        who, what, _ = _one(found) if found else (who or TABLE, what or HIT_POINTS, 0)
        full = state.full.get(who, {})
        state = state.but(full=state.full | {who: full | {what: max(call.value, full.get(what, 0))}})
        return _set(state, who, what, call.value), Counted(counts=((who, what, call.value),))
    if not found and isinstance(call, ChangeCount) and call.gains and what and what != HIT_POINTS:
        found = ((who or TABLE, what, 0),)  # the first gold that is found starts its count
    if not found:
        raise Illegal("no_count", what=what or HIT_POINTS, who=who or "anyone")
    if isinstance(call, ReadCounts):
        return state, Counted(counts=found)
    if isinstance(call, DropCounts):
        left = {
            holder: {name: value for name, value in counts.items() if (holder, name, value) not in found}
            for holder, counts in state.counts.items()
        }
        left = {who: its for who, its in left.items() if its}
        kept = {who: {name: n for name, n in state.full.get(who, {}).items() if name in left[who]} for who in left}
        return state.but(counts=left, full=kept), Counted(counts=found, dropped=True)
    who, what, value = _one(found)
    if isinstance(call, RestoreCounts):
        if what not in state.full.get(who, {}):
            raise Illegal("no_full_count", what=what, who=who)
        value = max(value, state.full[who][what])
        return _set(state, who, what, value), Counted(counts=((who, what, value),))
    if call.amount is None:
        raise Missing("count_amount")
    by = call.amount if call.gains else -call.amount
    value = max(0, value + by)
    return _set(state, who, what, value), Counted(counts=((who, what, value),), by=by)


def _called(state: State, said: str, may_be_short: bool = False) -> str:
    """ "An arrow" is one of the arrows, and "a slot" one of the spell slots if there are no others."""
    what = " ".join(said.lower().split()).removeprefix("the ")
    if not 0 < len(what) <= LONGEST:
        raise Illegal("unusable_name", longest=LONGEST)
    what = ALSO_CALLED.get(what, what)
    same = [name for name in (HIT_POINTS, *names(state)) if _is_form_of(name, what)]
    longer = [name for name in names(state) if may_be_short and _is_form_of(name.split()[-1], what)]
    return same[0] if same else longer[0] if len(longer) == 1 else what


def _is_form_of(name: str, what: str) -> bool:
    return what in (name, name[:-1], name[:-2], f"{name}s")


def _one(found: tuple[tuple[str, str, int], ...]) -> tuple[str, str, int]:
    likely = [each for each in found if each[1] == HIT_POINTS] or [each for each in found if each[0] == TABLE] or found
    if len({who for who, _, _ in likely}) > 1:
        raise Missing("whose_count")
    if likely[1:]:
        raise Missing("which_count")
    return likely[0]


def _with_amount(state: State, call: ChangeCount, chance: Chance) -> tuple[State, ChangeCount]:
    if call.dice:
        rolled = Rolled(results=roll_each(several.load(call.dice), chance, deque(call.rolled)))
        state = state.but(latest=rolled, again=call.dice)
    if call.amount is not None:
        if call.dice:
            raise Illegal("unclear")
        amount = call.amount
    elif not (call.dice or call.share):
        return state, call
    elif not state.latest:
        raise Illegal("nothing_rolled")
    else:
        amount = _damage(state.latest)
    return state, call.but(amount=int(amount * SHARES[call.share or "all"]))


def _damage(rolled: Rolled) -> int:
    """All that was rolled, but for any attack and the damage of one that missed."""
    formulas = [load(result.dice) for result in rolled.results]
    if all(map(several.is_test, formulas)) and (rolled.attack or formulas[1:]):
        raise Illegal("no_damage")
    amount, hits = 0, True
    for formula, result in zip(formulas, rolled.results):
        if several.is_test(formula) and formulas[1:]:
            hits = not rolled.against or result.total in rolled.against
        else:
            amount += max(0, result.total) * hits
    return amount


def _set(state: State, who: str, what: str, value: int) -> State:
    counts = state.counts.get(who, {}) | {what: value}
    if value > LARGEST_NUMBER:
        raise Illegal("number_too_large")
    if len(counts) > MOST_COUNTS:
        raise Illegal("too_many_counts", most=MOST_COUNTS)
    return state.but(counts=state.counts | {who: counts})


def asked(call: ChangeCount) -> str:
    """To follow "Do you mean"."""
    amount = call.dice or call.amount or ("the last roll" if call.share else "some")
    amount = f"{call.share} of {amount}" if call.share else amount
    what = " ".join(filter(None, [str(amount), call.what]))
    return f"add {what} to {call.who or 'the count'}" if call.gains else f"take {what} from {call.who or 'the count'}"


def words(event: Counted) -> str:
    if event.dropped:
        holders, kinds = (joined(dict.fromkeys(each[at] for each in event.counts)) for at in (0, 1))
        return f"I have stopped counting {kinds} for {holders}."
    alike = groupby(event.counts, key=lambda count: (count[1], count[2], count[0] == TABLE))
    said = "; ".join(_held(what, value, [who for who, *_ in its]) for (what, value, _), its in alike)
    return f"{said}." if event.by is None else f"{said}, {'down' if event.by < 0 else 'up'} {abs(event.by)}."


def _held(what: str, value: int, holders: list[str]) -> str:
    amount = f"1 {what[:-1]}" if (value, what) == (1, HIT_POINTS) else f"{value} {what}"
    return amount if holders == [TABLE] else f"{amount}{' each' * bool(holders[1:])} for {joined(holders)}"
