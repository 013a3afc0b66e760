import csv
import io
import json
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from harness import Table, heytable, objects, refusal
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.errors import Problem
from assistant.oracles import library, reader
from assistant.oracles.oracle import DECK, SUITS

CARDS = {entry.card: entry.text for entry in library.load("Wine and Knives").entries}
SHORT = dict(zip(DECK, [f"{rank}{suit[0].upper()}" for suit in SUITS for rank in [*"A23456789", "10", *"JQK"]]))


def by_suit(line):
    return "\n\n".join(f"{suit.title()}\n" + "\n".join(line(card) for card in DECK if suit in card) for suit in SUITS)


def spreadsheet(rows, separator):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue()


COLUMNS = [["Rank", *SUITS], *([SHORT[DECK[row]][:-1], *(CARDS[card] for card in DECK[row::13])] for row in range(13))]
FORMS = {
    "suit and rank": by_suit(lambda card: f"{SHORT[card][:-1]}: {CARDS[card]}"),
    "suit and bare rank": by_suit(lambda card: f"{SHORT[card][:-1]} {CARDS[card]}"),
    "suit only": by_suit(CARDS.get),
    "codes": "\n".join(f"{SHORT[card]} - {CARDS[card]}" for card in reversed(DECK)),
    "names": "\n".join(f"{card.title()}: {CARDS[card]}" for card in DECK),
    "lines": "\n".join(CARDS.values()),
    "bullets": "\n".join(f"o {text}" for text in CARDS.values()),
    "numbered": "\n".join(f"{number}. {text}" for number, text in enumerate(CARDS.values(), 1)),
    "wiki": ";main\n0,never\n" + "\n".join(f"1,{text}" for text in CARDS.values()),
    "card and text": spreadsheet([["Card", "Text"], *([SHORT[card], CARDS[card]] for card in DECK)], ","),
    "no header": spreadsheet([[SHORT[card], CARDS[card]] for card in DECK], "\t"),
    "suit columns": spreadsheet(COLUMNS, ";"),
}
SAVED = {
    "clean": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\r\n", "\n").replace("\n", "\r\n"),
    "titled": lambda text: f"Our Own Oracle\n\n{text}\n\n",
    "spaced": lambda text: text.replace("\n", "\n\n"),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_cards(form, saved, tmp_path):
    (file := tmp_path / "oracle.txt").write_bytes(SAVED[saved](FORMS[form]).encode())
    assert {entry.card: entry.text for entry in library.read(file).oracle.entries} == CARDS


@pytest.mark.parametrize(
    "content", [list(CARDS.values()), {"title": "Ours", "a": [*CARDS.values()][:9], "b": [*CARDS.values()][9:]}]
)
def test_json(content):
    assert [entry.text for entry in reader.read(json.dumps(content), "x").oracle.entries] == list(CARDS.values())


def test_weights_and_nested_tables():
    oracle = reader.read(
        ";main\n6,A [beast], hungry\n1,b\n1,c\n2,[more]\n;beast\n1,wolf\n0,lamb\n;more\n1,d\n1,e", "x"
    ).oracle
    rng = Random(0)
    firsts = Counter(oracle.draw(1, rng)[0].text for _ in range(3000))
    assert firsts.keys() == {"A wolf, hungry", "b", "c", "d", "e"}
    assert firsts["A wolf, hungry"] == pytest.approx(1800, abs=100)
    assert all(len({entry.text for entry in oracle.draw(4, rng)}) == 4 for _ in range(100))


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b";main\n1,a\n1,b\n1,c\n1,[x] d\n;x\n1,[y]\n;y\n1,or [x]", "refers to itself: x > y > x"),
        (b";main\n1,a\n1,b\n1,c\n1,the [lost]", "[lost], which is missing"),
        (
            b";main\n1,a [t0]\n" + b"".join(b";t%d\n1,[t%d]\n" % (n, n + 1) for n in range(2000)) + b";t2000\n1,x",
            "nested",
        ),
        (
            b";main\n1,a [t0]\n"
            + b"".join(b";t%d\n1,[t%d][t%d]\n" % (n, n + 1, n + 1) for n in range(15))
            + b";t15\n1,x",
            "over 2000",
        ),
        (b"one\ntwo\nthree", "at least 4"),
        (b"", "at least 4"),
        (b"a line\n" * 200_000, "over 1 MB"),
        (b"[" * 100_000, "JSON"),
        (b"PK\x03\x04\x14\0\0\0\x08\0", "not plain text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(content, why, tmp_path):
    (file := tmp_path / "bad.txt").write_bytes(content)
    assert why in refusal(heytable("oracles", "import", file))
    assert not library.imported()


BITS = [
    *'\n\n\n,;"[]{}:\t-',
    ";main",
    "1,",
    "0,",
    "Hearts",
    "Clubs",
    "AH",
    "K ",
    "Text",
    "Card",
    "weight",
    "a tale",
    " ",
]


@settings(max_examples=4000)
@given(st.lists(st.sampled_from(BITS), max_size=40).map("".join))
def test_any_text_is_refused_or_can_be_drawn_from(text):
    with suppress(Problem):
        assert all(entry.text for entry in reader.read(text, "x").oracle.draw(4, Random(0)))


def test_the_book_s_name_selects_ours_until_that_oracle_is_imported(tmp_path):
    (file := tmp_path / "mine.txt").write_text("A thief\nA monk\nA queen\nA dog\nA ghost")
    assert library.load("A Nest of Vipers").title == "The Whispering Court"
    heytable("oracles", "import", file, "--name", "A Nest of Vipers")
    assert len(objects(heytable("oracles", "show", "vipers", "--json"))[0]["entries"]) == 5
    file.write_text("A\nB\nC\nD")
    assert "--replace" in refusal(heytable("oracles", "import", file, "--name", "nest of vipers"))

    table = Table("iawa", "Gia Ben")
    assert table.ask("open a chapter from the vipers' oracle").say.endswith("Who is in this one?")
    table.type("A thief and the widow", "Nobody")
    table.wait(30)
    assert not table.type("The pizza is here")
    table.type("This one has Oru", "Skip the rest")
    assert list(table["characters"]) == ["the thief", "the widow", "Oru"]


def test_an_opening_from_any_game_to_a_claimed_character():
    table = Table()
    said = table.ask("we drew the ace of hearts, the two of clubs and the ten of spades from Wine and Knives").say
    assert said == "And the next card?"
    said = table.type("The king of diamonds").say
    assert said.startswith("In a wicked age") and CARDS["2 of clubs"] in said and "?" in said
    assert table.ask("read the first card again").say == CARDS["ace of hearts"]
    table.ask("Ben plays the bride", "redraw the first card")
    assert "the bride" in table["characters"] and "the groom's mother" not in table["characters"]
    assert "Shall I write those down?" in table.ask("suggest best interests").say
    table.type("yes")
    assert all(sheet["interests"] for name, sheet in table["characters"].items() if name != "the bride")


def test_the_opening_command_repeats_with_a_seed():
    first, again, other = (objects(heytable("opening", "--json", "--seed", seed))[0] for seed in (1, 1, 2))
    assert first == again != other
    assert (len(first["elements"]), first["source"]) == (4, "template") and len(first["cast"]) >= 4
    assert all(element["text"] in first["narration"] for element in first["elements"])
