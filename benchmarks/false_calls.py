"""What heytable says unasked in each game, in mid-turn, to recorded talk and to typed transcripts.

python -m benchmarks.false_calls FILE...        recordings, or .tsv files whose last column is speech
"""

import sys
from pathlib import Path

from assistant.chance import Chance
from assistant.dialogue.dialogue import Dialogue
from assistant.dialogue.questions import LAPSE
from assistant.dialogue.room import Still
from assistant.hearing.phoneme_model import Scores
from assistant.hearing.speech_detector import FRAME, FRAME_SECONDS
from assistant.hearing.whisper_recogniser import WhisperRecogniser
from assistant.phrases.vocabulary import Vocabulary
from assistant.sound import Samples, files
from assistant.table.calls import Start
from assistant.table.referee import Referee

MID_TURN = {
    "dice": ["roll a d6"],
    "awesome": ["next player"],
    "real20": ["new hero Milo with prowess 3, wits 2, renown 1", "Milo rolls wits"],
    "iawa": [
        *["Ben plays Oru", "the GM plays Sabet", "assign the rest", "start a conflict"],
        *["Oru acts directly and with love", "Sabet uses action", "roll it"],
    ],
}


def seated(game: str) -> Dialogue:
    dialogue = Dialogue(referee := Referee(Chance(0)), room := Still())
    referee.apply(Start(game=game, players=("Ana", "Ben", "Cleo", "Dev")))
    for line in MID_TURN[game]:
        dialogue.typed(f"Hey table, {line}")
    room.now += LAPSE + 1  # the talk goes on for longer than a question stays open
    dialogue.tick()
    return dialogue


def typed(file: Path) -> None:
    lines = [line.split("\t")[-1] for line in file.read_text("utf-8").splitlines()[1:]]
    for game in MID_TURN:
        dialogue, spoken, chimes = seated(game), 0, 0
        for line in lines:
            if answer := dialogue.typed(line):
                spoken, chimes, dialogue = spoken + bool(answer.say), chimes + (not answer.say), seated(game)
                print(f"  {game}: {line[-70:]!r} -> {answer.say[:40]!r}", file=sys.stderr)
        print(f"{file.name} {game:8} {spoken} answers and {chimes} chimes in {len(lines)} lines")


def recorded(recordings: list[Path]) -> None:
    """One recogniser for each game, side by side, so that the sound is encoded only once."""
    ears = {game: WhisperRecogniser() for game in MID_TURN}
    vocabularies: dict[str, Vocabulary] = {game: seated(game).vocabulary() for game in MID_TURN}
    model, latest = ears["dice"].model, dict[bytes, Scores]()

    def shared(samples: Samples) -> Scores:
        if (key := samples.tobytes()) not in latest:
            latest.clear()
            latest[key] = model(samples)
        return latest[key]

    for file in recordings:
        counts, seconds = dict.fromkeys(MID_TURN, 0), 0.0
        for ear in ears.values():
            ear.model = shared
            ear.reset()
        for frame in files.frames(files.blocks(file), FRAME):
            seconds += FRAME_SECONDS
            for game, ear in ears.items():
                if (heard := ear.feed(frame, vocabularies[game])) and (
                    seated(game).heard(heard) if heard.final else seated(game).foresee(heard)
                ):
                    counts[game] += 1
                    print(f"  {game}: {file.name} {heard}", file=sys.stderr)
        print(f"{file.name} {seconds / 60:.0f} min: {counts}", flush=True)


if __name__ == "__main__":
    given = [Path(name) for name in sys.argv[1:]]
    for transcript in (file for file in given if file.suffix == ".tsv"):
        typed(transcript)
    recorded([file for file in given if file.suffix != ".tsv"])
