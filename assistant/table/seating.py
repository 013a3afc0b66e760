"""From the names that were said to the call that starts a game."""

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
    leader = None
    for slot, value in slots:
        if slot == "seating":  # as an answer, it stands in for any names before it
            players = [*listed(value)]
        elif slot == "player" or (slot, value) == ("me", "plays"):
            players.append(tidy(said["speaker"] if slot == "me" else value))
        elif slot in ("leader", "me"):
            leader = tidy(said["speaker"] if slot == "me" else value)
    if not all(map(_is_a_name, players)):
        raise Missing("seating")
    if leader and not _is_a_name(leader):
        raise Missing("leader")
    return Start(game=said.get("game", ""), players=tuple(players), leader=leader, afresh="afresh" in said)


def _is_a_name(text: str) -> bool:
    return NOT_NAMES.isdisjoint(plain(text))
