"""The usual wordings of what can be said in every game. The reader takes the others: see intents.py."""

from assistant.core import NeverMind
from assistant.games.registry import BUILT_IN, GAMES
from assistant.phrases.phrase import DICTATION_PAUSE, LIST_PAUSE, Ask, Phrase
from assistant.table import calls as c
from assistant.table import seat_phrases
from assistant.table.seat_phrases import GO_ROUND, HELLO, I_AM
from assistant.table.seating import start

GAME = "({})".format(" | ".join(f"({game.called}) <game={game.name}>" for game in GAMES.values()))
FOR_EXAMPLE = BUILT_IN[1].title  # the first after free dice
NAMES = "([(me | myself) <me=plays>] <seating:names> | <seating:names> and (me | myself) <me=plays>)"
SEATING = f"({NAMES} | <seating:new>)"
LEADER = """[[and] (<leader:new> (directs | is directing | runs it | (is | 's | as) [the] (director | ~gm | g m))
    | (i | i'll | i will) (direct | run it) <me=leads>)]"""

STOP = Phrase(
    "Stop",
    "Stops it talking; no “Hey table” is needed while it talks",
    ["stop [it | talking]", "be quiet", "that's enough", "shut up"],
    c.Stop,
)
NEVER_MIND = Phrase(
    "Never mind", "Drops a question", ["never mind", "~nevermind", "cancel [that]", "forget it"], NeverMind
)
WAKE_UP = Phrase(
    "wake up", "Ends a break", ["wake up", "we're back", "start listening", "break [is | 's] over"], c.Wake
)

PHRASES = (
    Phrase(
        "undo",
        "Takes back the last call that changed anything",
        ["[no] undo [that | it]", "take (that | it) back", "go back", "scratch that"],
        c.Undo,
    ),
    Phrase("redo", "Puts it back", ["redo [that | it]", "put (that | it) back"], c.Redo),
    Phrase(
        "say that again",
        "Repeats the last answer",
        ["say [that | it] again", "repeat [that]", "what (was that | did you say)"],
        c.Repeat,
    ),
    Phrase(
        "what's the score?",
        "Says whose turn it is and how things stand",
        [
            "[(what's | what is | what are) the] (score | scores | status)",
            "(whose | ~who's) (turn | go) [is it]",
            "(who's | who is) (next | up | winning)",
            "what's going on",
            "what did (i | we) roll",
            "what was the (total | last roll)",
            "where (are | were) we",
        ],
        c.Status,
    ),
    Phrase(
        "what can I say?",
        "Says what can be said right now; “what else?” goes on",
        ["what can (i | we) (say | do)", "help", "what [do (i | we) do] now", "what else [can (i | we) say] <more=1>"],
        c.Help,
    ),
    Phrase(
        f"teach us {FOR_EXAMPLE}",
        "Teaches a game in short steps; “yes” or “go on” gets the next",
        [f"teach (us | me) [how to play] {GAME}", "teach (us | me) (the | this) game", "how do (i | we | you) play"],
        c.Explain,
    ),
    Phrase(
        "how does undo work?",
        "Explains. Ask in your own words about heytable itself, or about any rule or term of the game",
        "how does undo work <topic=undo>",
        c.Explain,
    ),
    Phrase(
        f"start a game of {FOR_EXAMPLE} with Ana, Ben and Cleo, Ana directs",
        "Seats the players clockwise. The first leads unless another is named. “A new game” starts it afresh",
        [
            f"(start | play) [a game of] {GAME} [(with | for | [the] players are) {SEATING}] {LEADER}",
            f"[start | play] [a] new [game of] <afresh=1> {GAME} [game] [(with | for) {SEATING}] {LEADER}",
            "[start] [a] new game <afresh=1>",
            f"(start | play) [a game of] {GAME} with the same (people | players) [as last time] <same=1>",
        ],
        start,
        pause=LIST_PAUSE,
    ),
    Phrase(
        "switch to dice",
        "Changes game. The one that is left keeps its place",
        [f"(switch | go) [back] to {GAME}", f"back to {GAME}"],
        start,
    ),
    *seat_phrases.PHRASES,
    Phrase(
        "remember our voices",
        "Keeps the voice prints with this table, for next time",
        "(remember | save) (our voices | my voice) [for next time]",
        c.RememberVoices,
    ),
    Phrase(
        "forget our voices",
        "Erases every voice print, beyond undo. “Forget Ben's voice” erases one",
        "(forget | erase | delete) (our voices | my voice | <who:player> 's voice)",
        c.ForgetVoices,
    ),
    Phrase(
        "note that the ferry has burned",
        "Dictates a note for the chronicle and the recap",
        [
            "([make a] note | note down | write down | remember) that <text:dictation>",
            "take a note [that | of this] <text:dictation>",
        ],
        c.Note,
        pause=DICTATION_PAUSE,
    ),
    Phrase(
        "this conflict is about the crown",
        "Tells the chronicle what a roll or a conflict is about; “that roll was about…” for the last one",
        "(this | that | the last) (roll | conflict | fight | duel) (is | was <past=1>) about <text:dictation>",
        c.About,
        pause=DICTATION_PAUSE,
    ),
    Phrase("read the notes", "Reads back the last eight", "read [me | us | back] (the | my | our) notes", c.ReadNotes),
    Phrase(
        "what happened last time?",
        "Tells the last evening or chapter in half a minute",
        ["what happened (last (time | session) | so far)", "[give (me | us) a] recap", "previously [in our story]"],
        c.Recap,
    ),
    Phrase("new table", "Starts another saved table; this one is kept", "[start] [a] new table", c.NewTable),
    Phrase(
        "we roll our own dice",
        "Makes it ask for results; “you roll the dice” ends that",
        ["[we] (roll | use) (our own | real) dice <by_hand=1>", "you roll [the dice] [again] <by_hand=0>"],
        c.OwnDice,
    ),
    Phrase(
        "speak louder",
        "Or quieter, faster, slower",
        [
            "([speak | talk] louder | speak up | (volume | turn it) up) <volume=1>",
            "([speak | talk] quieter | (volume | turn it) down) <volume=-1>",
            "([speak | talk] faster | speed up) <speed=1>",
            "([speak | talk] slower | slow down) <speed=-1>",
        ],
        c.Deliver,
    ),
    Phrase(
        "be brief",
        "No hints. “Talk more” gives them every time, “talk normally” the first two times",
        [
            "(be brief | talk less | no [more] hints) <wordiness=brief>",
            "(be chatty | talk more) <wordiness=chatty>",
            "talk normally <wordiness=usual>",
        ],
        c.Deliver,
    ),
    Phrase(
        "take a break",
        "Makes it deaf to all but “Hey table, wake up”",
        [
            "(take | we're taking) a break",
            "go to sleep",
            "stop listening",
            "good night",
            "~goodnight",
            "that's it for tonight",
        ],
        c.Sleep,
    ),
    WAKE_UP,
    STOP,
    NEVER_MIND,
    Phrase("thank you", "Gets a chime", ["(thank you | thanks) <thanks=1>", "nothing"], NeverMind),
)

QUESTIONS = seat_phrases.QUESTIONS | {
    "game": Ask("Which game?", f"[it's | play] {GAME}"),
    "seating": Ask(
        f"Who is playing? {GO_ROUND}",
        f"""<asked=1> ({HELLO} {I_AM} <first:new> | [the] same (people | players) [as last time] <same=1>
        | ([the] players are {SEATING} | [with | we are | we're | it's | there's] {NAMES}) {LEADER})""",
        LIST_PAUSE,
        is_open=True,
    ),
    "speaker": Ask("And what is your name?", "[i'm | i am | it's | this is | my name is] <speaker:new>"),
}
