"""The voices of the table that is open. They follow its undo, and are on disk only if it has asked for that."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from assistant.core import Call
from assistant.dialogue import voice_file
from assistant.dialogue.voices import Lesson, Voices
from assistant.hearing.recogniser import Print, Voice
from assistant.table import calls as c
from assistant.table import shelf, starting
from assistant.table.referee import Referee
from assistant.wording import joined


class Speakers:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._guess: tuple[Print, int, int] | None = None  # the latest: the voice, the person, and the call's row
        self._open()

    def whose(self, voice: Voice | None) -> str | None:
        """A seated person's name, if it is sure. Until somebody has been learned, no print is made."""
        if not (voice and self._voices.people):
            return None
        people = self._referee.state.roster.people
        person = self._voices.whose(voice.print, voice.seconds, [each.id for each in people if each.presence != "gone"])
        return next((each.name for each in people if each.id == person and each.presence != "gone"), None)

    def learn(self, name: str, lesson: Lesson) -> None:
        """From the call that was just saved."""
        if person := self._referee.state.roster.find(name):
            self._voices.learn(person.id, replace(lesson, row=self._referee.log.stands))
            self._save()

    def guessed(self, name: str, voice: Voice, is_saved: bool) -> None:
        """The call that was just answered was taken for this person's. One that still lacks a piece is the next row."""
        person = self._referee.state.roster.find(name)
        self._guess = (voice.print, person.id, self._referee.log.length + (not is_saved)) if person else None

    def corrected(self) -> None:
        """The last call was mended or waved away, so a guess at its speaker may have been wrong."""
        self._doubt(since=self._referee.log.length)

    @contextmanager
    def following(self, call: Call) -> Iterator[None]:
        """Around the saving of any call."""
        log, calls = self._referee.log, c.parts(call)
        stood, roster = log.stands, log.state.roster
        earlier = log.earlier_state() if isinstance(calls[0], c.Undo) and self._voices.people else None
        yield
        if self._referee.log is not log:
            self._open()
        elif earlier:
            self._take_back(stood, {person.id for person in earlier.roster.people})
        elif not roster.seating.players and any(isinstance(each, c.Start) and each.same_people for each in calls):
            self._inherit()
        elif log.state.roster != roster:
            self._save()

    def remember(self) -> str:
        if not self._file:
            return "This table is not being saved, so I cannot keep your voices."
        try:
            voice_file.write(self._file, voices := self._by_name())
        except OSError as error:
            return f"I could not save your voices: {error.strerror}."
        if not voices:
            return "I know no voices yet. Go round the table, and I will keep them."
        return f"I will remember how {joined([*voices])} sound{'s' * (len(voices) == 1)}, until you ask me to forget."

    def forget(self, names: tuple[str, ...]) -> str:
        people = [each.id for each in self._referee.state.roster.people if each.name in names or not names]
        found = any(person in self._voices.people for person in people)
        self._voices.forget(people)
        self._guess = None
        try:
            found |= bool(self._file) and voice_file.erase(names)
        except OSError as error:
            return f"I could not erase the saved voices: {error.strerror}."
        if not found:
            return f"I have no voice prints{f' of {joined(names)}' * bool(names)} to forget."
        return f"I have forgotten how {joined(names) or 'everyone'} sound{'s' * (len(names) < 2)}."

    def _open(self) -> None:
        self._voices, log = Voices(), self._referee.log
        self._guess = None
        self._file = log.file and shelf.voices_of(log.file)
        if self._file:
            self._load(self._file, row=0)

    def _load(self, file: Path, row: int) -> None:
        kept = voice_file.read(file)
        for person in self._referee.state.roster.people:
            if person.name in kept:
                self._voices.learn(person.id, replace(kept[person.name], row=row))

    def _inherit(self) -> None:
        """The same people as last time are remembered here if they were there."""
        last = self._file and starting.last_time(besides=self._referee.name)
        if last and (file := shelf.voices_of(last[0])).exists():
            self._load(file, self._referee.log.stands)
            self._save(anew=True)

    def _take_back(self, row: int, people: set[int]) -> None:
        self._doubt(since=row)
        self._voices.take_back(row)
        if unseated := {*self._voices.people} - people:  # whoever joins next gets the same id
            self._voices.forget(unseated)
        if self._file and not people:  # whoever sits down next has not asked to be remembered
            with suppress(OSError):
                self._file.unlink()
        self._save()

    def _doubt(self, since: int) -> None:
        if self._guess and self._guess[2] >= since:
            self._voices.mistook(*self._guess[:2])
            self._guess = None

    def _by_name(self) -> dict[str, Lesson]:
        voices, people = self._voices, self._referee.state.roster.people
        return {person.name: voices.mean(person.id) for person in people if person.id in voices.people}

    def _save(self, anew: bool = False) -> None:
        """The file's being there is what says that the table has asked. A fault in it never holds up play."""
        try:
            if self._file and (anew or self._file.exists()):
                voice_file.write(self._file, self._by_name())
        except OSError as error:
            logging.warning("The voices could not be saved: %s.", error.strerror)
