"""From utterances to answers. Voice, keyboard and phone all come through here, one at a time."""

import re
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

from assistant.core import Call, Illegal, Missing, NeverMind, Objection
from assistant.dialogue.answer import Answer
from assistant.dialogue.answering import Answering
from assistant.dialogue.learning import Learning
from assistant.dialogue.questions import LAPSE, Questions
from assistant.dialogue.recent import Recent
from assistant.dialogue.room import Room, Still
from assistant.dialogue.speakers import Speakers
from assistant.games.game import Manners
from assistant.games.registry import GAMES
from assistant.hearing.recogniser import Heard
from assistant.phrases.phrase import Phrase
from assistant.phrases.vocabulary import Vocabulary
from assistant.story.storyteller import Storyteller
from assistant.table import calls as c
from assistant.table.log import NotSaved
from assistant.table.phrases import NEVER_MIND, STOP, WAKE_UP
from assistant.table.referee import Referee, Ruling
from assistant.understanding import speaker
from assistant.understanding.meaning import Meaning, Puzzled, Summoned, Sure, Talk, Unsure
from assistant.understanding.situation import Situation
from assistant.understanding.speech import understand_heard
from assistant.understanding.text import understand
from assistant.wording import BETWEEN_PASSAGES, sentences

THINKING = 40  # seconds after its last words that a game listens for an answer in any wording
LONGEST_LINE = 20_000  # characters

STOP_NOW, NEVER_MIND_NOW = replace(STOP, wake=False), replace(NEVER_MIND, wake=False)


class Dialogue:
    def __init__(self, referee: Referee, room: Room | None = None, storyteller: Storyteller | None = None) -> None:
        self.referee, self.room = referee, room or Still()
        self.asleep = False
        self._questions, self._recent = Questions(referee, self.room), Recent(referee)
        self._answering = Answering(self.room, self._questions, storyteller)
        self._speakers = Speakers(referee)
        self._learning = Learning(self._speakers)
        self._sounds: dict[str, str] = {}  # of the last words, and of those that an open question is about
        self._addressed = False
        self._being_answered: Call | None = None  # the spoken call whose answer is being given
        self._foreseen: tuple[Ruling, float] | None = None  # for a spoken call that was not yet over, and when
        self._manners = {name: game.language.manners() for name, game in GAMES.items()}
        self._vocabulary: tuple[object, Vocabulary] | None = None

    @property
    def manners(self) -> Manners:
        return self._manners[self.referee.state.game]

    @property
    def drafting(self) -> bool:
        return self._answering.drafting.under_way

    @property
    def _replies(self) -> tuple[Phrase, ...]:
        return self._questions.replies or self._answering.telling.replies

    def vocabulary(self) -> Vocabulary:
        """What may be said now. It is the same object for as long as that does not change."""
        table = self.referee.vocabulary()
        busy = self.room.speaking or self.drafting or self._answering.telling.under_way
        replies = self._replies
        is_attentive = self.room.now - self._answering.spoke_at < THINKING and not self.asleep
        key = (table, replies, self._addressed, busy, self.asleep, is_attentive)
        if not self._vocabulary or self._vocabulary[0] != key:
            extra = [*replies, *[NEVER_MIND_NOW] * bool(replies), *[STOP_NOW] * busy]
            phrases = (WAKE_UP,) if self.asleep else (*extra, *table.phrases)
            awaited = table.awaited if is_attentive else ()
            now = replace(table, phrases=phrases, addressed=self._addressed, replies=replies, awaited=awaited)
            self._vocabulary = key, now
        return self._vocabulary[1]

    def address(self) -> None:
        """As after a lone "Hey table": the next utterance is meant for the table."""
        self._addressed = True
        self._questions.keep_open()

    def typed(self, text: str) -> Answer:
        """A typed line. It is never merged with another, and never waits."""
        if len(text) > LONGEST_LINE:
            return Answer(say=f"That line is too long. I read up to {LONGEST_LINE} characters.")
        return self._respond(understand(text, self._situation()), heard=None)

    def entered(self, call: Call, timed: bool = False) -> Answer:
        """A call from a phone or a form. If `timed`, it pairs with shouts. Raises what the rules object with."""
        return self._carry_out(call, spoken=timed, is_reply=False)

    def heard(self, heard: Heard) -> Answer:
        for candidate in reversed(heard.candidates):
            self._sounds |= candidate.sounds
        answer = self._respond(self._understood(heard), heard)
        if answer.call or not self._questions.replies:
            self._sounds = {}
        return answer

    def foresee(self, heard: Heard) -> Answer:
        """The result of a call that its speaker could still add to. Nothing is saved, but the dice will stand."""
        meaning = None if self._answering.held or self.asleep else self._understood(heard)
        if not isinstance(meaning, Sure):
            return Answer()
        try:
            call = self._questions.answered(meaning).call()
            if call == self._being_answered or deepcopy(self.manners).screen(call, self.room.now, spoken=True) != call:
                return Answer()
            ruling = self.referee.rule_on(call, earlier=self._foreseen[0] if self._foreseen else None)
        except Objection:
            return Answer()
        step, self._foreseen = ruling.step, (ruling, self.room.now)
        must_wait = step.reply.after_quiet or step.state.delivery != ruling.before.delivery
        could_be_talk = not (meaning.is_for_table or step.faces)
        words = step.words.partition(BETWEEN_PASSAGES)[0]
        if must_wait or could_be_talk or not words:
            return Answer()
        return _naming(meaning.speaker, Answer(step.call, words, step.sound))

    def tick(self) -> Answer:
        """Let time pass."""
        room = self.room
        if draft := self.draft():
            return draft
        if room.speaking:
            self._questions.keep_open()
            self._answering.spoke_at = room.now
            return Answer()
        self._being_answered = None
        if self._foreseen and not self._questions.replies and room.now > self._foreseen[1] + LAPSE:
            self._foreseen = None
        if (self._questions.replies or self._addressed) and self._questions.has_lapsed:
            call = self._questions.in_silence
            self._lapse()
            with suppress(Objection, NotSaved):
                return self.entered(call) if call else Answer()
        return self._answering.due(has_floor=not (self._questions.replies or self._addressed))

    def draft(self, wait: bool = False) -> Answer:
        return self._answering.draft(wait)

    def _situation(self) -> Situation:
        referee, recent, again = self.referee, self._recent, self._questions.again
        return Situation(referee, referee.state, self.vocabulary(), recent.last, recent.mentioned, question=again)

    def _understood(self, heard: Heard) -> Meaning:
        meaning = understand_heard(heard, situation := self._situation())
        if isinstance(meaning, Sure) and heard.voice and speaker.may_matter(meaning, situation):
            name = self._speakers.whose(heard.voice)
            return speaker.as_said_by(name, meaning, situation) if name else meaning
        return meaning

    def _respond(self, meaning: Meaning, heard: Heard | None) -> Answer:
        if self.asleep and not (isinstance(meaning, Sure) and meaning.requests[0].source.make is c.Wake):
            return Answer()
        self._addressed &= isinstance(meaning, Talk)
        match meaning:
            case Talk():
                return Answer()
            case Summoned():
                self.address()
                return Answer(sound="listening")
            case Puzzled():
                self._questions.again = ""
                return Answer(say=meaning.why)
            case Unsure():
                self._recent.remember(meaning.guess, self.referee.state)
                self._learning.asked_about(meaning.guess, heard)
                return self._answering.say(question=self._questions.confirming(meaning))
            case Sure():
                return self._request(meaning, heard)

    def _request(self, said: Sure, heard: Heard | None) -> Answer:
        sure, is_reply = self._questions.answered(said), said.requests[0].source in self._replies
        call, before, stood = None, self._situation(), self.referee.log.stands
        if sure.mends:
            self._speakers.corrected()
        try:
            call = sure.call()
            if heard and call == self._being_answered and not is_reply:
                return Answer()
            foreseen = self._foreseen[0] if heard and self._foreseen else None
            answer = self._carry_out(call, bool(heard), is_reply, foreseen)
            self._foreseen = None if heard else self._foreseen
            if self.referee.log.stands != stood:  # so undo can take the lesson back
                self._learning.carried_out(said, sure, heard, before)
            self._learning.drop()
        except Objection as objection:
            answer = self._objected(sure, objection, heard if sure is said else None)
        except NotSaved as error:
            return Answer(say=str(error))
        if answer and not isinstance(call, c.Conversational):
            self._recent.remember(sure, before.state)
        if heard and answer.say and not sure.is_shout:  # a second shout counts again
            self._being_answered = call if answer.call else None
        if answer and said.speaker and heard and heard.voice:
            self._speakers.guessed(said.speaker, heard.voice, is_saved=bool(answer.call))
        return _naming(said.speaker, answer)

    def _objected(self, sure: Sure, objection: Objection, heard: Heard | None) -> Answer:
        if isinstance(objection, Missing):
            try:
                question = self._questions.completing(sure)
                self._learning.asked_about(sure, heard)
                return self._answering.say(question=question)
            except Illegal as illegal:  # an earlier request in the same breath
                objection = illegal
        assert isinstance(objection, Illegal)
        rest = "So I did none of that." * (len(sure.requests) > 1)
        return self._answering.say(sentences(self.referee.refusal(objection), rest) if sure.is_for_table else "")

    def _carry_out(self, call: Call, spoken: bool, is_reply: bool, foreseen: Ruling | None = None) -> Answer:
        if (held := self._answering.held) and held.say and self.manners.yields_to_held_words(call):
            return self._answering.release(held)
        if isinstance(call, c.Conversational):
            return self._converse(call)
        manners = self.manners
        if not (screened := manners.screen(call, self.room.now, spoken and not is_reply)):
            return Answer()
        with self._speakers.following(screened):
            step = self.referee.apply(screened, self._sounds, earlier=foreseen)
        manners.note(screened, step.events, self.room.now, spoken)
        return self._answering.to(step, spoken)

    def _converse(self, call: c.Conversational) -> Answer:
        self.referee.apply(call)
        match call:
            case c.Repeat():
                return self._answering.repeat(call)
            case c.Steer():
                return self._answering.steer(call)
            case c.Stop():
                self._answering.hush()
                return Answer(call)
            case c.Sleep() | c.Wake():
                self.asleep, self._answering.held = isinstance(call, c.Sleep), None
                self._answering.hush()
                self._lapse()
                resting = f"Taking a break until I hear {self.referee.wake}, wake up."
                return Answer(call, resting if self.asleep else "I am listening.")
            case c.RememberVoices():
                return replace(self._answering.say(self._speakers.remember()), call=call)
            case c.ForgetVoices():
                return replace(self._answering.say(self._speakers.forget(call.who)), call=call)
            case NeverMind():
                self._speakers.corrected()
                if not self._questions.replies:
                    self._answering.telling.drop()
                self._lapse()
                return Answer(call, sound="dropped")

    def _lapse(self) -> None:
        self._questions.close()
        self._addressed, self._sounds = False, {}
        self._learning.drop()
        self.manners.lapsed()


def _naming(name: str, answer: Answer) -> Answer:
    """Whoever was known by their voice is named, so that a mistake can be heard."""
    if not (name and answer) or re.search(rf"\b{re.escape(name)}\b", answer.say):
        return answer
    return replace(answer, say=sentences(f"{name}.", answer.say))
