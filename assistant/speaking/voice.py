"""What a voice does, and the choice of one."""

import logging
from concurrent.futures import Future
from threading import Thread
from typing import Protocol

from assistant.config import Speaking
from assistant.errors import Problem
from assistant.sound import Samples
from assistant.speaking import PATIENCE
from assistant.speaking.piper_voice import PiperVoice
from assistant.speaking.system_voice import SystemVoice


class Voice(Protocol):
    name: str

    def render(self, text: str, speed: float) -> Samples: ...


def chosen(settings: Speaking) -> Voice:
    if settings.engine == "system":
        return SystemVoice(settings.voice)
    try:
        return WithStandIn(PiperVoice(settings.voice), SystemVoice(""))
    except Problem as problem:
        if settings.voice:  # one that was asked for by name is not swapped behind the user's back
            raise
        logging.warning("%s Using the system's voice.", problem)
        return SystemVoice("")


class WithStandIn:
    """A voice that is replaced for good if it hangs or fails."""

    def __init__(self, voice: Voice, stand_in: Voice, patience: float = PATIENCE) -> None:
        self.name, self._voice, self._stand_in, self._patience = voice.name, voice, stand_in, patience

    def render(self, text: str, speed: float) -> Samples:
        if self._voice is not self._stand_in:
            result: Future[Samples] = Future()
            Thread(target=self._try, args=(result, text, speed), daemon=True).start()
            try:
                return result.result(self._patience)
            except Exception as error:
                logging.warning("The voice failed (%r). Using the system's voice.", error)
                self._voice = self._stand_in
        return self._stand_in.render(text, speed)

    def _try(self, result: Future[Samples], text: str, speed: float) -> None:
        try:
            result.set_result(self._voice.render(text, speed))
        except Exception as error:
            result.set_exception(error)
