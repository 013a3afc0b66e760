"""The aids in people's own words. Their examples are in ../sentences/."""

from dataclasses import replace

from assistant.core import Call
from assistant.games.dice import makers, mentions
from assistant.games.dice.aids import counts, initiative, phrases, picks, timer
from assistant.games.dice.pieces import FORMULA, SCENERY
from assistant.phrases.intent import Intent, Piece
from assistant.phrases.slots import Slots, fill, makes

ANYONE = Piece("creature", or_new=True, each=True)
SOMEONE = replace(ANYONE, ask="Who?", reply=phrases.NAMED)
SCORE = {"who": SOMEONE, "score": Piece("#1-25", ask="What initiative?")}
WHAT = Piece("tally", or_new=True, each=True)
OTHER = Piece("creature", or_new=True)
COUNT = {"who": ANYONE, "what": WHAT}
DICE = {slot: FORMULA[slot] for slot in ("written", "count", "sides", "sign", "plus", "minus")}
DURATION = {"hours": Piece("#1-3", many=True), "minutes": Piece("#1-15,20,30,45", many=True)}
DURATION |= {"seconds": Piece("#10,15,20,30,45,60,90", many=True)}


@makes(counts.ChangeCount, *DICE)
def _change_count(pieces: Slots) -> Call:
    if mentions.has_dice(pieces):
        return fill(counts.ChangeCount, pieces, dice=makers.dice(tuple(each for each in pieces if each[0] in DICE)))
    amounts = [value * (-1 if slot == "minus" else 1) for slot, value in pieces if slot in ("amount", "plus", "minus")]
    return fill(counts.ChangeCount, pieces, amount=abs(sum(amounts)) if amounts else None)  # "takes 8 plus 3"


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
        "roll initiative [for {who}] [plus {plus}] [minus {minus}]",
        phrases.roll_initiative,
        DICE
        | SCENERY
        | {
            "who": replace(ANYONE, each=False, many=True),
            "advantage": FORMULA["advantage"],
            "repeat": replace(FORMULA["repeat"], many=True),
        },
    ),
    Intent("next_up", "move the initiative on", initiative.NextUp, SCENERY, when=lambda state: state.initiative),
    Intent(
        "go_to_turn",
        "give the turn to {who}",
        initiative.GoToTurn,
        {"who": SOMEONE},
        when=lambda state: state.initiative,
    ),
    Intent(
        "move_initiative",
        lambda call: f"put {call.who} {'before' if call.before else 'after'} {call.other}",
        initiative.MoveInitiative,
        {"who": SOMEONE, "other": replace(OTHER, ask="Next to whom?"), "before": Piece("choice")},
        when=lambda state: state.initiative,
    ),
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
        COUNT | SCENERY | {"value": Piece("#1-12,1-60,1-200", ask="How many?"), "repeat": FORMULA["repeat"]},
    ),
    Intent(
        "change_count",
        counts.asked,
        _change_count,
        DICE | COUNT | SCENERY | {"amount": Piece("#1-12,1-40"), "share": Piece("choice"), "giver": OTHER},
    ),
    Intent(
        "restore_counts",
        "put [{who}'s] count back to full",
        counts.RestoreCounts,
        COUNT,
        when=lambda state: state.counts,
    ),
    Intent("read_counts", "read the count [of {what}] [for {who}]", counts.ReadCounts, COUNT),
    Intent(
        "drop_counts",
        "stop counting [{what}] [for {who}]",
        counts.DropCounts,
        COUNT,
        when=lambda state: state.counts,
        drastic=True,
    ),
    Intent("set_timer", timer.asked, phrases.set_timer, DURATION),
    Intent("read_timer", "say how long is left", timer.ReadTimer),
    Intent("stop_timer", "stop the timer", timer.StopTimer),
    Intent("pause_timer", "pause the timer", timer.PauseTimer, when=lambda state: state.timer),
    Intent("resume_timer", "start the timer again", timer.ResumeTimer, when=lambda state: state.timer_length),
    Intent(
        "pick_player",
        "pick a player at random",
        picks.PickPlayer,
        {"besides": Piece("player", many=True), "count": Piece("#2-3"), "among": OTHER},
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
