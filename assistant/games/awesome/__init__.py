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
    vote_phrases,
)
from assistant.games.awesome.controls import PAGE
from assistant.games.awesome.demo import DEMO
from assistant.games.awesome.shouts import Shouts
from assistant.games.awesome.state import State
from assistant.games.game import Commands, Game, Language, People, Records, Replies, Rules

GAME: Game[State] = Game(
    name="awesome",
    title="Awesome",
    rules=Rules(state=State, calls=calls.Calls, start=rules.start, apply=rules.apply, claims=rules.claims),
    language=Language(
        phrases=phrases.PHRASES,
        intents=intents.INTENTS,
        sentences=Path(__file__).with_name("sentences"),
        names=phrases.names,
        example_names={"Ben": "player", "Cleo": "player"},
        questions=phrases.QUESTIONS,
        jargon=("shtick", "bogus", "duel"),
        samples=("who can be tagged, and who is sidelined?", "the Director calls that lame, so tag out."),
        respellings={"shtick": ("schtick", "stick")},
        shouts=vote_phrases.VOTES,
        manners=Shouts,
    ),
    replies=Replies(
        status=replies.status,
        words=replies.words,
        refusals=replies.REFUSALS,
        welcome=replies.welcome,
        hint=replies.hint,
        explanations=explanations.EXPLANATIONS,
        lesson=explanations.LESSON,
        openings=replies.OPENINGS,
    ),
    people=People(fewest=2, reseat=seating.reseat, fields=seating.PERSON_FIELDS, renamers=creation.renamers),
    records=Records(
        view=replies.view,
        chronicler=chronicle.Chronicler,
        sheets=chronicle.sheets,
        sheet_file=("players", sheet_file.calls),
    ),
    page=PAGE,
    commands=Commands(demo=DEMO),
)
