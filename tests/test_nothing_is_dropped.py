"""Adding a number, sign, symbol or "not" to an accepted call never leaves its effect silently the same."""

from random import Random

import pytest

from assistant.chance import Chance
from assistant.dialogue.dialogue import Dialogue
from assistant.table.referee import Referee
from benchmarks.wordings import SITUATIONS

CALLS = {
    "dice": [
        "roll two d six plus three",
        "roll 4d6, drop the lowest",
        "roll a d20 with advantage",
        "roll 2d6!+3",
        "roll a d8 for the goblin",
        "roll longsword",
        "could you chuck three d ten for me",
        "flip a coin",
        "undo",
    ],
    "player": [
        "roll it",
        "tag Cleo",
        "Awesome from Dev",
        "give Dev two points",
        "Dev's score is twelve",
        "Dev steps out",
        "hand the action over to Cleo",
        "knock a couple of points off Dev",
    ],
    "heroes": [
        "Milo rolls prowess plus running, normal, needs three",
        "give Milo two mojo",
        "two hours pass",
        "Milo has earned himself a point of mojo",
    ],
    "round": ["roll it", "Oru withdraws", "we have a deal", "Oru has had enough and backs out of the fight"],
}
ADDITIONS = "not plus minus + * / % ^ > < # -2 +5 x3 1.5".split()


def effect(situation, line):
    with Referee(Chance(0)) as referee:
        dialogue = Dialogue(referee)
        for step in SITUATIONS[situation]:
            dialogue.typed(f"Hey table, {step}")
        return dialogue.typed(line).call and referee.state


@pytest.mark.parametrize(("situation", "call"), [(each, call) for each, calls in CALLS.items() for call in calls])
def test_an_addition_changes_the_effect_or_stops_the_call(situation, call):
    assert (plain := effect(situation, f"Hey table, {call}"))
    rng = Random(call)
    for addition in [*ADDITIONS, *map(str, rng.sample(range(2, 41), 9))]:
        said = call.split()
        is_plus = addition in ("plus", "+")  # which rightly changes nothing before a number: "give Dev plus two"
        said.insert(len(said) if is_plus else rng.randint(0, len(said)), addition)
        for line in (f"Hey table, {' '.join(said)}", " ".join(said)):
            assert effect(situation, line) != plain, line
