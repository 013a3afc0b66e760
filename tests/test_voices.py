"""Who said that, without sound: each speaker's print is a direction of its own."""

import json
import stat
import sys
from contextlib import contextmanager
from dataclasses import replace

import pytest
from harness import Table, heytable

from assistant.chance import Chance
from assistant.dialogue.dialogue import Dialogue
from assistant.dialogue.voices import Lesson, Voices
from assistant.hearing.recogniser import Heard, Voice
from assistant.table import shelf
from assistant.table.calls import Start
from assistant.table.referee import Referee
from assistant.understanding.first_person import each_in_third_person

ANA, BEN, CLEO, DEV, STRANGER = (tuple(0.987654 * (at == own) for at in range(5)) for own in range(5))
PRINTS = {"Ana": ANA, "Ben": BEN, "Cleo": CLEO, "Dev": DEV}


def blend(one, other, share):
    return tuple((1 - share) * a + share * b for a, b in zip(one, other))


def heard(table, voice, text, final=True, chance=1):
    now = table.room.now
    make_print = voice if callable(voice) else lambda: voice
    return replace(Heard.of(text, now - 1, now, chance, final), voice=Voice(make_print, seconds=1))


def says(table, voice, text, chance=1):
    table.wait(1)
    table.room.last_speech = table.room.now
    return table.dialogue.heard(heard(table, voice, text, chance=chance))


def asks(table, voice, text):
    return says(table, voice, f"Hey table, {text}").say


def introduced(table, names="Ana Ben Cleo"):
    for name in names.split():
        asks(table, PRINTS[name], f"it's me, {name}")
    return table


def known(game="dice", names="Ana Ben Cleo"):
    return introduced(Table(game, names), names)


def taken_for(table, voice):
    """Found out as a player would, and then put back as it was, by a call that is no undo."""
    asks(table, voice, "I'm stepping out")
    away = table.referee.state.roster.names("away")
    table.ask(f"{away[0]} is back" if away else "who is at the table?")
    return away[0] if away else None


@contextmanager
def saved(name, players=""):
    table = Table()
    with Referee(Chance(0)) as table.referee:
        table.referee.open(name)
        table.dialogue = Dialogue(table.referee, table.room)
        if not table.referee.log.length:
            table.referee.apply(Start(game="dice", players=tuple(players.split())))
        yield table


def test_a_voice_must_be_near_one_person_and_clear_of_the_rest():
    voices = Voices()
    assert voices.whose(ANA, 1) is None
    voices.learn(1, Lesson(ANA, 1))
    assert (voices.whose(ANA, 1), voices.whose(STRANGER, 1)) == (1, None)
    voices.learn(2, Lesson(BEN, 1))
    assert [voices.whose(blend(ANA, BEN, share), 1) for share in (0.1, 0.5, 0.9)] == [1, None, 2]


def test_a_fair_likeness_is_enough_only_with_more_speech_and_with_everyone_known():
    def taken(lesson, call, present):
        voices = Voices()
        voices.learn(1, Lesson(ANA, lesson))
        voices.learn(2, Lesson(BEN, lesson))
        return voices.whose(blend(ANA, STRANGER, 0.62), call, present)

    assert taken(5, 2, [1, 2]) == 1
    assert [taken(1, 2, [1, 2]), taken(5, 0.5, [1, 2]), taken(5, 2, [1, 2, 3])] == [None, None, None]


def test_a_long_lesson_counts_for_more_than_a_short_one():
    voices = Voices()
    voices.learn(1, Lesson(ANA, 3))
    voices.learn(1, Lesson(STRANGER, 0.3))
    assert (voices.whose(ANA, 1), voices.whose(STRANGER, 1)) == (1, None)


@pytest.mark.parametrize(
    ("said", "wanted"),
    [
        ("I'll take the cobra", ["Ana takes the cobra"]),
        ("I rolled my dagger", ["Ana rolled my dagger", "I rolled Ana's dagger"]),
        ("how much mojo do I have", ["how much mojo does Ana have"]),
        ("I think it's mine", ["I think it's Ana's"]),
        ("and stepping out", ["Ana is stepping out"]),
        ("it is time", []),
    ],
)
def test_each_mention_of_the_speaker_is_tried_in_turn(said, wanted):
    assert [*each_in_third_person(said, "Ana")] == wanted


def test_the_round_teaches_voices_which_outlast_corrections_and_undo():
    table = Table()
    table.ask("let's play Awesome")
    says(table, ANA, "I'm Ana.")
    says(table, STRANGER, "I'm Hugo.")
    table.ask("undo", "it's me, Ben")  # typed, so with no voice, and under the id that Hugo had
    says(table, CLEO, "I'm Leo.")
    says(table, ANA, "No, it's Cleo.")
    says(table, DEV, "I'm Dev.")
    table.type("That's everyone")
    assert [taken_for(table, voice) for voice in (ANA, STRANGER, CLEO, DEV)] == ["Ana", None, "Cleo", "Dev"]


def test_a_roll_call_teaches_whoever_answers():
    table = Table("dice", "Ana Siobhán Ben")
    table.ask("let's go round the table")
    for voice, line in [(BEN, "I'm Ben."), (CLEO, "Skip."), (DEV, "I'm Shavon.")]:
        says(table, voice, line)
    assert [taken_for(table, voice) for voice in (BEN, CLEO, DEV)] == ["Ben", None, "Siobhán"]


def test_a_list_of_names_teaches_nothing_and_one_s_own_name_does():
    table = Table()
    asks(table, ANA, "let's play Awesome with me, Ben and Cleo")
    says(table, ANA, "I'm Ana.")
    assert taken_for(table, ANA) == "Ana"
    table = Table()
    table.ask("let's go round the table")
    says(table, ANA, "Ben, Cleo and Ana.")
    table.type("That's everyone")
    assert taken_for(table, ANA) is None


def test_a_misheard_greeting_is_taken_back_with_its_voice():
    table = Table("dice", "Ana Ben Dev")
    assert asks(table, DEV, "it's me, Ben") == "Hello, Ben."
    assert says(table, DEV, "No, I'm Dev.").say == "Taken back. Hello, Dev."
    assert taken_for(table, DEV) == "Dev"


def test_a_doubtful_introduction_teaches_its_own_voice_and_not_that_of_the_yes():
    table = Table("dice", "Ana Ben")
    assert says(table, ANA, "Hey table, it's me, Ana", chance=0.5).say.startswith("Did you say")
    says(table, BEN, "Yes.")
    assert (taken_for(table, ANA), taken_for(table, BEN)) == ("Ana", None)


def test_first_person_calls_belong_to_the_speaker_who_is_named():
    table = known()
    table.ask("Ana's longsword is d20 plus 2", "Ben has 20 hit points", "Cleo has 9 hit points")
    assert asks(table, BEN, "my longsword is d20 plus 5").startswith("Saved. Ben's longsword")
    assert "Ben's longsword, d twenty plus five" in says(table, BEN, "Roll my longsword.").say
    assert asks(table, CLEO, "I take 3 damage").startswith("Six hit points for Cleo")
    assert asks(table, ANA, "I'm stepping out") == "Ana is away."
    assert asks(table, ANA, "I'm back") == "Welcome back, Ana."


def test_in_a_game_the_speaker_takes_a_character_and_then_stands_for_it():
    table = known("iawa")
    table.ask("add the cobra to the cast")
    assert "Ben" in asks(table, BEN, "I'll take the cobra")
    assert table["characters"]["the cobra"]["player"] == "Ben"
    table = known("real20")
    table.ask("Ben plays Milo with prowess 3, wits 2, renown 1", "Cleo plays Vex with prowess 3, wits 2, renown 1")
    assert asks(table, CLEO, "give me a mojo").startswith("Cleo. Vex has three Mojo")


@pytest.mark.parametrize(
    ("voice", "line"),
    [
        (STRANGER, "I'm stepping out"),
        (blend(ANA, BEN, 0.5), "I'm stepping out"),
        (ANA, "I'm back"),
        (ANA, "note that I lost my sword"),
        (ANA, "roll my fireball"),
        (ANA, "a d20 with my proficiency on top"),
        (ANA, "can me and my friends play Real20"),
    ],
)
def test_otherwise_it_answers_as_if_it_knew_no_voices(voice, line):
    tables = known(), Table("dice", "Ana Ben Cleo")
    for table in tables:
        table.ask("save 2d6 as fireball")
    assert asks(tables[0], voice, line) == asks(tables[1], voice, line)


@pytest.mark.parametrize("line", ["Roll a d20.", "Hey table, I roll a d20", "Hey table, roll my d8", "Hey table, undo"])
def test_no_print_is_made_for_a_call_that_needs_none(line):
    assert says(known(), lambda: pytest.fail("a print was made"), line).call


def test_an_early_answer_is_the_speaker_s_too():
    table = known()
    table.ask("Ana's longsword is d20 plus 2", "Ben's longsword is d20 plus 5")
    early = table.dialogue.foresee(heard(table, BEN, "Roll my longsword.", final=False))
    assert "Ben's" in early.say
    assert says(table, BEN, "Roll my longsword.").say.startswith(early.say)


def test_the_answer_to_who_is_that_teaches_the_voice_that_made_the_call():
    table = Table("dice", "Ana Ben Cleo")
    table.ask("Ben has 20 hit points", "Cleo has 9 hit points")
    assert asks(table, BEN, "I take 3 damage") == "Who is that?"
    says(table, ANA, "Ben.")
    assert (taken_for(table, BEN), taken_for(table, ANA)) == ("Ben", None)
    asks(table, CLEO, "I take 3 damage")
    says(table, CLEO, "Ana.")
    table.ask("undo")
    assert (taken_for(table, BEN), taken_for(table, CLEO)) == ("Ben", None)


def test_an_answer_that_names_somebody_else_teaches_nothing():
    table = Table("awesome", "Ana Ben Cleo Dev")
    table.type("Next player")
    assert asks(table, BEN, "I want to tag somebody") == "Tag whom?"
    says(table, BEN, "Cleo.")
    assert (table["turn"], taken_for(table, BEN)) == ("Cleo", None)


def test_a_guess_teaches_nothing():
    table = known()
    for _ in range(10):
        assert taken_for(table, blend(ANA, STRANGER, 0.25)) == "Ana"
    assert taken_for(table, blend(ANA, STRANGER, 0.8)) is None
    assert table.dialogue._speakers._voices.mean(1).seconds == 1


def test_whoever_wants_their_voice_learned_is_asked_for_their_name():
    table, like_ana = introduced(Table("dice", "Ana Ben Cleo Dev")), blend(ANA, DEV, 0.25)
    assert asks(table, like_ana, "learn my voice") == "What is your name?"
    assert says(table, like_ana, "Dev.").say == "Hello, Dev."
    assert taken_for(table, like_ana) != "Ana"


@pytest.mark.parametrize(("mending", "away"), [("undo", ()), ("no, that was Dev", ("Dev",))])
def test_a_wrong_guess_is_not_made_again(mending, away):
    table, like_ana = introduced(Table("dice", "Ana Ben Cleo Dev")), blend(ANA, DEV, 0.25)
    assert asks(table, like_ana, "I'm stepping out") == "Ana is away."
    asks(table, like_ana, mending)
    assert table.referee.state.roster.names("away") == away
    assert asks(table, like_ana, "I'm stepping out") == "Who is stepping out?"


def test_a_voice_follows_a_rename_and_is_nobody_s_once_its_owner_has_left():
    table = known()
    table.ask("rename Ben to Benny", "Cleo leaves")
    assert (taken_for(table, BEN), taken_for(table, CLEO)) == ("Benny", None)


def test_unless_the_table_asks_no_print_outlasts_the_evening(home):
    with saved("friday", "Ana Ben Cleo") as table:
        assert taken_for(introduced(table), BEN) == "Ben"
        assert "98765" not in json.dumps(table.referee.view())
    assert not any(b"98765" in file.read_bytes() for file in home.rglob("*") if file.is_file())
    with saved("friday") as table:
        assert taken_for(table, BEN) is None


def test_remembered_voices_return_with_the_table_under_any_name_and_go_with_it(home):
    with saved("friday", "Ana Ben Cleo") as table:
        assert "Ana and Ben sound" in introduced(table, "Ana Ben").ask("remember our voices").say
        introduced(table, "Cleo").ask("rename Ben to Benny")
    [file] = [file for file in home.rglob("*") if file.is_file() and b"98765" in file.read_bytes()]
    assert file.name == "friday.voices"
    assert sys.platform == "win32" or stat.S_IMODE(file.stat().st_mode) == 0o600
    heytable("tables", "rename", "friday", "saga")
    with saved("saga") as table:
        assert (taken_for(table, BEN), taken_for(table, CLEO)) == ("Benny", "Cleo")
    heytable("tables", "delete", "saga", "--yes")
    assert not shelf.voice_files()


@pytest.mark.parametrize("is_remembered", [False, True])
def test_the_same_people_as_last_time_bring_their_voices_only_if_they_were_remembered(is_remembered):
    with saved("friday", "Dev Ana Ben Cleo") as table:
        introduced(table).ask("Dev leaves", *["remember our voices"] * is_remembered)
        table.ask("new table", "play Awesome with the same people as last time")
        assert taken_for(table, BEN) == ("Ben" if is_remembered else None)
        assert len(shelf.voice_files()) == 2 * is_remembered
        while table["players"]:
            table.ask("undo")
        assert len(shelf.voice_files()) == is_remembered


def test_forgetting_reaches_every_table_and_undo_brings_nothing_back():
    with saved("friday", "Ana Ben Cleo") as table:
        introduced(table).ask("remember our voices", "new table", "play dice with the same people as last time")
        assert table.ask("forget Ben's voice").say == "I have forgotten how Ben sounds."
        assert (taken_for(table, ANA), taken_for(table, BEN)) == ("Ana", None)
        assert [b"Ben" in file.read_bytes() for file in shelf.voice_files()] == [False, False]
        assert table.ask("forget our voices").say == "I have forgotten how everyone sounds."
        table.ask("undo", "redo")
        assert taken_for(table, ANA) is None
        introduced(table)
        assert not shelf.voice_files()


def test_a_table_that_is_not_saved_neither_keeps_voices_nor_erases_another_s():
    with saved("friday", "Ana Ben Cleo") as table:
        introduced(table).ask("remember our voices")
    assert "not being saved" in known().ask("remember our voices").say
    known().ask("forget our voices")
    assert len(shelf.voice_files()) == 1


def test_a_damaged_file_of_voices_is_reported_without_its_content(caplog):
    with saved("friday", "Ana Ben Cleo") as table:
        introduced(table).ask("remember our voices")
    [file] = shelf.voice_files()
    file.write_bytes(file.read_bytes()[:-9])
    with saved("friday") as table:
        assert taken_for(table, ANA) is None
    assert "cannot be read" in caplog.text and "98765" not in caplog.text


def test_a_new_table_does_not_take_over_the_voices_of_one_that_was_deleted_by_hand():
    with saved("friday", "Ana Ben Cleo") as table:
        introduced(table).ask("remember our voices")
    shelf.file_of("friday").unlink()
    with saved("friday", "Ana Ben Cleo") as table:
        introduced(table)
    assert not shelf.voice_files()
