"""Set-up that is tedious aloud. Each form makes the same calls as speech would."""

from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidationError

from assistant.core import Frozen, Illegal, Missing
from assistant.errors import Problem
from assistant.games.registry import GAMES
from assistant.oracles import library
from assistant.session.session import Session
from assistant.table import sheets
from assistant.table.calls import Start

LARGEST_SHEETS = 20_000  # characters


class Seating(Frozen):
    form: Literal["seating"]
    game: str
    players: list[str]


class Sheets(Frozen):
    form: Literal["sheets"]
    sheets: dict[str, Any]


class PastedOracle(Frozen):
    form: Literal["oracle"]
    name: str
    text: str


FORM: TypeAdapter[Seating | Sheets | PastedOracle] = TypeAdapter(
    Annotated[Seating | Sheets | PastedOracle, Field(discriminator="form")]
)


def submit(session: Session, body: bytes) -> str:
    """Returns what was done, or raises a Problem that says what to mend."""
    try:
        form = FORM.validate_json(body)
        if isinstance(form, PastedOracle):
            found = library.from_text(form.text, " ".join(form.name.split()), "That")
            library.keep(found.oracle)
            with session.lock:
                session.referee.look_again()
            return found.summary("Kept")
        with session.lock:
            return _seat(session, form) if isinstance(form, Seating) else _enter(session, form, len(body))
    except ValidationError as error:
        fault = error.errors()[0]
        raise Problem(f"{' '.join(map(str, fault['loc'][-1:]))}: {fault['msg']}.") from error
    except Illegal as illegal:
        raise Problem(session.referee.refusal(illegal)) from illegal
    except Missing as missing:
        raise Problem("Name the players, one on each line.") from missing


def _seat(session: Session, form: Seating) -> str:
    if form.game not in GAMES:
        raise Problem(f"There is no game called {form.game}.")
    players = tuple(" ".join(name.split()) for name in form.players if name.strip())
    session.answer(session.dialogue.entered(Start(game=form.game, players=players)))
    return "Seated."


def _enter(session: Session, form: Sheets, size: int) -> str:
    if size > LARGEST_SHEETS:
        raise Problem(f"A sheet can hold {LARGEST_SHEETS} characters.")
    sheets.enter(session.referee, form.sheets)
    session.announce("The sheet is saved.")
    return "Saved."
