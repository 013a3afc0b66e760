"""Real20's calls in people's own words. Their examples are in sentences/."""

from dataclasses import replace

from assistant.games.real20 import calls as c
from assistant.games.real20 import makers
from assistant.games.real20.state import State
from assistant.phrases.intent import Intent, Piece
from assistant.phrases.slots import UNUSED

HERO = Piece("hero", ask="Which hero?")
HEROES = replace(HERO, each=True)
ANY_HEROES = Piece("hero", each=True)
TRAITS = Piece("trait", or_new=True, many=True)
POINTS = Piece("#1-4")
TASK = {
    "hero": Piece("hero"),
    "traits": TRAITS,  # one that nobody has is refused by name
    "dice": Piece("#2-20"),
    "fewer": Piece("#1-3"),
    "difficulty": Piece("#5,10,15,20,2-20"),
    "needs": Piece("#1-9"),
    "risk": Piece("#1-5"),
    "all_in": Piece("choice"),
    "favor": Piece("#2-5", many=True),  # zero for its name, and then perhaps its rank
}
CHANGE = TASK | {"without": Piece("trait", many=True)}
MATCHES = {"matched": Piece("#1-4", many=True), "size": Piece("choice", many=True)}
SUCCESSES = Piece("#0-12")
RANKS = {"trait": TRAITS, "rank": Piece("#1-10,1-4", many=True), "same": Piece("#1-5")}
TRAITS_NEEDED = replace(TRAITS, ask="Which attribute or skill?")

POOL = "[{traits}] [{dice} dice] [for {hero}]"
TERMS = "[at difficulty {difficulty}] [needing {needs}] [risking {risk} Mojo]"


def _waits(state: State) -> bool:
    return bool(state.declared)


INTENTS = (
    Intent(
        "roll", f"roll {POOL} {TERMS}", makers.roll, TASK | MATCHES | {"successes": SUCCESSES, "about": Piece("story")}
    ),
    Intent(
        "roll_together",
        f"roll {POOL} {TERMS}",
        makers.roll,
        # Only one pool can wait for its difficulty.
        TASK | {"hero": HEROES, "about": Piece("story"), "difficulty": replace(TASK["difficulty"], ask="How hard?")},
    ),
    Intent(
        "repeat_roll", f"make the last roll again [for {{hero}}] {TERMS}", makers.roll, CHANGE | {"hero": ANY_HEROES}
    ),
    Intent("go_on", f"go on with that roll [with {{traits}}] {TERMS}", makers.roll, CHANGE, unaddressed=_waits),
    Intent(
        "real_dice",
        "the dice showed {successes} successes",
        makers.roll,
        MATCHES | {"hero": Piece("hero"), "successes": replace(SUCCESSES, ask="How many successes?")},
        unaddressed=_waits,
    ),
    Intent("cancel_roll", "drop that roll", c.Cancel, drastic=True),
    Intent(
        "verdict",
        lambda call: "that was enough" if call.enough else "that was not enough",
        c.Verdict,
        unaddressed=lambda state: state.undecided,
    ),
    Intent("odds", f"give the odds [of {{traits}}] [of {{dice}} dice] {TERMS}", makers.odds, CHANGE),
    Intent("count_dice", "count the dice [in {traits}] [for {hero}]", makers.count_dice, TASK),
    Intent("read_pool", "read the last pool's faces", c.ReadFaces),
    Intent("suggest_feat", "suggest a feat", c.SuggestFeat),
    Intent(
        "new_hero",
        "make a new hero called {name}",
        makers.new_hero,
        RANKS
        | {
            "name": Piece("new", ask="What is the hero called?"),
            "player": Piece("player", or_new=True),
            "mojo": Piece("#1-5"),
            "threshold": Piece("#1-4"),
        },
    ),
    Intent("set_ranks", "change {hero}'s {trait}", makers.set_ranks, RANKS | {"hero": HEROES, "trait": TRAITS_NEEDED}),
    Intent(
        "remove_skill",
        "take {trait} off {hero}'s sheet",
        makers.remove_skill,
        {"hero": HEROES, "trait": replace(TRAITS, ask="Which skill?")},
        drastic=True,
    ),
    Intent("give_mojo", "give {hero} [{points}] Mojo", c.Award, {"hero": HEROES, "points": POINTS}),
    Intent("take_mojo", "take [{points}] Mojo from {hero}", makers.take_mojo, {"hero": HEROES, "points": POINTS}),
    Intent(
        "set_value",
        lambda call: f"{'lower' if call.by else 'set'} {call.hero}'s {call.what}",
        c.SetValue,
        {"hero": HEROES, "value": Piece("#0-10", ask="How much?")},
    ),
    Intent(
        "set_ticks",
        "change {hero}'s ticks",
        makers.set_ticks,
        MATCHES | {"hero": HEROES, "count": Piece("#0-4")},
    ),
    Intent(
        "clear_ticks",
        "erase {hero}'s ticks",
        makers.clear_ticks,
        {"hero": HEROES, "size": MATCHES["size"]},
        drastic=True,
    ),
    Intent(
        "time_passes",
        lambda call: f"move on {call.hours} {'hour' if call.hours == 1 else 'hours'}",
        makers.time_passes,
        {"minutes": Piece("#60,90,120"), "hours": Piece("#2-12"), "days": Piece("#2-6"), "weeks": Piece("#2-4")},
    ),
    # The ten of "she is at ten, so raise her threshold" is no stray number.
    Intent("raise_threshold", "raise {hero}'s threshold", c.RaiseThreshold, {"hero": HEROES, UNUSED: Piece("#10")}),
    Intent("read_sheet", "read from {hero}'s sheet", c.ReadSheet, {"hero": HEROES}),
    Intent("read_cast", "say who plays whom", c.ReadCast),
    Intent(
        "compare",
        "say who is best at {trait}",
        c.Compare,
        {"trait": Piece("trait", ask="At what?", or_new=True, each=True)},
    ),
    Intent(
        "claim_hero",
        "{player} plays {hero}",
        c.Claim,
        {"hero": HEROES, "player": Piece("player", ask="Which player?", or_new=True)},
    ),
    Intent(
        "rename_hero",
        "rename {hero} to {name}",
        c.Rename,
        {"hero": HERO, "name": Piece("new", ask="What is the new name?")},
    ),
    Intent("retire_hero", "retire {hero}", c.Retire, {"hero": HEROES}, drastic=True),
)
