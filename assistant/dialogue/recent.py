"""What was asked for lately, for "him" and for "no, I meant Dev"."""

from assistant.table.referee import Referee
from assistant.table.state import TableState
from assistant.understanding.meaning import Sure
from assistant.understanding.situation import Last, names_in

MOST_MENTIONED = 12  # names


class Recent:
    def __init__(self, referee: Referee) -> None:
        self.mentioned: tuple[str, ...] = ()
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
