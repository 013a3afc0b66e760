"""One phone's side of the conversation. Its calls go to the whole table; its questions and refusals stay on it."""

from collections.abc import Callable
from dataclasses import replace

from assistant.core import Call, Illegal, Missing, NeverMind, Objection
from assistant.dialogue.answer import Answer
from assistant.dialogue.dialogue import NEVER_MIND_NOW, Dialogue
from assistant.dialogue.questions import Questions
from assistant.dialogue.recent import Recent
from assistant.games.registry import GAMES
from assistant.phrases.intent import MissingPiece
from assistant.phrases.phrase import Question, reply
from assistant.phrases.slots import Slots
from assistant.phrases.vocabulary import Match
from assistant.phrases.wake import after_wake
from assistant.table.log import NotSaved
from assistant.table.state import TableState
from assistant.understanding.first_person import in_third_person
from assistant.understanding.meaning import Meaning, Puzzled, Request, Sure, Unsure
from assistant.understanding.situation import Situation, names_in
from assistant.understanding.text import understand

Aside = str  # words for this phone alone. Nothing has happened. Empty if its `question` is all there is to say


def as_seat(state: TableState, seat: str | None, call: Call) -> Call:
    """The call as this seat's own. Raises Illegal if it is another's to make. The big screen has no seat."""
    if not seat:
        return call
    for name in reversed(state.running):
        game, its = GAMES[name], state.games[name]
        if isinstance(call, game.rules.calls):
            call = game.page.as_seat(its, seat, call)
        elif claimed := game.rules.claims(its, call):
            game.page.as_seat(its, seat, claimed)
    return call


def _is_whole(match: Match | None) -> bool:
    """Whether a known wording has all that it needs. "I'm back" does not say who."""
    try:
        return bool(match and match.call())
    except Objection as objection:
        return not isinstance(objection, MissingPiece)


class Seat:
    def __init__(self, dialogue: Dialogue, name: str | None, timed: bool) -> None:
        """If `timed`, its calls pair with shouts."""
        self._dialogue, self._name, self._timed = dialogue, name, timed
        self.question = ""
        self._questions, self._recent = Questions(dialogue.referee, dialogue.room), Recent(dialogue.referee)

    def typed(self, text: str) -> Answer | Aside:
        """It needs no wake phrase, and works during a break."""
        match meaning := self._meaning(text):
            case Sure():
                return self._request(self._questions.answered(meaning))
            case Unsure():
                return self._ask(self._questions.confirming(meaning))
            case Puzzled():
                return meaning.why
        return "Type a call, such as, what's the score?"

    def tapped(self, make: Callable[[Slots], Call]) -> Answer | Aside:
        return self._request(Sure((Request(reply("", make)),)))

    def takes_yes(self) -> bool:
        """Whether a yes would answer the open question, its own or the table's, and is this seat's to give."""
        vocabulary = self._situation().vocabulary
        if not (match := vocabulary.replies and replace(vocabulary, phrases=vocabulary.replies).match("yes", True)):
            return False
        sure = self._own(Sure((Request(match.phrase, match.slots),)))
        return bool(self.question) or not isinstance(self._situation().objection(sure), Illegal)

    def drop_question(self) -> None:
        self.question = ""
        self._questions.close()

    def _meaning(self, text: str) -> Meaning:
        """Ben's "I take three damage" is read as "Ben takes three damage", if his name then has a place in the call."""
        situation = self._situation()
        text = after_wake(text, situation.vocabulary.wake) or text
        about_seat = self._name and in_third_person(text, self._name)
        if about_seat and not _is_whole(situation.vocabulary.match(text, addressed=True)):
            named = understand(about_seat, situation)
            if isinstance(named, Sure) and self._name in names_in(named):
                return named
        return understand(text, situation)

    def _situation(self) -> Situation:
        referee, own = self._dialogue.referee, self._questions.replies
        table = referee.vocabulary() if self._dialogue.asleep or own else self._dialogue.vocabulary()
        phrases = (*own, *[NEVER_MIND_NOW] * bool(own), *table.phrases)
        vocabulary = replace(table, phrases=phrases, replies=own or table.replies, addressed=True)
        return Situation(referee, referee.state, vocabulary, self._recent.last, self._recent.mentioned)

    def _request(self, sure: Sure) -> Answer | Aside:
        referee, was_asked = self._dialogue.referee, self.question
        sure, before = self._own(sure), referee.state
        self.drop_question()
        try:
            if isinstance(call := sure.call(), NeverMind) and was_asked:
                return ""
            answer = self._dialogue.entered(call, self._timed)
        except Missing:
            return self._ask(self._questions.completing(sure))
        except Illegal as illegal:
            return referee.refusal(illegal)
        except NotSaved as error:
            return str(error)
        self._recent.remember(sure, before)
        return answer

    def _own(self, sure: Sure) -> Sure:
        """Each request is judged by how things stand after those before it."""

        def own(request: Request, state: TableState) -> Request:
            source = reply("", lambda slots: as_seat(state, self._name, request.source.call(slots)))
            return Request(source, request.slots)

        requests = [own(sure.requests[0], self._dialogue.referee.state)]
        for request in sure.requests[1:]:
            requests.append(own(request, self._situation().after(Sure(tuple(requests))).state))
        return replace(sure, requests=tuple(requests))

    def _ask(self, question: Question) -> Aside:
        self.question = self._questions.ask(question)
        return ""
