"""Accuracy on each game's phrases and names, spoken by voices that the model was not trained on.

python -m benchmarks.phrases CORPUS KOKORO_VOICES      CORPUS has voices/rooms/, noise/ and talk/
"""

import pickle
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np

from assistant import paths
from assistant.core import Objection
from assistant.games.registry import GAMES
from assistant.games.seats import as_said
from assistant.hearing.speech_detector import FRAME
from assistant.hearing.whisper_recogniser import WhisperRecogniser
from assistant.phrases.examples import wording
from assistant.phrases.phrase import Phrase
from assistant.phrases.vocabulary import Vocabulary
from assistant.session.without_rules import WithoutRules
from assistant.sound import RATE, Samples, files, silence
from assistant.table import phrases as table
from assistant.understanding.meaning import Meaning, Sure
from assistant.understanding.situation import Situation
from assistant.understanding.speech import understand_heard
from assistant.understanding.text import understand
from assistant.wording import spelled
from benchmarks.corpus import NOISY, QUIET, Corpus
from training.phonemes import voices

UNHEARD = "af_alloy af_jessica af_nova am_eric am_onyx am_santa bf_lily bm_fable".split()
NAMES = {
    "player": ["Ana", "Ben", "Cleo", "Dev", "Priya", "Joaquin"],
    "hero": ["Atalanta", "Milo", "Theseus"],
    "character": ["Oru", "Sabet", "the ferryman", "Ilmari"],
    "trait": ["prowess", "wits", "renown", "running", "archery"],
    "oracle": ["vipers", "wine and knives"],
    "roll": ["longsword", "fireball"],
    "creature": ["the ogre", "Strahd"],
    "tally": ["hit points", "arrows"],
}
# No game declares these, so no training clip held them.
NEW = [
    "cast the bones",
    "draw two tokens",
    "I plead the fifth",
    "spend a fate point",
    "ring the temple bell",
    "pass the lantern",
]
NARRATIONS = [
    "I kick the door down and dive through.",
    "She grabs the rope, and swings across the gap.",
    "Then he throws the van at them.",
]
EACH = 40

Case = tuple[str, Vocabulary, str, Samples]  # the set, what may be said, what was, and its sound


def vocabulary_of(*phrases: Phrase) -> Vocabulary:
    every = (*phrases, *GAMES["dice"].language.phrases, *table.PHRASES)
    return Vocabulary(every, {kind: as_said(names) for kind, names in NAMES.items()})


def cases(kokoro_voices: Path) -> Iterator[Case]:
    store, rng = paths.cache() / "test-speech" / "phrases.pickle", Random(0)
    made: dict[tuple[str, int], Samples] = pickle.loads(store.read_bytes()) if store.exists() else {}
    speak = voices.kokoro(kokoro_voices, dict.fromkeys(UNHEARD, 0.05))

    def said(text: str, number: int) -> Samples:
        if (text, number) not in made:
            made[text, number] = speak(
                spelled(text).replace(" d ", " dee ") + "." * text[-1].isalnum(), np.random.default_rng(number)
            )
        return made[text, number]

    for name in ("awesome", "real20", "iawa"):
        vocabulary, count = vocabulary_of(*GAMES[name].language.phrases, *GAMES[name].language.entrances), 0
        while count < EACH:  # with no fillers for free text, a wording holds none
            phrase = rng.choice(GAMES[name].language.phrases)
            text = "hey table, " * phrase.wake + (wording(phrase, NAMES, rng) or "-")
            try:
                match = vocabulary.match(text.removeprefix("hey table, "), phrase.wake)
                usable = match and phrase.call(match.slots) and len(text.split()) <= 14
            except Objection:
                continue
            if usable:
                yield name, vocabulary, text, said(text, count := count + 1)

    awesome = vocabulary_of(*GAMES["awesome"].language.phrases)
    new = [
        replace(table.STOP, template=text, wake=False, make=lambda slots, text=text: table.c.Note(text=text))
        for text in NEW
    ]
    for number in range(EACH - 10):
        yield "new phrases", vocabulary_of(*new), (text := NEW[number % len(NEW)]), said(text, number)
        story = said(NARRATIONS[number % len(NARRATIONS)], number)
        sound = np.concatenate([story, silence(rng.uniform(0.25, 0.5)), said("Roll it.", number)])
        yield "roll it after narration", awesome, "roll it", sound
    store.parent.mkdir(parents=True, exist_ok=True)
    store.write_bytes(pickle.dumps(made))


def calls_of(meanings: list[Meaning]) -> list[object]:
    """Those that it would act on without asking."""
    calls: list[object] = []
    for meaning in meanings:
        try:
            calls += [meaning.call()] if isinstance(meaning, Sure) else []
        except Objection as objection:
            calls.append(objection.reason)
    return calls


def main(folder: Path, kokoro_voices: Path) -> None:
    corpus, ear = Corpus(folder), WhisperRecogniser()
    referee = WithoutRules("dice", (), "hey table")
    tally: dict[tuple[str, int], list[int]] = {}
    for name, vocabulary, text, dry in list(cases(kokoro_voices)):
        situation = Situation(referee, referee.state, vocabulary)
        for ratio in (QUIET, NOISY, NOISY, NOISY):
            mix = corpus.in_noise(np.concatenate([silence(0.6), corpus.from_a_seat(dry), silence(0.6)]), ratio)
            ear.reset()
            heard = [
                ear.feed(frame, vocabulary) for frame in files.frames([mix, np.zeros(3 * RATE, np.float32)], FRAME)
            ]
            final = [each for each in heard if each and each.final]
            got = calls_of([understand_heard(each, situation) for each in final])
            right = got == calls_of([understand(text, situation)])
            counts = tally.setdefault((name, ratio), [0, 0, 0])
            counts[:] = counts[0] + 1, counts[1] + right, counts[2] + (bool(got) and not right)
            if not right:
                print(f"  {ratio} dB {text!r}: {[(each.text, each.chance) for each in final]}", file=sys.stderr)
    for (name, ratio), (count, right, wrong) in tally.items():
        print(f"{name:24} {ratio} dB  {right}/{count}  {right / count:.0%}  wrong calls {wrong}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
