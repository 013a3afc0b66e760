"""Awesome!: The Storytelling Game. Start with rules.py."""

from pathlib import Path

from assistant.games.awesome import (
    calls,
    chronicle,
    creation,
    explanations,
    intents,
    phrases,
    replies,
    rules,
    seating,
    sheet_file,
)
from assistant.games.awesome.controls import PAGE
from assistant.games.awesome.shouts import Shouts
from assistant.games.awesome.state import State
from assistant.games.game import Game

GAME: Game[State] = Game(
    name="awesome",
    title="Awesome",
    called="awesome",
    state=State,
    calls=calls.Calls,
    start=rules.start,
    apply=rules.apply,
    phrases=phrases.PHRASES,
    names=phrases.names,
    example_names={"Ben": "player", "Cleo": "player"},
    questions=phrases.QUESTIONS,
    words=replies.words,
    refusals=replies.REFUSALS,
    welcome=replies.welcome,
    status=replies.status,
    view=replies.view,
    hint=replies.hint,
    openings=replies.OPENINGS,
    chronicler=chronicle.Chronicler,
    sheets=chronicle.sheets,
    sheet_file=("players", sheet_file.calls),
    page=PAGE,
    intents=intents.INTENTS,
    sentences=Path(__file__).with_name("sentences"),
    jargon=("shtick", "bogus", "duel"),
    explanations=explanations.EXPLANATIONS,
    lesson=explanations.LESSON,
    fewest_players=2,
    reseat=seating.reseat,
    person_fields=seating.PERSON_FIELDS,
    renamers=creation.renamers,
    claims=rules.claims,
    manners=Shouts,
)
