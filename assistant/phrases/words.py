"""Text as the grammar sees it: lower-case words, with numbers as digits and signs as words."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from text_to_num import alpha2digit

SIGNS = {"+": "plus", "-": "minus", "−": "minus", "%": "percent", "*": "times", "×": "times", "/": "over", "&": "and"}
SPELLINGS = {"dee": "d", "dees": "d", "ok": "okay", "re-roll": "reroll", "schtick": "shtick"}
# What a recogniser may write for a number.
HOMOPHONES = {"won": 1, "to": 2, "too": 2, "for": 4, "ate": 8}
TOKEN = re.compile(
    r"""\d{1,3}(?:,\d{3})+(?!\d|d) | \d+\.\d+ | \d+    # 1,000 and 2.5 stay whole, so neither reads as two numbers
    | re-roll | [^\W\d_]+ | (?<=\w)['’][^\W\d_]+       # "Ben's" is "Ben" and "'s"
    | (?<![^\W\d_])(?<!-)-(?=\s*d?\d) | (?<=\s)-(?=\d) # a minus sign, but not a hyphen or a dash
    | [+−%*×/&] | [<>≤≥^\#~|\\] | !=                   # a symbol with no word stays, so it cannot be overlooked
    """,
    re.VERBOSE | re.IGNORECASE,
)
NUMBER_WORD = re.compile(
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fifteen|(twen|thir|for|fif)ty"
    "|(four|six|seven|eigh|nine)(teen|ty)|hundred|thousand|million|billion"
)

# The "and" of "one hundred and five", but not of "a d one hundred and two d six".
AND_UNITS = re.compile(r" and (?![a-z]+([ -][a-z]+)?? (d|dee|dice|hundred|thousand)(?![a-z]))([a-z]+)", re.IGNORECASE)


class Word(NamedTuple):
    text: str
    start: int  # where it stands in the original, so that names and dictation keep their spelling
    end: int


def split(text: str) -> list[Word]:
    words: list[Word] = []
    number = ""  # the words of the number that the last word holds
    for found in TOKEN.finditer(text):
        word = _plain(found[0])
        if word == "and" and number.endswith(("hundred", "thousand")) and _goes_on(number, text, words[-1].end):
            words[-1] = words[-1]._replace(end=found.end())
        elif not NUMBER_WORD.fullmatch(word):
            number = ""
            words.append(Word(word, *found.span()))
        elif number and text[words[-1].end : found.start()] in (" ", "-") and _digits(f"{number} {word}").isdigit():
            number = f"{number} {word}"
            words[-1] = Word(_digits(number), words[-1].start, found.end())
        else:
            number = word
            words.append(Word(_digits(word), *found.span()))
    return words


def _goes_on(number: str, text: str, end: int) -> bool:
    units = AND_UNITS.match(text, end)
    return bool(units and _digits(f"{number} {units[3].lower()}").isdigit())


def plain(text: str) -> tuple[str, ...]:
    return tuple(word.text for word in split(text))


def verbatim(text: str, said: list[Word], places: range) -> str:
    """Those words as they were written, with any symbol that clings to them, such as a € or a quotation mark."""
    first, last = said[places[0]], said[places[-1]]
    before = text[said[places[0] - 1].end if places[0] else 0 : first.start]
    after = text[last.end : said[places.stop].start if places.stop < len(said) else len(text)]
    opening = re.sub(r"^[,.:;!?…—–-]+", "", before.rpartition(" ")[2])
    return opening + text[first.start : last.end] + after.partition(" ")[0].rstrip(",.:;!?…—–-\r\n\t")


@lru_cache(4096)
def _digits(number: str) -> str:
    return str(alpha2digit(number, "en", threshold=0))


@lru_cache(4096)
def _plain(token: str) -> str:
    letters = unicodedata.normalize("NFKD", token.casefold().replace("’", "'").replace(",", ""))
    word = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return SIGNS.get(word) or SPELLINGS.get(word, word)
