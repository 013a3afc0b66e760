"""The end of `heytable doctor`: a few calls from each seat, how well each was heard, and where the microphone goes."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from statistics import fmean
from typing import Literal

from assistant.dialogue.answer import Answer
from assistant.games.registry import SHOUTS
from assistant.hearing.recogniser import Recogniser
from assistant.hearing.speech_detector import FRAME, FRAME_SECONDS
from assistant.phrases.wake import after_wake
from assistant.session import listening
from assistant.session.mouth import Mouth
from assistant.session.session import Session
from assistant.session.without_rules import WithoutRules
from assistant.sound import Samples, files
from assistant.wording import joined

# A call with numbers, a one-word shout and the wake phrase each fail in their own way.
CALLS = ("Roll two d six", SHOUTS[0].example, "{wake}, what's the score?")
QUIET, TIME_TO_SPEAK = 4, 8  # seconds
CLIPPED = 0.99  # a peak level
# Decibels. Accuracy was measured down to a margin of 10 over the room's noise.
FLOOR, FAINT, CLEAR_MARGIN, UNEVEN = -90, -50, 12, 6

Outcome = Literal["heard", "asked again", "wrong call", "missed", "no voice"]


def decibels(power: float) -> float:
    return max(FLOOR, 10 * math.log10(max(power, 1e-12)))


@dataclass(frozen=True)
class Attempt:
    outcome: Outcome
    power: float  # of the frames that held speech
    peak: float


@dataclass(frozen=True)
class Seat:
    attempts: tuple[Attempt, ...]

    @property
    def level(self) -> float:
        return decibels(fmean([attempt.power for attempt in self.attempts if attempt.power] or [0]))

    @property
    def heard(self) -> int:
        return sum(attempt.outcome == "heard" for attempt in self.attempts)

    @property
    def is_empty(self) -> bool:
        return all(attempt.outcome == "no voice" for attempt in self.attempts)


@dataclass(frozen=True)
class Findings:
    """Levels and counts only. Nothing that was said is kept."""

    room: float  # decibels
    seats: tuple[Seat, ...]

    @property
    def taken(self) -> dict[int, Seat]:
        return {number: seat for number, seat in enumerate(self.seats, 1) if not seat.is_empty}

    @property
    def is_good(self) -> bool:
        return bool(self.taken) and all(seat.heard > len(CALLS) / 2 for seat in self.taken.values())

    def lines(self) -> Iterator[str]:
        yield f"Room: {self.room:.0f} dB. Calls: a roll, a shout, the wake phrase"
        for number, seat in enumerate(self.seats, 1):
            outcomes = ", ".join(attempt.outcome for attempt in seat.attempts)
            voice = f"voice {seat.level:.0f} dB, {seat.level - self.room:.0f} dB over the room"
            yield f"Seat {number}: {outcomes}" + f"; {voice}" * (not seat.is_empty)

    def advice(self) -> str:
        peak = max(attempt.peak for seat in self.seats for attempt in seat.attempts)
        if peak < listening.NOTHING:
            return "The microphone gives pure silence. Unmute it, or allow this terminal to use it."
        if not self.taken:
            return "No voice reached the microphone. Check that it is the right one, and put it on the table."
        levels = {number: seat.level for number, seat in self.taken.items()}
        far = [str(number) for number, level in levels.items() if level < max(levels.values()) - UNEVEN]
        tips = {
            f"Move the microphone towards seat{'s' * (len(far) > 1)} {joined(far or [''])}.": bool(far),
            "Loud calls overload it: lower its gain.": peak > CLIPPED,
            "Every voice is faint: raise its gain.": max(levels.values()) < FAINT,
            "The room is nearly as loud as the voices: put it nearer to people, and away from music and fans.": (
                min(levels.values()) - self.room < CLEAR_MARGIN
            ),
        }
        said = [tip for tip, applies in tips.items() if applies]
        said = said or ["The microphone is well placed." + " Please report the missed calls." * (not self.is_good)]
        if self.seats[-1].is_empty:
            said.append(f"If somebody spoke at seat {len(self.seats)}, it is out of reach.")
        return " ".join(said)


class SoundCheck:
    def __init__(self, ear: Recogniser, wake: str, prompt: Callable[[str], Iterator[Samples]]) -> None:
        """`prompt` says its words, and gives the room's sound from then on."""
        self._ear, self._wake, self._prompt = ear, wake, prompt

    def run(self, most_seats: int) -> Findings:
        """It ends early at a seat where nobody speaks."""
        quiet = self._frames("Sound check. Leave any music on, and stay quiet for a moment.", QUIET)
        room, seats = decibels(fmean(map(_power, quiet))), list[Seat]()
        while len(seats) < most_seats and not (seats and seats[-1].is_empty):
            seats.append(self._seat(f"Seat {len(seats) + 1}" + ", the next one clockwise" * bool(seats)))
        return Findings(room, tuple(seats))

    def _seat(self, name: str) -> Seat:
        attempts = list[Attempt]()
        for words in CALLS:
            lead = "Now" if attempts else f"{name},"
            attempts.append(self._attempt(lead, words.format(wake=self._wake)))
            if len(attempts) > 1 and Seat(tuple(attempts)).is_empty:
                break
        return Seat(tuple(attempts))

    def _attempt(self, lead: str, words: str) -> Attempt:
        answers, voiced, peaks = list[Answer](), list[float](), [0.0]

        def until_a_call() -> Iterator[Samples]:
            for frame in self._frames(f"{lead} say: {words}", TIME_TO_SPEAK):
                before = self._ear.last_speech
                yield frame
                peaks.append(float(abs(frame).max()))
                if self._ear.last_speech > before:
                    voiced.append(_power(frame))
                if any(answer.call for answer in answers):
                    return

        with WithoutRules("dice", (), self._wake) as referee:
            wanted = referee.vocabulary().match(after_wake(words, self._wake) or words, addressed=True)
            session = Session(referee, Mouth())
            session.watchers.append(answers.append)
            listening.listen(session, self._ear, until_a_call())
        outcome: Outcome = "asked again" if any(answers) else "missed" if voiced else "no voice"
        if call := next((answer.call for answer in answers if answer.call), None):
            outcome = "heard" if wanted and call == wanted.call() else "wrong call"
        return Attempt(outcome, fmean(voiced or [0]), max(peaks))

    def _frames(self, prompt: str, seconds: float) -> Iterator[Samples]:
        return islice(files.frames(self._prompt(prompt), FRAME), round(seconds / FRAME_SECONDS))


def _power(frame: Samples) -> float:
    return float((frame**2).mean())
