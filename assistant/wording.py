"""Small pieces of English that every game's replies need."""

import re
from collections.abc import Iterable
from itertools import takewhile

from num2words import num2words

TOO_LONG_TO_SAY = 15  # digits
BETWEEN_PASSAGES = " …\n\n"  # an ellipsis is a long pause
PAUSE = re.compile(r"[,.:;!?…](?=\s|$)")
SECONDS_A_LETTER, SECONDS_A_PAUSE = 0.05, 0.45
LONGEST_ANSWER = 6  # seconds, unless something was to be read out


def joined(items: Iterable[object], word: str = "and") -> str:
    *most, last = [*map(str, items)] or [""]
    return f"{', '.join(most)} {word} {last}" if most else last


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count or 'no'} {one if count == 1 else many or one + 's'}"


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    if 0 < chance < 0.005 or 0.995 <= chance < 1:
        return "under 1%" if chance < 0.5 else "over 99%"
    return f"{chance:.0%}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def closed(sentence: str) -> str:
    return sentence + "." * sentence[-1:].isalnum()


def as_sentence(text: str) -> str:
    return closed(capital(text))


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def passages(*parts: str) -> str:
    """A voice rests between these, and can be steered."""
    return BETWEEN_PASSAGES.join(parts)


def quoted(heard: str, most: int = 12) -> str:
    """Someone's words, cut to a length that is worth saying back."""
    return f"“{' '.join(heard.split()[:most]).strip(' ,.!?;:')}”"


def sentences(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def first_sentences(text: str, most: int) -> str:
    """As many as fit in `most` characters, and at least one."""
    ends = [*(found.end() for found in re.finditer(r"[.!?…](?= )", text)), len(text)]
    return text[: max(end for end in ends if end <= most or end == ends[0])]


def spelled(text: str) -> str:
    """Numbers and signs as words, and a capital on each sentence. Voices misread "2d6 - 1"."""
    text = re.sub(r"\$(\d+(?:[.,]\d+)*)", r"\1 dollars", text)
    text = re.sub(r"(?<=\d)[:/](?=\d)", lambda sign: " over " if sign[0] == "/" else " ", text)
    text = re.sub(r"(?<![^\W\d])(?<!-)-(?=\d)", " minus ", text).replace("%", " percent").replace("+", " plus ")
    text = re.sub(r"(?<=\d)(?=[^\W\d])(?!(st|nd|rd|th)\b)|(?<=[^\W\d])(?=\d)", " ", text)
    text = re.sub(r"(\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.(\d+))?(st|nd|rd|th)?", _number, text)
    return re.sub(r"(^|[.!?…] )([a-z])", lambda found: found[1] + found[2].upper(), " ".join(text.split()))


def _number(found: re.Match[str]) -> str:
    whole, fraction, ordinal = found[1].replace(",", ""), found[2], found[3]
    if len(whole) > TOO_LONG_TO_SAY:
        return "a huge number"
    said = str(num2words(int(whole), ordinal=bool(ordinal))).replace(",", "")
    return " ".join([said, "point", *map(num2words, fraction)]) if fraction else said


def seconds_to_say(text: str) -> float:
    """An estimate for the default voice. benchmarks.answer_lengths measures it."""
    said = spelled(text)
    return SECONDS_A_LETTER * len(said) + SECONDS_A_PAUSE * len(PAUSE.findall(said))


def cut_short(text: str, seconds: float) -> str:
    """As far as the last pause that comes in time, and at least to the first."""
    starts = [text[: pause.start()] for pause in PAUSE.finditer(text)]
    if not starts[1:] or seconds_to_say(text) <= seconds:
        return text
    return [starts[0], *takewhile(lambda start: seconds_to_say(f"{start}.") <= seconds, starts)][-1] + "."
