"""What is said to open a chapter."""

import re

from assistant.core import Call
from assistant.games.iawa import calls as c
from assistant.games.iawa.state import State
from assistant.oracles.oracle import SUITS, Role
from assistant.phrases.names import tidy
from assistant.phrases.phrase import LIST_PAUSE, Phrase, reply
from assistant.phrases.pieces import ABOUT
from assistant.phrases.slots import Slots, every, fill

ORACLE = """((from | with | using | use | in | on) ([the | a] <oracle:oracle> ['s] [oracle]
    | the oracle [of] [the] <oracle:oracle> | (any | a random | an) oracle) | <oracle:oracle> ['s] oracle)"""
SUIT = "({})".format(" | ".join(f"{suit} <suit={suit}>" for suit in SUITS))
CARD = f"[the] (<rank:#2-10> | ace <rank=ace> | jack <rank=jack> | queen <rank=queen> | king <rank=king>) of {SUIT}"
CARDS = f"{CARD} ([and] {CARD})*"
ORDINAL = "(first <place=1> | second <place=2> | third <place=3> | (fourth | last) <place=4>)"
PLACE = f"(the {ORDINAL} [card | 1 | element] | (card | element | number) <place:#1-4>)"


def _open(slots: Slots) -> Call:
    ranks, suits = every(slots, "rank"), every(slots, "suit")
    return fill(c.Open, slots, cards=tuple(f"{rank} of {suit}" for rank, suit in zip(ranks, suits)))


def _name_roles(slots: Slots) -> Call:
    said = " ".join(every(slots, "names"))
    names = (re.sub(r"^(an?|the) ", "the ", name.strip(), flags=re.I) for name in re.split(r"[,;.]|\band\b", said))
    return fill(c.NameRoles, slots, roles=tuple(Role(name=tidy(name)) for name in names if name))


def _opened(state: State) -> bool:
    return bool(state.opening)


ENTRANCES = (
    Phrase(
        "open a chapter from the vipers' oracle",
        "Draws four cards, reads them and suggests a cast. With no oracle named, chance picks one",
        f"""(open (a | the) [(new | next) <another=1>] chapter | open another chapter <another=1>
        | (draw | deal | read | give) [us] (an opening | a reading | 4 cards | the cards)) [{ORACLE}] [with {CARDS}]
        | (consult | ask | draw from) (the <oracle:oracle> ['s] | the | an) oracle
        | (use | [i] (pick | choose)) [the] <oracle:oracle> ['s] [oracle]
        | ([start | begin | draw] [a | the] [(new | next) <another=1>] chapter | play [in a] wicked age) {ORACLE}""",
        _open,
    ),
    Phrase(
        "we drew the ace of hearts, the two of clubs, the ten of spades and the king of diamonds",
        "Opens with cards from a real deck; add “from the vipers' oracle”",
        f"((we | i) drew | (the | our) cards are) {CARDS} [{ORACLE}]",
        _open,
        pause=LIST_PAUSE,
    ),
)

PHRASES = (
    Phrase(
        "what oracles are there?",
        "Lists them",
        f"(what | which) oracles (are there | do (you | we) have) | {ABOUT} the oracles",
        c.ListOracles,
    ),
    Phrase(
        "redraw the second card",
        "Replaces one card, and its unclaimed characters",
        f"(redraw | replace | swap) {PLACE}",
        c.Redraw,
        when=_opened,
    ),
    Phrase(
        "read the second card again",
        "Or “read the cards again”",
        f"(read | repeat | say | what (was | were)) ({PLACE} | the (cards | opening | elements)) [again]",
        c.Reread,
        when=_opened,
    ),
    Phrase(
        "This one has a ferryman and a widow",
        "Answers “Who is in this one?” for an imported oracle; “skip this one” passes",
        "this (1 | card) has <names:text> | skip (this (1 | card) | the rest <rest=1>)",
        _name_roles,
        wake=False,
        when=lambda state: state.opening and state.opening.unpeopled,
        pause=LIST_PAUSE,
    ),
    Phrase(
        "suggest best interests",
        "Offers some that clash. “Suggest a scene” offers a question to start from",
        """(suggest | give (me | us)) ([some] [best] interests <what=interests>
        | (a | another) [first] scene <what=scene>)""",
        c.Suggest,
        when=_opened,
    ),
    Phrase(
        "use the oracle's best interests",
        "Writes them on the sheets that have none",
        "(use | keep | take) (those | the oracle's | the suggested) [best] interests",
        c.TakeInterests,
        when=_opened,
    ),
)

WHO_IS_IN_IT = (
    reply(
        """[there's | there (is | are) | we have | it has] (the | a | an) <names=the> <names:text>
        | (there's | we have) <names:text>""",
        _name_roles,
    ),
    reply("nobody | no 1 | skip [it]", _name_roles),
)
