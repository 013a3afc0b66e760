"""The pieces of a roll. The grammar's slots and the reader's tags have these names, and mentions.py takes both."""

from assistant.phrases.intent import Piece
from assistant.phrases.slots import UNUSED

CHOICE = Piece("choice", many=True)

DICE = {
    "count": Piece("#2-4,2-6,2-12,1-20", many=True),
    "sides": Piece("#4,6,6,8,10,12,20,20,100,2-30", many=True),
    "fudge": CHOICE,
    "written": Piece("written", many=True),
    "sign": CHOICE,  # 1 or -1: the dice that follow, or else those before, are added or taken away
}
MODIFIERS = {
    "plus": Piece("#1-5,1-12,1-25", many=True),
    "minus": Piece("#1-3,1-8", many=True),
    "unknown": CHOICE,  # 1 or -1, for "plus my strength"
    "times": Piece("#2-5,10,100", many=True),
    "over": Piece("#2-4", many=True),
    "advantage": CHOICE,  # high, low or triple
}
# These are about the dice that were mentioned last.
OPTIONS = {
    "pick": CHOICE,  # k to keep or d to drop,
    "end": CHOICE,  # h for the highest or l for the lowest,
    "few": Piece("#1-3", many=True),  # and how many
    "explode": CHOICE,
    "reroll": Piece("#1-2", many=True),  # up to this face,
    "until": CHOICE,  # and again until it is higher
    "counting": CHOICE,  # successes are counted,
    "target": Piece("#4-10,2-18", many=True),  # from this face,
    "bound": CHOICE,  # at least, at most, over or under
}
RESULTS = {
    "purpose": CHOICE,  # attack, damage or healing
    "check": CHOICE,  # 1 for a check or a save, or else stats
    "repeat": Piece("#2-4,2-8"),
    "apart": CHOICE,
}
GOAL = {
    "against": Piece("#8-20,5-30"),
    "side": Piece("choice"),  # at least, at most, over, under or exactly
    "armour": CHOICE,  # so it is an attack
}
FORMULA = DICE | MODIFIERS | OPTIONS | RESULTS
SCENERY = {UNUSED: CHOICE}  # a number that is no part of the call: "he falls 30 feet and takes 3d6", "7, not 5"

# Slots that only the grammar fills.
EXACT = (
    "numbered",  # in place of `sides`, for faces that run from 1 up even if there are 66
    "exploding",  # the dice that follow
    "explode_on",
    "listed",  # the written dice that follow are a result of their own, unless they have a sign
    "throws",  # with advantage
    "correction",  # what follows replaces what it corrects
    "instead",  # a modifier's new size: "minus three, I mean four"
    "stat",  # the words for an unknown modifier
    "amount",  # the reply to "Plus how much?", or `less` if it is negative
    "less",
    "aside",  # words to skip
)
