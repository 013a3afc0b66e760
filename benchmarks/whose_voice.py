"""How often a voice is taken for somebody's, and how often wrongly, for real people who were not trained on.

python -m benchmarks.whose_voice CORPUS AN4 PLAY MEETINGS [--set tuning]

AN4: the speakers that training leaves out, six to a table. Each recording is in another room, with noise 15 dB down.
PLAY: SPEAKER/episode_N_MILLISECONDS_*.wav, as in fordahalibut/speaker-recognition. A real table..
MEETINGS: .wav and .rttm files, as in pyannote-audio's tests/data. Real rooms, through one distant microphone.

Each person is first heard for a second, as in the round, or for five. Speech is cut to the length of the call.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby
from pathlib import Path

import numpy as np

from assistant.dialogue.voices import Lesson, Voices
from assistant.hearing.recogniser import Print
from assistant.hearing.voice_model import VoiceModel
from assistant.sound import RATE, Samples, files, silence
from benchmarks.corpus import Corpus
from training.phonemes.people import AN4_TESTED
from training.trim import trimmed

SEATS, SIGNAL_TO_NOISE, MOST_TURNS = 6, 15, 14
LESSONS = {"the round": [1], "five seconds": [1, 2, 2]}
CALLS = [2, 1, 0.5]  # seconds
Model = Callable[[Samples], Print]
Table = list[list[Samples]]  # each person's turns


def in_rooms(folder: Path, corpus: Corpus, is_tuning: bool) -> Iterator[Table]:
    def heard(file: Path) -> Samples:
        dry = trimmed(files.read(file), RATE)[: 2 * RATE]
        return corpus.in_noise(np.concatenate([silence(0.05), corpus.from_a_seat(dry)[: len(dry)]]), SIGNAL_TO_NOISE)

    speakers = AN4_TESTED[::3] if is_tuning else [name for name in AN4_TESTED if name not in AN4_TESTED[::3]]
    for _ in range(4):
        seated = corpus.rng.sample(speakers, len(speakers) // SEATS * SEATS)
        recordings = [sorted(folder.rglob(f"*-{name}-b.wav")) for name in seated]
        people = [[heard(file) for file in corpus.rng.sample(its, len(its))] for its in recordings]
        yield from (people[at : at + SEATS] for at in range(0, len(people), SEATS))


def at_play(folder: Path, is_tuning: bool) -> Iterator[Table]:
    pieces = defaultdict(lambda: defaultdict(dict))
    for file in folder.glob("[a-z]*/episode_*.wav"):
        episode, start = map(int, file.name.split("_")[1:3])
        if file.parent.name != "noise" and (episode % 3 == 0) == is_tuning:
            pieces[episode][file.parent.name][start] = file
    for _, people in sorted(pieces.items()):
        runs = (groupby(enumerate(sorted(its.items())), lambda p: p[1][0] - 1000 * p[0]) for its in people.values())
        yield [[np.concatenate([files.read(file) for _, (_, file) in run]) for _, run in its] for its in runs]


def in_meetings(folder: Path) -> Iterator[Table]:
    """Only where one person talks. AMI numbers a meeting's four speakers in a row."""
    talk = defaultdict(lambda: defaultdict(lambda: np.zeros(31 * RATE, bool)))
    for line in (
        line.split() for file in sorted(folder.glob("*.rttm")) for line in file.read_text("utf-8").splitlines()
    ):
        start, seconds = float(line[3]), float(line[4])
        talk[line[1]][line[7]][round(start * RATE) : round((start + seconds) * RATE)] = True
    tables = defaultdict(lambda: defaultdict(list))
    for name, speaking in talk.items():
        sound = files.read(next(folder.glob(f"{name[:2]}?{name[3:]}.wav")))
        for speaker, its in speaking.items():
            edges = np.flatnonzero(np.diff(its & (sum(speaking.values()) == 1), prepend=False, append=False))
            turns = (
                sound[at : min(end, at + 2 * RATE)]
                for first, end in edges.reshape(-1, 2)
                for at in range(first, end, 2 * RATE)
            )
            tables[name[:3], (int(speaker[3:]) - 2) // 4][speaker] += turns
    return ([*people.values()] for people in tables.values() if len(people) > 1)


def outcomes(table: Table, lessons: list[float], seconds: float, strangers: int, model: Model) -> Iterator[str]:
    voices, calls = Voices(), []
    for person, turns in enumerate(table):
        turns = [turn for turn in turns if len(turn) >= 0.5 * RATE]
        for length, turn in zip(lessons, turns) if person >= strangers else ():
            turn = turn[: round(length * RATE)]
            voices.learn(person, Lesson(model(turn), len(turn) / RATE))
        calls += [(person, turn) for turn in turns[len(lessons) :] if len(turn) >= 0.75 * seconds * RATE][:MOST_TURNS]
    for person, turn in calls:
        turn = turn[: round(seconds * RATE)]
        taken = voices.whose(model(turn), len(turn) / RATE, range(len(table)))
        yield "unsure" if taken is None else "right" if taken == person else "wrong"
        means = {each: voices.mean(each).print for each in voices.people}
        cosines = {each: np.dot(model(turn), mean) / np.linalg.norm(mean) for each, mean in means.items()}
        yield "nearest" if max(cosines, key=cosines.get) == person else "another"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("corpus", "an4", "play", "meetings"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--set", default="test", choices=["test", "tuning"])
    args = parser.parse_args()
    network, is_tuning = VoiceModel(), args.set == "tuning"
    remembered = cache(lambda sound: tuple(network(np.frombuffer(sound, np.float32)).tolist()))

    def model(turn: Samples) -> Print:
        return remembered(turn.tobytes())

    simulated = [*in_rooms(args.an4, Corpus(args.corpus), is_tuning)]
    places = {
        "Simulated rooms": (0, simulated),
        "The same, with two never introduced": (2, simulated),
        "A real table": (0, [*at_play(args.play, is_tuning)]),
        "Real meetings": (0, [] if is_tuning else [*in_meetings(args.meetings)]),
    }
    for place, (strangers, tables) in places.items():
        for seconds in CALLS:
            for after, lessons in LESSONS.items():
                found = Counter(
                    each for table in tables for each in outcomes(table, lessons, seconds, strangers, model)
                )
                taken, calls = found["right"] + found["wrong"], found["nearest"] + found["another"]
                print(
                    f"{place}, {seconds} s, after {after}: {taken} of {calls} attributed, {found['wrong']} wrongly.",
                    end=" ",
                )
                print(f"The nearest voice was the speaker's in {found['nearest']}")


if __name__ == "__main__":
    main()
