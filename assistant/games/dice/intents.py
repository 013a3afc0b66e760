"""The dice calls in people's own words. Their examples are in sentences/."""

from assistant.games.dice import makers
from assistant.games.dice import model as m
from assistant.games.dice.pieces import CHOICE, FORMULA, GOAL, SCENERY
from assistant.games.dice.replies import asked, in_words
from assistant.games.dice.saved import Key
from assistant.phrases.intent import Intent, Piece

DICE = FORMULA | GOAL | SCENERY
ROLL = DICE | {"crit": CHOICE}
SAVED = Piece("roll", ask="Which saved roll?")
OWNER = {"owner": Piece("creature", or_new=True)}
EACH = {"who": Piece("player", or_new=True, many=True)}


def _has_rolled(state: m.State) -> bool:
    return bool(state.latest)


INTENTS = (
    Intent("roll_dice", asked, makers.roll, ROLL | EACH),
    Intent(
        "random_number",
        asked,
        makers.random_number,
        {"lowest": Piece("#0-10"), "sides": Piece("#2-20,50,100,1000", ask="From one to what?")},
    ),
    Intent("roll_again", "roll the same dice again", makers.roll_known, ROLL, when=_has_rolled),
    Intent("roll_saved", "roll [{owner}'s] {name}", makers.roll_known, ROLL | OWNER | {"name": SAVED}),
    Intent(
        "amend_roll",
        "change the last roll [by plus {plus}] [by minus {minus}] [against {against}]",
        makers.amend,
        DICE,
        when=_has_rolled,
    ),
    Intent("crit", "add the last roll's damage dice once more", m.Crit, SCENERY, when=_has_rolled),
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
        makers.odds,
        DICE | OWNER | {"name": Piece("roll"), "last": CHOICE},
    ),
    Intent("flip_coin", "flip a coin", m.Flip),
    Intent(
        "save_roll",
        lambda call: f"save {in_words(call.dice) if call.dice else 'that'} as {Key(call.owner, call.name)}",
        makers.save,
        DICE | OWNER | {"name": Piece("new", ask="Under what name?")},
    ),
    Intent("forget_roll", "forget [{owner}'s] {name}", m.Forget, OWNER | {"name": SAVED}, drastic=True),
    Intent("read_saved", "read the saved rolls", m.ReadSaved, OWNER | {"name": Piece("roll")}),
    Intent("read_faces", "read out the last roll's dice", m.ReadFaces),
)
