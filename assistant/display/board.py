"""Between the session and the pages: what is on show, and what comes of whatever a page sends."""

from dataclasses import replace
from typing import Any

from pydantic import Field

from assistant.core import Frozen, NeverMind
from assistant.dialogue.answer import Answer
from assistant.dialogue.seat import Aside, Seat
from assistant.display import controls
from assistant.display.picture import Picture
from assistant.games.registry import GAMES
from assistant.session.session import Session
from assistant.table.state import TableState
from assistant.wording import spelled

TOO_LATE = "Play had just moved on, so that did not count."
NOT_OFFERED = "That is not open to you just now."


class Sent(Frozen):
    """From a page: one of a game's controls that was tapped, or words."""

    id: int = 0  # for its receipt
    game: str = ""
    tap: str = ""
    chosen: dict[str, Any] = {}  # fields of the control's call, such as the dice on the pad
    type: str = Field("", max_length=1000)
    moment: int | None = None  # of the picture that it was tapped in. Words from the keyboard have none


class Board:
    def __init__(self, session: Session) -> None:
        self._session, self._state = session, session.referee.state
        self._caption = spelled(GAMES[self._state.game].replies.status(self._state.games[self._state.game]))
        self.caption_asks = False  # it is a question, and nothing more
        self._moment = 0  # counts the answers
        self._moved_at: dict[str, int] = {}  # the moment at which each game last moved on
        self._seats: dict[str | None, Seat] = {}
        self._people: dict[tuple[str, str], int] = {}  # by table and name: whoever was last called that
        self._picture: Picture | None = None

    @property
    def picture(self) -> Picture:
        with self._session.lock:
            if not self._picture:
                seats = {name: self._seat(name) for name in ("", *controls.seats(self._state))}
                self._picture = Picture(self._session, self._caption, self._moment, seats, self._renamed())
            return self._picture

    def note(self, answer: Answer) -> None:
        """Called by the session, under its lock, so it does next to nothing."""
        referee, before = self._session.referee, self._state
        self._state, self._moment, self._picture = referee.state, self._moment + 1, None
        if answer.say or isinstance(answer.call, NeverMind):
            self._caption = answer.say
        elif referee.state is not before:  # a shout, or words that are held for quiet
            self._caption = spelled(next(referee.log.history()).said)
        self.caption_asks = not answer.call and "?" in answer.say and self._is_asking()
        if answer.moves_on:
            self._moved_on(before, referee.state)

    def drop_lapsed_question(self) -> bool:
        """Whether there was one. No answer tells of that."""
        with self._session.lock:
            if has_lapsed := self.caption_asks and not self._is_asking():
                self._caption, self.caption_asks, self._picture = "", False, None
        return has_lapsed

    def take(self, claimed: str | None, sent: Sent) -> dict[str, object]:
        """Returns the receipt for the page that sent it."""
        with self._session.lock:
            outcome = self._outcome(self.picture.seat_of(claimed), sent)
            if isinstance(outcome, Answer):
                return {"receipt": sent.id, "taken": True, "text": self._session.answer(outcome).say}
            self._picture = None  # the seat's question may have changed
            return {"receipt": sent.id, "taken": not outcome, "text": outcome}

    def _outcome(self, seat: str | None, sent: Sent) -> Answer | Aside:
        referee = self._session.referee
        if seat == "" and controls.seats(referee.state):
            return "Pick a seat first."
        if sent.type:
            return self._seat(seat).typed(sent.type) if sent.moment in (None, self._moment) else TOO_LATE

        is_late = sent.moment is None or sent.moment < self._moved_at.get(sent.game, 0)
        if seat is None or sent.game not in referee.state.running:
            return NOT_OFFERED
        if not (control := controls.offered(referee.state, referee.vocabulary(), sent.game, seat).get(sent.tap)):
            return TOO_LATE if is_late else NOT_OFFERED
        if is_late and not control.lasting:
            return TOO_LATE
        if chosen := {name: sent.chosen[name] for name in control.chosen if sent.chosen.get(name)}:
            fields = control.call.model_dump(exclude_unset=True) | chosen
            control = replace(control, call=type(control.call).model_validate(fields))
        outcome = self._seat(seat).tapped(control.completed)
        return replace(outcome, say="") if control.quiet and isinstance(outcome, Answer) else outcome

    def _seat(self, name: str | None) -> Seat:
        if name not in self._seats:
            self._seats[name] = Seat(self._session.dialogue, name, timed=self._session.mouth.live)
        return self._seats[name]

    def _renamed(self) -> dict[str, str]:
        """Each name that anyone at this table has had, and what they are called now."""
        table, called = self._session.referee.name, {person.id: person.name for person in self._state.roster.people}
        self._people |= {(table, name): person for person, name in called.items()}
        return {name: called.get(person, "") for (at, name), person in self._people.items() if at == table}

    def _is_asking(self) -> bool:
        return bool(self._session.dialogue.vocabulary().replies)

    def _moved_on(self, before: TableState, after: TableState) -> None:
        moved = [name for name in after.running if after.games[name] != before.games.get(name)]
        self._moved_at |= dict.fromkeys(moved if after.game == before.game else after.running, self._moment)
        if {*moved} & {*after.running[:-1]}:  # somebody else's free roll leaves "What did you roll?" open
            for seat in self._seats.values():
                seat.drop_question()
