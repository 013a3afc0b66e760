"""The calls of Awesome! as the reader knows them. Their examples are in sentences/."""

from assistant.core import Call, Illegal
from assistant.games.awesome import calls as c
from assistant.games.awesome.creation import asked_for
from assistant.games.awesome.state import State
from assistant.phrases.intent import Intent, Piece
from assistant.phrases.slots import UNUSED, Slots, every, fill, makes
from assistant.wording import counted, joined

PLAYER, PLAYERS, EACH_PLAYER = Piece("player"), Piece("player", many=True), Piece("player", each=True)
CHOICE, FACE = Piece("choice"), Piece("#1-20")
IDIOM = {UNUSED: Piece("#2-20", many=True)}  # a number that only belongs to the wording: "high five", "two dice"


def _signed(slots: Slots, name: str) -> int:
    """A number that is taken off is lowered, with or without its own "minus"."""
    first, *more = every(slots, name)
    if any(other != first for other in more):
        raise Illegal("one_number")
    return -abs(int(first)) if every(slots, "minus") else int(first)


@makes(c.SetScore, "minus")
def set_score(slots: Slots) -> Call:
    return fill(c.SetScore, slots, score=_signed(slots, "score"))


@makes(c.SetStrikes, "minus")
def _set_strikes(slots: Slots) -> Call:
    return fill(c.SetStrikes, slots, strikes=_signed(slots, "strikes"))


@makes(c.Describe)
def _name(slots: Slots) -> Call:
    return fill(c.Describe, slots, trait="name")


def _vote_gist(vote: c.Vote) -> str:
    if vote.besides:
        return f"{vote.vote} from everyone but {joined(vote.besides)}"
    if vote.seats:
        return f"{vote.vote} from {joined(vote.seats)}"
    return f"totally {vote.vote}" if vote.totally else f"{counted(vote.shouts, 'vote')} of {vote.vote}"


def _score_gist(call: c.SetScore) -> str:
    if not call.relative:
        return f"set {call.who}'s score to {call.score}"
    return f"{'lower' if call.score < 0 else 'raise'} {call.who}'s score by {abs(call.score)}"


def _strikes_gist(call: c.SetStrikes) -> str:
    verb = "set the strikes to" if not call.relative else f"{'lower' if call.strikes < 0 else 'raise'} the strikes by"
    return f"{verb} {abs(call.strikes)}"


def _query(about: c.Subject, gist: str, **pieces: Piece) -> Intent:
    return Intent(f"ask_{about}", gist, makes(c.Query)(lambda slots: fill(c.Query, slots, about=about)), pieces)


def _challenged(state: State) -> bool:
    return bool(state.challenged)


def _name_is_asked(state: State) -> bool:
    return asked_for(state) == "name"


def _trait_is_asked(state: State) -> bool:
    return asked_for(state) in ("shtick", "weakness")


VOTES = (
    Intent("vote", _vote_gist, c.Vote, {"seats": PLAYERS, "besides": PLAYERS, "shouts": Piece("#2-4"), **IDIOM}),
    Intent(
        "take_back_vote", "take back a vote[ of {vote}][ from {seat}]", c.TakeBack, {"vote": CHOICE, "seat": PLAYER}
    ),
)

TURNS = (
    Intent("next_player", "go on to the next player", c.NextPlayer),
    Intent("done", "you are done", c.Done),
    # "Over to Cleo" ends a Director's turn, and from a player it is a tag.
    Intent(
        "cue",
        "go on to {who}",
        c.NextPlayer,
        {"who": Piece("player", "Who is next?")},
        when=lambda state: state.directing,
    ),
    Intent(
        "pass_play", "tag {who}", c.Tag, {"who": Piece("player", "Tag whom?")}, when=lambda state: not state.directing
    ),
    Intent("tag", "tag {who}", c.Tag, {"who": Piece("player", "Tag whom?")}),
    Intent(
        "roll_it", lambda call: "roll with the shtick" if call.shtick else "roll it", c.RollIt, {"by": PLAYER, **IDIOM}
    ),
    Intent(
        "rolled",
        lambda call: f"you rolled {joined(call.rolled)}",
        c.RollIt,
        {"rolled": Piece("#1-20", "What did you roll?", many=True), "shtick": CHOICE, "by": PLAYER, **IDIOM},
    ),
    Intent("other_die", "take the other die", c.OtherDie, {"face": FACE, "dropped": FACE, "which": CHOICE, **IDIOM}),
    Intent("succumb", "give in to the weakness", c.Succumb, {"by": PLAYER, **IDIOM}),
    Intent("sideline", "sideline {who}", c.Sideline, {"who": Piece("player", "Sideline whom?", each=True)}),
    Intent(
        "restore", "bring {who} back into the action", c.Restore, {"who": Piece("player", "Restore whom?", each=True)}
    ),
    Intent(
        "challenge",
        lambda call: f"challenge {joined(call.who)} to a duel",
        c.Challenge,
        {"who": Piece("player", "Challenge whom?", many=True), "by": PLAYER},
    ),
    Intent(
        "accept",
        "accept the duel[ for {who}]",
        c.Accept,
        {"who": EACH_PLAYER},
        when=_challenged,
        unaddressed=_challenged,
    ),
    Intent(
        "decline",
        "decline the duel[ for {who}]",
        c.Decline,
        {"who": EACH_PLAYER},
        when=_challenged,
        unaddressed=_challenged,
    ),
    Intent("high_five", "end the scene", c.HighFive, IDIOM),
    Intent("no_high_five", "withhold the high five", c.NoHighFive, IDIOM),
    Intent("suggest_idea", lambda call: f"suggest a {call.what.replace('_', ' ')}", c.Suggest),
)

CREATION = (
    Intent("premise", "the scenario is, {text}", c.SetPremise, {"text": Piece("text", "What is the scenario?")}),
    Intent("read_premise", "read the scenario", c.ReadPremise),
    Intent(
        "portray",
        "the character[ of {who}] is {text}",
        c.Portray,
        {"who": EACH_PLAYER, "text": Piece("text", "What are they like?")},
    ),
    Intent("create_characters", "make characters[ for {who}]", c.Create, {"who": PLAYER}),
    Intent(
        "name_character",
        "name the character {text}[ for {who}]",
        _name,
        {"who": PLAYER, "text": Piece("new", "What is the character's name?")},
        unaddressed=_name_is_asked,
    ),
    Intent(
        "describe",
        "the {trait}[ of {who}] is {text}",
        c.Describe,
        {"who": EACH_PLAYER, "text": Piece("text", "What is it?")},
        unaddressed=asked_for,
    ),
    Intent(
        "describe_several",
        "the {trait}[ of {who}] is {text}",
        c.Describe,
        {"who": EACH_PLAYER, "trait": Piece("choice", each=True), "text": Piece("text", "What is it?")},
    ),
    Intent(
        "answer_name",
        "name the character {text}",
        _name,
        {"text": Piece("new", "What is the character's name?")},
        when=_name_is_asked,
        unaddressed=_name_is_asked,
    ),
    Intent(
        "answer_trait",
        "{text}",
        c.Answer,
        {"text": Piece("text", "What is it?")},
        when=_trait_is_asked,
        unaddressed=_trait_is_asked,
    ),
    Intent(
        "skip",
        lambda call: "skip the rest" if call.rest else "skip this one",
        c.Skip,
        when=asked_for,
        unaddressed=asked_for,
    ),
    Intent(
        "read_character", "read back what I have[ for {who}]", c.ReadCharacter, {"who": EACH_PLAYER, "trait": CHOICE}
    ),
)

SETTINGS = (
    Intent("set_director", "make {who} the Director", c.SetDirector, {"who": Piece("player", "Who directs?")}),
    Intent("pick_director", "pick a Director at random", c.SetDirector),
    Intent("set_turn", "it is {who}'s turn", c.SetTurn, {"who": Piece("player", "Whose turn is it?")}),
    Intent(
        "set_score",
        _score_gist,
        set_score,
        {
            "who": Piece("player", "Whose score?", each=True),
            "score": Piece("#1-5,1-25", "How many points?"),
            "was": Piece("#1-25"),
            "minus": CHOICE,
        },
    ),
    Intent("set_strikes", _strikes_gist, _set_strikes, {"strikes": Piece("#0-2", "How many strikes?")}),
    Intent("end_game", "end the game", c.EndGame, drastic=True),
)

QUERIES = (
    _query("target", "what roll is needed[ by {who}]", who=PLAYER),
    _query("tags", "who can be tagged"),
    _query("sidelining", "who can be sidelined"),
    _query("voters", "who can vote"),
    _query("next", "who is next"),
    _query("cast", "who plays whom"),
    _query("scene", "which scene this is"),
    _query("duel", "who is in the duel"),
)

INTENTS = (*VOTES, *TURNS, *CREATION, *SETTINGS, *QUERIES)
