"""How well the example game takes loose wording, which the reader was never trained on.

python -m benchmarks.outside_game [FILE]        with examples/pearls installed

It is Ana's turn, and everybody has pearls in hand. A request to start is made at a table of free dice.
"""

import sys
from collections import Counter
from pathlib import Path

from assistant.chance import Chance
from assistant.dialogue.dialogue import Dialogue
from assistant.table.calls import Start
from assistant.table.referee import Referee


def outcome(meant: str, said: str) -> tuple[str, str]:
    dialogue = Dialogue(referee := Referee(Chance(0, [6, 6, 6])))
    referee.apply(Start(game="dice" if meant == "start" else "pearls", players=("Ana", "Ben", "Cleo")))
    for _ in range(3 * (meant != "start")):
        dialogue.typed("Dive to depth 2")
    before, answer = referee.state, dialogue.typed(f"Hey table, {said}")
    fields = answer.call.model_dump() if answer.call else {"kind": "ask" if answer.say == "How deep?" else "nothing"}
    made = " ".join(str(fields[name]) for name in ("kind", "depth", "who") if fields.get(name))
    if made == meant and referee.state.game == "pearls":
        return "right", answer.say
    is_asking = bool(dialogue.vocabulary().replies)
    return "wrong" if referee.state is not before else "asked" if is_asking else "missed", answer.say


def main() -> None:
    file, counts = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_suffix(".txt"), Counter[str]()
    for meant, said in (line.split(" | ") for line in file.read_text().splitlines() if not line.startswith("#")):
        result, answer = outcome(meant, said)
        counts[result] += 1
        if result != "right":
            print(f"{result:7}{meant}: {said} -> {answer[:110]}")
    print(f"Of {counts.total()}: {dict(counts)}. Only a wrong one changes the table.")


if __name__ == "__main__":
    main()
