import codecs

import pytest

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
