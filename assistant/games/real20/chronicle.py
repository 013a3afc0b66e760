"""Real20 in the chronicle."""

import math
import re
from collections import Counter

from assistant.games import episode
from assistant.games.episode import Data, Episode, Member, Throw, Weight
from assistant.games.real20.state import TICKS_TO_UNLOCK, Hero, State
from assistant.wording import counted, joined

OLYMPIC = 5  # successes needed: rule 3
STARTS_WITH_VERB = re.compile(r"(?!his|this|its)[a-z]*[^s\W]s\b")  # "wrestles the lion"


class Chronicler(episode.Chronicler[State]):
    def __init__(self, episode: Episode, state: State) -> None:
        super().__init__(episode, state)
        self.tried, self.won = Counter[str](), Counter[str]()
        self.undecided = False  # the last roll waits to hear whether it was enough

    @staticmethod
    def renaming(call: Data, events: list[Data]) -> tuple[str, str] | None:
        return (call["hero"], events[0]["name"]) if call["kind"] == "rename_hero" else None

    def read(self, call: Data, event: Data) -> None:
        tell, latest = self.episode.tell, self.episode.latest
        match event:
            case {"kind": "pool_rolled", "task": task, "pool": pool, "successes": successes}:
                self._rolled(task, pool, successes)
            case {"kind": "mojo_changed", "why": "kept" | "lost" as why, "hero": hero, "mojo": mojo} if latest:
                if self.undecided:
                    self._count(hero, won=why == "kept")
                    latest.add("It was enough" if why == "kept" else "It was not enough")
                latest.add(f"That left {hero} with {mojo or 'no'} Mojo" * (why == "lost"))
            case {"kind": "mojo_changed", "why": "threshold", "hero": hero, "threshold": threshold}:
                tell(f"{hero} grew in legend, to a threshold of {threshold}", Weight.MAJOR)
            case {"kind": "ticked", "hero": hero, "unlocked": [*_, rank]}:
                tell(f"The gods noticed {hero}, who earned Divine Favor times {rank}")
            case {"kind": "hero_retired", "name": name}:
                tell(f"{name} {'died' if event.get('died') else 'left the story'}", Weight.TURNING_POINT)

    def _rolled(self, task: Data, pool: int, successes: int) -> None:
        hero, needs, risk, favor = task["hero"], task["needs"], task["risk"], task["favor"]
        who, got = hero or "the table", counted(successes, "success", "successes")
        if about := task.get("about"):
            self.episode.name_stakes(f"{hero} {about}" if hero and STARTS_WITH_VERB.match(about) else about, past=False)
        did = [f"used {joined(task['traits'])}"] * bool(task["traits"]) + [f"risked {risk} Mojo"] * bool(risk)
        did += [f"called on Divine Favor times {favor}"] * bool(favor)
        if needs is None:
            outcome = f"got {got}"
        else:
            outcome = f"{'triumphed' if successes >= needs else 'fell short'}: {got}, needing {needs}"
            self._count(hero, won=successes >= needs)
        is_routine = not (risk or (needs or 0) >= OLYMPIC)
        self.episode.settle(f"{who} {', '.join([*did, f'and {outcome}']) if did else outcome}", is_routine=is_routine)
        self.undecided = needs is None
        if dice := pool + risk:
            difficulty = task["difficulty"] or 10
            text = f"{who} got {got} from {counted(dice, 'die', 'dice')}, at difficulty {difficulty}"
            self.episode.throws.append(Throw(_luck(successes / (favor or 1), dice, difficulty), text))

    def _count(self, hero: str, won: bool) -> None:
        self.tried[hero] += 1
        self.won[hero] += won

    def close(self) -> None:
        for name, hero in self.state.heroes.items():
            tally = f"won {self.won[name]} of {self.tried[name]}"
            sheet = f"{ranks(hero)}. Mojo {hero.mojo}, threshold {hero.threshold}"
            facts = {"Trials": tally} if self.tried[name] else {}
            self.episode.cast.append(Member(name, player=hero.player or "", facts=facts, sheet=sheet))
            if hero.unlocked:
                self.episode.owed.append(f"The gods owe {name} Divine Favor times {joined(hero.unlocked)}.")
            if hero.penalty:
                self.episode.owed.append(f"{name} is {hero.penalty} Mojo short of the threshold.")


def _luck(successes: float, dice: int, difficulty: int) -> float:
    """Roughly, in standard deviations from the mean."""
    chance = (21 - difficulty) / 20
    return (successes - dice * chance) / math.sqrt(dice * chance * (1 - chance))


def sheets(state: State) -> dict[str, dict[str, str]]:
    return {
        name: {
            "Player": hero.player or "",
            "Ranks": ranks(hero),
            "Mojo": f"{hero.mojo}, threshold {hero.threshold}",
            "Divine Favor": ", ".join(
                f"x{rank}: {hero.ticks[rank]} of {full}" for rank, full in TICKS_TO_UNLOCK.items()
            ),
        }
        for name, hero in state.heroes.items()
    }


def ranks(hero: Hero) -> str:
    return ", ".join(f"{trait} {rank}" for trait, rank in hero.ranks.items())
