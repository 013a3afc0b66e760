"""Awesome! in the chronicle. Its events name players, and its story names their characters."""

from collections import Counter

from assistant.games import episode
from assistant.games.awesome.state import Character, State
from assistant.games.episode import Data, Episode, Member, Throw, Weight
from assistant.wording import as_sentence, joined, times

SIDES = 20


class Chronicler(episode.Chronicler[State]):
    def __init__(self, episode: Episode, state: State) -> None:
        super().__init__(episode, state)
        self.verdicts = Counter[tuple[str, str]]()  # by player and vote
        self.losers: list[str] = []  # of the duel under way
        self.in_duel = False

    def read(self, call: Data, event: Data) -> None:
        episode, hero = self.episode, self._hero(event.get("who"))
        match event:
            case {"kind": "turn_rolled", "kept": kept, "against": against}:
                # Low is good. The luckiest roll beats the lowest score, and the unluckiest fails the highest.
                luck = max(0, SIDES - against) if kept <= against else -against
                verdict = "stayed under" if kept < against else "just made" if kept == against else "went over"
                episode.throws.append(Throw(luck, f"{hero} {verdict} a score of {against}, rolling {kept}"))
                self._acted(f"{hero} did it, and {'kept' if kept <= against else 'then lost'} the floor")
            case {"kind": "unanimous", "vote": vote, "who": who}:
                self.verdicts[who, vote] += 1
                self._acted(f"The table found {hero} totally {vote}")
            case {"what": "duel_began"}:
                self.in_duel = True
                episode.contest()
            case {"what": "duel_lost"}:
                self.losers.append(hero)
            case {"kind": "turn", "free_action": "victory"}:
                self._end_duel(f"{hero} beat {joined(self.losers)} in a duel")
            case {"what": "duel_off"} | {"kind": "turn", "score": None} if self.in_duel:
                self._end_duel("A duel was broken off")
            case {"what": "succumbed", "who": who}:
                weakness = self._character(who).weakness
                text = f"{hero} gave in to a Weakness{f': {weakness}' * bool(weakness)}"
                episode.contest().add(text) if self.in_duel else episode.tell(text, Weight.MAJOR)
            case {"what": "sidelined"}:
                episode.tell(f"{hero} was put out of action")
            case {"what": "restored" | "came_back"}:
                episode.tell(f"{hero} came back")
            case {"kind": "strike", "director": director}:
                episode.tell(f"The whole table called {director}'s narration bogus")
            case {"kind": "scene_ended", "scene": scene, "director": director}:
                episode.tell(f"{self._hero(director)} brought scene {scene} to a high five", Weight.MAJOR)
            case {"kind": "game_over", "lost": lost}:
                episode.tell("Three times bogus: everybody lost" if lost else "The credits rolled", Weight.MAJOR)

    def _acted(self, text: str) -> None:
        if not self.in_duel:
            self.episode.settle(text, is_routine=True)

    def _end_duel(self, text: str) -> None:
        self.episode.settle(text)
        self.losers, self.in_duel = [], False

    def _character(self, player: str) -> Character:
        return (self.state.departed | self.state.characters).get(player, Character())

    def _hero(self, player: object) -> str:
        return self._character(player).name or player if isinstance(player, str) else ""

    def close(self) -> None:
        self.episode.premise = as_sentence(self.state.premise)
        for player, character in self.state.characters.items():
            verdicts = [(vote, self.verdicts[player, vote]) for vote in ("awesome", "lame")]
            facts = {
                "Shtick": character.shtick,
                "Weakness": character.weakness,
                "Verdict": joined(f"totally {vote} {times(count)}" for vote, count in verdicts if count),
            }
            member = Member(
                self._hero(player),
                role=character.description,
                player=player if character.name else "",
                facts={label: fact for label, fact in facts.items() if fact},
                sheet=f"Awesome score {character.score}",
            )
            if member.role or member.player or member.facts:
                self.episode.cast.append(member)


def sheets(state: State) -> dict[str, dict[str, str]]:
    return {
        player: {"Character": ch.name, "Shtick": ch.shtick, "Weakness": ch.weakness, "Score": str(ch.score)}
        for player, ch in state.characters.items()
    }
