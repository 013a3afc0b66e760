"""Feats for the GM to set."""

from assistant.games.real20.chronicle import ranks
from assistant.games.real20.events import FeatWanted
from assistant.games.reply import Reply, suggestion

FEATS = (
    "Outrun a landslide, carrying the shepherd who started it. Prowess, unfavorable, needs 5.",
    "Talk a river into taking the long way round a village. Wits, unfavorable, needs 4.",
    "Make a besieging army go home by announcing your name. Renown, obscene, needs 2.",
    "Hold the city gate shut with your back for one whole night. Prowess, normal, needs 6.",
    "Answer a sphinx with a riddle that she cannot bear to leave unsolved. Wits, normal, needs 5.",
    "Be let into the underworld on credit. Renown, unfavorable, needs 3.",
    "Shear a ram made of lightning, without waking it. Wits, unfavorable, needs 3.",
    "Throw an anchor onto a passing cloud, and climb. Prowess, unfavorable, needs 4.",
    "Judge a beauty contest between three storms, and be thanked by all of them. Renown, unfavorable, needs 5.",
    "Row through the strait while both monsters are arguing over you. Prowess, normal, needs 4.",
    "Find the one honest thread in the weaving of the Fates. Wits, obscene, needs 1.",
    "Persuade a retired titan to take the sky back for an afternoon. Renown, normal, needs 6.",
)


def feat(event: FeatWanted) -> Reply:
    heroes = "\n".join(f"- {name}: {ranks(hero)}" for name, hero in event.heroes.items())
    return suggestion("feat", {"heroes": heroes or "- none yet"}, FEATS[event.pick])
