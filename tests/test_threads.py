"""The voice, the web loop and the language model never hold one another up. Events order each race."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from urllib.request import ProxyHandler, build_opener

import numpy as np
import pytest
from test_language_model import server, woven  # noqa: F401
from websockets.sync.client import connect

from assistant.chance import Chance
from assistant.config import LanguageModel
from assistant.display.board import Board, Sent
from assistant.display.server import serving
from assistant.session import speaking_mouths
from assistant.session.mouth import Mouth
from assistant.session.session import Session
from assistant.session.speaking_mouths import LiveMouth
from assistant.sound.playback import Playback
from assistant.speaking.chimes import RATTLE_SECONDS
from assistant.story.storyteller import Storyteller
from assistant.table.calls import Start
from assistant.table.referee import Referee

HUNG = 20  # seconds


class Hum:
    """A voice with one piece for each word."""

    volume = 1

    def pieces(self, text):
        for word in text.split():
            if word == "breaks":
                raise RuntimeError("the voice broke")
            yield word, np.ones(100, np.float32)


@pytest.fixture
def card():
    return SimpleNamespace(playback=Playback(), output_rate=16_000)


def played(mouth, card):
    """The pieces that sound, once the mouth has made all that it was asked for."""
    waiting = threading.Thread(target=mouth._texts.join, daemon=True)
    waiting.start()
    waiting.join(HUNG)
    card.playback.take(10_000)
    return [text for text, *_ in card.playback.spoken]


def test_any_error_in_the_voice_costs_one_answer_only(card, caplog):
    mouth = LiveMouth(Hum(), card)
    mouth.say("breaks", "", 0)
    mouth.say("still here", "", 0)
    assert played(mouth, card) == ["still", "here"]
    assert "the voice broke" in caplog.text


def test_words_wait_for_the_rattle_of_dice(card):
    mouth = LiveMouth(Hum(), card)
    mouth.say("nine", "rattle", 0)
    mouth._texts.join()
    rattle = card.playback.take(round(RATTLE_SECONDS * card.output_rate))
    assert 0.1 < abs(rattle).max() < 0.5 and card.playback.take(50).max() > 0.9


def test_a_copy_that_cannot_be_written_does_not_cut_the_voice_short(card, tmp_path, caplog):
    mouth = LiveMouth(Hum(), card, tmp_path / "copy.wav")
    mouth._copy.close()
    mouth.say("all three words", "", 0)
    assert played(mouth, card) == ["all", "three", "words"]
    assert caplog.text.count("no longer being written") == 1


def test_a_piece_that_is_being_resampled_at_a_stop_never_sounds(card, monkeypatch):
    resampling, stopped = threading.Event(), threading.Event()

    def resample(samples, *how):
        resampling.set()
        stopped.wait(HUNG)
        return samples

    monkeypatch.setattr(speaking_mouths.soxr, "resample", resample)
    mouth = LiveMouth(Hum(), card)
    mouth.say("too late", "", 0)
    assert resampling.wait(HUNG)
    mouth.stop()
    stopped.set()
    mouth.say("next", "", 0)
    assert played(mouth, card) == ["next"]


def test_what_was_spoken_is_a_snapshot_that_the_sound_thread_cannot_change():
    playback = Playback()
    playback.add("one", np.ones(9, np.float32))
    playback.take(3)
    seen = playback.spoken
    playback.add("two", np.ones(9, np.float32))
    playback.take(99)
    assert [text for text, *_ in seen] == ["one"]


@pytest.fixture
def writing(server):  # noqa: F811
    """A typed table whose model has been asked for an opening, and does not answer until `server.over`."""
    asked = threading.Event()
    server.behaviour = lambda handler, prompt: (asked.set(), server.over.wait(), handler.say(woven(prompt)))
    referee = Referee(Chance(0))
    referee.apply(Start(game="iawa", players=("Gia", "Ben")))
    session = Session(referee, Mouth(), Storyteller(LanguageModel(base_url=server.url, name="m", deadline=300)))
    told = []
    session.watchers.append(told.append)
    with ThreadPoolExecutor() as pool:
        opening = pool.submit(session.typed, "Hey table, open a chapter")
        assert asked.wait(HUNG)
        yield SimpleNamespace(session=session, told=told, opening=opening, pool=pool, finish=server.over.set)
        server.over.set()


def test_the_table_can_be_read_while_the_model_writes(writing):
    assert writing.pool.submit(writing.session.vocabulary).result(HUNG)
    writing.finish()
    assert "far bank" in writing.opening.result(HUNG).say
    assert writing.told == [writing.opening.result()]


def test_a_phone_s_call_overtakes_the_model_and_each_answer_is_told_once_in_order(writing):
    receipt = writing.pool.submit(lambda: Board(writing.session).take(None, Sent(type="roll a d6"))).result(HUNG)
    opening, rolled = writing.told
    assert (opening, rolled.call.kind, rolled.say) == (writing.opening.result(HUNG), "roll", receipt["text"])


def test_pages_are_served_while_the_session_is_busy():
    session = Session(Referee(Chance(0)), Mouth())
    with serving(session, 0, lan=False) as door:
        session.lock.acquire()
        try:
            with connect(door.address("/live").replace("http", "ws"), proxy=None) as page:
                assert build_opener(ProxyHandler({})).open(door.address("/"), timeout=HUNG).status == 200
                session.lock.release()
                assert json.loads(page.recv(HUNG))["state"]["game"] == "dice"
        except TimeoutError:
            session.lock.release()
            raise
