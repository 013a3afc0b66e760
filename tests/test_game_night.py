"""The dice calls of other games' tables: checks, several results, follow-ups, odds, initiative, counts and picks."""

import itertools
import time
from fractions import Fraction

import pytest
from harness import Table, exact

from assistant.chance import Chance
from assistant.core import Illegal
from assistant.errors import Problem
from assistant.games.dice import model as m
from assistant.games.dice import notation, odds, rules, throwing
from assistant.games.dice.aids import counts, initiative, picks, timer
from assistant.games.dice.creatures import EACH_PLAYER
from assistant.reader import choices
from assistant.reader.senses import every_sense
from assistant.session import listening
from assistant.session.mouth import Mouth
from assistant.session.session import Session
from assistant.table import sheets
from assistant.table.seat_calls import Rename


@pytest.mark.parametrize(
    ("said", "faces", "answer"),
    [
        ("Roll two d six plus three", [4, 4], "Eleven, on two d six plus three."),
        ("Roll a perception check plus four", [20], "Twenty-four, a natural twenty, on d twenty plus four."),
        ("Roll a dex save plus two, DC 14", [12], "Fourteen, a success, on d twenty plus two, against fourteen."),
        ("Roll a d20 for stealth, DC 15", [14], "Fourteen, a fail, on d twenty, against fifteen."),
        ("roll d20+5 vs AC 15", [9], "Fourteen, a miss, on d twenty plus five, against fifteen."),
        (
            "Roll a d20 plus five to hit and a d8 for damage",
            [12, 5],
            "Seventeen to hit and five damage, on d twenty plus five, and d eight.",
        ),
        (
            "Roll two attacks at plus four",
            [2, 20],
            "Six and twenty-four, on d twenty plus four each. A natural twenty on the second.",
        ),
    ],
)
def test_the_result_comes_first(said, faces, answer):
    assert Table(faces=faces).type(said).say == answer


@pytest.mark.parametrize(
    ("said", "dice"),
    [
        ("Roll an attack plus five with advantage and 2d6 plus three fire damage", "2d20kh1+5; 2d6+3"),
        ("Roll a stealth check plus four and a d4", "1d20+4+1d4"),
        ("Roll a d20 plus two and a d4", "1d20+2+1d4"),
        ("Roll 2d6 fire damage and a d8 cold damage", "2d6+1d8"),
        ("Roll a d6 for each of the three goblins", "1d6; 1d6; 1d6"),
        ("Roll a d6 and a d8 separately", "1d6; 1d8"),
        ("Roll two d20 plus one, separately", "1d20+1; 1d20+1"),
        ("Roll 4d6, drop the lowest, twice", "4d6kh3; 4d6kh3"),
        ("Hey table, roll a set of stats", "; ".join(["4d6kh3"] * 6)),
    ],
)
def test_where_one_result_ends(said, dice):
    table = Table()
    assert table.type(said).call.dice == dice
    assert (len(table["totals"]), table["totals"][-1]) == (dice.count(";") + 1, table["total"])


@pytest.mark.parametrize("said", ["Roll a perception check", "Roll for initiative", "The ogre has 59 hit points"])
def test_what_a_gm_says_to_players_gets_silence(said):
    assert not Table().type(said)


@pytest.mark.parametrize(
    ("roll", "follow_ups", "faces", "totals"),
    [
        ("2d6+4", ["that's a crit"], [3, 4, 5, 6], [22]),
        ("2d6+4", ["that's a crit", "half that"], [3, 4, 5, 5], [10]),
        ("d20+5", ["add a d4", "minus one"], [10, 3], [17]),
        ("d20+5", ["no, plus six"], [10], [16]),
        ("3d6", ["reroll the one"], [1, 1, 4, 6], [11]),
        ("3d6", ["reroll the ones"], [1, 1, 4, 6, 5], [15]),
        ("4d6kh3", ["reroll the lowest"], [2, 3, 4, 5, 6], [15]),
        ("d20+5, d8+3", ["that's a crit"], [20, 2, 7], [25, 12]),
        ("d20+5, d8+3", ["add a d4", "add 2d6"], [10, 2, 3, 6, 6], [18, 17]),
        ("d20+5, d8+3", ["half that"], [10, 4], [15, 3]),
    ],
)
def test_a_follow_up_keeps_the_faces_and_is_undone_by_itself(roll, follow_ups, faces, totals):
    table = Table(faces=faces)
    table.type(f"roll {roll}")
    first = table["totals"]
    table.ask(*follow_ups)
    assert table["totals"] == totals
    table.ask(*["undo"] * len(follow_ups))
    assert table["totals"] == first


def test_advantage_after_the_roll_has_the_chances_of_advantage():
    def late(chance):
        state, _ = rules.apply(m.State(), m.Roll(dice="1d20"), chance)
        return rules.apply(state, m.Amend(change=(("advantage", "high"),)), chance)[0].latest.results[0].total

    assert exact(late) == {face: Fraction(2 * face - 1, 400) for face in range(1, 21)}


def test_a_crit_counts_once_and_is_not_rolled_again():
    table = Table()
    table.type("Roll a d20")
    assert "no damage" in table.ask("that's a crit").say
    table.type("Roll 2d6+4")
    assert "already" in table.ask("that's a crit", "that's a crit").say
    assert table.type("Roll again").call.dice == "2d6+4"


def test_the_faces_of_a_roll_include_those_from_before_its_follow_up():
    table = Table(faces=[3, 4, 5, 6])
    table.type("Roll 2d6+4")
    assert table.ask("that's a crit", "what were the dice?").say == "Three and four; then five and six."


def test_real_dice_are_asked_for_one_result_at_a_time():
    table = Table()
    table.ask("we roll our own dice")
    assert "roll two" in table.type("roll d20+5, 2d6+3", "twelve").say
    table.type("seven")
    table.ask("that's a crit")
    table.type("nine")
    assert table["totals"] == [17, 19]


def test_saved_rolls_are_a_person_s_or_the_table_s_and_follow_a_rename():
    table = Table(players="Ana Mike Mikey")
    table.referee.apply(m.Save(name="axe", owner="Mike", dice="1d20+7; 1d8+4"))
    table.referee.apply(m.Save(name="axe", owner="Mikey", dice="1d20+4"))
    assert table.type("Roll Mike's axe with advantage").call.dice == "2d20kh1+7; 1d8+4"
    assert table.type("Roll Mike's axe damage").call.dice == "1d8+4"
    assert table.type("Roll axe").say == "Whose axe?"
    assert table.type("Mikey").call.dice == "1d20+4"
    assert table.ask("roll Ana's axe").say == "No roll is saved as Ana's axe."
    table.referee.apply(m.Save(name="axe", dice="1d6"))
    assert table.type("Roll Ana's axe").call.dice == "1d6"
    table.referee.apply(initiative.SetInitiative(who="Mike", score=3))
    table.referee.apply(Rename(who="Mike", name="Bruno"))
    assert table["saved"] == {"axe": "1d6", "Bruno's axe": "1d20+7; 1d8+4", "Mikey's axe": "1d20+4"}
    assert table["initiative"] == ["Bruno"]


def test_a_file_of_rolls_is_entered_whole_or_not_at_all_and_leaves_the_game_alone():
    table = Table("awesome", "Ana Ben Cleo")
    with pytest.raises(Problem, match="Nothing was entered"):
        sheets.enter(table.referee, {"rolls": {"fireball": "8d6", "Ana": {"bow": "d20+dex"}}})
    assert table["saved"] == {}
    sheets.enter(table.referee, {"rolls": {"Fireball": "8d6", "Ana": {"bow": "d20+5, d8", "hit_points": 24}}})
    assert table["saved"] == {"fireball": "8d6", "Ana's bow": "1d20+5; 1d8"}
    assert (table["counts"], table["game"]) == ({"Ana": {"hit points": 24}}, "awesome")


@pytest.mark.parametrize(
    "written",
    "2d6+3 d8-d4 4d4kh3 3d6kl1 2d6ro1 3d4ro1kh2 3d6>=5 3d4kh2>=3 4dF d66 3d6/2 d4*d6 d12/d4 -2d4 d6*100000+d4".split(),
)
def test_odds_are_those_of_the_dice(written):
    formula = notation.parse(written)
    thrown = exact(lambda chance: throwing.roll(formula, chance).total)
    assert {total: its for total, its in odds.chances(formula).items() if its > 1e-12} == pytest.approx(thrown)


@pytest.mark.parametrize("written", ["2d4!", "d4r1", "2d4!>=3", "2d4!kh1", "dF!"])
def test_odds_of_open_ended_dice_agree_as_far_as_the_dice_are_followed(written):
    formula = notation.parse(written)
    thrown = exact(lambda chance: throwing.roll(formula, chance).total, most_throws=12)
    unfollowed, worked_out = float(thrown.pop(None)), odds.chances(formula)
    assert unfollowed < 1e-4
    assert {total: worked_out[total] for total in thrown} == pytest.approx(thrown, abs=unfollowed + 1e-12)


def test_odds_roll_nothing_and_the_absurd_is_refused():
    table = Table()
    assert table.ask("what are the odds of at least fifteen on a d20 plus five?").say.startswith("Fifty-five percent")
    assert table["totals"] == []
    assert "too many outcomes" in table.ask("what are the odds of at least fifteen on 1000d1000?").say


def test_initiative_goes_round_and_a_tie_goes_to_the_first_given():
    table = Table(players="Ana Ben", faces=[9, 4, 16])
    table.referee.apply(m.Save(name="initiative", owner="Ben", dice="1d20+5"))
    table.referee.apply(initiative.RollInitiative(who=(EACH_PLAYER,)))
    table.referee.apply(initiative.RollInitiative(who=("an ogre",), dice=("1d20-1",)))
    assert table["initiative_scores"] == {"Ana": 9, "Ben": 9, "the ogre": 15}
    said = [table.ask("who's next?").say for _ in range(4)]
    assert said == ["The ogre, then Ana.", "Ana, then Ben.", "Ben, then the ogre.", "The ogre, then Ana. Round two."]
    table.ask("take the ogre out of initiative")
    assert (table["initiative"], table["initiative_turn"]) == (["Ana", "Ben"], "Ana")
    table.ask("clear initiative", "undo")
    assert table["initiative_round"] == 2


def test_counts_stop_at_zero_and_belong_to_whoever_is_named():
    table = Table(players="Ana Ben", faces=[3, 8, 15, 5])
    table.referee.apply(counts.SetCount(who="the goblins", what="HP", value=7, repeat=2))
    table.referee.apply(counts.SetCount(who=EACH_PLAYER, what="arrows", value=20))
    table.referee.apply(counts.ChangeCount(who="Ana", what="arrow", amount=1))
    assert table.ask("goblin one takes twelve").say == "Zero hit points for Goblin one, down twelve."
    table.type("Roll an attack plus two and a d8 damage, twice, against AC 15")
    table.referee.apply(counts.ChangeCount(who="the second goblin", share="all"))
    assert table["counts"] == {
        "Goblin 1": {"hit points": 0},
        "Goblin 2": {"hit points": 2},
        "Ana": {"arrows": 19},
        "Ben": {"arrows": 20},
    }
    with pytest.raises(Illegal, match="no_count"):
        table.referee.apply(counts.ChangeCount(who="Goblin 3", amount=1))


def test_equal_counts_are_said_once_and_a_count_answers_to_its_last_word():
    referee = Table(players="Ana Ben").referee
    goblins = referee.apply(counts.SetCount(who="the goblins", value=1, repeat=2))
    assert goblins.words == "1 hit point each for Goblin 1 and Goblin 2."
    referee.apply(counts.SetCount(who="Ana", what="spell slots", value=3))
    assert referee.apply(counts.ChangeCount(who="Ana", what="slot", amount=1)).words.startswith("2 spell slots")
    assert referee.apply(counts.SetCount(who="Ana", what="slots", value=9)).words == "9 slots for Ana."


def test_the_timer_counts_down_and_can_be_added_to(monkeypatch):
    table, now = Table(), [time.time()]
    monkeypatch.setattr(time, "time", lambda: now[0])
    assert table.ask("set a timer for five minutes").say == "Five minutes, from now."
    now[0] += 100.5
    assert table.ask("how long is left?").say == "Three minutes and twenty seconds left."
    table.referee.apply(timer.SetTimer(seconds=60, more=True))
    assert table["timer.ends_at"] == now[0] + 260
    assert table.ask("cancel the timer").say == "The timer is off."


def test_the_timer_rings_once_and_a_cancelled_one_never(monkeypatch):
    table, now, said = Table(), [time.time()], []
    monkeypatch.setattr(time, "time", lambda: now[0])
    session = Session(table.referee, Mouth(timed=True))
    session.watchers.append(lambda answer: said.append(answer.say))
    blocks = listening.with_alarms(session, itertools.repeat(None))

    def after(seconds):
        now[0] += seconds
        next(blocks)
        return said

    table.ask("set a timer for one minute")
    assert [len(after(seconds)) for seconds in (0, 59, 2, 2)] == [0, 0, 1, 1]
    table.ask("set a timer for one minute", "undo")
    assert after(100) == ["Time is up."]


def test_the_words_overrule_the_network_on_which_of_two_opposites_was_said():
    sense = next(sense for sense in every_sense() if sense.label == "dice/dice_odds")
    said = "no more than 9 or more".split()
    chances = [{"": 0.2, "side=over": 0.5, "side=at most": 0.2, "side=at least": 0.1} for _ in said]
    choices.settle(sense, said, chances)
    assert [max(its, key=its.get) for its in chances] == [*["side=at most"] * 3, "side=over", *["side=at least"] * 2]
    assert [its[""] for its in chances] == [0.2] * 6


def test_a_pick_can_be_anyone_who_is_not_left_out():
    state = m.State(players=("Ana", "Ben", "Cleo"))
    picked = {rules.apply(state, picks.PickPlayer(besides=("Ben",)), Chance(seed))[0].picked for seed in range(30)}
    assert picked == {"Ana", "Cleo"}
    table = Table()
    assert table.ask("pick one of fish and chips, curry or pizza").call.options == ("fish and chips", "curry", "pizza")
    entry = table.ask("roll on the vipers table").call.entry
    assert entry
    assert table["picked"] == entry
