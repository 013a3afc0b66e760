"""New speech from one person's aligned speech: lone words and phrases, quicker talk, and words that they never said.

No open recording has people calling the votes, so votes are built from the sounds of other words. Near-votes are
built in just the same way, or the joins would give the votes away.
"""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from numpy.random import Generator
from rapidfuzz.distance import Levenshtein

from assistant.hearing.phonemes import SHOUTS, SYMBOLS
from assistant.phrases.words import NUMBER_WORD
from assistant.sound import RATE, Samples, silence
from training.phonemes import labels
from training.phonemes.clips import Clip, Span

ARPABET = dict(
    zip(
        "AY AW EY OW OY CH JH AE AA AO AH EH ER IH IY UH UW B D DH F G HH Y K L M N NG P R S SH T TH V W Z ZH".split(),
        range(3, len(SYMBOLS)),
        strict=True,
    )
)
HOP, SEARCH = RATE // 80, RATE // 160  # samples
LONGEST_UNIT, CANDIDATES = 5, 10  # phones; places to take a unit from
SHORTEST_WORD = 0.24 * RATE
SIDES = "four six eight ten twelve twenty".split()


def stretched(samples: Samples, factor: float) -> Samples:
    """Slower or quicker at the same pitch, by waveform-similarity overlap-add (WSOLA)."""
    padded, window = np.pad(samples, (HOP + SEARCH, 4 * HOP)), np.hanning(2 * HOP + 1)[:-1]
    steps, taken = int(len(samples) * factor / HOP) + 1, SEARCH - HOP
    result = np.zeros((steps + 1) * HOP, np.float32)
    for step in range(steps):
        earliest, sequel = int(step * HOP / factor), padded[taken + HOP :][: 2 * HOP]
        taken = earliest + int(np.correlate(padded[earliest:][: 2 * HOP + 2 * SEARCH], sequel).argmax())
        result[step * HOP :][: 2 * HOP] += window * padded[taken:][: 2 * HOP]
    return result[HOP:]


def _joined(pieces: list[Samples]) -> Samples:
    """Each piece fades into the next where their waves agree best."""
    result, fade = pieces[0], np.linspace(0, 1, SEARCH, dtype=np.float32)
    for piece in pieces[1:]:
        result, piece = np.pad(result, (max(0, SEARCH - len(result)), 0)), np.pad(piece, (0, max(0, 240 - len(piece))))
        piece = piece[np.correlate(piece[:240], result[-SEARCH:]).argmax() :]
        overlap = result[-SEARCH:] * (1 - fade) + piece[:SEARCH] * fade
        result = np.concatenate([result[:-SEARCH], overlap, piece[SEARCH:]])
    return result


def _spectrum(samples: Samples) -> Samples:
    return np.log(abs(np.fft.rfft(samples * np.hanning(len(samples)), 512))[:100] + 0.01)


class Voice:
    """Unit selection: the longest runs of phones that this person did say, joined in the middle of a phone."""

    def __init__(self, clips: list[Clip]) -> None:
        self._units: dict[tuple[int, ...], list[tuple[Clip, list[Span]]]] = defaultdict(list)
        for clip in clips:
            sounds = tuple(ARPABET[phone.text] for phone in clip.phones)
            for first in range(len(sounds)):
                for end in range(first + 1, min(first + LONGEST_UNIT, len(sounds)) + 1):
                    self._units[sounds[first:end]].append((clip, clip.phones[first:end]))

    def say(self, sounds: tuple[int, ...], rng: Generator) -> Samples | None:
        if any((sound,) not in self._units for sound in sounds):
            return None
        runs, at = [], 0
        while at < len(sounds):
            ends = [end for end in range(at + 1, len(sounds) + 1) if sounds[at:end] in self._units]
            end = ends[-2] if len(ends) > 2 and rng.random() < 0.4 else ends[-1]
            runs.append((at, end))
            at = end - (end - at > 1 and end < len(sounds) and sounds[end - 1 : end + 1] in self._units)
        pieces: list[Samples] = []
        for (_, before), (at, end), (after, _) in zip([(0, 0), *runs], runs, [*runs[1:], (len(sounds), 0)]):
            units, options = self._units[sounds[at:end]], []
            for clip, phones in (units[index] for index in rng.integers(len(units), size=CANDIDATES)):
                head, tail = phones[0], phones[-1]
                start = (head.start + head.end) // 2 if before > at else head.start
                piece = clip.samples[start : (tail.start + tail.end) // 2 if after < end else tail.end]
                merit = min(1.5, (tail.end - head.start) / len(phones) / (0.08 * RATE))  # slow speech is clear
                merit += at == 0 and any(word.start == head.start for word in clip.words)
                merit += end == len(sounds) and any(word.end == tail.end for word in clip.words)
                if pieces:
                    merit -= 2 * abs(_spectrum(pieces[-1][-400:]) - _spectrum(piece[:400])).mean()
                options.append((merit + rng.normal(0, 0.25), piece))
            pieces.append(max(options, key=lambda option: option[0])[1])
        return _joined(pieces)


def _drawn_out(samples: Samples, sounds: int, rng: Generator) -> Samples:
    """A word alone is slower than in a sentence, and dies away."""
    wanted = rng.uniform(0.1, 0.3) + sounds * rng.uniform(0.06, 0.1)
    factor = min(2, wanted * RATE / len(samples))
    samples = stretched(samples, factor) if factor > 1.1 and rng.random() < 0.8 else samples
    fall = np.interp(np.linspace(0, 1, len(samples)), [0, 0.05, 0.55, 1], [0.3, 1, 1, rng.uniform(0.15, 1)])
    return (samples * fall).astype(np.float32)


def _kind(word: str) -> str:
    if NUMBER_WORD.fullmatch(word) or word in ("yes", "no"):
        return "number"
    distances = (Levenshtein.normalized_distance(labels.sounds(word), labels.sounds(vote)) for vote in SHOUTS)
    return "shout" if word in SHOUTS else "near" if min(distances) <= 0.5 else "cut"


def _phrases(clip: Clip, rng: Generator) -> Iterator[Clip]:
    """A few words at a time, to stand alone. Without these, whatever is short is read as one of our own calls."""
    first = 0
    while (last := first + rng.integers(1, 4)) < len(clip.words):
        phrase = clip.cut(clip.words[first].start, clip.words[last].end, "phrase")
        factor = rng.uniform(1.1, 1.4) if rng.random() < 0.3 else 1
        yield _at_pace(phrase, factor, "phrase")
        first = last + 1


def _at_pace(clip: Clip, factor: float, kind: str) -> Clip:
    words = [Span(text, int(start * factor), int(end * factor)) for text, start, end in clip.words]
    return Clip(clip.speaker, kind, clip.samples if factor == 1 else stretched(clip.samples, factor), words)


def derived(clips: list[Clip], script: list[tuple[str, str]], rng: Generator) -> Iterator[Clip]:
    """`clips` are one person's. `script` holds kinds and texts, for them to say if their phones are known."""
    speaker, takes = clips[0].speaker, defaultdict(list)
    for clip in (clip for clip in clips if len(clip.words) == 1 and clip.kind != "word"):
        yield Clip(speaker, "word", clip.samples, clip.words)
    for clip in (clip for clip in clips if len(clip.words) > 1):
        for text, start, end in clip.words:
            takes[text].append(clip.samples[start:end])
            kind = _kind(text)
            if end - start >= SHORTEST_WORD and (kind != "cut" or rng.random() < 0.3):
                samples = _drawn_out(clip.samples[start:end], len(labels.sounds(text)), rng)
                yield Clip.saying(text, speaker, kind, samples)
        yield from _phrases(clip, rng)
        if rng.random() < 0.2:
            yield _at_pace(clip, rng.uniform(0.6, 0.85), "hurried")

    counts, sides = [word for word in takes if _kind(word) == "number"], [word for word in SIDES if word in takes]
    for _ in range(30 if sides and "d" in takes else 0):
        said = [str(rng.choice(counts)), "d", str(rng.choice(sides))]
        pieces = [(takes[word][rng.integers(len(takes[word]))], silence(rng.uniform(0, 0.1))) for word in said]
        yield Clip.saying(" ".join(said), speaker, "spaced", np.concatenate(sum(pieces, ())[:-1]))

    voice = Voice(clips)
    for kind, text in script:
        if (samples := voice.say(labels.sounds(text), rng)) is not None:
            yield Clip.saying(text, speaker, kind, _drawn_out(samples, len(labels.sounds(text)), rng))
