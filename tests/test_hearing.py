"""Real recognisers on synthetic speech. Vosk's turn runs when $VOSK_MODEL names a model folder."""

import os
from functools import cache
from random import Random

import numpy as np
import pytest
import soundfile
import soxr
from harness import Table, heytable, objects, recording, refusal

from assistant.config import Hearing
from assistant.errors import Problem
from assistant.hearing import vosk_recogniser
from assistant.hearing.speech_detector import FRAME
from assistant.phrases import words
from assistant.session import listening
from assistant.session.mouth import Mouth
from assistant.session.session import Session
from assistant.sound import RATE, files, silence
from benchmarks.speakers import CORI, said, scene

NO_VOSK = pytest.mark.skipif("VOSK_MODEL" not in os.environ, reason="VOSK_MODEL does not name a model folder")


@cache
def recogniser(engine):
    return listening.recogniser(Hearing(engine=engine, vosk_model=os.environ.get("VOSK_MODEL")))


def calls(sound, engine="whisper", table=None):
    table, ear = table or Table("awesome", "Ana Ben Cleo Lucy"), recogniser(engine)
    ear.reset()
    vocabulary, frames = table.dialogue.vocabulary(), files.frames([sound, silence(3)], FRAME)
    return [heard for frame in frames if (heard := ear.feed(frame, vocabulary)) and heard.final]


def meant(heard):
    return Table().dialogue.heard(heard).call


@pytest.mark.parametrize("engine", ["whisper", pytest.param("vosk", marks=NO_VOSK)])
class TestEveryRecogniser:
    def test_it_gives_a_call_with_its_times(self, engine):
        [heard] = calls(scene(1, "Roll 2 d 6 plus 3."), engine)
        assert meant(heard).dice == "2d6+3"
        assert heard.start == pytest.approx(1.6, abs=0.35)
        assert heard.end == pytest.approx(1.6 + len(said("Roll 2 d 6 plus 3.")) / RATE, abs=0.35)
        assert 0.8 <= heard.chance <= 1

    def test_a_pause_inside_a_call_does_not_end_it(self, engine):
        [heard] = calls(scene("Roll 2 d 6,", 0.5, "plus 3."), engine)
        assert meant(heard).dice == "2d6+3"

    @pytest.mark.parametrize("name", ["Ben", "Cleo", "Dev", "Lucy"])
    def test_it_hears_a_vote_and_a_seated_name(self, engine, name):
        table = Table("awesome", "Ana Eve Ben Cleo Dev Lucy")
        table.type("Next player")
        heard = calls(scene(recording("awesome"), 1.5, recording(f"tag-{name.lower()}")), engine, table)
        assert [table.dialogue.heard(each).call.kind for each in heard] == ["vote", "tag"]
        assert table["turn"] == name

    def test_talk_noise_and_silence_give_nothing(self, engine):
        noise = np.random.default_rng(0).normal(0, 0.1, 3 * RATE).astype(np.float32)
        assert not calls(scene("He swings his awesome sword at the gate.", 1, noise, 3), engine)

    def test_a_reset_forgets_half_a_call(self, engine):
        vocabulary, ear = Table().dialogue.vocabulary(), recogniser(engine)
        for frame in files.frames([said("Roll 2 d 6,")], FRAME):
            ear.feed(frame, vocabulary)
        assert not calls(scene("plus 3."), engine)


def test_vosk_s_grammar_has_the_phrases_names_and_decoys_in_plain_words():
    sentences = vosk_recogniser.grammar(Table("awesome", "Ana Ben Cleo").dialogue.vocabulary())
    assert {"awesome", "tag cleo", "hey table undo", "blame", "twenty one", "[unk]"} <= set(sentences)
    assert "undo" not in sentences
    assert not any(letter.isdigit() or letter.isupper() for sentence in sentences for letter in sentence)


def test_a_folder_that_is_no_vosk_model_is_named(tmp_path):
    with pytest.raises(Problem, match="is not a Vosk model"):
        vosk_recogniser.VoskRecogniser(tmp_path)


def test_the_accuracy_floor_in_noise_on_a_voice_that_it_was_not_trained_on():
    rng, right, wrong = Random(0), 0, 0
    for _ in range(16):
        count, sides, plus = rng.randint(2, 12), rng.choice([4, 6, 8, 10, 12, 20]), rng.randint(1, 15)
        heard = calls(scene(f"Roll {count} d {sides} plus {plus}.", voice=CORI, hiss=-12))
        got = [call.dice for call in map(meant, heard) if call]
        right += got == [f"{count}d{sides}+{plus}"]
        wrong += got not in ([], [f"{count}d{sides}+{plus}"])
    assert (right >= 14, wrong) == (True, 0)
    votes = [[h.text for h in calls(scene(f"{v}!", voice=CORI, hiss=-12))] for v in ("awesome", "lame", "bogus")]
    assert votes == [["awesome"], ["lame"], ["bogus"]]
    talk = ["That would be awesome.", "Do I roll a d 8?", "You take 2 d 6.", "Roll the barrel down the hill."]
    assert not [text for text in talk if calls(scene(text, voice=CORI, hiss=-20))]


BLAME = pytest.param("blame", marks=pytest.mark.xfail(strict=True, reason="neither model hears its b"))


@pytest.mark.parametrize("word", [BLAME, "same", "late", "game", "possum", "also", "focus", "bonus"])
def test_a_lone_word_one_sound_from_a_vote_is_no_vote(word):
    assert not calls(scene(recording(word), hiss=-20))


def asked():
    table = Table(faces=[10])
    assert table.type("Roll a d20 plus").say == "Plus how much?"
    return table


def answers(table, *parts):
    return [table.dialogue.heard(heard) for heard in calls(scene(*parts, hiss=-15), table=table)]


@pytest.mark.parametrize("number", [1, 5, 8])
def test_a_lone_number_answers_a_question(number):
    assert [answer.call.dice for answer in answers(asked(), f"{number}.")] == [f"1d20+{number}"]


def test_a_lone_word_that_is_no_answer_gets_the_question_once_more():
    table = asked()
    assert [answer.say for answer in answers(table, "Pizza.", 2, "Pizza.")] == ["Sorry? Plus how much?", ""]
    assert answers(table, "5.")[0].call.dice == "1d20+5"


def test_a_sentence_in_someone_s_own_words_is_not_forced_into_a_phrase():
    table = Table("awesome", "Ana Ben Dev")
    answers(table, said("Hey table,", CORI), 0.3, said("could you please add Susan to the game?", CORI))
    assert table["players"] == ["Ana", "Ben", "Dev", "Susan"]


def test_a_call_that_ends_in_a_list_of_names_ends_with_the_voice():
    table = Table("iawa", "Peter Susan")
    table.ask("Susan plays Miranda", "the GM plays Gregory")
    [heard] = calls(scene("Hey table, start a conflict between Miranda and Gregory."), table=table)
    assert words.plain(heard.text) == words.plain("hey table start a conflict between miranda and gregory")


def test_players_may_be_named_slowly_with_no_lead_in():
    table = Table()
    table.ask("let's play Awesome")
    for heard in calls(scene("Is there any pizza left?", 2.5, "Peter,", 0.9, "Susan,", 0.9, "and Lucy."), table=table):
        table.dialogue.heard(heard)
    assert table["players"] == ["Peter", "Susan", "Lucy"]


def test_the_last_player_is_not_taken_for_a_closing_word():
    table = Table()
    [heard] = calls(scene("Hey table, please start Real20, the players are Gia and Ben.", hiss=-20), table=table)
    assert table.dialogue.heard(heard).call.players[1:] == ("Ben",)


def test_unfavorable_is_not_and_favorable():
    table = Table("real20", "Gia Ben")
    table.type("Roll 8 dice")
    [heard] = calls(scene("Unfavorable, needs 4."), table=table)
    assert table.dialogue.heard(heard).call.task.difficulty == 15


def test_talk_about_a_table_is_not_the_wake_phrase():
    table = Table()
    assert not any(map(table.dialogue.heard, calls(scene("A table is easy enough to make, said the carpenter."))))


def test_a_clear_wake_phrase_is_answered_even_if_a_narrator_drowns_the_rest():
    story = said("The bridge gives way, and the whole convoy slides toward the edge of the ravine.")
    table = Table("awesome", "Ana Ben Cleo")
    heard = calls(scene(said("Hey table", CORI) / 2, 0.05, story), table=table)
    assert table.dialogue.heard(heard[0]).say.startswith("I did not catch that.")


@pytest.mark.parametrize(("spoken", "found"), [("Hey table, flip a coin.", 1), ("Hey, take a look at this coin.", 0)])
def test_a_wake_phrase_that_the_search_loses_is_found_in_a_transcript(spoken, found, monkeypatch):
    monkeypatch.setattr("assistant.hearing.spotting.searched", lambda *_: [])
    assert [Table().dialogue.heard(heard).call.kind for heard in calls(scene(spoken, voice=CORI))] == ["coin"] * found


def answered(table, sound):
    session, told = Session(table.referee, Mouth()), []
    session.watchers.append(told.append)
    listening.listen(session, recogniser("whisper"), [sound, silence(3)])
    return told


def test_far_softer_talk_after_a_lone_wake_phrase_is_not_the_call():
    next_door = said("I left the car keys in the kitchen.") / 5
    told = answered(Table(), scene(said("Hey table.", CORI), 1, next_door, 1.5, said("Flip a coin.", CORI)))
    assert [answer.call.kind if answer.call else answer.sound for answer in told] == ["listening", "coin"]


@pytest.mark.parametrize(("level", "last_word"), [(1, "kitchen."), (0.2, "fallen.")])
def test_a_dictation_goes_on_after_a_pause_but_not_into_far_softer_talk(level, last_word):
    rest = said("And the keys are in the kitchen.", CORI) * level
    [answer] = answered(Table(), scene("Hey table, note that the bridge has fallen.", 1.2, rest, voice=CORI))
    assert answer.say.startswith("Noted: the bridge")
    assert answer.say.endswith(last_word)


@pytest.mark.parametrize(("line", "turn"), [("Tag Lucy.", "Lucy"), ("Attack Lucy!", "Ben"), ("Take Lucy.", "Ben")])
def test_a_word_like_tag_before_a_name_steals_no_turn(line, turn):
    table = Table("awesome", "Ana Ben Cleo Lucy")
    table.type("Next player")
    answered(table, scene(line, voice=CORI))
    assert table["turn"] == turn


def test_a_shout_over_a_narrator_is_a_vote():
    sound = scene("The bridge gives way, and the whole convoy slides toward the edge of the ravine.") / 2
    shout = said("Bogus!", CORI)
    sound[2 * RATE :][: len(shout)] += shout
    assert [heard.text for heard in calls(sound)] == ["bogus"]


def played(tmp_path, options, *lines):
    """Each line is followed by time for its answer."""
    soundfile.write(file := tmp_path / "scene.flac", scene(*(part for line in lines for part in (line, 9))), RATE)
    return objects(heytable("listen", "--json", "--input", file, *options.split()))


def test_awesome_by_sound_with_new_names_and_dictation(tmp_path):
    answers = played(
        tmp_path,
        "--faces 14",
        "Hey table, start a game of Awesome with Peter, Susan, Mark and Lucy.",
        "Hey table, make characters.",
        "Her name is Victoria.",
        "Her shtick is throwing knives in the dark.",
        "Skip the rest.",
        "Next player.",
        "Awesome!",
        "Roll it.",
        "Tag Lucy.",
        "Tag Victoria.",
    )
    state = answers[-1]["state"]
    assert (state["players"], state["turn"]) == (["Peter", "Susan", "Mark", "Lucy"], "Lucy")
    assert state["characters"]["Susan"]["shtick"].lower() == "throwing knives in the dark"
    assert state["scores"]["Susan"] == 14
    assert "Susan has already played" in answers[-1]["say"]


def test_real20_by_sound_while_a_player_thinks(tmp_path):
    heytable(
        "listen", "--text", "--table", "t", "--game", "real20", lines=["Hey table, new hero Atalanta", "3", "2", "1"]
    )
    thinking = np.concatenate(
        [said("Atalanta rolls wits, unfavorable, needs 4,"), silence(1.2), said("risking 2 mojo.")]
    )
    answers = played(
        tmp_path,
        "--table t --faces 12,12,9,3,15,16,4,15,2,1",
        "Hey table, Atalanta has running 2.",
        "Atalanta rolls prowess plus running.",
        "Normal, needs 3.",
        thinking,
    )
    assert [answer["state"]["successes"] for answer in answers] == [None, None, 3, 2]
    hero = answers[-1]["state"]["heroes"]["Atalanta"]
    assert (hero["mojo"], hero["ticks"]["2"]) == (0, 1)


def test_in_a_wicked_age_by_sound_with_invented_names(tmp_path):
    cast = [f"Hey table, {line}" for line in ("Ben plays Oru", "the GM plays Sabet", "assign the rest")]
    heytable("listen", "--text", "--table", "t", "--game", "iawa", "--players", "Gia,Ben", lines=cast)
    answers = played(
        tmp_path,
        "--table t --faces 7,2,9,3,6,1,3,2,8,4,4,6,2",
        "Hey table, start a conflict.",
        "Oru acts directly and with violence.",
        "Sabet uses action.",
        *["Roll it.", "Oru answers."] * 2,
        "Injure him.",
    )
    state = answers[-1]["state"]
    assert (state["round"], state["owe"], state["characters"]["Oru"]["forms"]["covertly"]) == (0, ["Oru"], [10])


@pytest.mark.parametrize(
    ("game", "line", "kind"),
    [
        ("awesome", "Tag Lucy.", "tag"),
        ("real20", "Lucy rolls prowess.", "roll_pool"),
        ("iawa", "Lucy answers.", "answer"),
    ],
)
def test_hear_listens_for_the_game_that_is_named(game, line, kind, tmp_path):
    soundfile.write(file := tmp_path / "call.wav", scene(line), RATE)
    [heard] = objects(heytable("hear", "--json", "--game", game, "--players", "Peter,Lucy", file))
    assert [call["kind"] for call in heard["calls"]] == [kind]


def test_a_call_whose_last_words_are_cut_off_is_checked_first():
    whole = said("Roll 6 d 6, counting successes.")
    [heard] = calls(scene(whole[: round(0.7 * len(whole))]))
    assert Table().dialogue.heard(heard).say.startswith("Did you say")


def test_a_number_that_only_the_open_transcript_holds_is_checked_first(monkeypatch):
    monkeypatch.setattr(recogniser("whisper")._whisper, "guesses", lambda *sound: {"Roll 4d10-5 damage.": 0})
    [heard] = calls(scene("Roll 4 d 10 chainsaw damage."))
    assert Table().dialogue.heard(heard).say.startswith("Did you say")


def test_a_wording_that_no_phrase_has_is_answered_from_its_transcript():
    table = Table("awesome", "Ana Ben Lucy")
    [heard] = calls(scene("Hey table, what weakness does Lucy have?"), table=table)
    assert table.dialogue.heard(heard).say == "I have no weakness for Lucy's character."


def test_any_format_rate_level_and_channel_count(tmp_path):
    sound, made = scene("Roll 3 d 8."), []
    for name, rate, channels, gain in [
        ("a.wav", 8000, 1, 1),
        ("b.flac", 96_000, 6, 0.1),
        ("c.ogg", 22_050, 2, 1),
        ("d.mp3", 44_100, 2, 1),
        ("clipped.wav", RATE, 1, 25),
    ]:
        made.append(tmp_path / name)
        soundfile.write(
            made[-1], np.tile(np.clip(soxr.resample(sound, RATE, rate) * gain, -1, 1)[:, None], channels), rate
        )
    assert [line["calls"] for line in objects(heytable("hear", "--json", *made))] == [
        [{"kind": "roll", "dice": "3d8"}]
    ] * 5


def test_empty_silent_truncated_and_not_audio_files(tmp_path):
    soundfile.write(empty := tmp_path / "empty.wav", silence(0), RATE)
    soundfile.write(silent := tmp_path / "silent.wav", silence(2), RATE)
    soundfile.write(cut := tmp_path / "cut.wav", scene("Roll 3 d 8.", 3), RATE)
    cut.write_bytes(cut.read_bytes()[: -2 * RATE + 1])
    assert [len(line["calls"]) for line in objects(heytable("hear", "--json", empty, silent, cut))] == [0, 0, 1]
    (text := tmp_path / "notes.wav").write_text("not a recording")
    assert "notes.wav is damaged, or is not a WAV" in refusal(heytable("listen", "--input", text))
    assert "No such file" in refusal(heytable("hear", tmp_path / "absent.wav"))
