"""The aids in people's own words. Their examples are in ../sentences/."""

from dataclasses import replace

from assistant.core import Call
from assistant.games.dice import loose, makers
from assistant.games.dice.aids import counts, initiative, phrases, picks, timer
from assistant.phrases.intent import Intent, Piece
from assistant.phrases.slots import Slots, every, fill, makes

ANYONE = Piece("creature", or_new=True, each=True)
SOMEONE = replace(ANYONE, ask="Who?")
SCORE = {"who": SOMEONE, "score": Piece("#1-25", ask="What initiative?")}
WHAT = Piece("tally", or_new=True)
DICE = {slot: loose.PIECES[slot] for slot in ("written", "count", "sides", "plus", "minus")}
DURATION = {"hours": Piece("#1-3", many=True), "minutes": Piece("#1-15,20,30,45", many=True)}
DURATION |= {"seconds": Piece("#10,15,20,30,45,60,90", many=True)}


@makes(initiative.RollInitiative, *loose.PIECES, "repeat")
def _roll_initiative(pieces: Slots) -> Call:
    """With a modifier for each name, each rolls with their own."""
    names, bonuses = every(pieces, "who"), [piece for piece in pieces if piece[0] in ("plus", "minus")]
    if len(names) < 2 or len(bonuses) < 2:
        return phrases.roll_initiative(loose.in_order((("check", "1"), *pieces)))
    shared = tuple(piece for piece in pieces if piece not in bonuses)
    dice = tuple(makers.dice(loose.in_order((("check", "1"), *shared, bonus))) for bonus in bonuses)
    return fill(initiative.RollInitiative, pieces, dice=dice)


@makes(counts.ChangeCount, *DICE)
def _change_count(pieces: Slots) -> Call:
    dice = tuple(piece for piece in pieces if piece[0] in DICE)
    if dice and not makers.has_dice(dice):  # "takes 8 plus 3"
        amount = sum(value * (-1 if slot == "minus" else 1) for slot, value in pieces if slot in ("amount", *DICE))
        return fill(counts.ChangeCount, pieces, amount=abs(amount))
    return fill(counts.ChangeCount, pieces, dice=makers.dice(loose.in_order(dice)) if dice else None)


INTENTS = (
    Intent(
        "set_initiative",
        "give {who} an initiative of {score}",
        initiative.SetInitiative,
        SCORE,
    ),
    Intent(
        "also_initiative",
        "give {who} an initiative of {score}",
        initiative.SetInitiative,
        SCORE,
        when=lambda state: state.initiative and not state.up,
    ),
    Intent(
        "roll_initiative",
        "roll initiative [for {who}]",
        _roll_initiative,
        DICE
        | {"who": replace(ANYONE, each=False, many=True), "advantage": loose.CHOICE, "repeat": loose.SEVERAL["repeat"]},
    ),
    Intent("next_up", "move the initiative on", initiative.NextUp, when=lambda state: state.initiative),
    Intent("read_initiative", "read the initiative order", initiative.ReadInitiative),
    Intent(
        "leave_initiative",
        "take {who} out of the initiative order",
        initiative.LeaveInitiative,
        {"who": SOMEONE},
        when=lambda state: state.initiative,
    ),
    Intent("clear_initiative", "clear the initiative order", initiative.ClearInitiative, drastic=True),
    Intent(
        "set_count",
        "count {value} [{what}] [for {who}]",
        counts.SetCount,
        {"who": ANYONE, "what": WHAT, "value": Piece("#1-12,1-60,1-200", ask="How many?")},
    ),
    Intent(
        "change_count",
        lambda call: (
            f"{'raise' if call.sign > 0 else 'lower'} {call.what or 'the count'} for {call.who or 'the table'}"
        ),
        _change_count,
        DICE | {"who": ANYONE, "what": WHAT, "amount": Piece("#1-12,1-40"), "share": Piece("choice")},
    ),
    Intent("read_counts", "read the count [of {what}] [for {who}]", counts.ReadCounts, {"who": ANYONE, "what": WHAT}),
    Intent(
        "drop_counts",
        "stop counting [{what}] [for {who}]",
        counts.DropCounts,
        {"who": ANYONE, "what": WHAT},
        when=lambda state: state.counts,
        drastic=True,
    ),
    Intent("set_timer", lambda call: f"time {timer.duration(call.seconds)}", phrases.set_timer, DURATION),
    Intent("read_timer", "say how long is left", timer.ReadTimer),
    Intent("stop_timer", "stop the timer", timer.StopTimer),
    Intent(
        "pick_player",
        "pick a player at random",
        picks.PickPlayer,
        {"besides": Piece("player", many=True), "count": Piece("#2-3")},
    ),
    Intent(
        "pick_one",
        "pick one of {options}",
        phrases.pick_one,
        {"options": Piece("text", ask="Between what?", many=True)},
    ),
    Intent(
        "draw_entry", "draw one entry from {table}", picks.Draw, {"table": Piece("oracle", ask="From which table?")}
    ),
)
