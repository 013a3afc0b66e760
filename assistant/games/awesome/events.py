"""What can happen in Awesome!"""

from typing import Literal

from assistant.core import Event
from assistant.games.awesome.calls import Subject
from assistant.games.awesome.state import Character, State, Trait

# The steps that need nothing but a name to be told.
Happening = Literal[
    "started", "tagged", "succumbed", "came_back", "sidelined", "restored", "duel_began", "duel_declined", "duel_lost",
    "duel_off", "withheld", "joined", "left", "stepped_out", "returned", "directs", "one_voter", "no_voters",
    "created",
]  # fmt: skip


class Voted(Event):
    kind: Literal["voted"] = "voted"
    vote: str
    seats: tuple[str, ...] = ()


class TakenBack(Event):
    kind: Literal["vote_taken_back"] = "vote_taken_back"
    vote: str
    who: str
    score: int | None  # the Director has none


class Unanimous(Event):
    kind: Literal["unanimous"] = "unanimous"
    vote: Literal["awesome", "lame"]
    who: str
    score: int
    must_roll: bool = False


class Strike(Event):
    kind: Literal["strike"] = "strike"
    director: str
    strikes: int


class Rolled(Event):
    kind: Literal["turn_rolled"] = "turn_rolled"
    who: str
    faces: tuple[int, ...]
    kept: int
    against: int
    in_duel: bool
    votes: tuple[str, ...]


class Turn(Event):
    kind: Literal["turn"] = "turn"
    who: str
    score: int | None = None  # the Director has none
    free_action: Literal["comeback", "victory"] | None = None


class Happened(Event):
    kind: Literal["happened"] = "happened"
    what: Happening
    who: str


class Challenged(Event):
    kind: Literal["challenged"] = "challenged"
    by: str
    who: tuple[str, ...]


class SceneEnded(Event):
    kind: Literal["scene_ended"] = "scene_ended"
    scene: int
    director: str


class GameOver(Event):
    kind: Literal["game_over"] = "game_over"
    lost: bool


class IdeaWanted(Event):
    kind: Literal["idea_wanted"] = "idea_wanted"
    what: Literal["set_piece", "complication"]
    characters: tuple[Character, ...]
    pick: int


class Premise(Event):
    kind: Literal["premise"] = "premise"
    text: str


class Portrayed(Event):
    kind: Literal["portrayed"] = "portrayed"
    who: str
    text: str


class ValueSet(Event):
    kind: Literal["value_set"] = "value_set"
    who: str | None
    value: int


class Asked(Event):
    kind: Literal["trait_asked"] = "trait_asked"
    giver: str
    owner: str
    trait: Trait


class Described(Event):
    kind: Literal["described"] = "described"
    owner: str
    traits: dict[Trait, str]


class Found(Event):
    """The facts that answer a question about the table."""

    kind: Literal["found"] = "found"
    about: Subject | Literal["directing", "challenge"]
    who: str = ""
    names: tuple[str, ...] = ()
    others: tuple[str, ...] = ()
    number: int = 0


Events = (
    Voted
    | TakenBack
    | Found
    | Unanimous
    | Strike
    | Rolled
    | Turn
    | Happened
    | Challenged
    | SceneEnded
    | GameOver
    | ValueSet
    | Asked
    | Described
    | IdeaWanted
    | Premise
    | Portrayed
)
Outcome = tuple[State, list[Events]]


def after(event: Events, outcome: Outcome) -> Outcome:
    """An outcome, with the event that led to it put first."""
    return outcome[0], [event, *outcome[1]]
