"""Forced alignment by PocketSphinx: where each word and phone of a known text lies in a recording."""

import re
from collections.abc import Iterator
from functools import cache

from pocketsphinx import Decoder

from assistant.sound import RATE, Samples, pcm
from training.phonemes.clips import Clip, Span

FRAME = RATE // 100  # samples
PAUSE = round(0.25 * RATE)  # a silence that ends a breath
MARGIN = round(0.03 * RATE)


@cache
def _decoder() -> Decoder:
    return Decoder(lm=None, bestpath=False, topn=2, loglevel="FATAL")


def _decode(samples: Samples) -> None:
    _decoder().start_utt()
    _decoder().process_raw(pcm(0.7 * samples / abs(samples).max()).tobytes(), full_utt=True)
    _decoder().end_utt()


def _aligned(samples: Samples, text: str, with_phones: bool) -> tuple[list[Span], list[Span]]:
    decoder = _decoder()
    decoder.set_align_text(text)
    _decode(samples)
    words = [(word.word, word.start_frame, word.end_frame + 1) for word in decoder.seg() or ()]
    phones = []
    if with_phones and words:
        decoder.set_alignment()
        _decode(samples)
        words = [(word.name, word.start, word.start + word.duration) for word in decoder.get_alignment().words()]
        phones = [(phone.name, phone.start, phone.start + phone.duration) for phone in decoder.get_alignment().phones()]
    return _spoken(words), _spoken(phones)


def _spoken(found: list[tuple[str, int, int]]) -> list[Span]:
    """Without silences and noises, and without the number in "read(2)"."""
    kept = (entry for entry in found if entry[0][0].isalpha() and entry[0] != "SIL")
    return [Span(name.partition("(")[0], start * FRAME, end * FRAME) for name, start, end in kept]


def breaths(samples: Samples, text: str, speaker: str, kind: str, with_phones: bool = False) -> Iterator[Clip]:
    """The recording cut at its pauses. Nothing, if a word is not in the dictionary or the text does not fit."""
    said = re.findall(r"[a-z]+(?:'[a-z]+)?", text.lower())
    try:
        words, phones = _aligned(samples, " ".join(said), with_phones)
    except RuntimeError:
        return
    if [word.text for word in words] != said:
        return
    whole, first = Clip(speaker, kind, samples, words, phones), 0
    for index, word in enumerate(words):
        if index + 1 == len(words) or words[index + 1].start - word.end >= PAUSE:
            yield whole.cut(max(0, words[first].start - MARGIN), word.end + MARGIN, kind)
            first = index + 1
