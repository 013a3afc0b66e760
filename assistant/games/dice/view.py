"""Free dice as scripts and the display see them. docs/dice.md lists the fields."""

from typing import Any

from assistant.games.dice import saved, several
from assistant.games.dice.aids import initiative
from assistant.games.dice.model import Rolled, State
from assistant.games.dice.notation import load
from assistant.games.dice.throwing import natural


def view(state: State) -> dict[str, Any]:
    results = _results(state.latest) if state.latest else []
    last = results[-1] if results else {"dice": None, "throws": [], "total": None}
    return {
        "last": last["dice"],
        "throws": last["throws"],
        "total": last["total"],
        "totals": [result["total"] for result in results],
        "results": results,
        "initiative": initiative.order(state),
        "initiative_scores": dict(state.initiative),
        "initiative_turn": state.up,
        "initiative_round": state.round,
        "saved": {str(key): dice for key, dice in saved.every(state).items()},
    } | state.model_dump(mode="json", include={"counts", "timer", "picked"})


def _results(rolled: Rolled) -> list[dict[str, Any]]:
    goal, tests = rolled.against, several.tests([load(result.dice) for result in rolled.results])
    verdicts = ("miss", "hit") if rolled.attack else ("fail", "success")
    return [
        result.model_dump(mode="json")
        | {
            "natural": natural(result),
            "verdict": verdicts[result.total in goal] if goal and is_test else None,
            "label": rolled.who[at] if rolled.who else rolled.name,
            "by": rolled.by,
        }
        for at, (result, is_test) in enumerate(zip(rolled.results, tests))
    ]
