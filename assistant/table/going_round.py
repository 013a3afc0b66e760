"""Going round the table: each says "I'm Ana", to take a seat, or so that a typed name is known by its sound."""

from dataclasses import replace

from assistant.core import Call, Illegal
from assistant.games.reply import Reply
from assistant.phrases.names import is_same, tidy
from assistant.phrases.phrase import LIST_PAUSE, Question, reply
from assistant.phrases.slots import fill
from assistant.phrases.vocabulary import ANY_NAME
from assistant.table import naming, sayings, seat_rules
from assistant.table import seat_calls as c
from assistant.table import seat_phrases as p
from assistant.table.calls import Several, Start, Undo
from assistant.table.seating import listed
from assistant.table.state import Round, TableState
from assistant.wording import joined, sentences

# These need no wake phrase while names are being taken, or just after any was read back.
CORRECTIONS = (
    replace(p.SPELL, wake=False),
    reply(f"no (it's | i said | {p.I_AM}) <name:new> [not {p.NAMED}]", c.Rename),
    reply(f"(it's | {p.I_AM}) <name:new> not {p.NAMED}", c.Rename),
    reply(f"[no] not <who:{ANY_NAME}> [it's] <name:new>", c.Rename),
)
# After a greeting the name is a seated person's, who must keep it, and must not be left with another's voice.
SOMEONE_ELSE = reply(
    f"no (it's | i said | {p.I_AM}) {p.MYSELF}", lambda slots: Several(calls=(Undo(), fill(c.Introduce, slots)))
)


def apply(
    state: TableState, call: c.GoRound | c.Introduce | c.Pronounce, heard: sayings.Sounds
) -> tuple[TableState, Reply]:
    match call:
        case c.GoRound() if not state.roster.seating.players:
            return state.but(round=Round(game=state.game)), Reply()
        case c.GoRound(waiting=None):
            return state.but(round=None), _roll_call(state.roster.names("here"), "In turn, say, I'm, and your name.")
        case c.GoRound():
            return state, _roll_call(call.waiting or ())
        case c.Introduce() if call.waiting:
            out_of_turn = state.roster.find(call.names[0])
            name = out_of_turn.name if out_of_turn else call.waiting[0]
            rest = tuple(each for each in call.waiting if each != name)
            return sayings.noted(state, name, call.names[0], heard), _roll_call(rest)
        case c.Introduce():
            return _introduced(state, call, heard)
        case c.Pronounce():
            name = naming.meant(state, call.who, call.said)
            return sayings.noted(state, name, call.said, heard), Reply(f"I will know {name} as {call.said}.")


def as_joining(state: TableState, call: c.Introduce) -> c.Join | None:
    """ "I'm Dev", from someone who has no seat at a table that is under way."""
    if call.game or call.waiting or call.names[1:] or state.round or not state.roster.seating.players:
        return None
    known = state.roster.find(name := tidy(call.names[0]))
    if not known and any(is_same(name, way) for way in naming.ways(state)):
        raise Illegal("not_a_person", name=name)
    return None if known and known.presence == "here" else c.Join(name=name)


def carried_on(before: TableState, after: TableState, call: Call, words: Reply) -> tuple[TableState, Reply]:
    """A round outlasts any mending of names and seats, and ends with any other change."""
    if after.round and isinstance(call, c.Seats | c.Names):
        return after, replace(words, question=words.question or _next_name(after, after.round))
    if before.round and isinstance(call, Start):
        return after, open_to_mending(words)
    return after.but(round=None) if after.round and after != before else after, words


def open_to_mending(words: Reply) -> Reply:
    """For an answer that reads back a name which was only heard."""
    return words if words.question or words.wish else replace(words, question=Question("", CORRECTIONS))


def _introduced(state: TableState, call: c.Introduce, heard: sayings.Sounds) -> tuple[TableState, Reply]:
    is_first = call.game or not (state.round or state.roster.seating.players)
    going = Round(game=call.game or state.game, leader=call.leader) if is_first else state.round
    roster, names = state.roster.with_only(()) if call.game else state.roster, []
    for said in map(tidy, call.names):
        names.append(name := known.name if (known := roster.find(said)) else said)
        seated, roster = roster.seating.players, roster.admitted(name)
        if going and name in seated:
            raise Illegal("seated_twice", name=name)
        roster = roster.in_order([*seated, name]) if going else roster
        state = sayings.noted(state, name, said, heard)
    state, _ = seat_rules.reseated(state.but(round=going), roster)
    if going:
        return state, Reply(f"{joined(names)}.")
    return state, Reply(f"Hello, {joined(names)}.", question=Question("", (SOMEONE_ELSE,)))


def _next_name(state: TableState, going: Round) -> Question:
    """The round ends by itself when nobody else speaks up."""
    seated = state.roster.seating.players
    start = Start(game=going.game, players=seated, leader=going.leader)
    replies = (
        reply(p.EVERYONE, lambda slots: start),
        *CORRECTIONS,
        reply(f"{p.HELLO} ({p.I_AM} <names:new> | <names:new> here)", c.Introduce),
        reply("[and] <list:names>", lambda slots: c.Introduce(names=listed(slots[0][1])), LIST_PAUSE),
    )
    ending = "After the last, say, that's everyone." * (len(seated) == 2)
    return Question(sentences(ending, "Next?" if seated else p.GO_ROUND), replies, in_silence=start if seated else None)


def _roll_call(waiting: tuple[str, ...], words: str = "") -> Reply:
    """Asks each in turn, so that whatever is heard is certain to be that person's name."""
    if not waiting:
        return Reply(sentences(words, "That is everyone."))

    replies = (
        reply(
            "skip [him | her | them] | next | [he's | she's] (not here | away)",
            lambda _: c.GoRound(waiting=waiting[1:]),
        ),
        reply(
            f"{p.HELLO} [{p.I_AM}] {p.MYSELF} [here]",
            lambda slots: fill(c.Introduce, slots, waiting=waiting),
        ),
    )
    return Reply(words, question=Question(f"{waiting[0]}?", replies))
