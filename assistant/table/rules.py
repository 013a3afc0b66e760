"""One call applied to a whole table: which game takes it, and the words for what came of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from assistant.chance import Chance
from assistant.core import Call, Event, Illegal, Missing
from assistant.games.game import Reply
from assistant.games.registry import GAMES
from assistant.games.seats import MOST_PLAYERS
from assistant.phrases.names import LONGEST, likeness
from assistant.table import calls as c
from assistant.table.state import Delivery, TableState
from assistant.wording import joined, sentences

HINTS = 2  # how many times each step of play gets one
DELIVERY_STEPS = 4

REFUSALS = {
    "not_now": "That is not part of this game.",
    "nothing_to_undo": "There is nothing to take back.",
    "nothing_to_redo": "There is nothing to put back.",
    "no_explanation": "I have no explanation of that.",
    "only_alone": "Ask me for that by itself.",
    "too_few_players": "This game needs at least {fewest} players.",
    "too_many_players": "I can seat {most} players.",
    "too_many_characters": "I can keep {most} sheets for one game. Have me drop some first.",
    "seated_twice": "I have {name} twice. Give one of them a nickname.",
    "sounds_alike": "{name} sounds too much like {other}. Give me a nickname instead.",
    "more_than_a_name": "To seat someone, give me just their name.",
    "unusable_name": "A name needs from 1 to {longest} letters.",
}


@dataclass(frozen=True)
class Step:
    state: TableState
    call: Call  # of several, the last
    reply: Reply
    events: Sequence[Event] = ()
    say_back: str = ""
    hint: str = ""
    faces: Sequence[int] = ()
    parts: Sequence["Step"] = ()  # of several calls, the step of each

    @property
    def words(self) -> str:
        """What came of the call, without questions or hints."""
        return sentences(self.say_back, self.reply.text)


# Answers what a state alone cannot, such as a recap. It is given the steps of the same Several that are not yet saved.
LookUp = Callable[[TableState, Call, Sequence[Step]], Reply | None]


def apply(state: TableState, call: Call, chance: Chance, look_up: LookUp = lambda *_: None) -> Step:
    steps: list[Step] = []
    for each in call.calls if isinstance(call, c.Several) else [call]:
        if each is not call and isinstance(each, c.Undo | c.Redo | c.NewTable | c.Several | c.Conversational):
            raise Illegal("only_alone")
        now, thrown = steps[-1].state if steps else state, len(chance.thrown)
        step = Step(now, each, found) if (found := look_up(now, each, steps)) else _one(now, each, chance)
        steps.append(replace(step, faces=chance.thrown[thrown:]))
    return _with_hint(state, _together(steps) if isinstance(call, c.Several) else steps[0])


def _together(steps: Sequence[Step]) -> Step:
    """Only the last may wait for a language model, or ask a question."""
    first, last = steps[0], steps[-1]
    words: list[str] = []
    for step in steps:
        wish = step.reply.wish if step is not last else None
        words += [step.reply.text if step is first else step.words, wish.worded(None).text if wish else ""]
    return replace(
        last,
        reply=replace(last.reply, text=sentences(*words)),
        say_back=first.say_back,
        events=[event for step in steps for event in step.events],
        faces=[face for step in steps for face in step.faces],
        parts=steps,
    )


def _one(state: TableState, call: Call, chance: Chance) -> Step:
    chance.by_hand = state.by_hand
    match call:
        case c.Status():
            step = Step(state, call, Reply(GAMES[state.game].status(state.games[state.game])))
        case c.Start():
            step = _start(state, call.but(game=call.game or state.game))
        case c.OwnDice():
            text = "You roll, and I will ask for the results." if call.by_hand else "I will roll."
            step = Step(state.but(by_hand=call.by_hand), call, Reply(text))
        case c.Note():
            step = Step(state.but(notes=state.notes + 1), call, Reply(f"Noted: {call.text}."))
        case c.Deliver():
            step = Step(state.but(delivery=_delivery(state.delivery, call)), call, Reply("Like this?"))
        case _:
            step = _in_game(state, call, chance)
    return step


def _in_game(state: TableState, call: Call, chance: Chance) -> Step:
    owner = next((name for name in state.running if isinstance(call, GAMES[name].calls)), None)
    if not owner:
        for game in GAMES.values():
            if game.entrances and isinstance(call, game.calls):
                return _in_game(_start(state, c.Start(game=game.name)).state, call, chance)
    else:
        call = GAMES[owner].prepare(state.games[owner], call, chance)
    claimed = GAMES[state.game].claims(state.games[state.game], call)
    if not (name := state.game if claimed else owner):
        raise Illegal("not_now")
    game, before = GAMES[name], state.games[name]
    after, events = game.apply(before, claimed or call, chance)
    reply = _merged([game.words(event) for event in events])
    return Step(state.with_game(name, after), call, reply, events, game.say_back(before, claimed or call))


def _merged(parts: Sequence[str | Reply]) -> Reply:
    """The events' words in order. The sound, question and timing come from the last event that has any."""
    replies = [part for part in parts if isinstance(part, Reply)] or [Reply()]
    return replace(replies[-1], text=sentences(*(part if isinstance(part, str) else part.text for part in parts)))


def _start(state: TableState, call: c.Start) -> Step:
    game, earlier = GAMES[call.game], None if call.afresh else state.games.get(call.game)
    if earlier and not (call.players or call.leader or game.view(earlier).get("over")):
        return Step(state.but(game=game.name), call, Reply(f"{game.title}. {game.status(earlier)}"))

    seated = (state.games[name].players for name in (state.game, *state.games))
    players = call.players or next(filter(None, seated), ())
    if game.fewest_players and not players:
        raise Missing("seating")
    leader = players[0] if players else ""
    if call.leader:
        named = call.leader
        leader = max(players, key=lambda player: likeness(named, player), default=named)
        if not likeness(named, leader):
            players, leader = (*players, named), named
    _check_seating(players, game.fewest_players)

    started = game.start(players, leader, earlier)
    dice = state.games["dice"].but(players=players)
    state = state.with_game("dice", dice).with_game(game.name, started).but(game=game.name)
    text = sentences(f"{game.title}, with {joined(players)}." if players else f"{game.title}.", game.welcome(started))
    return Step(state, call, Reply(text))


def _check_seating(players: Sequence[str], fewest: int) -> None:
    if len(players) < fewest:
        raise Illegal("too_few_players", fewest=fewest)
    if len(players) > MOST_PLAYERS:
        raise Illegal("too_many_players", most=MOST_PLAYERS)
    for index, name in enumerate(players):
        if len(name) > LONGEST or not any(letter.isalnum() for letter in name):
            raise Illegal("unusable_name", longest=LONGEST)
        if any(likeness(name, other) == 1 for other in players[:index]):
            raise Illegal("seated_twice", name=name)


def _delivery(delivery: Delivery, call: c.Deliver) -> Delivery:
    if call.wordiness:
        return delivery.but(brief=call.wordiness == "brief", chatty=call.wordiness == "chatty")
    volume, speed = (
        max(-DELIVERY_STEPS, min(DELIVERY_STEPS, steps))
        for steps in (delivery.volume + call.volume, delivery.speed + call.speed)
    )
    return delivery.but(volume=volume, speed=speed)


def _with_hint(before: TableState, step: Step) -> Step:
    def reached(state: TableState) -> tuple[str, str]:
        name, hint = GAMES[state.game].hint(state.games[state.game])
        return name and f"{state.game}.{name}", hint

    state = step.state
    name, hint = reached(state)
    if not name or name == reached(before)[0] or not step.words or state.delivery.brief:
        return step
    if (times := state.reached.get(name, 0)) < HINTS:
        return replace(step, state=state.but(reached=state.reached | {name: times + 1}), hint=hint)
    return replace(step, hint=hint) if state.delivery.chatty else step
