"""What the network should make of a text: its sounds, and whether it is a lone vote."""

from functools import cache

from assistant.hearing.phonemes import SHOUTS, pronunciations
from assistant.phrases import words


@cache
def sounds(text: str) -> tuple[int, ...]:
    said = (word for word in words.plain(text) if len(word) < 12 or word.isalpha())
    return tuple(sound for word in said for sound in pronunciations(word)[0])


def vote(text: str) -> int | None:
    """Its place in SHOUTS. It goes by sound, since a made-up near miss may turn out to be said like a vote."""
    votes = [sounds(word) for word in SHOUTS]
    return votes.index(sounds(text)) if sounds(text) in votes else None
