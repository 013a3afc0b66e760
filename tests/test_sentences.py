"""Every example sentence is well formed, and its pieces make a call."""

import re
from contextlib import suppress
from random import Random

import pytest

from assistant.core import Objection
from assistant.games.registry import GAMES
from assistant.phrases import words
from assistant.phrases.intent import EVERYONE, RECENT
from assistant.reader import senses
from assistant.table.explaining import EXPLANATIONS
from assistant.table.intents import CONVERSATION, INTENTS

SHARED = senses.sentences(senses.TABLE)


def gold(example, intent):
    for span in example.pieces:
        slot, _, value = span.tag.partition("=")
        piece, said = intent.pieces[slot], example.text[span.start : span.end]
        assert said, "a piece has no words"
        assert value or piece.kind != "choice", "a choice needs a value"
        assert value not in (RECENT, EVERYONE) or piece.is_name
        yield slot, int(value or words.plain(said)[0]) if piece.is_number else value or said


def slots_in(text, lists):
    """All of them, also in lines of a list that a few random sentences would miss."""
    found, seen, waiting = set(), set(), [text]
    while waiting:
        found |= {*re.findall(r"{(\w+)", text := waiting.pop())}
        used = {*re.findall(r"<(\w+)>", text)} - seen
        seen |= used
        waiting += [" ".join(lists[name]) for name in used]
    return found


def check(sentences, own, explanations):
    rng, intents = Random(0), {intent.name: intent for intent in (*INTENTS, *CONVERSATION, *own)}
    sentences.check(intents)
    topics = {dict(heading.slots)["topic"] for heading in sentences.lines if heading.intent == "explain"}
    assert topics == explanations.keys()
    assert {heading.intent for heading in sentences.lines} >= {intent.name for intent in own}
    for heading, lines in sentences.lines.items():
        intent = intents.get(heading.intent)
        assert slots_in(" ".join(lines), sentences.lists) <= {*(intent.pieces if intent else ())}, heading
        for line in lines * 4:
            example = sentences.example(line, intent, frozenset(), rng)
            assert example.text and not set(example.text) & set("{}<>|"), line
            slots = (*heading.slots, *gold(example, intent))
            if intent and all(slot in dict(slots) for slot, piece in intent.pieces.items() if piece.ask):
                with suppress(Objection):
                    assert intent.call(slots).kind, line


@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if game.language.sentences])
def test_the_pieces_of_every_sentence_make_a_call(name):
    game = GAMES[name]
    check(senses.sentences(name), game.language.intents, game.replies.explanations)


def test_the_pieces_of_the_table_s_own_sentences_make_a_call():
    check(SHARED, (*INTENTS, *CONVERSATION), EXPLANATIONS)


def test_every_game_can_be_asked_for_by_name():
    assert set(re.findall(r"{game=(\w+)", " ".join([*SHARED.lists["game"], *SHARED.lists["free_dice"]]))) == {*GAMES}
