"""Joins a dialogue to whatever gives it utterances and whatever takes its answers."""

import math
import threading
from collections.abc import Callable
from dataclasses import replace

from assistant.dialogue.answer import Answer
from assistant.dialogue.dialogue import Dialogue
from assistant.hearing.recogniser import Heard
from assistant.phrases.vocabulary import Vocabulary
from assistant.session.early import Early
from assistant.session.mouth import Mouth
from assistant.story.storyteller import Storyteller
from assistant.table.calls import Stop
from assistant.table.referee import Referee
from assistant.wording import sentences

JUST_NOW = 0.3  # seconds
DRAFT_POLL = 0.02  # seconds
EARLY_LASTS = 5  # seconds for the recogniser to say how a call ended, once its result has begun


class Session:
    """The dialogue's Room. Its methods may be called from any thread: calls are applied one at a time, in order."""

    def __init__(self, referee: Referee, mouth: Mouth, storyteller: Storyteller | None = None) -> None:
        self.referee, self.mouth = referee, mouth
        self.dialogue = Dialogue(referee, self, storyteller)
        self.now, self.last_speech, self.level = 0.0, -math.inf, 0.0
        self.lock = threading.Condition()  # reentrant, and let go while a draft is waited for
        self.watchers: list[Callable[[Answer], None]] = []  # told of every answer once it is saved; they must be quick
        self._early: Early | None = None
        self._untold: Answer | None = None  # the watchers get it once it is whole

    @property
    def speaking(self) -> bool:
        return self.mouth.speaking(self.now)

    @property
    def live(self) -> bool:
        return self.mouth.live

    def vocabulary(self) -> Vocabulary:
        with self.lock:
            return self.dialogue.vocabulary()

    def typed(self, text: str) -> Answer:
        with self.lock:
            return self.answer(self.dialogue.typed(text))

    def heard(self, heard: Heard) -> None:
        with self.lock:
            if (early := self._early) and early.is_part_of(heard):
                if not heard.withdrawn and self._adds_nothing(early, heard):
                    # Its words were clearest before the answer. So was its chance, if the answer has been heard since.
                    chance = early.heard.chance * self.mouth.hears_itself(self.now - early.at, 0)
                    heard = replace(early.heard, final=heard.final, chance=max(heard.chance, chance))
            elif heard.withdrawn or any(self._echo_signs(heard)):  # some echo gets through
                return
            else:
                self._end_early()
            if heard.withdrawn:
                self.drop_early()
            elif heard.final:
                self._finish(heard)
            else:
                self._begin_early(heard)

    def tick(self) -> None:
        with self.lock:
            if early := self._early:
                is_talked_over = self.last_speech > max(early.at, self.now - JUST_NOW / 4) and self.speaking
                if is_talked_over and not early.cut and not self.mouth.hears_itself(JUST_NOW, 0):
                    self._give_way()
                elif self.now > early.at + EARLY_LASTS:
                    self._end_early()
            if answer := self.dialogue.tick():
                self.answer(answer)

    def drop_early(self) -> None:
        """What an early answer began on was no call, or the rest of its sound has been lost."""
        with self.lock:
            self._give_way(sound="dropped")

    def announce(self, text: str) -> None:
        """Say something that answers no call."""
        with self.lock:
            self.answer(Answer(say=text))

    def answer(self, answer: Answer, aloud: Answer | None = None) -> Answer:
        """The caller holds the lock. `aloud` is what has still to be said, if that is not all of it."""
        self._tell_watchers()
        aloud = answer if aloud is None else aloud
        if isinstance(answer.call, Stop):
            self.mouth.stop()
        self.mouth.deliver(self.referee.state.delivery)
        self.mouth.say(aloud.say, aloud.sound, self.now)
        self._untold = answer
        while not self.mouth.live and self.dialogue.drafting:  # nobody is kept waiting in silence
            self.lock.wait(DRAFT_POLL)
            if self._untold is not answer:  # a call from another thread has overtaken it, and told it as it stood
                return answer
            if draft := self.dialogue.draft():
                self.mouth.say(draft.say, "", self.now)
                self._untold = answer = replace(answer, say=sentences(answer.say, draft.say))
        self._tell_watchers()
        return answer

    def _tell_watchers(self) -> None:
        answer, self._untold = self._untold, None
        if answer is not None:
            for watcher in self.watchers:
                watcher(answer)

    def _echo_signs(self, heard: Heard) -> tuple[bool, bool]:
        """Whether it has the sound of its own voice, and whether it has the words."""
        ago = self.now - heard.start, self.now - heard.end
        return self.mouth.hears_itself(*ago), self.mouth.has_just_said(heard.text, *ago)

    def _adds_nothing(self, early: Early, heard: Heard) -> bool:
        """Words after the call are put down to echo only if both signs agree, since a person's must not be lost."""
        added = early.added_in(heard)
        return all(self._echo_signs(added)) if added.text else not (early.cut or heard.cut_off)

    def _finish(self, heard: Heard) -> None:
        """Its answer takes the place of whatever is being said, unless that is its own start."""
        if not (answer := self.dialogue.heard(heard)):
            self.drop_early()
            return
        early, self._early = self._early, None
        interrupts = not early.leads_to(answer) if early else bool(answer.say)
        if interrupts:
            self.mouth.stop()
        self.answer(answer, early.rest_of(answer) if early else None)

    def _begin_early(self, heard: Heard) -> None:
        answer = self.dialogue.foresee(heard) if self.mouth.live else Answer()
        if answer and not (self._early and self._early.leads_to(answer)):
            self.mouth.stop()
            self.mouth.say(answer.say, answer.sound, self.now)
            self._early = Early(heard, answer, self.now)

    def _give_way(self, sound: str = "") -> None:
        """Cut an early answer short."""
        if self._early and not self._early.cut:
            self.mouth.stop()
            self.mouth.say("", sound, self.now)
            self._early = replace(self._early, cut=True)

    def _end_early(self) -> None:
        """The recogniser has lost the call. A result that was spoken right through stands all the same."""
        if (early := self._early) and not early.cut:
            self._finish(replace(early.heard, final=True))
        self._early = None
