"""How long each kind of answer takes to say, without the hints that new players get.

python -m benchmarks.answer_lengths [SEED]

Each scripted evening is typed up to a random point, and then played on at random from the phrases. Answers to calls
that ask for something to be read are left out. Of the rest, each that may be near the limit is spoken and timed.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random

from assistant.chance import Chance
from assistant.config import Speaking
from assistant.core import Objection
from assistant.dialogue.answer import Answer
from assistant.dialogue.dialogue import Dialogue
from assistant.phrases.examples import wording
from assistant.speaking import RATE
from assistant.speaking.speech import Speech
from assistant.table.calls import Deliver, NewTable, Start
from assistant.table.referee import Referee
from assistant.wording import LONGEST_ANSWER, seconds_to_say

NEAR = 5.2  # seconds, by the estimate
READS = """status help explain recap repeat read_notes read_seats faces saved_rolls counts initiative draw_entry
    suggest_idea read_character suggest_feat read_sheet read_cast read_pool read list_oracles open_chapter redraw
    reread suggest""".split()
TABLES, CALLS = 8, 60  # for each evening
NAMES = ["Oru", "Sabet", "Milo", "Zed"]
FREE = {"new": NAMES, "text": NAMES, "names": ["Finn and Gia"], "aside": ["wisdom"], "dictation": ["to get even"]}
EVENINGS = Path(__file__).with_name("evenings")


def answers(evening: list[str], rng: Random) -> Iterator[Answer]:
    dialogue = Dialogue(referee := Referee(Chance(rng.getrandbits(32))))
    referee.apply(Start(game="dice"))
    referee.apply(Deliver(wordiness="brief"))
    yield from map(dialogue.typed, evening[: rng.randint(5, len(evening))])
    for _ in range(CALLS):
        vocabulary = referee.vocabulary()
        fillers = FREE | {kind: [*names] for kind, names in vocabulary.names.items()}
        any_phrase = wording(rng.choice(vocabulary.phrases), fillers, rng)
        line = rng.choice([any_phrase, rng.choice(vocabulary.phrases).example])
        with suppress(Objection):
            match = vocabulary.match(line.removeprefix("Hey table, "), addressed=True)
            if match and not isinstance(call := match.call(), Start | Deliver | NewTable):
                yield dialogue.entered(call)


def main(seed: int = 0) -> None:
    rng, speech, said = Random(seed), Speech(Speaking()), defaultdict[str, set[str]](set)
    for evening in sorted(EVENINGS.glob("*.txt")) * TABLES:
        for answer in answers(evening.read_text().splitlines(), rng):
            if answer.call and answer.say and answer.call.kind not in READS:
                said[answer.call.kind].add(answer.say)
    every = sorted({text for texts in said.values() for text in texts})
    near = [text for text in every if seconds_to_say(text) > NEAR]
    seconds = {text: sum(len(piece) for _, piece in speech.pieces(text)) / RATE for text in near}
    for text in (long := [text for text in sorted(near, key=seconds.__getitem__) if seconds[text] > LONGEST_ANSWER]):
        print(f"{seconds[text]:5.1f} s  {text}")
    print(f"{len(long)} of {len(every)} different answers, of {len(said)} kinds, take over {LONGEST_ANSWER} s")
    print(f"The estimate was at most {max(seconds[text] - seconds_to_say(text) for text in near):.1f} s short")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
