"""Calls as people say them when they have not read the manual."""

import pytest
from harness import Table

from assistant.games.seats import as_called
from benchmarks.wordings import outcome, played


@pytest.mark.parametrize(
    ("situation", "documented", "other"),
    [
        ("dice", "Roll a d20 plus 5", "Roll a d20 for stealth plus five"),
        ("dice", "Roll a d20", "Roll a d20 to see if you hit"),
        ("dice", "Roll a d20, DC 15", "Roll a d20 against DC 15"),
        ("dice", "Roll 3d6 exploding", "Roll three d sixes, sixes explode"),
        ("dice", "Roll 8d10 counting 7 or higher", "Roll 8d10 and count the ones that are 7 or higher"),
        ("dice", "Roll 8d10 counting 1 or lower", "Roll 8d10 and count the ones"),
        ("dice", "Hey table, d10", "Hey table, could you pick a number between one and ten for us, please?"),
        ("dice", "Hey table, note that we leave", "Hey table, write down that, um, we leave, please"),
        ("director", "Next player", "Okay Ben, you're up"),
        ("player", "Roll with shtick", "I'm using my shtick, roll it"),
        ("player", "Lame from Cleo", "No wait, lame from Cleo"),
        ("player", "Hey table, what is Cleo's weakness?", "Hey table, Cleo's weakness is what?"),
        ("player", "Hey table, Cleo plays Shadow", "Hey table, Cleo is playing a ninja called Shadow"),
        ("heroes", "Roll 8 dice, normal", "Can you roll 8 dice against normal?"),
        ("heroes", "Hey table, Milo has archery 3", "Hey table, Milo's got archery at rank 3"),
        ("heroes", "Hey table, set Milo's wits to 5", "Hey table, Milo's wits are now 5"),
        ("heroes", "Hey table, set Milo's wits to 3", "Hey table, Milo's wits goes up by one"),
        ("heroes", "Hey table, give Milo 1 mojo", "Hey table, Milo has one more mojo"),
        ("declared", "Unfavorable, risking 2 mojo", "Unfavorable, two mojo"),
        ("declared", "Unfavorable", "Hey table, fifteen"),
        ("player", "Hey table, rename Dev to Devon", "Hey table, call Dev Devon"),
        ("player", "Hey table, Dev steps out", "Hey table, skip Dev until he's back"),
        ("heroes", "Hey table, Milo has wrestling 4", "Hey table, Milo has wrestling 2, no, 4"),
        ("player", "Hey table, it's Dev's turn", "Hey table, it was Dev's turn"),
        ("player", "Hey table, what is Cleo's weakness?", "Hey table, what weakness does Cleo have?"),
    ],
)
def test_these_mean_the_same(situation, documented, other):
    assert outcome(situation, documented, other) == "right"


def test_a_sure_reading_is_acted_on_by_sound_too():
    table = Table("awesome", "Ana Ben Cleo Dev")
    table.hear("Hey table, it was Dev's turn")
    assert table["turn"] == "Dev"


@pytest.mark.parametrize(
    ("situation", "line"),
    [
        ("dice", "roll a d20 plus five, or maybe plus six"),
        ("dice", "don't undo"),
        ("dice", "that is not a bad idea"),
        ("player", "is Ben's score twelve?"),
        ("player", "did Dev leave?"),
        ("player", "remove Ben's vote"),
        ("heroes", "nobody plays Milo"),
        ("chapter", "start a conflict between Borin and Sabet"),
    ],
)
def test_no_guess_drops_a_number_a_name_or_a_denial_or_turns_a_question_into_a_change(situation, line):
    answer, state = played(situation, f"Hey table, {line}")
    assert answer.say and state == played(situation, "")[1]


@pytest.mark.parametrize("line", ["Roll 2d6 for damage if you hit", "Roll a d20 for initiative when the fight starts"])
def test_a_roll_that_is_put_off_gets_silence(line):
    assert not Table().type(line)


def test_an_attack_is_never_added_to_its_damage():
    assert Table().type("Roll d20+7 to hit and 2d6+4 for damage").call.dice == "1d20+7; 2d6+4"
    assert Table().type("Roll 2d6 fire damage and 2d4 cold damage").call.dice == "2d6+2d4"


def test_dictation_keeps_a_last_word_that_could_be_a_courtesy():
    assert Table().ask("note that we must leave now").call.text == "we must leave now"


def test_words_that_are_not_names_seat_nobody():
    assert Table().ask("start a game of Awesome with my friends").say.startswith("Who is playing?")


def test_a_character_who_takes_something_is_not_seated_as_a_player():
    answer, state = played("chapter", "Hey table, Oru takes the sword")
    assert not answer.call and state.games["iawa"].players == ("Gia", "Ben", "Cleo")


def test_a_short_name_stands_for_the_one_name_that_it_fits():
    ways = as_called(["Old Nestor", "Borin the Bold", "the master mason", "the first twin", "the other twin"])
    assert (ways["Nestor"], ways["Borin"], ways["the mason"]) == ("Old Nestor", "Borin the Bold", "the master mason")
    assert not {"Old", "twin", "the twin"} & ways.keys()
    table = Table("iawa", "Gia Ben")
    table.ask("add the master mason to the cast", "Ben plays the mason")
    assert {name: sheet["player"] for name, sheet in table["characters"].items()} == {"the master mason": "Ben"}


def test_a_dictation_past_the_limit_is_told_why():
    assert Table().ask("note that " + "far " * 200).call
    assert Table().ask("note that " + "far " * 201).say == "That is too long. I can take two hundred words at a time."
