"""Oracles in the shapes that people post them in. Every text here was made up for the test."""

import json
import re
import textwrap
from random import Random

import pytest
from harness import heytable, objects

from assistant.errors import Problem
from assistant.oracles import library, reader
from assistant.oracles.oracle import DECK

A, B, C, D = TEXTS = ["A ferryman, short of time", "Two rival midwives", "A priest in hiding", "The queen's taster"]
EVEN, RANGED, CARDS = [1, 1, 1, 1], [3, 1, 4, 2], ["ace of hearts", "10 of hearts", "jack of clubs", "king of clubs"]


def filled(shape):
    return shape.replace("@A", A).replace("@B", B).replace("@C", C).replace("@D", D)


def read(shape):
    return reader.read(filled(shape), "x")


def foundry(field, **more):
    results = [
        {"_id": "x1", "type": 0, "img": "d.svg", **more, field: f"<p>{text}</p>", "weight": 1, "range": ends}
        for text, ends in zip(TEXTS, [[1, 3], [4, 4], [5, 8], [9, 10]])
    ]
    table = {"name": "Moor", "description": "Roll daily", "formula": "1d10", "results": results, "_stats": {"v": ["1"]}}
    return json.dumps(table, indent=1)


# Each shape holds the four texts, with these weights or cards.
SHAPES = {
    "en dashes": ("1–3 @A\n4 @B\n5–8 @C\n9–10 @D", RANGED),
    "spaced ranges": ("1 - 3: @A\n4: @B\n5 - 8: @C\n9 - 0: @D", RANGED),
    "dash after": ("1-3 - @A\n4 - @B\n5 to 8 - @C\n9,10 - @D", RANGED),
    "percentile": ("d100 Things\n01-30\t@A\n31-40\t@B\n41-80\t@C\n81-00\t@D", RANGED),
    "from zero": ("00-29 @A\n30-39 @B\n40-79 @C\n80-99 @D", RANGED),
    "d66": ("11-16 @A\n21-26 @B\n31-56 @C\n61-66 @D", [1, 1, 3, 1]),
    "2d6": ("Roll 2d6\n2 @A\n3-6 @B\n7 @C\n8-12 @D", [1, 14, 6, 15]),
    "2d6 table": ("|2d6|Who|\n|-|-|\n|2|@A|\n|3-6|@B|\n|7|@C|\n|8-12|@D|", [1, 14, 6, 15]),
    "shares": ("30% @A\n10% @B\n40% @C\n20% @D", RANGED),
    "brackets": ("(1) @A\n(2) @B\n(3) @C\n(4) @D", EVEN),
    "letters": ("a) @A\nb) @B\nc) @C\nd) @D", EVEN),
    "all ones": ("# People\n1. @A\n1. @B\n1. @C\n1. @D", EVEN),
    "number above": ("1\n@A\n2\n@B\n3\n@C\n4\n@D", EVEN),
    "range above": ("d10\nResult\n1-3\n@A\n4\n@B\n5-8\n@C\n9-10\n@D", RANGED),
    "counted title": ("4 Odd people\n1 @A\n2 @B\n3 @C\n4 @D", EVEN),
    "reddit": ("**d4 People**\n\n1. @A\n\n2. *@B*\n\n3\\. @C\n\n4. @D\n\n&#x200B;\n\nEdit: thanks, all", EVEN),
    "reddit table": ("d10|Who\n:--|:--\n1-3|@A\n4|@B\n5-8|@C\n9-10|@D", RANGED),
    "bold numbers": ("- **1-3** @A\n- **4** @B\n- **5-8** @C\n- **9-10** @D", RANGED),
    "front matter": ("---\ntags:\n- moor\n---\n* @A\n* @B\n* @C\n* @D", EVEN),
    "numbered rules": ("How to use\n1. Shuffle.\n2. Take four.\n\nPeople\n1. @A\n2. @B\n3. @C\n4. @D", EVEN),
    "page break": ("1 @A\n2 @B\n\n17\nThe Moor Book\n\f3 @C\n4 @D\nPage 18", EVEN),
    "two tables": ("People\n1. @A\n2. @B\nMore People\n1. @C\n2. @D", EVEN),
    "two dice": ("d4\n1-3 @A\n4 @B\n\nd100\n1-50 @C\n51-100 @D", [3, 1, 2, 2]),
    "nested bullets": ("- Poor\n  - @A\n  - @B\n- Rich\n  - @C\n  - @D", EVEN),
    "wiki list": ("== People ==\n# @A\n# @B\n# @C\n# @D", EVEN),
    "wiki bullets": ("== People ==\n*@A\n*@B\n*@C\n*@D", EVEN),
    "bbcode": ("[b]People[/b]\n[list=1]\n[*]@A\n[*][i]@B[/i]\n[*]@C\n[*]@D\n[/list]", EVEN),
    "html list": ("<h1>Folk</h1><ol><li>@A<li><p>@B</p></li>\n<li>\n@C\n</li><li><b>@D</b></li></ol><p>Bye</p>", EVEN),
    "html breaks": ("<p>1. @A<br>\n2. @B<br/>3. @C<br>4. @D</p><script>var x = [1];</script>", EVEN),
    "html table": (
        "<table><tr><th>d10<th>Who<tr><td>1-3<td>@A<tr>\n<td>4</td>\n<td>@B</td><tr><td>5-8<td>@C<tr><td>9-10<td>@D",
        RANGED,
    ),
    "title and rules": ("Moor Folk\nby Ann\n\nDraw four cards.\n\n@A\n@B\n@C\n@D\n\nhttp://example.org/moor", EVEN),
    "title on top": ("The Moor Oracle\n@A\n@B\n@C\n@D", EVEN),
    "plain headings": ("Poor:\n@A\n@B\n\nRich:\n@C\n@D", EVEN),
    "stray blank": ("@A\n\n@B\n@C\n@D", EVEN),
    "one column": ('Text\n"@A"\n@B\n@C\n@D', EVEN),
    "empty columns": ("@A;;\n@B;;\n@C;;\n@D;;", EVEN),
    "titled csv": ("My table;;\n;;\nRoll;Result;Notes\n1-3;@A;x\n4;@B;\n;;\n5-8;@C;\n9-10;@D;\nBy Ann;;", RANGED),
    "german csv": ("sep=;\nWurf;Eintrag\n1-3;@A\n4;@B\n5-8;@C\n9-10;@D", RANGED),
    "from and to": ("Min,Max,Text\n1,3,@A\n4,4,@B\n5,8,@C\n9,10,@D", RANGED),
    "weight last": ('"@A",3\n@B,1\n@C,4\n@D,2', RANGED),
    "weight first": ("3,@A\n1,@B\n4,@C\n2,@D", RANGED),
    "decimal commas": ("Text;Weight\n@A;0,3\n@B;0,1\nNever;0\n@C;0,4\n@D;0,2", RANGED),
    "tall cell": ('ID,Text\n1,"A ferryman,\nshort of time"\n2,@B\n3,@C\n4,@D', EVEN),
    "side by side": ("d10\tWho\td10\tWho\n1-3\t@A\t5-8\t@C\n4\t@B\t9-10\t@D", RANGED),
    "grid": ("| d2 | 1 | 2 |\n|---|---|---|\n| 1 | @A | @C |\n| 2 | @B | @D |", EVEN),
    "perchance": ("title\n  Moor\noutput\n  [who]\n\n// people\nwho\n  @A^3\n  @B\n  @C ^4\n  @D^2", RANGED),
    "foundry": (foundry("text"), RANGED),
    "foundry 13": (foundry("description", name=""), RANGED),
    "json rolls": ('{"name": "Moor", "table": {"1-3": "@A", "4": "@B", "5-8": "@C", "9-10": "@D"}}', RANGED),
    "json pairs": ('[["@A", 3], ["@B", 1], ["@C", 4], ["@D", 2]]', RANGED),
    "json weights": ('{"@A": 3, "@B": 1, "@C": 4, "@D": 2}', RANGED),
    "json tags": ('// Moor\n```json\n{"tags": ["x"], "entries": ["@A", "@B", {"text": "@C"}, "@D"]}\n```', EVEN),
    "json cards": ('{"hearts": {"A": "@A", "10": "@B"}, "JC": "@C", "KC": {"text": "@D"}}', CARDS),
    "symbols": ("A♥️ @A\n10♥ @B\nJ♣ @C\nK ♣ @D", CARDS),
    "suit first": ("♥A @A\nHearts 10: @B\nClubs - Jack - @C\nCK: @D", CARDS),
    "bold cards": ("**Ace of Hearts:** @A\n**10H** – @B\n- __JC__: @C\n> [KC] @D", CARDS),
    "card above": ("### Ace of Hearts\n@A\n\n### Ten of Hearts\n\n@B\n### Jack of Clubs\n@C\n### KC\n@D", CARDS),
    "card last": ("@A (AH)\n@B (10H)\n@C (JC)\n@D (KC)", CARDS),
    "themes": ("Rules first.\n## ♥ Hearts (love)\nAce - @A\n10 - @B\n\nWar (Clubs)\nJack: @C\nKing: @D", CARDS),
    "to thirteen": ("HEARTS\n1. @A\n10. @B\nCLUBS\n11. @C\n13. @D", CARDS),
    "suit and value": ("Suit,Value,Prompt\nHearts,A,@A\nHearts,10,@B\nClubs,J,@C\nClubs,K,@D", CARDS),
    "suit tables": ("# Hearts\n|Card|Who|\n|-|-|\n|A|@A|\n|10|@B|\n# Clubs\n|Card|Who|\n|-|-|\n|J|@C|\n|K|@D|", CARDS),
    "suit rows": ("Suit;A;10;J;K\nHearts;@A;@B;;\nClubs;;;@C;@D", CARDS),
    "gaps": ("1 @A\n5 @B\n12 @C\n20 @D", EVEN),
    "d66 in pairs": ("1-1 @A\n1-2 @B\n2-1 @C\n2-2 @D", EVEN),
    "weight after": ("@A (30%)\n@B (10%)\n@C (40%)\n@D (20%)", RANGED),
    "rules without a heading": ("1. Shuffle the deck\n2. Draw four cards\n\n1. @A\n2. @B\n3. @C\n4. @D", EVEN),
    "chatter": ("Here is something I made for us\n\n@A\n@B\n@C\n@D\n\nLet me know what you think", EVEN),
    "boxes": ("+-+--+\n|1|@A|\n+-+--+\n|2|@B|\n+-+--+\n|3|@C|\n+-+--+\n|4|@D|\n+-+--+", EVEN),
    "json about": ('{"text": "About the moor", "entries": ["@A", "@B", "@C", "@D"]}', EVEN),
    "yaml": ("hearts:\n  A: @A\n  10: @B\nclubs:\n  J: @C\n  K: @D", CARDS),
}


@pytest.mark.parametrize("name", SHAPES)
def test_shape(name):
    shape, wanted = SHAPES[name]
    entries = read(shape).oracle.entries
    assert [entry.text for entry in entries] == TEXTS
    if wanted is CARDS:
        assert [entry.card for entry in entries] == CARDS
    else:
        total = sum(entry.weight for entry in entries)
        assert [entry.weight / total for entry in entries] == pytest.approx([weight / sum(wanted) for weight in wanted])


@pytest.mark.parametrize(
    "texts",
    [
        ["3 wolves", "12 monks", "2 nuns and a mule", "40 thieves"],
        ["Swords", "Clubs", "Axes", "Spears", "Slings"],
        ["As night falls, a knock", "Ah, the tax man", "A thief", "King Olaf's ghost", "Ten mutineers"],
        ["1d6 wolves", "2d4 monks", "1d4 nuns", "3d6 rats"],
        ["a thief with a very long shadow", "a monk who will not stop singing", "a queen", "a dog"],
        ['"Halt," says the gate', "The 5 * 3 * 2 riddle", "A snake_case_name", "Salt & pepper < gold"],
        ["A mill that grinds by night", "Old Tom", "A keep with no door", "A well full of coins"],
        ["Drizzle", "A stray ram", "A peat cutter", "A walking stone"],
    ],
)
@pytest.mark.parametrize("label", ["", "{}. ", "{} ", "{} - ", "- "])
def test_entries_that_look_like_something_else(texts, label):
    text = "\n".join(label.format(number) + text for number, text in enumerate(texts, 1))
    assert [entry.text for entry in read(text).oracle.entries] == texts


@pytest.mark.parametrize("width", [30, 45, 70])
@pytest.mark.parametrize("label", ["", "{number} ", "{number}. ", "• ", "{card}: "])
@pytest.mark.parametrize("title", library.OWN)
def test_lines_wrapped_by_a_pdf(title, label, width):
    entries = library.load(title).entries
    lines = [
        line
        for number, entry in enumerate(entries, 1)
        for line in textwrap.wrap(label.format(number=number, card=entry.card.title()) + entry.text, width)
    ]
    for page, at in enumerate(range(40, len(lines), 40), 7):
        lines[at:at] = [f"{page}", "The Moor Book"] if len(lines) > 90 else [f"Page {page}"]
    found = read("\n".join(lines))
    texts, wanted = ([entry.text for entry in some] for some in (found.oracle.entries, entries))
    if label:
        assert texts == wanted
    else:  # nothing shows whether a sentence that ends with its line ends its entry, so the report must ask
        assert " ".join(texts) == " ".join(wanted)
        doubted = [note.text for note in found.notes if "may be the rest" in note.what]
        for text in texts:
            assert any(whole.startswith(text) for whole in wanted) or text.startswith(tuple(doubted))
        assert len(set(texts) & set(wanted)) > 40


@pytest.mark.parametrize(
    ("shape", "why"),
    [
        ('// Moor\nconst moor = [\n"@A",\n"@B",\n"@C",\n"@D"\n];', "line 2 .* looks like code"),
        ("return {\n'Fog',\n'Rain',\n'Hail',\n'Snow',\n}", "line 1 .* looks like code"),
        ("Oracle,Card,Text\nMoor,AH,\nMoor,2H,\nMoor,3H,\nMoor,4H,", "0 entries.* line 1"),
        ("import random\n@A\n@B\n@C\n@D", "line 1 .* looks like code"),
        ("\\begin{itemize}\n\\item @A\n\\item @B\n\\item @C\n\\item @D", "line 1 .* looks like code"),
        ("- text: @A\n  weight: 2\n- text: @B\n- text: @C\n- text: @D", "line 1 .* looks like code"),
        ("AH: @A\n2H: @B\n3H: @C\nAH: @D", "ace of hearts twice, on line 1 .* and line 4"),
        ("Text,Weight\n@B,1\n@C,often\n@D,1\nA dog,1", "'often' on line 3"),
        ("1 @A 5 Fog\n2 @B 6 Rain\n3 @C 7 Hail\n4 @D 8 Snow", "line 1 .* two entries"),
        ('[\n"@A",\n"@B"\n"@C"]', "JSON.* line 4"),
    ],
)
def test_a_refusal_names_the_line(shape, why):
    with pytest.raises(Problem, match=why):
        read(shape)


@pytest.mark.parametrize("content", [{"Clubs": list("abcdefghilmno")}, [{"name": "♣", "cards": list("abcdefghilmno")}]])
def test_thirteen_strings_under_a_suit_are_its_cards(content):
    assert [entry.card for entry in read(json.dumps(content)).oracle.entries] == DECK[26:39]


def test_no_line_is_lost_without_a_report():
    """Each line of a shuffled file gets a word of its own, which must be in an entry unless the line is reported."""
    rng, accepted = Random(0), 0
    files = [filled(shape).split("\n") for shape, _ in SHAPES.values()]
    for _ in range(1500):
        lines = list(rng.choice(files))
        for _ in range(rng.randrange(5)):
            lines.insert(rng.randint(0, len(lines)), rng.choice(rng.choice([lines, rng.choice(files)])))
        lines = [
            re.sub(r"ferry|rival|priest|taster|Moor|People|Ann", rf"\g<0>q{number}q", line)
            for number, line in enumerate(lines, 1)
        ]
        try:
            found = reader.read("\n".join(lines), "x")
        except Problem:
            continue
        accepted += 1
        rows = [*found.oracle.entries, *(row for table in found.oracle.tables.values() for row in table)]
        kept, reported = " ".join(row.text for row in rows), {note.line for note in found.notes}
        for number, line in enumerate(lines, 1):
            if number not in reported:
                assert all(word in kept for word in re.findall(r"[A-Za-z]+q\d+q", line)), "\n".join(
                    [line, "in", *lines]
                )
                # What has no such word is part of an entry too, or else its label.
                words = re.findall(r"[A-Za-z]{3,}", line)
                is_label = re.search(r"\d|^\s*\"|\b(Ace|Ten|Jack) of", line) or not words
                assert is_label or any(word in kept for word in words), "\n".join([line, "in", *lines])
    assert accepted > 1000


def test_import_and_show_say_what_was_skipped(tmp_path):
    text = "Café Folk\n\n1-3 A café’s owner\n4 @B\n5-8 @C\n10 @D\n---\nWritten by Ann"
    (file := tmp_path / "folk.txt").write_bytes(filled(text).encode("cp1252"))
    report = [
        "Taken as a heading:",
        "  line 1: Café Folk",
        "Kept, though its number does not follow the one before:",
        f"  line 6: 10 {D}",
        "Skipped, as only markup: line 7",
        "Skipped, as not an entry:",
        "  line 8: Written by Ann",
    ]
    said = heytable("oracles", "import", file).stdout.splitlines()
    assert said[:2] == ["Imported 4 entries, starting with:", "  1: A café’s owner (33.3%)"]
    assert said[5:-1] == report
    file.write_bytes(filled(text).encode("utf-16"))
    shown = heytable("oracles", "show", file, "--json")
    assert shown.stderr.splitlines() == report
    assert [note["line"] for note in objects(shown)[0]["notes"]] == [1, 6, 7, 8]
