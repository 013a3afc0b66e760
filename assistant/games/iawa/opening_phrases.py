"""What is said to open a chapter, and to tell its story."""

from assistant.games.iawa import calls as c
from assistant.games.iawa import makers
from assistant.games.iawa.pieces import WHO
from assistant.games.iawa.state import State
from assistant.phrases.phrase import DICTATION_PAUSE, LIST_PAUSE, Phrase, reply

NEW = "(new | next) <another=1>"
TONE = "(grim <tone=grim> | (wry | ~rye) <tone=wry>)"
ORACLE = "(from | with | using) [the | a] <oracle:oracle> ['s] [oracle]"
RANK = "(<rank:#2-10> | ace <court=ace> | jack <court=jack> | queen <court=queen> | king <court=king>)"
SUIT = "(hearts <suit=hearts> | diamonds <suit=diamonds> | clubs <suit=clubs> | spades <suit=spades>)"
CARD = f"[the] {RANK} of {SUIT}"
CARDS = f"{CARD} ([and] {CARD})*"
ORDINAL = "(first <place=1> | second <place=2> | third <place=3> | (fourth | last) <place=4>)"
PLACE = f"(the {ORDINAL} [card | 1 | element] | (card | element | number) <place:#1-4>)"


def _opened(state: State) -> bool:
    return bool(state.opening)


ENTRANCES = (
    Phrase(
        "open a chapter from the vipers' oracle",
        "Reads four cards, each with its people. With no oracle named, chance picks. Or “open a wry chapter”",
        [
            f"open ((a | the) [{NEW}] | another <another=1>) [{TONE}] chapter [{ORACLE}] [with {CARDS}]",
            f"[start] [a | the] [{NEW}] chapter {ORACLE}",
            f"draw (an opening | a {TONE} opening | 4 cards) [{ORACLE}]",
            "consult the [<oracle:oracle> ['s]] oracle",
        ],
        makers.open_chapter,
    ),
    Phrase(
        "we drew the ace of hearts, the two of clubs, the ten of spades and the king of diamonds",
        "Opens with cards from a real deck; add “from the vipers' oracle”",
        f"((we | i) drew | the cards are) {CARDS} [{ORACLE}]",
        makers.open_chapter,
        pause=LIST_PAUSE,
    ),
)

PHRASES = (
    Phrase(
        "what oracles are there?",
        "Lists them",
        [
            "(what | which) oracles are there",
            "list the oracles",
        ],
        c.ListOracles,
    ),
    Phrase(
        "redraw the second card",
        "Replaces one card, and its unclaimed characters",
        f"(redraw | replace) {PLACE}",
        c.Redraw,
        when=_opened,
    ),
    Phrase(
        "read the second card again",
        "Or “read the cards again”",
        f"(read | repeat) ({PLACE} | the cards) [again]",
        c.Reread,
        when=_opened,
    ),
    Phrase(
        "This one has a ferryman and a widow",
        "Answers “Who is in this one?” for an imported oracle; “skip this one” passes",
        [
            "this (1 | card) has <names:text>",
            "skip (this (1 | card) | the rest <rest=1>)",
        ],
        makers.name_roles,
        wake=False,
        when=lambda state: state.opening and state.opening.unpeopled,
        pause=LIST_PAUSE,
    ),
    Phrase(
        "suggest best interests",
        "Offers each one that involves another card. “Suggest a scene” offers a question to start from",
        [
            "suggest [some] [best] interests <what=interests>",
            "suggest (a | another) [first] scene <what=scene>",
        ],
        c.Suggest,
        when=_opened,
    ),
    Phrase(
        "use the oracle's best interests",
        "Writes them on the sheets that have none",
        "use (those | the oracle's) [best] interests",
        c.TakeInterests,
        when=_opened,
    ),
)

STORY = (
    Phrase(
        "the terms are that Oru keeps the knife",
        "Gives the chronicle a deal's terms",
        "the terms (are | were) [that] <text:dictation>",
        c.Terms,
        pause=DICTATION_PAUSE,
    ),
    Phrase("Oru dies", "Takes them out of the chapter; their entries stay", f"{WHO} (dies | is dead)", c.Die),
    Phrase(
        "Oru achieves his best interest",
        "Marks it as achieved",
        f"{WHO} achieves (his | her | their | a) [{ORDINAL}] best interest",
        c.Achieve,
    ),
    Phrase(
        "this chapter is set ten years earlier",
        "Or “the next chapter is set…”",
        "(this | the next <coming=1>) chapter is set <when:dictation>",
        c.SetTime,
        pause=DICTATION_PAUSE,
    ),
)

WHO_IS_IN_IT = (
    reply(
        """[there's | there (is | are) | we have | it has] (the | a | an) <names=the> <names:text>
        | (there's | we have) <names:text>""",
        makers.name_roles,
    ),
    reply("nobody | no 1 | skip [it]", makers.name_roles),
)
