"""Set up. A form makes the same calls as speech would, for just the fields that were changed, as one step."""

from dataclasses import asdict, replace
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from assistant.core import Call, Frozen, Illegal, Missing
from assistant.dialogue.seat import as_seat
from assistant.display import seating_form
from assistant.errors import Problem
from assistant.games.page import Change, Form, Mistake
from assistant.games.registry import GAMES
from assistant.oracles import library
from assistant.session.session import Session
from assistant.table.calls import Several
from assistant.table.state import TableState

LONGEST_FIELD = 5000  # characters


class Edited(Frozen):
    kind: Literal["edit"]
    form: str
    sheet: str
    changes: dict[str, Change]


class PastedOracle(Frozen):
    kind: Literal["oracle"]
    name: str
    text: str
    keep: bool  # or else it is only previewed


SUBMITTED: TypeAdapter[Edited | PastedOracle] = TypeAdapter(
    Annotated[Edited | PastedOracle, Field(discriminator="kind")]
)


def current(state: TableState) -> list[dict[str, Any]]:
    """Each form, with what every one of its sheets holds now."""

    def sheet(form: Form[Any], edited: Any, name: str) -> dict[str, Any]:
        shown = form.fields(edited, name).items()
        return {
            "name": name,
            "fields": [asdict(f) | {"name": key, "options": [*f.options.items()]} for key, f in shown],
        }

    return [
        {"id": key, "title": form.title, "sheets": [sheet(form, edited, name) for name in form.names(edited)]}
        for key, (form, edited) in _forms(state).items()
    ]


def submit(session: Session, seat: str | None, submitted: Edited | PastedOracle) -> dict[str, object]:
    """Returns what was done. Raises a Mistake, and then nothing has changed."""
    if isinstance(submitted, PastedOracle):
        return _oracle(session, submitted)
    with session.lock:
        return _save(session, seat, submitted)


def _forms(state: TableState) -> dict[str, tuple[Form[Any], Any]]:
    """Each with the state that it edits."""
    own = {name: (form, state.games[name]) for name in state.running if (form := GAMES[name].page.form)}
    return {"seating": (seating_form.FORM, state), **own}


def _save(session: Session, seat: str | None, edited: Edited) -> dict[str, object]:
    referee, sheet = session.referee, edited.sheet
    form, before = _forms(referee.state).get(edited.form, (None, None))
    if not form or sheet not in form.names(before):
        raise Mistake("", "That sheet is no longer at the table.")
    changes = {}
    for name, field in form.fields(before, sheet).items():
        if (change := edited.changes.get(name)) and change.now.strip() != field.value:
            if len(change.now) > LONGEST_FIELD:
                raise Mistake(name, f"This can hold {LONGEST_FIELD} characters.")
            if field.kind == "choice" and change.now not in field.options:
                raise Mistake(name, "That is no longer one of the choices.")
            changes[name] = change

    state, calls = referee.state, list[Call]()
    for blamed, call in form.edits(before, sheet, changes):
        try:
            calls.append(as_seat(state, seat, call))
            state = referee.try_out(calls[-1], state).state
        except Illegal as illegal:
            raise Mistake(blamed, referee.refusal(illegal)) from illegal
        except Missing as missing:
            raise Mistake(blamed, referee.question(missing).text) from missing
    if not calls:
        return {"text": "Nothing has changed.", "sheet": sheet}

    _, after = _forms(state)[edited.form]
    sheet = next((name for name in form.names(after) if name not in form.names(before)), sheet)
    caption = f"Set up: {sheet} is saved."
    answer = session.dialogue.entered(Several(calls=tuple(calls), caption=caption) if calls[1:] else calls[0])
    session.answer(replace(answer, say=caption) if calls[1:] else answer)
    return {"text": "Saved.", "sheet": sheet}


def _oracle(session: Session, pasted: PastedOracle) -> dict[str, object]:
    title = " ".join(pasted.name.split())
    try:
        found = library.from_text(pasted.text, title, "That")
    except Problem as problem:
        raise Mistake("text", str(problem)) from problem
    if not pasted.keep:
        return {"text": found.summary("Found"), "replaces": library.is_imported(title)}
    try:
        library.keep(found.oracle, replace=True)
    except Problem as problem:
        raise Mistake("name", str(problem)) from problem
    with session.lock:
        session.referee.look_again()
    return {"text": found.summary("Kept")}
