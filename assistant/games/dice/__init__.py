"""Free dice. They are a game of their own, and are also on beside every other game."""

from pathlib import Path

from assistant.games.dice import explanations, intents, model, phrases, replies, rules
from assistant.games.game import Game

GAME: Game[model.State] = Game(
    name="dice",
    title="Dice",
    called="[just | plain] dice",
    state=model.State,
    calls=model.Calls,
    start=lambda players, leader, earlier: (earlier or model.State()).but(players=players),
    apply=rules.apply,
    phrases=phrases.PHRASES,
    names=phrases.names,
    example_names={"longsword": "saved"},
    questions=phrases.QUESTIONS,
    words=replies.words,
    refusals=replies.REFUSALS,
    status=replies.status,
    view=lambda state: state.model_dump(mode="json", include={"total", "last", "throws", "saved"}),
    say_back=replies.say_back,
    hint=lambda state: ("", "Say, roll 2 d 6 plus 3."),
    offers=lambda state, seat: [
        "Roll a d20",
        "Roll 2d6",
        "Roll a d6",
        "Roll again",
        *(f"Roll {n}" for n in state.saved),
    ],
    intents=intents.INTENTS,
    sentences=Path(__file__).with_name("sentences"),
    jargon=("d6", "d20"),
    explanations=explanations.EXPLANATIONS,
    lesson=explanations.LESSON,
    openings=replies.OPENINGS,
    renamers=lambda state: dict.fromkeys(state.saved, lambda old, new: model.Rename(old=old, name=new)),
    prepare=lambda state, call, chance: rules.spelt_out(state, call) if isinstance(call, model.Roll) else call,
)
