"""The operating system's voices, through pyttsx3.

pyttsx3 hangs or falls silent on its second utterance, hides its errors and prints to standard output. So each
utterance is rendered to a file by a process of its own, which this module also is.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from assistant.errors import Problem
from assistant.sound import Samples, files
from assistant.speaking import PATIENCE, RATE

WORDS_A_MINUTE = 175


class SystemVoice:
    def __init__(self, name: str, patience: float = PATIENCE) -> None:
        self.name, self._wanted, self._patience = f"system {name}", name, patience

    def render(self, text: str, speed: float) -> Samples:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "speech.wav"  # macOS writes AIFF whatever the name, and soundfile reads either
            command = [sys.executable, "-m", __name__, str(file), self._wanted, str(round(WORDS_A_MINUTE * speed))]
            try:
                done = subprocess.run(command, input=text.encode(), capture_output=True, timeout=self._patience)
            except subprocess.TimeoutExpired as error:
                raise Problem(f"The system's voice gave nothing in {self._patience} seconds.") from error
            if done.returncode or not file.exists():
                cause = done.stderr.decode(errors="replace").strip().splitlines()[-1:] or ["it wrote no sound"]
                raise Problem(f"The system's voice failed: {cause[0]}. On Linux it needs the package espeak-ng.")
            return files.read(file, RATE)


def _render(file: str, wanted: str, rate: str) -> None:
    import pyttsx3

    engine = pyttsx3.init()
    if wanted:
        voices = [
            voice for voice in engine.getProperty("voices") if wanted.lower() in f"{voice.name} {voice.id}".lower()
        ]
        engine.setProperty("voice", voices[0].id if voices else sys.exit(f"no voice is called {wanted!r}"))
    engine.setProperty("rate", int(rate))
    engine.save_to_file(sys.stdin.buffer.read().decode(), file)
    engine.runAndWait()


if __name__ == "__main__":
    _render(*sys.argv[1:])
