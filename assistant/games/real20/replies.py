"""Real20 in words."""

from typing import Any

from assistant.games.real20 import calls as c
from assistant.games.real20 import events as e
from assistant.games.real20 import story
from assistant.games.real20.phrases import HOW_HARD
from assistant.games.real20.state import TICKS_TO_UNLOCK, Hero, State
from assistant.games.reply import Reply
from assistant.phrases.phrase import confirm
from assistant.wording import counted, joined, percent, sentences

DIFFICULTIES = {5: "favorable", 10: "normal", 15: "unfavorable", 20: "obscene"}
MATCHES = {
    2: ("pair", "pairs"),
    3: ("triple", "triples"),
    4: ("four of a kind", "fours"),
    5: ("five of a kind", "fives"),
}
NO_HEROES = "There are no heroes yet."

REFUSALS = {
    "has_both_traits": "{hero} already has {trait}.",
    "nothing_at_stake": "No Mojo is waiting on that.",
    "nothing_declared": "Name a pool first.",
    "nothing_waits": "No roll is waiting.",
    "said_twice": "For {what} I heard {values}. Say it again with one.",
    "count_without_match": "I heard {count}, but not of which match. Say, 2 pairs and a triple.",
    "unpaired_ranks": "Say each with its own rank, as in wits 3, running 2.",
    "signed_rank": "A rank has no sign. Say what it is, or that it goes up or down.",
    "under_an_hour": "Mojo fades by the whole hour, so nothing changes.",
    "roll_waits": "{hero}'s roll is still waiting.",
    "gm_says_how_hard": "The GM says how hard it is, and how many it needs.",
    "not_their_roll": "This roll is {hero}'s.",
    "no_roll_for_odds": "Name the roll too. Say, what are the odds for 8 dice, normal, needs 4.",
    "no_such_trait": "{hero} has no {trait}.",
    "not_in_pool": "That pool has no {trait}.",
    "one_attribute": "A pool takes just one attribute.",
    "not_enough_mojo": "{hero} has {mojo} Mojo to risk.",
    "pool_too_large": "I can manage {most} dice, and {most} successes.",
    "difficulty_out_of_range": "A difficulty runs from 2 to 20.",
    "favor_locked": "{hero} has not unlocked that Divine Favor.",
    "favor_needs_mojo": "Divine Favor needs Mojo at risk, and {hero} has none.",
    "verdict_first": "{hero}'s Mojo is still at stake. Say that was enough, or not enough.",
    "impossible_result": "A pool of {dice} cannot show that.",
    "threshold_needs_ten": "That takes 10 Mojo, some temporary. {hero} has {mojo}, with threshold {threshold}.",
    "out_of_range": "{what} runs from {lowest} to {highest}.",
    "too_many_traits": "A sheet has room for {most} skills and talents.",
}


def words(event: e.Events) -> str | Reply:
    match event:
        case e.Declared():
            return Reply(f"{_hero_s_pool(event)}.", question=HOW_HARD)
        case e.Cancelled():
            return Reply(caption="No roll.", sound="dropped")
        case e.Rolled():
            return _rolled(event)
        case e.Ticked():
            unlocked = f"Divine Favor times {joined(event.unlocked)} unlocks!" if event.unlocked else ""
            return sentences(f"{_matches(event.matches)}.", unlocked)
        case e.VerdictWanted():
            return Reply(question=confirm("Was that enough?", yes=c.Verdict(enough=True), no=c.Verdict(enough=False)))
        case e.MojoChanged(why="threshold"):
            return f"{event.hero}'s threshold rises to {event.threshold}, with {event.mojo} Mojo."
        case e.MojoChanged():
            verb = {"kept": "keeps", "lost": "drops to", "awarded": "has", "faded": "fades to"}[event.why]
            brief = {"kept": "Mojo kept.", "lost": f"Down to {event.mojo}."}.get(event.why)
            return Reply(f"{event.hero} {verb} {event.mojo} Mojo.", brief=brief)
        case e.TimePassed():
            return f"{counted(event.hours, 'hour')} later."
        case e.OddsGiven():
            return f"{percent(event.chance)} for {event.task.needs} or more, {', '.join(_terms(event.task))}."
        case e.DiceCounted():
            needs = f", needs {event.task.needs}" if event.task.needs else ""
            return f"{_hero_s_pool(event)}{needs}."
        case e.CastRead():
            cast = [_played(name, player) for name, player in event.players.items()] or [NO_HEROES]
            return sentences(*cast, f"{event.gm} is the GM." if event.gm else "")
        case e.Compared():
            ranks = joined(f"{name} {rank}" for name, rank in event.ranks.items())
            return f"In {event.trait}: {ranks}." if ranks else f"Nobody has {event.trait}."
        case e.Sheet():
            return _sheet(event)
        case e.FeatWanted():
            return story.feat(event)
        case e.Retired():
            return f"{event.name} {'is dead' if event.died else 'retires'}."
        case e.FacesRead():
            return sentences(f"{joined(event.pool)}.", f"Mojo: {joined(event.mojo)}." if event.mojo else "")


def status(state: State) -> str:
    if state.undecided:
        return REFUSALS["verdict_first"].format(hero=state.undecided.hero)
    waiting = (
        f"A roll for {state.declared.hero or 'the table'} is waiting for its difficulty." if state.declared else ""
    )
    heroes = [sentences(f"{name} has {hero.mojo} Mojo.", _favor(hero)) for name, hero in state.heroes.items()]
    last = "" if state.successes is None else f"The last roll had {counted(state.successes, 'success', 'successes')}."
    return sentences(waiting, last, *heroes) or NO_HEROES


def hint(state: State) -> tuple[str, str]:
    if state.undecided:
        return "verdict", "Say that was enough, or not enough."
    if state.declared:
        return "declared", "Say favorable, normal, unfavorable or obscene, and how many it needs."
    if not state.heroes:
        return "no_heroes", "Ask me for a new hero, by name."
    if state.last:  # they have just shown that they know how
        return "", ""
    return "ready", f"To roll, say, {next(iter(state.heroes))} rolls prowess, normal, needs 3."


def view(state: State) -> dict[str, Any]:
    story = {"about"}  # which is for the chronicle
    return state.model_dump(mode="json", exclude={"last": True, "declared": story, "undecided": story}) | {
        "task": state.last and state.last.model_dump(mode="json", exclude=story),
        "tracks": TICKS_TO_UNLOCK,
    }


def _rolled(roll: e.Rolled) -> Reply:
    task, count = roll.task, counted(roll.successes, "success", "successes")
    if task.needs is None:
        result = brief = f"{task.hero} gets {count}" if task.hero else count
    else:
        made = roll.successes >= task.needs
        verdict = f"{task.hero or 'That'} {'makes it' if made else 'falls short'}"
        result = f"{verdict}: {count}{f' of {task.needs}' * (not made)}"
        brief = result if made else f"{task.hero or 'That'} fails: {roll.successes} of {task.needs}"
    brief += " by Divine Favor" * bool(task.favor)
    favor = f" with Divine Favor times {task.favor}" * bool(task.favor)
    return Reply(f"{result}{favor}, on {_pool(roll)}.", brief=f"{brief} at {' with '.join(_terms(task))}.")


def _hero_s_pool(event: e.Declared | e.DiceCounted) -> str:
    return f"{event.task.hero} has {_pool(event)}" if event.task.hero else _pool(event)


def _pool(event: e.Declared | e.DiceCounted | e.Rolled) -> str:
    pool = counted(event.pool, "die", "dice") + f" after a penalty of {event.penalty}" * bool(event.penalty)
    return ", ".join([pool, *_terms(event.task)])


def _played(name: str, player: str | None) -> str:
    return f"{player} plays {name}." if player else f"{name} has no player yet."


def _terms(task: c.Task) -> list[str]:
    difficulty = task.difficulty and DIFFICULTIES.get(task.difficulty, f"difficulty {task.difficulty}")
    return [term for term in (difficulty, task.risk and f"{task.risk} Mojo") if isinstance(term, str)]


def _matches(counts: dict[int, int]) -> str:
    return joined(f"a {MATCHES[size][0]}" if n == 1 else f"{n} {MATCHES[size][1]}" for size, n in counts.items() if n)


def _favor(hero: Hero) -> str:
    return f"Divine Favor times {joined(hero.unlocked)} is ready." if hero.unlocked else ""


def _nearest_favor(hero: Hero) -> str:
    """What the fullest track still lacks, while none is full."""
    size = max(hero.ticks, key=lambda size: hero.ticks[size] / TICKS_TO_UNLOCK[size])
    more = TICKS_TO_UNLOCK[size] - hero.ticks[size]
    return "" if hero.unlocked else f"{more} more {MATCHES[size][more > 1]} for Divine Favor times {size}."


def _sheet(event: e.Sheet) -> str:
    name, hero = event.name, event.hero
    ranks = f"{name} has {joined(f'{trait} {hero.ranks.get(trait, 0)}' for trait in event.traits or hero.ranks)}."
    mojo = f"{hero.mojo} Mojo, threshold {hero.threshold}."
    ticks = sentences(f"Ticked: {_matches(hero.ticks)}.", _favor(hero)) if any(hero.ticks.values()) else ""
    return {
        "all": ranks if event.traits else sentences(ranks, mojo, ticks),
        "mojo": f"{name} has {mojo}",
        "ticks": sentences(ticks, _nearest_favor(hero)) if ticks else f"{name} has no ticks.",
        "name": f"{name} it is.",
        "player": _played(name, hero.player),
    }[event.part]
