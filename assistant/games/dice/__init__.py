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
from assistant.games.game import Game, Language, People, Records, Replies, Rules

GAME: Game[model.State] = Game(
    name="dice",
    title="Dice",
    rules=Rules(
        state=model.State,
        calls=rules.Calls,
        start=lambda players, leader, earlier: (earlier or model.State()).but(players=players),
        apply=rules.apply,
        prepare=rules.prepare,
    ),
    language=Language(
        phrases=phrases.PHRASES + aid_phrases.PHRASES,
        intents=intents.INTENTS + aid_intents.INTENTS,
        sentences=Path(__file__).with_name("sentences"),
        called="[just | plain] dice",
        names=phrases.names,
        example_names={"longsword": "roll", "Ben": "player"},
        questions=phrases.QUESTIONS | aid_phrases.QUESTIONS,
        jargon=("d6", "d20", "DC"),
        samples=(
            "roll plus 5 to hit with advantage, and 4d6 damage.",
            "that's a crit, so reroll ones and halve it.",
            "whose turn is it in initiative, and how many hit points?",
        ),
    ),
    replies=Replies(
        status=replies.status,
        words=replies.words,
        refusals=refusals.REFUSALS,
        hint=lambda state: ("", "Say, roll 2 d 6 plus 3."),
        alarm=timer.alarm,
        explanations=explanations.EXPLANATIONS,
        lesson=explanations.LESSON,
    ),
    people=People(
        fields=("players", "owned", "initiative", "up", "counts", "full", "who"),
        renamers=lambda state: dict.fromkeys(saved.names(state), lambda old, new: model.Rename(old=old, name=new)),
    ),
    records=Records(view=view.view, chronicler=chronicle.Chronicler, sheet_file=("rolls", sheet_file.calls)),
    page=PAGE,
)
