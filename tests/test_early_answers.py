"""A result begins before the recogniser is sure that its call is over."""

from dataclasses import replace

import pytest
from harness import Table

from assistant.hearing.recogniser import Heard
from assistant.hearing.whisper_recogniser import WhisperRecogniser
from assistant.session.listening import listen, to_microphone
from assistant.session.mouth import Mouth
from assistant.session.session import Session
from assistant.sound import RATE, silence
from benchmarks.speakers import scene

STOP = "stop", ""


class Noted(Mouth):
    live, echo = True, False

    def __init__(self):
        super().__init__(timed=True)
        self.did = []

    def say(self, text, sound, now):
        super().say(text, sound, now)
        self.now = now
        self.did += [(text, sound)] * bool(text or sound)

    def stop(self):
        self.did += [STOP] * self.speaking(getattr(self, "now", 0))
        super().stop()

    def hears_itself(self, started_ago, ended_ago):
        return self.echo

    def has_just_said(self, text, started_ago, ended_ago):
        return self.echo and text.isdecimal()


class Live:
    """A table whose calls all start at second 1."""

    def __init__(self, *faces, table=None):
        self.table, self.mouth, self.told = table or Table(faces=faces), Noted(), []
        self.session, self.rows = Session(self.table.referee, self.mouth), self.table.referee.log.length
        self.session.watchers.append(self.told.append)

    def hears(self, text, final=False, chance=1):
        self.session.now = max(2, self.session.now) + 0.3
        self.session.heard(Heard.of(text, 1, self.session.now - 0.2, chance, final))

    def waits(self, seconds, talk=False):
        self.session.now += seconds
        self.session.last_speech = self.session.now if talk else 0
        self.session.tick()

    @property
    def saved(self):
        return self.table.referee.log.length - self.rows


def test_the_result_is_said_once_and_saved_when_the_call_is_over():
    live = Live(4, 5)
    live.hears("roll 2 d 6")
    assert (live.mouth.did, live.saved, live.told) == ([("Nine, on two d six.", "rattle")], 0, [])
    live.hears("roll 2 d 6", final=True)
    assert (len(live.mouth.did), live.saved, live.table["total"]) == (1, 1, 9)
    assert [answer.say for answer in live.told] == ["Nine, on two d six."]


@pytest.mark.parametrize("gives_way", [True, False])
@pytest.mark.parametrize(
    ("start", "more", "faces", "total"),
    [
        ("roll 2 d 6", "plus 3", [4, 5], 12),
        ("roll 2 d 6", "plus a d 4", [4, 5, 2], 11),
        ("roll a d 20 plus a d 4", "with advantage", [7, 3, 15], 18),
    ],
)
def test_if_more_follows_the_faces_stay_and_it_is_one_call(start, more, faces, total, gives_way):
    live = Live(*faces)
    live.hears(start)
    live.waits(0.2, talk=gives_way)
    live.hears(f"{start} {more}", final=True)
    [answer] = live.told
    assert live.mouth.did[1:] == [STOP, (answer.say, "")]
    assert (live.saved, live.table["total"]) == (1, total)
    assert sorted(next(live.table.referee.log.history()).faces) == sorted(faces)
    live.session.typed("Hey table, undo")
    assert live.table["total"] is None


def test_the_faces_stay_through_a_question():
    live = Live(4, 5, 1, 1)
    live.hears("roll 2 d 6")
    live.hears("roll 2 d 6 plus 3", final=True, chance=0.5)
    assert live.told[-1].say.startswith("Did you say") and not live.saved
    live.hears("yes", final=True)
    assert live.table["total"] == 12


def test_another_player_s_dice_fall_afresh_meanwhile():
    live = Live(4, 5, 1, 2)
    live.hears("roll 2 d 6")
    assert live.session.typed("roll 2d6").say.startswith("Three,")
    live.hears("roll 2 d 6", final=True)
    assert (live.saved, live.table["total"]) == (2, 9)


@pytest.mark.parametrize(("talk", "total"), [(False, 9), (True, None)])
def test_a_call_that_is_lost_stands_only_if_its_result_was_spoken_through(talk, total):
    live = Live(4, 5, 1, 2)
    live.hears("roll 2 d 6")
    live.waits(0.2, talk)
    live.waits(10)
    assert live.table["total"] == total
    live.waits(10)
    live.hears("roll 2 d 6", final=True)
    assert live.table["total"] == 3


def test_a_call_that_turns_out_to_be_talk_is_cut_short_and_dropped():
    live = Live(4, 5)
    live.hears("roll 2 d 6")
    live.session.heard(replace(Heard.of("roll 2 d 6", 1, 2, 1, final=False), withdrawn=True))
    live.waits(10)
    assert (live.mouth.did[1:], live.saved) == ([STOP, ("", "dropped")], 0)


@pytest.mark.parametrize(("checked", "score"), [(0.99, 12), (0.6, 20)])
def test_a_turn_ends_on_the_chance_after_the_transcript(checked, score):
    live = Live(table=Table("awesome", "Ana Ben Cleo", [12]))
    live.table.type("Next player")
    for chance, final in ((0.85, False), (checked, True)):
        live.session.heard(replace(Heard.of("roll it", 1, 2, 1, final), chance=chance))
    live.waits(10)
    assert live.mouth.did[0] == ("Ben goes on: twelve is the new score.", "rattle")
    assert (live.table["scores.Ben"], STOP in live.mouth.did) == (score, score == 20)


def test_its_own_echo_neither_stops_it_nor_adds_to_the_call():
    live = Live(5)
    live.hears("roll a d 20")
    live.mouth.echo = True
    live.waits(0.3, talk=True)
    live.hears("roll a d 25", final=True)
    assert (live.mouth.did, live.told[0].call.dice) == ([("Five, on d twenty.", "rattle")], "1d20")


def test_a_question_or_a_hint_waits_for_the_end_of_the_call():
    live = Live(table=Table("real20"))
    live.hears("roll 8 dice")
    live.hears("roll 8 dice", final=True)
    assert live.mouth.did == [("Eight dice.", ""), ("How hard?", "")]


@pytest.mark.parametrize("text", ["totally awesome", "lame", "hey table speak up", "hey table undo", "tag Ana"])
def test_votes_refusals_and_changes_to_the_voice_are_never_early(text):
    table = Table("awesome", "Ana Ben Cleo Dev")
    table.type("Next player")
    live = Live(table=table)
    live.hears(text)
    assert (live.mouth.did, live.saved) == ([], 0)


def test_half_a_call_does_not_stand_when_the_rest_of_its_sound_is_lost():
    def blocks():
        yield scene("Roll 2 d 6,")[: -RATE // 4]
        yield None
        yield silence(8)
        raise KeyboardInterrupt

    live = Live(4, 5)
    with pytest.raises(KeyboardInterrupt):
        to_microphone(live.session, WhisperRecogniser(), blocks())
    assert (live.mouth.did, live.saved) == ([("Nine, on two d six.", "rattle"), STOP, ("", "dropped")], 0)


def test_a_spoken_pause_inside_a_call():
    live = Live(4, 5)
    listen(live.session, WhisperRecogniser(), [scene("Roll 2 d 6,", 0.5, "plus 3.", 1)])
    assert live.mouth.did == [("Nine, on two d six.", "rattle"), STOP, ("Twelve, on two d six plus three.", "rattle")]
    assert (live.saved, live.table["total"]) == (1, 12)
