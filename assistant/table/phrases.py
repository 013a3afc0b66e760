"""What can be said in every game."""

from assistant.core import Call, Missing, NeverMind
from assistant.games.registry import GAMES
from assistant.phrases.names import listed, tidy
from assistant.phrases.phrase import DICTATION_PAUSE, LIST_PAUSE, Ask, Phrase
from assistant.phrases.pieces import ABOUT, WHAT_IS
from assistant.phrases.slots import Slots, fill
from assistant.table import calls as c

GAME = "({})".format(" | ".join(f"({game.called}) <game={game.name}>" for game in GAMES.values()))
LEADER = """[[and] (<leader:new> (directs | (is | 's | as) [the] (director | ~gm | g m | game master) | is directing
    | runs it)
    | (directed | run) by <leader:new>)]"""
CALL = "(call | roll | 1 | vote | thing | step)"
A_BIT = "[a (bit | little)]"
NOT_PLAYERS = "the a my our me i we us you they everyone everybody all players people".split()


def _start(slots: Slots) -> Call:
    said = dict(slots)
    players = listed(said.get("seating", ""))
    if any(player.lower() in NOT_PLAYERS for player in players):  # "with my friends" seats no My and no Friends
        raise Missing("seating")
    # In "Ana and Ben Cleo directs", with no comma, the grammar may take "Ben Cleo" for one name.
    *more, leader = listed(said["leader"]) if "leader" in said else [None]
    return fill(c.Start, slots, players=(*players, *more), leader=leader and tidy(leader))


STOP = Phrase(
    "Stop",
    "Stops it talking; no “Hey table” is needed while it talks",
    "stop [it | talking] | be quiet | that's enough | shut up",
    c.Stop,
)
NEVER_MIND = Phrase("Never mind", "Drops a question", "never mind | ~nevermind | cancel [that] | forget it", NeverMind)
WAKE_UP = Phrase("wake up", "Ends a break", "wake up | we're back | start listening | break [is | 's] over", c.Wake)

PHRASES = (
    Phrase(
        "undo",
        "Takes back the last call that changed anything",
        f"""[no | wait] undo [that [last {CALL}] | it | the last {CALL}] | take (that | it) back | go back
        | scratch that | revert [that] | that (was | 's) (wrong | a mistake)""",
        c.Undo,
    ),
    Phrase("redo", "Puts it back", "redo [that | it] | put (that | it) back", c.Redo),
    Phrase(
        "say that again",
        "Repeats the last answer",
        """say [that | it] (again | 1 more time) | repeat [that | it | yourself] | what (was that | did you say)
        | come again | 1 more time | pardon | i didn't (hear | catch) (that | you)""",
        c.Repeat,
    ),
    Phrase(
        "what's the score?",
        "Says whose turn it is and how things stand",
        f"""[{ABOUT}] [the | my | our | (everyone | everybody | <who:player>) 's] (score | scores) [check]
        | [{ABOUT} the] (status | situation | votes) | (whose | ~who's) (turn | go | move) [is it]
        | (who's | who is) (next | up | directing | the director | winning | playing | going | moving)
        | who (acts | goes | moves) [next] | what was (the (total | last roll) | that roll)
        | what did (i | we | you) roll
        | {WHAT_IS} (going on | happening) | where (are | were) we | how do (we | things) stand | what game is this""",
        c.Status,
    ),
    Phrase(
        "what can I say?",
        "Says what can be said right now; “what else?” goes on",
        f"""what can (i | we) (say | do | ask [you]) [right now] | help [me | us] | what can you do
        | what ((do | should) (i | we) | am i supposed to) (say | do) | what (now | next) | what's next
        | how do (i | we) play
        | how does this work | what commands are there
        | i need help | {ABOUT} (my | our | the) (options | commands)
        | (what else [can (i | we) say] | more help) <more=1>""",
        c.Help,
    ),
    Phrase(
        "start a game of Awesome with Ana, Ben and Cleo, Ana directs",
        "Seats the players clockwise. The first leads unless another is named. “A new game” starts it afresh",
        f"""((start | play | begin | set up | have | [we're | we are] playing) [a | the] [game of]
        | [start | play | begin | set up] ([a] new | another) [game of] <afresh=1>) {GAME} [game]
        [(with [[the] players] | for | [the] players are) <seating:text>] {LEADER}
        | <seating:text> (want to play | are playing) {GAME}""",
        _start,
        pause=LIST_PAUSE,
    ),
    Phrase(
        "switch to dice",
        "Changes game. The one that is left keeps its place",
        f"((switch | go | change) [back] to | back to | resume | return to) {GAME}",
        _start,
    ),
    Phrase(
        "note that the ferry has burned",
        "Dictates a note for the chronicle and the recap",
        "((make | take | add) a note [that] | (note [down] | write down) [that] | remember that) <text:dictation>",
        c.Note,
        pause=DICTATION_PAUSE,
    ),
    Phrase(
        "what happened last time?",
        "“Previously, in our story”",
        f"""[remind (me | us)] what (happened | has happened) [last (time | session | week) | so far | before]
        | previously [in our story] | [give (me | us) a] recap [last (time | session)] | catch (me | us) up
        | what did we do last time
        | [{ABOUT}] (the | our) story so far | where did we (leave off | get to | stop)""",
        c.Recap,
    ),
    Phrase("new table", "Starts another saved table; this one is kept", "[start] [a] new table", c.NewTable),
    Phrase(
        "we roll our own dice",
        "Makes it ask for results; “you roll the dice” ends that",
        """([we | we'll | i | i'll | we're (going to | gonna)] (roll [the dice] | use | play with)
        | we're (rolling | using)
        | switch to)
        ((our | my) own [dice] | (real | physical) dice | ourselves) <by_hand=1>
        | you (roll [the dice] [for us] [again] | do the rolling) <by_hand=0>""",
        c.OwnDice,
    ),
    Phrase(
        "speak louder",
        "Or quieter, faster, slower",
        f"""[speak | talk | be] {A_BIT} (louder <volume=1> | (quieter | softer | more quietly) <volume=-1>
            | faster <speed=1> | (slower | [more] slowly) <speed=-1>)
        | ((volume | turn (it | the volume)) (up <volume=1> | down <volume=-1>) | speak up <volume=1>
            | (turn up | raise | increase) the volume <volume=1> | (turn down | lower | reduce) the volume <volume=-1>
            | slow down <speed=-1> | speed up <speed=1>) {A_BIT}
        | ([you're] [talking] too | not so) (loud <volume=-1> | quiet <volume=1> | fast <speed=-1> | slow <speed=1>)""",
        c.Deliver,
    ),
    Phrase(
        "be brief",
        "No hints. “Talk more” gives them every time, “talk normally” the first two times",
        """(be brief | (talk | say) less | no [more] hints | keep (it | your answers) (short | brief)
            | (short | shorter) answers | don't talk so much | brief mode | be less (wordy | chatty)) <wordiness=brief>
        | (be chatty | (talk | say) more | more hints) <wordiness=chatty>
        | (talk | speak) normally <wordiness=usual>""",
        c.Deliver,
    ),
    Phrase(
        "take a break",
        "Makes it deaf to all but “Hey table, wake up”",
        """(take | have | we're taking) a [short | quick] break | go to sleep
        | stop listening [for a (bit | while)] | pause [the game]
        | good (night | bye) | ~goodnight | ~goodbye | call it a night
        | (that's (it | all) | we're done) for (tonight | today | now)""",
        c.Sleep,
    ),
    WAKE_UP,
    STOP,
    NEVER_MIND,
    Phrase("thank you", "Gets a chime", "thank you | thanks | nothing", NeverMind),
)

QUESTIONS = {
    "game": Ask("Which game?", f"[it's | play] {GAME}"),
    "speaker": Ask("And what is your name?", "[i'm | i am | it's | this is | my name is] <speaker:new>"),
    "leader": Ask("Who leads?", "[it's] <leader:new> [does | leads | directs]"),
    "seating": Ask(
        "Who is playing? Name everyone, clockwise.",
        f"""([the] players are <seating:text> | [with | we are | we're | it's | there's] <seating:names>)
        {LEADER}""",
        LIST_PAUSE,
    ),
}
