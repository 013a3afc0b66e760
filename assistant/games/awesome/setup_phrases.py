"""What is said to make characters and set values outright."""

from assistant.games.awesome import calls as c
from assistant.games.awesome.creation import asked_for
from assistant.games.awesome.intents import set_score
from assistant.games.awesome.pieces import THE, WHO
from assistant.phrases.phrase import DICTATION_PAUSE, Phrase

TRAIT = "((shtick | ~stick) <trait=shtick> | weakness <trait=weakness>)"
POINTS = "(<score:#1-5> [points | point] | a point <score=1>)"
MINUS = "[minus <minus=1>]"

PHRASES = (
    Phrase(
        "make characters",
        "Asks round the table for each name, shtick and Weakness",
        ["(make | create) [our] characters", f"make a character for {WHO}"],
        c.Create,
    ),
    Phrase(
        "Her name is Blaze",
        "Names the character being made",
        [
            f"{THE} [character's] name (is | 's) [um | uh] <trait=name> <text:new>",
            "(he | she | my character) (is | 's) called [um | uh] <trait=name> <text:new>",
            "call me [um | uh] <trait=name> <text:new>",
        ],
        c.Describe,
        wake=False,
        when=asked_for,
    ),
    Phrase(
        "Her shtick is throwing knives",
        "Dictates a shtick or a Weakness",
        f"({THE} | {WHO} 's) {TRAIT} (is [going to be | gonna be] | will be) <text:dictation>",
        c.Describe,
        pause=DICTATION_PAUSE,
        wake=False,
        when=asked_for,
    ),
    Phrase(
        "Skip",
        "Passes over one question; “skip the rest” ends character creation",
        "skip [it | that | this 1 | the rest <rest=1>]",
        c.Skip,
        wake=False,
        when=asked_for,
    ),
    Phrase(
        "Ben's weakness is cats",
        "Sets a shtick or Weakness at any time",
        f"{WHO} 's {TRAIT} (is [going to be | gonna be] | will be) <text:dictation>",
        c.Describe,
        pause=DICTATION_PAUSE,
    ),
    Phrase(
        "Ben plays Blaze",
        "Names a character, whose name then also stands for the player",
        f"{WHO} (plays [as] | 's character is called) <trait=name> <text:new>",
        c.Describe,
    ),
    Phrase(
        "the scenario is that ninjas have stolen the moon",
        "Dictates the premise, for the chronicle",
        "the (scenario | premise) is [that] <text:dictation>",
        c.SetPremise,
        pause=DICTATION_PAUSE,
    ),
    Phrase(
        "Ben's description is a retired stuntman",
        "Dictates what a character is like",
        f"{WHO} 's description is <text:dictation>",
        c.Portray,
        pause=DICTATION_PAUSE,
    ),
    Phrase(
        "what is Ben's shtick?",
        "Reads a character back; “read the characters” reads them all",
        [f"(what's | what is) ({WHO} 's | my) {TRAIT}", f"read {WHO} 's (character | sheet)", "read the characters"],
        c.ReadCharacter,
    ),
    Phrase(
        "Cleo directs",
        "Passes the Directorship; “pick a Director” leaves it to chance",
        [f"{WHO} directs", f"{WHO} (is | 's) the director", f"make {WHO} the director", "pick a director"],
        c.SetDirector,
    ),
    Phrase("it's Cleo's turn", "Sets whose turn it is", f"(it's | it is) {WHO} 's (turn | go)", c.SetTurn),
    Phrase(
        "Ben's score is twelve",
        "Sets a score",
        [f"{WHO} 's score is {MINUS} <score:#1-25>", f"set {WHO} 's score to {MINUS} <score:#1-25>"],
        set_score,
    ),
    Phrase(
        "give Ben two points",
        "Adds to a score; “take two points from Ben” or “give Ben minus two points” lowers it",
        [
            f"give {WHO} {MINUS} {POINTS} <relative=1>",
            f"add {MINUS} {POINTS} to {WHO} ['s score] <relative=1>",
            f"take {POINTS} (from | off) {WHO} ['s score] <minus=1> <relative=1>",
        ],
        set_score,
    ),
    Phrase(
        "set the strikes to one",
        "Sets the Director's Bogus strikes",
        "set [the] strikes to <strikes:#0-2>",
        c.SetStrikes,
    ),
    Phrase(
        "give me a set piece",
        "Or a complication: an idea for the Director",
        "give (me | us) (a | another) (set piece <what=set_piece> | (complication | twist) <what=complication>)",
        c.Suggest,
    ),
    Phrase("end the game", "Ends the game", "end [the] game", c.EndGame),
)
