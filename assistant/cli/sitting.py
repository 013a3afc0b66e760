"""The three ways to sit down at a table: typed, from a recording, and at the microphone."""

import io
import logging
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from assistant.chance import Chance
from assistant.cli import terminal
from assistant.config import Config
from assistant.core import Illegal, Missing
from assistant.dialogue.dialogue import LONGEST_LINE
from assistant.errors import Problem
from assistant.games.registry import GAMES
from assistant.session.mouth import Mouth
from assistant.session.session import Session
from assistant.story.storyteller import Storyteller
from assistant.table import rules, shelf
from assistant.table.calls import Start
from assistant.table.referee import Referee
from assistant.wording import sentences


@dataclass(frozen=True)
class Plan:
    config: Config
    chance: Chance
    table: str | None = None
    game: str | None = None
    players: tuple[str, ...] = ()
    output: Path | None = None
    json: bool = False
    saved: bool = True
    display: bool = False
    lan: bool = False
    new_code: bool = False


def typed(plan: Plan) -> None:
    lines = io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", errors="replace")
    with _seated(plan, quiet_mouth(plan.config, plan.output, timed=False)) as (session, greeting):
        terminal.note(greeting, plan.json)
        while line := lines.readline(LONGEST_LINE + 1):
            session.typed(line.rstrip("\n"))
            while line and not line.endswith("\n"):  # the rest of a line that was too long
                line = lines.readline(LONGEST_LINE)


def recorded(plan: Plan, file: Path) -> None:
    from assistant.session import listening
    from assistant.sound import files

    next(files.blocks(file))  # a bad file is refused before a table is made for it
    ear = listening.recogniser(plan.config.hearing)
    with _seated(plan, quiet_mouth(plan.config, plan.output, timed=True)) as (session, greeting):
        terminal.note(greeting, plan.json)
        listening.to_recording(session, ear, file)


def live(plan: Plan, wait: bool) -> None:
    from assistant.reader import reader
    from assistant.session import listening
    from assistant.session.speaking_mouths import LiveMouth
    from assistant.sound.card import SoundCard
    from assistant.sound.devices import device
    from assistant.speaking.speech import Speech

    hearing, speaking = plan.config.hearing, plan.config.speaking
    if not wait:  # before the models load
        device(hearing.microphone, "input"), device(speaking.loudspeaker, "output")
    ear, speech = listening.recogniser(hearing), Speech(speaking)
    reader.make_ready()
    speech.keep_ready([opening for game in GAMES.values() for opening in game.replies.openings])
    with (
        SoundCard(hearing.microphone, speaking.loudspeaker) as card,
        _seated(plan, LiveMouth(speech, card, plan.output), resume=True) as (session, greeting),
    ):
        card.open_when_there() if wait else card.open()
        with terminal.meter(session, plan.json):
            terminal.note(greeting, plan.json)
            session.mouth.deliver(session.referee.state.delivery)
            session.mouth.say(greeting, "listening", session.now)
            listening.to_microphone(session, ear, card.blocks())


def quiet_mouth(config: Config, output: Path | None, timed: bool) -> Mouth:
    if not output:
        return Mouth(timed)
    from assistant.session.speaking_mouths import FileMouth
    from assistant.speaking.speech import Speech

    return FileMouth(Speech(config.speaking), output, timed)


@contextmanager
def _seated(plan: Plan, mouth: Mouth, resume: bool = False) -> Iterator[tuple[Session, str]]:
    """A session on the right table, and the words that say where play stands. Ctrl-C ends it quietly."""
    with closing(mouth), Referee(plan.chance, plan.config.hearing.wake_phrase) as referee:
        last = shelf.names()[:1] if resume and not (plan.game or plan.players) else []
        name = plan.table or next(iter(last), None)
        if not (name and shelf.file_of(name).exists()):
            with suppress(Missing):
                _start(referee, plan, rehearsal=True)  # a bad seating is refused before a table is made for it
        if plan.saved:
            referee.open(name)
        model = plan.config.language_model
        session = Session(referee, mouth, Storyteller(model) if model else None)
        try:
            greeting = _start(referee, plan)
        except Missing:  # the seating, which is asked for as if the game had been started by voice
            _start(referee, replace(plan, game="dice"))
            greeting = session.dialogue.typed(f"{referee.wake}, play {GAMES[plan.game or 'dice'].title}").say
        session.watchers.append(terminal.printer(session, plan.json))
        with _display(session, plan), suppress(KeyboardInterrupt):
            yield session, greeting


@contextmanager
def _display(session: Session, plan: Plan) -> Iterator[None]:
    if not plan.display:
        yield
        return
    from assistant.display.server import serving

    with serving(session, plan.config.display.port, plan.lan) as door:
        if plan.new_code:
            door.renew()
        terminal.note(f"The display is at {door.address('/')}", plan.json)
        if plan.lan:
            terminal.note(f"Phones go to {door.address('/phone')}\n{door.terminal_code()}", plan.json)
            if door.other_hosts:
                terminal.note(f"If they cannot, try {' or '.join(door.other_hosts)} in that address.", plan.json)
        yield


def _start(referee: Referee, plan: Plan, rehearsal: bool = False) -> str:
    state = referee.state
    game = GAMES[plan.game or state.game]
    earlier = state.games.get(game.name) if referee.log.length else None
    if earlier and earlier.players and plan.players not in ((), earlier.players):
        logging.warning("This table is already seated, so --players is ignored. Change the seating by voice.")
    call = Start(game=game.name, players=() if earlier and earlier.players else plan.players)
    if earlier and game.name == state.game and not call.players:
        return f"{game.title}. {game.replies.status(earlier)}"
    try:
        step = rules.apply(state, call, Chance()) if rehearsal else referee.apply(call)
    except Illegal as illegal:
        raise Problem(referee.refusal(illegal)) from illegal
    ready = f"I am ready. Ask me to roll some dice, or say, {referee.wake}, what can I say?"
    return ready if game.name == "dice" else sentences(step.words, step.hint)
