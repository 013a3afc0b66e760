"""The pipelines to beat: Silero with a 0.6 s wait, a stock recogniser, our parser and rules, and Piper.

python -m benchmarks.stock whisper|sphinx|vosk [RECORDING]
"""

import json
import math
import os
import queue
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path

import numpy as np
import piper

from assistant import downloads
from assistant.chance import Chance
from assistant.dialogue.dialogue import Dialogue
from assistant.hearing.speech_detector import FRAME, FRAME_SECONDS, SpeechDetector
from assistant.hearing.whisper import model_folder
from assistant.sound import RATE, Samples, files, pcm, silence
from assistant.sound.card import LATENCY, OUT_BLOCK, OUT_LATENCY
from assistant.sound.playback import Playback
from assistant.speaking.piper_voice import DEFAULT
from assistant.table.calls import Deliver, Start
from assistant.table.referee import Referee

WAIT = math.ceil(0.6 / FRAME_SECONDS)
PLAYERS = ("Ana", "Ben", "Cleo", "Dev")
PROMPT = "Roll 2d6 plus 3. Roll a d20. Awesome! Next player. Roll it. Roll with shtick. Hey table, what's the score?"
GRAMMAR = """#JSGF V1.0; grammar table;
<n> = one | two | three | four | five | six | seven | eight | nine | ten | eleven | twelve;
<dice> = (a | <n>) dee (four | six | eight | ten | twelve | twenty | one hundred);
public <call> = roll <dice> [(plus | minus) <n>] | awesome | lame | bogus | next player | roll it | roll with shtick
    | tag (ben | cleo | dev) | i succumb to my weakness | hey table (undo | what's the score | whose turn is it);"""

Transcriber = Callable[[Samples], str]


def whisper() -> Transcriber:
    from faster_whisper import WhisperModel

    model = WhisperModel(
        str(model_folder("whisper-tiny")), compute_type="int8", cpu_threads=len(os.sched_getaffinity(0))
    )

    def transcribe(samples: Samples) -> str:
        # Greedy and with no retries, which is quicker than its defaults.
        settings = {"language": "en", "beam_size": 1, "temperature": 0, "without_timestamps": True}
        return " ".join(part.text for part in model.transcribe(samples, initial_prompt=PROMPT, **settings)[0])

    return transcribe


def sphinx() -> Transcriber:
    from pocketsphinx import Decoder

    decoder = Decoder(lm=None, loglevel="FATAL")
    decoder.add_jsgf_string("table", GRAMMAR)
    decoder.activate_search("table")

    def transcribe(samples: Samples) -> str:
        decoder.start_utt()
        decoder.process_raw(pcm(samples).tobytes(), full_utt=True)
        decoder.end_utt()
        return decoder.hyp().hypstr if decoder.hyp() else ""

    return transcribe


def vosk() -> Transcriber:
    from vosk import KaldiRecognizer, Model

    recogniser = KaldiRecognizer(Model(os.environ["VOSK_MODEL"]), RATE)

    def transcribe(samples: Samples) -> str:
        recogniser.AcceptWaveform(pcm(samples).tobytes())
        return str(json.loads(recogniser.FinalResult())["text"])

    return transcribe


def utterances(sound: Iterable[Samples]) -> Iterator[Samples]:
    detector, before, frames, quiet = SpeechDetector(), deque[Samples](maxlen=10), list[Samples](), 0
    for frame in files.frames(sound, FRAME):
        quiet = 0 if detector(frame) > 0.5 else quiet + 1
        if frames or not quiet:
            frames = frames or [*before]
            frames.append(frame)
        before.append(frame)
        if frames and (quiet >= WAIT or len(frames) * FRAME_SECONDS > 29):
            yield np.concatenate(frames)
            frames = []


def microphone(playback: Playback, rate: int) -> Iterator[Samples]:
    """With the same buffers as heytable's own, so that the card costs both the same."""
    import sounddevice

    arrived: queue.SimpleQueue[Samples] = queue.SimpleQueue()

    def play(out: Samples, count: int, *details: object) -> None:
        out[:, 0] = playback.take(count)

    settings = {"channels": 1, "dtype": "float32"}
    with (
        sounddevice.OutputStream(rate, round(OUT_BLOCK * rate), latency=OUT_LATENCY, callback=play, **settings),
        sounddevice.InputStream(
            RATE, FRAME, latency=LATENCY, callback=lambda block, *_: arrived.put(block[:, 0].copy()), **settings
        ),
    ):
        print("Listening.", file=sys.stderr, flush=True)
        while True:
            yield arrived.get()


def main(engine: str, recording: str = "") -> None:
    transcribe = {"whisper": whisper, "sphinx": sphinx, "vosk": vosk}[engine]()
    voice, playback = piper.PiperVoice.load(downloads.pinned(DEFAULT) / f"{DEFAULT}.onnx"), Playback()
    transcribe(silence(1)), list(voice.synthesize("Ready."))  # so that its first call is not its slowest
    dialogue = Dialogue(referee := Referee(Chance(0)))
    referee.apply(Start(game="awesome", players=PLAYERS))
    referee.apply(Deliver(wordiness="brief"))
    sound = (
        chain(files.blocks(Path(recording)), [silence(1)])
        if recording
        else microphone(playback, voice.config.sample_rate)
    )
    for utterance in utterances(sound):
        answer = dialogue.typed(transcribe(utterance))
        if answer:
            print(json.dumps({"call": answer.call and answer.call.model_dump(), "say": answer.say}), flush=True)
        for chunk in voice.synthesize(answer.say) if answer.say and not recording else ():
            playback.add(answer.say, chunk.audio_float_array)


if __name__ == "__main__":
    main(*sys.argv[1:])
