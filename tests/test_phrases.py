import subprocess
import sys
from contextlib import suppress
from random import Random

import pytest
from harness import ROOT, Table
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.core import Illegal, Objection
from assistant.games.registry import GAMES
from assistant.games.seats import as_said
from assistant.oracles import library
from assistant.phrases import names, words
from assistant.phrases.examples import wording
from assistant.phrases.vocabulary import Vocabulary
from assistant.table import phrases
from assistant.wording import spelled

NAMES = {
    "player": ["Ana", "Ben", "Cleo"],
    "named": ["Ben", "Oru"],
    "hero": ["Atalanta"],
    "character": ["Oru", "Sabet"],
    "trait": ["prowess", "wits", "running"],
    "creature": ["the ogre"],
    "tally": ["hit points"],
    "roll": ["longsword"],
    "oracle": ["vipers"],
}
FREE = {"new": ["Quill"], "text": ["Quill"], "aside": ["wisdom"], "dictation": ["to get even"]}
EVERY = [
    *phrases.PHRASES,
    *(phrase for game in GAMES.values() for phrase in (*game.language.phrases, *game.language.entrances)),
]


@pytest.mark.parametrize("phrase", EVERY, ids=lambda phrase: phrase.example[:30])
def test_a_phrase_takes_its_example_and_every_wording_that_it_generates(phrase):
    vocabulary, rng = Vocabulary((phrase,), {kind: as_said(said) for kind, said in NAMES.items()}), Random(0)
    match = vocabulary.match(phrase.example, addressed=True)
    assert phrase.call(match.slots).kind
    for said in (wording(phrase, NAMES | FREE, rng) for _ in range(60)):
        match = vocabulary.match(said, addressed=True)
        assert match, said
        with suppress(Objection):
            phrase.call(match.slots)


def test_the_docs_list_every_phrase_as_it_is_declared():
    assert subprocess.run([sys.executable, ROOT / "script" / "phrase-docs", "--check"], cwd=ROOT).returncode == 0


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Twenty-one d one hundred", "21 d 100"),
        ("d twenty, one d6", "d 20 1 d 6"),
        ("six six", "6 6"),
        ("Zoë’s six-sided 2d6 -1", "zoe 's 6 sided 2 d 6 minus 1"),
        ("wait-- 3 of them", "wait 3 of them"),
    ],
)
def test_words(text, plain):
    assert " ".join(words.plain(text)) == plain


def test_numbers_and_signs_are_spelt_out():
    assert spelled("2d6-1 is -3, 21st, 1,000 or 2.5%") == (
        "Two d six minus one is minus three, twenty-first, one thousand or two point five percent"
    )
    assert spelled("$12 at 10:30, or 3/4") == "Twelve dollars at ten thirty, or three over four"


@pytest.mark.parametrize(("said", "name"), [("Clio", "Cleo"), ("Anna", "Ana"), ("Sarah", "Sara"), ("Kris", "Chris")])
def test_names_that_sound_alike(said, name):
    assert names.likeness(said, name)
    with pytest.raises(Illegal):
        names.check_new(said, [name])


@pytest.mark.parametrize(("one", "other"), [("Ben", "Bonnie"), ("Tim", "Tom"), ("Ana", "Hannibal"), ("Dev", "Eve")])
def test_names_that_do_not(one, other):
    names.check_new(one, [other])
    table = Table("awesome", f"Zed {one} {other}")
    table.type("Next player", f"Tag {other}")
    assert table["turn"] == other


def test_the_book_s_oracle_names_can_be_said():
    for said in ("Blood and Sex", "the God Kings of War oracle", "The Unquiet Past", "A Nest of Vipers"):
        assert Table().ask(f"open a chapter from {said}").call.oracle == library.load(said).title


BITS = (
    "hey table roll d 2d6 a plus - 1e9 0 99999999999999999999 ² ٣ ½ , . ? ' 's Ben and with rolls drop x \0 🎲".split()
)


@settings(max_examples=1500)
@given(st.sampled_from(list(GAMES)), st.lists(st.sampled_from(BITS) | st.text(max_size=4), max_size=10))
def test_any_line_is_answered_or_ignored(game, bits):
    table = Table(game, "Ana Ben Cleo")
    table.type(" ".join(bits))
    answer = table.ask(" ".join(bits))
    assert answer.say or answer.sound or answer.call
