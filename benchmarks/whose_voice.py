"""Could a small head on Whisper's encoder tell who spoke? It would have to err on under 2% of what it attributes.

python -m benchmarks.whose_voice CORPUS SPEECH_COMMANDS REAL_TABLE TRAINING...

TRAINING: folders with a folder or a file for each speaker.
SPEECH_COMMANDS: WORD/SPEAKER_nohash_N.wav, put in fixed seats.
REAL_TABLE: SPEAKER/episode_N_*.wav, as in fordahalibut/speaker-recognition.

The head is a linear discriminant of the mean and deviation of each feature over a second. At each table, five are
enrolled on three clips each, and any other clip goes to the nearest if that one leads the next by a margin.
"""

import hashlib
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from scipy.linalg import eigh

from assistant import paths
from assistant.hearing.whisper import Whisper, log_mel
from assistant.sound import RATE, Samples, files
from benchmarks.corpus import Corpus

SEATS, ENROLLED, MOST_CLIPS, PIECES = 5, 3, 13, 8
DIMENSIONS, SHRINKAGE, SIGNAL_TO_NOISE = 100, 0.3, 15


def statistics(whisper: Whisper, samples: Samples) -> np.ndarray:
    mel = log_mel(samples)
    spectrum = mel.T[: mel.shape[1] // 2 * 2].reshape(-1, 2, len(mel)).mean(axis=1)
    frames = np.hstack([whisper.encode(mel)[: len(spectrum)], spectrum])
    loudness = (10 ** (4 * spectrum)).sum(axis=1) ** 0.5
    mean = np.average(frames, axis=0, weights=loudness)
    return np.concatenate([mean, np.average((frames - mean) ** 2, axis=0, weights=loudness) ** 0.5])


def cached(name: str, make: Callable[[], list[np.ndarray]]) -> np.ndarray:
    file = paths.cache() / "voice-statistics" / f"{hashlib.sha256(name.encode()).hexdigest()[:16]}.npy"
    if not file.exists():
        file.parent.mkdir(exist_ok=True)
        np.save(file, make())
    return np.load(file)


def pieces(speaker: Path) -> Iterator[Samples]:
    """Seconds of speech, from as many recordings as there are."""
    found = sorted(
        file for file in (speaker, *speaker.rglob("[!.]*")) if file.suffix.lower() in (".wav", ".flac", ".mp3")
    )
    for file in (chosen := found[:: -(-len(found) // PIECES) or 1]):
        sound = files.read(file)
        seconds = sound[: len(sound) // RATE * RATE].reshape(-1, RATE)
        yield from seconds[np.argsort(-seconds.std(axis=1))[: -(-PIECES // len(chosen))]]


def trained(speakers: list[np.ndarray]) -> Callable[[np.ndarray], np.ndarray]:
    centre, scale = np.vstack(speakers).mean(axis=0), np.vstack(speakers).std(axis=0)
    within = np.cov(np.vstack([(its - its.mean(axis=0)) / scale for its in speakers]).T)
    between = np.cov(np.array([its.mean(axis=0) / scale for its in speakers]).T)
    axes = eigh(between, within + SHRINKAGE * np.eye(len(within)))[1][:, -DIMENSIONS:]
    return lambda rows: (rows - centre) / scale @ axes


def attributions(table: list[np.ndarray]) -> Iterator[tuple[float, bool]]:
    """For each clip, the margin, and whether the nearest voice was the speaker's."""
    prints = np.array([its[:ENROLLED].mean(axis=0) for its in table])
    prints, table = prints - prints.mean(axis=0), [its - prints.mean(axis=0) for its in table]
    for seat, its in enumerate(table):
        for clip in its[ENROLLED:]:
            cosines = prints @ clip / np.linalg.norm(prints, axis=1) / np.linalg.norm(clip)
            yield float(np.diff(np.sort(cosines))[-1]), bool(cosines.argmax() == seat)


def main(folder: Path, commands: Path, real_table: Path, *training: Path) -> None:
    corpus, whisper = Corpus(folder), Whisper()

    def measured(name: object, clips: Iterator[Samples]) -> np.ndarray:
        return cached(str(name), lambda: [statistics(whisper, clip) for clip in clips])

    def in_a_room(clip: Samples) -> Samples:
        return corpus.in_noise(corpus.from_a_seat(clip)[:RATE], SIGNAL_TO_NOISE)

    speakers = [speaker for each in training for speaker in sorted(each.glob("[!.]*"))]
    rows = [measured(speaker, map(in_a_room, pieces(speaker))) for speaker in speakers]
    head = trained(rows := [its for its in rows if len(its) > 3])
    print(f"Trained on {sum(map(len, rows))} seconds of {len(rows)} speakers")

    words, episodes = defaultdict(list), defaultdict(lambda: defaultdict(list))
    for file in sorted(commands.glob("*/[!.]*.wav"), key=lambda file: (file.name[-5], file)):
        words[file.name.split("_")[0]].append(file)
    for file in sorted(real_table.glob("*/episode_*.wav")):
        if file.parent.name not in ("noise", "Multiple_Speakers"):
            episodes[file.name.split("_")[1]][file.parent.name].append(file)
    seated, seats = [], corpus.seats
    for number, its in enumerate([its for its in words.values() if len(its) >= 10][: 10 * SEATS]):
        corpus.seats = [seats[number % len(seats)]]
        seated.append(measured(its[0], map(in_a_room, map(files.read, its[:MOST_CLIPS]))))
    tables = {
        "Lone words from fixed seats": [seated[at : at + SEATS] for at in range(0, len(seated), SEATS)],
        "Seconds of a real table": [
            [measured(its[0], map(files.read, its[:MOST_CLIPS])) for its in sorted(said.values(), key=len)[-SEATS:]]
            for said in episodes.values()
        ],
    }
    for name, its in tables.items():
        found = sorted((each for table in its for each in attributions([*map(head, table)])), reverse=True)
        curve = (
            f"{share:.0%}: {np.mean([not right for _, right in found[: round(share * len(found))]]):.1%}"
            for share in (1, 0.75, 0.5, 0.25, 0.1)
        )
        print(f"{name}, {len(found)} clips. Share attributed: errors. {'; '.join(curve)}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
