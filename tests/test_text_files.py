import codecs
import json
import math

import pytest
from harness import heytable, objects, refusal

from assistant.text_files import decode

WESTERN = ["", "José", "é", "’", "“Hi”", "€5", "ÉÈ", "½ × 3", "1–2\tA\r\n3–4\tB\r\n", "••• x ———", "a\xa0b", "Ã"]
MARKED = {"utf-8": codecs.BOM_UTF8, "utf-16-le": codecs.BOM_UTF16_LE, "utf-16-be": codecs.BOM_UTF16_BE}


@pytest.mark.parametrize("text", WESTERN)
def test_a_short_file_with_no_mark_is_not_guessed_at(text):
    assert decode(text.encode("cp1252")) == decode(text.encode()) == text


@pytest.mark.parametrize("encoding", MARKED)
def test_a_byte_order_mark_is_obeyed_and_dropped(encoding):
    for text in [*filter(None, WESTERN), "A♠ x", "İstanbul 東京 🎲"]:
        assert decode(MARKED[encoding] + text.encode(encoding)) == text


def test_the_text_cannot_choose_its_own_encoding():
    text = '<?xml version="1.0" encoding="koi8-r"?><meta charset="koi8-r"> A♠ José'
    assert decode(text.encode()) == text


def test_an_accent_that_is_stored_apart_joins_its_letter():
    assert decode("Jose\u0301".encode()) == "Jos\xe9"


def test_an_empty_file_brings_no_warning_of_lost_characters(caplog):
    assert decode(b"") == "" and not caplog.records


def test_numbers_as_spreadsheets_and_scripts_write_them(tmp_path):
    (table := tmp_path / "a.csv").write_text("text,weight\n" + "".join(f"A tale of {n},{n}.5E+01\n" for n in range(4)))
    [shown] = objects(heytable("oracles", "show", table, "--json"))
    assert [entry["weight"] for entry in shown["entries"]] == [5, 15, 25, 35]
    entries = [{"text": f"A tale of {weight}", "weight": weight} for weight in (1, 2, 3, math.nan)]
    (table := tmp_path / "a.json").write_text(json.dumps(entries))
    assert "the weight 'NaN'" in refusal(heytable("oracles", "show", table))
    (sheet := tmp_path / "a.toml").write_text('[rolls.Mike]\nhit_points = "44"')
    assert "Entered: Sheets for Mike" in heytable("sheets", sheet, "--table", "camp").stdout
    asked = heytable("listen", "--text", "--table", "camp", lines=["Hey table, how many hit points does Mike have?"])
    assert "forty-four" in asked.stdout.lower()
