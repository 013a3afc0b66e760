"""Real20's rules and terms, as they are told to someone who asks."""

from assistant.games.real20.state import RANK_NAMES
from assistant.wording import joined

EXPLANATIONS = {
    "game": "In Real 20, mythic heroes roll handfuls of d20s and count successes against the GM's difficulty. "
    "They can risk Mojo for more dice.",
    "attributes": "Every hero has three attributes, each from 1 to 10: prowess for the body, wits for the mind, "
    "and renown for their name. A pool uses just one.",
    "ranks": f"The ranks are {joined(f'{rank} {name}' for rank, name in enumerate(RANK_NAMES, 1))}.",
    "skills": "Skills and talents have any name you like, and a rank. "
    "Every one that fits the task adds its rank in dice.",
    "pool": "Roll a d20 for each rank of one attribute, and of every skill or talent that applies. "
    "That is your pool, usually 2 to 20 dice.",
    "difficulty": "The difficulty is the number that a die must reach: favorable is 5, normal 10, unfavorable 15 "
    "and obscene 20. The GM picks it.",
    "successes": "Each die that shows the difficulty or more is a success. "
    "You manage the task if you get as many as the GM said it needs.",
    "needs": "The GM says how many successes a task needs. 1 or 2 is hardly worth a roll, "
    "5 or 6 is Olympic, and 8 or 9 is a world record.",
    "twenties": "A 20 is a success, and is rolled again for another chance, for as long as it comes up 20.",
    "ones": "A 1 is only a die that failed. There are no fumbles, and it can still be part of a match.",
    "mojo": "Mojo is a hero's luck, from 0 to 10, and starts at their threshold, usually 2. "
    "Risk it for extra dice, and lose it if you fail.",
    "risking": "Before a roll, risk any of the Mojo that you hold, for one extra die a point. "
    "You keep it if you succeed, and lose it if you fail.",
    "mojo_dice": "A Mojo die is rolled again after every success until it fails, and all its successes count. "
    "It never counts toward a match.",
    "failure": "If you fall short, the task fails and you lose any Mojo that you risked. The GM tells what follows.",
    "gaining_mojo": "Only the GM gives Mojo, usually a point for a spectacular success, up to 10. "
    "Lost Mojo does not come back by itself.",
    "threshold": "The threshold is a hero's usual Mojo, 2 to begin with. "
    "Each point under it costs a die, and points over it fade, one an hour.",
    "success_threshold": "The success threshold is how many successes the task needs. "
    "It is not the difficulty, which each die must reach, or the Mojo threshold.",
    "penalty": "Each point of Mojo under your threshold takes one die off every roll, until the GM awards it back.",
    "fading": "Mojo over your threshold is temporary. It fades by one point for each hour of story time.",
    "raising_threshold": "At 10 Mojo you may spend all your temporary Mojo to raise your threshold by one. "
    "Your Mojo drops to the new threshold.",
    "ticks": "Dice that show the same face on a pool's first throw are a match, even if they failed. "
    "Each match is ticked on your sheet, and ticks add up to Divine Favor.",
    "match_names": "A couple is a pair, a threesome or menage a trois is a triple, a foursome is four of a kind, "
    "and an orgy is five or more.",
    "favor": "Divine Favor, once called Hutzpah, multiplies all the successes of one roll, by 2 to 5. "
    "You unlock it with matching dice, and must risk Mojo to use it.",
    "unlocking_favor": "Four pairs unlock Divine Favor times 2, three triples times 3, two fours times 4, "
    "and one five of a kind times 5. A full track takes no more.",
    "using_favor": "Call on Divine Favor before a dramatic roll, with Mojo at risk and the GM's consent. "
    "That rank's ticks are erased, even if you fail.",
    "making_heroes": "There is no budget for a hero. Agree on prowess, wits and renown, from 1 to 10, "
    "add any skills, and tell me.",
    "fighting": "There are no rules for turns, opposed rolls or wounds. "
    "The GM makes each a task, with a difficulty and the successes that it needs.",
    "gm": "The GM sets each task's difficulty and the successes needed, awards Mojo, "
    "allows Divine Favor, and says when hours pass.",
    "feats": "A feat is any task worth a roll. Ask me for one, and I will suggest it, with a difficulty.",
}

LESSON = (
    "One of you is the GM, and the rest play mythic heroes. A hero has prowess, wits and renown, "
    "from 1 to 10, and any skills you like.",
    "To try something, take a d20 for each rank of one attribute, and of every skill that helps. "
    "Say, Atalanta rolls prowess plus running.",
    "The GM says how hard it is, and how many successes it needs. A die succeeds on 5 if it is favorable, "
    "10 if normal, 15 if unfavorable, and 20 if obscene.",
    "You start with 2 Mojo. Each point that you risk is an extra die, which rolls again as long as it succeeds. "
    "If you fail, you lose what you risked.",
    "Under your threshold of 2, each missing point costs you a die. The GM awards Mojo for spectacular deeds, "
    "and any over your threshold fades, one an hour.",
    "I tick any matching dice on your sheet. Enough of them unlock Divine Favor, "
    "which multiplies one roll's successes, if you risk Mojo on it.",
    "To begin, ask me for a new hero, by name.",
)
