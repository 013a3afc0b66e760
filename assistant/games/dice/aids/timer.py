"""The table's one timer. It ends at a time of day, so it runs on through a restart, and a page can count it down."""

import math
import time
from typing import Literal

from assistant.core import Call, Event, Illegal
from assistant.games.dice.model import State, Timer
from assistant.wording import counted, joined

LONGEST = 24 * 3600  # seconds
TIME_IS_UP = "Time is up."


class Timing(Call):
    now: float = 0  # filled in before the rules see it, in seconds since 1970


class SetTimer(Timing):
    kind: Literal["set_timer"] = "set_timer"
    seconds: int
    more: bool = False  # on top of what is left


class ReadTimer(Timing):
    kind: Literal["timer"] = "timer"


class StopTimer(Timing):
    kind: Literal["stop_timer"] = "stop_timer"


class PauseTimer(Timing):
    kind: Literal["pause_timer"] = "pause_timer"


class ResumeTimer(Timing):
    kind: Literal["resume_timer"] = "resume_timer"
    afresh: bool = False  # from its whole length


Calls = SetTimer | ReadTimer | StopTimer | PauseTimer | ResumeTimer


class Timed(Event):
    kind: Literal["timed"] = "timed"
    what: Literal["set", "read", "stopped", "paused"]
    seconds: int = 0


def dated(call: Timing) -> Timing:
    return call.but(now=time.time())


def apply(state: State, call: Calls) -> tuple[State, Timed]:
    left = max(0, math.ceil(state.timer.ends_at - call.now)) if state.timer else state.paused
    if isinstance(call, SetTimer):
        if not 0 < (seconds := call.seconds + left * call.more) <= LONGEST:
            raise Illegal("timer_length")
        return _started(state.but(timer_length=seconds), seconds, call.now)
    if isinstance(call, ResumeTimer) and call.afresh and state.timer_length:
        return _started(state, state.timer_length, call.now)
    if not (state.timer or state.paused):
        raise Illegal("no_timer")
    match call:
        case StopTimer():
            return state.but(timer=None, paused=0), Timed(what="stopped")
        case PauseTimer():
            return state.but(timer=None, paused=left), Timed(what="paused", seconds=left)
        case ResumeTimer() if state.paused:
            return _started(state, left, call.now)
        case ResumeTimer():
            raise Illegal("timer_runs")
    return state, Timed(what="paused" if state.paused else "read", seconds=left)


def _started(state: State, seconds: int, now: float) -> tuple[State, Timed]:
    return state.but(timer=Timer(seconds=seconds, ends_at=now + seconds), paused=0), Timed(what="set", seconds=seconds)


def alarm(state: State, since: float, now: float) -> str:
    """Ringing changes nothing, so that undo never brings back a timer just to have it ring again."""
    return TIME_IS_UP if state.timer and since < state.timer.ends_at <= now else ""


def duration(seconds: int) -> str:
    parts = {"hour": seconds // 3600, "minute": seconds // 60 % 60, "second": seconds % 60}
    return joined(counted(count, unit) for unit, count in parts.items() if count)


def asked(call: SetTimer) -> str:
    return f"add {duration(call.seconds)} to the timer" if call.more else f"set a timer for {duration(call.seconds)}"


def words(event: Timed) -> str:
    if event.what == "stopped":
        return "The timer is off."
    if not event.seconds:
        return TIME_IS_UP
    return (
        duration(event.seconds) + {"set": ", from now.", "read": " left.", "paused": " left, and paused."}[event.what]
    )
