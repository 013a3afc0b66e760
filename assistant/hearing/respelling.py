"""Odd words in a transcript, checked against the phonemes: the decoder writes "Shuvorn" for Siobhan."""

import math

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from assistant.hearing import name_sounds, tuning
from assistant.hearing.name_sounds import Way
from assistant.hearing.stretch import Stretch
from assistant.phrases import words

Entry = tuple[str, Way, float]  # a spelling, one way to say it, and the prior odds for it


def likeliest(guesses: dict[str, float], stretch: Stretch) -> str:
    """Among the decoder's guesses, with their log odds. Each word that it has invented counts against one."""
    known = {word for name in (*stretch.names, *stretch.vocabulary.jargon) for word in words.plain(name)}

    def is_invented(word: str) -> bool:
        is_real = word in known or word in name_sounds.dictionary() or word.title() in name_sounds.real_words()
        return word.isalpha() and not is_real

    return max(guesses, key=lambda text: guesses[text] - tuning.NOT_INVENTED * sum(map(is_invented, words.plain(text))))


def respelt(text: str, stretch: Stretch) -> str:
    """With a known name or a real word in the place of each odd word, or pair of words, that it fits as well."""
    known = {name: " ".join(words.plain(name)) for ways in stretch.vocabulary.names.values() for name in ways}
    entries = [(word, way, 0.0) for word, ways in name_sounds.real_words().items() for way in ways]
    entries += [(name, way, tuning.KNOWN_NAME) for name, plain in known.items() for way in stretch.names[plain]]
    usual = {word for name in (*known, *filter(str.islower, name_sounds.real_words())) for word in words.plain(name)}
    at, checked = 0, 0
    while at < len(said := words.split(text)) and checked < tuning.MOST_RESPELT:
        word, at = said[at], at + 1
        is_word = word.text in name_sounds.dictionary()
        is_name = at > 1 and text[word.start : word.end].istitle() and len(word.text) > 1
        pair = [range(at - 1, at + 1)] * (at < len(said) and text[word.end : said[at].start] in (" ", "-"))
        if not word.text.isalpha() or word.text in usual:
            continue
        if is_name or not is_word:
            spans, tried = [range(at - 1, at), *pair], entries
        else:  # "great sore" may be a compound
            spans, tried = pair, [entry for entry in entries if len(word.text) > 2 and entry[0].startswith(word.text)]
        if spans and tried:
            checked += 1
            gain, other = max(_best(text, span, tried, stretch) for span in spans)
            text = other if gain + tuning.NOT_INVENTED * (not (is_name and is_word)) > 0 else text
    return text


def _best(text: str, span: range, entries: list[Entry], stretch: Stretch) -> tuple[float, str]:
    """How much likelier the best of the entries is than these words, and the text with it in their place."""
    said, expected = words.split(text), stretch.expected(text)
    before, written, after = expected[: span.start], sum(expected[span.start : span.stop], ()), expected[span.stop :]
    heard = sum(stretch.aligned(expected)[span.start : span.stop], ())
    likest = {
        index
        for sounds in (written, heard)
        for _, _, index in process.extract(
            sounds,
            [way for _, way, _ in entries],
            scorer=Levenshtein.normalized_similarity,
            limit=tuning.RESPELLINGS // 2,
            score_cutoff=tuning.WORTH_RESPELLING,
        )
    }
    odds = (
        (stretch.fit([*before, way, *after]) + prior - tuning.RESPELT_SOUND * Levenshtein.distance(way, written), word)
        for word, way, prior in (entries[index] for index in likest)
    )
    best, word = max(odds, default=(-math.inf, ""))
    return best - stretch.fit(expected), text[: said[span.start].start] + word + text[said[span[-1]].end :]
