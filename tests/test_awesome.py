from fractions import Fraction
from functools import cache
from random import Random
from typing import get_args

import numpy as np
import pytest
from harness import Table, exact

from assistant.core import Illegal, Missing
from assistant.games.awesome import calls, rules
from assistant.games.awesome.intents import INTENTS


def playing(*faces, players="Ana Ben Cleo Dev"):
    table = Table("awesome", players, faces)
    table.type("Next player")
    return table


@pytest.mark.parametrize(("shtick", "actions"), [(False, 2.789510), (True, 3.955241)])
def test_a_turn_lasts_exactly_as_long_as_the_rules_imply(shtick, actions):
    @cache
    def goes_on(score):
        state, _ = rules.apply(rules.start(("Ana", "Ben"), "Ana"), calls.NextPlayer(), None)
        state = state.with_character("Ben", score=score)

        def roll(chance):
            after, _ = rules.apply(state, calls.RollIt(shtick=shtick), chance)
            return after.turn == "Ben" and after.score

        return exact(roll)

    steps = np.array([[float(goes_on(a).get(b, Fraction())) for b in range(1, 21)] for a in range(1, 21)])
    assert np.linalg.solve(np.eye(20) - steps, np.ones(20))[-1] == pytest.approx(actions, abs=1e-6)


def test_votes_move_the_score_before_the_roll_and_a_failing_roll_stands():
    table = playing(19)
    assert table.type("Lame!", "Lame from Dev", "Hey table, undo", "Awesome from Dev").say == ""
    assert "Everyone has voted" in table.ask("awesome").say
    table.ask("Ben's score is eighteen")
    assert table.type("Roll it").say.startswith("Ben stops: nineteen is the new score. Over to Ana.")
    [rolled] = (event for event in next(table.referee.log.history()).events if event["kind"] == "turn_rolled")
    assert (rolled["against"], sorted(rolled["votes"])) == (18, ["awesome", "lame"])
    assert (table["scores.Ben"], table["turn"]) == (19, "Ana")


def test_a_seat_s_later_vote_stands_and_totally_stands_for_everyone():
    table = playing()
    table.type("Awesome from Cleo", "Lame from Cleo")
    assert table["scores.Ben"] == 19
    table.type("Totally awesome")
    assert (table["scores.Ben"], table["turn"], table["ballots"]) == (22, "Ben", [])


def test_with_one_player_there_is_no_vote_tag_or_duel():
    table = playing(players="Ana Ben")
    assert not table.type("Totally lame!")
    assert "Director" in table.type("Tag Ana").say
    assert "Director" in table.type("I challenge Ana to a duel").say
    assert (table["turn"], table["scores.Ben"]) == ("Ben", 20)


def test_the_other_shtick_die_can_be_taken_only_straight_away():
    table = playing(10, 4, 15, 2, 3)
    table.type("Roll it", "Roll with shtick")
    assert (table["scores.Ben"], table["turn"]) == (4, "Ben")
    table.type("Take the other die")
    assert (table["scores.Ben"], table["turn"]) == (15, "Ana")
    table.type("Next player", "Roll with shtick", "Awesome!")
    assert not table.type("Take the other die")


@pytest.mark.parametrize(
    ("right", "wrong"),
    [({"face": 4}, {"face": 15}), ({"dropped": 15}, {"dropped": 4}), ({"which": "lower"}, {"which": "higher"})],
)
def test_a_shtick_die_that_is_described_is_taken_only_if_it_is_the_other_one(right, wrong):
    table = playing(4, 15)
    table.type("Roll with shtick")
    with pytest.raises(Illegal) as refused:
        table.referee.apply(calls.OtherDie(**wrong))
    assert table.referee.refusal(refused.value) == "I kept the 15. The other die is 4."
    table.referee.apply(calls.OtherDie(**right))
    assert table["scores.Ben"] == 4


def test_a_score_is_changed_from_a_number_only_if_it_stands_there():
    table = playing()
    with pytest.raises(Illegal) as refused:
        table.referee.apply(calls.SetScore(who="Dev", was=12, score=15))
    assert table.referee.refusal(refused.value) == "I have Dev on 20, so I changed nothing."
    table.referee.apply(calls.SetScore(who="Dev", was=20, score=15))
    assert table["scores.Dev"] == 15


def test_a_vote_from_everyone_but_one_is_not_unanimous():
    table = playing(players="Ana Ben Cleo Dev Eve")
    table.referee.apply(calls.Vote(vote="lame", totally=True, besides=("Dev",)))
    assert (table["turn"], table["scores.Ben"]) == ("Ben", 18)
    assert [ballot["seat"] for ballot in table["ballots"]] == ["Cleo", "Eve"]
    with pytest.raises(Illegal, match="no_voters"):
        table.referee.apply(calls.Vote(vote="lame", totally=True, besides=("Cleo", "Dev", "Eve")))


def test_after_a_chain_of_tags_the_schedule_goes_on_from_where_it_began():
    table = playing()
    table.type("Tag Dev", "Tag Clio")
    assert "already played" in table.type("Tag Ben").say
    table.type("I succumb to my weakness", "Next player")
    assert table["turn"] == "Cleo"


def test_a_roll_in_the_director_s_turn_starts_the_next_player_s():
    table = Table("awesome", "Ana Ben Cleo", [3, 7, 5])
    table.type("Roll a d20")
    assert (table["total"], table["turn"]) == (3, "Ana")
    assert "Ben goes on" in table.type("Roll it").say
    table.type("Roll a d20")
    assert (table["total"], table["scores.Ben"]) == (3, 5)


def test_sidelining():
    table = Table("awesome", "Ana Ben Cleo Dev", [9])
    assert "plays next" in table.type("Sideline Ben").say
    table.type("Sideline Cleo", "Sideline Dev", "Next player", "I rescue Dev")
    assert "free action" in table.type("Tag Cleo").say
    assert "free action" in table.type("Awesome from Ben").say
    table.type("Done", "Roll it")
    assert table["scores.Cleo"] == 9
    assert not any(character["sidelined"] for character in table["characters"].values())


def test_a_duel_of_three_goes_clockwise_until_one_is_left():
    table = playing(5, 6, 7, 20, 3, 20, players="Ana Ben Cleo Dev Eve")
    table.type("I challenge Eve and Cleo to a duel", "We accept")
    assert "no tagging" in table.type("Tag Dev").say
    turns = [(table.type("Roll it"), table["turn"])[1] for _ in range(6)]
    assert turns == ["Cleo", "Eve", "Ben", "Cleo", "Eve", "Cleo"]
    assert table["free_action"] == "victory"
    table.type("Done", "Next player")
    assert table["turn"] == "Dev"


def test_unanimous_votes_in_a_duel():
    table = playing()
    table.type("I challenge Cleo to a duel", "I accept", "Totally awesome")
    assert table["turn"] == "Cleo"
    table.type("Totally lame")
    assert (table["turn"], table["free_action"]) == ("Ben", "victory")
    table.type("High five")
    assert table["director"] == "Ben"

    table = playing(20, players="Ana Ben Cleo")
    table.type("I challenge Cleo to a duel", "yes")
    assert "must roll" in table.type("Lame").say
    table.type("Roll it", "Done", "Next player")
    assert (table["scores.Ben"], table["turn"]) == (20, "Cleo")


def test_a_declined_duel_and_weakness_in_a_duel():
    table = playing(8, 4)
    table.type("I challenge Cleo to a duel", "I decline", "Roll it")
    assert (table["turn"], table["duel"]) == ("Ben", None)
    table.type("I challenge Cleo and Dev to a duel", "Dev declines", "I accept", "I succumb to my weakness")
    assert (table["turn"], table["scores.Ben"]) == ("Cleo", 20)


def test_high_fives():
    table = playing(9)
    table.type("Roll it", "High five!", "High five!", "No high five")
    assert (table["director"], table["turn"], table["scores.Ben"], table["scene"]) == ("Ana", "Ana", 9, 1)
    table.type("High five!", "Next player")
    assert (table["director"], table["turn"], table["scores.Ben"]) == ("Ben", "Cleo", 9)


def test_joining_stepping_out_and_leaving():
    table = playing()
    assert "nickname" in table.ask("Clio joins").say
    assert "nickname" in table.ask("Lame joins").say
    table.ask("Eve joins after Ben", "Cleo steps out")
    table.type("Lame", "Lame", "Next player")
    assert (table["scores.Ben"], table["turn"], table["scores.Eve"]) == (18, "Eve", 20)
    table.ask("Ana leaves")
    assert (table["director"], table["players"]) == ("Ben", ["Ben", "Eve", "Cleo", "Dev"])


def test_character_creation_asks_the_right_neighbours():
    table = Table("awesome", "Ana Ben Cleo Dev")
    assert table.ask("make characters").say.startswith("Ben, describe")
    assert "Ana, what is Ben's shtick?" in table.type("His name is Max Power").say
    assert "Cleo, what is Ben's weakness?" in table.type("His shtick is throwing 2 knives").say
    assert "Cleo, describe" in table.type("Skip").say
    table.type("Her name is Blaze", "Skip the rest", "Next player", "Tag Blaze")
    assert table["turn"] == "Cleo"
    assert table.ask("what is Max Power's shtick?").say == "Ben's shtick is throwing two knives."


def test_a_real_die_must_be_possible():
    table = playing()
    assert "cannot show" in table.ask("I rolled twenty-one").say
    table.ask("we roll our own dice")
    assert table.type("Roll it").say == "What did you roll?"
    table.type("Fourteen")
    assert table["scores.Ben"] == 14


def test_a_duel_waits_for_everyone_if_they_answer_by_name():
    table = Table("awesome", "Ana Ben Cleo Dev Eve")
    asked = table.type("Next player", "I challenge Cleo, Dev and Eve to a duel", "Cleo accepts").say
    assert asked.endswith("Dev and Eve, do you accept?") and not table["duel"]
    table.type("Dev accepts", "I decline")
    assert table["duel.standing"] == ["Ben", "Cleo", "Dev"]


def test_only_the_next_player_can_be_told_that_it_is_their_turn():
    table = Table("awesome", "Ana Ben Cleo")
    assert (table.type("Cleo, your turn").say, table["turn"]) == ("Ben is next.", "Ana")


def test_a_weakness_that_was_just_read_back_can_be_corrected():
    table = Table("awesome", "Ana Ben Cleo")
    table.ask("make characters")
    table.type("My name is Rex", "His shtick is knives", "His weakness is cats")
    assert "Cleo, describe your character" in table.type("No wait, his weakness is bats").say
    assert (table["characters.Ben.weakness"], table["characters.Cleo.weakness"]) == ("bats", "")


def test_with_real_dice_it_waits_through_a_late_vote_and_for_both_shtick_dice():
    table = Table("awesome", "Ana Ben Cleo Dev")
    table.ask("we roll our own dice")
    assert table.type("Next player", "Roll with shtick", "Lame!", "Seven").say == "And the other die?"
    table.type("Twelve")
    assert table["scores.Ben"] == 12
    assert table.ask("you roll the dice").say == "I will roll."


def test_naming_the_players_again_keeps_their_characters_unless_the_game_is_new():
    table = Table("awesome", "Ana Ben Cleo")
    table.ask("Ben's shtick is knives and his weakness is cats", "take two points from Ben")
    table.ask("let's play Awesome with Ana, Ben, Cleo and Sam")
    assert [table[f"characters.Ben.{part}"] for part in ("shtick", "weakness", "score")] == ["knives", "cats", 18]
    table.ask("start a new game of Awesome")
    assert (table["characters.Ben.shtick"], table["scores.Ben"]) == ("", 20)


def test_only_a_name_is_seated():
    table = Table("awesome", "Ana Ben Cleo")
    for line in ("add a complication", "add Sam and Zoe", "my friend Bob joins", "add a point to Ben", "add Eve"):
        table.ask(line)
    assert table["players"] == ["Ana", "Ben", "Cleo", "Sam", "Zoe", "Bob", "Eve"]


def said(table, intent, *slots):
    """The answer to a call as the reader would make it."""
    call = next(each for each in INTENTS if each.name == intent).call(slots)
    return table.referee.apply(call).words


@pytest.mark.parametrize(
    ("line", "score"),
    [
        ("Wow, that was so awesome!", 21),
        ("So lame, dude", 19),
        ("Meh, pretty lame", 19),
        ("Dude, that's totally awesome", 23),
        ("Hey table, thumbs down", 19),
        ("Thumbs down", 20),
        ("Okay, awesome", 20),
        ("That's not lame", 20),
        ("That was awesome last week", 20),
        ("That's an awesome hat", 20),
    ],
)
def test_an_exclamation_is_a_vote_only_if_it_is_nothing_but_a_verdict(line, score):
    table = playing(players="Ana Ben Cleo Dev Eve")
    table.type(line)
    assert table["scores.Ben"] == score


def test_several_seats_vote_at_once_or_not_at_all():
    table = playing(players="Ana Ben Cleo Dev Eve")
    assert "Ben has no vote" in table.type("Lame from Cleo and Ben").say
    table.type("Lame!", "Awesome from Cleo and Dev")
    assert table["scores.Ben"] == 21
    assert "Totally awesome" in table.type("Cleo, Dev and Eve vote awesome").say
    assert (table["scores.Ben"], table["ballots"]) == (23, [])


def test_a_vote_is_taken_back_from_a_shout_before_a_seat():
    table = playing(players="Ana Ben Cleo Dev Eve")
    table.type("Lame!", "Lame from Dev")
    assert "no such vote" in table.ask("I take back my awesome").say
    assert table.type("I take back my lame").say == "One lame taken back. Ben is at nineteen."
    assert table["ballots"] == [{"vote": "lame", "seat": "Dev"}]
    assert "no such vote" in table.type("Cleo takes back her vote").say
    said(table, "vote", ("vote", "awesome"), ("instead", "1"))
    assert table["scores.Ben"] == 21


def test_a_deciding_vote_can_be_taken_back_only_straight_away():
    table = playing()
    table.type("Lame!", "Lame!", "I take back my lame")
    assert (table["turn"], table["scores.Ben"]) == ("Ben", 19)
    table.type("Lame!", "Next player", "I take back my lame")
    assert (table["turn"], table["scores.Ben"]) == ("Cleo", 18)

    table = Table("awesome", "Ana Ben Cleo")
    table.type("Totally bogus", "Totally bogus", "Totally bogus", "Ben takes back his bogus")
    assert (table["over"], table["bogus"]) == (False, 2)


@pytest.mark.parametrize("seed", range(20))
def test_whoever_left_comes_back_to_the_same_seat_score_and_character(seed):
    rng, players = Random(seed), ["Ana", "Ben", "Cleo", "Dev", "Gus", "Hiro"]
    table = Table("awesome", " ".join(players))
    for score, player in enumerate(players, 1):
        table.ask(f"{player}'s score is {score}", f"{player}'s shtick is trick {score}")
    before, leaving = table["characters"], rng.sample(players, 4)
    table.ask(*(f"{player} leaves" for player in leaving))
    assert table["players"] == [player for player in players if player not in leaving]
    table.ask(*(f"{player} {rng.choice(['is back', 'joins'])}" for player in rng.sample(leaving, 4)))
    assert (table["players"], table["characters"]) == (players, before)


def test_someone_who_left_can_do_nothing_but_come_back():
    table = playing()
    assert "Dev is already here" in table.ask("Dev is back").say
    table.ask("Dev's score is nine", "Dev leaves")
    for line in ("tag Dev", "Dev directs", "awesome from Dev", "Eve joins after Dev", "what is Dev's shtick?"):
        assert table.ask(line).say.startswith("Dev has left."), line
    table.ask("let's play Awesome with Ana and Ben", "Dev joins after Ana", "Cleo is back")
    assert (table["players"], table["scores.Dev"]) == (["Ana", "Dev", "Ben", "Cleo"], 9)


def test_minus_lowers_a_score_or_the_strikes():
    table = Table("awesome", "Ana Ben Cleo")
    table.ask("give Ben minus two points", "add minus three to Ben", "Cleo's score is minus one")
    assert (table["scores.Ben"], table["scores.Cleo"]) == (15, -1)
    table.ask("set the strikes to two")
    assert said(table, "set_strikes", ("relative", "1"), ("minus", "1"), ("strikes", 1)) == "1 strike."
    with pytest.raises(Illegal):
        said(table, "set_score", ("who", "Ben"), ("score", 3), ("score", 4))


def test_a_plain_answer_is_whichever_trait_is_asked_for():
    table = Table("awesome", "Ana Ben Cleo")
    with pytest.raises(Missing):
        said(table, "describe", ("trait", "shtick"), ("text", "knives"))
    table.ask("make characters")
    for intent, text in [("answer_name", "blaze"), ("answer_trait", "knives"), ("answer_trait", "cats")]:
        waited_for = {each.name for each in INTENTS if each.unaddressed(table.referee.state.games["awesome"])}
        assert waited_for & {"answer_name", "answer_trait"} == {intent}
        said(table, intent, ("text", text))
    assert [table[f"characters.Ben.{trait}"] for trait in ("name", "shtick", "weakness")] == ["Blaze", "knives", "cats"]


def test_questions_about_the_table_are_answered_and_change_nothing():
    table = playing(10, players="Ana Ben Cleo Dev Eve")
    table.ask("Ben plays Blaze")
    table.type("Tag Cleo", "Roll it", "Awesome from Dev", "Lame!")
    before = table.referee.state
    answers = {
        "target": "Cleo needs 10 or under: 50%, or 75% with the shtick.",
        "tags": "Cleo can tag Dev or Eve.",
        "sidelining": "Ana can sideline Ben, Dev or Eve.",
        "voters": "Ben, Dev and Eve can vote. Voted so far: Dev and 1 with no name.",
        "next": "Ana is next, then Cleo.",
        "cast": "Ben plays Blaze. I have no character's name for Ana, Cleo, Dev and Eve.",
        "scene": "Scene 1, directed by Ana.",
        "duel": "There is no duel.",
    }
    assert {about: said(table, f"ask_{about}") for about in get_args(calls.Subject)} == answers
    assert "No strikes." in table.ask("what's the score?").say
    assert table.referee.state == before
    table.type("I challenge Eve to a duel")
    assert "Waiting for Eve" in table.ask("what's the score?").say
    table.type("I accept")
    assert table.ask("who's next?").say == "Eve is next."
    assert table.ask("who can I tag?").say == "Cleo can tag nobody just now."


def test_a_challenge_to_everyone_leaves_out_the_director_and_the_challenger():
    table = playing()
    assert said(table, "challenge", *(("who", player) for player in table["players"])) == "A challenge from Ben."
    table.type("We accept")
    assert table["duel.standing"] == ["Ben", "Cleo", "Dev"]
