"""How long each kind of answer takes to say, without the hints that new players get.

python -m benchmarks.answer_lengths

Each scripted evening is typed up to a random point, and then played on at random from the phrases. Of each kind of
call, the answer of median length is spoken and timed.
"""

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

LONG = 6  # seconds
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


def main() -> None:
    rng, speech, said = Random(0), Speech(Speaking()), defaultdict[str, list[str]](list)
    for evening in sorted(EVENINGS.glob("*.txt")) * TABLES:
        for answer in answers(evening.read_text().splitlines(), rng):
            if answer.call and answer.say:
                said[answer.call.kind].append(answer.say)
    typical = {kind: sorted(texts, key=len)[len(texts) // 2] for kind, texts in said.items()}
    seconds = {kind: sum(len(piece) for _, piece in speech.pieces(text)) / RATE for kind, text in typical.items()}
    for kind in sorted(seconds, key=seconds.__getitem__):
        print(f"{seconds[kind]:5.1f} s  {kind}: {typical[kind][:150]}")
    print(f"{sum(length > LONG for length in seconds.values())} of {len(seconds)} kinds take over {LONG} s")


if __name__ == "__main__":
    main()
