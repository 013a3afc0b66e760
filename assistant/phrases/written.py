"""Stretches of written dice notation within a line, such as the 2d6!+3 of "save 2d6!+3 as axe".

The grammar's words lose brackets and the like, so a stretch goes whole to the dice parser, which reads or refuses it.
"""

import re
from collections.abc import Iterator

from assistant.phrases.words import Word

CHUNK = re.compile(r"""(?:[^\s,;:.?…—&"“”'‘’`]|(?<=\d)[.,](?=\d))+""")  # between spaces and sentence punctuation
DIE = re.compile(r"(?<![a-wyz])d\s?(\d|%|f(?![aeiou]))", re.IGNORECASE)
ARITHMETIC = re.compile(r"([\d!-@\[-`{-~×÷−–≤≥]|k[hl]|d[hl]|ro|[dkrx](?![a-z]))+", re.IGNORECASE)
ONLY_A_SUM = re.compile(r"([\d\sdf%+−-]|,\d{3})*", re.IGNORECASE)  # which words can say as well
SIGN = re.compile(r"[+−-]\s*d?\d", re.IGNORECASE)
EXCLAMATION = re.compile(r"""!+(?![^\s.,;?"”’'])""")
EXPLODES = re.compile(r"d(\d+|%|f)([a-z<>=]+\d*)?$", re.IGNORECASE)
IN_PROSE = re.compile(r"\b(an?|the|your|my|that|another|single|extra|additional|more|one) d\w+$", re.IGNORECASE)
LOOK_BACK = 40  # characters


def stretches(text: str, said: list[Word]) -> dict[range, str]:
    """Each stretch, by the places of its words in `said`."""
    line, found = _as_symbols(text, said), {}
    for start, end in _runs(line):
        notation = line[start:end].rstrip("+-−– ")  # "2d6 + your wisdom" goes on in words
        if notation.count(")") > notation.count("(") and line.count("(", 0, start) > line.count(")", 0, start):
            notation = notation.removesuffix(")")  # it closes a remark
        end = start + len(notation)
        places = [at for at, word in enumerate(said) if start <= word.start < end]
        if places and _is_notation(notation, text[start:end]):
            found[range(places[0], places[-1] + 1)] = " ".join(notation.split())
    return found


def beyond_words(written: dict[range, str]) -> dict[range, str]:
    """Those of the stretches that would lose something if they were read as words."""
    return {places: notation for places, notation in written.items() if DIE.search(notation) and {*notation} & {*"!()"}}


def as_spoken(transcript: str) -> str:
    """Nobody says the "!" of "Roll 2d6!", so it explodes nothing."""
    return re.sub(r"(?<=\d)!+", ".", transcript)


def _is_notation(notation: str, as_typed: str) -> bool:
    if not ONLY_A_SUM.fullmatch(notation):
        return not notation.isalpha()
    may_end_words = re.match(r"\d+\s+[+−-]", notation)  # "keep the highest 3 + 1d4"
    has_typed_sign = SIGN.search(notation) and SIGN.search(as_typed)
    return bool(DIE.search(notation) and has_typed_sign and not may_end_words)


def _runs(line: str) -> Iterator[tuple[int, int]]:
    start = end = 0
    for chunk in CHUNK.finditer(line):
        if DIE.search(chunk[0]) or ARITHMETIC.fullmatch(chunk[0]):
            if not end or not line[end : chunk.start()].isspace():
                yield start, end
                start = chunk.start()
            end = chunk.end()
    yield start, end


def _as_symbols(text: str, said: list[Word]) -> str:
    """The line at the same length, with "two" as 2 and "plus" as +, and with no punctuation that looks like a sign."""
    letters = [*text]
    for word, before in zip(said, [Word("", 0, 0), *said]):
        is_spelt, length = text[word.start].isalpha(), word.end - word.start
        symbol = word.text if word.text.isdecimal() else {"plus": "+", "minus": "-"}.get(word.text, "")
        if is_spelt and symbol and text[word.start].isascii() and len(symbol) <= length:
            letters[word.start : word.end] = symbol.ljust(length)
        if word.text in ("s", "'s") and before.text.isdecimal():  # "3d8s"
            letters[word.start : word.end] = " " * length
        if text[before.end : word.start] == "-" and before.text != "df" and (is_spelt or before.text == "d"):
            letters[before.end] = " "  # "d-20"
    line = re.sub(r"--(?![\d(]|d\d)", "——", "".join(letters))
    return EXCLAMATION.sub(lambda marks: marks[0] if _explodes(text, marks.start()) else "." * len(marks[0]), line)


def _explodes(text: str, at: int) -> bool:
    """Whether a closing "!" belongs to a die, as in "roll 2d6!", or to the sentence, as in "Roll a d20!"."""
    before = text[max(0, at - LOOK_BACK) : at]
    return bool(EXPLODES.search(before)) and not IN_PROSE.search(before)
