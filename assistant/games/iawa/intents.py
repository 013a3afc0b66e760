"""This game's calls, as the learned reader knows them. sentences/ has examples of each."""

from assistant.games.iawa import calls as c
from assistant.games.iawa import makers
from assistant.games.iawa.pieces import FORM
from assistant.games.iawa.state import State
from assistant.phrases.intent import Intent, Piece
from assistant.phrases.slots import UNUSED

WHO = Piece("character", ask="Which character?")
EACH = Piece("character", ask="Which character?", each=True)
ANYONE = Piece("character")
SEVERAL = Piece("character", many=True)
ROLE = Piece("character", ask="Which character?", or_new=True)
CHOICE, CHOICES = Piece("choice"), Piece("choice", many=True)
FORMS = Piece("choice", ask="Which form?", many=True, reply=FORM)
DICE = {"who": WHO, "form": CHOICES, "die": Piece("#4,6,8,10,12", many=True)}
STORY = Piece("story")
TOTALS = Piece("#1-12,1-18", many=True)
# A number that only words the call, and so is no stray: "draw four cards", "on to round two".
WORDING = {UNUSED: Piece("#1-4", many=True)}

READINGS = {
    "cast": "read the cast",
    "owe": "read the We Owe list",
    "players": "say who plays whom",
    "sides": "say who is in the conflict",
    "oracle": "say which oracle this is",
    "head": "say who is in the next chapter",
}


def _unpeopled(state: State) -> bool:
    return bool(state.opening and state.opening.unpeopled)


OPENING = (
    Intent(
        "open_chapter",
        "open a [{tone}] chapter [from {oracle}]",
        makers.open_chapter,
        {
            "oracle": Piece("oracle"),
            "rank": Piece("#2-10", many=True),
            "court": CHOICES,
            "suit": CHOICES,
            "when": STORY,
            **WORDING,
        },
        entrance=True,
    ),
    Intent("list_oracles", "list the oracles", c.ListOracles),
    Intent("redraw", "redraw card {place}", c.Redraw, {"place": Piece("#1-4", "Which card?", each=True)}, drastic=True),
    Intent(
        "reread",
        lambda call: f"read card {call.place} again" if call.place else "read the cards again",
        c.Reread,
        {"place": Piece("#1-4", each=True), **WORDING},
    ),
    Intent(
        "name_roles",
        lambda call: f"this card has {' and '.join(role.name for role in call.roles)}",
        makers.name_roles,
        {"names": Piece("text", "Who is in this one?")},
        when=_unpeopled,
    ),
    Intent("skip_roles", lambda call: f"skip {'the rest' if call.rest else 'this card'}", c.NameRoles, when=_unpeopled),
    Intent("suggest", lambda call: f"suggest {'a scene' if call.what == 'scene' else 'best interests'}", c.Suggest),
    Intent("take_interests", "use the oracle's best interests", c.TakeInterests),
)

SHEETS = (
    Intent(
        "cast",
        "{player} plays {name}",
        c.Cast,
        {"player": Piece("player", "Who is the player?", or_new=True, each=True), "name": ROLE},
    ),
    Intent("gm_plays", "the GM plays {name}", c.Cast, {"name": Piece("character", ROLE.ask, or_new=True, each=True)}),
    Intent(
        "merge",
        "merge {name} and {merged}",
        makers.merge,
        {"player": Piece("player"), "name": WHO, "merged": Piece("character", "And which other role?")},
        drastic=True,
    ),
    Intent(
        "add_character",
        "add {name} to the cast",
        makers.add_character,
        {"name": Piece("new", "What are they called?", each=True)},
    ),
    Intent("drop_character", "drop {who} from the cast", c.Drop, {"who": EACH}, drastic=True),
    Intent("rename_character", "rename {who} to {name}", c.Rename, {"who": WHO, "name": Piece("new", "To what?")}),
    Intent("set_forms", "assign those dice to {who}", makers.set_forms, DICE),
    Intent("set_die", "change {who}'s dice", makers.set_die, DICE),
    Intent("swap_dice", "swap {who}'s dice for {form}", c.SwapDice, {"who": WHO, "form": FORMS}),
    Intent(
        "assign_the_rest",
        "assign the rest of the dice [for {who}]",
        makers.assign_the_rest,
        {"who": Piece("character", each=True)},
    ),
    Intent(
        "set_strength",
        "give {who} a strength [called {name}]",
        makers.set_strength,
        {"who": WHO, "name": Piece("text"), "form": CHOICE, "die": Piece("#8,10,12"), "potent": CHOICE},
    ),
    Intent("improve_strength", "{who} takes a better strength", c.ImproveStrength, {"who": WHO}),
    Intent("fresh_dice", "{who} takes fresh dice", c.FreshDice, {"who": WHO}),
    Intent(
        "add_interest",
        "{who}'s best interest is {text}",
        c.AddInterest,
        {"who": EACH, "text": Piece("text", "What is the best interest?")},
    ),
    Intent("clear_interests", "clear {who}'s best interests", c.ClearInterests, {"who": EACH}, drastic=True),
)

QUERIES = (
    Intent("read", lambda call: READINGS[call.part], c.Read),
    Intent(
        "read_sheet",
        lambda call: f"read {call.who or 'everyone'}'s {call.part}",
        c.Read,
        {"who": Piece("character", each=True)},
    ),
    Intent("read_dice", "read that form of {who}'s", c.ReadDice, {"who": WHO, "form": FORMS}),
    Intent("count_entries", "count {who}'s entries", c.CountEntries, {"who": EACH}),
    Intent("conflict_odds", "give the odds [for {who}]", c.Odds, {"who": ANYONE}),
)

CAMPAIGN = (
    Intent("new_chapter", "start a new chapter", c.NewChapter, {"when": STORY, **WORDING}, drastic=True),
    Intent("end_chapter", "end the chapter", c.EndChapter, {"epilogue": STORY, **WORDING}),
    Intent("return_character", "{who} returns for this chapter", c.Return, {"who": EACH}),
    Intent("add_entry", "add {who} to the We Owe list", c.EditOwe, {"who": EACH}),
    Intent("strike_entry", "strike {who} from the We Owe list", c.EditOwe, {"who": EACH}, drastic=True),
)

CONFLICT = (
    Intent("start_conflict", "start a conflict", c.StartConflict, {"who": SEVERAL, "about": STORY}),
    Intent(
        "declare_forms",
        lambda call: f"{call.who or 'the character'} uses {' and '.join(call.forms)}",
        makers.declare,
        {"who": ANYONE, "form": FORMS},
    ),
    Intent("roll_round", "roll for the round", makers.roll, WORDING),
    Intent(
        "rolled",
        lambda call: ", ".join(f"{who} rolled {total}" for who, total in call.totals),
        makers.roll,
        {"roller": SEVERAL, "total": Piece(TOTALS.kind, "What was the roll?", many=True)},
    ),
    Intent(
        "answer",
        lambda call: f"roll the answer for {' and '.join(call.who)}" if call.who else "roll the answer",
        makers.answer,
        {"who": SEVERAL, "by": ANYONE, "own": TOTALS},
    ),
    Intent("pass", "nobody answers [{who}]", c.Pass, {"who": ANYONE}),
    Intent("withdraw", "{who} withdraws", c.Withdraw, {"who": EACH}),
    Intent("buy_die", "{who} strikes an entry for an advantage die", c.BuyDie, {"who": WHO, **WORDING}),
    Intent("harm", "{how} [{who}]", c.Harm, {"who": ANYONE}),
    Intent("deal", "it is a deal", c.Deal, {"terms": STORY}),
    Intent("end_conflict", "end the conflict", c.Deal, drastic=True),
)

TOLD = (
    Intent("terms", "the terms are, {text}", c.Terms, {"text": Piece("text", "What are the terms?")}),
    Intent("died", "{who} dies", c.Die, {"who": EACH, "how": STORY}),
    Intent("achieve", "{who} has achieved a best interest", c.Achieve, {"who": EACH, "place": CHOICE, "text": STORY}),
    Intent("set_time", "the chapter is set {when}", c.SetTime, {"when": Piece("text", "When is it set?"), **WORDING}),
)

INTENTS = (*OPENING, *TOLD, *SHEETS, *QUERIES, *CAMPAIGN, *CONFLICT)
