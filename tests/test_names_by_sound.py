"""Names as their owners say them, through the real recogniser, in synthetic voices."""

from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest
import soxr
from harness import Table

from assistant.chance import Chance
from assistant.config import Hearing
from assistant.hearing import name_sounds, named_calls
from assistant.hearing.automaton import Automaton
from assistant.hearing.looks import Looks
from assistant.hearing.phonemes import SYMBOLS, numbered
from assistant.hearing.respelling import respelt
from assistant.hearing.speech_detector import FRAME
from assistant.hearing.stretch import Stretch
from assistant.hearing.whisper import Whisper
from assistant.session import listening
from assistant.session.mouth import Mouth
from assistant.session.session import Session
from assistant.sound import RATE, files, silence
from assistant.table.calls import Start
from assistant.table.referee import Referee
from benchmarks.speakers import CORI, JOHN, said, scene

VOICES = [(JOHN, 1), (CORI, 1), ("en_US-ljspeech-medium", 1), (JOHN, 0.9), (CORI, 1.1)]  # and the size of the speaker


@cache
def ear():
    return listening.recogniser(Hearing())


def at_a_table(game="dice", players=()):
    referee = Referee(Chance(0))
    referee.apply(Start(game=game, players=players))
    return Session(referee, Mouth())


def say(session, text, seat=0):
    voice, size = VOICES[seat]
    sound = soxr.resample(said(text, voice), RATE, RATE * size).astype(np.float32)
    listening.listen(session, ear(), [scene(sound), silence(2.5)])


@pytest.mark.parametrize(
    ("name", "sounds"),
    [
        ("Joaquín", "wɑkin"),
        ("Xiao", "ʃjaʊ"),
        ("José", "hoʊzeɪ"),
        ("Aoife", "ifə"),
        ("François", "fɹɑnswɑ"),
        ("Qing", "tʃiŋ"),
    ],
)
def test_a_typed_name_is_expected_as_its_owner_says_it(name, sounds):
    assert numbered(sounds) in name_sounds.of_name(name)


def test_one_name_does_not_take_over_another_s_sound():
    alone, beside = (name_sounds.of_vocabulary(Table("dice", names).referee.vocabulary()) for names in ("Jo", "Jo Yo"))
    assert numbered("joʊ") in alone["jo"]
    assert numbered("joʊ") not in beside["jo"]


def test_five_people_sit_down_by_sound_alone_and_play_a_turn():
    session, names = at_a_table(), ["Michael", "Lucy", "Rachel", "Oscar", "Priya"]
    say(session, "Hey table, let's play Awesome.")
    for seat, name in enumerate(names):
        say(session, f"I'm {name}.", seat)
    say(session, "That's everyone.")
    assert session.referee.view()["players"] == names
    assert session.now < 60
    say(session, "Next player.")
    say(session, "Tag Oscar.", 1)
    assert session.referee.view()["turn"] == "Oscar"
    say(session, "Roll it.", 3)
    assert next(iter(session.referee.log.history())).parts[0].faces


def test_a_spoken_name_keeps_its_sound_whatever_becomes_of_its_spelling():
    session = at_a_table("awesome", ("Ana", "Ben", "Cleo"))
    say(session, "Hey table, Veronica joins.")
    session.typed("Hey table, it's spelled Q-U-U-X")
    session.typed("Next player")
    assert session.referee.state.sayings["Quux"][0].sounds
    say(session, "Tag Veronica.", 1)
    assert session.referee.view()["turn"] == "Quux"


def test_a_name_that_was_just_heard_is_mended_without_the_wake_phrase():
    session = at_a_table("dice", ("Ana", "Ben"))
    say(session, "Hey table, Veronica joins.")
    session.typed("No, it's Monica")
    assert session.referee.state.roster.names() == ("Ana", "Ben", "Monica")
    assert session.referee.state.sayings["Monica"][0].sounds


def lost_tag(spoken, whisper):
    automaton, looks = Automaton(Table("awesome", "Ana Ben Veronica Monica").referee.vocabulary()), Looks(ear().model)
    for frame in files.frames([scene(spoken)], FRAME):
        looks.add(frame)
    looks.look(0, 0)
    heard = named_calls.lost(looks, looks.window(is_quiet=True), 0, automaton, whisper)
    return heard and heard.text


def test_a_greeting_is_no_tag_whatever_the_decoder_makes_of_it():
    credulous = SimpleNamespace(log_chances=lambda samples, hint, texts: [[0, 0, 0] for _ in texts])
    assert lost_tag("Hey Veronica.", credulous) is None
    assert lost_tag("Tag Veronica.", credulous) == "Tag Veronica"


def test_the_decoder_finds_a_tag_without_the_search_and_none_in_talk():
    whisper = Whisper()
    assert [lost_tag(f"Tag {name}.", whisper) for name in ("Monica", "Ben")] == ["Tag Monica", "Tag Ben"]
    assert not any(lost_tag(talk, whisper) for talk in ("Bad Monica.", "Ask Veronica.", "Back then.", "Harmonica."))


@pytest.mark.parametrize(
    ("spoken", "transcript", "wanted"),
    [
        ("Save that as greatsword.", "Save that as Greatsour.", "Save that as greatsword."),
        ("Save that as greatsword.", "Save that as great sword.", "Save that as greatsword."),
        ("Give it to Shivawn.", "Give it to Shavon.", "Give it to Siobhán."),
        ("Ben plays Zorblax.", "Ben plays Zorblax.", "Ben plays Zorblax."),
        ("It was a long road.", "It was a long road.", "It was a long road."),
    ],
)
def test_a_real_word_replaces_an_invented_spelling_only_if_it_fits(spoken, transcript, wanted):
    scores = ear().model(scene(spoken, voice=CORI))[:, : len(SYMBOLS)]
    assert respelt(transcript, Stretch(scores, Table("dice", "Ben Siobhán").referee.vocabulary())) == wanted
