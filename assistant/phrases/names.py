"""Names that were typed or transcribed with another spelling: "Clio" for Cleo."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz.fuzz import ratio

from assistant.core import Illegal
from assistant.phrases import words

LONGEST = 40  # letters
ALIKE_BY_SOUND = 0.75  # from this likeness up, a transcribed name is the known one
RESPELLINGS = [
    ("ph", "f"),
    ("c(?=[eiy])|z", "s"),
    ("ch(?=[lr])|ck|c(?!h)|q", "k"),
    ("x", "ks"),
    ("(?<=[aeiou])h(?![aeiou])", ""),
    ("(?<=.)y|ie$|ee|e(?=o)", "i"),
    (r"(.)\1", r"\1"),
    ("(?<=[aeiou][^aeiou])e$", ""),
]
LONG_VOWEL = re.compile("[^aeiou]*[aeiou][^aeiou]e")  # the silent e of Jane and Pete
# A name that is one of these would be heard as a call.
CALL_WORDS = ["roll", "table", "yes", "stop", "undo", "again", "done", "skip"]


@lru_cache(4096)
def _respelt(name: str) -> tuple[str, str]:
    """The name spelt as it sounds, and that spelling with each run of vowels reduced to a dot."""
    spelt = "".join(words.plain(name))
    for pattern, sound in RESPELLINGS:
        spelt = re.sub(pattern, sound, spelt)
    return spelt, re.sub("[aeiou]+", ".", spelt)


def likeness(said: str, name: str) -> float:
    """From 0 to 1; 0 means that `said` cannot be taken for `name`."""
    (a, a_outline), (b, b_outline) = _respelt(said), _respelt(name)
    score = ratio(a, b) / 100
    return score if score >= (0.55 if a_outline == b_outline else 0.82) else 0


def tidy(name: str) -> str:
    """A new name as it is kept: one that was typed in lower case gets a capital."""
    name = " ".join(name.split())
    return name if name.lower().startswith("the ") else name[:1].upper() + name[1:]


def is_same(name: str, other: str) -> bool:
    """Whether two spellings are said alike, as Sara and Sarah are, and Jan and Jane are not."""
    return _respelt(name) == _respelt(other) and _has_long_vowel(name) == _has_long_vowel(other)


def _has_long_vowel(name: str) -> bool:
    return bool(LONG_VOWEL.fullmatch("".join(words.plain(name))))


def check_length(name: str) -> None:
    if len(name) > LONGEST or not any(letter.isalnum() for letter in name):
        raise Illegal("unusable_name", longest=LONGEST)


def check_new(name: str, taken: Iterable[str], shouts: Iterable[str] = ()) -> None:
    """Refuse a name that could not be told from another, or from a call."""
    check_length(name)
    if (word := " ".join(words.plain(name))) in (*CALL_WORDS, *shouts):
        raise Illegal("sounds_alike", name=name, other=word)
    for other in taken:
        if _respelt(name)[1] == _respelt(other)[1] and likeness(name, other) > 0.7:
            raise Illegal("sounds_alike", name=name, other=other)


def check_player(name: str, taken: Iterable[str], shouts: Iterable[str]) -> None:
    """People do not choose their names, so Dana may sit beside Dina."""
    if name in (alike := [other for other in taken if is_same(name, other)]):
        raise Illegal("seated_twice", name=name)
    check_new(name, alike, shouts)
