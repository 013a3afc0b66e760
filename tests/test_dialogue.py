"""The waits, on a clock that the test moves."""

from harness import Table

from assistant.dialogue.seat import Seat
from assistant.games.awesome.replies import CHIMES


def playing(*faces):
    table = Table("awesome", "Ana Ben Cleo Dev Eve", faces)
    table.type("Next player")
    return table


def test_a_lone_wake_phrase_addresses_the_next_utterance_for_eight_seconds():
    table = Table()
    assert table.hear("hey table").sound == "listening"
    assert table.hear("2 d 6", after=7).call.dice == "2d6"
    assert not table.hear("2 d 8")
    table.hear("hey table")
    assert table.wait(9) == ""
    assert not table.hear("2 d 8")


def test_the_wake_phrase_is_heard_anywhere_and_always_answered():
    table = Table()
    assert table.type("and then he, hey table, d20").call.dice == "1d20"
    assert "what can I say" in table.type("Hey table, make me a sandwich").say


def test_talk_may_follow_an_addressed_call_unless_it_corrects_it():
    assert Table().type("Hey table, what's the score? I always forget.").call.kind == "status"
    assert not Table().type("Hey table, 2 d 6. No, wait, make it more.").call


def test_a_question_lapses_with_time_another_call_or_never_mind():
    for lapse in (lambda t: t.wait(9), lambda t: t.hear("roll a d 4"), lambda t: t.hear("never mind")):
        table = Table()
        table.hear("roll a d 20 and add your wisdom")
        lapse(table)
        assert not table.hear("3")


def test_a_question_s_time_runs_from_the_end_of_its_words():
    table = Table()
    table.hear("roll a d 20 and add your wisdom")
    table.room.speaking = True
    table.wait(5)
    table.room.speaking = False
    assert table.hear("3", after=7).call.dice == "1d20+3"


def test_a_doubtful_call_is_checked_and_a_doubtful_shout_let_go():
    table = playing(3, 4)
    assert not table.hear("lame", confidence=0.5)
    assert table.hear("roll 2 d 6", confidence=0.5).say == "Did you say, roll two d six?"
    assert table["total"] is None
    table.hear("yes")
    assert table["total"] == 7


def test_a_call_that_was_checked_can_still_be_asked_about():
    table = playing()
    table.ask("we roll our own dice")
    table.hear("hey table roll it", confidence=0.5)
    assert table.hear("yes").say == "What did you roll?"
    table.hear("9")
    assert table["scores.Ben"] == 9


def test_a_call_heard_again_during_its_answer_is_one_call():
    table = playing(14, 9)
    table.hear("roll it")
    table.room.speaking = True
    assert not table.hear("roll it")
    assert table.hear("stop").call.kind == "stop"
    table.room.speaking = False
    assert not table.hear("stop")
    table.hear("roll it")
    assert table["scores.Ben"] == 9


def test_a_named_vote_absorbs_a_matching_shout_within_three_seconds():
    for first, second in (("awesome", "awesome from Cleo"), ("awesome from Cleo", "awesome")):
        for after, score in ((2, 21), (4, 22)):
            table = playing()
            assert table.hear(first).sound == CHIMES["awesome"]
            table.hear(second, after)
            assert table["scores.Ben"] == score


def test_a_button_s_vote_pairs_with_a_shout_too():
    table = playing()
    table.hear("lame")
    Seat(table.dialogue, "Dev", timed=True).typed("Lame")
    assert table["ballots"] == [{"vote": "lame", "seat": "Dev"}]


def test_shouts_are_ignored_until_four_seconds_pass_without_one():
    table = Table("awesome", "Ana Ben Cleo Dev")
    assert "Strike one" in table.hear("totally bogus").say
    for _ in range(3):
        assert not table.hear("totally bogus", after=3)
    assert "Strike two" in table.hear("totally bogus", after=4.5).say


def test_a_lone_bogus_gets_one_question_when_the_shouting_stops_and_lapses_with_it():
    table = Table("awesome", "Ana Ben Cleo Dev")
    assert table.hear("bogus").say == ""
    table.hear("bogus", after=0.5)
    assert table.wait(12) == "Bogus from everyone?"
    table.hear("bogus")
    assert table["bogus"] == 0
    table.hear("yes", after=2)
    assert table["bogus"] == 1


def test_totally_awesome_waits_for_quiet_and_answers_an_early_roll_it():
    table = playing()
    answer = table.hear("totally awesome")
    assert (answer.sound, answer.say) == ("fanfare", "")
    assert table.wait(0.8) == ""
    assert table.wait(0.4).startswith("Totally awesome!")

    table = playing()
    table.hear("totally awesome")
    assert table.hear("roll it", after=0.5).say.startswith("Totally awesome!")
    assert (table["scores.Ben"], table.wait(3)) == (23, "")


def test_hints_come_twice_and_on_request_always_or_never():
    table = Table("awesome", "Ana Ben")

    def hinted():
        said = table.type("Next player").say
        table.type("I succumb to my weakness")
        return "say roll it" in said

    assert [hinted() for _ in range(3)] == [True, True, False]
    table.ask("talk more")
    assert hinted()


def test_undo_says_what_it_took_back_and_skips_questions():
    table = Table(faces=[3, 5])
    table.type("Roll a d6", "Roll a d8")
    table.ask("what's the score", "what were the dice", "what can I say")
    assert table.ask("undo").say == "Taken back: five, on d eight."
    assert table.ask("say that again").say == "Taken back: five, on d eight."
    assert "nothing to take back" in table.ask("undo", "undo").say
    table.ask("redo", "redo")
    assert table["total"] == 5
    assert "nothing to put back" in table.ask("undo", "d4", "redo").say


def test_on_a_break_it_hears_only_wake_up():
    table = playing()
    table.ask("take a break")
    assert not any([table.type("Awesome!"), table.type("Roll it"), table.ask("undo"), table.type("Hey table")])
    table.ask("wake up")
    assert table.type("Awesome!").call


def test_help_offers_only_what_is_legal_now_with_this_table_s_names():
    table = Table("awesome", "Zed Quill Mo")
    assert "Next player" in table.ask("what can I say?").say
    table.type("Next player")
    said = table.ask("help").say + table.ask("what else?").say
    assert "Tag Mo" in said and "Next player" not in said and "Cleo" not in said


def test_who_is_playing_takes_a_bare_list_of_names_and_no_other_talk():
    table = Table()
    assert "Who is playing?" in table.hear("hey table, let's play Awesome").say
    for talk in ("It's a heist, and the train is on fire.", "Hang on, wait.", "Nice shirt.", "No."):
        assert not table.hear(talk)
    table.hear("Okay, Ana, Mary Jo and Ben.")
    assert table["players"] == ["Ana", "Mary Jo", "Ben"]


def test_a_phrase_that_is_known_but_out_of_place_is_not_called_unheard():
    table = Table("iawa", "Gia Ben")
    assert table.ask("redraw the second card").say == "That does not fit just now. Ask me to open a chapter."


def test_dice_rattle_only_when_heytable_throws_them():
    table = Table()
    assert table.type("Roll 2d6").sound == "rattle"
    assert not table.ask("what's the score").sound
    table.ask("we roll our own dice")
    answer = table.type("Roll 2d6", "7")
    assert answer.call and not answer.sound


def test_undo_repeats_only_the_start_of_a_long_answer():
    table = Table("iawa", "Gia Ben")
    assert len(table.ask("open a chapter").say) > 300
    assert table.ask("undo").say == "Taken back: In a wicked age…"
