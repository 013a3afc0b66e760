"""From the names that were said to the call that starts a game."""

import re

from assistant.core import Call, Missing
from assistant.phrases.names import NOT_NAMES, listed, tidy
from assistant.phrases.slots import Slots, makes
from assistant.phrases.words import plain
from assistant.table.calls import Start


@makes(Start, "seating", "player", "me", "speaker")
def start(slots: Slots) -> Call:
    """Names come as one `seating` or as a `player` each. `me` says that the `speaker` "plays" or "leads"."""
    said = dict(slots)
    if not {"game", "afresh"} & said.keys():
        raise Missing("game")
    if "me" in said and "speaker" not in said:
        raise Missing("speaker")
    players: list[str] = []
    leader, speaker = "", tidy(said.get("speaker", ""))
    for slot, value in slots:
        if slot == "me":
            slot, value = "player" if value == "plays" else "leader", speaker
        if slot == "seating":  # as an answer, it takes the place of the names that would not do
            players = [*(player for player in players if player == speaker), *listed(value)]
        elif slot == "player":
            players.append(tidy(value))
        elif slot == "leader":
            leader = tidy(value)
    if not _ends_in_a_name(said.get("seating", "")) or not all(map(_is_a_name, players)):
        raise Missing("seating")
    if not _is_a_name(leader):
        raise Missing("leader")
    if "seating" in said and "leader" in said and leader not in players:
        *more, leader = listed(leader)  # "Ana and Ben Cleo directs", with no comma
        players += more
    return Start(game=said.get("game", ""), players=tuple(players), leader=leader or None, afresh="afresh" in said)


def _is_a_name(text: str) -> bool:
    return NOT_NAMES.isdisjoint(plain(text))


def _ends_in_a_name(text: str) -> bool:
    """Whether a list stops at its last name, unlike "Ana and Ben tonight". In lower case, a name is one word."""
    last = re.split(r"[,.;&]|\band\b", text)[-1].split()
    return len(last) == 1 if text.islower() else not any(word.islower() for word in last)
