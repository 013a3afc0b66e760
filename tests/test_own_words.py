"""The learned reader, with the shipped weights, on typed lines and on evidence that is made up here."""

from dataclasses import replace

import pytest
from harness import Table

from assistant.errors import Problem
from assistant.hearing.recogniser import Candidate, Heard
from assistant.reader import reader, senses


def playing():
    table = Table("awesome", "Ana Ben Cleo Dev Xiao")
    table.type("Next player")
    return table


def heroes():
    table = Table("real20", "Gia Ben Cleo")
    table.ask("new hero Milo with prowess 4, wits 2, renown 3", "new hero Atalanta with prowess 3, wits 2, renown 1")
    return table


def heard(table, *candidates, **evidence):
    return table.dialogue.heard(Heard(tuple(Candidate(*each) for each in candidates), 0, 1, True, **evidence))


def test_the_shipped_weights_know_every_sense():
    """If not, run `python -m training.reader`."""
    trained = reader.Reader()
    assert not [sense.label for sense in senses.every_sense() if not trained.knows(sense)]


def test_a_call_inside_story_is_acted_on_with_no_question():
    table = Table("awesome", "Ana Ben Cleo Hannah")
    answer = table.ask("a net drops from the rafters onto Hannah, so she's out of the fight for now")
    assert (answer.say, table["characters.Hannah.sidelined"]) == ("Hannah is sidelined.", True)


def test_him_is_the_last_hero_named_and_everybody_is_each_of_them():
    table = heroes()
    table.ask("read Milo's sheet", "give him another point of mojo")
    assert (table["heroes.Milo.mojo"], table["heroes.Atalanta.mojo"]) == (3, 2)
    table.ask("everybody gets a mojo")
    assert (table["heroes.Milo.mojo"], table["heroes.Atalanta.mojo"]) == (4, 3)
    table.ask("undo")
    assert (table["heroes.Milo.mojo"], table["heroes.Atalanta.mojo"]) == (3, 2)


def test_two_dictations_in_one_breath_are_kept_apart_and_undone_together():
    table = Table("awesome", "Ana Ben Cleo")
    table.ask("Ben's shtick is guns and roses, and Cleo's weakness is heights")
    assert (table["characters.Ben.shtick"], table["characters.Cleo.weakness"]) == ("guns and roses", "heights")
    table.ask("undo")
    assert not table["characters.Ben.shtick"] and not table["characters.Cleo.weakness"]


def test_a_note_may_quote_a_game_s_dictation():
    table = Table("awesome", "Ana Ben Cleo")
    said = "the moon is gone and Ben's weakness is cats"
    assert table.ask(f"note that {said}").say == f"Noted: {said}."


def test_a_doubtful_never_mind_does_not_swallow_the_call_before_it():
    table = Table("dice", "Ana Ben Dev")
    table.ask("Dev steps out")
    assert "Dev" in table.ask("Dev's come back for his keys and he's staying").say


def test_a_piece_that_is_left_out_is_asked_for():
    table = heroes()
    assert table.ask("that deserves a point of mojo").say == "Which hero?"
    table.type("Oh, Atalanta I suppose")
    assert table["heroes.Atalanta.mojo"] == 3


def test_a_name_that_the_table_lacks_is_named():
    assert heroes().ask("give Theseus two mojo").say == "I have no hero called Theseus."


def test_a_typed_name_that_is_only_like_a_known_one_is_asked_about():
    table = playing()
    assert (table.type("Tag Clio").say, table["turn"]) == ("Do you mean Cleo?", "Ben")
    table.type("yeah, that's who I meant")
    assert table["turn"] == "Cleo"


def test_typed_names_match_as_they_are_spelt():
    table = heroes()
    table.ask("Milo has running 2", "Milo has cunning 4")
    assert [table[f"heroes.Milo.ranks.{skill}"] for skill in ("running", "cunning")] == [2, 4]


def test_a_correction_takes_the_place_of_the_last_call():
    table = playing()
    table.type("Tag Cleo")
    assert table.ask("sorry, I meant Xiao").say.startswith("Taken back.")
    assert table["turn"] == "Xiao"
    table.ask("undo")
    assert table["turn"] == "Ben"


def test_a_correction_that_the_rules_refuse_takes_nothing_back():
    table = playing()
    table.type("Tag Cleo")
    assert "Ana is the Director" in table.ask("no, I meant Ana").say
    assert table["turn"] == "Cleo"


@pytest.mark.parametrize("line", ["give Cleo, no wait, Dev two points", "give Dev three points, sorry, I mean two"])
def test_a_correction_in_the_same_breath(line):
    table = playing()
    table.ask(line)
    assert (table["scores.Cleo"], table["scores.Dev"]) == (20, 22)


def test_two_things_in_one_breath_are_one_step_and_are_done_whole_or_not_at_all():
    table = playing()
    table.ask("put Dev on twelve and then tag Cleo")
    assert (table["scores.Dev"], table["turn"]) == (12, "Cleo")
    table.ask("undo")
    assert table.ask("put Dev on twelve and then tag Ana").say == "Ana is the Director. So I did none of that."
    assert (table["scores.Dev"], table["turn"]) == (20, "Ben")


@pytest.mark.parametrize("wake", ["Hey table, ", ""])
def test_never_mind_after_a_call_cancels_it_and_thanks_do_not(wake):
    table = Table()
    table.type(f"{wake}roll three d eight plus one. Never mind.")
    assert table["total"] is None
    assert table.type(f"{wake}roll three d eight plus one. Thank you.").call.dice == "3d8+1"


@pytest.mark.parametrize("text", ["Dev shouted hey table, redo", "€40 is owed to the innkeeper", '"never" means never'])
def test_a_note_keeps_all_of_its_words(text):
    assert Table().ask(f"note that {text}").call.text == text


def test_a_short_absence_is_never_taken_for_leaving():
    table = playing()
    table.ask("Dev's score is nine", "Dev has to go and move his car")
    table.type("Yes")
    assert table["scores.Dev"] == 9


def test_while_a_question_is_open_other_talk_is_not_its_answer():
    table = Table(faces=[10])
    table.type("Roll a d20 and add your wisdom")
    assert not table.type("We need two more chairs in here")
    assert table.type("Hmm, let me look, it's four").call.dice == "1d20+4"


def test_by_sound_a_transcript_that_fits_better_beats_the_grammar_s_reading():
    table = playing()
    heard(table, ("hey table, deal Eve in", -3), ("hey table dev leaves", -12))
    assert table["players"] == ["Ana", "Ben", "Cleo", "Dev", "Xiao", "Eve"]


def test_by_sound_the_grammar_s_reading_beats_a_garbled_transcript():
    table = playing()
    heard(table, ("hey table, tack shower", -5), ("hey table tag xiao", -6))
    assert table["turn"] == "Xiao"


def test_by_sound_two_calls_that_fit_alike_get_a_question():
    table = playing()
    assert heard(table, ("hey table roll a d 8", -3), ("hey table roll 8 d 8", -3.5)).say.startswith("Did you say")


def test_by_sound_it_says_what_it_heard_unless_the_wake_phrase_is_in_doubt():
    assert "make me a sandwich" in heard(playing(), ("hey table, make me a sandwich", 0)).say
    words = "hey table is easy enough to make"  # which could be a question about the roll
    assert heard(playing(), (words, 0)).say
    assert not heard(playing(), (words, 0), wake="doubtful")


def test_a_game_that_was_never_trained_is_read_from_a_few_examples(monkeypatch):
    untrained = tuple(
        replace(sense, owner="new", lines={game: lines[:6] for game, lines in sense.lines.items()})
        if sense.owner == "awesome"
        else sense
        for sense in senses.every_sense()
    )
    monkeypatch.setattr("assistant.understanding.loose.every_sense", lambda: untrained)
    fresh = reader.Reader()
    monkeypatch.setattr(reader, "shipped", lambda: fresh)
    table = playing()
    table.ask("I'm passing the action over to Dev")
    assert table["turn"] == "Dev"


def test_without_its_encoder_documented_calls_work_and_others_say_why_not(monkeypatch):
    def offline():
        raise Problem("Could not download it.")

    monkeypatch.setattr(reader, "shipped", offline)
    table = playing()
    assert table.ask("Eve joins after Ben").call.name == "Eve"
    assert table.ask("deal Finn in").say.endswith("Could not download it.")


def test_a_purpose_that_changes_the_roll_is_read_and_not_skipped():
    table = Table("dice", "Ana Ben Cleo", faces=[3, 11, 17])
    table.type("Hey table, roll a d twenty for everyone")
    assert table["totals"] == [3, 11, 17]


def test_a_player_is_not_made_into_one_of_the_gm_s_characters():
    table = Table("iawa", "Ana Ben Cleo")
    table.type("Hey table, Ben is the GM")
    assert not table["characters"]
