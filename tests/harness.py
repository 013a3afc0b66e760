"""Ways to drive heytable from a test."""

import json
import subprocess
import sys
from collections import defaultdict
from fractions import Fraction
from pathlib import Path

from assistant.chance import Chance
from assistant.dialogue.dialogue import Dialogue
from assistant.dialogue.room import Still
from assistant.hearing.recogniser import Heard
from assistant.table.calls import Start
from assistant.table.referee import Referee

ROOT = Path(__file__).parent.parent


class Table:
    """A table in memory, with a clock that the test moves."""

    def __init__(self, game="dice", players="", faces=(), seed=0, storyteller=None):
        self.referee, self.room = Referee(Chance(seed, faces)), Still()
        self.referee.apply(Start(game=game, players=tuple(players.split())))
        self.dialogue = Dialogue(self.referee, self.room, storyteller)

    def type(self, *lines):
        return [self.dialogue.typed(line) for line in lines][-1]

    def ask(self, *lines):
        return self.type(*(f"Hey table, {line}" for line in lines))

    def hear(self, text, after=1.0, confidence=1.0):
        self.wait(after)
        self.room.last_speech = self.room.now
        return self.dialogue.heard(Heard.of(text, self.room.now - 0.5, self.room.now, confidence, final=True))

    def wait(self, seconds):
        """Whatever it says in that time."""
        said = []
        for _ in range(round(seconds * 10)):
            self.room.now += 0.1
            said.append(self.dialogue.tick().say)
        return "".join(said)

    def __getitem__(self, path):
        return shown(self.referee, path)


def shown(referee, path):
    """A part of the state as scripts see it, such as "scores.Ben"."""
    value = json.loads(json.dumps(referee.view()))
    for key in path.split("."):
        value = value[key]
    return value


def recording(name):
    from assistant.sound import files

    return files.read(ROOT / "tests" / "recordings" / f"{name}.flac")


def command(*arguments):
    """Whatever throws dice or draws cards gets a seed, so that no test passes or fails by luck."""
    lucky = arguments[0] in ("listen", "opening", "roll") and "--seed" not in arguments
    return [sys.executable, "-m", "assistant", *map(str, arguments), *(["--seed", "0"] if lucky else [])]


def heytable(*arguments, lines=(), **options):
    typed = "".join(f"{line}\n" for line in lines)
    return subprocess.run(
        command(*arguments), input=typed, capture_output=True, encoding="utf-8", timeout=600, **options
    )


def objects(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def refusal(done):
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    assert "has a fault:" not in done.stderr
    return done.stderr


class _Branch(Exception):
    pass


class _Scripted(Chance):
    def __init__(self, faces):
        super().__init__(0)
        self.faces = iter(faces)

    def throw(self, sides):
        if (face := next(self.faces, None)) is None:
            raise _Branch(sides)
        return face


def exact(experiment, most_throws=99):
    """The exact chance of each result of `experiment(chance)`, over every way that the dice can fall.

    Runs that need more than `most_throws` are counted under None.
    """
    chances, waiting = defaultdict(Fraction), [((), 1)]
    while waiting:
        faces, ways = waiting.pop()
        try:
            chances[experiment(_Scripted(faces))] += Fraction(1, ways)
        except _Branch as branch:
            if len(faces) == most_throws:
                chances[None] += Fraction(1, ways)
            else:
                waiting += [((*faces, face), ways * branch.args[0]) for face in range(1, branch.args[0] + 1)]
    return dict(chances)
