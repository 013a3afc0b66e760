"""The docs list each phrase's example. Here each is said at a real table, among all else that can be said there."""

from dataclasses import replace

import pytest
from harness import Table

from assistant.games.registry import GAMES
from assistant.oracles import library
from assistant.oracles.oracle import Entry, Oracle
from assistant.phrases import words
from assistant.table import phrases
from assistant.understanding.meaning import Request, Sure
from assistant.understanding.situation import Situation
from assistant.understanding.text import understand

# Lines that set each table up, and then play that passes through a moment for each phrase.
PLAY = {
    "dice": (
        "save d20 plus 5 as longsword; the ogre has 59 hit points; Ben has 20 hit points; roll initiative",
        "set a timer for a minute; roll 4d6",
    ),
    "awesome": (
        "",
        "sideline Cleo; next player; lame; roll with shtick; I challenge Dev; I accept; weakness; done;"
        "start a new game; let's make characters",
    ),
    "real20": (
        "new hero Atalanta, prowess 3, wits 2, renown 1",
        "Atalanta has running 2; Atalanta rolls prowess, risking 1 mojo; normal",
    ),
    "iawa": (
        "open a chapter from nameless; Ben plays Oru; the GM plays Sabet",
        "assign the rest; conflict between Oru and Sabet;"
        "Oru acts directly and with love; Sabet uses action; roll it; Sabet answers",
    ),
}
FACES = {"dice": [9] * 4 + [1, 2, 3, 4], "awesome": [3, 9], "real20": [], "iawa": [6, 4, 1, 1, 1, 1]}


def moments(game, wanted):
    """For each phrase, the first moment when its example is legal, or else the last when it is listened for."""
    library.keep(Oracle(title="nameless", entries=[Entry(text=f"A storm, number {at}") for at in range(8)]))
    table, found, legal = Table(game, "Ana Ben Cleo Dev", FACES[game]), {}, set()
    before, during = (filter(None, lines.split(";")) for lines in PLAY[game])
    assert all(table.ask(line).call for line in before)
    for line in during:
        table.ask(line)
        now = Situation(table.referee, table.referee.state, table.referee.vocabulary())
        for phrase in (phrase for phrase in wanted if phrase in now.vocabulary.phrases and phrase not in legal):
            if match := replace(now.vocabulary, phrases=(phrase,)).match(phrase.example, addressed=True):
                found[phrase] = now, match
                legal |= set() if now.objection(Sure((Request(phrase, match.slots),))) else {phrase}
    return found


def lost_from(call, phrase, situation):
    """The example's numbers and names that its call does not hold. A player's name may stand for their character."""
    said = words.split(phrase.example.replace("This one", "This"))
    held = {*words.plain(f"{call.model_dump_json()} {getattr(call, 'seconds', 0) // 60}")}
    meanings = {range(at, at + 1): {word.text} for at, word in enumerate(said) if word.text.isdecimal()}
    for spans in situation.vocabulary.names_in(said).values():
        for span, name in spans.items():
            meanings.setdefault(span, set()).add(name)
    return [its for its in meanings.values() if not any({*words.plain(each)} <= held for each in its)]


@pytest.mark.parametrize("game", PLAY)
def test_each_example_makes_its_own_call_with_every_name_and_number(game):
    wanted = (*GAMES[game].language.entrances, *GAMES[game].language.phrases, *phrases.PHRASES)
    found, faults = moments(game, wanted), []
    faults += [(phrase.example, "PLAY has no moment for it") for phrase in wanted if phrase not in found]
    for phrase, (situation, match) in found.items():
        meaning, call = understand("Hey table, " * phrase.wake + phrase.example, situation), match.call()
        if not isinstance(meaning, Sure) or meaning.call() != call:
            faults.append((phrase.example, meaning.call() if isinstance(meaning, Sure) else meaning))
        faults += [(phrase.example, f"{lost} is not in", call) for lost in lost_from(call, phrase, situation)]
    assert not faults, "\n".join(map(str, faults))
