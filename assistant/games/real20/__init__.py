"""Real20. Start with rules.py."""

from pathlib import Path

from assistant.games.game import Game, Language, People, Records, Replies, Rules
from assistant.games.real20 import calls, chronicle, explanations, intents, phrases, replies, rules, sheet_file, sheets
from assistant.games.real20.controls import PAGE
from assistant.games.real20.state import State

GAME: Game[State] = Game(
    name="real20",
    title="Real 20",
    rules=Rules(state=State, calls=calls.Calls, start=rules.start, apply=rules.apply),
    language=Language(
        phrases=phrases.PHRASES,
        intents=intents.INTENTS,
        sentences=Path(__file__).with_name("sentences"),
        called="(real | ~reel) 20",
        names=phrases.names,
        example_names={"Atalanta": "hero", "Ben": "player"},
        questions=phrases.QUESTIONS,
        jargon=("Mojo", "prowess", "wits", "renown"),
        samples=("she rolls 7 dice, unfavorable, and needs 2 successes.", "what's the threshold at difficulty 10?"),
    ),
    replies=Replies(
        status=replies.status,
        words=replies.words,
        refusals=replies.REFUSALS,
        welcome=lambda state: f"{state.gm} is the GM." if state.gm else "",
        hint=replies.hint,
        explanations=explanations.EXPLANATIONS,
        lesson=explanations.LESSON,
    ),
    people=People(fields=("players", "player", "gm"), renamers=sheets.renamers),
    records=Records(
        view=replies.view,
        chronicler=chronicle.Chronicler,
        sheets=chronicle.sheets,
        sheet_file=("heroes", sheet_file.calls),
    ),
    page=PAGE,
)
