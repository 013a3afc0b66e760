"""From utterances to answers. Voice, keyboard and phone all come through here, one at a time."""

from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace

from assistant.core import Call, Illegal, Missing, NeverMind, Objection
from assistant.dialogue.answer import Answer
from assistant.dialogue.drafting import Drafting
from assistant.dialogue.questions import Questions
from assistant.dialogue.room import Room, Still
from assistant.dialogue.telling import LONGEST_WAIT, Telling
from assistant.games.game import Manners
from assistant.games.registry import GAMES
from assistant.games.reply import Reply
from assistant.hearing.recogniser import Heard
from assistant.phrases.phrase import Question
from assistant.phrases.vocabulary import Vocabulary
from assistant.story.storyteller import Storyteller
from assistant.table import calls as c
from assistant.table.log import NotSaved
from assistant.table.phrases import NEVER_MIND, STOP, WAKE_UP
from assistant.table.referee import Referee, Ruling
from assistant.table.rules import Step
from assistant.table.state import TableState
from assistant.understanding.meaning import Meaning, Puzzled, Summoned, Sure, Talk, Unsure
from assistant.understanding.situation import Last, Situation, names_in
from assistant.understanding.speech import understand_heard
from assistant.understanding.text import understand
from assistant.wording import BETWEEN_PASSAGES, sentences

LAPSE = 8  # seconds that a question, or a lone "Hey table", stays open
THINKING = 40  # seconds after its last words that a game listens for an answer in any wording
QUIET = 1  # seconds of quiet that held words wait for
SHOUTING = 2.5  # seconds after the last shout when a held question is asked, even over other talk
MOST_MENTIONED = 12  # names
LONGEST_LINE = 20_000  # characters

STOP_NOW, NEVER_MIND_NOW = replace(STOP, wake=False), replace(NEVER_MIND, wake=False)


@dataclass(frozen=True)
class Held:
    """Words that wait for the shouting to stop."""

    say: str
    question: Question | None
    since: float


class Dialogue:
    def __init__(self, referee: Referee, room: Room | None = None, storyteller: Storyteller | None = None) -> None:
        self.referee, self.room, self._drafting = referee, room or Still(), Drafting(storyteller)
        self.asleep = False
        self._questions, self._telling = Questions(referee), Telling()
        self._last: tuple[Last, TableState] | None = None  # and the table as it left it
        self._mentioned: tuple[str, ...] = ()
        self._sounds: dict[str, str] = {}  # of the last words, and of those that an open question is about
        self._spoke_at = 0.0
        self._addressed = False
        self._open_until = 0.0
        self._held: Held | None = None
        self._last_said = ""
        self._answering: Call | None = None  # the spoken call whose answer is being given
        self._foreseen: tuple[Ruling, float] | None = None  # for a spoken call that was not yet over, and when
        self._manners = {name: game.language.manners() for name, game in GAMES.items()}
        self._vocabulary: tuple[object, Vocabulary] | None = None

    @property
    def manners(self) -> Manners:
        return self._manners[self.referee.state.game]

    @property
    def drafting(self) -> bool:
        return self._drafting.under_way

    def vocabulary(self) -> Vocabulary:
        """What may be said now. It is the same object for as long as that does not change."""
        table = self.referee.vocabulary()
        busy = self.room.speaking or self._drafting.under_way or self._telling.under_way
        replies = self._questions.replies or self._telling.replies
        is_attentive = self.room.now - self._spoke_at < THINKING and not self.asleep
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
        self._addressed, self._open_until = True, self.room.now + LAPSE

    def typed(self, text: str) -> Answer:
        """A typed line. It is never merged with another, and never waits."""
        if len(text) > LONGEST_LINE:
            return Answer(say=f"That line is too long. I read up to {LONGEST_LINE} characters.")
        return self._respond(understand(text, self._situation()), heard=False)

    def entered(self, call: Call, timed: bool = False) -> Answer:
        """A call from a phone or a form. If `timed`, it pairs with shouts. Raises what the rules object with."""
        return self._carry_out(call, spoken=timed, is_reply=False)

    def heard(self, heard: Heard) -> Answer:
        for candidate in reversed(heard.candidates):
            self._sounds |= candidate.sounds
        answer = self._respond(understand_heard(heard, self._situation()), heard=True)
        if answer.call or not self._questions.replies:
            self._sounds = {}
        return answer

    def foresee(self, heard: Heard) -> Answer:
        """The result of a call that its speaker could still add to. Nothing is saved, but the dice will stand."""
        meaning = None if self._held or self.asleep else understand_heard(heard, self._situation())
        if not isinstance(meaning, Sure):
            return Answer()
        try:
            call = self._questions.answered(meaning).call()
            if call == self._answering or deepcopy(self.manners).screen(call, self.room.now, spoken=True) != call:
                return Answer()
            ruling = self.referee.rule_on(call, earlier=self._foreseen[0] if self._foreseen else None)
        except Objection:
            return Answer()
        step, self._foreseen = ruling.step, (ruling, self.room.now)
        must_wait = step.reply.after_quiet or step.state.delivery != ruling.before.delivery
        could_be_talk = not (meaning.is_for_table or step.faces)
        words = step.words.partition(BETWEEN_PASSAGES)[0]
        return Answer() if must_wait or could_be_talk or not words else Answer(step.call, words, step.sound)

    def tick(self) -> Answer:
        """Let time pass."""
        room = self.room
        if draft := self.draft():
            return draft
        if room.speaking:
            self._open_until, self._spoke_at = room.now + LAPSE, room.now
            return Answer()
        self._answering = None
        if self._foreseen and not self._questions.replies and room.now > self._foreseen[1] + LAPSE:
            self._foreseen = None
        if (self._questions.replies or self._addressed) and room.now > self._open_until:
            call = self._questions.in_silence
            self._lapse()
            with suppress(Objection, NotSaved):
                return self.entered(call) if call else Answer()
        held = self._held
        if held and (room.now - room.last_speech >= QUIET or (held.question and room.now - held.since > SHOUTING)):
            return self._release(held)
        if self._telling.waits and room.now - self._spoke_at > LONGEST_WAIT:
            self._hush()
        has_floor = not (self._questions.replies or self._addressed)
        if has_floor and self._telling.is_due(room.now - self._spoke_at, room.now - room.last_speech):
            return self._tell_more()
        return Answer()

    def _situation(self) -> Situation:
        state = self.referee.state
        last = self._last[0] if self._last and self._last[1] is state else None
        return Situation(self.referee, state, self.vocabulary(), last, self._mentioned, question=self._questions.again)

    def _respond(self, meaning: Meaning, heard: bool) -> Answer:
        if self.asleep and not (isinstance(meaning, Sure) and meaning.requests[0].source.make is c.Wake):
            return Answer()
        self._addressed &= isinstance(meaning, Talk)
        return self._act(meaning, heard, timed=heard)

    def _act(self, meaning: Meaning, heard: bool, timed: bool) -> Answer:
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
                self._remember(meaning.guess, self.referee.state)
                return self._said(Answer(say=self._open(self._questions.confirming(meaning))))
            case Sure():
                is_reply = meaning.requests[0].source in (self._questions.replies or self._telling.replies)
                return self._request(self._questions.answered(meaning), heard, timed, is_reply)

    def _request(self, sure: Sure, heard: bool, timed: bool, is_reply: bool) -> Answer:
        call, before = None, self.referee.state
        try:
            call = sure.call()
            if heard and call == self._answering and not is_reply:
                return Answer()
            answer = self._carry_out(call, timed, is_reply, self._foreseen[0] if heard and self._foreseen else None)
            self._foreseen = None if heard else self._foreseen
        except Objection as objection:
            answer = self._objected(sure, objection)
        except NotSaved as error:
            return Answer(say=str(error))
        if answer and not isinstance(call, c.Conversational):
            self._remember(sure, before)
        if heard and answer.say and not sure.is_shout:  # a second shout counts again
            self._answering = call if answer.call else None
        return answer

    def _objected(self, sure: Sure, objection: Objection) -> Answer:
        if isinstance(objection, Missing):
            try:
                return self._said(Answer(say=self._open(self._questions.completing(sure))))
            except Illegal as illegal:  # an earlier request in the same breath
                objection = illegal
        assert isinstance(objection, Illegal)
        rest = "So I did none of that." * (len(sure.requests) > 1)
        return self._said(Answer(say=sentences(self.referee.refusal(objection), rest) if sure.is_for_table else ""))

    def _remember(self, sure: Sure, before: TableState) -> None:
        """For "him", and for "no, I meant Dev"."""
        state = self.referee.state
        self._last = Last(sure.text, took_effect=state is not before), state
        self._mentioned = (names_in(sure) + self._mentioned)[:MOST_MENTIONED]

    def _carry_out(self, call: Call, spoken: bool, is_reply: bool, foreseen: Ruling | None = None) -> Answer:
        if self._held and self._held.say and self.manners.yields_to_held_words(call):
            return self._release(self._held)
        if isinstance(call, c.Conversational):
            return self._converse(call)
        manners = self.manners
        if not (screened := manners.screen(call, self.room.now, spoken and not is_reply)):
            return Answer()
        step = self.referee.apply(screened, self._sounds, earlier=foreseen)
        manners.note(screened, step.events, self.room.now, spoken)

        return self._answer(step, spoken)

    def _answer(self, step: Step, spoken: bool) -> Answer:
        reply = step.reply
        if step.words or reply.question or not reply.sound:  # a late shout leaves "What did you roll?" open
            self._questions.close()
        held, self._held = self._held.say if self._held else "", None
        if reply.after_quiet and spoken:
            self._held = Held(sentences(held, step.words, step.hint), reply.question, self.room.now)
            return Answer(step.call, sound=reply.sound, moves_on=bool(step.words))
        if held and not step.words:  # a shout at the next action does not use up the words for the last one
            self._held = Held(held, None, self.room.now)
        if step.words or reply.wish:
            self._drafting.drop()
            self._telling.give_way()
        if isinstance(step.call, c.Undo | c.Redo | c.Start | c.NewTable):
            self._telling.drop()
        if reply.wish and self._drafting.begin(reply.wish, step.hint):
            say = self._paced(sentences(step.words, reply.wish.meanwhile), None, spoken)
            return self._said(Answer(step.call, say, reply.sound, moves_on=True))
        more = reply.wish.worded(None) if reply.wish else Reply(question=reply.question)
        hint = "" if more.question and more.question.text else step.hint
        say = self._paced(sentences(step.words, more.text, hint), more.question, spoken)
        return self._said(Answer(step.call, say, step.sound, moves_on=bool(step.words)))

    def _paced(self, text: str, question: Question | None, spoken: bool) -> str:
        """What to say now: all of it, unless it has passages and someone is there to steer."""
        if spoken and self.room.live and BETWEEN_PASSAGES in text:
            return self._telling.begin(text, question)
        return sentences(text, self._open(question))

    def _tell_more(self, call: c.Steer | None = None) -> Answer:
        text, question = self._telling.take(last=bool(call and call.how == "end"))
        return self._said(Answer(call, sentences(text, self._open(question))))

    def _hush(self) -> None:
        self._drafting.drop()
        self._telling.drop()

    def draft(self, wait: bool = False) -> Answer:
        """The rest of an answer, if the language model has finished with it."""
        if self._telling.under_way or not (draft := self._drafting.take(wait)):
            return Answer()
        answer = Answer(say=sentences(draft.reply.text, self._open(draft.reply.question) or draft.hint))
        self._last_said = sentences(self._last_said.removesuffix(draft.meanwhile), answer.say)
        return answer

    def _converse(self, call: c.Conversational) -> Answer:
        self.referee.apply(call)
        match call:
            case c.Repeat():
                self._spoke_at = self.room.now
                return Answer(call, self._last_said or "I have not said anything yet.")
            case c.Steer() if call.how == "wait" or (call.how == "on" and self.room.speaking):
                self._telling.waits = call.how == "wait"
                return Answer(call)
            case c.Steer():
                return self._tell_more(call)
            case c.Stop():
                self._hush()
                return Answer(call)
            case c.Sleep() | c.Wake():
                self.asleep, self._held = isinstance(call, c.Sleep), None
                self._hush()
                self._lapse()
                return Answer(
                    call,
                    f"Taking a break until I hear {self.referee.wake}, wake up." if self.asleep else "I am listening.",
                )
            case NeverMind():
                if not self._questions.replies:
                    self._telling.drop()
                self._lapse()
                return Answer(call, sound="dropped")

    def _open(self, question: Question | None) -> str:
        """Make this the open question, and return its words."""
        if question:
            self._questions.replies, self._open_until = question.replies, self.room.now + LAPSE
            self._questions.in_silence = question.in_silence
        return question.text if question else ""

    def _lapse(self) -> None:
        self._questions.close()
        self._addressed, self._sounds = False, {}
        self.manners.lapsed()

    def _release(self, held: Held) -> Answer:
        self._held = None
        return self._said(Answer(say=sentences(held.say, self._open(held.question))))

    def _said(self, answer: Answer) -> Answer:
        if answer.say:
            self._last_said, self._spoke_at = answer.say, self.room.now
        return answer
