"""Pearls. On your turn, dive for pearls, stash those in your hand, or rob another's hand. Ten stashed wins."""

from pathlib import Path
from typing import Literal

from assistant.chance import Chance
from assistant.core import Call, GameState, Illegal, Said
from assistant.games.game import Game, Language, People, Replies, Rules
from assistant.games.page import Control, Page
from assistant.games.seats import only_for
from assistant.phrases.intent import Intent, Piece
from assistant.phrases.phrase import Phrase


class State(GameState):
    turn: str
    hand: dict[str, int] = {}
    stash: dict[str, int] = {}
    over: bool = False

    @property
    def diver(self) -> str:
        return self.turn if self.turn in self.players or not self.players else self.players[0]  # people may leave


class Dive(Call):
    kind: Literal["dive"] = "dive"
    depth: int


class Stash(Call):
    kind: Literal["stash"] = "stash"


class Rob(Call):
    kind: Literal["rob"] = "rob"
    who: str


def apply(state: State, move: Dive | Stash | Rob, chance: Chance) -> tuple[State, list[Said]]:
    me, hand, stash = state.diver, dict.fromkeys(state.players, 0) | state.hand, dict(state.stash)
    if state.over or not state.players:
        raise Illegal("over")
    if isinstance(move, Dive):  # a die over the depth brings up that many pearls, and any other loses the hand
        if not 1 <= move.depth <= 5:
            raise Illegal("depth")
        hand[me] = hand[me] + move.depth if chance.throw(6) > move.depth else 0
        said = f"{me} comes up with {hand[me] or 'nothing'} in hand, from depth {move.depth}."
    elif isinstance(move, Rob):  # on a four or more
        if move.who == me or not hand.get(move.who):
            raise Illegal("no_loot", who=move.who)
        loot = hand[move.who] * (chance.throw(6) >= 4)
        hand |= {me: hand[me] + loot, move.who: hand[move.who] - loot}
        said = f"{me} gets {loot or 'nothing'} from {move.who}."
    else:
        stash[me], hand[me] = stash.get(me, 0) + hand[me], 0
        said = f"{me} has {stash[me]} stashed."
    over, turn = stash.get(me, 0) >= 10, (state.players * 2)[state.players.index(me) + 1]
    after = state.but(turn=turn, hand=hand, stash=stash, over=over)
    return after, [Said(text=f"{me} wins! {said}" if over else f"{said} {turn} is next.")]


def status(state: State) -> str:
    each = (f"{who}: {state.stash.get(who, 0)} stashed, {state.hand.get(who, 0)} in hand." for who in state.players)
    return " ".join(["The game is over." if state.over else f"{state.diver}'s turn.", *each])


def controls(state: State, seat: str) -> dict[str, Control]:
    dives = {f"Dive {depth}": Control(Dive(depth=depth)) for depth in range(1, 6)}
    return dives | {"Stash": Control(Stash())} | {f"Rob {who}": Control(Rob(who=who)) for who in state.players}


PHRASES = (  # the exact wordings, which need no "Hey table"
    Phrase("Dive to depth 3", "Dives for that many pearls", "[i] dive to [depth] <depth:#1-5>", Dive, wake=False),
    Phrase("Stash my pearls", "Makes your hand safe", "[i] stash (my | the) pearls", Stash, wake=False),
    Phrase("I rob Ben", "Tries for another's hand", "i rob <who:player>", Rob, wake=False),
)
INTENTS = (  # any other wording, from the examples in sentences/
    Intent("dive", "dive[ to depth {depth}]", Dive, {"depth": Piece("#1-5", ask="How deep?")}),
    Intent("stash", "stash your pearls", Stash),
    Intent("rob", "rob {who}", Rob, {"who": Piece("player", ask="Rob whom?")}),
)
REFUSALS = {"over": "Ask me for a new game.", "depth": "Depths run from 1 to 5.", "no_loot": "{who} cannot be robbed."}
GAME = Game(
    name="pearls",
    title="Pearls",
    rules=Rules(State, Dive | Stash | Rob, lambda players, *_: State(players=players, turn=players[0]), apply),
    language=Language(PHRASES, INTENTS, Path(__file__).with_name("sentences")),
    replies=Replies(status, refusals=REFUSALS, welcome=lambda state: f"{state.diver} dives first."),
    people=People(fewest=2, fields=("players", "turn", "hand", "stash")),
    page=Page(controls=controls, as_seat=lambda state, seat, call: only_for(seat, state.diver) or call),
)
