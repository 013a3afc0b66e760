"""The calls that belong to no one game."""

from typing import Literal

from pydantic import Field, SerializeAsAny

from assistant.core import Call, NeverMind


class Several(Call):
    """Calls that are taken all or not at all, as one step of history."""

    kind: Literal["several"] = "several"
    calls: tuple[SerializeAsAny[Call], ...] = Field(min_length=1)
    caption: str | None = None  # for undo and the history, where all their words would be too many


def parts(call: Call) -> tuple[Call, ...]:
    return call.calls if isinstance(call, Several) else (call,)


class Undo(Call):
    kind: Literal["undo"] = "undo"


class Redo(Call):
    kind: Literal["redo"] = "redo"


class Status(Call):
    kind: Literal["status"] = "status"


class Help(Call):
    kind: Literal["help"] = "help"
    more: bool = False


class Explain(Call):
    """A rule or a term. With no topic, one step of a game's lesson."""

    kind: Literal["explain"] = "explain"
    topic: str = ""
    game: str = ""  # whose lesson, if not the running game's
    step: int = 0


class Start(Call):
    kind: Literal["start"] = "start"
    game: str = ""  # by default, the running one
    players: tuple[str, ...] = ()
    leader: str | None = None
    afresh: bool = False
    same_people: bool = False  # as last time


class NewTable(Call):
    kind: Literal["new_table"] = "new_table"


class OwnDice(Call):
    kind: Literal["own_dice"] = "own_dice"
    by_hand: bool


class Deliver(Call):
    kind: Literal["deliver"] = "deliver"
    volume: int = 0
    speed: int = 0
    wordiness: Literal["brief", "usual", "chatty"] | None = None


class Note(Call):
    kind: Literal["note"] = "note"
    text: str


class About(Call):
    """What a roll or a conflict is about, for the chronicle."""

    kind: Literal["about"] = "about"
    text: str
    past: bool = False  # the last one, not the one under way or to come


class ReadNotes(Call):
    kind: Literal["read_notes"] = "read_notes"


class Recap(Call):
    kind: Literal["recap"] = "recap"


class Repeat(Call):
    kind: Literal["repeat"] = "repeat"


class Stop(Call):
    kind: Literal["stop"] = "stop"


class Steer(Call):
    """For an answer that is told in passages."""

    kind: Literal["steer"] = "steer"
    how: Literal["on", "skip", "end", "wait"]


class Sleep(Call):
    kind: Literal["sleep"] = "sleep"


class Wake(Call):
    kind: Literal["wake"] = "wake"


class RememberVoices(Call):
    kind: Literal["remember_voices"] = "remember_voices"


class ForgetVoices(Call):
    kind: Literal["forget_voices"] = "forget_voices"
    who: tuple[str, ...] = ()  # by default, everyone


AboutVoices = RememberVoices | ForgetVoices
# These concern the conversation, not the game. So undo does not reach them.
Conversational = Repeat | Stop | Steer | Sleep | Wake | NeverMind | AboutVoices
