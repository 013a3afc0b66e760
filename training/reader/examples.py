"""An endless supply of training sentences, each with its sense, its tags and the senses that it competes with."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate
from random import Random
from typing import NamedTuple

from assistant.games.registry import GAMES
from assistant.phrases import words
from assistant.phrases.sentences import NOTHING
from assistant.reader.network import BEGINS_PIECE, RETRACTED
from assistant.reader.senses import TABLE, Sense, every_sense, kinds_of_name, sentences
from assistant.table.intents import ANSWER, CONVERSATION, CORRECT, NO, YES
from training.reader import roughen
from training.reader.mishear import garbled, misheard
from training.reader.roughen import Said

# The shares of all sentences.
TALK, JOINED, AMENDED, RESTARTED, UNMEANT, STRAY, SELF_CORRECTED, STORY = 0.05, 0.13, 0.07, 0.01, 0.04, 0.08, 0.09, 0.15
GARBLED = 0.025
UNKNOWN_NAME = 0.1  # of names: the table has not been told it, or it was misheard
ODD_NAME = 0.2  # of new names and skills: any word at all, so that only its place shows what it is
ODD_PAIR = 0.3  # of new names in lower case: any two words, or "long sword" would be cut to "sword"
ODD_TEXT = 0.25  # of dictations: any scrap of talk, for the same reason
DRILLED = 0.35  # of sentences: from the lines that the starting weights are unsure of, which the new ones will be among
ASKED = 0.3  # of sentences: a question is open, so they compete with its answers


@dataclass(frozen=True)
class Drawn:
    said: list[Said]
    sense: Sense | None  # None if the sentence has no one sense
    rivals: list[Sense]

    @property
    def text(self) -> str:
        return "".join(word.text + word.after for word in self.said)


class Line(NamedTuple):
    sense: Sense
    source: str  # the game whose file it is in, or TABLE
    text: str
    game: str  # one in which it can be said


def table_talk(transcripts: str) -> list[str]:
    """The sentences in the last column that cannot be calls: not about dice, and too long to be a bare reply."""
    turns = (line.split("\t")[-1] for line in transcripts.splitlines())
    found = (sentence.strip() for turn in turns for sentence in re.findall(r"[^.?!()]+[.?!]", turn))
    return [each for each in found if 4 <= len(each.split()) <= 24 and not re.search(r"(?i)roll|dice|\bd\d|\dd", each)]


class Examples:
    def __init__(self, talk: list[str], without: str = "") -> None:
        self.senses = [sense for sense in every_sense() if sense.lines.keys() - {without}]
        self._talk = talk
        self._nouns = sorted({*re.findall(r"\b(?:the|at|of) ([a-z]{5,})\b", " ".join(talk))}) or ["lantern"]
        self._pairs = _noun_pairs(" ".join(talk)) or [("old", "lantern")]
        self._nothing = next(sense for sense in self.senses if sense.heading.intent == NOTHING)
        self._correct = next(sense for sense in self.senses if sense.intent is CORRECT)
        self._never_mind = next(sense for sense in self.senses if str(sense.heading) == "never_mind")
        self._games = [name for name, game in GAMES.items() if game.language.sentences and name != without]
        self._heard = {game: [s for s in self.senses if s.is_heard_in({game, "dice"})] for game in self._games}
        self._always_known = {game: _always_known(game) for game in self._games}
        self._sources = {game: self._weighed(game) for game in self._games}
        self.drilled: list[Line] = []

    def each_line(self, rng: Random) -> Iterator[tuple[Line, Drawn]]:
        """With one plain sentence from it."""
        for sense in self.senses:
            for source, lines in sense.lines.items():
                games = [game for game in self._games if source in (game, "dice", TABLE)]
                for line in (Line(sense, source, text, rng.choice(games)) for text in lines if games):
                    said = [
                        self._as_known(word, line.game, False, rng) for word in self._sentence(*line[:2], rng, line)
                    ]
                    yield line, Drawn(said, sense, self._rivals(line.game, sense.intent in (YES, NO, ANSWER)))

    def _rivals(self, game: str, is_asked: bool) -> list[Sense]:
        return [rival for rival in self._heard[game] if is_asked or rival.intent not in (YES, NO, ANSWER)]

    def _weighed(self, game: str) -> tuple[list[tuple[Sense, str]], list[float]]:
        """Senses with many lines are those that have many shapes. The table's own come up in every game."""
        sources = [(sense, at) for sense in self._heard[game] for at in sense.lines if at in (game, "dice", TABLE)]
        return sources, [*accumulate(len(s.lines[at]) ** 0.8 * (1 if at == game else 0.3) for s, at in sources)]

    def tags(self) -> dict[str, set[str]]:
        """Those that each intent's sentences use."""
        found, rng = defaultdict[str, set[str]](lambda: {""}), Random(0)
        for sense in self.senses:
            for game, lines in sense.lines.items():
                for line in lines * (-(-600 // len(lines)) if sense.intent and sense.intent.pieces else 1):
                    found[sense.intent_label] |= {span.tag for span in sense.example(game, line, rng).pieces}
        return found

    def draw(self, rng: Random) -> Drawn:
        line = rng.choice(self.drilled) if self.drilled and rng.random() < DRILLED else None
        game = line.game if line else rng.choice(self._games)
        said, sense = self._varied(game, line, rng)
        forgotten = {word.text for word in said if word.kinds and rng.random() < UNKNOWN_NAME}
        said = [self._as_known(word, game, word.text in forgotten, rng) for word in roughen.padded(said, rng)]
        is_asked = rng.random() < ASKED or bool(sense and sense.intent in (YES, NO, ANSWER))
        return Drawn(misheard(said, rng), sense, self._rivals(game, is_asked))

    def _as_known(self, word: Said, game: str, is_forgotten: bool, rng: Random) -> Said:
        kinds = frozenset() if is_forgotten else word.kinds
        if word.text.lower() in self._always_known[game] or rng.random() < 0.003:  # "running" may be a skill
            kinds |= {"other"}
        if word.is_free and word.text.istitle() and rng.random() < 0.1:
            kinds |= {"player"}
        return replace(word, kinds=kinds)

    def _varied(self, game: str, line: Line | None, rng: Random) -> tuple[list[Said], Sense | None]:
        if rng.random() < GARBLED:
            return roughen.plain(garbled(rng)), self._nothing
        if rng.random() < TALK and self._talk:
            said = roughen.plain(rng.choice(self._talk))  # a false wake phrase leaves the end of a sentence
            return said[rng.choice([0, rng.randint(0, max(0, len(said) - 4))]) :], self._nothing
        sense, at = line[:2] if line else self._source(game, rng)
        said = self._sentence(sense, at, rng, line)
        if not sense.intent or sense.intent in CONVERSATION:
            return said, sense
        is_dictation = any(piece.kind == "text" for piece in sense.intent.pieces.values())
        shares = [JOINED, AMENDED, RESTARTED, UNMEANT, STRAY, SELF_CORRECTED, STORY]
        match rng.choices(range(len(shares) + 1), [*shares, 1 - sum(shares)])[0]:
            case 0 if not is_dictation:
                second = self._second(sense, at, game, rng)
                return roughen.joined(self._short(sense, at, rng), self._short(*second, rng), rng), None
            case 1 if sense.intent.pieces and not is_dictation and rng.random() < 0.5:
                return roughen.amended(said, self._sentence(sense, at, rng), rng), None
            case 1 if sense.intent.pieces and not is_dictation:
                return roughen.joined(said, self._short(self._correct, TABLE, rng), rng, ",|."), None
            case 2 if not is_dictation:
                dropped = roughen.followed(self._short(*self._call(game, rng), rng), ", no wait, scratch that,")
                return [*(replace(word, marks=frozenset([RETRACTED])) for word in dropped), *said], None
            case 3 if sense.owner != TABLE and not said[-1].after.startswith("?"):
                short = self._short(sense, at, rng)
                is_plain = not any(word.text in ("not", "'t", "no", "what", "who", "how") for word in short)
                return (roughen.unmeant(short, rng), self._nothing) if is_plain else (said, sense)
            case 4:
                said = (roughen.with_stray if rng.random() < 0.8 else roughen.wavering)(said, rng)
                return said, None if any(word.text == "not" for word in said) else sense
            case 5:
                mend = roughen.self_corrected if rng.random() < 0.8 else roughen.contrasted
                return mend(said, self._sentence(sense, at, rng), rng), sense
            case 6:
                story = self._story(game, rng)
                if any(piece.kind == "story" for piece in sense.intent.pieces.values()):  # it may well be that piece
                    story = [replace(word, tag=None) for word in story]
                return roughen.with_story(said, story, rng), sense
        return said, sense

    def _second(self, first: Sense, at: str, game: str, rng: Random) -> tuple[Sense, str]:
        """What follows in the same breath is often more of the same: "awesome from Ana and lame from Ben"."""
        if rng.random() < 0.06:
            return self._never_mind, TABLE
        if first.intent.pieces and rng.random() < 0.4:
            return rng.choice([s for s in self._heard[game] if s.intent is first.intent and at in s.lines]), at
        return self._call(game, rng)

    def _source(self, game: str, rng: Random) -> tuple[Sense, str]:
        sources, weights = self._sources[game]
        return rng.choices(sources, cum_weights=weights)[0]

    def _call(self, game: str, rng: Random) -> tuple[Sense, str]:
        while not (source := self._source(game, rng))[0].intent or source[0].intent in CONVERSATION:
            pass
        return source

    def _sentence(self, sense: Sense, game: str, rng: Random, line: Line | None = None) -> list[Said]:
        lines = [line.text] if line else sense.lines[game]
        while not (said := roughen.from_example(sense.example(game, rng.choice(lines), rng), sense.intent)):
            pass
        return [each for word in self._redictated(said, sense, rng) for each in self._renamed(word, sense, rng)]

    def _redictated(self, said: list[Said], sense: Sense, rng: Random) -> list[Said]:
        places = [at for at, word in enumerate(said) if word.tag == "text"]
        is_one_stretch = places and len(places) == places[-1] + 1 - places[0]
        # With no words around it, only what is dictated shows the sense.
        if not self._talk or not is_one_stretch or len(said) - len(places) < 3 or rng.random() > ODD_TEXT:
            return said
        scrap = roughen.plain(min(re.split("[,;:]|--", rng.choice(self._talk)), key=lambda part: -len(part)).strip())
        scrap = [replace(word, tag="text", is_free=True) for word in scrap[-rng.randint(2, 8) :]]
        if not scrap or scrap[0].text.startswith(("'", "’")):
            return said
        scrap[0], scrap[-1] = scrap[0].marked(BEGINS_PIECE), replace(scrap[-1], after=said[places[-1]].after)
        return [*said[: places[0]], *scrap, *said[places[-1] + 1 :]]

    def _renamed(self, word: Said, sense: Sense, rng: Random) -> list[Said]:
        piece = sense.intent and sense.intent.pieces.get(word.tag)
        is_new = piece and (piece.kind == "new" or piece.or_new)
        begins = BEGINS_PIECE in word.marks
        if not (is_new and (begins or not word.kinds)) or len(word.text) < 4:
            return [word]
        unknown = replace(word, kinds=frozenset())
        if begins and word.text.islower() and rng.random() < ODD_PAIR:
            first, second = rng.choice(self._pairs)
            return [replace(unknown, text=first, after=" "), replace(unknown, text=second, marks=frozenset())]
        noun = rng.choice(self._nouns)
        odd = replace(unknown, text=noun.title() if word.text.istitle() else noun)
        return [odd if rng.random() < ODD_NAME else word]

    def _short(self, sense: Sense, game: str, rng: Random) -> list[Said]:
        """Most likely one clause, with no story."""
        drawn = (self._sentence(sense, game, rng) for _ in range(3))
        return min(drawn, key=lambda said: sum(3 * ("," in w.after) + (BEGINS_PIECE not in w.marks) / 4 for w in said))

    def _story(self, game: str, rng: Random) -> list[Said]:
        if "story" not in sentences(game).lists or (self._talk and rng.random() < 0.35):
            return roughen.plain(
                min(rng.choices(self._talk or ["anyway"], k=3), key=lambda t: len(t) + 99 * ("?" in t))
            )
        return roughen.from_example(sentences(game).example("<story>", None, kinds_of_name(), rng), None)


def _noun_pairs(talk: str) -> list[tuple[str, str]]:
    """Such as "heavy door". The second word is one that often follows an article, unlike that of "the door now"."""
    article = r"\b(?:the|an?|your|his|my)"
    uses = Counter(re.findall(r"\w+", talk))
    as_noun = Counter(re.findall(article + r" (\w+)", talk))
    pairs = re.findall(article + r" ([a-z]{3,}) ([a-z]{3,})\b", talk)
    return sorted({(first, second) for first, second in pairs if as_noun[second] > uses[second] / 4})


def _always_known(game: str) -> set[str]:
    """The one-word names that a table has from the start, such as the attributes."""
    names = GAMES[game].language.names(GAMES[game].rules.start(("", ""), "", None))
    return {said[0] for ways in names.values() for said in map(words.plain, ways) if len(said) == 1}
