"""Our oracles, the cast and its knot of interests, and how an opening is told."""

import re
from itertools import combinations

import pytest
from harness import Table, heytable, objects
from rapidfuzz.fuzz import ratio

from assistant.games.iawa import calls as c
from assistant.games.iawa.scenes import SCENES
from assistant.oracles import library
from assistant.oracles.oracle import OTHER, Entry, Oracle
from assistant.phrases.names import check_new
from benchmarks.knots import knot

OWN = [library.load(title) for title in library.OWN]


def opening(table):
    return table.referee.state.games["iawa"].opening


def cards(table):
    return [element.card for element in opening(table).elements]


def keep(title, count):
    entries = tuple(Entry(card=str(n), text=f"A stranger, number {n}") for n in range(1, count + 1))
    library.keep(Oracle(title=title, entries=entries))


def test_our_entries_are_all_different():
    texts = [entry.text for oracle in OWN for entry in oracle.entries]
    assert len(texts) == 8 * 52
    assert all(8 <= len(text.split()) <= 25 for text in texts)
    assert max(ratio(a, b) for a, b in combinations(texts, 2)) < 65


@pytest.mark.parametrize("oracle", OWN, ids=library.OWN)
def test_each_card_names_its_people_and_any_four_can_share_a_cast(oracle):
    names = []
    for entry in oracle.entries:
        assert 2 <= len(entry.roles) <= 3
        assert sum("twin" in role.name or "hand heir" in role.name for role in entry.roles) >= bool(
            re.search(r"(?i)\btwin", entry.text)
        )
        for role in entry.roles:
            assert entry.mentions(role.name)
            assert role.wants.startswith("to ") and role.wants.count(OTHER) == 1
            check_new(role.name, names)
            names.append(role.name)


@pytest.mark.parametrize("imported", [False, True])
def test_every_interest_crosses_and_the_four_cards_are_one_knot(imported):
    for seed in range(25):
        found = knot(seed, imported)
        assert found.crossing == found.cast >= 4 and found.is_whole and not found.on_no_card


def test_the_interests_that_are_written_are_those_that_were_read():
    table = Table("iawa", "Gia Ben")
    table.ask("open a chapter")
    first, *rest = table["characters"]
    table.ask(f"{first}'s best interest is to sleep")
    said = table.ask("suggest best interests").say
    table.type("yes")
    assert table["characters"][first]["interests"] == ["to sleep"]
    assert all(f"For {name}: {table['characters'][name]['interests'][0]}." in said for name in rest)


def test_twins_on_an_imported_card_are_two():
    keep("moor", 4)
    table = Table("iawa", "Gia Ben")
    table.ask("open a chapter from moor")
    table.type("This one has twins and two brothers")
    assert [*table["characters"]] == ["the elder twin", "the younger twin", "the elder brother", "the younger brother"]


def test_the_tone_chooses_between_two_oracles_of_each_theme():
    table = Table()
    for call, titles in [
        ("open a chapter", library.GRIM),
        ("open a grim chapter", library.GRIM),
        ("open a wry chapter", library.WRY),
        ("open a chapter from the vipers' oracle", ["The Whispering Court"]),
        ("open a wry chapter from the vipers' oracle", ["Silk and Venom"]),
        ("open a chapter from Wine and Knives", ["Wine and Knives"]),
    ]:
        table.ask(call)
        assert opening(table).oracle in titles
    assert objects(heytable("opening", "--json", "--tone", "wry"))[0]["oracle"] in library.WRY


def test_no_card_comes_again_until_all_have_and_a_redrawn_one_never():
    table, met = Table("iawa", "Gia Ben"), []
    for _ in range(12):
        table.referee.apply(c.Open(oracle="war", another=True))
        met += cards(table)
    redrawn = cards(table)[0]
    table.referee.apply(c.Redraw(place=1))
    met.append(cards(table)[0])
    table.referee.apply(c.Open(oracle="war", another=True))
    assert len({*met}) == len(met) == 49 and len({*met, *cards(table)}) == 52
    for _ in range(30):
        table.referee.apply(c.Open(oracle="war", another=True))
        assert redrawn not in cards(table) and len({*cards(table)}) == 4


def test_a_small_oracle_can_still_open_after_redraws():
    keep("moor", 5)
    table = Table("iawa", "Gia Ben")
    table.ask("open a chapter from moor", "redraw the first card")
    assert table.ask("redraw the first card").say == "That oracle has no other card."
    table.ask("open a chapter from moor", "redraw the first card", "open a chapter from moor")
    assert len({*cards(table)}) == 4


@pytest.mark.parametrize(
    ("game", "call", "count"),
    [
        ("iawa", "suggest a scene", len(SCENES) - 1),
        ("awesome", "suggest a complication", 10),
        ("real20", "suggest a feat", 12),
    ],
)
def test_no_prompt_comes_again_until_all_have(game, call, count):
    table = Table(game, "Gia Ben")
    if game == "iawa":
        table.ask("open a chapter")  # which uses one
    said = [table.ask(call).say[slice(-25, None) if game == "iawa" else slice(25)] for _ in range(count + 1)]
    assert len({*said[:count]}) == count and said[-1] != said[-2]


@pytest.fixture
def listening():
    table = Table("iawa", "Gia Ben")
    table.room.live = True
    first = table.hear("Hey table, open a chapter").say
    return table, first, [element.text for element in opening(table).elements]


def test_aloud_each_card_comes_with_its_people_and_then_a_rest(listening):
    table, first, texts = listening
    said = [first]
    for _ in range(4):
        assert not table.wait(1)
        said.append(table.wait(0.6))
    for passage, element in zip(said, opening(table).elements):
        assert [text for text in texts if text in passage] == [element.text]
        assert all(role.name in passage.partition("Enter")[2] for role in element.roles)
    assert said[4].startswith("For a first scene") and not table.wait(30)


def test_go_on_again_skip_and_wait_steer_it(listening):
    table, first, texts = listening
    assert table.hear("again").say == first
    assert texts[1] in table.hear("go on").say
    table.room.speaking = True
    assert not table.hear("go on").say
    assert texts[2] in table.hear("skip").say
    table.hear("wait")
    table.room.speaking = False
    assert not table.wait(30)
    assert texts[3] in table.hear("okay, go on").say
    assert table.hear("skip").say.startswith("For a first scene")
    assert not table.hear("go on")


def test_it_gives_way_to_talk_and_to_calls_and_then_goes_on(listening):
    table, _, texts = listening
    assert not any(table.hear("oh that is good").say for _ in range(2)) and not table.wait(1)
    assert table.hear(f"Hey table, Ben plays {next(iter(table['characters']))}", after=0).say.startswith("Ben plays")
    rest = table.wait(10)
    assert all(text in rest for text in texts[1:])


@pytest.mark.parametrize("words", ["stop", "Hey table, undo", "Hey table, take a break", "skip the rest"])
def test_these_end_the_reading(listening, words):
    table, *_ = listening
    assert table.hear(words).call
    assert not table.wait(30)
