import pytest

from assistant.phrases import words
from assistant.phrases.written import stretches


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("save 2d6!+3 as axe", ["2d6!+3"]),
        ("Roll 5d10>=8 for the goblin.", ["5d10>=8"]),
        ("roll (two d six plus 3) * 2", ["(2 d 6 + 3) * 2"]),
        ("roll 2d6 fire + (1d4*2), please", ["+ (1d4*2)"]),
        ("roll 4dF-1", ["4dF-1"]),
        ("roll 2d6!", ["2d6!"]),
        ("roll d6!", ["d6!"]),
        ("Roll a d20+5!", ["d20+5"]),
        ("roll 2d6^2", ["2d6^2"]),
        ("roll 2d6! + your wisdom", ["2d6!"]),
        ("Roll a d20!", []),
        ("Roll two d six!", []),
        ("Roll a d-20 -- for stealth", []),
        ("Roll three d8s (DC 15)", []),
        ("roll 4d6, keep the highest 3 + 1d4", []),
    ],
)
def test_notation_is_found_whole_and_punctuation_is_not_notation(line, expected):
    assert [*stretches(line, words.split(line)).values()] == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("2d6+3", "2 d 6 plus 3"),
        ("3^2 > #1", "3 ^ 2 > # 1"),
        ("plus one hundred and five", "plus 105"),
        ("a hundred and twenty-five", "a 125"),
        ("two thousand and one hundred", "2000 and 100"),
        ("a d one hundred and two d six", "a d 100 and 2 d 6"),
        ("one hundred and then five", "100 and then 5"),
        ("twenty and five", "20 and 5"),
    ],
)
def test_numbers_and_symbols_become_words(line, expected):
    assert " ".join(words.plain(line)) == expected
