"""Rolling in Real20, to be read beside docs/real20.md, whose numbers these are."""

from collections import Counter
from collections.abc import Sequence

from assistant.chance import Chance
from assistant.core import Illegal, Missing
from assistant.games.real20 import calls as c
from assistant.games.real20 import events as e
from assistant.games.real20 import odds, sheets, story
from assistant.games.real20.state import ATTRIBUTES, TICKS_TO_UNLOCK, State

NORMAL = 10
MOST_DICE = MOST_NEEDED = 200


def start(players: tuple[str, ...], gm: str, earlier: State | None = None) -> State:
    return (earlier or State()).but(players=players, gm=gm or next(iter(players), ""))


def apply(state: State, call: c.Calls, chance: Chance) -> e.Outcome:
    match call:
        case c.Roll():
            return _roll(state, call, chance)
        case c.Odds():
            return state, [_odds(state, _asked_about(state, call))]
        case c.CountDice():
            task = _asked_about(state, call)
            return state, [e.DiceCounted(task=task, pool=pool_size(state, task), penalty=penalty(state, task))]
        case c.Verdict():
            if not state.undecided:
                raise Illegal("nothing_at_stake")
            return _settle(state.but(undecided=None), state.undecided, call.enough)
        case c.Cancel():
            if not state.declared:
                raise Illegal("nothing_waits")
            return state.but(declared=None), [e.Cancelled()]
        case c.SuggestFeat():
            met = chance.pick_unmet(len(story.FEATS), state.feats_met)
            return state.but(feats_met=met), [e.FeatWanted(heroes=state.heroes, pick=met[-1])]
        case c.ReadFaces():
            if not state.pool_faces + state.mojo_faces:
                raise Illegal("nothing_rolled")
            return state, [e.FacesRead(pool=state.pool_faces, mojo=state.mojo_faces)]
    return sheets.apply(state, call)


def whole_task(state: State, call: c.Roll) -> c.Task:
    earlier = state.declared if call.continues else None
    if call.again and state.last:  # Mojo and Divine Favor are put at stake only when that is said
        earlier = state.last.but(risk=0, favor=None, about=None)
    task = _amended(state, earlier, call)
    return task.but(difficulty=NORMAL) if call.now and task.difficulty is None else task


def _amended(state: State, earlier: c.Task | None, call: c.Declaration) -> c.Task:
    """Traits and dice join the earlier pool. Any other piece takes the place of the earlier one."""
    task = call.task
    if absent := [trait for trait in call.without if not earlier or trait not in earlier.traits]:
        raise Illegal("not_in_pool", trait=absent[0])
    if earlier:
        replaced = {trait in ATTRIBUTES for trait in task.traits} if call.instead else set()
        kept = [trait for trait in earlier.traits if (trait in ATTRIBUTES) not in replaced]
        traits = tuple(trait for trait in dict.fromkeys([*kept, *task.traits]) if trait not in call.without)
        is_new_count = call.instead and task.dice
        pool = (
            {"traits": (), "dice": task.dice} if is_new_count else {"traits": traits, "dice": earlier.dice + task.dice}
        )
        task = earlier.updated(task).but(**pool)
        task = task.but(risk=0, favor=None) if call.no_risk else task
    if call.all_in:  # never none, so that a hero who has none is told
        task = task.but(risk=max(1, state.heroes[task.hero].mojo if task.hero else 0))
    return task


def penalty(state: State, task: c.Task) -> int:
    return state.heroes[task.hero].penalty if task.hero else 0


def pool_size(state: State, task: c.Task) -> int:
    """Rules 2 and 8."""
    ranks = state.heroes[task.hero].ranks if task.hero else {}
    return max(0, task.dice + sum(ranks[trait] for trait in set(task.traits)) - penalty(state, task))


def _checked(state: State, task: c.Task) -> c.Task:
    if not task.hero and (task.traits or task.risk or task.favor is not None):
        raise Missing("hero")
    if task.hero:
        hero = state.heroes[task.hero]
        for trait in task.traits:
            if trait not in hero.ranks:
                raise Illegal("no_such_trait", hero=task.hero, trait=trait)
        if len(set(task.traits) & set(ATTRIBUTES)) > 1:
            raise Illegal("one_attribute")
        if task.dice <= 0 and not set(task.traits) & set(ATTRIBUTES):
            raise Missing("attribute")
        if task.risk > hero.mojo:  # rule 6
            raise Illegal("not_enough_mojo", hero=task.hero, mojo=hero.mojo or "no")
        if task.favor is not None:
            task = task.but(favor=_favor(state, task.hero, task))
    elif task.dice < 0:
        raise Illegal("no_dice")
    elif not task.dice:
        raise Missing("pool")
    if pool_size(state, task) > MOST_DICE or (task.needs or 0) > MOST_NEEDED:
        raise Illegal("pool_too_large", most=MOST_DICE)
    if task.difficulty is not None and not 2 <= task.difficulty <= 20:
        raise Illegal("difficulty_out_of_range")
    return task


def _favor(state: State, name: str, task: c.Task) -> int:
    """Rule 12. Calling on it aloud assumes the GM's consent."""
    hero = state.heroes[name]
    if not hero.unlocked or task.favor not in (0, *hero.unlocked):
        raise Illegal("favor_locked", hero=name)
    if not task.risk:
        raise Missing("risk") if hero.mojo else Illegal("favor_needs_mojo", hero=name)
    if not task.favor and len(hero.unlocked) > 1:
        raise Missing("favor", ranks=" or ".join(map(str, hero.unlocked)))
    return task.favor or hero.unlocked[0]


def _roll(state: State, call: c.Roll, chance: Chance) -> e.Outcome:
    if (call.continues and not state.declared) or (call.again and not state.last):
        raise Illegal("nothing_declared")
    if call.continues and state.declared and state.declared.hero and call.task.hero not in (None, state.declared.hero):
        raise Illegal("not_their_roll", hero=state.declared.hero)
    task = _checked(state, whole_task(state, call))
    if state.undecided:
        raise Illegal("verdict_first", hero=state.undecided.hero)
    pool, fewer = pool_size(state, task), penalty(state, task)
    if task.difficulty is None and not call.result:
        return state.but(declared=task), [e.Declared(task=task, pool=pool, penalty=fewer)]

    if call.result:
        result, faces, mojo_faces = _checked_result(call.result, pool, task.risk), [], []
    elif chance.by_hand:
        raise Missing("result", dice=pool, mojo=f" and {task.risk} Mojo" if task.risk else "")
    else:
        difficulty = task.difficulty or NORMAL
        faces, mojo_faces = _throw(pool, 20, chance), _throw(task.risk, difficulty, chance)  # rules 4 and 6
        result = c.Result(
            successes=sum(face >= difficulty for face in faces + mojo_faces), matches=matches(faces[:pool])
        )

    successes = result.successes * (task.favor or 1)  # rule 12
    state = state.but(
        declared=None, last=task, successes=successes, pool_faces=tuple(faces), mojo_faces=tuple(mojo_faces)
    )
    events: list[e.Events] = [e.Rolled(task=task, pool=pool, penalty=fewer, successes=successes)]
    if task.hero:
        state, ticked = _tick(state, task.hero, result.matches, task.favor)
        events += ticked
    if task.risk and task.needs is None:
        return state.but(undecided=task), [*events, e.VerdictWanted()]
    if task.risk and task.needs is not None and successes < task.needs:
        state, lost = _settle(state, task, enough=False)
        events += lost
    return state, events


def _throw(count: int, again_from: int, chance: Chance) -> list[int]:
    """The first throw, then one more for each face of `again_from` or over."""
    faces = [chance.throw(20) for _ in range(count)]
    for face in faces:  # grows as it goes
        if face >= again_from:
            faces.append(chance.throw(20))
    return faces


def matches(first_throw: Sequence[int]) -> dict[int, int]:
    """Rule 11: one tick for each face, at its exact size. Six or more count as a five."""
    return dict(sorted(Counter(min(size, 5) for size in Counter(first_throw).values() if size > 1).items()))


def _checked_result(result: c.Result, pool: int, mojo: int) -> c.Result:
    matched = sum(size * count for size, count in result.matches.items())
    if matched > pool or sum(result.matches.values()) > 20 or result.successes > 20 * (pool + mojo):
        raise Illegal("impossible_result", dice=pool)
    return result


def _tick(state: State, name: str, found: dict[int, int], spent: int | None) -> e.Outcome:
    """Rules 11 and 12: the rank that was used is erased, and then this roll's matches are ticked."""
    hero = state.heroes[name]
    hero = hero.but(ticks=hero.ticks | ({spent: 0} if spent else {}))
    ticks = {size: min(full, hero.ticks[size] + found.get(size, 0)) for size, full in TICKS_TO_UNLOCK.items()}
    unlocked = tuple(rank for rank in hero.but(ticks=ticks).unlocked if rank not in hero.unlocked)
    events: list[e.Events] = [e.Ticked(hero=name, matches=found, unlocked=unlocked)]
    return state.with_hero(name, ticks=ticks), events if ticks != hero.ticks else []


def _settle(state: State, task: c.Task, enough: bool) -> e.Outcome:
    """Rule 7."""
    assert task.hero
    mojo = state.heroes[task.hero].mojo
    return sheets.set_mojo(state, task.hero, mojo if enough else mojo - task.risk, "kept" if enough else "lost")


def _asked_about(state: State, call: c.Declaration) -> c.Task:
    """The roll that is named, or else the one declared, or else the last one."""
    if (call.task.traits or call.task.dice) and not call.continues:
        task = _amended(state, c.Task(hero=state.declared.hero) if state.declared and call.task.traits else None, call)
    elif earlier := state.declared or state.last:
        task = _amended(state, earlier, call)
    elif call.task.hero:
        task = _amended(state, None, call)
    else:
        raise Illegal("no_roll_for_odds" if isinstance(call, c.Odds) else "nothing_declared")
    return _checked(state, task)


def _odds(state: State, task: c.Task) -> e.OddsGiven:
    if task.needs is None:
        raise Missing("needs")
    difficulty = task.difficulty or NORMAL
    chance = odds.of_success(task.needs, pool_size(state, task), task.risk, difficulty, task.favor or 1)
    return e.OddsGiven(task=task.but(difficulty=difficulty), chance=float(chance))
