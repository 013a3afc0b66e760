"""What the pieces that the reader finds in a fight come to, once they are through the makers and the rules."""

import random
import time

import pytest
from harness import Table

from assistant.core import Illegal
from assistant.games.dice.aids.intents import INTENTS as AIDS
from assistant.games.dice.intents import INTENTS

BY_NAME = {intent.name: intent for intent in (*INTENTS, *AIDS)}


def call(intent, pieces=""):
    """`pieces` is like "who=Ana, plus=3"."""
    pairs = (piece.split("=") for piece in pieces.split(", ") if piece)
    is_number = {slot for slot, piece in BY_NAME[intent].pieces.items() if piece.is_number}
    return BY_NAME[intent].call(tuple((slot, int(value) if slot in is_number else value) for slot, value in pairs))


def do(table, intent, pieces=""):
    return table.referee.apply(call(intent, pieces))


@pytest.mark.parametrize(
    ("pieces", "dice"),
    [
        ("sides=20, plus=5, sides=4, sign=-1", "1d20+5-1d4"),
        ("purpose=attack, plus=5, sides=4, sign=-1, against=15", "1d20+5-1d4"),
        ("sides=8, sign=1, plus=3", "1d8+3"),
        ("plus=7, sides=8, plus=4", "1d20+7; 1d8+4"),
        ("plus=7, count=2, sides=6", "2d6+7"),
        ("armour=1, against=16, purpose=attack, plus=4, count=2, sides=10, plus=2", "1d20+4; 2d10+2"),
        ("sides=20, plus=4, sides=6, plus=2, purpose=attack", "1d20+4; 1d6+2"),
        ("check=1, who=Ana, plus=3, who=Ben, minus=1, against=14", "1d20+3; 1d20-1"),
        ("advantage=high, check=1, who=Ana, plus=3, who=Ben, plus=1", "2d20kh1+3; 2d20kh1+1"),
        ("check=1, plus=3, who=Ana, plus=1, who=Ben", "1d20+3; 1d20+1"),
        ("check=1, who=Ana, who=Ben, plus=3", "1d20+3"),
        ("check=1, plus=3, check=1, plus=5", "1d20+3; 1d20+5"),
        ("repeat=2, purpose=attack, plus=7, apart=1, plus=2, sides=8", "1d20+7; 1d8; 1d20+2; 1d8"),
        ("repeat=2, purpose=attack, plus=7, plus=2", "1d20+7+2; 1d20+7+2"),
        ("purpose=attack, plus=5, purpose=attack, plus=2", "1d20+5+2"),
        ("plus=6, purpose=attack, sides=10, plus=4, plus=5, purpose=attack, sides=6", "1d20+6; 1d10+4; 1d20+5; 1d6"),
        ("sign=1, _=1, count=3, sides=6", "3d6"),
    ],
)
def test_each_modifier_and_sign_goes_to_its_own_dice(pieces, dice):
    assert call("roll_dice", pieces).dice == dice


@pytest.mark.parametrize(
    "pieces",
    [
        "sides=6, sign=-1",
        "sides=20, sign=-1, plus=3",
        "sides=20, sign=1, sides=4, sign=-1",
        "repeat=3, purpose=attack, plus=7, apart=1, plus=2",
    ],
)
def test_a_sign_or_a_modifier_with_no_clear_place_is_refused(pieces):
    with pytest.raises(Illegal):
        call("roll_dice", pieces)


@pytest.mark.parametrize(
    "pieces", ["sides=6, sign=-1", "sign=-1, sign=-1, sides=6", "sign=-1, purpose=attack, sides=6"]
)
def test_a_die_is_taken_off_the_last_roll_wherever_its_sign_stands(pieces):
    table = Table(faces=[12, 4])
    table.type("roll d20+5")
    do(table, "amend_roll", pieces)
    assert table["total"] == 13


def test_a_saved_roll_is_rolled_for_each_player_and_keeps_its_attack_when_damage_is_added():
    table = Table(players="Ana Ben", faces=[10, 10, 10, 3])
    do(table, "save_roll", "owner=Ben, name=stealth, plus=5")
    do(table, "save_roll", "name=axe, plus=7, sides=8, plus=4")
    do(table, "roll_saved", "name=stealth, owner=each player")
    assert [(each["label"], each["total"]) for each in table["results"]] == [("Ana", 10), ("Ben", 15)]
    do(table, "roll_saved", "name=axe, plus=2, purpose=damage")
    assert table["totals"] == [17, 9]


def test_the_odds_of_the_last_roll_are_of_its_goal_or_else_its_total():
    table = Table(faces=[19, 3])
    table.type("roll d20")
    assert do(table, "dice_odds", "last=1").events[0].answer == pytest.approx(0.1)
    table.type("roll d20 vs DC 11")
    assert do(table, "dice_odds", "last=1").events[0].answer == pytest.approx(0.5)
    average = BY_NAME["dice_odds"].call((("average", "1"), ("last", "1")))
    assert table.referee.apply(average).events[0].answer == pytest.approx(10.5)


def test_a_random_number_covers_its_range():
    assert call("random_number", "lowest=5, sides=10").dice == "1d6+4"
    assert call("random_number", "lowest=1, sides=10").dice == "1d10"


def test_initiative_gives_each_group_its_own_modifier_and_a_group_leaves_together():
    table = Table(players="Ana Ben", faces=[10] * 5)
    do(table, "save_roll", "owner=Ana, name=initiative, plus=5")
    do(table, "roll_initiative", "who=each player, repeat=2, who=goblins, plus=2, who=the ogre, minus=1")
    assert [*table["initiative_scores"].values()] == [15, 10, 12, 12, 9]
    do(table, "go_to_turn", "who=the first goblin")
    do(table, "leave_initiative", "who=the goblins")
    assert (table["initiative"], table["initiative_turn"]) == (["Ana", "Ben", "the ogre"], "Ben")


@pytest.mark.parametrize("seed", range(20))
def test_a_move_in_the_order_leaves_the_others_as_they_were(seed):
    rng, table, names = random.Random(seed), Table(), ["Ana", "Ben", "Cleo", "Dev"]
    for name in names:
        do(table, "set_initiative", f"who={name}, score={rng.randint(1, 3)}")
    (who, other), is_before, old = rng.sample(names, 2), rng.random() < 0.5, table["initiative"]
    do(table, "go_to_turn", f"who={who}")
    do(table, "move_initiative", f"who={who}, other={other}" + ", before=1" * is_before)
    new = table["initiative"]
    assert new.index(other) - new.index(who) == (1 if is_before else -1)
    assert [name for name in new if name != who] == [name for name in old if name != who]
    assert table["initiative_turn"] == (old[old.index(who) + 1] if new.index(who) > old.index(who) else who)


def test_counts_find_a_group_or_a_short_name_and_go_back_to_full():
    table = Table(players="Ana Ben")
    do(table, "set_count", "repeat=2, who=wolves, value=11")
    do(table, "set_count", "who=the red dragon, value=90")
    do(table, "change_count", "who=the wolves, amount=4, share=double")
    do(table, "change_count", "who=the dragon, amount=9")
    assert [its["hit points"] for its in table["counts"].values()] == [3, 3, 81]
    with pytest.raises(Illegal):
        do(table, "change_count", "who=the wolf, amount=1")
    do(table, "set_count", "who=wolf 2, value=1")
    do(table, "restore_counts", "who=the wolves")
    assert [its["hit points"] for its in table["counts"].values()] == [11, 11, 81]


def test_what_is_found_starts_a_count_and_what_is_given_leaves_the_giver():
    table, gain = Table(players="Ana Ben"), BY_NAME["change_count"].call
    table.referee.apply(gain((("gains", "1"), ("who", "Ana"), ("amount", 50), ("what", "gold"))))
    table.referee.apply(gain((("gains", "1"), ("giver", "Ana"), ("who", "Ben"), ("amount", 5), ("what", "gold"))))
    assert table["counts"] == {"Ana": {"gold": 45}, "Ben": {"gold": 5}}
    with pytest.raises(Illegal):
        table.referee.apply(gain((("gains", "1"), ("who", "the ogre"), ("amount", 5), ("what", "HP"))))


def test_a_paused_timer_keeps_its_time(monkeypatch):
    table = Table()
    for now, intent, pieces in [(0, "set_timer", "minutes=2"), (30, "pause_timer", ""), (500, "resume_timer", "")]:
        monkeypatch.setattr(time, "time", lambda now=now: now)
        do(table, intent, pieces)
    assert table["timer.ends_at"] == 590
    table.referee.apply(BY_NAME["resume_timer"].call((("afresh", "1"),)))
    assert table["timer.ends_at"] == 620


def test_a_random_monster_is_one_of_its_kind():
    table, picked = Table(players="Ana"), set()
    do(table, "set_count", "repeat=2, who=goblins, value=7")
    do(table, "set_count", "who=the ogre, value=59")
    for _ in range(12):
        do(table, "pick_player", "among=goblin")
        picked.add(table["picked"])
    assert picked == {"Goblin 1", "Goblin 2"}
