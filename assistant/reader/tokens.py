"""A sentence as the network takes it: word pieces, each flagged with what the table knows about its word."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tokenizers import Tokenizer

from assistant.phrases.words import Word

FLAGS = PLAYER, OTHER_NAME, CAPITAL = range(3)
MOST_PIECES = 5  # of one word


@dataclass(frozen=True)
class Tokens:
    ids: list[int]
    flags: list[list[bool]]
    firsts: list[int]  # for each word, its first token


class WordPieces:
    def __init__(self, folder: Path) -> None:
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.no_padding()
        self._begin, self._end = tokenizer.encode("").ids
        self._ids = lru_cache(20_000)(lambda word: tokenizer.encode(word).ids[1:-1][:MOST_PIECES] or [self._end])

    def __call__(self, text: str, said: Sequence[Word], names: Mapping[str, Mapping[range, str]]) -> Tokens:
        """`names` has, for each kind of name, the words where one stands."""
        players = {at for span in names.get("player", ()) for at in span}
        others = {at for kind, spans in names.items() if kind != "player" for span in spans for at in span}
        ids, flags, firsts = [self._begin], [[False] * len(FLAGS)], []
        for at, (word, following) in enumerate(zip(said, [*(word.start for word in said[1:]), len(text)])):
            firsts.append(len(ids))
            is_capital = bool(at) and text[word.start].isupper() and word.text.isalpha()
            ids += self._ids(word.text)
            flags += [[at in players, at in others, is_capital]] * (len(ids) - len(flags))
            if mark := re.search("[,.?!:;]", text[word.end : following]):
                ids += self._ids(mark[0])
                flags.append(flags[0])
        return Tokens([*ids, self._end], [*flags, flags[0]], firsts)
