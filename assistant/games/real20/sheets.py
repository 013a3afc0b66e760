"""Keeping the heroes' sheets: rules 1, 5, 7, 9 and 10."""

from collections import Counter
from typing import Any

from assistant.core import Call, Illegal, Missing
from assistant.games.real20 import calls as c
from assistant.games.real20 import events as e
from assistant.games.real20.state import ATTRIBUTES, MOST_MOJO, TICKS_TO_UNLOCK, USUAL_THRESHOLD, Hero, State
from assistant.games.seats import MOST_CHARACTERS, Renamers, check_changed, renamed, with_player
from assistant.phrases.names import check_new, tidy

HIGHEST_ATTRIBUTE, HIGHEST_SKILL, MOST_TRAITS = 10, 100, 60
SIGNS = ("plus", "minus", "negative", "+", "-", "−")


def apply(state: State, call: c.Bookkeeping) -> e.Outcome:
    match call:
        case c.NewHero():
            return _new_hero(state, call)
        case c.SetRanks():
            return _set_ranks(state, call)
        case c.Rename():
            check_new(name := check_changed(call.hero, tidy(call.name)), state.heroes.keys() - {call.hero})
            return _read(
                renamed(state, call.hero, name, besides=("players", "player", "gm", "ranks", "traits")), name, "name"
            )
        case c.RenameTrait():
            return _rename_trait(state, call.trait, check_changed(call.trait, " ".join(call.name.lower().split())))
        case c.Claim():
            return _read(_claimed(state, call.hero, call.player), call.hero, "player")
        case c.Retire():
            heroes = {name: hero for name, hero in state.heroes.items() if name != call.hero}
            tasks = {field: None for field, task in state if isinstance(task, c.Task) and task.hero == call.hero}
            return state.but(heroes=heroes, **tasks), [e.Retired(name=call.hero, died=call.died)]
        case c.Award():
            return set_mojo(state, call.hero, state.heroes[call.hero].mojo + call.points, "awarded")
        case c.HoursPass():
            return _fade(state, call.hours)
        case c.RaiseThreshold():  # rule 10
            hero = state.heroes[call.hero]
            if hero.mojo < MOST_MOJO or hero.threshold >= MOST_MOJO:
                raise Illegal("threshold_needs_ten", hero=call.hero, mojo=hero.mojo, threshold=hero.threshold)
            raised = hero.threshold + 1
            return set_mojo(state.with_hero(call.hero, threshold=raised), call.hero, raised, "threshold")
        case c.SetValue():
            return _set_value(state, call)
        case c.SetTicks():
            return _set_ticks(state, call)
        case c.ReadSheet():
            return _read(state, call.hero, call.part)
        case c.ReadCast():
            return state, [e.CastRead(players={name: hero.player for name, hero in state.heroes.items()}, gm=state.gm)]
        case c.Compare():
            ranks = Counter({name: hero.ranks.get(call.trait, 0) for name, hero in state.heroes.items()})
            return state, [e.Compared(trait=call.trait, ranks=dict((+ranks).most_common()))]


def renamers(state: State) -> Renamers:
    def renamer(old: str, new: str) -> Call:
        return c.Rename(hero=old, name=new) if old in state.heroes else c.RenameTrait(trait=old, name=new)

    skills = [trait for hero in state.heroes.values() for trait in hero.ranks if trait not in ATTRIBUTES]
    return dict.fromkeys((*skills, *state.heroes), renamer)


def set_mojo(state: State, name: str, mojo: int, why: Any) -> e.Outcome:
    """Rule 5."""
    mojo = max(0, min(MOST_MOJO, mojo))
    changed = e.MojoChanged(hero=name, why=why, mojo=mojo, threshold=state.heroes[name].threshold)
    return state.with_hero(name, mojo=mojo), [changed]


def _new_hero(state: State, call: c.NewHero) -> e.Outcome:
    check_new(name := tidy(call.name), state.heroes)
    if len(state.heroes) >= MOST_CHARACTERS:
        raise Illegal("too_many_characters", most=MOST_CHARACTERS)
    ranks = _checked(state, _as_written(call.ranks))
    for attribute in ATTRIBUTES:
        if attribute not in ranks:
            raise Missing("rank", hero=name, attribute=attribute)
    ranks = {trait: ranks[trait] for trait in (*ATTRIBUTES, *ranks) if ranks[trait]}
    threshold = _within("threshold", USUAL_THRESHOLD if call.threshold is None else call.threshold, MOST_MOJO)
    mojo = _within("mojo", threshold if call.mojo is None else call.mojo, MOST_MOJO)  # rule 5
    state = state.but(heroes=state.heroes | {name: Hero(ranks=ranks, mojo=mojo, threshold=threshold)})
    return _read(_claimed(state, name, call.player) if call.player else state, name, "all")


def _claimed(state: State, name: str, player: str) -> State:
    return with_player(state, tidy(player)).with_hero(name, player=tidy(player))


def _rename_trait(state: State, old: str, new: str) -> e.Outcome:
    """On every sheet that has it, and in the roll in hand."""
    _checked(state, {new: 1})
    holders = [name for name, hero in state.heroes.items() if old in hero.ranks]
    if both := next((name for name in holders if new in state.heroes[name].ranks), None):
        raise Illegal("has_both_traits", hero=both, trait=new)
    state = renamed(state, old, new, besides=("players", "player", "gm", "kind"))
    return state, [event for name in holders for event in _read(state, name, "all", (new,))[1]]


def _set_ranks(state: State, call: c.SetRanks) -> e.Outcome:
    held, said = state.heroes[call.hero].ranks, _as_written(call.ranks)
    only_takes_away = call.by < 0 or not any(said.values())
    if only_takes_away and (absent := [trait for trait in said if trait not in held]):
        raise Illegal("no_such_trait", hero=call.hero, trait=absent[0])
    moved = {trait: held.get(trait, 0) + call.by * rank for trait, rank in said.items()}
    ranks = _checked(state, moved if call.by else said)
    kept = {trait: rank for trait, rank in (held | ranks).items() if rank}
    if len(kept) > MOST_TRAITS:
        raise Illegal("too_many_traits", most=MOST_TRAITS)
    return _read(state.with_hero(call.hero, ranks=kept), call.hero, "all", tuple(ranks))


def _as_written(ranks: dict[str, int]) -> dict[str, int]:
    """Only a skill that is spelt the same is the same: cunning is not running."""
    return {" ".join(trait.lower().split()): rank for trait, rank in ranks.items()}


def _within(what: str, value: int, highest: int, lowest: int = 0) -> int:
    if not lowest <= value <= highest:
        raise Illegal("out_of_range", what=what, lowest=lowest, highest=highest)
    return value


def _checked(state: State, ranks: dict[str, int]) -> dict[str, int]:
    """Rule 1."""
    known = [*ATTRIBUTES, *(trait for hero in state.heroes.values() for trait in hero.ranks)]
    for trait, rank in ranks.items():
        lowest, highest = (1, HIGHEST_ATTRIBUTE) if trait in ATTRIBUTES else (0, HIGHEST_SKILL)
        _within(trait, rank, highest, lowest)
        if trait not in known:
            if any(word in SIGNS for word in trait.split()) or trait.endswith(("+", "-")):  # "wits minus" is no skill
                raise Illegal("signed_rank")
            if any(word.isdigit() for word in trait.split()):
                raise Illegal("unpaired_ranks")
            check_new(trait, ["mojo", "threshold", "mojo threshold", "pairs", "triples", "successes"])
    return ranks


def _fade(state: State, hours: int) -> e.Outcome:
    """Rule 9."""
    events: list[e.Events] = [e.TimePassed(hours=hours)]
    for name, hero in state.heroes.items():
        if hours and hero.mojo > hero.threshold:
            state, faded = set_mojo(state, name, max(hero.threshold, hero.mojo - hours), "faded")
            events += faded
    return state, events


def _set_value(state: State, call: c.SetValue) -> e.Outcome:
    if call.what.isdigit():
        return _set_ticks(state, c.SetTicks(hero=call.hero, matches={int(call.what): call.value}, by=call.by))
    value = getattr(state.heroes[call.hero], call.what) + call.by * call.value if call.by else call.value
    return _read(state.with_hero(call.hero, **{call.what: _within(call.what, value, MOST_MOJO)}), call.hero, "mojo")


def _set_ticks(state: State, call: c.SetTicks) -> e.Outcome:
    if not call.matches:
        raise Missing("matches")
    ticks = dict(state.heroes[call.hero].ticks)
    for size, count in call.matches.items():
        full = TICKS_TO_UNLOCK[size]
        ticks[size] = _within("that track", min(full, ticks[size] + call.by * count) if call.by else count, full)
    return _read(state.with_hero(call.hero, ticks=ticks), call.hero, "ticks")


def _read(state: State, name: str, part: Any, traits: tuple[str, ...] = ()) -> e.Outcome:
    return state, [e.Sheet(name=name, hero=state.heroes[name], part=part, traits=traits)]
