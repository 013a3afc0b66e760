"""Synthetic speakers for training: Kokoro, Piper, flite and espeak-ng, each with random delivery."""

import subprocess
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
from numpy.random import Generator
from piper import PiperVoice, SynthesisConfig

from assistant import downloads
from assistant.hearing.phonemes import ipa
from assistant.hearing.speech_detector import session
from assistant.sound import RATE, Samples, silence
from assistant.sound.files import read
from training.trim import trimmed

Speaker = Callable[[str, Generator], Samples]

# The others speak English with strong accents, so the six native voices get half of the weight.
NATIVE = "af_bella af_sarah am_adam am_liam bf_emma bm_lewis".split()
OTHERS = """af_nicole em_santa hf_beta hm_psi jf_alpha jf_gongitsune jf_nezumi jf_tebukuro jm_kumo pm_santa
zf_xiaobei zf_xiaoni zf_xiaoxiao zf_xiaoyi zm_yunjian zm_yunxi zm_yunxia zm_yunyang""".split()
WEIGHTS = dict.fromkeys(NATIVE, 0.22) | dict.fromkeys(OTHERS, 0.07)
ACCENTS = ["en-us"] * 7 + ["en-gb-x-rp"] * 2 + ["en", "en-gb-scotland"]
ESPEAK_VOICES = "m1 m2 m3 m4 m5 m6 m7 f1 f2 f3 f4 f5 klatt klatt2 klatt3 Andy Annie linda steph max".split()
VOWELS = set("aeiouæɑɒɔəɛɜɪʊʌAIWOY")
VARIANTS = [(" ɐ ", " eɪ ", 0.04), ("sʌm", "səm", 0.6), ("ɔːs", "ɑːs", 0.3), ("wˈɛnti", "wˈɛni", 0.25)]
KOKORO_SPELLING = {"eɪ": "A", "aɪ": "I", "aʊ": "W", "oʊ": "O", "ɔɪ": "Y", "dʒ": "ʤ", "tʃ": "ʧ", "ɜː": "ɜɹ", "ː": ""}


def _sounds(text: str, rng: Generator) -> str:
    sounds = ipa(text, str(rng.choice(ACCENTS)))
    for usual, other, share in VARIANTS:
        if rng.random() < share:
            sounds = sounds.replace(usual, other)
    return sounds


def kokoro(voices: Path, weights: Mapping[str, float] = WEIGHTS) -> Speaker:
    """Kokoro, in a new blend of these voices each time."""
    from training.phonemes.kokoro import KOKORO_RATE, Kokoro  # PyTorch does not survive a fork

    model = Kokoro()
    styles = np.array([np.fromfile(voices / f"{name}.bin", np.float32).reshape(-1, 256) for name in weights])

    def speak(text: str, rng: Generator) -> Samples:
        spelt = _sounds(text, rng)
        for espeak, own in KOKORO_SPELLING.items() if rng.random() < 0.5 else ():
            spelt = spelt.replace(espeak, own)
        sounds = ["$", *(sound for sound in spelt if sound in model.vocabulary), "$"]
        # A style's first half is timbre and its second prosody, so each gets a blend of its own.
        blends = rng.dirichlet(list(weights.values()), 2) @ styles[:, len(sounds) - 2]
        stretch = rng.lognormal(0, 0.1, len(sounds))
        if " " not in text and rng.random() < 0.3:
            stretch[[sound in VOWELS for sound in sounds]] *= rng.uniform(1.2, 2.5)
        stretch[0] = 1  # the first sound starts in here
        stretch[-1] = 0.3  # silence takes as long to make as speech does
        style = np.concatenate([blends[0, :128], blends[1, 128:]])[None]
        speed, pitch = rng.uniform([[0.85], [0.75]], [[1.3], [1.4]])
        return trimmed(model(sounds, style=style, speed=speed, stretch=stretch, pitch=pitch), KOKORO_RATE)

    return speak


def piper() -> Speaker:
    voices = []
    for name in ("en_US-ljspeech-medium", "en_US-john-medium"):
        file = downloads.pinned(name) / f"{name}.onnx"
        voices.append(PiperVoice.load(file))
        voices[-1].session = session(file)

    def speak(text: str, rng: Generator) -> Samples:
        voice = voices[rng.integers(len(voices))]
        delivery = SynthesisConfig(None, rng.uniform(0.75, 1.15), rng.uniform(0.4, 0.9), rng.uniform(0.5, 1.1))
        samples = voice.phoneme_ids_to_audio(voice.phonemes_to_ids(list(_sounds(text, rng))), delivery)
        return trimmed(np.asarray(samples), voice.config.sample_rate)

    return speak


def robots(text: str, rng: Generator) -> Samples:
    """flite or espeak-ng: plainly artificial, but nearly free."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "speech.wav"
        if rng.random() < 0.8:
            command = ["flite", "-voice", str(rng.choice(["slt", "awb", "rms", "kal16"])), "-t", text, "-o", str(file)]
            command[1:1] = ["--setf", f"duration_stretch={rng.uniform(0.75, 1.25):.2f}"]
            command[1:1] = ["--setf", f"int_f0_target_mean={rng.uniform(85, 240):.0f}"]
        else:
            voice = f"{rng.choice(['en-us', 'en', 'en-gb-scotland', 'en-029'])}+{rng.choice(ESPEAK_VOICES)}"
            delivery = ["-s", str(rng.integers(140, 210)), "-p", str(rng.integers(25, 85))]
            command = ["espeak-ng", "-v", voice, *delivery, "-w", str(file), "--", text]
        subprocess.run(command, check=True, capture_output=True)
        return trimmed(read(file), RATE)


def word_by_word(speak: Speaker, text: str, rng: Generator) -> Samples:
    """Each word is said alone, from the same seed and so in much the same voice."""
    seed, parts = rng.integers(2**32), []
    for word in text.split():
        samples = speak(word + str(rng.choice([",", "."])), np.random.default_rng(seed))
        clipped = samples[rng.integers(RATE // 50) : len(samples) - rng.integers(RATE // 16)]
        parts += [clipped / (clipped.std() + 1e-6) * rng.uniform(0.05, 0.1), silence(rng.uniform(0, 0.14))]
    return np.concatenate(parts[:-1])
