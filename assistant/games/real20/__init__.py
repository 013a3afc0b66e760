"""Real20. Start with rules.py."""

from pathlib import Path

from assistant.games.game import Game
from assistant.games.real20 import calls, chronicle, explanations, intents, phrases, replies, rules, sheet_file, sheets
from assistant.games.real20.controls import PAGE
from assistant.games.real20.state import State

GAME: Game[State] = Game(
    name="real20",
    title="Real 20",
    called="(real | ~reel) 20",
    state=State,
    calls=calls.Calls,
    start=rules.start,
    apply=rules.apply,
    phrases=phrases.PHRASES,
    names=phrases.names,
    example_names={"Atalanta": "hero", "Ben": "player"},
    questions=phrases.QUESTIONS,
    words=replies.words,
    refusals=replies.REFUSALS,
    welcome=lambda state: f"{state.gm} is the GM." if state.gm else "",
    status=replies.status,
    view=replies.view,
    hint=replies.hint,
    chronicler=chronicle.Chronicler,
    sheets=chronicle.sheets,
    sheet_file=("heroes", sheet_file.calls),
    page=PAGE,
    intents=intents.INTENTS,
    sentences=Path(__file__).with_name("sentences"),
    jargon=("Mojo", "prowess", "wits", "renown"),
    explanations=explanations.EXPLANATIONS,
    lesson=explanations.LESSON,
    person_fields=("players", "player", "gm"),
    renamers=sheets.renamers,
)
