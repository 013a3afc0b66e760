"""Thousands of random calls, legal or not, in the words that the phrases declare."""

import re
from random import Random

import pytest
from harness import Table

from assistant.dialogue.answer import Answer
from assistant.dialogue.seat import Seat
from assistant.display import controls
from assistant.games.registry import GAMES
from assistant.phrases.examples import wording
from assistant.table.chronicle import written
from assistant.table.state import TableState

PLAYERS = "Ana Ben Cleo Dev Eve"
NEW = ["Oru", "Sabet", "Milo", "the ferryman", "Zed", "Quill", "running", "Ben"]
FREE = {"new": NEW, "text": NEW, "aside": ["wisdom"], "dictation": ["to get even"]}
SET_UP = {
    "real20": ["new hero Milo with prowess 8, wits 2, renown 4"],
    "iawa": ["Ben plays Oru", "Cleo plays Zed", "the GM plays Sabet", "assign the rest"],
}


def lit(table, game, seat):
    state = table.referee.state
    offered = controls.offered(state, table.referee.vocabulary(), game, seat).values()
    return (control for control in offered if controls.is_lit(state, seat, control))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_no_crash_no_dead_end_and_undo_restores(game, seed):
    rng, table, kinds = Random(seed), Table(game, PLAYERS, seed=seed), set()
    table.ask("be brief", *SET_UP.get(game, ()))
    for _ in range(1500):
        before, vocabulary = table.referee.state, table.dialogue.vocabulary()
        fillers = FREE | {kind: list(names) for kind, names in vocabulary.names.items()}
        replies = [phrase for phrase in vocabulary.phrases if not phrase.example]
        seat = rng.choice(controls.seats(before))
        if rng.random() < 0.5 and (taps := [*lit(table, game, seat)]):
            said, phone = rng.choice(taps), Seat(table.dialogue, seat, timed=False)
            answer = phone.tapped(said.completed) or Answer(say=phone.question)
            assert isinstance(answer, Answer) and answer, said
        else:
            said = wording(
                rng.choice(replies if replies and rng.random() < 0.7 else GAMES[game].language.phrases), fillers, rng
            )
            answer = table.ask(said)
        after = table.referee.state
        assert not re.search(r"[\d{}]|None|The rules refuse", answer.say), said
        if not answer.call:
            assert after == before, said
        elif after != before and answer.call.kind != "undo":
            kinds.add(answer.call.kind)
            assert TableState.model_validate_json(after.model_dump_json()) == after, said
            assert table.referee.log.undo(answer.call) is not None and table.referee.state == before, said
            table.referee.log.redo(answer.call)
            assert table.referee.state == after, said
        if table.referee.view().get("over"):
            table.ask(f"start a new game of Awesome with {PLAYERS}")
        assert any(any(lit(table, game, seat)) for seat in controls.seats(table.referee.state)), said
    assert len(kinds) >= (3 if game == "dice" else 10)
    assert table.ask("what can I say").say
    assert table.ask("what's the score").say
    story = written.read("random", table.referee.log)
    assert written.as_markdown(story) and written.as_html(story) and written.as_data(story)
