"""One call applied to a whole table: which game takes it, and the words for what came of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from assistant.chance import Chance
from assistant.core import Call, Event, GameState, Illegal, Told
from assistant.games.registry import GAMES
from assistant.games.reply import Reply, merged
from assistant.phrases.names import tidy
from assistant.table import calls as c
from assistant.table import going_round, naming, seat_calls, seat_rules, starting
from assistant.table.sayings import Sounds
from assistant.table.state import Delivery, TableState
from assistant.wording import sentences

HINTS = 2  # how many times each step of play gets one
DELIVERY_STEPS = 4

REFUSALS = {
    "not_now": "That is not part of this game.",
    "faulty_game": "{game} has a fault, so nothing changed: {fault}.",
    "nothing_to_undo": "There is nothing to take back.",
    "nothing_to_redo": "There is nothing to put back.",
    "no_explanation": "I have no explanation of that.",
    "not_yours": "That is for {who} to do.",
    "only_alone": "Ask me for that by itself.",
    "too_few_players": "This game needs at least {fewest} players.",
    "miscounted": "You said {count}, but I have {names}. Tell me the game and the names again.",
    "too_many_players": "I can seat {most} players.",
    "too_many_people": "I can remember {most} people at one table. Ask me for a new table.",
    "has_left": "{who} has left. Tell me if {who} is back.",
    "already_away": "{who} is already away.",
    "already_here": "{who} is already here.",
    "swap_takes_two": "Give me two people to swap at a time.",
    "no_such_name": "I have nobody and nothing called {who}.",
    "not_a_person": "{name} is a name in the game. To seat a person of that name, say, {name} joins.",
    "same_name": "That changes nothing: I already have {name}, spelled {letters}.",
    "not_letters": "Spell it a letter at a time, like J, O, A, N.",
    "too_many_characters": "I can keep {most} sheets for one game. Have me drop some first.",
    "seated_twice": "I have {name} twice. Give one of them a nickname.",
    "sounds_alike": "{name} sounds too much like {other}. Give me a nickname instead.",
    "unusable_name": "A name needs from 1 to {longest} letters.",
}


@dataclass(frozen=True)
class Step:
    state: TableState
    call: Call  # of several, the last
    reply: Reply
    events: Sequence[Event] = ()
    hint: str = ""
    faces: Sequence[int] = ()
    parts: Sequence["Step"] = ()  # of several calls, the step of each

    @property
    def words(self) -> str:
        """What came of the call, without questions or hints."""
        return self.reply.text

    @property
    def leaves_a_mark(self) -> bool:
        """Whether it belongs in the history even if the state is as it was."""
        teaches_a_voice = any(isinstance(step.call, seat_calls.Introduce) for step in (self, *self.parts))
        return bool(self.faces) or teaches_a_voice or any(isinstance(event, Told) for event in self.events)

    @property
    def sound(self) -> str:
        return self.reply.sound or "rattle" * bool(self.faces)


# Answers what a state alone cannot, such as a recap. It is given the steps of the same Several that are not yet saved.
LookUp = Callable[[TableState, Call, Sequence[Step]], Reply | None]


def apply(
    state: TableState, call: Call, chance: Chance, look_up: LookUp = lambda *_: None, heard: Sounds | None = None
) -> Step:
    steps: list[Step] = []
    for each in call.calls if isinstance(call, c.Several) else [call]:
        if each is not call and isinstance(each, c.Undo | c.Redo | c.NewTable | c.Several | c.Conversational):
            raise Illegal("only_alone")
        now, thrown = steps[-1].state if steps else state, len(chance.fallen)
        step = Step(now, each, found) if (found := look_up(now, each, steps)) else _one(now, each, chance, heard or {})
        steps.append(replace(step, faces=[face for _, face in chance.fallen[thrown:]]))
    return _with_hint(state, _together(steps) if isinstance(call, c.Several) else steps[0])


def _together(steps: Sequence[Step]) -> Step:
    """Only the last may wait for a language model, or ask a question."""
    last = steps[-1]
    words: list[str] = []
    for step in steps:
        wish = step.reply.wish if step is not last else None
        words += [step.words, wish.worded(None).text if wish else ""]
    return replace(
        last,
        reply=replace(last.reply, text=sentences(*words)),
        events=[event for step in steps for event in step.events],
        faces=[face for step in steps for face in step.faces],
        parts=steps,
    )


def _one(state: TableState, call: Call, chance: Chance, heard: Sounds) -> Step:
    chance.by_hand = state.by_hand
    match call:
        case c.Status():
            step = Step(state, call, Reply(GAMES[state.game].replies.status(state.games[state.game])))
        case c.Start():
            step = _start(state, call.but(game=call.game or state.game))
        case c.OwnDice():
            text = "You roll, and I will ask for the results." if call.by_hand else "I will roll."
            step = Step(state.but(by_hand=call.by_hand), call, Reply(text))
        case c.Note():
            step = Step(state.but(notes=state.notes + 1), call, Reply(f"Noted: {call.text}."))
        case c.About():
            step = Step(state, call, Reply(f"For the chronicle: {call.text}."), [Told(kind="told")])
        case c.Deliver():
            step = Step(state.but(delivery=_delivery(state.delivery, call)), call, Reply("Like this?"))
        case seat_calls.Rename():
            step = _rename(state, call, chance)
        case _ if GAMES[state.game].rules.claims(state.games[state.game], call):
            step = _in_game(state, call, chance)
        case seat_calls.Introduce() if joining := going_round.as_joining(state, call):
            step = _change_seats(state, joining)
        case seat_calls.Pronounce() | seat_calls.GoRound() | seat_calls.Introduce():
            after, reply = going_round.apply(state, call, heard)
            step = Step(after, call, reply)
        case _ if isinstance(call, seat_calls.Seats):
            step = _change_seats(state, call)
        case _:
            step = _in_game(state, call, chance)
    after, reply = going_round.carried_on(state, step.state, call, step.reply)
    after = naming.noting_new_names(state, after, heard)
    if heard and after != state and after.just_named:
        reply = going_round.open_to_mending(reply)
    return replace(step, state=after, reply=reply)


def _rename(state: TableState, call: seat_calls.Rename, chance: Chance) -> Step:
    old, new = naming.meant(state, call.who, call.name), tidy(call.name)
    if its_own := naming.in_game(state, old, call.name):
        return _in_game(state, its_own, chance)
    return Step(naming.person_renamed(state, old, new), call.but(who=old, name=new), Reply(f"{new} it is."))


def check(state: TableState, call: Call, chance: Chance) -> None:
    """Raises what the rules object with. A running game's own call is spared the words and the table's upkeep."""
    chance.by_hand = state.by_hand
    if _owner(state, call):
        _played(state, call, chance)
    else:
        apply(state, call, chance)


def _owner(state: TableState, call: Call) -> str | None:
    return next((name for name in state.running if isinstance(call, GAMES[name].rules.calls)), None)


def _played(state: TableState, call: Call, chance: Chance) -> tuple[str, Call, GameState, Sequence[Event]]:
    """The game that takes the call, the call as it is saved, and what comes of it."""
    if owner := _owner(state, call):
        call = GAMES[owner].rules.prepare(state.games[owner], call, chance)
    claimed = GAMES[state.game].rules.claims(state.games[state.game], call)
    if not (name := state.game if claimed else owner):
        raise Illegal("not_now")
    return name, call, *GAMES[name].rules.apply(state.games[name], claimed or call, chance)


def _in_game(state: TableState, call: Call, chance: Chance) -> Step:
    for game in () if _owner(state, call) else GAMES.values():
        if game.language.entrances and isinstance(call, game.rules.calls):
            return _in_game(_start(state, c.Start(game=game.name)).state, call, chance)
    name, call, after, events = _played(state, call, chance)
    reply = merged([GAMES[name].replies.words(event) for event in events])
    state = seat_rules.following(state.with_game(name, after), state.games[name], after)
    return Step(state, call, reply, events)


def _start(state: TableState, call: c.Start) -> Step:
    state, text = starting.apply(state, call)
    return Step(state, call, Reply(text))


def _change_seats(state: TableState, call: seat_calls.Seats) -> Step:
    roster, text = seat_rules.apply(state.roster, call)
    state, events = seat_rules.reseated(state, roster)
    return Step(state, call, merged([GAMES[state.game].replies.words(event) for event in events] or [text]), events)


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
        name, hint = GAMES[state.game].replies.hint(state.games[state.game])
        return name and f"{state.game}.{name}", hint

    state = step.state
    name, hint = reached(state)
    if not name or name == reached(before)[0] or not step.words or state.delivery.brief:
        return step
    if (times := state.reached.get(name, 0)) < HINTS:
        return replace(step, state=state.but(reached=state.reached | {name: times + 1}), hint=hint)
    return replace(step, hint=hint) if state.delivery.chatty else step
