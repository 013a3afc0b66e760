"""In a Wicked Age. Start with conflict.py."""

from pathlib import Path

from assistant.games.game import Commands, Game, Language, People, Records, Replies, Rules
from assistant.games.iawa import (
    calls,
    chronicle,
    conflict,
    drawing,
    explanations,
    intents,
    opening_phrases,
    phrases,
    reading,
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
    rules=Rules(
        state=State,
        calls=calls.Calls,
        start=rules.start,
        apply=rules.apply,
        prepare=drawing.prepare,
        claims=conflict.as_answer,
    ),
    language=Language(
        phrases=phrases.PHRASES,
        intents=intents.INTENTS,
        sentences=Path(__file__).with_name("sentences"),
        called="[in a] wicked age",
        names=phrases.names,
        example_names={"Oru": "character", "Sabet": "character", "Ben": "player"},
        questions=phrases.QUESTIONS,
        jargon=("covertly", "the We Owe list", "oracle"),
        samples=("who's injured or exhausted in this conflict?", "add her to the cast, and roll for the round."),
        entrances=opening_phrases.ENTRANCES,
        entrance_names=drawing.names,
    ),
    replies=Replies(
        status=replies.status,
        words=replies.words,
        refusals=replies.REFUSALS,
        welcome=lambda state: f"{state.gm} is the GM." if state.gm else "",
        hint=replies.hint,
        explanations=explanations.EXPLANATIONS,
        lesson=explanations.LESSON,
        openings=replies.OPENINGS,
    ),
    people=People(
        reseat=lambda state, now: (state.but(players=now.players, away=now.away), ()),
        fields=("players", "player", "gm", "away"),
        renamers=sheets.renamers,
    ),
    records=Records(
        view=replies.view,
        chronicler=chronicle.Chronicler,
        sheets=chronicle.sheets,
        sheet_file=("characters", sheet_file.calls),
    ),
    page=PAGE,
    commands=Commands(opening=reading.drawn),
)
