"""How votes are said."""

from assistant.games.awesome import calls as c
from assistant.phrases.phrase import Phrase

VOTE = "(awesome <vote=awesome> | lame <vote=lame> | bogus <vote=bogus>)"
SEAT = "<seats:player>"
SEATS = "<seats:player> [(<seats:player>)* and <seats:player>]"

# All that may stand around a verdict. With "okay" or "yeah" before it, "awesome" is only somebody agreeing.
INTERJECTION = "[oh | ooh | wow | whoa | eh | meh | ugh | dude | man]"
THAT_IS = "[that's | that is | that was]"
HOW = "(so | really | pretty | super | kinda | kind of)"
VOCATIVE = "[dude | man | mate | bro]"

VOTES = (
    Phrase("Awesome!", "One vote, worth a point", "awesome <vote=awesome>", c.Vote, wake=False, bare=True),
    Phrase("Lame!", "One vote, which costs a point", "lame <vote=lame>", c.Vote, wake=False, bare=True),
    Phrase("Bogus!", "One objection to the Director", "bogus <vote=bogus>", c.Vote, wake=False, bare=True),
    Phrase(
        "Totally awesome!",
        "Stands for everyone. So do totally lame and totally bogus",
        f"totally {VOTE} <totally=1>",
        c.Vote,
        wake=False,
        bare=True,
    ),
    Phrase(
        "Oh, that's awesome!",
        "The same votes, in a short exclamation that is only a verdict",
        f"{INTERJECTION} {THAT_IS} [{HOW} | totally <totally=1>] {VOTE} {VOCATIVE}",
        c.Vote,
        wake=False,
        bare=True,
    ),
)

PHRASES = (
    *VOTES,
    Phrase(
        "Awesome from Cleo",
        "A vote that belongs to a seat, and replaces that seat's last one. Several seats may be named",
        [
            f"[that's] [a | an | 1] {VOTE} from {SEATS}",
            f"{SEAT} (votes | calls | says | gives it (a | an)) {VOTE}",
            f"{SEAT} (<seats:player>)* and {SEAT} (vote | call | say) {VOTE}",
            f"{SEAT} changes (my | his | her | their) vote to {VOTE}",
            f"(this is {SEAT} | {SEAT} here) {VOTE}",
        ],
        c.Vote,
        wake=False,
    ),
    Phrase(
        "thumbs up",
        "The same as “Awesome!”, and thumbs down is “Lame!”",
        "thumbs (up <vote=awesome> | down <vote=lame>)",
        c.Vote,
    ),
    Phrase(
        "I take back my lame",
        "Takes one vote back, even one that has just ended the turn",
        [
            f"i take back my ({VOTE} | vote)",
            f"<seat:player> takes back (his | her | their) ({VOTE} | vote)",
        ],
        c.TakeBack,
        wake=False,
        when=lambda state: state.ballots or state.before_verdict,
    ),
)
