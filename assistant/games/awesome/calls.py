"""What can be asked for in Awesome!"""

from typing import Literal

from assistant.core import Call
from assistant.games.awesome.state import Trait, Verdict

Subject = Literal["target", "tags", "sidelining", "voters", "next", "cast", "scene", "duel"]


class Vote(Call):
    kind: Literal["vote"] = "vote"
    vote: Verdict
    seats: tuple[str, ...] = ()  # a shout belongs to nobody in particular
    shouts: int = 1  # how many, if no seat is named
    instead: bool = False  # it replaces a different vote
    totally: bool = False  # it stands for everyone
    besides: tuple[str, ...] = ()  # or for everyone but these
    absorbs: bool = False  # a named seat's own shout has just been counted
    fresh: bool = False  # any earlier shouts of Bogus have lapsed


class TakeBack(Call):
    kind: Literal["take_back_vote"] = "take_back_vote"
    vote: Verdict | None = None
    seat: str | None = None


class RollIt(Call):
    kind: Literal["roll_it"] = "roll_it"
    shtick: bool = False
    rolled: tuple[int, ...] = ()  # what real dice showed
    by: str | None = None


class OtherDie(Call):
    """Whatever it says of the two dice must be true of them."""

    kind: Literal["other_die"] = "other_die"
    face: int | None = None  # of the die that is wanted
    dropped: int | None = None
    which: Literal["higher", "lower"] | None = None


class NextPlayer(Call):
    kind: Literal["next_player"] = "next_player"
    who: str | None = None  # whom the Director takes to be next


class Done(Call):
    kind: Literal["done"] = "done"


class Tag(Call):
    kind: Literal["tag"] = "tag"
    who: str


class Succumb(Call):
    kind: Literal["weakness"] = "weakness"
    by: str | None = None


class Challenge(Call):
    kind: Literal["challenge"] = "challenge"
    who: tuple[str, ...]
    by: str | None = None


class Accept(Call):
    kind: Literal["accept"] = "accept"
    who: str | None = None


class Decline(Call):
    kind: Literal["decline"] = "decline"
    who: str | None = None


class HighFive(Call):
    kind: Literal["high_five"] = "high_five"


class NoHighFive(Call):
    kind: Literal["no_high_five"] = "no_high_five"


class Sideline(Call):
    kind: Literal["sideline"] = "sideline"
    who: str


class Restore(Call):
    kind: Literal["restore"] = "restore"
    who: str


class EndGame(Call):
    kind: Literal["end_game"] = "end_game"


class SetPremise(Call):
    kind: Literal["set_premise"] = "set_premise"
    text: str


class ReadPremise(Call):
    kind: Literal["read_premise"] = "read_premise"


class Portray(Call):
    kind: Literal["portray"] = "portray"
    text: str
    who: str | None = None


class Suggest(Call):
    kind: Literal["suggest_idea"] = "suggest_idea"
    what: Literal["set_piece", "complication"]


class SetDirector(Call):
    kind: Literal["set_director"] = "set_director"
    who: str | None = None  # at random if nobody is named


class SetTurn(Call):
    kind: Literal["set_turn"] = "set_turn"
    who: str


class SetScore(Call):
    kind: Literal["set_score"] = "set_score"
    who: str
    score: int
    relative: bool = False
    was: int | None = None  # what the speaker takes it to be now


class SetStrikes(Call):
    kind: Literal["set_strikes"] = "set_strikes"
    strikes: int
    relative: bool = False


class Create(Call):
    kind: Literal["create_characters"] = "create_characters"
    who: str | None = None


class Describe(Call):
    kind: Literal["describe"] = "describe"
    trait: Trait
    text: str
    who: str | None = None


class Answer(Call):
    """The shtick or the Weakness, whichever is being asked for."""

    kind: Literal["answer_trait"] = "answer_trait"
    text: str


class Skip(Call):
    kind: Literal["skip"] = "skip"
    rest: bool = False


class ReadCharacter(Call):
    kind: Literal["read_character"] = "read_character"
    who: str | None = None
    trait: Trait | None = None


class Query(Call):
    kind: Literal["awesome_query"] = "awesome_query"
    about: Subject
    who: str | None = None


Action = RollIt | Tag | Succumb | Challenge
Play = Action | Vote | OtherDie | NextPlayer | Done | Sideline | Restore | Accept | Decline | HighFive | NoHighFive
Setting = SetDirector | SetTurn | SetScore | SetStrikes | EndGame
Creation = Create | Describe | Answer | Skip | ReadCharacter
Story = SetPremise | ReadPremise | Portray | Suggest
Calls = Story | Query | TakeBack | Play | Setting | Creation
