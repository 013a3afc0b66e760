"""The documented ways to ask for each aid, and the makers that the reader shares."""

import re

from assistant.core import Call, Illegal, Missing
from assistant.games.dice import makers, sharing
from assistant.games.dice.aids import counts, initiative, picks, timer
from assistant.games.dice.creatures import EACH_PLAYER, numbered
from assistant.games.dice.model import APART
from assistant.games.dice.templates import ADVANTAGE, FORMULA, MODIFIER, WHO
from assistant.phrases.phrase import LIST_PAUSE, Ask, Phrase
from assistant.phrases.slots import Slots, every, fill, makes

UNITS = {"hours": 3600, "minutes": 60, "seconds": 1}
ANYONE = "(<who:player> | <who:new>)"  # a monster's name may be much like another's, so it is never guessed
NAMED = "[it's | this is | i'm | for] (<who:player> | <who:creature> | <who:new>) ['s]"
DURATION = """(<minutes:#1-15,20,30> (minute | minutes) | <seconds:#10,15,20,30,45,60,90> (second | seconds)
    | <hours:#1-3> (hour | hours) | a minute <minutes=1> | an hour <hours=1>)"""


@makes(initiative.RollInitiative, *makers.SLOTS)
def roll_initiative(slots: Slots) -> Call:
    names, dice = list[str](), list[str]()
    for its in sharing.by_name((("check", 1), *slots)):
        who, rolls = every(its, "who"), makers.dice(its).split(APART)
        if not who and rolls != ["1d20"]:  # "roll initiative plus two" is the speaker's own, and it cannot tell whose
            return makers.roll(its)
        if "repeat" in dict(its) and len(who) != 1:
            raise Illegal("unclear")
        who = numbered(who[0], len(rolls)) if "repeat" in dict(its) else who or (EACH_PLAYER,)
        names += who
        dice += ["" if roll == "1d20" else roll for roll in rolls * (len(who) // len(rolls) or 1)]
    return fill(initiative.RollInitiative, slots, who=tuple(names), dice=tuple(dice) * any(dice))


@makes(timer.SetTimer, *UNITS)
def set_timer(slots: Slots) -> Call:
    if not dict(slots).keys() & UNITS.keys():
        raise Missing("duration")
    return fill(timer.SetTimer, slots, seconds=sum(int(value) * UNITS[slot] for slot, value in slots if slot in UNITS))


@makes(picks.PickOne)
def pick_one(slots: Slots) -> Call:
    """With an "or" among them, an "and" is part of an option: "fish and chips or pizza"."""
    said = every(slots, "options")
    joint = "or" if said[1:] or re.search(r"\bor\b", said[0], re.IGNORECASE) else "and"
    options = (option.strip() for text in said for option in re.split(rf"(?i)[,;]|\b{joint}\b", text))
    return picks.PickOne(options=tuple(dict.fromkeys(filter(None, options))))


PHRASES = (
    Phrase(
        "Ben got seventeen for initiative",
        "Puts someone in the initiative order",
        f"{ANYONE} (got | rolled | has) [a | an] <score:#1-30> (for | on) initiative",
        initiative.SetInitiative,
    ),
    Phrase(
        "roll initiative for the ogre, plus two",
        "Rolls it, for anyone or for “everyone”",
        [
            f"roll initiative for (everyone | everybody | {ANYONE}) [{ADVANTAGE}] [{MODIFIER}]",
            f"roll {FORMULA} for {WHO} 's initiative",
        ],
        roll_initiative,
    ),
    Phrase(
        "what's the initiative order?",
        "Reads it, highest first",
        "[what's | what is] [the] initiative order",
        initiative.ReadInitiative,
    ),
    Phrase(
        "who's next?",
        "Moves the initiative on",
        ["(who's | who is) [up] next", "next in initiative"],
        initiative.NextUp,
        when=lambda state: state.initiative,
    ),
    Phrase(
        "take Ben out of initiative",
        "Removes someone from the order",
        f"(take | remove) {WHO} (out of | from) [the] initiative",
        initiative.LeaveInitiative,
        when=lambda state: state.initiative,
    ),
    Phrase(
        "clear initiative",
        "Ends the fight",
        "(clear | end) [the] initiative",
        initiative.ClearInitiative,
        when=lambda state: state.initiative,
    ),
    Phrase(
        "the ogre has 59 hit points",
        "Starts or sets a count, of these or of anything else",
        f"{ANYONE} has <value:#1-100> (hit points | h p | ~hp) <what=hit points>",
        counts.SetCount,
    ),
    Phrase(
        "Ben takes twelve",
        "Lowers a count. “Heals” raises it",
        f"{WHO} (takes <amount:#1-40> [damage] | heals <gains=1> <amount:#1-40> [hit points])",
        counts.ChangeCount,
        when=lambda state: state.counts,
    ),
    Phrase(
        "how many hit points does Ben have?",
        "Reads a count",
        f"how many <what:tally> does {WHO} have [left]",
        counts.ReadCounts,
        when=lambda state: state.counts,
    ),
    Phrase(
        "stop counting for Ben",
        "Removes someone's counts",
        f"stop counting [<what:tally>] for {WHO}",
        counts.DropCounts,
        when=lambda state: state.counts,
    ),
    Phrase(
        "set a timer for five minutes",
        "Starts the timer",
        [f"(set | start) a timer for {DURATION}", f"(set | start) a {DURATION} timer"],
        set_timer,
    ),
    Phrase(
        "how long is left?",
        "Reads the timer",
        "how (long | much time) is left [on the timer]",
        timer.ReadTimer,
        when=lambda state: state.timer,
    ),
    Phrase(
        "cancel the timer", "Stops it", "(cancel | stop) the timer", timer.StopTimer, when=lambda state: state.timer
    ),
    Phrase(
        "pick a random player", "Names one", "(pick | choose) a (random player | player at random)", picks.PickPlayer
    ),
    Phrase(
        "pick one of north, south or east",
        "Picks from any list",
        "(pick | choose) (1 of | between) <options:text>",
        pick_one,
        pause=LIST_PAUSE,
    ),
    Phrase(
        "roll on the vipers table", "Draws one entry of an oracle", "roll on [the] <table:oracle> [table]", picks.Draw
    ),
)

QUESTIONS = {
    "whose_count": Ask("For whom?", NAMED),
    "who_speaks": Ask("Who is that?", NAMED),
    "which_count": Ask("Which count?", "[the] <what:tally>"),
    "count_amount": Ask("How many?", "<amount:#1-40>"),
    "duration": Ask("For how long?", f"[for] {DURATION}"),
}
