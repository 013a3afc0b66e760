"""What a game gives the table. Each game's folder builds one Game in its `__init__.py`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from assistant.chance import Chance
from assistant.core import Call, Event, GameState
from assistant.games.episode import Chronicler
from assistant.games.page import Page
from assistant.games.seats import Renamers, Seating
from assistant.oracles.oracle import Role
from assistant.phrases.intent import Intent
from assistant.phrases.phrase import Ask, Names, Phrase, Question

S = TypeVar("S", bound=GameState)


@dataclass(frozen=True)
class Reply:
    """The words for an event, when plain text is not enough."""

    text: str = ""
    caption: str = ""  # what happened, for undo and the history, when there are no words
    sound: str = ""  # the name of a chime to play first
    question: Question | None = None
    after_quiet: bool = False  # hold the words until the table has stopped shouting
    wish: "Wish | None" = None
    is_verdict: bool = False  # so it is said first, before the dice that led to it


@dataclass(frozen=True)
class Draft:
    """What a language model wrote, checked and fit to read aloud."""

    text: str
    cast: tuple[Role, ...] = ()
    scene: str = ""


@dataclass(frozen=True)
class Wish:
    """More of the answer, which a language model may draft."""

    prompt: str  # a file in prompts/
    facts: Mapping[str, str]  # all that is sent, by the prompt's names for it
    worded: Callable[[Draft | None], Reply]  # None without a model, or if it fails
    grounds: Sequence[str] = ()  # a draft that ignores these is not used
    keeps_to: str = ""  # a record of play. A draft that adds to it or reverses it is not used
    with_cast: bool = False
    meanwhile: str = ""  # said while the model writes


def suggestion(prompt: str, facts: Mapping[str, str], otherwise: str, grounds: Sequence[str] = ()) -> Reply:
    """A wish that is the whole answer."""

    def worded(draft: Draft | None) -> Reply:
        return Reply(draft.text if draft else otherwise)

    return Reply(caption="A suggestion.", wish=Wish(prompt, facts, worded, grounds, meanwhile="Let me think."))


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
class Game(Generic[S]):
    name: str  # on the command line and in saved tables
    title: str
    called: str  # a template of the ways to say its title
    state: type[S]
    calls: Any  # the union of its calls
    start: Callable[[tuple[str, ...], str, S | None], S]  # players, any who is named to lead, any earlier state
    apply: Callable[[S, Any, Chance], tuple[S, Sequence[Event]]]

    phrases: tuple[Phrase, ...]
    names: Callable[[S], Names]
    example_names: Mapping[str, str]  # the names in its phrases' examples, and the kind of name that each is
    questions: Mapping[str, Ask]  # for each reason that a call is Missing a piece

    words: Callable[[Any], str | Reply]  # for each event
    refusals: Mapping[str, str]  # for each reason that a call is Illegal
    status: Callable[[S], str]
    view: Callable[[S], dict[str, Any]]  # the state as scripts and the display see it
    welcome: Callable[[S], str] = lambda state: ""  # said when the game starts
    # The name of the step that play has reached, and what to say there.
    hint: Callable[[S], tuple[str, str]] = lambda state: ("", "")
    openings: Sequence[str] = ()  # common first words of answers, which the voice keeps ready as it does the numbers

    chronicler: type[Chronicler[S]] = Chronicler
    sheets: Callable[[S], Mapping[str, Mapping[str, str]]] = lambda state: {}  # in words: name, label, text
    # Its heading in a file of sheets, and the calls that enter what is under it.
    sheet_file: tuple[str, Callable[[S, dict[str, Any]], Sequence[Call]]] | None = None

    intents: tuple[Intent, ...] = ()  # its calls in people's own words
    sentences: Path | None = None  # the folder of their examples
    jargon: Sequence[str] = ()  # its words that a recogniser would not expect
    explanations: Mapping[str, str] = field(default_factory=dict)  # of each rule and term, by topic
    lesson: Sequence[str] = ()  # how to play, in short steps

    entrances: tuple[Phrase, ...] = ()  # heard in every game, and switch to this one
    entrance_names: Callable[[], Names] = dict
    fewest_players: int = 0
    # Follows the roster. With no events, the table has words for who came or went.
    reseat: Callable[[S, Seating], tuple[S, Sequence[Event]]] = lambda state, now: (state.but(players=now.players), ())
    # The fields, at any depth of its state, that hold people's names or have them as keys. A rename reaches these.
    person_fields: Sequence[str] = ("players",)
    renamers: Callable[[S], Renamers] = lambda state: {}  # for its own names: characters, skills, saved rolls
    # Fills in what a call of its own leaves to be looked up. The filled-in call is the one that is saved.
    prepare: Callable[[S, Any, Chance], Call] = lambda state, call, chance: call
    alarm: Callable[[S, float, float], str] = lambda state, since, now: ""  # what fell due between two times of day
    claims: Callable[[S, Call], Call | None] = lambda state, call: None  # takes over a call that is not its own
    page: Page[S] = field(default_factory=Page)  # its part of the display and of each phone
    manners: Callable[[], Manners] = field(default=Manners)
