"""The dice calls in people's own words. Their examples are in sentences/."""

from assistant.core import Call
from assistant.games.dice import loose, makers
from assistant.games.dice import model as m
from assistant.games.dice.replies import in_words
from assistant.phrases.intent import Intent, Piece
from assistant.phrases.slots import Slots, makes

ROLL = loose.PIECES | loose.SEVERAL | loose.GOAL
SAVED = Piece("roll", ask="Which saved roll?")
OWNER = {"owner": Piece("creature", or_new=True)}
EACH = {"who": Piece("player", or_new=True, many=True)}


@makes(m.Roll, *ROLL, "who")
def _roll(pieces: Slots) -> Call:
    return makers.roll(loose.in_order(pieces))


@makes(m.Roll, "sides")
def _number(pieces: Slots) -> Call:
    return makers.roll((("numbered", 1), *pieces))


@makes(m.Roll, *ROLL)
def _roll_known(pieces: Slots) -> Call:
    return makers.roll_known(loose.as_a_change(pieces))


@makes(m.Amend, *ROLL, "correction")
def _amend(pieces: Slots) -> Call:
    return makers.amend(loose.as_a_change(pieces))


@makes(m.Odds, *ROLL, "average", "known")
def _odds(pieces: Slots) -> Call:
    is_known = dict(pieces).keys() & {"name", "known"}
    return makers.odds(loose.as_a_change(pieces) if is_known else loose.in_order(pieces))


@makes(m.Save, *ROLL)
def _save(pieces: Slots) -> Call:
    said = dict(pieces).keys()
    if not said & {*loose.DICE, "check"} and said & {"plus", "minus"}:  # "my stealth is plus five"
        pieces = (("check", "1"), *pieces)
    return makers.save(loose.in_order(pieces) if said & ROLL.keys() else pieces)


def _has_rolled(state: m.State) -> bool:
    return bool(state.latest)


INTENTS = (
    Intent("roll_dice", lambda call: f"roll {in_words(call.dice)}", _roll, ROLL | EACH),
    Intent(
        "random_number",
        lambda call: f"roll {in_words(call.dice)}",
        _number,
        {"sides": Piece("#2-20,50,100,1000", ask="From one to what?")},
    ),
    Intent("roll_again", "roll the same dice again", _roll_known, ROLL),
    Intent("roll_saved", "roll [{owner}'s] {name}", _roll_known, ROLL | OWNER | {"name": SAVED}),
    Intent("amend_roll", "change the last roll, and keep its dice", _amend, ROLL, when=_has_rolled),
    Intent("crit", "add the last roll's damage dice once more", m.Crit, when=_has_rolled),
    Intent(
        "reroll_die",
        "reroll [the {face}] of the last roll",
        m.RerollDie,
        {"face": Piece("#1-3,1-6", many=True), "every": Piece("choice")},
        when=_has_rolled,
    ),
    Intent(
        "dice_odds",
        "give the odds [of {against}]",
        _odds,
        ROLL | OWNER | {"name": Piece("roll"), "known": Piece("choice")},
    ),
    Intent("flip_coin", "flip a coin", m.Flip),
    Intent(
        "save_roll",
        "save that as [{owner}'s] {name}",
        _save,
        ROLL | OWNER | {"name": Piece("new", ask="Under what name?")},
    ),
    Intent("forget_roll", "forget [{owner}'s] {name}", m.Forget, OWNER | {"name": SAVED}, drastic=True),
    Intent("read_saved", "read the saved rolls", m.ReadSaved, OWNER | {"name": Piece("roll")}),
    Intent("read_faces", "read out the last roll's dice", m.ReadFaces),
)
