"""In a Wicked Age in the chronicle: a chapter at a time."""

from collections import Counter, defaultdict

from assistant.games import episode
from assistant.games.episode import Beat, Data, Episode, Member, Throw, Weight
from assistant.games.iawa import campaign
from assistant.games.iawa.state import Character, State
from assistant.wording import joined, times

ROUNDS = {1: "at a stroke", 2: "in the second round", 3: "in the last round"}
FATES = {"died": "Died", "left_chapter": "Broken, and left the chapter"}


class Chronicler(episode.Chronicler[State]):
    by_evening = False

    def __init__(self, episode: Episode, state: State) -> None:
        super().__init__(episode, state)
        self.roles: dict[str, list[str]] = defaultdict(list)  # the roles that each was renamed from, or took in
        self.fates: dict[str, str] = {}
        self.fought: set[str] = set()
        self.returned: list[str] = []
        self.sides: list[str] = []  # of the conflict under way, once its dice are thrown
        self.round = 1
        self.beaten: set[str] = set()
        self.deal: Beat | None = None  # the latest, until its terms are told

    @staticmethod
    def begins_episode(event: Data) -> bool:
        return bool(event["kind"] == "chapter_began")

    @staticmethod
    def renaming(call: Data, events: list[Data]) -> tuple[str, str] | None:
        return (call["who"], events[0]["who"]) if call["kind"] == "rename_character" else None

    def read(self, call: Data, event: Data) -> None:
        tell = self.episode.tell
        match event:
            case {"kind": "chapter_began", "returning": str(who)} | {"what": "returned", "who": who}:
                self.returned.append(who)
            case {"what": "renamed", "who": who} if call["who"].startswith("the "):
                self.roles[who].append(call["who"])
            case {"what": "merged", "who": role}:
                kept = call["name"] if role == call["merged"] else call["merged"]
                self.roles[kept] += [role, *self.roles.pop(role, [])]
            case {"kind": "achieved", "who": who, "interest": interest}:
                tell(f"{who} achieved a best interest{f': {interest}' * bool(interest)}", Weight.TURNING_POINT)
            case {"kind": "died", "who": who, "how": how}:
                self.fates[who] = FATES["died"]
                self._outcome(f"{who} died{f', {how}' * bool(how)}", Weight.TURNING_POINT)
            case {"what": "left_chapter", "who": who}:
                self.fates[who] = FATES["left_chapter"]
                self._outcome(f"{who} was broken, and left the chapter", Weight.MAJOR)
            case {"kind": "harmed", "who": who, "how": how}:
                self._outcome(f"{who} was {'injured' if how == 'injure' else 'exhausted'}")
            case {"kind": "agreed", "terms": terms}:
                if self.deal:
                    self.deal.add(f"The terms: {terms}")
                    self.deal.weight, self.deal = Weight.TURNING_POINT, None
                else:
                    tell(f"A deal was struck: {terms}", Weight.TURNING_POINT)
            case {"kind": "chapter_ended", "epilogue": str(epilogue)}:
                tell(f"And so it ended: {epilogue}", Weight.TURNING_POINT)
            case _:
                self._read_conflict(event)

    def _read_conflict(self, event: Data) -> None:
        episode = self.episode
        match event:
            case {"kind": "conflict_began"}:
                episode.contest()
            case {"kind": "staked", "about": about}:
                episode.name_stakes(about, past=False)
            case {"kind": "totals_rolled", "totals": totals, "against": against}:
                self.sides += [name for name in totals if name not in self.sides]
                self.fought |= {*totals}
                for name, total in totals.items():
                    if not self.state.characters.get(name, Character()).player:
                        continue
                    foes = joined(other for other in self.sides if other != name)
                    facing = f"to answer a challenge of {against}" if against else f"against {foes}"
                    episode.throws.append(Throw(total, f"{name} threw {total} {facing}"))
            case {"kind": "next", "conflict": conflict}:
                self.round = conflict["round"]
                for defeat in (each for each in conflict["defeats"] if each["loser"] not in self.beaten):
                    self.beaten.add(defeat["loser"])
                    upset = ", against the odds" * _is_upset(conflict["fighters"], defeat["winner"], defeat["loser"])
                    episode.contest().add(f"{defeat['winner']} beat {defeat['loser']} {ROUNDS[self.round]}{upset}")
            case {"what": "spared", "who": who}:
                self.deal = episode.contest()
                self.deal.add(f"{who} made a deal, and went unharmed")
            case {"what": "withdrew", "who": who} if who in self.sides:
                episode.contest().add(f"{who} gave way")
            case {"kind": "conflict_ended", "standing": standing, "by_deal": by_deal}:
                self.deal = episode.contest() if by_deal else self.deal
                episode.settle(self._ending(standing, by_deal))
                self.sides, self.round, self.beaten = [], 1, set()

    def _ending(self, standing: list[str], by_deal: bool) -> str:
        if by_deal:
            return f"{joined(standing) or 'They'} {'fought, and then ' * bool(self.sides)}struck a deal"
        if len(standing) > 1:
            return f"{joined(standing)} were left standing" if self.beaten else f"{joined(standing)} fought to a draw"
        if self.beaten or not self.sides:
            return ""
        return f"{standing[0]} prevailed" if standing else f"{joined(self.sides)} broke off their struggle"

    def _outcome(self, text: str, weight: Weight = Weight.MINOR) -> None:
        if self.sides:
            beat = self.episode.contest()
            beat.add(text)
            beat.weight = max(beat.weight, weight)
        else:
            self.episode.tell(text, weight)

    def close(self) -> None:
        episode, state = self.episode, self.state
        if self.sides and not self.beaten:
            episode.settle(f"The struggle between {joined(self.sides)} is not over")
        episode.title, episode.premise = f"Chapter {state.chapter}", state.when
        episode.before_about = "At stake: "
        if state.opening:
            episode.setting, episode.cards = [state.opening.oracle], state.opening.elements
        present = [name for name in state.characters if name in state.cast or name in self.fates]
        for name in sorted(present, key=lambda name: not state.characters[name].player):
            member = self._member(name, state.characters[name])
            if member.player or member.role or member.facts or name in self.fought:
                episode.cast.append(member)
            else:
                episode.extras.append(name)
        if state.owe:
            entries = Counter(state.owe)
            owed = (
                [f"{name} {times(count)}" for name, count in entries.items()]
                if max(entries.values()) > 1
                else [*entries]
            )
            episode.owed = [f"We owe {joined(owed)}."]
            if first := campaign.head(state):
                episode.owed += [
                    f"{first} is in the next chapter, and {state.characters[first].player} picks the oracle"
                ]

    def _member(self, name: str, character: Character) -> Member:
        wants = [f"{text}{' (achieved)' * (text in character.achieved)}" for text in character.interests]
        facts = {
            "Wanted": "; and ".join(wants),
            "Strength": joined(f"{each.name} (d{each.die}, {each.form})" for each in character.strengths),
            "Fate": self.fates.get(name, "") if name not in self.state.cast else "",
        }
        dice = (f"{form} {f'd{sizes[0]}' if sizes[0] else 'lost'}" for form, sizes in character.forms.items())
        roles = joined(role for role in dict.fromkeys(self.roles[name]) if role != name)
        return Member(
            name,
            role=", ".join(filter(None, [roles, "back from an earlier chapter" * (name in self.returned)])),
            player=character.player or "",
            facts={label: fact for label, fact in facts.items() if fact},
            sheet=", ".join(dice) if character.player else "",  # the GM's dice are not for players' eyes
        )


def _is_upset(fighters: dict[str, Data], winner: str, loser: str) -> bool:
    return bool(fighters[winner]["dice"] < fighters[loser]["dice"])


def sheets(state: State) -> dict[str, dict[str, str]]:
    return {
        name: {
            "Player": character.player or "the GM",
            **{
                form.capitalize(): " ".join(f"d{die}" if die else "0" for die in dice)
                for form, dice in character.forms.items()
            },
            "Strengths": "; ".join(f"{s.name} (d{s.die}, {s.form})" for s in character.strengths),
            "Best interests": "; ".join(character.interests),
        }
        for name, character in state.characters.items()
    } | ({"We Owe": {str(place): name for place, name in enumerate(state.owe, 1)}} if state.owe else {})
