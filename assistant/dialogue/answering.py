"""When a call's words are said: at once, after the shouting, a passage at a time, or once a model has drafted them."""

from dataclasses import dataclass

from assistant.dialogue.answer import Answer
from assistant.dialogue.drafting import Drafting
from assistant.dialogue.questions import Questions
from assistant.dialogue.room import Room
from assistant.dialogue.telling import LONGEST_WAIT, Telling
from assistant.games.reply import Reply
from assistant.phrases.phrase import Question
from assistant.story.storyteller import Storyteller
from assistant.table import calls as c
from assistant.table.rules import Step
from assistant.wording import BETWEEN_PASSAGES, sentences

QUIET = 1  # seconds of quiet that held words wait for
SHOUTING = 2.5  # seconds after the last shout when a held question is asked, even over other talk


@dataclass(frozen=True)
class Held:
    """Words that wait for the shouting to stop."""

    say: str
    question: Question | None
    since: float


class Answering:
    def __init__(self, room: Room, questions: Questions, storyteller: Storyteller | None) -> None:
        self.drafting, self.telling = Drafting(storyteller), Telling()
        self.held: Held | None = None
        self.spoke_at = 0.0
        self._room, self._questions = room, questions
        self._last_said = ""

    def to(self, step: Step, spoken: bool) -> Answer:
        """What is to be said at once. The rest comes from `due` and `draft`."""
        reply, now = step.reply, self._room.now
        if step.words or reply.question or not reply.sound:  # a late shout leaves "What did you roll?" open
            self._questions.close()
        held, self.held = self.held.say if self.held else "", None
        if reply.after_quiet and spoken:
            self.held = Held(sentences(held, step.words, step.hint), reply.question, now)
            return Answer(step.call, sound=reply.sound, moves_on=bool(step.words))
        if held and not step.words:  # a shout at the next action does not use up the words for the last one
            self.held = Held(held, None, now)
        if step.words or reply.wish:
            self.drafting.drop()
            self.telling.give_way()
        if isinstance(step.call, c.Undo | c.Redo | c.Start | c.NewTable):
            self.telling.drop()
        if reply.wish and self.drafting.begin(reply.wish, step.hint):
            say = self._paced(sentences(step.words, reply.wish.meanwhile), None, spoken)
            return self._said(Answer(step.call, say, reply.sound, moves_on=True))
        more = reply.wish.worded(None) if reply.wish else Reply(question=reply.question)
        hint = "" if more.question and more.question.text else step.hint
        say = self._paced(sentences(step.words, more.text, hint), more.question, spoken)
        return self._said(Answer(step.call, say, step.sound, moves_on=bool(step.words)))

    def say(self, text: str = "", question: Question | None = None, call: c.Steer | None = None) -> Answer:
        return self._said(Answer(call, sentences(text, self._questions.ask(question))))

    def due(self, has_floor: bool) -> Answer:
        """Held words, or the next passage, if it is time."""
        now, held = self._room.now, self.held
        since_speaking, since_talk = now - self.spoke_at, now - self._room.last_speech
        if held and (since_talk >= QUIET or (held.question and now - held.since > SHOUTING)):
            return self.release(held)
        if self.telling.waits and since_speaking > LONGEST_WAIT:
            self.hush()
        if has_floor and self.telling.is_due(since_speaking, since_talk):
            return self.say(*self.telling.take())
        return Answer()

    def draft(self, wait: bool = False) -> Answer:
        """The rest of an answer, if the language model has finished with it."""
        if self.telling.under_way or not (draft := self.drafting.take(wait)):
            return Answer()
        answer = Answer(say=sentences(draft.reply.text, self._questions.ask(draft.reply.question) or draft.hint))
        self._last_said = sentences(self._last_said.removesuffix(draft.meanwhile), answer.say)
        return answer

    def release(self, held: Held) -> Answer:
        self.held = None
        return self.say(held.say, held.question)

    def repeat(self, call: c.Repeat) -> Answer:
        self.spoke_at = self._room.now
        return Answer(call, self._last_said or "I have not said anything yet.")

    def steer(self, call: c.Steer) -> Answer:
        if call.how == "wait" or (call.how == "on" and self._room.speaking):
            self.telling.waits = call.how == "wait"
            return Answer(call)
        return self.say(*self.telling.take(last=call.how == "end"), call)

    def hush(self) -> None:
        self.drafting.drop()
        self.telling.drop()

    def _paced(self, text: str, question: Question | None, spoken: bool) -> str:
        """All of it, unless it has passages and someone is there to steer."""
        if spoken and self._room.live and BETWEEN_PASSAGES in text:
            return self.telling.begin(text, question)
        return sentences(text, self._questions.ask(question))

    def _said(self, answer: Answer) -> Answer:
        if answer.say:
            self._last_said, self.spoke_at = answer.say, self._room.now
        return answer
