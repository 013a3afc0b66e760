"""The dice calls in people's own words. Their examples are in sentences/."""

from assistant.core import Call
from assistant.games.dice import loose, phrases
from assistant.games.dice import model as m
from assistant.games.dice.replies import in_words
from assistant.phrases.intent import Intent, Piece
from assistant.phrases.slots import Slots, makes

CHANGE = {slot: loose.PIECES[slot] for slot in ("plus", "minus", "advantage", "written")}
SAVED = Piece("saved", ask="Which saved roll?")


@makes(m.Roll, *loose.PIECES)
def _roll(pieces: Slots) -> Call:
    return phrases._roll(loose.in_order(pieces))


@makes(m.Roll, "sides")
def _number(pieces: Slots) -> Call:
    return phrases._roll((("numbered", 1), *pieces))


@makes(m.Roll, *CHANGE)
def _roll_known(pieces: Slots) -> Call:
    said = {"low": "disadvantage"}
    return phrases._roll_known(
        tuple(
            ("change", said.get(value, "advantage")) if slot == "advantage" else (slot, value) for slot, value in pieces
        )
    )


@makes(m.Save, *loose.PIECES)
def _save(pieces: Slots) -> Call:
    return phrases._save(loose.in_order(pieces) if dict(pieces).keys() & loose.PIECES.keys() else pieces)


INTENTS = (
    Intent("roll_dice", lambda call: f"roll {in_words(call.dice)}", _roll, loose.PIECES),
    Intent(
        "random_number",
        lambda call: f"roll {in_words(call.dice)}",
        _number,
        {"sides": Piece("#2-20,50,100,1000", ask="From one to what?")},
    ),
    Intent("roll_again", "roll the same dice again", _roll_known, CHANGE),
    Intent("roll_saved", "roll {name}", _roll_known, CHANGE | {"name": SAVED}),
    Intent("flip_coin", "flip a coin", m.Flip),
    Intent("save_roll", "save that as {name}", _save, loose.PIECES | {"name": Piece("new", ask="Under what name?")}),
    Intent("forget_roll", "forget {name}", m.Forget, {"name": SAVED}, drastic=True),
    Intent("read_saved", "list the saved rolls", m.ReadSaved),
    Intent("read_faces", "read out the last roll's dice", m.ReadFaces),
)
