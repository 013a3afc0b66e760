"""How people ask to change the seating or mend a name: the usual wordings, and the reader's intents."""

from assistant.core import Call, Illegal
from assistant.phrases.intent import Intent, Piece
from assistant.phrases.phrase import DICTATION_PAUSE, LIST_PAUSE, Ask, Phrase
from assistant.phrases.slots import UNUSED, Slots, every, fill, makes
from assistant.phrases.spelling import spelt
from assistant.phrases.vocabulary import ANY_NAME
from assistant.table import seat_calls as c

WHO, NAMED = "<who:player>", f"(<who:{ANY_NAME}> | <who:new>)"
PLACE = "(after <left_of:player> | before <right_of:player> | between <left_of:player> and <right_of:player>)"
HELLO, I_AM = "[hi | hello | hey] [and]", "(i'm | i am | my name is | my name's | this is | it's me | call me)"
MYSELF = "(<names:player> | <names:new>)"
EVERYONE = """[and | no] (that's | that is) (everyone | everybody | all [of us] | it)
    | (nobody | no one) [else] | [we're] done | we're all here"""
GO_ROUND = "Go round the table clockwise, each saying, I'm, and your name."
SPELLED = "(spelled | spelt) <letters:text>"


@makes(c.Rename, "letters")
def spell(slots: Slots) -> Call:
    if not (name := spelt(every(slots, "letters")[-1])):
        raise Illegal("not_letters")
    return fill(c.Rename, slots, name=name)


SPELL = Phrase(
    "it's spelled J, O, A, N",
    "Mends the name that was just given; “Ben is spelled…” mends another",
    [f"[no] (it's | it is | that's) {SPELLED}", f"{NAMED} ['s name] (is | 's) {SPELLED}"],
    spell,
    pause=DICTATION_PAUSE,
)

MINUTES = {UNUSED: Piece("#2-30")}  # "back in five": nothing is timed
INTRODUCE = Intent(
    "introduce",
    "you are {names}",
    c.Introduce,
    {"names": Piece("player", "What is your name?", or_new=True, reply=f"[it's | {I_AM}] {MYSELF}")},
)
STEP_OUT = Intent(
    "step_out", "{who} steps out", c.StepOut, {"who": Piece("player", "Who is stepping out?", each=True), **MINUTES}
)
COME_BACK = Intent("come_back", "{who} is back", c.ComeBack, {"who": Piece("player", "Who is back?", each=True)})

PHRASES = (
    Phrase(
        "let's go round the table",
        "Each says “I'm Ana”: to sit down, or if everyone is seated, to teach it their name",
        "go (round | around) the table",
        c.GoRound,
    ),
    Phrase(
        "it's me, Ben",
        "Teaches it your voice and how you say your name, as does “learn my voice”. Someone new joins",
        [
            f"{HELLO} (it's me | i'm | i am | my name is) <names:player>",
            f"{HELLO} it's me <names:new>",
            "learn my voice",
        ],
        INTRODUCE.call,
    ),
    Phrase(
        "Eve joins after Ben",
        "Seats a new player, last if no neighbour is named",
        [f"<name:new> joins [us | the game | the table] [{PLACE}]", f"add <name:new> to the game [{PLACE}]"],
        c.Join,
    ),
    Phrase(
        "Ben leaves",
        "Takes a player out of every game",
        [f"{WHO} (leaves | (is | 's) leaving) [the game | the table]", f"(drop | remove) {WHO}"],
        c.Leave,
    ),
    Phrase(
        "Ben steps out",
        "Skips a player for now, as does “Ben is away”",
        [f"{WHO} ((steps | (is | 's) stepping) out | (is | 's) away [tonight])", "[i'm | i am] stepping out"],
        STEP_OUT.call,
    ),
    Phrase(
        "Ben is back",
        "Gives someone who stepped out or left their seat back, and all that they had",
        [f"{WHO} (is | 's) back [tonight]", "(i'm | i am) back"],
        COME_BACK.call,
    ),
    Phrase(
        "Ben and Cleo swap seats",
        "Changes the order of play",
        [f"{WHO} and {WHO} (swap | switch) (seats | places)", f"{WHO} swaps [seats | places] with {WHO}"],
        c.Swap,
    ),
    Phrase("Ben sits after Cleo", "Moves one player", f"<name:player> (sits | moves) {PLACE}", c.Join),
    Phrase("who is at the table?", "Reads the seating", "(who is | who's) at the table", c.ReadSeats),
    Phrase(
        "rename Ben to Benny",
        "Renames a person in every game, or else a character, a skill or a saved roll",
        f"rename {NAMED} (to | as) <name:new>",
        c.Rename,
    ),
    SPELL,
    Phrase(
        "this is how you say Ben: Benn",
        "Teaches it to recognise a name as you say it",
        f"this is how you (say | pronounce) (it | my name | {NAMED}) <said:new>",
        c.Pronounce,
        pause=LIST_PAUSE,
    ),
)

QUESTIONS = {
    "other_seat": Ask("Swap with whom?", f"[with] {WHO} [and {WHO}]"),
    "whose_name": Ask("Which name is that for?", f"[it's] [for] {NAMED} ['s]"),
}

PLAYER = Piece("player")
INTENTS = (
    Intent(
        "join",
        "seat {name}[ after {left_of}][ before {right_of}]",
        c.Join,
        {"name": Piece("new", "Who is joining?", each=True), "left_of": PLAYER, "right_of": PLAYER},
    ),
    Intent(
        "leave", "{who} leaves the game", c.Leave, {"who": Piece("player", "Who is leaving?", each=True)}, drastic=True
    ),
    STEP_OUT,
    COME_BACK,
    Intent("swap_seats", "{who} swap seats", c.Swap, {"who": Piece("player", "Who is changing seats?", many=True)}),
    Intent(
        "move_seat",
        "move {name}[ after {left_of}][ before {right_of}]",
        c.Join,
        {"name": Piece("player", "Who is moving?"), "left_of": PLAYER, "right_of": PLAYER},
    ),
    Intent("read_seats", "say who is at the table", c.ReadSeats),
    Intent(
        "rename",
        "rename {who} to {name}",
        c.Rename,
        {
            "who": Piece(ANY_NAME, "Rename whom?", or_new=True, reply=f"[it's] {NAMED}"),
            "name": Piece("new", "What is the new name?"),
        },
    ),
    INTRODUCE,
    Intent("go_round", "go round the table", c.GoRound),
    Intent(
        "pronounce",
        "say[ {who}] as {said}",
        c.Pronounce,
        {"who": Piece(ANY_NAME, or_new=True), "said": Piece("new", "How do you say it?")},
    ),
    Intent(
        "spell",
        "spell[ {who}] as {letters}",
        spell,
        {"who": Piece(ANY_NAME, or_new=True), "letters": Piece("text", "Spell it for me, a letter at a time.")},
    ),
)
