"""What is said about the cast, their sheets and the campaign."""

from assistant.games.iawa import calls as c
from assistant.games.iawa import makers
from assistant.games.iawa.pieces import DICE, DIE, ENTRY, FORM, LIST, WHO
from assistant.phrases.phrase import DICTATION_PAUSE, Phrase

GM = "[the] (~gm | g m | game master)"
ASSIGNED = f"({FORM} [at] {DICE} | {DICE} [in | for] {FORM})"
ROLE = "(<name:character> [and <merged:character>] | <name:new>)"
STRENGTH = "a [new] [potent <potent=1>] [particular] strength"

PHRASES = (
    Phrase(
        "Ben plays Oru",
        "Takes a character, new or from the cast. “Ben plays Oru and the ferryman” merges two roles",
        [
            f"(<player:player> | {GM}) (plays | is playing | takes) {ROLE}",
            "<player:player> is <name:character>",
            f"<player:new> plays {ROLE}",
        ],
        c.Cast,
    ),
    Phrase(
        "add the ferryman to the cast",
        "Adds a character, who is the GM's until a player takes them",
        [
            "add <name:new> to the cast",
            "new character [called] <name:new>",
        ],
        makers.add_character,
    ),
    Phrase(
        "Oru's covertly is d8",
        "Sets a die outright",
        [
            f"{WHO} 's {FORM} is [now] {DICE}",
            f"set {WHO} 's {FORM} to {DICE}",
        ],
        makers.set_die,
    ),
    Phrase(
        "Oru has covertly d12, directly d10, for myself d8",
        "Assigns dice, checked against the array. The GM's take pairs: “action d10 d6”",
        f"({WHO} [has] | give {WHO}) {ASSIGNED} ([and] {ASSIGNED})* [[and] assign the rest <rest=1>]",
        makers.set_forms,
    ),
    Phrase(
        "assign the rest",
        "Gives out the dice that are left, for everyone or “for Oru”",
        f"assign the rest [of the dice] [(for | to) {WHO}]",
        makers.assign_the_rest,
    ),
    Phrase(
        "Oru has a strength called river lore, with covertly",
        "A particular strength: d8, unless it is “potent” or a die is named",
        [
            f"{WHO} (has | takes) {STRENGTH} [called <name:new>] [{DIE}] [[with | tied to] {FORM} [[at] {DIE}]]",
        ],
        makers.set_strength,
    ),
    Phrase(
        "Oru's best interest is to burn the ferry",
        "Dictates a best interest, which is read back",
        f"{WHO} 's [first | second | other] best interest is <text:dictation>",
        c.AddInterest,
        pause=DICTATION_PAUSE,
    ),
    Phrase(
        "clear Oru's best interests",
        "Removes them",
        f"clear {WHO} 's best (interests | interest)",
        c.ClearInterests,
    ),
    Phrase(
        "read Oru's sheet",
        "Reads it; so do “what are the best interests?”, “who is in the cast?” and “read the We Owe list”",
        [
            f"read {WHO} 's [character] sheet <part=sheet>",
            f"(read | what (are | is) | what's) (the | {WHO} 's) best (interests | interest) <part=interests>",
            f"{WHO} 's best interest is what <part=interests>",
            "(read | (who is | who's) in) the cast <part=cast>",
            f"({GM} | <_:player>) (plays | takes) (the rest | everyone else) <part=cast>",
            f"(read | (who is | who's) on) {LIST} <part=owe>",
        ],
        c.Read,
    ),
    Phrase(
        "who plays whom?",
        "Names each player and their character",
        "(who plays | (who is | who's) playing) (whom | who) <part=players>",
        c.Read,
    ),
    Phrase(
        "drop Oru",
        "Removes a character, sheet and entries too",
        f"(drop | remove) {WHO} [from the cast]",
        c.Drop,
    ),
    Phrase(
        "end the chapter",
        "Ends it, and leaves the We Owe list for when the next one starts",
        ["end (the | this) chapter", "[that's the] end of the chapter"],
        c.EndChapter,
    ),
    Phrase(
        "start a new chapter",
        "Clears the cast, and brings in the head of the We Owe list",
        "[start] ([a] new | [the] next) chapter",
        c.NewChapter,
    ),
    Phrase(
        "Oru returns",
        "Strikes an entry to be in this chapter",
        [
            f"{WHO} returns",
            f"{WHO} strikes {ENTRY} to return",
        ],
        c.Return,
    ),
    Phrase(
        "Oru takes fresh dice",
        "A returning character's choice",
        f"{WHO} takes fresh dice",
        c.FreshDice,
    ),
    Phrase(
        "Oru takes a better strength",
        "The other choice, unless it is a new strength",
        f"{WHO} takes a better strength",
        c.ImproveStrength,
    ),
    Phrase(
        "add Oru to the We Owe list",
        "Or “strike Oru from the list”",
        [
            f"(add | put) {WHO} (to | on) {LIST} <add=1>",
            f"(strike | remove) {WHO} (from | off) {LIST} <add=0>",
        ],
        c.EditOwe,
    ),
)
