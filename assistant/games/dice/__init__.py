"""Free dice. They are a game of their own, and are also on beside every other game. Start with rules.py."""

from pathlib import Path

from assistant.games.dice import (
    chronicle,
    explanations,
    intents,
    model,
    phrases,
    refusals,
    replies,
    rules,
    saved,
    sheet_file,
    view,
)
from assistant.games.dice.aids import intents as aid_intents
from assistant.games.dice.aids import phrases as aid_phrases
from assistant.games.dice.aids import timer
from assistant.games.dice.controls import PAGE
from assistant.games.game import Game

GAME: Game[model.State] = Game(
    name="dice",
    title="Dice",
    called="[just | plain] dice",
    state=model.State,
    calls=rules.Calls,
    start=lambda players, leader, earlier: (earlier or model.State()).but(players=players),
    apply=rules.apply,
    phrases=phrases.PHRASES + aid_phrases.PHRASES,
    names=phrases.names,
    example_names={"longsword": "roll", "Ben": "player"},
    questions=phrases.QUESTIONS | aid_phrases.QUESTIONS,
    words=replies.words,
    refusals=refusals.REFUSALS,
    status=replies.status,
    view=view.view,
    hint=lambda state: ("", "Say, roll 2 d 6 plus 3."),
    page=PAGE,
    chronicler=chronicle.Chronicler,
    sheet_file=("rolls", sheet_file.calls),
    intents=intents.INTENTS + aid_intents.INTENTS,
    sentences=Path(__file__).with_name("sentences"),
    explanations=explanations.EXPLANATIONS,
    lesson=explanations.LESSON,
    jargon=("d6", "d20", "DC"),
    person_fields=("players", "owned", "initiative", "up", "counts", "who"),
    renamers=lambda state: dict.fromkeys(saved.names(state), lambda old, new: model.Rename(old=old, name=new)),
    prepare=rules.prepare,
    alarm=timer.alarm,
)
