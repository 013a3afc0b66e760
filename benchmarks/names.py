"""Names by sound, in Kokoro voices that were not trained on, in a room with its noise 15 dB down.

python -m benchmarks.names CORPUS KOKORO_VOICES [--set tuning] [--only tags | set-up] [--verbose]

tags: five typed names are seated, and each is tagged. Then each says "I'm ..." in a roll call, and is tagged again.
      One of the five is also spoken to ("Thanks, Ana"), which is right if it gets no answer.
set-up: a call is right if the table is then as it would be had the call been typed. It "sounds right" if only
      a spelling differs, as Sara does from Sarah.
"""

import argparse
import hashlib
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import numpy as np

from assistant import paths
from assistant.chance import Chance
from assistant.config import Hearing
from assistant.hearing.name_sounds import of_name
from assistant.hearing.phonemes import ipa
from assistant.phrases import words
from assistant.session import listening
from assistant.session.mouth import Mouth
from assistant.session.session import Session
from assistant.sound import Samples, silence
from assistant.table.calls import Start
from assistant.table.referee import Referee
from benchmarks.corpus import Corpus
from training.phonemes.kokoro import KOKORO_RATE, Kokoro
from training.trim import trimmed

UNHEARD = "af_alloy af_jessica af_nova am_eric am_onyx am_santa bf_lily bm_fable".split()
HERE, SIGNAL_TO_NOISE, SEATS = Path(__file__).parent, 15, 5
GREETINGS = ["Thanks", "Hey", "Ask", "Thank", "Bad", "And", "That's", "Okay", "Take", "Back to"]
Say = Callable[[Session, str, int], None]  # text, and the number of the voice
kokoro = cache(Kokoro)


def spoken(text: str, style: Path) -> Samples:
    parts = re.split(r"\S+ /(.*?)/", text)
    sounds = " ".join(part if at % 2 else ipa(part) for at, part in enumerate(parts)).replace(" ,", ",").strip(" .")
    file = paths.cache() / "test-speech" / f"{hashlib.sha256(f'{style.stem} {sounds}'.encode()).hexdigest()[:16]}.npy"
    if not file.exists():
        known = ["$", *(sound for sound in f"{sounds}." if sound in kokoro().vocabulary), "$"]
        vector = np.fromfile(style, np.float32).reshape(-1, 256)[len(known) - 2][None]
        stretch = [*[1] * (len(known) - 1), 0.3]
        file.parent.mkdir(exist_ok=True)
        np.save(file, trimmed(kokoro()(known, style=vector, speed=[1], stretch=stretch, pitch=[1]), KOKORO_RATE))
    return np.asarray(np.load(file), np.float32)


def seated(game: str, *players: str) -> Session:
    referee = Referee(Chance(1))
    referee.apply(Start(game=game, players=players))
    return Session(referee, Mouth())


def tags(chosen: str, say: Say) -> Iterator[tuple[str, str, str]]:
    listed = (HERE / "names.txt").read_text("utf-8").split(f"= {chosen}\n")[1].split("=")[0]
    names = [entry.split() for entry in re.split("; |\n", listed.strip())]
    for first in range(step := len(names) // SEATS):
        group = dict(names[first::step])
        session = seated("awesome", "Gia", "Bob", *group)
        session.typed("Next player")
        name, sounds = [*group.items()][first % SEATS]
        session.watchers.append((answers := []).append)
        say(session, text := f"{GREETINGS[first % len(GREETINGS)]} {name} /{sounds}/", first)
        yield (
            "a name in talk",
            "wrong" if any(answer.call for answer in answers) else "asked" if answers else "right",
            text,
        )
        session.typed("Hey table, never mind" if session.referee.view()["turn"] == "Bob" else "Hey table, undo")
        for row in ("typed", "after the round"):
            for voice, (name, sounds) in enumerate(group.items(), first) if row != "typed" else ():
                session.typed("Hey table, go round the table")
                while not session.typed("Hey table, say that again").say.endswith(f"{name}?"):
                    session.typed("Skip")
                say(session, f"I'm {name} /{sounds}/", voice)
                session.typed("Hey table, never mind")
            for voice, (name, sounds) in enumerate(group.items(), first + 3):  # somebody else tags them
                say(session, f"Tag {name} /{sounds}/", voice)
                turn, asked = session.referee.view()["turn"], session.dialogue.vocabulary().replies
                if turn == "Bob" and asked and session.typed("Yes") and session.referee.view()["turn"] == name:
                    yield row, "right after a yes", name
                else:
                    yield row, "right" if turn == name else "missed" if turn == "Bob" else "wrong", name
                turn = session.referee.view()["turn"]
                session.typed("Hey table, never mind" if turn == "Bob" else "Hey table, undo")


def sounds_alike(word: str, other: str) -> bool:
    return word == other or not {*of_name(word)}.isdisjoint(of_name(other))


def set_up(chosen: str, say: Say) -> Iterator[tuple[str, str, str]]:
    def outcome(session: Session) -> tuple[str, ...]:
        return words.plain(f"{session.referee.view()} {session.typed('Hey table, read the notes').say}")

    lines = [line.split("; ") for line in (HERE / "set_up.txt").read_text("utf-8").splitlines()[1:]]
    for voice, (_, game, text) in enumerate(line for line in lines if line[0] == chosen):
        idle, typed, heard = (seated(game, "Ana", "Ben", "Cleo") for _ in range(3))
        typed.typed(f"Hey table, {re.sub(' /.*?/', '', text)}")
        heard.watchers.append((answers := []).append)
        say(heard, f"Hey table, {text}", voice)
        said, got = " ".join(answer.say for answer in answers), outcome(heard)
        wanted = outcome(typed)
        is_alike = len(got) == len(wanted) and all(sounds_alike(*pair) for pair in zip(got, wanted))
        result = (
            "missed" if got == outcome(idle) else "right" if got == wanted else "sounds right" if is_alike else "wrong"
        )
        yield "set-up", result, f"{text} -> {said[:80]}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("voices", type=Path)
    parser.add_argument("--set", default="test")
    parser.add_argument("--only", choices=["tags", "set-up"])
    parser.add_argument("--verbose", action="store_true")
    args = parser.parse_args()
    corpus, ear, counts = Corpus(args.corpus), listening.recogniser(Hearing()), dict[str, Counter[str]]()

    def say(session: Session, text: str, voice: int) -> None:
        dry = spoken(text, args.voices / f"{UNHEARD[voice % len(UNHEARD)]}.bin")
        wet = np.concatenate([silence(0.6), corpus.from_a_seat(dry), silence(3)])
        listening.listen(session, ear, [corpus.in_noise(wet, SIGNAL_TO_NOISE)])

    for name, run in {"tags": tags, "set-up": set_up}.items():
        for row, result, about in run(args.set, say) if args.only in (None, name) else ():
            counts.setdefault(row, Counter())[result] += 1
            if args.verbose and result != "right":
                print(f"  {row}, {result}: {about}", flush=True)
    for row, its in counts.items():
        print(f"{row}, of {its.total()}:", "; ".join(f"{n / its.total():.0%} {r}" for r, n in its.most_common()))


if __name__ == "__main__":
    main()
