"""What can be asked for in Real20."""

from typing import Literal

from assistant.core import Call, Frozen


class Task(Frozen):
    """A roll as far as it has been declared. Each piece can come in a later breath."""

    hero: str | None = None
    traits: tuple[str, ...] = ()  # the attribute, skills and talents
    dice: int = 0  # a pool given by number, or dice added to a named one
    difficulty: int | None = None
    needs: int | None = None
    risk: int = 0
    favor: int | None = None  # 0 if Divine Favor is called on with no rank
    about: str | None = None  # "wrestles the lion"

    def updated(self, more: "Task") -> "Task":
        return self.but(**{field: value for field, value in more if value != Task.model_fields[field].default})


class Result(Frozen):
    """What real dice showed."""

    successes: int
    matches: dict[int, int] = {}  # how many of each size


class Declaration(Call):
    """A roll, or a change to the one in hand."""

    task: Task = Task()
    continues: bool = False  # it adds to the roll that was declared
    instead: bool = False  # its attribute, skills or dice take the place of those that were declared
    without: tuple[str, ...] = ()  # skills to take out of the pool
    no_risk: bool = False  # takes back any Mojo that was declared
    all_in: bool = False  # risks all the hero's Mojo


class Roll(Declaration):
    kind: Literal["roll_pool"] = "roll_pool"
    now: bool = False  # "roll it": Normal, unless a difficulty was named
    again: bool = False  # the last roll's pool, difficulty and successes needed, but for what is said
    result: Result | None = None


class Odds(Declaration):
    kind: Literal["odds"] = "odds"


class CountDice(Declaration):
    kind: Literal["count_dice"] = "count_dice"


class Verdict(Call):
    kind: Literal["verdict"] = "verdict"
    enough: bool


class Cancel(Call):
    kind: Literal["cancel_roll"] = "cancel_roll"


class SuggestFeat(Call):
    kind: Literal["suggest_feat"] = "suggest_feat"


class NewHero(Call):
    kind: Literal["new_hero"] = "new_hero"
    name: str
    ranks: dict[str, int]
    player: str | None = None
    threshold: int | None = None
    mojo: int | None = None


class SetRanks(Call):
    kind: Literal["set_ranks"] = "set_ranks"
    hero: str
    ranks: dict[str, int]
    by: int = 0  # 1 if the ranks are to be added to those on the sheet, -1 if taken off


class RenameTrait(Call):
    kind: Literal["rename_trait"] = "rename_trait"
    trait: str
    name: str


class Rename(Call):
    kind: Literal["rename_hero"] = "rename_hero"
    hero: str
    name: str


class Retire(Call):
    kind: Literal["retire_hero"] = "retire_hero"
    hero: str
    died: bool = False


class Claim(Call):
    kind: Literal["claim_hero"] = "claim_hero"
    hero: str
    player: str


class Award(Call):
    kind: Literal["award_mojo"] = "award_mojo"
    hero: str
    points: int = 1


class HoursPass(Call):
    kind: Literal["hours_pass"] = "hours_pass"
    hours: int = 1


class RaiseThreshold(Call):
    kind: Literal["raise_threshold"] = "raise_threshold"
    hero: str


class SetValue(Call):
    kind: Literal["set_value"] = "set_value"
    hero: str
    what: Literal["mojo", "threshold", "2", "3", "4", "5"]  # a number stands for the ticks of that size
    value: int
    by: int = 0  # as in SetRanks


class SetTicks(Call):
    kind: Literal["set_ticks"] = "set_ticks"
    hero: str
    matches: dict[int, int]  # how many of each size
    by: int = 0  # as in SetRanks


class ReadSheet(Call):
    kind: Literal["read_sheet"] = "read_sheet"
    hero: str
    part: Literal["all", "mojo", "ticks", "player"] = "all"


class ReadCast(Call):
    kind: Literal["read_cast"] = "read_cast"


class Compare(Call):
    kind: Literal["compare_heroes"] = "compare_heroes"
    trait: str


class ReadFaces(Call):
    kind: Literal["read_pool"] = "read_pool"


Rolling = Roll | Odds | CountDice | Verdict | Cancel | SuggestFeat | ReadFaces
Writing = NewHero | SetRanks | Rename | Retire | Claim | Award | HoursPass | RaiseThreshold | SetValue | SetTicks
Bookkeeping = Writing | RenameTrait | ReadSheet | ReadCast | Compare
Calls = Rolling | Bookkeeping
