"""Starting a game or going back to one, and seating the people who are named for it."""

from contextlib import closing, suppress
from pathlib import Path

from assistant.core import Illegal, Missing
from assistant.errors import Problem
from assistant.games.registry import GAMES
from assistant.phrases.names import check_length, is_same, likeness
from assistant.table import seat_rules, shelf
from assistant.table.calls import Start
from assistant.table.log import Log
from assistant.table.roster import Roster
from assistant.table.state import TableState
from assistant.wording import joined, sentences


def apply(state: TableState, call: Start) -> tuple[TableState, str]:
    state = _with_last_time_s_people(state) if call.same_people and not call.players else state
    game, earlier = GAMES[call.game], None if call.afresh else state.games.get(call.game)
    roster = state.roster
    if state.seated_apart and earlier and earlier.players and not call.players:
        roster = roster.with_only(earlier.players, earlier.stepped_out)
    roster, leader = _seated(roster, call)
    roster.check_size()
    if len(roster.names("here")) < game.people.fewest:
        raise (
            Illegal("too_few_players", fewest=game.people.fewest)
            if call.players or roster.names("away")
            else Missing("seating")
        )

    state = state.but(game=game.name, roster=roster, round=None, seated_apart=state.seated_apart and not call.players)
    players, kept = roster.seating.players, earlier and game.people.reseat(earlier, roster.seating)[0]
    goes_on = kept and not (call.players or call.leader or call.same_people or game.records.view(kept).get("over"))
    state, _ = seat_rules.caught_up(
        state.with_game(game.name, kept if kept and goes_on else game.rules.start(players, leader, kept))
    )
    if goes_on:
        return state, f"{game.title}. {game.replies.status(state.games[game.name])}"
    title = f"{game.title}, with {joined(players)}." if players else f"{game.title}."
    return state, sentences(title, game.replies.welcome(state.games[game.name]))


def last_time(besides: str = "") -> tuple[Path, TableState] | None:
    """The latest saved table that has people at it."""
    for name in shelf.names():
        with suppress(Problem), closing(Log(file := shelf.existing(name))) as log:
            if log.state.roster.seating.players and not (besides and file == shelf.file_of(besides)):
                return file, log.state
    return None


def _with_last_time_s_people(state: TableState) -> TableState:
    """The same people are this table's, or at a new table those of the latest that had any."""
    if state.roster.seating.players:
        return state
    if not (last := last_time()):
        raise Missing("seating")
    players = last[1].roster.seating.players
    sayings = {name: its for name, its in last[1].sayings.items() if name in players}
    return state.but(roster=_only(state.roster, players), sayings=state.sayings | sayings)


def _seated(roster: Roster, call: Start) -> tuple[Roster, str]:
    """The roster with the call's people at the table, and who was named to lead."""
    roster = _only(roster, call.players) if call.players else roster
    if not (said := call.leader or ""):
        return roster, ""
    likest = max(roster.seating.players, key=lambda player: likeness(said, player), default="")
    return _with(roster, likest if likest and likeness(said, likest) else said)


def _only(roster: Roster, players: tuple[str, ...]) -> Roster:
    named: list[str] = []
    for said in players:
        if any(is_same(said, other) for other in named):
            raise Illegal("seated_twice", name=said)
        roster, name = _with(roster, said)
        named.append(name)
    return roster.with_only(named)


def _with(roster: Roster, said: str) -> tuple[Roster, str]:
    """With this person here, and their name as the table spells it."""
    if known := roster.find(said):
        return roster.changed(known.name, presence="here"), known.name
    check_length(said)
    return roster.added(said), said
