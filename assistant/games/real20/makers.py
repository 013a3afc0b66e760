"""From the pieces that were said to a call, for the phrases and the intents alike. No piece is dropped unsaid."""

from collections import Counter

from assistant.core import Call, Illegal, Missing
from assistant.games.real20 import calls as c
from assistant.games.real20.state import ATTRIBUTES, TICKS_TO_UNLOCK
from assistant.phrases.slots import Slots, every, fill, makes
from assistant.wording import joined

TASK = (*c.Task.model_fields, "fewer")
MATCHES = ("matched", "size")
MINUTES = {"minutes": 1, "hours": 60, "days": 24 * 60, "weeks": 7 * 24 * 60}


def _number(slots: Slots, name: str, what: str) -> int | None:
    """Zero holds a place, as in "Divine Favor" before "times two", so only other numbers can disagree."""
    said = [*map(int, every(slots, name))]
    if len(different := dict.fromkeys(filter(None, said))) > 1:
        raise Illegal("said_twice", what=what, values=joined(different))
    return next(iter(different), 0) if said else None


def _declaration(call: type[c.Declaration], slots: Slots, **more: object) -> Call:
    risk = _number(slots, "risk", "Mojo to risk")
    task = c.Task(
        hero=dict(slots).get("hero"),
        traits=every(slots, "traits"),
        dice=(_number(slots, "dice", "dice") or 0) - (_number(slots, "fewer", "dice") or 0),
        difficulty=_number(slots, "difficulty", "difficulty"),
        needs=_number(slots, "needs", "successes needed"),
        risk=risk or 0,
        about=dict(slots).get("about"),
        favor=_number(slots, "favor", "Divine Favor"),
    )
    return fill(call, slots, task=task, no_risk=risk == 0, **more)


def _matches(slots: Slots) -> dict[int, int]:
    """How many there are of each size. A count comes before its match, and "a pair" has none."""
    matches, count = Counter[int](), None
    for slot, value in slots:
        if slot == "size":
            matches[int(value)] += 1 if count is None else count
            count = None
        elif slot == "matched":
            if count is not None:
                break
            count = int(value)
    if count is not None:
        raise Illegal("count_without_match", count=count)
    return dict(matches)


@makes(c.Roll, *TASK, *MATCHES, "successes")
def roll(slots: Slots) -> Call:
    successes, matches = _number(slots, "successes", "successes"), _matches(slots)
    if successes is None and matches:
        raise Missing("successes")
    result = None if successes is None else c.Result(successes=successes, matches=matches)
    return _declaration(c.Roll, slots, result=result)


@makes(c.Odds, *TASK)
def odds(slots: Slots) -> Call:
    return _declaration(c.Odds, slots)


@makes(c.CountDice, *TASK)
def count_dice(slots: Slots) -> Call:
    return _declaration(c.CountDice, slots)


def _ranks(slots: Slots, unnamed: tuple[str, ...] = (), default: int | None = None) -> dict[str, int]:
    """Traits and ranks pair up in order, if there are as many of each. Ranks alone are those of `unnamed`."""
    traits, ranks = every(slots, "trait"), [*map(int, every(slots, "rank"))]
    shared = _number(slots, "same", "the rank")  # "wits and renown are both two"
    if not ranks and (each := default if shared is None else shared) is not None:
        return dict.fromkeys(traits or unnamed, each)
    if not traits and len(ranks) == len(unnamed):
        traits = unnamed
    if len(traits) == 1 and not ranks:
        raise Missing("skill_rank", trait=traits[0])
    if len(traits) != len(ranks) or (shared is not None and not set(unnamed) - set(traits)):
        raise Illegal("unpaired_ranks")
    paired: dict[str, int] = {}
    for trait, rank in zip(traits, ranks):
        if paired.setdefault(trait, rank) != rank:
            raise Illegal("said_twice", what=trait, values=joined([paired[trait], rank]))
    return paired if shared is None else dict.fromkeys(unnamed, shared) | paired


@makes(c.NewHero, "trait", "rank", "same", "answer")
def new_hero(slots: Slots) -> Call:
    """A lone answer is for the attribute that was asked about: the first that had not been given by then."""
    answered: dict[str, int] = {}
    for at, (slot, value) in enumerate(slots):
        if slot == "answer":
            unsaid = [each for each in ATTRIBUTES if each not in (*answered, *every(slots[:at], "trait"))]
            answered |= dict.fromkeys(unsaid[:1], int(value))
    return fill(c.NewHero, slots, ranks=answered | _ranks(slots, ATTRIBUTES))


@makes(c.SetRanks, "trait", "rank", "same")
def set_ranks(slots: Slots) -> Call:
    return fill(c.SetRanks, slots, ranks=_ranks(slots, default=1 if every(slots, "by") else None))


@makes(c.SetRanks, "trait")
def remove_skill(slots: Slots) -> Call:
    return fill(c.SetRanks, slots, ranks=dict.fromkeys(every(slots, "trait"), 0))


@makes(c.Award)
def take_mojo(slots: Slots) -> Call:
    points = _number(slots, "points", "Mojo")
    return fill(c.Award, slots, points=-1 if points is None else -points)


@makes(c.SetTicks, *MATCHES, "count")
def set_ticks(slots: Slots) -> Call:
    """A `count` comes after its match: "set her pairs to three"."""
    counts = tuple(("matched", count) for count in every(slots, "count"))
    return fill(c.SetTicks, slots, matches=_matches((*counts, *slots)))


@makes(c.SetTicks, "size")
def clear_ticks(slots: Slots) -> Call:
    return fill(c.SetTicks, slots, matches=dict.fromkeys(map(int, every(slots, "size") or TICKS_TO_UNLOCK), 0))


@makes(c.HoursPass, *MINUTES)
def time_passes(slots: Slots) -> Call:
    if not slots:
        raise Missing("hours")
    minutes = sum(MINUTES[unit] * int(count) for unit, count in slots if unit in MINUTES)
    if minutes < 60:
        raise Illegal("under_an_hour")
    return c.HoursPass(hours=minutes // 60)
