"""What a recogniser or a hasty typist does to a sentence: words that sound alike, and punctuation by guess."""

import re
from dataclasses import replace
from functools import cache
from random import Random

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein
from tokenizers import Tokenizer

from assistant import downloads
from assistant.hearing.name_sounds import dictionary
from assistant.phrases.words import NUMBER_WORD
from assistant.reader.network import BEGINS_PIECE, ENCODER
from training.reader.roughen import Said

WORD_ERRORS = (0, 0, 0.05, 0.12)  # a sentence gets one of these rates
MARK_ERRORS = (0, 0, 0.4, 1)
MARKS = {",": (" ", " ", ". "), ".": (" ", ", "), "?": (" ", ". ", ", "), "!": (". ", ", "), ":": (", ", " ")}
NEIGHBOURS = 25
TYPOS = [
    pair.split(">")
    for pair in """ph>f c>k k>c s>z z>s t>d d>t p>b b>p m>n n>m v>b f>v g>k a>e e>a e>i i>e i>y y>ie o>a u>o o>u a>o
    ee>ea ou>ow er>a ll>l l>ll th>t r>w s> ed> ing>in h> $>s $>e $>ed or>our""".split()
]
# Those that the dictionary cannot supply: digits, letters, and words that are swallowed in running speech.
SMALL_WORDS = [
    pair.split(">")
    for pair in """4>for 2>to 2>too 8>ate 1>won to>2 for>4 d>the d>de d>dee the>a a>the and>in in>and 's>is is>'s an>and
    his>is our>are a>of of>a at>it""".split()
]


def misheard(said: list[Said], rng: Random) -> list[Said]:
    word_errors, mark_errors, is_lower = rng.choice(WORD_ERRORS), rng.choice(MARK_ERRORS), rng.random() < 0.2
    heard: list[Said] = []
    for word in said:
        if rng.random() < word_errors and not word.marks - {BEGINS_PIECE}:
            if len(said) > 5 and _is_easily_lost(word) and rng.random() < 0.4:
                continue
            word = replace(word, text=_mistaken(word.text, rng) if word.after else word.text, kinds=frozenset())
        if rng.random() < mark_errors:
            word = replace(word, after=_guessed_mark(word, rng))
        begins_sentence = heard and heard[-1].after.strip() in (".", "?", "!")
        text = (
            word.text.lower() if is_lower else word.text[:1].upper() + word.text[1:] if begins_sentence else word.text
        )
        heard.append(replace(word, text=text))
    if heard and heard[-1].after.strip() in ("", ",") and rng.random() < 0.6:
        heard[-1] = replace(heard[-1], after=rng.choice("....!"))
    return heard or said


def garbled(rng: Random) -> str:
    """What is left of a call that was lost in noise. Without these the reader would find some call in any words."""
    common = [*_common_words()]
    return " ".join(common[int(len(common) ** rng.uniform(0.45, 1)) - 1] for _ in range(rng.choice([2, 2, 3, 4])))


def _is_easily_lost(word: Said) -> bool:
    return not word.tag and len(word.text) <= 3 and word.text.isalpha() and word.after == " " and word.text != "not"


def _guessed_mark(word: Said, rng: Random) -> str:
    if word.after == " ":  # a breath may be written down too
        return rng.choice([", ", ", ", ". "]) if rng.random() < 0.02 else " "
    return rng.choice(MARKS.get(word.after.strip(), [word.after]))


def _mistaken(text: str, rng: Random) -> str:
    if same := [new for old, new in SMALL_WORDS if old == text.lower()]:
        return rng.choice(same)
    others, weights = _sound_alikes(text.lower())
    if others and text != "not" and rng.random() < 0.8:
        [other] = rng.choices(others, weights)
        return other.title() if text.istitle() and rng.random() < 0.5 else other
    typos = [re.sub(f"(?<=.){old}", new, text, count=1) for old, new in TYPOS if text.isalpha() and len(text) > 3]
    return rng.choice([typo for typo in typos if typo != text] or [text])


@cache
def _sound_alikes(word: str) -> tuple[list[str], list[float]]:
    """The fewer sounds it changes and the commoner it is, the likelier a word is to be written in its place."""
    if not word.isalpha() or word not in dictionary():
        return [], []
    common, sounds = _common_words(), _sounds(word)
    most = min(3, (len(sounds) + 1) // 3)
    near = process.extract(sounds, common, scorer=Levenshtein.distance, score_cutoff=most, limit=NEIGHBOURS)
    others = [(other, 0.12**changed) for _, changed, other in near if other != word]
    return [other for other, _ in others], [weight / _ranks()[other] for other, weight in others]


@cache
def _ranks() -> dict[str, int]:
    """The encoder's vocabulary is in order of frequency."""
    return Tokenizer.from_file(str(downloads.pinned(ENCODER) / "tokenizer.json")).get_vocab()


@cache
def _common_words() -> dict[str, list[str]]:
    """Less numbers and "not", which would change what a sentence means."""
    known = (word for word in sorted(_ranks(), key=_ranks().get) if word.isalpha() and word in dictionary())
    return {
        word: _sounds(word) for word in known if len(word) > 1 and word != "not" and not NUMBER_WORD.fullmatch(word)
    }


def _sounds(word: str) -> list[str]:
    return re.findall("[A-Z]+", dictionary()[word])
