"""Odd words in a transcript, checked against the phonemes: the decoder writes "Shuvorn" for Siobhan."""

import math

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from assistant.hearing import name_sounds, tuning
from assistant.hearing.name_sounds import Way
from assistant.hearing.search import FREE, Reading
from assistant.hearing.stretch import Stretch
from assistant.phrases import words

Entry = tuple[str, Way, float]  # a spelling, one way to say it, and the prior odds for it


def likeliest(guesses: dict[str, float], stretch: Stretch, has_new_words: bool) -> str:
    """Among the decoder's guesses, with their log odds. Each word that it has invented counts against one.

    Its knowledge of English says little about new words in a known wording, so there the phonemes have a say too.
    """
    known = {word for name in (*stretch.names, *stretch.vocabulary.jargon) for word in words.plain(name)}

    def prior(word: str) -> float:
        if word in name_sounds.real_words() or word.title() in name_sounds.real_words():
            return tuning.COMMON_NAME * has_new_words
        return -tuning.NOT_INVENTED * (word.isalpha() and word not in known and word not in name_sounds.dictionary())

    def odds(text: str) -> float:
        fit = tuning.NEW_WORDS_WEIGHT * stretch.fit(stretch.expected(text)) if has_new_words else 0
        return guesses[text] + fit + sum(map(prior, words.plain(text)))

    return max(guesses, key=odds)


def suggestions(reading: Reading, stretch: Stretch) -> list[str]:
    """The common names and words that best fit a reading's one short gap."""
    if not reading.has_new_words or reading.words.count(FREE) > 1 or reading.free_sounds > tuning.LONGEST_SUGGESTED:
        return []
    before, after = (sum(stretch.expected(part), ()) for part in reading.text.split(FREE))
    every = [(word, (*before, *way, *after)) for word, ways in name_sounds.real_words().items() for way in ways]
    likest = process.extract(
        stretch.heard, [way for _, way in every], scorer=Levenshtein.distance, limit=tuning.RESPELLINGS
    )
    fits = sorted((stretch.fit([way]), every[index][0]) for way, _, index in likest)
    least = stretch.fit([(*before, *stretch.heard[len(before) : len(stretch.heard) - len(after)], *after)])
    return [
        *dict.fromkeys(word for fit, word in fits[-tuning.MOST_SUGGESTED :] if fit > least - tuning.WORTH_SUGGESTING)
    ]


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
