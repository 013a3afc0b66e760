"""What a game gives the table. Only the fields with no default are needed: see docs/adding-a-game.md."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from assistant.chance import Chance
from assistant.core import Call, Event, GameState
from assistant.games.episode import Chronicler
from assistant.games.page import Page
from assistant.games.reply import Reply, Wish
from assistant.games.seats import Renamers, Seating
from assistant.oracles.oracle import Oracle
from assistant.phrases.intent import Intent
from assistant.phrases.phrase import Ask, Names, Phrase

S = TypeVar("S", bound=GameState)


@dataclass(frozen=True)
class Rules(Generic[S]):
    """How play goes. Each function is pure."""

    state: type[S]
    calls: Any  # the union of its calls
    start: Callable[[tuple[str, ...], str, S | None], S]  # players, any who is named to lead, any earlier state
    apply: Callable[[S, Any, Chance], tuple[S, Sequence[Event]]]
    # Fills in what a call of its own leaves to be looked up. The filled-in call is the one that is saved.
    prepare: Callable[[S, Any, Chance], Call] = lambda state, call, chance: call
    claims: Callable[[S, Call], Call | None] = lambda state, call: None  # takes over a call that is not its own


class Manners:
    """A game's own timing around spoken calls, which its rules cannot know. By default there is none."""

    def screen(self, call: Call, now: float, spoken: bool) -> Call | None:
        """The call to apply, or None to ignore it."""
        return call

    def note(self, call: Call, events: Sequence[Event], now: float, spoken: bool) -> None:
        """The rules took this call."""

    def lapsed(self) -> None:
        """A question went unanswered, or was waved away."""

    def yields_to_held_words(self, call: Call) -> bool:
        """Whether words that are waiting for quiet answer this call in its place."""
        return False


@dataclass(frozen=True)
class Language(Generic[S]):
    """What people say to it."""

    phrases: tuple[Phrase, ...]
    intents: tuple[Intent, ...] = ()  # its calls in people's own words
    sentences: Path | None = None  # the folder of their examples
    called: str = ""  # a template of the ways to say its title, if there is more than one
    names: Callable[[S], Names] = lambda state: {}  # of its own kinds, such as characters. Every game has "player"
    # The names in its phrases' examples, and the kind of name that each is.
    example_names: Mapping[str, str] = field(default_factory=lambda: {"Ben": "player"})
    questions: Mapping[str, Ask] = field(default_factory=dict)  # for each reason that a call is Missing a piece
    jargon: Sequence[str] = ()  # its words that a recogniser would not expect
    samples: Sequence[str] = ()  # a few calls with its terms in them, as a recogniser should write them
    # For a word that is not said as it is spelt, spellings that are. The voice uses the first.
    respellings: Mapping[str, Sequence[str]] = field(default_factory=dict)
    shouts: tuple[Phrase, ...] = ()  # those of its phrases that are called out over a narrator
    entrances: tuple[Phrase, ...] = ()  # heard in every game, and switch to this one
    entrance_names: Callable[[], Names] = dict
    manners: Callable[[], Manners] = field(default=Manners)


@dataclass(frozen=True)
class Replies(Generic[S]):
    """What it says."""

    status: Callable[[S], str]
    words: Callable[[Any], str | Reply] = lambda said: said.text  # for each event. By default each is a Said
    refusals: Mapping[str, str] = field(default_factory=dict)  # for each reason that a call is Illegal
    welcome: Callable[[S], str] = lambda state: ""  # said when the game starts
    # The name of the step that play has reached, and what to say there.
    hint: Callable[[S], tuple[str, str]] = lambda state: ("", "")
    alarm: Callable[[S, float, float], str] = lambda state, since, now: ""  # what fell due between two times of day
    explanations: Mapping[str, str] = field(default_factory=dict)  # of each rule and term, by topic
    lesson: Sequence[str] = ()  # how to play, in short steps
    openings: Sequence[str] = ()  # common first words of answers, which the voice keeps ready as it does the numbers


@dataclass(frozen=True)
class People(Generic[S]):
    """How it follows the table's roster."""

    fewest: int = 0
    # With no events, the table has words for who came or went.
    reseat: Callable[[S, Seating], tuple[S, Sequence[Event]]] = lambda state, now: (state.but(players=now.players), ())
    # The fields, at any depth of its state, that hold people's names or have them as keys. A rename reaches these.
    fields: Sequence[str] = ("players",)
    renamers: Callable[[S], Renamers] = lambda state: {}  # for its own names: characters, skills, saved rolls


@dataclass(frozen=True)
class Records(Generic[S]):
    """How it is written down."""

    # The state as scripts and the display see it. A true "over" makes the next start a new game.
    view: Callable[[S], dict[str, Any]] = lambda state: state.model_dump(mode="json")
    chronicler: type[Chronicler[S]] = Chronicler
    sheets: Callable[[S], Mapping[str, Mapping[str, str]]] = lambda state: {}  # in words: name, label, text
    # Its heading in a file of sheets, and the calls that enter what is under it.
    sheet_file: tuple[str, Callable[[S, dict[str, Any]], Sequence[Call]]] | None = None


@dataclass(frozen=True)
class Demo:
    """A recorded scene. It holds a free roll, which `heytable doctor` listens for."""

    recording: Path
    lines: Sequence[tuple[str, str]]  # who says what
    players: tuple[str, ...]
    faces: tuple[int, ...]


@dataclass(frozen=True)
class Opening:
    """The start of a story, drawn from an oracle away from any table."""

    words: str
    wish: Wish  # for the rest
    facts: Mapping[str, Any]  # for --json


@dataclass(frozen=True)
class Commands:
    """What a built-in game offers to the commands of these names. Each takes the first offer."""

    demo: Demo | None = None
    opening: Callable[[Oracle, Chance], Opening] | None = None


@dataclass(frozen=True)
class Game(Generic[S]):
    name: str  # on the command line and in saved tables
    title: str
    rules: Rules[S]
    language: Language[S]
    replies: Replies[S]
    people: People[S] = field(default_factory=People)
    records: Records[S] = field(default_factory=Records)
    page: Page[S] = field(default_factory=Page)  # its part of the display and of each phone
    commands: Commands = Commands()

    @property
    def called(self) -> str:
        return self.language.called or self.title
