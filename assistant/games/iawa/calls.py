"""What can be asked for in In a Wicked Age."""

from typing import Literal

from assistant.core import Call
from assistant.games.iawa.state import Forms
from assistant.oracles.library import Tone
from assistant.oracles.oracle import Entry, Role

Totals = tuple[tuple[str | None, int], ...]  # what real dice came to, and for whom if that was said


class Cast(Call):
    kind: Literal["cast"] = "cast"
    name: str
    player: str | None = None  # the GM if nobody
    merged: str | None = None  # a second role that becomes part of this one
    adds: bool = False  # only to the cast, so it takes nobody's character away


class Merge(Call):
    kind: Literal["merge_roles"] = "merge_roles"
    name: str
    merged: str


class Drop(Call):
    kind: Literal["drop_character"] = "drop_character"
    who: str


class Rename(Call):
    kind: Literal["rename_character"] = "rename_character"
    who: str
    name: str


class SetForms(Call):
    kind: Literal["set_forms"] = "set_forms"
    who: str | None
    forms: Forms = {}
    rest: bool = False  # assign whatever is left


class SetDie(Call):
    kind: Literal["set_die"] = "set_die"
    who: str
    forms: Forms


class SwapDice(Call):
    kind: Literal["swap_dice"] = "swap_dice"
    who: str
    form: tuple[str, ...]


class SetStrength(Call):
    kind: Literal["set_strength"] = "set_strength"
    who: str
    name: str | None = None
    form: str | None = None
    die: int = 8  # 0 takes it off the sheet


class ImproveStrength(Call):
    kind: Literal["improve_strength"] = "improve_strength"
    who: str


class FreshDice(Call):
    kind: Literal["fresh_dice"] = "fresh_dice"
    who: str


class AddInterest(Call):
    kind: Literal["add_interest"] = "add_interest"
    who: str
    text: str


class ClearInterests(Call):
    kind: Literal["clear_interests"] = "clear_interests"
    who: str


class Read(Call):
    kind: Literal["read"] = "read"
    part: Literal["sheet", "interests", "strengths", "cast", "owe", "players", "sides", "oracle", "head"]
    who: str | None = None


class ReadDice(Call):
    kind: Literal["read_dice"] = "read_dice"
    who: str
    form: tuple[str, ...]


class CountEntries(Call):
    kind: Literal["count_entries"] = "count_entries"
    who: str


class Open(Call):
    kind: Literal["open_chapter"] = "open_chapter"
    oracle: str | None = None  # left to chance if none is named
    cards: tuple[str, ...] = ()  # drawn from a real deck
    another: bool = False  # a new chapter, even if this one has seen no play
    tone: Tone | None = None
    when: str | None = None
    elements: tuple[Entry, ...] = ()  # what was drawn


class ListOracles(Call):
    kind: Literal["list_oracles"] = "list_oracles"
    titles: tuple[str, ...] = ()


class Redraw(Call):
    kind: Literal["redraw"] = "redraw"
    place: int  # from 1
    element: Entry | None = None


class Reread(Call):
    kind: Literal["reread"] = "reread"
    place: int | None = None


class NameRoles(Call):
    kind: Literal["name_roles"] = "name_roles"
    roles: tuple[Role, ...] = ()
    place: int | None = None
    rest: bool = False  # ask about no more of the elements


class Suggest(Call):
    kind: Literal["suggest"] = "suggest"
    what: Literal["interests", "scene"]


class TakeInterests(Call):
    kind: Literal["take_interests"] = "take_interests"


class NewChapter(Call):
    kind: Literal["new_chapter"] = "new_chapter"
    when: str | None = None


class EndChapter(Call):
    kind: Literal["end_chapter"] = "end_chapter"
    epilogue: str | None = None


class SetTime(Call):
    kind: Literal["set_time"] = "set_time"
    when: str
    coming: bool = False  # of the next chapter


class Achieve(Call):
    kind: Literal["achieve"] = "achieve"
    who: str
    place: int | None = None  # which best interest, from 1
    text: str | None = None  # or in words


class Die(Call):
    kind: Literal["die"] = "die"
    who: str
    how: str | None = None


class Terms(Call):
    """Of a deal that has been made."""

    kind: Literal["terms"] = "terms"
    text: str


class Return(Call):
    kind: Literal["return_character"] = "return_character"
    who: str


class EditOwe(Call):
    kind: Literal["edit_owe"] = "edit_owe"
    who: str
    add: bool


class StartConflict(Call):
    kind: Literal["start_conflict"] = "start_conflict"
    who: tuple[str, ...] = ()
    about: str | None = None


class Declare(Call):
    kind: Literal["declare_forms"] = "declare_forms"
    forms: tuple[str, ...]
    who: str = ""  # whoever was asked, if nobody is named


class RollRound(Call):
    kind: Literal["roll_round"] = "roll_round"
    totals: Totals = ()
    rest: bool = False  # throw for anyone whose total was not given


class Answer(Call):
    kind: Literal["answer"] = "answer"
    who: tuple[str, ...] = ()  # with only two in the conflict, it goes without saying
    everyone: bool = False
    by: str | None = None
    totals: Totals = ()
    rest: bool = False


class Pass(Call):
    kind: Literal["pass"] = "pass"
    who: str | None = None


class Withdraw(Call):
    kind: Literal["withdraw"] = "withdraw"
    who: str


class BuyDie(Call):
    kind: Literal["buy_die"] = "buy_die"
    who: str


class Harm(Call):
    kind: Literal["harm"] = "harm"
    how: Literal["exhaust", "injure"]
    who: str | None = None


class Deal(Call):
    kind: Literal["deal"] = "deal"
    ends: bool = False  # the whole conflict, even if a consequence is waiting
    terms: str | None = None


class Odds(Call):
    kind: Literal["conflict_odds"] = "conflict_odds"
    who: str | None = None


Sheets = (
    Cast
    | Merge
    | Drop
    | Rename
    | SetForms
    | SetDie
    | SwapDice
    | SetStrength
    | ImproveStrength
    | FreshDice
    | AddInterest
    | ClearInterests
)
Queries = Read | ReadDice | CountEntries
Campaign = NewChapter | EndChapter | Return | EditOwe
Fighting = Declare | RollRound | Answer | Pass | Withdraw | BuyDie | Harm | Deal | Odds
Openings = Open | ListOracles | Redraw | Reread | NameRoles | Suggest | TakeInterests
Story = SetTime | Achieve | Terms
Calls = Sheets | Queries | Openings | Campaign | Story | Die | StartConflict | Fighting
