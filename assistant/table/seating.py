"""From the names that were said to the call that starts a game."""

import re

from assistant.core import Call, Illegal, Missing
from assistant.phrases.names import tidy
from assistant.phrases.slots import Slots, makes
from assistant.table.calls import Start
from assistant.table.seat_calls import Introduce
from assistant.wording import joined


@makes(Start, "seating", "player", "me", "speaker", "same", "count")
def start(slots: Slots) -> Call:
    """Names come as one `seating` or as a `player` each. `me` says that the `speaker` "plays" or "leads".

    If the table `asked` who is playing, one name alone is the `first` of a round.
    """
    said = dict(slots)
    if not {"game", "afresh"} & said.keys():
        raise Missing("game")
    if not {"seating", "player"} & said.keys():  # "it's me and some friends" names nobody
        slots = tuple(slot for slot in slots if slot != ("me", "plays"))
    if "me" in dict(slots) and not {"speaker", "first"} & said.keys():
        raise Missing("speaker")
    players: list[str] = []
    leader, speaker = "", tidy(said.get("speaker") or said.get("first", ""))
    for slot, value in slots:
        if slot == "me":
            slot, value = "player" if value == "plays" else "leader", speaker
        if slot == "seating" or (slot == "player" and "," in value):
            players += listed(value)
        elif slot in ("player", "first"):
            players.append(tidy(value))
        elif slot == "leader":
            leader = tidy(value)
    if "seating" in said and "leader" in said and "asked" not in said and leader not in players:
        *more, leader = listed(leader)  # "Ana and Ben Cleo directs", with no comma
        players += more
    call = Start(game=said.get("game", ""), leader=leader or None, afresh="afresh" in said, same_people="same" in said)
    if "asked" in said and len(players) == 1:
        return Introduce(names=tuple(players), game=call.game, leader=call.leader)
    named = [name for name in dict.fromkeys([*players, leader]) if name]
    if players and said.get("count") not in (None, len(named), len(named) - bool(leader)):  # a GM may go uncounted
        raise Illegal("miscounted", count=said["count"], names=joined(named))
    return call.but(players=tuple(players))


def listed(text: str) -> tuple[str, ...]:
    """The names in "Ana, Mary Jo and Ben". A recogniser may leave the commas out. "Three of us" is nobody."""
    parts = re.split(r"[,.;&]|\b(?:and|then)\b" if "," in text else r"[\s.;&]|\b(?:and|then)\b", text, flags=re.I)
    return tuple(tidy(part) for part in parts if part.strip() and not part.endswith(" of us"))
