"""Every example sentence is well formed, and its pieces make a call."""

from contextlib import suppress
from random import Random

import pytest

from assistant import paths
from assistant.core import Objection
from assistant.games.registry import GAMES
from assistant.phrases import words
from assistant.phrases.intent import EVERYONE, RECENT
from assistant.phrases.sentences import Sentences

SHARED = Sentences(paths.PACKAGE / "table" / "sentences")


def gold(example, intent):
    for span in example.pieces:
        slot, _, value = span.tag.partition("=")
        piece, said = intent.pieces[slot], example.text[span.start : span.end]
        assert said, "a piece has no words"
        assert value or piece.kind != "choice", "a choice needs a value"
        assert value not in (RECENT, EVERYONE) or piece.is_name
        yield slot, int(value or words.plain(said)[0]) if piece.is_number else value or said


@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if game.sentences])
def test_the_pieces_of_every_sentence_make_a_call(name):
    game, rng = GAMES[name], Random(0)
    sentences, intents = Sentences(game.sentences, SHARED), {intent.name: intent for intent in game.intents}
    topics = {dict(heading.slots)["topic"] for heading in sentences.lines if heading.intent == "explain"}
    assert topics == game.explanations.keys()
    assert {heading.intent for heading in sentences.lines} - {"explain", "nothing"} >= intents.keys()
    for heading, lines in sentences.lines.items():
        intent = intents.get(heading.intent)
        assert intent or heading.intent in ("explain", "nothing", "status", "help")
        for line in lines * 4:
            example = sentences.example(line, intent, frozenset(), rng)
            assert not set(example.text) & set("{}<>|"), line
            slots = (*heading.slots, *gold(example, intent))
            if intent and all(slot in dict(slots) for slot, piece in intent.pieces.items() if piece.ask):
                with suppress(Objection):
                    assert intent.call(slots).kind, line
