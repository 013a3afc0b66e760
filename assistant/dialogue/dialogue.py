"""From utterances to answers. Voice, keyboard and phone all come through here, one at a time."""

from dataclasses import dataclass, replace

from assistant.core import Call, Illegal, Missing, NeverMind, Objection
from assistant.dialogue.answer import Answer
from assistant.dialogue.drafting import Drafting
from assistant.dialogue.guessing import best_guess
from assistant.dialogue.room import Room, Still
from assistant.games.game import Manners, Reply
from assistant.games.registry import GAMES
from assistant.hearing.recogniser import Heard
from assistant.phrases import words
from assistant.phrases.phrase import Ask, Phrase, Question, reply
from assistant.phrases.pieces import NO, YES
from assistant.phrases.template import FREE_WORDS
from assistant.phrases.utterance import after_wake, understand
from assistant.phrases.vocabulary import Match, Vocabulary
from assistant.story.storyteller import Storyteller
from assistant.table import calls as c
from assistant.table.log import NotSaved
from assistant.table.phrases import NEVER_MIND, STOP, WAKE_UP
from assistant.table.referee import Referee
from assistant.table.rules import Step
from assistant.wording import sentences, spelled

LAPSE = 8  # seconds that a question, or a lone "Hey table", stays open
QUIET = 1  # seconds of quiet that held words wait for
SHOUTING = 2.5  # seconds after the last shout when a held question is asked, even over other talk
SURE = 0.8  # under this confidence a call is checked with the table first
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
        self._replies: tuple[Phrase, ...] = ()  # to the open question
        self._addressed = False
        self._open_until = 0.0
        self._held: Held | None = None
        self._last_said = ""
        self._answering: Call | None = None  # the spoken call whose answer is being given
        self._manners = {name: game.manners() for name, game in GAMES.items()}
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
        busy = self.room.speaking or self._drafting.under_way
        key = (table, self._replies, self._addressed, busy, self.asleep)
        if not self._vocabulary or self._vocabulary[0] != key:
            extra = [*self._replies, *[NEVER_MIND_NOW] * bool(self._replies), *[STOP_NOW] * busy]
            phrases = (WAKE_UP,) if self.asleep else (*extra, *table.phrases)
            self._vocabulary = key, replace(table, phrases=phrases, addressed=self._addressed)
        return self._vocabulary[1]

    def address(self) -> None:
        """As after a lone "Hey table": the next utterance is meant for the table."""
        self._addressed, self._open_until = True, self.room.now + LAPSE

    def typed(self, text: str) -> Answer:
        """A typed line. It is never merged with another, and never waits."""
        if len(text) > LONGEST_LINE:
            return Answer(say=f"That line is too long. I read up to {LONGEST_LINE} characters.")
        return self._utterance(text, None)

    def pressed(self, text: str, timed: bool) -> Answer:
        """A button, which needs no wake phrase and works during a break. If `timed`, its vote pairs with shouts."""
        vocabulary = self.referee.vocabulary() if self.asleep else self.vocabulary()
        match = vocabulary.match(text, addressed=True)
        return self._matched(match, None, timed) if match else self._not_understood(text, spoken=False)

    def entered(self, call: Call) -> Answer:
        """A call from a form. Raises whatever the rules object with."""
        return self._carry_out(call, spoken=False, is_reply=False)

    def heard(self, heard: Heard) -> Answer:
        return self._utterance(heard.text, heard)

    def say_back(self, heard: Heard) -> str:
        """The words that may be said while the speaker could still add to the call."""
        match = understand(heard.text, self.vocabulary()) if heard.confidence >= SURE and not self._held else None
        try:
            step = match and not self.room.speaking and self.referee.rehearse(match.call())
        except Objection:
            return ""
        return spelled(step.say_back) if step else ""

    def tick(self) -> Answer:
        """Let time pass."""
        room = self.room
        if draft := self.draft():
            return draft
        if room.speaking:
            self._open_until = room.now + LAPSE
            return Answer()
        self._answering = None
        if (self._replies or self._addressed) and room.now > self._open_until:
            self._lapse()
        held = self._held
        if held and (room.now - room.last_speech >= QUIET or (held.question and room.now - held.since > SHOUTING)):
            return self._release(held)
        return Answer()

    def _utterance(self, text: str, heard: Heard | None) -> Answer:
        vocabulary = self.vocabulary()
        if match := understand(text, vocabulary):
            self._addressed = False
            return self._matched(match, heard, timed=bool(heard))
        rest = after_wake(text, vocabulary.wake)
        if self.asleep or (rest is None and not (self._addressed and words.split(text))):
            return Answer()
        if rest is not None and not words.split(rest):
            self.address()
            return Answer(sound="listening")
        self._addressed = False
        return self._not_understood(rest or text, spoken=bool(heard))

    def _not_understood(self, text: str, spoken: bool) -> Answer:
        if len(words.split(text)) > (most := FREE_WORDS["dictation"]):
            return Answer(say=f"That is too long. I can take {most} words at a time.")
        game = GAMES[self.referee.state.game]
        _, hint = game.hint(self.referee.state.games[game.name])
        if replace(self.referee.vocabulary(), phrases=game.phrases).match(text, addressed=True):
            return Answer(say=sentences("That does not fit just now.", hint))
        if not (guess := best_guess(text, self.referee, spoken)):
            return Answer(say=sentences("I did not catch that.", hint, "Or ask me, what can I say?"))
        if guess.is_safe:
            return self._matched(guess.match, None, timed=spoken)
        return self._confirm(f"Do you mean, {guess.text}?", guess.match)

    def _matched(self, match: Match, heard: Heard | None, timed: bool) -> Answer:
        is_reply, call = match.phrase in self._replies, None
        try:
            call = match.call()
            if heard and heard.confidence < SURE:
                return self._check(call, heard, match)
            if heard and call == self._answering and not is_reply:
                return Answer()
            answer = self._carry_out(call, spoken=timed, is_reply=is_reply)
        except Missing as missing:
            return self._ask(self.referee.question(missing), match)
        except Illegal as illegal:
            if not (match.addressed or match.named or match.phrase.names_dice or is_reply):
                return Answer()
            answer = self._said(Answer(say=self.referee.refusal(illegal)))
        except NotSaved as error:
            return Answer(say=str(error))
        if heard and answer.say and not match.phrase.bare:  # a second shout is a second vote
            self._answering = call if answer.call else None
        return answer

    def _carry_out(self, call: Call, spoken: bool, is_reply: bool) -> Answer:
        if self._held and self._held.say and self.manners.yields_to_held_words(call):
            return self._release(self._held)
        if isinstance(call, c.Conversational):
            return self._converse(call)
        manners = self.manners
        if not (screened := manners.screen(call, self.room.now, spoken and not is_reply)):
            return Answer()
        step = self.referee.apply(screened)
        manners.note(screened, step.events, self.room.now, spoken)

        return self._answer(step, spoken)

    def _answer(self, step: Step, spoken: bool) -> Answer:
        reply = step.reply
        if step.words or reply.question or not reply.sound:  # a late vote leaves "What did you roll?" open
            self._replies = ()
        held, self._held = self._held.say if self._held else "", None
        if reply.after_quiet and spoken:
            self._held = Held(sentences(held, step.words, step.hint), reply.question, self.room.now)
            return Answer(step.call, sound=reply.sound, moves_on=bool(step.words))
        if held and not step.words:  # a vote on the next action does not use up the words for the last one
            self._held = Held(held, None, self.room.now)
        if step.words or reply.wish:
            self._drafting.drop()
        if reply.wish and self._drafting.begin(reply.wish, step.hint):
            return self._said(
                Answer(step.call, sentences(step.words, reply.wish.meanwhile), reply.sound, moves_on=True)
            )
        more = reply.wish.worded(None) if reply.wish else Reply(question=reply.question)
        say = sentences(step.words, more.text, self._open(more.question) or step.hint)
        return self._said(Answer(step.call, say, reply.sound, moves_on=bool(step.words)))

    def draft(self, wait: bool = False) -> Answer:
        """The rest of an answer, if the language model has finished with it."""
        if not (draft := self._drafting.take(wait)):
            return Answer()
        answer = Answer(say=sentences(draft.reply.text, self._open(draft.reply.question) or draft.hint))
        self._last_said = sentences(self._last_said.removesuffix(draft.meanwhile), answer.say)
        return answer

    def _converse(self, call: c.Conversational) -> Answer:
        self.referee.apply(call)
        match call:
            case c.Repeat():
                return Answer(call, self._last_said or "I have not said anything yet.")
            case c.Stop():
                self._drafting.drop()
                return Answer(call)
            case c.Sleep() | c.Wake():
                self.asleep, self._held = isinstance(call, c.Sleep), None
                self._lapse()
                return Answer(
                    call,
                    f"Taking a break until I hear {self.referee.wake}, wake up." if self.asleep else "I am listening.",
                )
            case NeverMind():
                self._lapse()
                return Answer(call, sound="dropped")

    def _check(self, call: Call, heard: Heard, match: Match) -> Answer:
        """Never a guess. A doubtful shout is let go, because asking would interrupt the narrator."""
        is_asked_for = match.addressed or match.named or match.phrase in self._replies
        if match.phrase.bare or not (is_asked_for or match.phrase.names_dice or self.referee.rehearse(call)):
            return Answer()
        said = after_wake(heard.text, self.referee.wake) or heard.text
        return self._confirm(f"Did you say, {said.strip(' ,.!?')}?", match)

    def _confirm(self, text: str, match: Match) -> Answer:
        replies = reply(YES, match.with_more), reply(NO, lambda slots: NeverMind())
        return self._said(Answer(say=self._open(Question(text, replies))))

    def _ask(self, ask: Ask, match: Match) -> Answer:
        question = Question(ask.text, (reply(ask.template, match.with_more, ask.pause),))
        return self._said(Answer(say=self._open(question)))

    def _open(self, question: Question | None) -> str:
        """Make this the open question, and return its words."""
        if question:
            self._replies, self._open_until = question.replies, self.room.now + LAPSE
        return question.text if question else ""

    def _lapse(self) -> None:
        self._replies, self._addressed = (), False
        self.manners.lapsed()

    def _release(self, held: Held) -> Answer:
        self._held = None
        return self._said(Answer(say=sentences(held.say, self._open(held.question))))

    def _said(self, answer: Answer) -> Answer:
        self._last_said = answer.say or self._last_said
        return answer
