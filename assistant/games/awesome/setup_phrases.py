"""What is said to make characters, change the seating and set values outright."""

from assistant.games.awesome import calls as c
from assistant.games.awesome.intents import set_score
from assistant.games.awesome.pieces import THE, WHO
from assistant.games.awesome.state import State
from assistant.phrases.phrase import DICTATION_PAUSE, Phrase
from assistant.phrases.pieces import ABOUT, IS, REMOVE, SET, SUGGEST, TELL, does, rename

TRAIT = "((shtick | ~stick) <trait=shtick> | weakness <trait=weakness>)"
IS_TO_BE = "(is [going to be | gonna be] | will be)"
POINTS = "(<score:#1-5> [points | point] | a point <score=1>)"
SEAT = """[[[he | she] ('s sitting | sits | goes) | sitting]
    ((after | [on | to] [the] left of) <left_of:player> | (on | to) <left_of:player> 's left
    | (before | [on | to] [the] right of) <right_of:player> | (on | to) <right_of:player> 's right
    | between <left_of:player> and <right_of:player>)]"""


def _creating(state: State) -> bool:
    return bool(state.creating)


PHRASES = (
    Phrase(
        "make characters",
        "Asks round the table for each name, shtick and Weakness",
        f"""[help us] (make | create | set up) ([the | our | new | some] characters | [a] [new] character for {WHO}
        | {WHO} 's character) | [start | do] character creation""",
        c.Create,
    ),
    Phrase(
        "Her name is Blaze",
        "Names the character being made",
        f"""({THE} [character's] name (is | 's) | (he | she | my character) (is | 's) called | call me) [um | uh]
        <trait=name> <text:new>""",
        c.Describe,
        wake=False,
        when=_creating,
    ),
    Phrase(
        "Her shtick is throwing knives",
        "Dictates a shtick or a Weakness",
        f"({THE} | {WHO} 's) {TRAIT} {IS_TO_BE} <text:dictation>",
        c.Describe,
        pause=DICTATION_PAUSE,
        wake=False,
        when=_creating,
    ),
    Phrase(
        "Skip",
        "Passes over one question; “skip the rest” ends character creation",
        "skip [it | that | this 1 | the rest <rest=1>]",
        c.Skip,
        wake=False,
        when=_creating,
    ),
    Phrase(
        "Ben's weakness is cats",
        "Sets a shtick or Weakness at any time",
        f"""({WHO} 's {TRAIT} {IS_TO_BE} | {SET} {WHO} 's {TRAIT} [to | [down] as] | the {TRAIT} for {WHO} is
        | give {WHO} the {TRAIT} [of]) <text:dictation>""",
        c.Describe,
        pause=DICTATION_PAUSE,
    ),
    Phrase(
        "Ben plays Blaze",
        "Names a character, whose name then also stands for the player",
        f"""{WHO} ({does("play")} [as] | 's character is) [[(a | an) <aside:aside>] (called | named)]
        <trait=name> <text:new>""",
        c.Describe,
    ),
    Phrase(
        "what is Ben's shtick?",
        "Reads a character back; “read the characters” reads them all",
        f"""[{ABOUT}] ({WHO} 's | my) {TRAIT} [again | is what]
        | (who is | who's | tell me about | describe) {WHO} [playing]
        | {TELL} ({WHO} ['s (character | sheet)] | [the | our] characters [back])""",
        c.ReadCharacter,
    ),
    Phrase(
        "Eve joins after Ben",
        "Seats a new player, last if no neighbour is named",
        f"""(<name:new> {does("join")} [us | the game]
        | (add [[a] [new] player [called]] | seat | new player) <name:new> [to the game] | put <name:new> in) {SEAT}""",
        c.Join,
    ),
    Phrase(
        "Ben leaves",
        "Removes a seat",
        f"""{WHO} ({does("leave")} | [has] left | quits | quit | has to (go | leave)
        | (is | 's) (going home | not playing anymore)) [the game]
        | {REMOVE} {WHO} [from the game] | take {WHO} out of the game""",
        c.Leave,
    ),
    Phrase(
        "Ben steps out",
        "Skips a player, whose seat and score are kept",
        f"""{WHO} (({does("step", "", "stepping")} | stepped) (out | away) | {does("sit", "", "sitting")} out
        | (is | 's) (away | taking a break) | will be right back) [for a (bit | minute | while)]
        | skip {WHO} for (now | a (bit | while))""",
        c.StepOut,
    ),
    Phrase("Ben is back", "Ends that", f"{WHO} ((is | 's) back | returns | rejoins | steps [back] in)", c.ComeBack),
    Phrase("rename Ben to Benny", "Changes a player's name", rename(WHO), c.Rename),
    Phrase(
        "Cleo directs",
        "Passes the Directorship; “pick a Director” leaves it to chance",
        f"""{WHO} ({does("direct")} | ({IS} | 's gonna be | takes over as) [the] [new] director) | let {WHO} direct
        | make {WHO} [the] director | (pass | switch | change) [the] (director | directorship) to {WHO}
        | (pick | choose) (a | the) [random] director [at random]""",
        c.SetDirector,
    ),
    Phrase(
        "it's Cleo's turn",
        "Sets whose turn it is",
        f"""[it's | it is | make it | it should be] {WHO} 's (turn | go) | {WHO} (is | 's) up
        | switch to {WHO}""",
        c.SetTurn,
    ),
    Phrase(
        "Ben's score is twelve",
        "Sets a score",
        f"""({WHO} ('s [awesome] score {IS} | {IS} (at | on) | has) | {SET} {WHO} ['s score] [to | at | on])
        [minus <minus=1>] <score:#1-25> [points]""",
        set_score,
    ),
    Phrase(
        "give Ben two points",
        "Adds to a score; “take two points from Ben” lowers it",
        f"""(give {WHO} {POINTS} | add {POINTS} to {WHO} ['s score]
        | take {POINTS} (from | off) {WHO} ['s score] <minus=1>) <relative=1>""",
        set_score,
    ),
    Phrase(
        "set the strikes to one",
        "Sets the Director's Bogus strikes",
        """set [the] (strikes | bogus [strikes | count]) to <strikes:#0-2>
        | the director has <strikes:#0-2> (strike | strikes)""",
        c.SetStrikes,
    ),
    Phrase(
        "give me a set piece",
        "Or a complication: an idea for the Director",
        f"""[{SUGGEST}] [a | another] [random]
        (set piece <what=set_piece> | (complication | twist) <what=complication>)""",
        c.Suggest,
    ),
    Phrase(
        "end the game",
        "Ends the game",
        "(end | finish | stop | quit) [the] game | [the] game [is | 's] over | we're done playing",
        c.EndGame,
    ),
)
