"""Questions about the rules and the table, lessons, notes read back, and seating."""

from dataclasses import replace

import pytest
from harness import Table

from assistant.core import Illegal, Missing
from assistant.games.registry import GAMES
from assistant.table import calls as c
from assistant.table.explaining import EXPLANATIONS
from assistant.table.intents import INTENTS

INTENT = {intent.name: intent for intent in INTENTS}
PLAYERS = "Ana Ben Cleo"


def with_replies(game, **changes):
    return replace(game, replies=replace(game.replies, **changes))


@pytest.mark.parametrize("game", GAMES)
def test_every_topic_is_explained_and_nothing_changes(game):
    referee = Table(game, PLAYERS).referee
    before = referee.state
    for topic, text in GAMES[game].replies.explanations.items():
        assert referee.apply(c.Explain(topic=topic)).words == text
    for topic in EXPLANATIONS:
        said = referee.apply(c.Explain(topic=topic)).words
        assert said.endswith(".") and "{" not in said
    assert referee.state == before


def test_the_table_s_own_answers_come_from_the_table():
    referee = Table("awesome", PLAYERS).referee
    referee.wake = "hello referee"
    assert "Ana, Ben and Cleo" in referee.apply(c.Explain(topic="seats")).words
    assert "hello referee" in referee.apply(c.Explain(topic="addressing")).words
    assert all(game.title in referee.apply(c.Explain(topic="games")).words for game in GAMES.values())
    assert Table().referee.apply(c.Explain(topic="seats")).words == "Nobody is seated yet."


def test_a_term_is_the_running_game_s_or_else_says_whose_it_is(monkeypatch):
    for name in ("awesome", "real20"):
        monkeypatch.setitem(GAMES, name, with_replies(GAMES[name], explanations={"luck": f"As in {name}."}))
    assert Table("real20", PLAYERS).referee.apply(c.Explain(topic="luck")).words == "As in real20."
    assert Table().referee.apply(c.Explain(topic="luck")).words == "That is from Awesome. As in awesome."
    with pytest.raises(Illegal, match="no_explanation"):
        Table().referee.apply(c.Explain(topic="offside"))


@pytest.fixture
def short_lesson(monkeypatch):
    monkeypatch.setitem(GAMES, "awesome", with_replies(GAMES["awesome"], lesson=("Tell.", "Vote.", "Roll.")))


def test_a_lesson_goes_a_step_at_a_time_and_starts_no_game(short_lesson):
    table = Table()
    first = table.ask("teach us Awesome")
    assert (first.call.kind, first.say) == ("explain", "Tell. Shall I go on?")
    assert table.type("Yes").say == "Vote. Shall I go on?"
    assert table.type("Go on").say == "Roll. That is all you need."
    assert not table.type("Go on")
    assert table["game"] == "dice"


def test_no_ends_the_running_game_s_lesson(short_lesson):
    table = Table("awesome", PLAYERS)
    assert table.ask("how do we play?").say.startswith("Tell.")
    assert not table.type("No").say
    assert not table.type("Go on")


def test_the_notes_that_stand_are_read_in_order():
    table = Table()
    assert table.ask("read the notes").say == "There are no notes yet."
    table.ask("note that the ferry has burned", "note that Ben said undo", "note that this is wrong", "undo")
    assert table.ask("read my notes").say == "Two notes: the ferry has burned. Ben said undo."
    table.ask(*(f"note that door {letter} is shut" for letter in "ABCDEFGH"))
    assert table.ask("read the notes").say.startswith("The last eight of ten notes: door A is shut.")


@pytest.mark.parametrize(
    ("said", "players", "director"),
    [
        ("Ana, Mary Jo and Ben, Mary Jo directs", "Ana,Mary Jo,Ben", "Mary Jo"),
        ("Ana, Don and Ben", "Ana,Don,Ben", "Ana"),
        ("ana ben and cleo", "Ana,Ben,Cleo", "Ana"),
        ("Ana and Ben Cleo directs", "Ana,Ben,Cleo", "Cleo"),
        ("Ana, Ben and Cleo Ben directs", "Ana,Ben,Cleo", "Ben"),
    ],
)
def test_names_are_seated_with_or_without_commas(said, players, director):
    table = Table()
    table.ask(f"start a game of Awesome with {said}")
    assert (table["players"], table["director"]) == (players.split(","), director)


@pytest.mark.parametrize(
    "said",
    [
        "my friends",
        "Ana directing",
        "me, Ana and Ben",
        "Ana, Ben and myself",
        "Ana, Ben and Cleo tonight",
        "ana, ben and cleo tonight",
        "Ana, Ben and Cleo, Ben leads",
        "Ana, Ben and Cleo, clockwise",
        "Ana, Ben and Cleo, I'm in charge",
    ],
)
def test_only_names_are_seated(said):
    table = Table()
    table.ask(f"start a game of Awesome with {said}")
    assert {*table["players"]} <= {"Ana", "Ben", "Cleo"}


@pytest.mark.parametrize(("name", "seated"), [("Mike", 3), ("Zara", 4)])
def test_a_leader_who_gives_no_name_is_asked_for_it(name, seated):
    table = Table()
    assert (
        table.ask("start a new game of Awesome with Dana, Mike and Xiao, I'll direct").say == "And what is your name?"
    )
    table.type(f"I'm {name}")
    assert (table["director"], table["players"]) == (name, ["Dana", "Mike", "Xiao", "Zara"][:seated])


def test_the_speaker_is_seated_where_they_said_me():
    slots = ("game", "awesome"), ("player", "Ana"), ("me", "plays"), ("player", "Ben")
    with pytest.raises(Missing, match="speaker"):
        INTENT["start"].call(slots)
    assert INTENT["start"].call((*slots, ("speaker", "cleo"))).players == ("Ana", "Cleo", "Ben")


@pytest.mark.parametrize(("said", "seats"), [("Me, Ana and Ben", "Cleo Ana Ben"), ("Ana, Ben and me", "Ana Ben Cleo")])
def test_who_is_playing_may_be_answered_with_me(said, seats):
    table = Table()
    assert table.ask("let's play Awesome with my friends").say.startswith("Who is playing?")
    assert table.type(said).say == "And what is your name?"
    table.type("Cleo")
    assert table["players"] == seats.split()


def test_a_new_game_is_of_the_running_one_and_any_other_start_needs_its_name():
    table = Table("awesome", PLAYERS)
    first = table["scores.Ben"]
    table.ask(f"Ben's score is {first + 5}")
    assert table.ask("new game").call.game == "awesome"
    assert (table["scores.Ben"], table["players"]) == (first, PLAYERS.split())
    with pytest.raises(Missing, match="game"):
        INTENT["start"].call((("player", "Ana"), ("player", "Ben")))
