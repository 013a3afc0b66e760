"""The display's server, without a browser: who gets in, what a seat may send, and what the pages are told."""

import json
import re
import socket
import subprocess
from contextlib import contextmanager
from dataclasses import replace
from itertools import takewhile

import pytest
from harness import command
from served import PATIENCE, Served, Wire
from test_language_model import server  # noqa: F401
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from assistant.config import LanguageModel
from assistant.games.dice import model as dice
from assistant.games.page import Page
from assistant.games.real20 import calls as real20
from assistant.games.registry import GAMES
from assistant.hearing.recogniser import Heard
from assistant.reader import reader
from assistant.session.mouth import Mouth
from assistant.story.storyteller import Storyteller


class Listened(Mouth):
    """As at a real table, where answers may wait for quiet or for a language model."""

    live = True


def wait(table, seconds):
    with table.session.lock:
        table.session.now += seconds
        table.session.tick()


def test_other_sites_cannot_read_or_drive_it():
    with Served() as table:
        assert (table.request(), table.request(Host=f"elsewhere.example:{table.port}")) == (200, 403)
        assert table.request("/form", "{}", Origin="http://elsewhere.example") == 403
        with pytest.raises(InvalidStatus):
            connect(f"ws://127.0.0.1:{table.port}/live", origin="http://elsewhere.example", proxy=None)
        with pytest.raises(ConnectionRefusedError):  # it is bound to one loopback address, not to every address
            socket.create_connection(("127.0.0.2", table.port))


def test_opened_to_the_room_it_needs_the_code_and_only_the_host_makes_a_new_one():
    with Served(lan=True) as table:
        paths = ("/", "/code.svg", "/forms", "/games.js", "/phone?token=%C3%A9")
        assert {table.request(path) for path in paths} == {403}
        assert len(table.query) > 25 and table.request(f"/phone?{table.query}") == 200
        with pytest.raises(InvalidStatus):
            Wire(table.port, "")

        phone = table.page("")
        assert table.request(f"/code?{table.query}", "{}", source="127.0.0.2") == 403
        assert table.request(f"/code?{table.query}", "{}") == 200
        with pytest.raises(ConnectionClosed):
            phone.send(type="roll a d6")
        assert not table.answers
        assert [table.request(f"/?{query}") for query in (table.query, f"token={table.door.token}")] == [403, 200]


def test_phones_come_back_after_a_restart_of_the_same_table(home):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (home / "config.toml").write_text(f"display.port = {port}")

    @contextmanager
    def started(options):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen(command("listen", "--text", "--json", "--lan", *options.split()), **pipes) as process:
            try:
                yield re.search(r"token=\S+", process.stderr.readline())[0]
            finally:
                _, errors = process.communicate(timeout=PATIENCE)
            assert "Traceback" not in errors

    with started("--table t --game awesome --players Ana,Ben,Cleo") as code, Wire(port, f"{code}&seat=Ben") as ben:
        assert ben.send(type="I challenge Cleo")["taken"]
    with started("--table t"), Wire(port, f"{code}&seat=Cleo") as cleo:
        assert cleo.picture["ask"]["text"] == "Cleo, do you accept a duel with Ben?"
        assert cleo.tap("accept")["taken"]
    with started("--table t --new-code") as new:
        assert new != code
    with started("--table other") as another:
        assert another != new
    assert (home / "phone-code.json").stat().st_mode & 0o077 == 0


def test_size_and_rate_are_limited():
    with Served() as table:
        unrollable = json.dumps({"game": "dice", "tap": "pad", "chosen": {"dice": 7}})
        for messages in (["x" * 5000], ["{}"] * 200, ["not json"], [unrollable]):
            client = table.page("").socket
            with pytest.raises(ConnectionClosed):
                for message in messages:
                    client.send(message)
                for _ in range(500):
                    client.recv(PATIENCE)
        for dice_on_the_pad in ("9999999d6", "d", "(" * 900, "1d6; " * 500 + "1d6"):
            assert not table.page("").tap("pad", chosen={"dice": dice_on_the_pad})["taken"]
        assert (table.request("/form", "x" * 2_000_001), table.request("/form", "[]")) == (413, 400)


def test_a_stale_or_foreign_tap_does_nothing_and_a_free_roll_makes_none_stale():
    with Served("awesome", "Ana Ben Cleo Dev", faces=[1, 14]) as table:
        table.ask("next player")
        ben, cleo, nobody = table.page("Ben"), table.page("Cleo"), table.page("Zed")
        drawn = ben.picture["moment"]
        assert nobody.send(type="undo")["text"] == "Pick a seat first."
        assert not any(ben.send(type=text)["taken"] for text in ("Awesome from Cleo", "Totally awesome"))
        assert cleo.send(type="roll it")["text"] == "That is for Ben to do."
        assert cleo.send(type="roll a d20")["text"].startswith("Cleo: one")
        assert [ben.send(game="awesome", tap="roll", moment=drawn)["taken"] for _ in range(2)] == [True, False]
        assert (table["scores.Ben"], len(table.answers)) == (14, 3)


def test_a_question_about_a_seat_s_call_is_for_that_seat_alone():
    with Served("awesome", "Ana Ben Cleo Dev") as table:
        table.ask("next player", "we'll roll our own dice")
        screen, ben, cleo = table.page(), table.page("Ben"), table.page("Cleo")
        ben.tap("roll")
        cleo.tap("pad", "dice", chosen={"dice": "2d6"})
        assert "roll" in ben.until(lambda picture: picture["ask"])["ask"]["text"]
        assert len(table.answers) == 2 and "?" not in screen.picture["caption"]
        assert cleo.send(type="7")["text"].startswith("Cleo: seven")
        assert ben.send(type="14")["taken"]
        assert (table["scores.Ben"], table["total"]) == (14, 7)


def test_a_seat_has_its_own_saved_rolls_and_the_table_s():
    with Served(players="Ana Ben") as table:
        table.enter(dice.Save(name="fireball", dice="8d6"), dice.Save(name="bow", owner="Ana", dice="1d8"))
        ben = table.page("Ben")
        assert ben.send(type="save d6 as bow")["taken"]
        controls = ben.until(lambda picture: "Ben's bow" in picture["state"]["saved"])["controls"]["dice"]
        assert [name for name in controls if name.startswith("saved:")] == ["saved:fireball", "saved:Ben's bow"]
        assert ben.tap("saved:Ben's bow")["taken"] and table["last"] == "1d6"


def test_i_on_a_phone_is_its_seat():
    with Served(players="Ana Ben") as table:
        ben = table.page("Ben")
        for text in ("I have 20 hit points", "I take 3 damage", "Hey table, I’m stepping out", "I want to roll 2d6"):
            assert ben.send(type=text)["taken"]
        assert (table["counts"], table["last"]) == ({"Ben": {"hit points": 17}}, "2d6")
        assert table.referee.state.roster.names("away") == ("Ben",)


def test_a_game_with_no_page_of_its_own_gets_a_button_for_each_phrase(monkeypatch):
    monkeypatch.setitem(GAMES, "awesome", replace(GAMES["awesome"], page=Page()))
    with Served("awesome", "Ana Ben Cleo") as table:
        ana = table.page("Ana")
        assert ana.picture["controls"]["awesome"]["Next player"]
        assert "Ben's turn" in ana.tap("Next player")["text"]
        assert not ana.until(lambda picture: "Ben's turn" in picture["status"])["controls"]["awesome"]["Next player"]


def test_held_words_are_shown_at_once_and_a_question_goes_when_it_lapses():
    with Served("awesome", "Ana Ben Cleo Dev", mouth=Listened()) as table:
        screen, cleo = table.page(), table.page("Cleo")
        table.session.heard(Heard.of("bogus", 0, 0, 1, final=True))
        screen.until(lambda picture: picture["caption"] == "A call of bogus from the room.")
        wait(table, 3)
        screen.until(lambda picture: picture["caption"] == "Bogus from everyone?")
        wait(table, 20)
        screen.until(lambda picture: not picture["caption"])

        table.ask("next player")
        cleo.until(lambda picture: picture["controls"]["awesome"]["awesome"])
        cleo.tap("awesome")
        table.page("Dev").tap("awesome")
        assert not table.answers[-1].say
        screen.until(lambda picture: picture["caption"].startswith("Totally awesome! Ben is at twenty-two"))


def test_a_bogus_from_a_phone_does_not_lapse():
    with Served("awesome", "Ana Ben Cleo", mouth=Listened()) as table:
        table.page("Ben").tap("bogus")
        for seconds in (3, 20):
            wait(table, seconds)
        table.page("Cleo").tap("bogus")
        assert table["bogus"] == 1


def test_a_language_model_s_opening_is_shown_when_it_comes(server):  # noqa: F811
    storyteller = Storyteller(LanguageModel(base_url=server.url, name="m"))
    with Served("iawa", "Gia Ben", mouth=Listened(), storyteller=storyteller) as table:
        screen = table.page()
        table.ask("open a chapter")
        meanwhile = screen.until(lambda picture: picture["state"]["opening"])["caption"]
        assert meanwhile == table.answers[0].say and all(screen.picture["history"])
        with table.session.lock:
            draft = table.session.answer(table.session.dialogue.draft(wait=True))
        assert "far bank" in draft.say
        screen.until(lambda picture: picture["caption"] == draft.say)


def test_a_client_that_never_reads_holds_nothing_up():
    with Served() as table, connect(f"ws://127.0.0.1:{table.port}/live", max_queue=1, close_timeout=0.1) as stuck:
        stuck.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        table.enter(*[dice.Roll(dice="1000d6")] * 1000)
        assert table.page().picture["state"]["last"] == "1000d6"


def test_the_reader_is_ready_before_any_page_can_wait_for_it():
    reader.shipped.cache_clear()
    with Served():
        assert reader.shipped.cache_info().currsize


def test_a_page_is_sent_nothing_when_another_joins_a_seat_that_was_taken():
    with Served("awesome", "Ana Ben") as table:
        table.page("Ben")
        ana = table.page("Ana")
        for _ in range(5):
            table.page("Ben")
        table.ask("roll a d6")
        before_the_roll = [*takewhile(lambda message: "state" not in message, map(json.loads, ana.socket))]
        assert len(before_the_roll) <= 2  # its first pulse, and perhaps a heartbeat


def test_a_phone_lists_its_own_heroes_and_a_few_that_are_nobody_s():
    with Served("real20", "Ana Ben") as table:
        names = [f"{first}{last}" for first in ("Bal", "Dor", "Kim", "Zu") for last in ("ak", "eth", "ix", "on", "urg")]
        ranks = {"prowess": 3, "wits": 2, "renown": 1}
        table.enter(
            *(real20.NewHero(name=name, ranks=ranks) for name in names), real20.Claim(hero="Balak", player="Ben")
        )
        listed = {name.split(":")[0] for name in table.page("Ben").picture["controls"]["real20"]}
        assert listed == {"Balak", *names[-12:]}
