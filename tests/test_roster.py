"""One list of people, which every game follows."""

from random import Random

import pytest
from harness import Table

from assistant.chance import Chance
from assistant.core import Illegal, Objection
from assistant.games.registry import GAMES
from assistant.phrases.spelling import spelt
from assistant.table import seat_calls as c
from assistant.table.calls import NewTable, Start
from assistant.table.referee import Referee
from assistant.table.seating import start


@pytest.mark.parametrize("game", GAMES)
def test_people_come_go_and_change_seats_in_every_game(game):
    table = Table(game, "Ana Ben Cleo")
    table.ask("Eve joins after Ana", "Ana and Cleo swap seats", "Ben leaves", "Eve steps out")
    assert table.ask("who is at the table?").say == "Clockwise: Cleo, Eve and Ana. Eve stepped out."
    table.ask("Ben is back", "Eve is back")
    for other in GAMES.values():
        table.referee.apply(Start(game=other.name))
        assert table["players"] == ["Cleo", "Eve", "Ben", "Ana"]


def test_a_rename_reaches_every_game_and_keeps_what_they_had():
    table = Table("awesome", "Ana Ben Cleo")
    table.type("Next player", "I rolled 12")
    table.ask("switch to In a Wicked Age", "Ben plays Oru", "add Oru to the We Owe list")
    before = table.referee.state.roster.find("Ben").id
    assert table.ask("rename Ben to Benny").say.startswith("Benny it is.")
    assert (table["characters.Oru.player"], table["owe"]) == ("Benny", ["Oru"])
    table.ask("rename Oru to Sabet")
    assert (table["characters.Sabet.player"], table["owe"]) == ("Benny", ["Sabet"])
    table.ask("switch to Awesome")
    assert table["scores"] == {"Ana": 20, "Benny": 12, "Cleo": 20}
    assert table.referee.state.roster.find("Benny").id == before


def test_naming_everyone_again_keeps_scores_and_the_scene():
    table = Table("awesome", "Ana Ben Cleo")
    table.type("Next player", "I rolled 12")
    table.referee.apply(Start(game="awesome", players=("Cleo", "Ana", "Ben", "Dev")))
    assert (table["scores.Ben"], table["director"], table["turn"]) == (12, "Ana", "Ben")


def test_names_that_are_alike_can_all_sit_down_but_not_one_name_twice():
    table = Table("awesome", "Mike Ana")
    for name in ("Liam", "Don", "Mikey", "Anna"):
        said = table.ask(f"{name} joins").say
    assert table["players"] == ["Mike", "Ana", "Liam", "Don", "Mikey"]
    assert "I have Ana twice" in said


def test_a_rename_that_changes_nothing_says_so():
    assert "changes nothing: I already have Ben, spelled B, E, N" in Table("dice", "Ben").ask("rename Ben to Ben").say


def test_skills_and_saved_rolls_are_renamed_and_spelt_too():
    table = Table("real20", "Ana Ben")
    table.ask("save 2d6 as greatsour")
    table.ask("it's spelled G-R-E-A-T-S-W-O-R-D")
    assert table["saved"] == {"greatsword": "2d6"}
    table.ask("new hero Milo with prowess 3, wits 2, renown 1", "Milo has arching 3", "rename arching to archery")
    assert table["heroes.Milo.ranks"]["archery"] == 3


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("J-O-A-N", "Joan"),
        ("jay, oh, A, en", "Joan"),
        ("A, double N, A as in apple", "Anna"),
        ("M A R Y space J O", "Mary Jo"),
        ("the usual way", ""),
    ],
)
def test_spelling_aloud(said, name):
    assert spelt(said) == name


@pytest.mark.parametrize("seed", range(10))
def test_no_change_of_seats_loses_a_score_or_leaves_a_game_behind(seed):
    table, rng = Table("awesome", "Ana Ben Cleo"), Random(seed)
    table.type("Next player", "I rolled 7")
    ben = table.referee.state.roster.find("Ben").id
    for _ in range(60):
        one, other = rng.sample(["Ana", "Ben", "Cleo", "Dev", "Eve", "Gus"], 2)
        calls = [c.Join(name=one), c.Join(name=one, left_of=other), c.Leave(who=one), c.StepOut(who=one)]
        calls += [c.ComeBack(who=one), c.Swap(who=(one, other)), c.Rename(who=one, name=other)]
        try:
            table.referee.apply(rng.choice([*calls, Start(game=rng.choice([*GAMES]))]))
        except Objection:
            continue
        state = table.referee.state
        assert {state.games[name].players for name in state.running} == {state.roster.seating.players}
        name, awesome = next(p.name for p in state.roster.people if p.id == ben), state.games["awesome"]
        assert (awesome.characters | awesome.departed)[name].score == 7


def test_a_round_takes_names_and_corrections_and_reads_the_seating_back_once():
    table = Table()
    table.ask("let's play Awesome, Cleo directs")
    answers = [table.hear(line).say for line in ("I'm Ana.", "Hang on, wait.", "I'm Ben.", "It's spelled B-E-N-N.")]
    assert answers[:2] == ["Ana. Next?", ""]
    assert "I have Ana twice" in table.hear("I'm Anna.").say
    table.hear("My name is Cleo.")
    assert table.wait(9).startswith("Awesome, with Ana, Benn and Cleo. Cleo directs.")
    assert not table.hear("I'm Dev.", after=9)


def test_a_round_takes_other_ways_to_give_a_name_mend_one_and_end():
    table = Table()
    table.ask("let's play Awesome")
    table.type("I'm Ana", "Call me Xiao", "I'm Def", "Not Def, Dev", "We're all here")
    assert (table.referee.state.game, table["players"]) == ("awesome", ["Ana", "Xiao", "Dev"])


def test_there_are_no_voices_to_forget():
    table = Table("dice", "Ana Ben")
    before = table.referee.state
    assert "no voice prints" in table.ask("forget our voices").say
    assert table.referee.state == before


def test_a_roll_call_learns_how_a_typed_name_is_transcribed():
    table = Table("awesome", "Ana Siobhán Ben")
    assert table.ask("let's go round the table").say.endswith("Ana?")
    assert [table.hear(line).say for line in ("Skip.", "I'm Shavon.", "I'm Ben.")] == [
        "Siobhán?",
        "Ben?",
        "That is everyone.",
    ]
    table.ask("Shavon directs")
    assert (table["players"], table["director"]) == (["Ana", "Siobhán", "Ben"], "Siobhán")


def test_a_new_table_can_start_with_the_same_people_as_last_time():
    with Referee(Chance(0)) as referee:
        referee.open("friday")
        referee.apply(Start(game="dice", players=("Ana", "Siobhán")))
        referee.apply(c.Pronounce(who="Siobhán", said="Shavon"))
        referee.apply(NewTable())
        referee.apply(Start(game="awesome", same_people=True))
        assert referee.view()["players"] == ["Ana", "Siobhán"]
        assert referee.vocabulary().names["player"]["Shavon"] == "Siobhán"


def test_a_head_count_must_match_the_names_with_or_without_the_leader():
    said = (("game", "real20"), ("player", "Ana"), ("player", "Ben"), ("leader", "Cleo"))
    assert start((*said, ("count", 2))) == start((*said, ("count", 3))) == start(said)
    with pytest.raises(Illegal) as refused:
        start((*said, ("count", 4)))
    assert Table().referee.refusal(refused.value).startswith("You said 4, but I have Ana, Ben and Cleo.")


def test_giving_one_s_name_at_an_empty_table_starts_the_round():
    table = Table()
    assert table.ask("it's me, Ana").say == "Ana. Next?"
    table.type("I'm Ben", "That's everyone")
    assert table.ask("who is at the table?").say == "Clockwise: Ana and Ben."


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("words", ["hi, I'm", "it's me,"])
def test_giving_one_s_name_at_a_seated_table_greets_a_player_and_seats_a_newcomer(game, words):
    table = Table(game, "Ana Ben Dev")
    table.ask("Ana steps out")
    assert table.ask(f"{words} Dev").say == "Hello, Dev."
    table.ask(f"{words} Eve", f"{words} Ana")
    assert table.ask("who is at the table?").say == "Clockwise: Ana, Ben, Dev and Eve."


def test_speaking_as_a_character_seats_nobody():
    table = Table("iawa", "Ana Ben Dev")
    table.ask("Ben plays Oru", "it's me, Oru", "I'm poisoned")
    assert table["players"] == ["Ana", "Ben", "Dev"]


def test_i_m_buzz_names_the_character_that_is_being_made():
    table = Table("awesome", "Ana Ben Dev")
    table.ask("make characters")
    assert table.ask("I'm Buzz").say.startswith("Ben plays Buzz.")
    assert table["players"] == ["Ana", "Ben", "Dev"]
