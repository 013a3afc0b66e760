"""The decoder's opinion on a wake phrase alone: one that the search lost in noise, or that other talk has drowned."""

from assistant.hearing import tuning
from assistant.hearing.evidence import Window
from assistant.hearing.looks import Looks
from assistant.hearing.recogniser import Candidate, Heard
from assistant.hearing.search import sounds_of
from assistant.hearing.stretch import Stretch
from assistant.hearing.whisper import Whisper
from assistant.phrases import words
from assistant.phrases.vocabulary import Vocabulary
from assistant.phrases.wake import after_wake
from assistant.sound import Samples


def found(
    looks: Looks, window: Window, since: float, end: float, vocabulary: Vocabulary, whisper: Whisper
) -> Heard | None:
    """Between those times, an utterance that begins somewhat like the wake phrase, and is transcribed with it."""
    sounds, skipped = tuple(sounds_of(vocabulary.wake)), max(0, looks.row(since))
    if len(window.sounds[skipped:]) < len(sounds):
        return None
    fit, first, last = Stretch(window.sounds[skipped:], vocabulary).spot(sounds)
    first, last = first + skipped, last + skipped
    if fit / len(sounds) < tuning.LIKE_THE_WAKE or not window.stands_out(first, last):
        return None
    start, end = looks.seconds(first), max(end, looks.seconds(last))
    if not (text := transcript(looks.around(start, end), vocabulary.wake, whisper)):
        return None
    sounds_heard = Stretch(window.sounds[max(0, first - tuning.EDGE) :], vocabulary).sounds(text)
    return Heard((Candidate(text, 0, sounds_heard),), start, end, final=True, chance=tuning.LIKELY)


def transcript(samples: Samples, wake: str, whisper: Whisper) -> str:
    """Empty unless it begins with the very wake phrase, once the decoder has been shown that."""
    hint = f"{wake.capitalize()}. Yes? {wake.capitalize()}, go on."  # one that ended with it would stand for it
    text = whisper.transcribe(samples, hint)
    is_there = words.plain(text)[: len(words.plain(wake))] == words.plain(wake)
    return f"{wake}, {after_wake(text, wake)}" if is_there else ""
