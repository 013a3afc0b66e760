"""A saved table grows by what changed, and every state comes back exactly."""

import json
import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest
from harness import ROOT
from hypothesis import given
from hypothesis import strategies as st

from assistant.chance import Chance
from assistant.dialogue.dialogue import Dialogue
from assistant.errors import Problem
from assistant.table import changes, sheets, shelf
from assistant.table.calls import Redo, Start, Undo
from assistant.table.log import Log
from assistant.table.referee import Referee

FIXTURES = ROOT / "tests" / "fixtures"
VALUES = st.recursive(
    st.sampled_from([None, True, 1, 1.0, "", "long enough to be worth leaving as it is " * 3]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("abc"), inner),
)


@given(st.lists(VALUES, max_size=3), st.lists(VALUES, max_size=3), VALUES, VALUES)
def test_changes_rebuild_a_value_to_the_letter(head, tail, one, other):
    keyed = [(str(key), value) for key, value in enumerate(head + tail)]
    for old, new in (
        (one, other),
        ([*head, one, *tail], [*head, other, *tail]),
        ([*head, *tail], [*head, one, *tail]),
        (dict([*keyed, ("x", one)]), dict([*keyed[1:], ("y", other)])),
        (dict(keyed), dict(keyed[::-1])),
    ):
        for before, after in ((old, new), (new, old)):
            saved = json.loads(json.dumps(changes.between(before, after)))
            assert json.dumps(changes.applied(json.loads(json.dumps(before)), saved)) == json.dumps(after)


def camp(referee, heroes):
    """Entering sheets call by call is tested elsewhere."""
    referee.open("camp")
    referee.apply(start := Start(game="real20", players=("Gia", "Ben")))
    sheets.enter(referee, {"heroes": {"Atalanta": {"prowess": 3, "wits": 2, "renown": 1}}})
    game = referee.state.games["real20"]
    crowd = {f"Extra {number}": game.heroes["Atalanta"] for number in range(heroes - 1)}
    referee.log.append(start, "", referee.state.with_game("real20", game.but(heroes=game.heroes | crowd)))


def test_a_roll_costs_a_table_of_500_sheets_under_a_kilobyte():
    with Referee(Chance(0)) as referee:
        roll = Dialogue(referee).typed("Roll two d six").call
        camp(referee, 500)
        before = shelf.file_of("camp").stat().st_size
        for _ in range(40):
            referee.apply(roll)
        assert before > 50_000 and shelf.file_of("camp").stat().st_size - before < 40 * 1000


def test_every_state_comes_back_through_undo_redo_and_restarts():
    rng, states = Random(0), {}
    with Referee(Chance(0)) as referee:
        rolls = [
            Dialogue(referee).typed(line).call for line in ("Roll two d six", "Roll 9d20", "Hey table, flip a coin")
        ]
        camp(referee, 5)
    for _ in range(6):
        with Referee(Chance(rng.random())) as referee:
            referee.open("camp")
            for steps in rng.choices([rolls, rolls[:1], [Undo(), Redo()], [*rolls, Undo(), Undo()]], k=6):
                for call in steps:
                    referee.apply(call)
                    states[referee.log.length] = referee.state.model_dump_json()
    with closing(Log(shelf.file_of("camp"))) as log:
        assert {row: log.state_at(row).model_dump_json() for row in states} == states
        kinds = "".join(text[0] for (text,) in log._db.execute("SELECT state FROM log WHERE state NOT NULL"))
    assert "[[{[" in kinds  # changes ran out of room, and began again


@pytest.mark.parametrize("name", ["format-1", "before-the-roster", "with-a-roster"])
def test_an_earlier_format_is_left_alone_until_it_is_played_on_and_then_undoes_as_before(home, name):
    (home / "tables").mkdir()
    file = shutil.copy(FIXTURES / f"{name}.sqlite", home / "tables" / "old.sqlite")
    with Referee(Chance(0)) as referee:
        referee.open("old")
        rows = [entry.id for entry in referee.log.history()]
        states = [referee.log.state_at(row) for row in rows]
        assert referee.log._db.execute("PRAGMA user_version").fetchone() == (1,)
        Dialogue(referee).typed("Roll two d six")
        assert referee.log._db.execute("PRAGMA user_version").fetchone() == (2,)
        rolled = referee.state
    with closing(Log(file, playing=True)) as log:
        assert log.state.model_dump() == rolled.model_dump()
        assert [log.undo(Undo()) is not None and log.state for _ in rows] == states


@pytest.mark.parametrize("harm", ['[[["games", "chess", "board"], 1]]', "[[]]", "[3]", "[["])
def test_changes_that_do_not_fit_are_damage(home, harm):
    file = shutil.copy(FIXTURES / "format-2.sqlite", home / "bad.sqlite")
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        db.execute("UPDATE log SET state = ? WHERE id = (SELECT stands FROM log ORDER BY id DESC)", [harm])
    with pytest.raises(Problem, match="damaged"):
        Log(file)
