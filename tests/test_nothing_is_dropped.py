"""Adding a number, sign, symbol or "not" to an accepted call never leaves its effect silently the same."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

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
ADDITIONS = st.integers(2, 40).map(str) | st.sampled_from("not plus minus + * / % ^ > < # -2 +5 x3 1.5".split())


def effect(situation, line):
    with Referee(Chance(0)) as referee:
        dialogue = Dialogue(referee)
        for step in SITUATIONS[situation]:
            dialogue.typed(f"Hey table, {step}")
        return dialogue.typed(line).call and referee.state


@settings(max_examples=600)
@given(st.sampled_from([(s, call) for s, calls in CALLS.items() for call in calls]), ADDITIONS, st.integers(0, 999))
def test_an_addition_changes_the_effect_or_stops_the_call(case, addition, seed):
    (situation, call), rng = case, Random(seed)
    said = call.split()
    is_plus = addition in ("plus", "+")  # which rightly changes nothing before a number: "give Dev plus two"
    said.insert(len(said) if is_plus else rng.randint(0, len(said)), addition)
    assert (plain := effect(situation, f"Hey table, {call}"))
    assert effect(situation, f"Hey table, {' '.join(said)}") != plain
    assert effect(situation, " ".join(said)) != plain
