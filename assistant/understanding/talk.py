"""A call in speech that was not addressed to the table. It must stand alone, and only the grammar may find it."""

import re

from assistant.phrases.vocabulary import Match, Vocabulary

SENTENCE = re.compile(r"(?:[^.!?]|\.(?=\d)|\.{2,}|!(?=[^\s!?.\"”’']))+[.!?]*")
BREAK = re.compile(r"[,;:]\s|--|—")  # inside a sentence, where a call may begin
ROLL = re.compile(r"\brolls?\b", re.IGNORECASE)
CHANGES_A_ROLL = re.compile(
    r"\d|\b(add|plus|minus|subtract|half|double|(dis)?advantage|no|wait|sorry|never|cancel|forget)\b", re.IGNORECASE
)
POLITE = re.compile(r"\b(can|could|will|would) you (please )?roll\b", re.IGNORECASE)
# With one of these before it or in its aside, a call is supposed, put off, quoted or denied.
HEDGE = re.compile(
    r"\b(if|when(ever)?|unless|until|later|once|each|every|never|not|said|says|next time)\b|n['’]t\b", re.IGNORECASE
)
MOST_SENTENCES, MOST_CLAUSES = 3, 12  # how far back from the end of a speech a call is looked for


def call_in(text: str, vocabulary: Vocabulary) -> Match | None:
    if match := _alone(text, vocabulary):
        return match
    # Only a call to roll may follow narration: "He leaps the gap. Roll it!" A shout there would be talk.
    last = SENTENCE.findall(text)[-MOST_SENTENCES:]
    for first in reversed([index for index, sentence in enumerate(last) if ROLL.search(sentence)]):
        for stop in range(len(last), first, -1):
            if match := _after_a_clause(last[first], "".join(last[first + 1 : stop]), vocabulary):
                return match
            if CHANGES_A_ROLL.search(last[stop - 1]) and stop - 1 > first:  # so it cannot be left out
                break
    return None


def _after_a_clause(sentence: str, following: str, vocabulary: Vocabulary) -> Match | None:
    for start in [0, *(end.end() for end in BREAK.finditer(sentence))][:MOST_CLAUSES]:
        if HEDGE.search(sentence[:start]) or not ROLL.search(sentence[start:]):
            break
        if match := _alone(sentence[start:] + following, vocabulary):
            return match
    return None


def _alone(text: str, vocabulary: Vocabulary) -> Match | None:
    if text.rstrip().endswith("?") and not POLITE.search(text):
        return None
    match = vocabulary.match(text, addressed=False)
    return None if match and any(free.kind == "aside" and HEDGE.search(free.text) for free in match.free) else match
