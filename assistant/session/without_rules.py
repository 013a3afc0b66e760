"""For `heytable hear`: a table that takes every call and does nothing about it."""

from pathlib import Path

from assistant.chance import Chance
from assistant.core import Call
from assistant.dialogue.answer import Answer
from assistant.games.registry import GAMES, SHOUTS
from assistant.games.reply import Reply
from assistant.games.seats import as_said
from assistant.hearing.recogniser import Recogniser
from assistant.phrases.vocabulary import Vocabulary
from assistant.session.listening import to_recording
from assistant.session.mouth import Mouth
from assistant.session.session import Session
from assistant.table import vocabulary
from assistant.table.calls import Help, Repeat, Status
from assistant.table.intents import INTENTS
from assistant.table.phrases import PHRASES
from assistant.table.referee import Referee, Ruling
from assistant.table.rules import Step
from assistant.table.sayings import Sounds
from assistant.table.state import TableState


class WithoutRules(Referee):
    def __init__(self, game: str, names: tuple[str, ...], wake: str) -> None:
        """Each of `names` may be a player, or whatever else the game knows by name. Every game's shouts are heard."""
        super().__init__(Chance(), wake)
        language, seated = GAMES[game].language, as_said(names)
        own = SHOUTS if game == "dice" else (*language.phrases, *SHOUTS)
        at_first = language.names(GAMES[game].rules.start(("", ""), "", None))
        known = {kind: dict(ways) for kind, ways in at_first.items()} | {"player": seated}
        known |= {kind: seated for name, kind in language.example_names.items() if name.istitle()}
        phrases = (*dict.fromkeys([*own, *GAMES["dice"].language.phrases]), *PHRASES)
        intents = (*GAMES[game].language.intents, *GAMES["dice"].language.intents, *INTENTS)
        hints = vocabulary.jargon([game]), vocabulary.samples([game])
        self._every_call = Vocabulary(phrases, known, wake, False, (game, "dice"), intents, *hints)

    def vocabulary_of(self, state: TableState) -> Vocabulary:
        return self._every_call

    def apply(self, call: Call, heard: Sounds | None = None, earlier: Ruling | None = None) -> Step:
        return Step(self.state, call, Reply())

    def try_out(self, call: Call, state: TableState | None = None) -> Step:
        return self.apply(call)

    def is_harmless(self, call: Call, state: TableState) -> bool:
        return isinstance(call, Status | Help | Repeat)


def calls_in(file: Path, referee: WithoutRules, ear: Recogniser, addressed: bool) -> list[Call]:
    session, answers = Session(referee, Mouth()), list[Answer]()
    session.watchers.append(answers.append)
    if addressed:
        session.dialogue.address()
    to_recording(session, ear, file)
    return [answer.call for answer in answers if answer.call]
