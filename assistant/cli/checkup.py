"""The checks behind `heytable doctor`. Each returns what it found, or raises a Problem that gives the fix."""

import os
import platform
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from importlib.metadata import version

from assistant import config, paths
from assistant.chance import Chance
from assistant.cli.options import printable
from assistant.cli.sound_check import SoundCheck
from assistant.errors import Problem
from assistant.games.registry import DEMO, draw_opening
from assistant.oracles import library
from assistant.reader import reader
from assistant.session import listening
from assistant.session.speaking_mouths import LiveMouth
from assistant.session.without_rules import WithoutRules, calls_in
from assistant.sound import Samples, files
from assistant.sound.card import SoundCard
from assistant.sound.devices import device, device_names
from assistant.speaking.speech import Speech
from assistant.story.storyteller import Storyteller


class Checkup:
    def run(self, seats: int) -> bool:
        if not self._check("Settings", self._settings):
            return False
        devices = [self._check("Microphone", self._microphone), self._check("Loudspeaker", self._loudspeaker)]
        models = [self._check("Recogniser", self._recogniser), self._check("Voice", self._voice)]
        results = [*devices, *models, self._check("Language model", self._language_model)]
        if all(devices + models) and seats:
            results.append(self._check("Sound check", lambda: self._sound_check(seats)))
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
        return f"{device(self.settings.hearing.microphone, 'input').name} (there are: {device_names('input')})"

    def _loudspeaker(self) -> str:
        return f"{device(self.settings.speaking.loudspeaker, 'output').name} (there are: {device_names('output')})"

    def _recogniser(self) -> str:
        reader.shipped()  # so that a box which then goes offline has every model
        self.ear, began = listening.recogniser(self.settings.hearing), time.monotonic()
        with WithoutRules("dice", (), "hey table") as referee:
            calls = calls_in(DEMO.recording, referee, self.ear, addressed=False)
        pace = len(files.read(DEMO.recording)) / 16_000 / (time.monotonic() - began)
        if not any(call.kind == "roll" for call in calls):
            raise Problem(f"it missed the roll in the demo. Delete {paths.cache()} to have the models fetched again.")
        if pace < 2:
            raise Problem("this machine can barely keep up with speech. Close other programs, and check its cooling.")
        self.pace = f"{self.settings.hearing.engine}, {pace:.0f} times as fast as speech"
        return self.pace

    def _voice(self) -> str:
        self.speech = Speech(self.settings.speaking)
        if not any(samples.any() for _, samples in self.speech.pieces("Eleven.")):
            raise Problem("it makes no sound. Check volume and voice under [speaking] in config.toml.")
        return self.settings.speaking.voice or self.settings.speaking.engine

    def _language_model(self) -> str:
        if not (model := self.settings.language_model):
            return "none is set up, and none is needed"
        wish = draw_opening(library.load(library.choices(tone="grim")[0]), Chance()).wish
        began, patient = time.monotonic(), model.but(deadline=config.LONGEST_DEADLINE)  # it may have a model to load
        (job := Storyteller(patient).begin(wish)).reply()
        if not job.draft:
            raise Problem(f"it {job.fault}. Check that the server is running, and [language_model] in config.toml.")
        if (seconds := time.monotonic() - began) > model.deadline:
            raise Problem(f"it took {seconds:.0f} s. It may be quicker now that it is loaded. If not, raise deadline.")
        return f"{model.name} wrote an opening"

    def _sound_check(self, seats: int) -> str:
        hearing = self.settings.hearing
        print(f"\nThe sound check takes half a minute for each of {seats} seats, and ends at an empty one.")
        print("Speak as you would in play. If you cannot hear the prompts, turn the loudspeaker up.\n", flush=True)
        with SoundCard(hearing.microphone, self.settings.speaking.loudspeaker) as card:
            card.open()

            def prompt(words: str) -> Iterator[Samples]:
                sound = (block for block in card.blocks(reopen=False) if block is not None)
                mouth.say(words, "", 0)
                while mouth.speaking(0):
                    next(sound)
                print(f"       {words}", flush=True)
                return sound

            with closing(mouth := LiveMouth(self.speech, card)):
                findings = SoundCheck(self.ear, hearing.wake_phrase, prompt).run(seats)
        summary = [
            f"heytable {version('heytable')}, Python {platform.python_version()}",
            f"{platform.platform()}, {os.cpu_count()} cores",
            f"Recogniser: {self.pace}",
            f"Microphone: {device(hearing.microphone, 'input').name}, {card.input_rate} Hz",
            f"Loudspeaker: {device(self.settings.speaking.loudspeaker, 'output').name}, {card.output_rate} Hz",
            *findings.lines(),
        ]
        print("\nYou can paste this into a bug report. It holds no sound, and nothing that anybody said.\n")
        print(printable("\n".join(["```", *summary, "```\n"])))
        if not findings.is_good:
            raise Problem(findings.advice())
        return findings.advice()
