"""Free dice in the chronicle, on their own or beside another game."""

import math
from functools import lru_cache

from assistant.games import episode
from assistant.games.dice.formula import Dice, dice_in
from assistant.games.dice.model import State
from assistant.games.dice.notation import load
from assistant.games.episode import Data, Throw
from assistant.wording import joined


class Chronicler(episode.Chronicler[State]):
    def read(self, call: Data, event: Data) -> None:
        if event["kind"] != "rolled":
            return
        episode, results = self.episode, event.get("results", [event])  # a roll once had a single result
        if episode.under_way and episode.game != "dice":
            return  # whatever is under way is the other game's
        episode.settle(joined(f"{each['dice']} came to {each['total']}" for each in results), is_routine=True)
        if episode.game == "dice":
            for result, who in zip(results, event.get("who") or [""] * len(results)):
                text = f"{f'{who} rolled ' * bool(who)}{result['total']} on {result['dice']}"
                episode.throws += [Throw(_luck(result), text)] if result["throws"] else []


def _luck(result: Data) -> float:
    """How far the faces that counted are from their mean, in standard deviations."""
    excess = variance = 0.0
    for dice, throw in zip(_dice(result["dice"]), result["throws"]):
        low, high = dice.values[0], dice.values[-1]
        excess += sum(face - (low + high) / 2 for face in throw["kept"])
        variance += len(throw["kept"]) * ((high - low + 1) ** 2 - 1) / 12
    return excess / math.sqrt(variance) if variance else 0


@lru_cache(256)
def _dice(written: str) -> tuple[Dice, ...]:
    return tuple(dice_in(load(written)))
