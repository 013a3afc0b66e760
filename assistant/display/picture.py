"""The table at one moment, as the pages are sent it."""

import json
import re
from collections.abc import Mapping
from functools import cached_property
from itertools import islice
from typing import Any

from assistant.dialogue.seat import Seat
from assistant.display import controls
from assistant.games.registry import GAMES
from assistant.session.session import Session
from assistant.table import help
from assistant.table.log import Entry
from assistant.wording import capital

HISTORY = 12  # rows
LONGEST_ROW = 140  # characters, past which a row of history keeps only its first sentences
MOST_DIRECT = 8  # of the things to say, so that there is room for those after the wake phrase


class Picture:
    """Only taking it holds the session's lock; the work on it is done afterwards."""

    def __init__(
        self, session: Session, caption: str, moment: int, seats: Mapping[str, Seat], renamed: Mapping[str, str]
    ) -> None:
        referee = session.referee
        self._state, self._vocabulary, self._asleep = referee.state, referee.vocabulary(), session.dialogue.asleep
        self._seats, self._renamed = controls.seats(referee.state), renamed
        self._questions = {name: (seat.question, seat.takes_yes()) for name, seat in seats.items()}
        game, its = GAMES[self._state.game], self._state.games[self._state.game]
        self._waiting = game.page.waiting(its)
        history = [*islice(referee.log.history(), HISTORY)]
        self._common: dict[str, Any] = {
            "moment": moment,
            "running": {name: GAMES[name].title for name in self._state.running},
            "state": referee.view(),
            "status": game.replies.status(its),
            "caption": caption,
            "history": [_row(entry) for entry in history],
            "latest": [part.call["kind"] for entry in history[:1] for part in entry.parts],
            "seats": self._seats,
        }
        self._messages: dict[str | None, str] = {}

    def seat_of(self, claimed: str | None) -> str | None:
        """What a page's seat is called now. It is "" on a phone that has none, and None on the big screen."""
        if claimed is None or claimed in self._seats:
            return claimed
        return now if (now := self._renamed.get(claimed, "")) in self._seats else ""

    def message(self, seat: str | None) -> str:
        if seat not in self._messages:
            self._messages[seat] = json.dumps(self._common | (self._screen if seat is None else self._phone(seat)))
        return self._messages[seat]

    @cached_property
    def _screen(self) -> dict[str, Any]:
        return {"waiting": self._waiting.text if self._waiting else "", "sayable": self._sayable()}

    def _sayable(self) -> list[str]:
        state, wake = self._state, capital(self._vocabulary.wake)
        if self._asleep:
            return [f"{wake}, wake up"]
        direct, addressed = help.examples(state, self._vocabulary)
        if len(state.running) == 1:  # no game has been started
            others = [game for game in GAMES.values() if game.name != state.game]
            entrances = [phrase.example for game in others for phrase in game.language.entrances[:1]]
            direct, addressed = direct[:2], [*(f"let's play {game.title}" for game in others), *entrances, *addressed]
        return [*map(capital, direct[:MOST_DIRECT]), *(f"{wake}, {text}" for text in ["what can I say?", *addressed])]

    def _phone(self, seat: str) -> dict[str, Any]:
        state = self._state
        lit = {
            game: {
                name: controls.is_lit(state, seat, control)
                for name, control in controls.offered(state, self._vocabulary, game, seat).items()
            }
            for game in (state.running if seat or not self._seats else ())
        }
        return {"seat": seat, "controls": lit, "ask": self._ask(seat)}

    def _ask(self, seat: str) -> dict[str, Any]:
        """The question for this seat, and what its Yes and No send."""
        (own, takes_yes), waiting = self._questions.get(seat, ("", False)), self._waiting
        if own:
            return {"text": own, "yes": takes_yes and {"type": "yes"}, "no": {"type": "never mind"}}
        if waiting and waiting.yes and seat in waiting.seats:
            yes, no = ({"game": self._state.game, "tap": name} for name in (waiting.yes, waiting.no))
            return {"text": waiting.text, "yes": yes, "no": no}
        if takes_yes:
            yes, no = ({"type": word, "moment": self._common["moment"]} for word in ("yes", "no"))
            return {"text": _sentences(self._common["caption"])[-1], "yes": yes, "no": no}
        if waiting and seat not in waiting.seats:
            return {"others": [*dict.fromkeys(waiting.seats)]}
        return {"text": waiting.text} if waiting else {}


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?…])\s+", text)


def _row(entry: Entry) -> str:
    first, *rest = _sentences(entry.said or f"{entry.call['kind'].replace('_', ' ')}.")
    while rest and len(first) + len(rest[0]) < LONGEST_ROW:
        first += f" {capital(rest.pop(0))}"
    return capital(first).removesuffix(" …")  # a pause before what was left out
