"""The checks behind `heytable doctor`. Each returns what it found, or raises a Problem that gives the fix."""

import math
import time
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from assistant import config, paths
from assistant.chance import Chance
from assistant.cli.demo import RECORDING
from assistant.cli.options import printable
from assistant.dialogue.answer import Answer
from assistant.errors import Problem
from assistant.games.iawa import reading
from assistant.oracles import library
from assistant.session import listening
from assistant.session.mouth import Mouth
from assistant.session.session import Session
from assistant.session.speaking_mouths import LiveMouth
from assistant.session.without_rules import WithoutRules, calls_in
from assistant.sound import Samples, files
from assistant.sound.card import SoundCard, device, device_names
from assistant.speaking.speech import Speech
from assistant.story.storyteller import Storyteller

TIME_TO_SPEAK = 10  # seconds
FAINT, CLIPPED = 0.01, 0.99  # peak levels


class Checkup:
    def run(self, quick: bool) -> bool:
        if not self._check("Settings", self._settings):
            return False
        devices = [self._check("Microphone", self._microphone), self._check("Loudspeaker", self._loudspeaker)]
        models = [self._check("Recogniser", self._recogniser), self._check("Voice", self._voice)]
        results = [*devices, *models, self._check("Language model", self._language_model)]
        if all(devices + models) and not quick:
            results += self._conversation()
        print("All is well." if all(results) else "Fix what is marked FAULT, then run heytable doctor again.")
        return all(results)

    @staticmethod
    def _check(name: str, check: Callable[[], str]) -> bool:
        try:
            print(printable(f"ok     {name}: {check()}"), flush=True)
        except Problem as problem:
            print(printable(f"FAULT  {name}: {problem}"), flush=True)
            return False
        return True

    def _settings(self) -> str:
        self.settings, file = config.load(), paths.home() / "config.toml"
        return str(file) if file.exists() else f"the defaults. To change them, write {file}"

    def _microphone(self) -> str:
        return f"{device(self.settings.hearing.microphone, 'input')['name']} (there are: {device_names('input')})"

    def _loudspeaker(self) -> str:
        return f"{device(self.settings.speaking.loudspeaker, 'output')['name']} (there are: {device_names('output')})"

    def _recogniser(self) -> str:
        self.ear, began = listening.recogniser(self.settings.hearing), time.monotonic()
        with WithoutRules("dice", (), "hey table") as referee:
            calls = calls_in(RECORDING, referee, self.ear, addressed=False)
        pace = len(files.read(RECORDING)) / 16_000 / (time.monotonic() - began)
        if not any(call.kind == "roll" for call in calls):
            raise Problem(f"it missed the roll in the demo. Delete {paths.cache()} to have the models fetched again.")
        if pace < 2:
            raise Problem("this machine can barely keep up with speech. Close other programs, and check its cooling.")
        return f"{self.settings.hearing.engine}, {pace:.0f} times as fast as speech"

    def _voice(self) -> str:
        self.speech = Speech(self.settings.speaking)
        if not any(samples.any() for _, samples in self.speech.pieces("Eleven.")):
            raise Problem("it makes no sound. Check volume and voice under [speaking] in config.toml.")
        return self.settings.speaking.voice or self.settings.speaking.engine

    def _language_model(self) -> str:
        if not (model := self.settings.language_model):
            return "none is set up, and none is needed"
        *_, wish = reading.drawn(library.load("vipers"), Chance())
        (job := Storyteller(model).begin(wish)).reply()
        if not job.draft:
            raise Problem(f"it {job.fault}. Check that the server is running, and [language_model] in config.toml.")
        return f"{model.name} wrote an opening"

    def _conversation(self) -> list[bool]:
        hearing = self.settings.hearing
        with SoundCard(hearing.microphone, self.settings.speaking.loudspeaker) as card:
            if not self._check("Sound", lambda: card.open() or "both devices open"):  # type: ignore[func-returns-value]
                return [False]
            wanted = {
                "Roll two d six": "roll",
                "Awesome!": "vote",
                f"{hearing.wake_phrase}, what's the score?": "status",
            }
            mouth = LiveMouth(self.speech, card)
            results = [
                self._check(f'"{say}"', partial(self._call, card, mouth, say, kind)) for say, kind in wanted.items()
            ]
            mouth.close()
        return results

    def _call(self, card: SoundCard, mouth: Mouth, say: str, kind: str) -> str:
        print(f"       From your seat, say: {say}", flush=True)
        answers, peaks = list[Answer](), [0.0]

        def until_heard() -> Iterator[Samples]:
            end = time.monotonic() + TIME_TO_SPEAK
            for block in card.blocks():
                if time.monotonic() > end or any(answer.call for answer in answers):
                    return
                if block is not None:
                    peaks.append(float(np.abs(block).max(initial=0)))
                    yield block

        with WithoutRules("dice", (), self.settings.hearing.wake_phrase) as referee:
            session = Session(referee, Mouth())
            session.watchers.append(answers.append)
            listening.listen(session, self.ear, until_heard())
        level = f"peak level {20 * math.log10(max(peaks) + 1e-9):.0f} dB"
        if [answer.call.kind for answer in answers if answer.call] == [kind]:
            mouth.say("I heard that.", "", 0)
            while mouth.speaking(0):
                next(card.blocks())
            return f"heard, {level}. If you did not hear the reply, check the loudspeaker's volume"
        if max(peaks) < listening.NOTHING:
            raise Problem("the microphone gives pure silence. Unmute it, or allow this terminal to use it.")
        fix = (
            "Raise its gain, or move it closer."
            if max(peaks) < FAINT
            else "Lower its gain."
            if max(peaks) > CLIPPED
            else "Move it away from music and fans."
        )
        raise Problem(f"not heard, {level}. {fix}")
