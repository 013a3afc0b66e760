"""The one place where calls are applied and saved."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Self

from assistant.chance import Chance
from assistant.core import Call, Illegal, Missing
from assistant.games.dice.model import ReadFaces
from assistant.games.game import Game
from assistant.games.registry import GAMES
from assistant.games.reply import Reply
from assistant.phrases.intent import MissingPiece
from assistant.phrases.phrase import Ask
from assistant.phrases.vocabulary import Vocabulary
from assistant.table import calls as c
from assistant.table import explaining, help, phrases, rules, shelf, vocabulary
from assistant.table.chronicle import spoken
from assistant.table.log import Log, Part
from assistant.table.rules import Step
from assistant.table.sayings import Sounds
from assistant.table.state import TableState
from assistant.wording import cut_short, first_sentences, joined, sentences

RECENT = 100  # calls
REMINDER = 55  # characters of an answer that are said again when it is undone
REMINDER_SECONDS = 4  # if its first sentence is longer


@dataclass(frozen=True)
class Ruling:
    """What comes of a call, before it is saved."""

    before: TableState
    call: Call
    step: Step
    fallen: Sequence[tuple[int, int]]  # sides and face


class Referee:
    def __init__(self, chance: Chance, wake: str = "hey table") -> None:
        """It starts on a table that is kept in memory only, until one is opened."""
        self.chance, self.wake = chance, wake
        self.name, self.log = "", Log()
        self._held = ExitStack()
        self._held.callback(self.log.close)
        self._vocabulary: tuple[TableState, Vocabulary] | None = None

    def open(self, name: str | None = None) -> None:
        """Play on this saved table, or on a new one."""
        name, held = name or shelf.unused_name(), ExitStack()
        log = held.enter_context(shelf.opened(name))
        self._held.close()
        self.name, self.log, self._held = name, log, held

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._held.close()

    @property
    def state(self) -> TableState:
        return self.log.state

    def view(self) -> dict[str, object]:
        """The state as scripts and the display see it."""
        state, shown = self.state, dict[str, object]()
        for name in reversed(state.running):
            shown |= GAMES[name].records.view(state.games[name])
        return {"game": state.game, "players": state.games[state.game].players} | shown

    def vocabulary(self) -> Vocabulary:
        return self.vocabulary_of(self.state)

    def vocabulary_of(self, state: TableState) -> Vocabulary:
        if not self._vocabulary or self._vocabulary[0] is not state:
            self._vocabulary = state, vocabulary.of(state, self.wake)
        return self._vocabulary[1]

    def look_again(self) -> None:
        """A name that the table's state does not hold has changed, such as an oracle's."""
        self._vocabulary = None

    def rule_on(self, call: Call, heard: Sounds | None = None, earlier: Ruling | None = None) -> Ruling:
        """With dice that count. If the call has grown out of an `earlier` one, that one's dice keep their faces."""
        if earlier and earlier.before is self.state and earlier.call == call and not heard:
            return earlier
        self.chance.begin(earlier.fallen if earlier else ())
        step = rules.apply(self.state, call, self.chance, self._look_up, heard)
        return Ruling(self.state, call, step, self.chance.fallen)

    def apply(self, call: Call, heard: Sounds | None = None, earlier: Ruling | None = None) -> Step:
        """Raises Illegal or Missing if the rules object, and NotSaved if the disk does. Then nothing has changed."""
        if isinstance(call, c.Undo | c.Redo):
            return self._step_back(call)
        if instead := _after_undo(call):
            self.try_out(call)
            self._step_back(c.Undo())
            step = self.apply(instead, heard)
            return replace(step, reply=replace(step.reply, text=sentences("Taken back.", step.words)))
        if isinstance(call, c.NewTable):
            self.open()
            self.apply(c.Start(game="dice"))
            return Step(self.state, call, Reply("A new table. The last one is saved."))
        is_talk = isinstance(call, c.Conversational)
        step = Step(self.state, call, Reply()) if is_talk else self.rule_on(call, heard, earlier).step
        changed = step.state != self.state or step.leaves_a_mark or not self.log.length
        saved, events, said = step.call, step.events, step.words or step.reply.caption
        if isinstance(call, c.Several):
            saved, events = call.but(calls=tuple(part.call for part in step.parts)), [*map(_as_part, step.parts)]
            said = call.caption or sentences(*(part.words or part.reply.caption for part in step.parts))
        self.log.append(saved, said, step.state if changed else None, step.faces, events)
        return step

    def try_out(self, call: Call, state: TableState | None = None) -> Step:
        """What the call would do, with dice that do not count. Raises what the rules object with."""
        state = state or self.state
        if isinstance(call, c.Undo):
            if not (earlier := self.log.earlier_state()):
                raise Illegal("nothing_to_undo")
            return Step(earlier, call, Reply())
        if instead := _after_undo(call):
            return self.try_out(instead, self.try_out(c.Undo()).state)
        if isinstance(call, c.Redo | c.NewTable | c.Conversational):
            return Step(state, call, Reply())
        return rules.apply(state, call, Chance(seed=0), self._look_up)

    def is_harmless(self, call: Call, state: TableState) -> bool:
        """Whether the call only asks for words. Raises what the rules object with."""
        step = self.try_out(call, state)
        acts_elsewhere = isinstance(call, c.Redo | c.NewTable | c.Sleep | c.AboutVoices)
        return step.state == state and not step.leaves_a_mark and not acts_elsewhere

    def refusal(self, illegal: Illegal, game: str = "") -> str:
        texts = [*(each.replies.refusals for each in self._games(game)), rules.REFUSALS]
        found = (each[illegal.reason].format(**illegal.facts) for each in texts if illegal.reason in each)
        return next(found, f"The rules refuse that: {illegal.reason}.")

    def question(self, missing: Missing) -> Ask:
        if isinstance(missing, MissingPiece):
            return missing.ask
        asks = [*(game.language.questions for game in self._games()), phrases.QUESTIONS]
        ask = next(each[missing.reason] for each in asks if missing.reason in each)
        return replace(ask, text=ask.text.format(**missing.facts))

    def _games(self, first: str = "") -> list[Game[Any]]:
        """The running games first: two games may give a reason the same name."""
        return [GAMES[name] for name in (first, *self.state.running, *GAMES) if name]

    def _look_up(self, state: TableState, call: Call, unsaved: Sequence[Step]) -> Reply | None:
        if isinstance(call, c.Help):
            return Reply(help.spoken(state, self.vocabulary_of(state), call.more))
        if isinstance(call, c.Explain):
            return explaining.explain(state, call, self.wake)
        if isinstance(call, c.ReadNotes):
            return spoken.notes(self._past(unsaved), state.notes)
        if isinstance(call, c.Recap):
            return spoken.recap(self.log, [*map(_as_part, unsaved)], state)
        if isinstance(call, ReadFaces) and (faces := self._faces_of_the_game(unsaved)):
            return Reply(f"{joined(faces)}.")
        return None

    def _past(self, unsaved: Sequence[Step]) -> Iterator[Part]:
        """What came of each call that stands, newest first."""
        yield from map(_as_part, reversed(unsaved))
        for entry in self.log.history():
            yield from reversed(entry.parts)

    def _faces_of_the_game(self, unsaved: Sequence[Step]) -> Sequence[int]:
        """The faces of the latest throw, unless it was of free dice, which keep their own."""
        latest = next((part for part in islice(self._past(unsaved), RECENT) if part.faces), None)
        is_free = latest and any(event["kind"] in ("rolled", "flipped") for event in latest.events)
        return latest.faces if latest and not is_free else ()

    def _step_back(self, call: c.Undo | c.Redo) -> Step:
        undoing = isinstance(call, c.Undo)
        said = self.log.undo(call) if undoing else self.log.redo(call)
        if said is None:
            raise Illegal("nothing_to_undo" if undoing else "nothing_to_redo")
        reminder = cut_short(first_sentences(said, REMINDER), REMINDER_SECONDS)
        return Step(self.state, call, Reply(f"{'Taken back' if undoing else 'Put back'}: {reminder}"))


def _after_undo(call: Call) -> Call | None:
    """The rest of "undo that, and tag Cleo"."""
    if not isinstance(call, c.Several) or not isinstance(call.calls[0], c.Undo) or not call.calls[1:]:
        return None
    return c.Several(calls=call.calls[1:]) if call.calls[2:] else call.calls[1]


def _as_part(step: Step) -> Part:
    call = step.call.model_dump(mode="json", exclude_none=True)
    events = [event.model_dump(mode="json") for event in step.events]
    return Part(game=step.state.game, call=call, faces=[*step.faces], events=events)
