"""In a Wicked Age. Start with conflict.py."""

from pathlib import Path

from assistant.games.game import Game
from assistant.games.iawa import (
    calls,
    chronicle,
    conflict,
    drawing,
    explanations,
    intents,
    opening_phrases,
    phrases,
    replies,
    rules,
    sheet_file,
    sheets,
)
from assistant.games.iawa.controls import PAGE
from assistant.games.iawa.state import State

GAME: Game[State] = Game(
    name="iawa",
    title="In a Wicked Age",
    called="[in a] wicked age",
    state=State,
    calls=calls.Calls,
    start=rules.start,
    apply=rules.apply,
    phrases=phrases.PHRASES,
    names=phrases.names,
    example_names={"Oru": "character", "Sabet": "character", "Ben": "player"},
    questions=phrases.QUESTIONS,
    words=replies.words,
    refusals=replies.REFUSALS,
    welcome=lambda state: f"{state.gm} is the GM." if state.gm else "",
    status=replies.status,
    view=replies.view,
    hint=replies.hint,
    openings=replies.OPENINGS,
    chronicler=chronicle.Chronicler,
    sheets=chronicle.sheets,
    sheet_file=("characters", sheet_file.calls),
    page=PAGE,
    intents=intents.INTENTS,
    sentences=Path(__file__).with_name("sentences"),
    jargon=("covertly", "the We Owe list", "oracle"),
    explanations=explanations.EXPLANATIONS,
    lesson=explanations.LESSON,
    entrances=opening_phrases.ENTRANCES,
    entrance_names=drawing.names,
    reseat=lambda state, now: (state.but(players=now.players, away=now.away), ()),
    person_fields=("players", "player", "gm", "away"),
    renamers=sheets.renamers,
    prepare=drawing.prepare,
    claims=conflict.as_answer,
)
