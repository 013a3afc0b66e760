"""The sounds that the phoneme model tells apart, and how words are made of them.

Pronunciations come from the espeak-ng inside Piper, so a new word or name needs no dictionary entry.
"""

import re
import threading
from functools import cache, lru_cache

from num2words import num2words
from piper.phonemize_espeak import ESPEAK_DATA_DIR, EspeakPhonemizer

from assistant import paths
from assistant.games.registry import GAMES

# BEGIN and END mark where one voice starts and stops: they are how a call is known to stand alone.
BLANK, BEGIN, END = 0, 1, 2
SYMBOLS = ["_", "<", ">", *"aɪ aʊ eɪ oʊ ɔɪ tʃ dʒ".split(), *"æɑɔəɛɝɪiʊubdðfɡhjklmnŋpɹsʃtθvwzʒ"]
# One-word shouts are too short for their sounds alone to prove them, so the model also gives each a verdict.
SHOUTS = (paths.shipped("models") / "shouts.txt").read_text("utf-8").split()
# Pairs that accents, and the sounds beside them, turn into each other: the g of "tag Cleo" is said as a k.
NEAR = [pair.split("-") for pair in "k-ɡ t-d p-b s-z f-v tʃ-dʒ ə-ɝ ə-ɪ ə-oʊ oʊ-l oʊ-ɝ æ-ɛ æ-ɑ i-ɪ".split()]
MERGED = str.maketrans({"ɐ": "ə", "ʌ": "ə", "ᵻ": "ɪ", "ɚ": "ɝ", "ɜ": "ɝ", "ɾ": "t", "ʔ": "t", "r": "ɹ", "x": "k"})
SYMBOL = re.compile("|".join([*SYMBOLS[3:], "o"]))
SPOKEN_AS = {"a": ["ə", "eɪ"], "'s": ["z", "s"], "'t": ["t"], "'ll": ["l"], "'m": ["m"], "'d": ["d"], "'re": ["ɝ"]}
SPOKEN_AS |= {"'ve": ["v"], "s": ["z", "ɪz"], "100": ["wənhəndɹɪd", "həndɹɪd", "əhəndɹɪd"]}
SPOKEN_AS |= {"don": ["doʊn"], "reroll": ["ɹiɹoʊl"]}
# espeak-ng gives a lone word's full form, and in a sentence people shorten these.
# "And" keeps its d, or "unfavorable" would be "and favorable".
SPOKEN_AS |= {"for": ["fɔɹ", "fɝ"], "to": ["tu", "tə"], "your": ["jʊɹ", "jɔɹ", "jɝ"], "our": ["aʊɝ", "ɑɹ"]}
SPOKEN_AS |= {"and": ["ænd", "ənd"], "can": ["kæn", "kən"], "are": ["ɑɹ", "ɝ"]}
SPOKEN_AS |= {"with": ["wɪð", "wɪθ"], "use": ["juz"], "neither": ["niðɝ", "naɪðɝ"]}
RESPELT = {word: ways for game in GAMES.values() for word, ways in game.language.respellings.items()}

ESPEAK = threading.Lock()  # espeak-ng keeps global state, and the voice uses it from another thread


@cache
def _espeak() -> EspeakPhonemizer:
    return EspeakPhonemizer(paths.narrow(ESPEAK_DATA_DIR))


def ipa(text: str, accent: str = "en-us") -> str:
    for word, ways in RESPELT.items():
        text = re.sub(rf"(?i)\b{re.escape(word)}(?=s?\b)", ways[0], text)
    with ESPEAK:
        return " ".join("".join(sentence) for sentence in _espeak().phonemize(accent, text))


def numbered(sounds: str) -> tuple[int, ...]:
    found = SYMBOL.findall(sounds.translate(MERGED).replace("ɝɹ", "ɝ"))
    return tuple(SYMBOLS.index("ɔ" if symbol == "o" else symbol) for symbol in found)


@lru_cache(50_000)
def pronunciations(word: str) -> tuple[tuple[int, ...], ...]:
    """The ways to say one of the grammar's words, the usual one first."""
    if word in SPOKEN_AS:
        return tuple(map(numbered, SPOKEN_AS[word]))
    if word in RESPELT:
        return tuple(numbered(ipa(way)) for way in RESPELT[word])
    parts = re.split("[ ,-]+", num2words(int(word))) if word.isdecimal() else [word]
    return (numbered(" ".join(map(ipa, parts))),)
