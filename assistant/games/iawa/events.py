"""What can happen in In a Wicked Age."""

from typing import Literal

from assistant.core import Event, Told
from assistant.games.iawa.state import Character, Conflict, Forms, Opening, State
from assistant.oracles.oracle import Entry

# The steps that need nothing but a name to be told.
Happening = Literal[
    "dropped", "renamed", "returned", "owed", "struck", "bought", "passed",
    "withdrew", "left_chapter", "advantage", "out", "spared", "assigned", "merged", "set_aside", "left_out",
]  # fmt: skip


class Happened(Event):
    kind: Literal["happened"] = "happened"
    what: Happening
    who: str


class Sheet(Event):
    kind: Literal["sheet"] = "sheet"
    name: str
    character: Character
    part: Literal["sheet", "player", "forms", "strengths", "interests"]
    changed: tuple[str, ...] = ()  # the forms whose dice have just been set
    added: str = ""  # the best interest that has just been given


class Listed(Event):
    kind: Literal["listed"] = "listed"
    what: Literal["cast", "owe", "tied", "oracles", "oracle"]
    names: tuple[str, ...]


class ChapterBegan(Event):
    kind: Literal["chapter_began"] = "chapter_began"
    chapter: int
    returning: str | None
    chooser: str | None  # who picks the oracle


class ChapterEnded(Event):
    kind: Literal["chapter_ended"] = "chapter_ended"
    chapter: int
    epilogue: str | None = None


class Dated(Event):
    kind: Literal["dated"] = "dated"
    when: str
    coming: bool = False


class Achieved(Told):
    kind: Literal["achieved"] = "achieved"
    who: str
    interest: str


class Died(Event):
    kind: Literal["died"] = "died"
    who: str
    how: str


class Agreed(Told):
    kind: Literal["agreed"] = "agreed"
    terms: str


class Staked(Told):
    kind: Literal["staked"] = "staked"
    about: str


class NextUp(Event):
    kind: Literal["next_up"] = "next_up"
    head: str | None  # of the We Owe list
    chooser: str | None


class Entries(Event):
    kind: Literal["entries"] = "entries"
    who: str
    count: int


class Seats(Event):
    kind: Literal["seats"] = "seats"
    gm: str
    playing: dict[str, str | None]  # by player
    rest: tuple[str, ...]  # the GM's characters
    away: tuple[str, ...]


class Sides(Event):
    kind: Literal["sides"] = "sides"
    conflict: Conflict


class Opened(Event):
    kind: Literal["opened"] = "opened"
    opening: Opening
    cast: tuple[str, ...]
    scene: str  # to start from


class ElementsRead(Event):
    kind: Literal["elements_read"] = "elements_read"
    elements: tuple[Entry, ...]
    redrawn: bool = False
    cast: tuple[str, ...] = ()


class RolesWanted(Event):
    kind: Literal["roles_wanted"] = "roles_wanted"
    element: Entry


class SceneSuggested(Event):
    kind: Literal["scene_suggested"] = "scene_suggested"
    elements: tuple[Entry, ...]
    cast: tuple[str, ...]
    scene: str


class InterestsSuggested(Event):
    kind: Literal["interests_suggested"] = "interests_suggested"
    elements: tuple[Entry, ...]
    interests: tuple[dict[str, str], ...]  # card by card


class InterestsTaken(Event):
    kind: Literal["interests_taken"] = "interests_taken"
    interests: dict[str, str]


class ConflictBegan(Event):
    kind: Literal["conflict_began"] = "conflict_began"


class Declared(Event):
    kind: Literal["forms_declared"] = "forms_declared"
    who: str
    dice: tuple[int, ...]


class Rolled(Event):
    kind: Literal["totals_rolled"] = "totals_rolled"
    totals: dict[str, int]
    round: int
    against: int | None = None  # the challenge, if these are answers


class Harmed(Event):
    kind: Literal["harmed"] = "harmed"
    who: str
    how: Literal["exhaust", "injure"]
    forms: Forms


class ConflictEnded(Event):
    kind: Literal["conflict_ended"] = "conflict_ended"
    standing: tuple[str, ...]
    by_deal: bool


class Next(Event):
    kind: Literal["next"] = "next"
    conflict: Conflict


class OddsGiven(Event):
    kind: Literal["conflict_odds"] = "conflict_odds"
    who: str
    chance: float


Events = (
    Happened
    | Sheet
    | Listed
    | ChapterBegan
    | ChapterEnded
    | NextUp
    | Entries
    | Seats
    | Sides
    | ConflictBegan
    | Declared
    | Rolled
    | Harmed
    | ConflictEnded
    | Next
    | OddsGiven
    | Opened
    | ElementsRead
    | RolesWanted
    | SceneSuggested
    | InterestsSuggested
    | Dated
    | Achieved
    | Died
    | Agreed
    | Staked
    | InterestsTaken
)
Outcome = tuple[State, list[Events]]
