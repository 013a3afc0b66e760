"""Which utterances teach a voice: only those whose speaker is certain, and never on the voice's own guess."""

from contextlib import suppress

from assistant.core import Objection
from assistant.dialogue.speakers import Speakers
from assistant.dialogue.voices import Lesson
from assistant.hearing.recogniser import Heard
from assistant.table import calls as c
from assistant.table.seat_calls import Introduce
from assistant.understanding import speaker
from assistant.understanding.first_person import is_first_person
from assistant.understanding.meaning import Sure
from assistant.understanding.situation import Situation, names_in


class Learning:
    def __init__(self, speakers: Speakers) -> None:
        self._speakers = speakers
        self._asked: tuple[Sure, Lesson] | None = None  # what the open question is about. Its sound is not kept

    def asked_about(self, sure: Sure, heard: Heard | None) -> None:
        is_telling = not (sure.speaker or sure.mends) and (is_first_person(sure.text) or _introduced(sure))
        lesson = _lesson(heard) if is_telling else None
        self._asked = (sure, lesson) if lesson else None

    def drop(self) -> None:
        self._asked = None

    def carried_out(self, said: Sure, whole: Sure, heard: Heard | None, before: Situation) -> None:
        """`whole` is what was `said`, or the request that this completed or confirmed."""
        asked = self._asked if whole is not said else None
        if names := _introduced(whole):
            is_yes = whole is not said and not said.requests[0].slots
            is_correction = isinstance(c.parts(whole.call())[0], c.Undo)  # which anyone may make
            if is_correction and not (heard and is_first_person(heard.text)):
                return
            lesson = (asked[1] if asked else None) if is_yes else _lesson(heard)
            roster = before.referee.state.roster
            if lesson and (name := next(filter(roster.find, names), None)):
                self._speakers.learn(name, lesson)
        elif asked and speaker.may_matter(asked[0], before) and (name := _answered_with(asked[0], said, whole, before)):
            self._speakers.learn(name, asked[1])  # and not the answer's voice: a neighbour may have given it


def _lesson(heard: Heard | None) -> Lesson | None:
    return Lesson(heard.voice.print, heard.voice.seconds) if heard and heard.voice else None


def _introduced(sure: Sure) -> tuple[str, ...]:
    """The name that the speaker gives as their own. In a roll call, then that of whoever was asked."""
    if names := tuple(value for request in sure.requests for slot, value in request.slots if slot == "speaker"):
        return names
    with suppress(Objection):
        for call in c.parts(sure.call()):
            if isinstance(call, Introduce) and len(call.names) == 1:
                return (*call.names, *call.waiting[:1])
    return ()


def _answered_with(asked: Sure, answer: Sure, whole: Sure, situation: Situation) -> str | None:
    """Whom the answer names, if that name in place of "I" makes the same call. "I tag..." "Whom?" names another."""
    for name in situation.state.roster.seating.players:
        if speaker.stands_for(name, situation) & {*names_in(answer)}:
            with suppress(Objection):
                if speaker.as_said_by(name, asked, situation).call() == whole.call():
                    return name
    return None
