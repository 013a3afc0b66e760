"""Joins a dialogue to whatever gives it utterances and whatever takes its answers."""

import math
import threading
from collections.abc import Callable
from dataclasses import replace

from assistant.dialogue.answer import Answer
from assistant.dialogue.dialogue import Dialogue
from assistant.hearing.recogniser import Heard
from assistant.phrases.vocabulary import Vocabulary
from assistant.session.mouth import Mouth
from assistant.story.storyteller import Storyteller
from assistant.table.calls import Stop
from assistant.table.referee import Referee
from assistant.wording import sentences

JUST_NOW = 0.3  # seconds
DRAFT_POLL = 0.02  # seconds
SAY_BACK_LASTS = 4  # seconds within which an answer may go on from words that were said early


class Session:
    """The dialogue's Room. Its methods may be called from any thread: calls are applied one at a time, in order."""

    def __init__(self, referee: Referee, mouth: Mouth, storyteller: Storyteller | None = None) -> None:
        self.referee, self.mouth = referee, mouth
        self.dialogue = Dialogue(referee, self, storyteller)
        self.now, self.last_speech, self.level = 0.0, -math.inf, 0.0
        self.lock = threading.Condition()  # reentrant, and let go while a draft is waited for
        self.watchers: list[Callable[[Answer], None]] = []  # told of every answer once it is saved; they must be quick
        self._said_back = "", -math.inf
        self._untold: Answer | None = None  # the watchers get it once it is whole

    @property
    def speaking(self) -> bool:
        return self.mouth.speaking(self.now)

    def vocabulary(self) -> Vocabulary:
        with self.lock:
            return self.dialogue.vocabulary()

    def typed(self, text: str) -> Answer:
        with self.lock:
            return self.answer(self.dialogue.typed(text))

    def pressed(self, text: str) -> Answer:
        with self.lock:
            return self.answer(self.dialogue.pressed(text, timed=self.mouth.live))

    def heard(self, heard: Heard) -> None:
        with self.lock:
            ago = self.now - heard.start, self.now - heard.end
            if self.mouth.hears_itself(*ago) or self.mouth.has_just_said(heard.text, *ago):  # some echo gets through
                return
            if not heard.final:
                if self.mouth.live and (words := self.dialogue.say_back(heard)):
                    self._said_back = words, self.now
                    self.mouth.say(words, "", self.now)
            elif answer := self.dialogue.heard(heard):
                self.answer(answer, interrupting=True)

    def tick(self) -> None:
        with self.lock:
            early, when = self._said_back
            is_talked_over = early and self.last_speech > max(when, self.now - JUST_NOW / 4) and self.speaking
            if is_talked_over and not self.mouth.hears_itself(JUST_NOW, 0):  # the speaker had not finished, so give way
                self.mouth.stop()
                self._said_back = "", -math.inf
            if answer := self.dialogue.tick():
                self.answer(answer)

    def announce(self, text: str) -> None:
        """Say something that answers no call."""
        with self.lock:
            self.answer(Answer(say=text))

    def answer(self, answer: Answer, interrupting: bool = False) -> Answer:
        """The caller holds the lock."""
        self._tell_watchers()
        aloud = replace(answer, say=self._not_yet_said(answer.say))
        if isinstance(answer.call, Stop) or (interrupting and answer.say and aloud.say == answer.say):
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

    def _not_yet_said(self, text: str) -> str:
        """After "Two d six" was said early, "Two d six plus three: eleven" goes on from "plus"."""
        (early, when), self._said_back = self._said_back, ("", -math.inf)
        early = early.rstrip(".:")
        rest = text.removeprefix(early)
        goes_on = early and rest != text and rest[:1] in " .,:" and self.now - when < SAY_BACK_LASTS
        return rest.lstrip(" .,:") if goes_on else text
