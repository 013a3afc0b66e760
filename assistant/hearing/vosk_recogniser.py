"""Vosk, listening under a grammar made from the same phrases. It loads no Whisper."""

import json
import math
import re
import zipfile
from collections import deque
from pathlib import Path
from random import Random

import numpy as np
import vosk

from assistant import downloads, fetching, paths
from assistant.errors import Problem
from assistant.hearing.automaton import NUMBERS
from assistant.hearing.recogniser import Heard
from assistant.hearing.speech_detector import FRAME_SECONDS, SpeechDetector
from assistant.phrases.examples import wording
from assistant.phrases.phrase import PAUSE
from assistant.phrases.template import FREE_WORDS
from assistant.phrases.vocabulary import Match, Vocabulary
from assistant.phrases.wake import after_wake
from assistant.sound import RATE, Samples, pcm
from assistant.wording import spelled

MODEL = "vosk-model-small-en-us-0.15"
URL = f"https://alphacephei.com/vosk/models/{MODEL}.zip"
SPEECH, LEAD_IN, LONGEST = 0.4, 0.4, 30
SHORT = 8  # words: an utterance that might be a call
WORDINGS, UNWOKEN_WORDINGS = 40, 120  # for each phrase. With no wake phrase to lean on, every name must turn up
# Under a grammar Vosk gives the nearest phrase with full confidence, so near misses need words of their own.
DECOYS = """aim blame came claim fame flame frame game lane late lime name same shame tame also author awful blossom
possum wholesome bonus focus locust rogues rolled rolling rolls hole whole able cable label stable do don't did should
if that this was he she they not like know think said take takes"""


def model_folder(named: Path | None) -> Path:
    def fetch(folder: Path) -> None:
        # Vosk publishes no SHA-256, so the archive's own checksums and a trial load stand in for one.
        fetching.fetch(URL, folder / "model.zip", sha256=None)
        try:
            with zipfile.ZipFile(folder / "model.zip") as archive:
                archive.extractall(folder)
        except zipfile.BadZipFile as error:
            raise Problem(f"The download of {URL} was damaged, so it was thrown away. Please try again.") from error
        finally:
            (folder / "model.zip").unlink()
        _load(folder / MODEL)

    return named.expanduser() if named else downloads.cached(MODEL, fetch) / MODEL


def _load(folder: Path) -> vosk.Model:
    vosk.SetLogLevel(-1)
    path = paths.narrow(folder)
    try:
        return vosk.Model(path)
    except Exception as error:  # Vosk raises nothing more specific
        raise Problem(f"{folder} is not a Vosk model. Unzip one from https://alphacephei.com/vosk/models.") from error


def grammar(vocabulary: Vocabulary) -> list[str]:
    """Sentences for Vosk to learn word pairs from. It does not enforce them, so its text is parsed afterwards."""
    rng, wake = Random(0), vocabulary.wake
    fillers = {kind: list(names) for kind, names in vocabulary.names.items()}
    fillers |= {kind: ["[unk]"] for kind in FREE_WORDS}
    said = {wake, "[unk]", *DECOYS.split(), *map(str, NUMBERS)}
    for phrase in vocabulary.phrases:
        for _ in range(WORDINGS if phrase.wake else UNWOKEN_WORDINGS):
            if text := wording(phrase, fillers, rng):
                said |= {f"{wake} {text}", text} if vocabulary.addressed or not phrase.wake else {f"{wake} {text}"}
    return sorted(re.sub(r"[-,]", " ", spelled(text)).lower() for text in said)


class VoskRecogniser:
    def __init__(self, folder: Path | None) -> None:
        self._model, self._detector = _load(model_folder(folder)), SpeechDetector()
        self._guided: tuple[Vocabulary, vosk.KaldiRecognizer] | None = None
        self._open = self._recogniser()
        self.reset()

    def reset(self) -> None:
        self._detector.reset()
        self._sound: deque[Samples] = deque(maxlen=round(LONGEST / FRAME_SECONDS))
        self._now, self.last_speech = 0.0, -math.inf
        self._began: float | None = None
        self._waiting: tuple[Heard, float] | None = None  # a call, and how long a pause it may hold

    def feed(self, frame: Samples, vocabulary: Vocabulary) -> Heard | None:
        self._sound.append(frame)
        self._now += FRAME_SECONDS
        if self._detector(frame) > SPEECH:
            self.last_speech, self._waiting = self._now, None
            self._began = self._now if self._began is None else self._began
        quiet = self._now - self.last_speech
        if self._began is None or (quiet < PAUSE and self._now - self._began < LONGEST - 1):
            return None
        if not self._waiting:
            heard = self._recognise(self._began, vocabulary)
            match = _match(heard.text, vocabulary)
            self._waiting = heard, match.phrase.pause if match else 0
        heard, pause = self._waiting
        if PAUSE <= quiet < pause:
            return None
        self._began = self._waiting = None
        return heard if pause or _is_for_table(heard.text, vocabulary) else None

    def _recognise(self, began: float, vocabulary: Vocabulary) -> Heard:
        frames = list(self._sound)[-round((self._now - began + LEAD_IN) / FRAME_SECONDS) :]
        sound = pcm(np.concatenate(frames)).tobytes()
        if not self._guided or self._guided[0] != vocabulary:  # a new one: SetGrammar can throw inside C++
            sentences = [" ".join(map(self._known, sentence.split())) for sentence in grammar(vocabulary)]
            self._guided = vocabulary, self._recogniser(json.dumps(sentences, ensure_ascii=False))
        text, confidence = _decode(self._guided[1], sound)
        match = _match(text, vocabulary)
        # Free text, and names that Vosk's dictionary lacks, come back as [unk]. Open recognition gives them a spelling.
        is_unspelt = "[unk]" in text and (match or len(text.split()) < SHORT)
        if is_unspelt or (not match and _is_for_table(text, vocabulary)):
            text, confidence = _decode(self._open, sound)
        return Heard.of(text, began, self.last_speech, confidence, final=True)

    def _known(self, word: str) -> str:
        """Vosk would drop a word that it does not know, with only a line in its log."""
        return word if self._model.vosk_model_find_word(word) >= 0 else "[unk]"

    def _recogniser(self, *grammar: str) -> vosk.KaldiRecognizer:
        recogniser = vosk.KaldiRecognizer(self._model, RATE, *grammar)
        recogniser.SetWords(True)
        return recogniser


def _match(text: str, vocabulary: Vocabulary) -> Match | None:
    rest = after_wake(text, vocabulary.wake)
    return vocabulary.match(text if rest is None else rest, vocabulary.addressed or rest is not None)


def _is_for_table(text: str, vocabulary: Vocabulary) -> bool:
    return vocabulary.addressed or vocabulary.awaits or after_wake(text, vocabulary.wake) is not None


def _decode(recogniser: vosk.KaldiRecognizer, sound: bytes) -> tuple[str, float]:
    """Vosk's own end points are ignored: FinalResult covers all that was fed, and readies it for the next."""
    recogniser.AcceptWaveform(sound)
    words = json.loads(recogniser.FinalResult()).get("result", [])
    return " ".join(word["word"] for word in words), min((word["conf"] for word in words), default=0)
