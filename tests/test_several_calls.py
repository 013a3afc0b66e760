"""Several calls as one step of history."""

import json
from contextlib import closing

import pytest
from harness import Table

from assistant.chance import Chance
from assistant.core import Illegal, NeverMind
from assistant.table import calls as c
from assistant.table import sheets, shelf
from assistant.table.chronicle import written
from assistant.table.log import Log
from assistant.table.referee import Referee

AWESOME = c.Start(game="awesome", players=("Ana", "Ben", "Cleo"))
HEROES = {"heroes": {name: {"prowess": 3, "wits": 2, "renown": 1, "mojo": 2} for name in ("Mike", "Zora")}}


def several(*calls):
    return c.Several(calls=calls)


def call(table, text):
    return table.referee.vocabulary().match(text, addressed=True).call()


def story(referee):
    return [(moment["game"], moment["text"]) for moment in written.as_data(written.read("", referee.log))["story"]]


def test_they_do_and_say_what_they_would_one_by_one_and_are_undone_together():
    apart, together = Table(faces=[3, 4, 17]), Table(faces=[3, 4, 17])
    calls = call(apart, "roll 2d6"), c.Note(text="a door"), AWESOME, c.Help(), c.Status(), call(apart, "roll a d20")
    steps = [apart.referee.apply(each) for each in calls]
    referee, before = together.referee, together.referee.state

    step = referee.apply(several(*calls))
    assert step.words == " ".join(each.words for each in steps)
    assert (step.call, referee.view()) == (steps[-1].call, apart.referee.view())
    assert [*step.events] == [event for each in steps for event in each.events]
    saved = next(referee.log.history())
    assert (saved.id, saved.faces) == (2, [3, 4, 17])
    assert saved.call["calls"] == [json.loads(each.call.model_dump_json(exclude_none=True)) for each in steps]

    referee.apply(c.Undo())
    assert referee.state == before
    referee.apply(c.Redo())
    assert referee.state == step.state


@pytest.mark.parametrize("bad", [c.Start(game="awesome", players=("Ana",)), c.Undo(), c.NewTable(), NeverMind()])
def test_one_that_is_refused_stops_them_all(bad):
    referee = Table().referee
    before, both = referee.state, several(c.Note(text="a door"), bad)
    with pytest.raises(Illegal) as refused:
        referee.apply(both)
    assert referee.refusal(refused.value)
    with pytest.raises(Illegal):
        referee.try_out(both)
    assert (referee.state, referee.log.length) == (before, 1)


def test_each_is_retold_by_its_own_game_and_in_order():
    apart, together = Table("awesome", "Ana Ben Cleo"), Table("awesome", "Ana Ben Cleo")
    calls = c.Note(text="first"), call(apart, "end the game"), c.Start(game="dice"), c.Note(text="last")
    for each in calls:
        apart.referee.apply(each)
    together.referee.apply(several(*calls))
    assert story(together.referee) == story(apart.referee)
    assert len(story(apart.referee)) > 2


def test_a_recap_knows_of_the_note_before_it_and_is_said_even_if_it_is_not_last():
    step = Table().referee.apply(several(c.Note(text="the duke fell"), c.Recap(), c.Status()))
    assert "our story… The duke fell." in step.words


def test_a_file_of_sheets_is_one_step_and_one_undo():
    with Referee(Chance(0)) as referee:
        referee.open("friday")
        referee.apply(c.Start(game="dice"))
        before = referee.state
        sheets.enter(referee, HEROES)
        with closing(Log(shelf.file_of("friday"))) as log:
            assert (log.length, [*log.state.games["real20"].heroes]) == (2, ["Mike", "Zora"])
        assert referee.apply(c.Undo()).words == "Taken back: Sheets for Mike and Zora."
        assert referee.state == before


def test_two_rolls_that_are_named_in_one_breath_are_not_added_up():
    table = Table("dice", "Ana Ben")
    table.ask("Ben's sword is d8 plus 2 and his bow is d6 plus 3")
    assert [table.ask(f"roll Ben's {name}").call.dice for name in ("sword", "bow")] == ["1d8+2", "1d6+3"]
