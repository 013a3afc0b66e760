"""What was asked for lately, for "him" and for "no, I meant Dev"."""

from itertools import islice

from assistant.table.referee import Referee
from assistant.table.state import TableState
from assistant.understanding.meaning import Sure
from assistant.understanding.situation import Last, names_in

MOST_MENTIONED = 12  # names


class Recent:
    def __init__(self, referee: Referee) -> None:
        saved = (part.call for entry in islice(referee.log.history(), MOST_MENTIONED) for part in entry.parts)
        self.mentioned = tuple(value for call in saved for value in call.values() if isinstance(value, str))
        self._referee = referee
        self._last: tuple[Last, TableState] | None = None  # and the table as it left it

    @property
    def last(self) -> Last | None:
        """Unless somebody else has changed the table since."""
        return self._last[0] if self._last and self._last[1] is self._referee.state else None

    def remember(self, sure: Sure, before: TableState) -> None:
        state = self._referee.state
        self._last = Last(sure.text, took_effect=state is not before), state
        self.mentioned = (names_in(sure) + self.mentioned)[:MOST_MENTIONED]
