"""A sentence in someone's own words: the reader's guesses, weighed by what the rules would take now."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from pydantic import ValidationError

from assistant.core import Illegal, Missing, NeverMind, Objection
from assistant.phrases import pieces as templates
from assistant.phrases import words
from assistant.phrases.intent import Intent
from assistant.phrases.phrase import reply
from assistant.phrases.vocabulary import Match
from assistant.reader import choices, reader
from assistant.reader.network import BEGINS_REQUEST, RETRACTED
from assistant.reader.senses import Sense, every_sense
from assistant.table.intents import ANSWER, CORRECT, NO, YES
from assistant.understanding.meaning import Puzzled, Request, Sure, Talk, Unsure
from assistant.understanding.pieces import Pieces, Tagged, taggings
from assistant.understanding.situation import Situation
from assistant.wording import joined, quoted

# Chances, from 0 to 1.
SURE, SURE_IF_DRASTIC, SURE_IF_UNADDRESSED, SURE_IF_UNFINISHED = 0.6, 0.9, 0.85, 0.3
WORTH_ASKING, BORNE_OUT, WORTH_WEIGHING = 0.15, 0.04, 0.005
MARKED, MAYBE_MARKED = 0.6, 0.03
# How much less likely a reading is if the rules object to it, the table lacks a name in it, or a word is left over.
ILLEGAL, MISSING, UNKNOWN_NAME, UNPLACED = 0.15, 0.4, 0.3, 0.4
ONLY_TALK, TALK_IF_ASKED = 0.5, 0.2  # and how much less likely talk is after the wake phrase, or a question
MOST_WEIGHED = 6
BARE_ANSWER = reply(f"({templates.YES}) | ({templates.NO}) | <number:#1-20>", lambda slots: NeverMind())


@dataclass(frozen=True)
class Guess:
    chance: float
    sense: Sense
    pieces: Pieces
    answer: str = ""  # what the table would say
    is_unfinished: bool = False  # so the table would ask for the rest, and change nothing yet


class Sentence:
    def __init__(self, text: str, situation: Situation, follows: bool = False) -> None:
        """If it `follows` a request in the same breath, it may correct that."""
        self.text, self.said, self.situation = text, words.split(text), situation
        vocabulary = situation.vocabulary
        intents = {*vocabulary.intents, *[CORRECT] * bool(follows or situation.last)}
        intents |= {YES, NO, ANSWER} if vocabulary.replies else set()
        senses = [s for s in every_sense() if s.intent in (None, *intents) and s.is_heard_in(vocabulary.games)]
        self._reader = reader.shipped()
        self._reading = self._reader.read(text, vocabulary.names_in(self.said), senses)

    def around_retraction(self) -> tuple[str, str] | None:
        """What comes before and after "Ben, no wait," in "tag Ben, no wait, Cleo". None if nothing was taken back.

        Only a contrast may end a sentence: "tag Cleo, not Ben".
        """
        marked = [at for at, chance in enumerate(self._reading.marks[:, RETRACTED]) if chance > MARKED]
        if len(marked) < 2:
            return None
        if marked[-1] + 1 == len(self.said):
            is_contrast = marked[0] and self.said[marked[0]].text == "not"
            return (self.text[: self.said[marked[0]].start].rstrip(", "), "") if is_contrast else None
        return self.text[: self.said[marked[0]].start], self.text[self.said[marked[-1] + 1].start :]

    def first_and_rest(self, match: Match | None) -> tuple[float, str, str]:
        """The chance that a second request begins, and the two. Under the grammar it can only hide in free words."""
        begins = self._reading.marks[:, BEGINS_REQUEST]
        places = [at for free in match.free for at in free.places] if match else range(len(self.said))
        at = max((at for at in places if at), key=lambda at: min(begins[at], MARKED), default=0)
        return float(begins[at]) * bool(at), self.text[: self.said[at].start], self.text[self.said[at].start :]

    def bears_out(self, match: Match) -> bool:
        """Whether the grammar's reading stands. A slot for free words takes anything: "nobody joins" seats Nobody."""
        likely = [guess for guess in self._guesses if guess.chance > BORNE_OUT]
        is_plain = all(free.kind == "aside" for free in match.free)
        if not (calls := [guess for guess in likely if guess.sense.intent]):
            return not likely or (likely[0].chance < SURE and is_plain)
        texts = {free.text for free in match.free}
        if texts and texts <= {*calls[0].pieces.free}:
            return True  # whatever else "Eve joins after Ben" might ask for, Eve is a name, so the known wording stands
        names = [at for free in match.free if free.kind not in ("aside", "dictation") for at in free.places]
        names = [at for at in names if self.said[at].text not in words.SIGNS.values()]
        return any(
            _same_kind(Request(match.phrase, match.slots), guess.pieces.requests[0])
            and all(self._reader.tags(self._reading, guess.sense)[at][reader.OUTSIDE] < 0.8 for at in names)
            for guess in calls
        )

    def free_text(self) -> list[str]:
        return self._guesses[0].pieces.free

    def as_an_answer(self) -> Sure | Talk:
        """With no wake phrase, only what the table is waiting for counts."""
        best, vocabulary = self._guesses[0], self.situation.vocabulary
        if not vocabulary.replies and replace(vocabulary, phrases=(BARE_ANSWER,)).match(self.text, addressed=False):
            return Talk()  # with no question open, it is as likely said to a friend
        is_awaited = best.sense.intent in (YES, NO, ANSWER, *vocabulary.awaited)
        is_asked = vocabulary.replies or best.pieces.free  # a game waits for free words only when it has asked for them
        talk = self._talk * (TALK_IF_ASKED if is_asked else 1)
        share = best.chance / (best.chance + talk) if best.chance >= 0.5 else 0  # no other call is possible
        meaning = is_awaited and share >= SURE_IF_UNADDRESSED and self._meaning(replace(best, chance=share))
        return meaning if isinstance(meaning, Sure) else Talk()

    def as_addressed(self) -> Sure | Unsure | Puzzled:
        total = 1 - self._talk * (1 - ONLY_TALK)
        calls = [replace(guess, chance=guess.chance / total) for guess in self._guesses if guess.sense.intent]
        # "Never mind" gets no words and cancels the rest of its breath, so it is no guess to make or ask about.
        calls = [guess for guess in calls if guess.chance >= SURE or _outcome(guess) != repr(NeverMind())]
        if not calls or calls[0].chance < WORTH_ASKING:
            heard = f"I heard {quoted(self.text)}, and found" if self.situation.by_sound else "I found"
            return Puzzled(f"{heard} no call in that. Ask me, what can I say?", is_blank=True)
        best = calls[0]
        if _is_drastic(best) and best.chance < SURE_IF_DRASTIC:  # a guess never takes the more destructive reading
            best = next((guess for guess in calls if not _is_drastic(guess) and guess.chance > 0.1), best)
        return self._meaning(best)

    @property
    def _talk(self) -> float:
        return sum(guess.chance for guess in self._guesses if not guess.sense.intent)

    def _meaning(self, guess: Guess) -> Sure | Unsure | Puzzled:
        pieces = guess.pieces
        sure = Sure(pieces.requests, self.text)
        if pieces.unknown:
            return Puzzled("I have no {1} called {0}.".format(*pieces.unknown[0]))
        if self.situation.is_harmless(sure):  # an answer to the wrong question costs less than a question
            takes_numbers = guess.sense.intent and any(each.is_number for each in guess.sense.intent.pieces.values())
            if not (pieces.is_guess or (pieces.unplaced and takes_numbers)):
                return sure
        elif guess.chance >= _enough(guess) and not (pieces.unplaced or pieces.is_guess):
            return sure
        if not isinstance(intent := pieces.requests[0].source, Intent) or intent is CORRECT:
            return Puzzled("Say that again, please.", is_blank=True)
        lost = f"I could not place {quoted(joined(pieces.unplaced))}. " if pieces.unplaced else ""
        return Unsure(sure, f"{lost}Do you mean, {joined(intent.in_words(each.slots) for each in pieces.requests)}?")

    @cached_property
    def _guesses(self) -> list[Guess]:
        """The likeliest first. Readings that come to the same call, or get the same answer, count together."""
        weighed: dict[object, Guess] = {}
        rest = 1.0
        for sense, chance in islice(self._reading.chances.items(), MOST_WEIGHED):
            if chance < WORTH_WEIGHING and weighed:
                break
            rest -= chance
            for guess in self._ways_to_take(sense, chance):
                same = weighed.get(key := guess.answer or _outcome(guess), replace(guess, chance=0))
                is_neater = same.sense is guess.sense and same.pieces.unplaced and not guess.pieces.unplaced
                weighed[key] = replace(guess if is_neater else same, chance=same.chance + guess.chance)
        total = sum(guess.chance for guess in weighed.values()) + max(rest, WORTH_WEIGHING)
        ranked = sorted((replace(g, chance=g.chance / total) for g in weighed.values()), key=lambda g: -g.chance)
        return ranked or [Guess(1, next(sense for sense in every_sense() if not sense.intent), Pieces())]

    def _ways_to_take(self, sense: Sense, chance: float) -> Iterator[Guess]:
        if not (intent := sense.intent):
            yield Guess(chance, sense, Pieces())
            return
        said, chances = [word.text for word in self.said], self._reader.tags(self._reading, sense)
        choices.settle(sense, said, chances)
        for index, (share, tags) in enumerate(taggings(intent, said, chances)):
            if index and chance * share < WORTH_WEIGHING:
                continue
            tagged = Tagged(self.text, self.situation, intent, tags, chances, self._reading.marks)
            if guess := self._weighed(
                sense, intent, tagged.pieces(sense.heading.slots, sense.deniable), chance * share
            ):
                yield guess

    def _weighed(self, sense: Sense, intent: Intent, pieces: Pieces, chance: float) -> Guess | None:
        if intent in (YES, NO, ANSWER):
            core = dict(pieces.requests[0].slots).get("answer", "") if intent is ANSWER else intent.name
            vocabulary = self.situation.vocabulary
            match = replace(vocabulary, phrases=vocabulary.replies).match(core, addressed=False)
            if not match or (match.free and intent is not ANSWER):  # "no" is nobody's name
                return None
            pieces.requests, pieces.is_guess = (Request(match.phrase, match.slots),), bool(match.guessed)
        if intent is CORRECT and not pieces.requests[0].slots:
            return Guess(chance * ILLEGAL, sense, pieces)
        if pieces.unknown:
            return Guess(chance * UNKNOWN_NAME, sense, pieces)
        try:
            outcome = self.situation.outcome(Sure(pieces.requests))
        except ValidationError:  # the tags gave a piece a value that the call cannot have
            return None
        odds = ILLEGAL if isinstance(outcome, Illegal) else MISSING if isinstance(outcome, Missing) else 1
        answer = "" if isinstance(outcome, Objection) else outcome.words
        return Guess(
            chance * odds * (UNPLACED if pieces.unplaced else 1), sense, pieces, answer, isinstance(outcome, Missing)
        )


def _enough(guess: Guess) -> float:
    return SURE_IF_DRASTIC if _is_drastic(guess) else SURE_IF_UNFINISHED if guess.is_unfinished else SURE


def _is_drastic(guess: Guess) -> bool:
    return bool(guess.sense.intent and guess.sense.intent.drastic)


def _outcome(guess: Guess) -> object:
    try:
        is_plain = guess.pieces.requests and guess.sense.intent is not CORRECT
        return repr(Sure(guess.pieces.requests).call()) if is_plain else guess.sense
    except (Objection, ValidationError):
        return guess.sense


def _same_kind(one: Request, other: Request) -> bool:
    try:
        return one.call().kind == other.call().kind
    except (Objection, ValidationError):
        return True
