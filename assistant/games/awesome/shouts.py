"""Votes through one microphone: telling new votes from the echoes of one."""

from collections.abc import Sequence

from assistant.core import Call, Event
from assistant.games.awesome import events as e
from assistant.games.awesome.calls import RollIt, Vote
from assistant.games.dice.model import Roll
from assistant.games.game import Manners

HUSH = 4  # seconds without a shout before shouts count again, after a unanimous vote
SAME_VOTER = 3  # seconds within which a named vote and a matching shout are one vote


class Shouts(Manners):
    def __init__(self) -> None:
        self._hushed_until = 0.0
        self._unpaired: list[tuple[float, Vote]] = []
        self._bogus_lapsed = False

    def screen(self, call: Call, now: float, spoken: bool) -> Call | None:
        if not isinstance(call, Vote):
            return call
        if spoken and not call.seats and now < self._hushed_until:
            self._hushed_until = now + HUSH
            return None
        call = call.but(fresh=self._bogus_lapsed and call.vote == "bogus")
        self._unpaired = [(at, vote) for at, vote in self._unpaired if now - at <= SAME_VOTER]
        for at, other in self._unpaired if spoken and not call.totally else ():
            if other.vote == call.vote and bool(other.seats) != bool(call.seats):
                self._unpaired.remove((at, other))
                return call.but(absorbs=True) if call.seats else None
        return call

    def note(self, call: Call, events: Sequence[Event], now: float, spoken: bool) -> None:
        if not isinstance(call, Vote):
            self._unpaired.clear()
            self.lapsed()
            return
        self._bogus_lapsed = False
        if not isinstance(events[0], e.Voted):
            self._hushed_until = now + HUSH
        elif spoken and not call.absorbs:
            self._unpaired.append((now, call))

    def lapsed(self) -> None:
        self._bogus_lapsed = True

    def yields_to_held_words(self, call: Call) -> bool:
        """After Totally Awesome there is no roll, and whoever asks for one has not heard that yet."""
        return isinstance(call, RollIt) or (isinstance(call, Roll) and call.dice == "1d20")
