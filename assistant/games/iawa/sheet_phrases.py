"""What is said about the cast, their sheets and the campaign."""

from assistant.core import Call
from assistant.games.iawa import calls as c
from assistant.games.iawa.pieces import ENTRY, FORM, LIST, WHO
from assistant.games.iawa.state import Forms
from assistant.phrases.phrase import DICTATION_PAUSE, Phrase
from assistant.phrases.pieces import ABOUT, HAS, IS, REMOVE, SET, TELL, THEIR, does, rename
from assistant.phrases.slots import Slots, fill

GM = "[the] (~gm | g m | game master)"
DIE = "([a] d <die:#4,6,8,10,12> | <die:#0,4,6,8,10,12>)"
DICE = f"{DIE} [[and | plus] {DIE}]"
ASSIGNED = f"({FORM} [at | of | is | to] {DICE} | {DICE} [in | on | for | to] {FORM}) <assigned=1>"
ROLE = "(<name:character> [(and | merged with) <merged:character>] | <name:new>)"
NPC = "(~npc | n p c)"
STRENGTH = "(a | the) [new] [potent <die=10>] [particular] strength"
REST = "[and] assign the rest <rest=1>"


def _forms(slots: Slots) -> Forms:
    forms: Forms = {}
    form, dice = "", list[int]()
    for slot, value in slots:
        if slot == "form":
            form = value
        elif slot == "die":
            dice.append(value)
        elif slot == "assigned":
            forms[form], dice = tuple(dice), []
    return forms


def _set_forms(slots: Slots) -> Call:
    return fill(c.SetForms, slots, who=dict(slots).get("who"), forms=_forms(slots))


PHRASES = (
    Phrase(
        "Ben plays Oru",
        "Takes a character, new or from the cast. “Ben plays Oru and the ferryman” merges two roles",
        f"""(<player:player> | {GM} | <player:new>) ({does("play")} | {does("take")} | claims)
            [the role of] {ROLE}
        | <player:player> ('s character is {ROLE} | (is | will be) <name:character>)
        | {ROLE} is played by (<player:player> | {GM})""",
        c.Cast,
    ),
    Phrase(
        "add the ferryman to the cast",
        "Adds a character, who is the GM's until a player takes them",
        f"""(add | put) <name:new> ((to | in) the cast | as (a character | an {NPC}))
        | (new | add [a | an] [new]) (character | {NPC}) [called | named] <name:new>""",
        c.Cast,
    ),
    Phrase(
        "Oru's covertly is d8",
        "Sets a die outright",
        f"[{SET}] {WHO} 's {FORM} ({IS} | to) {DICE} <assigned=1>",
        lambda slots: fill(c.SetDie, slots, forms=_forms(slots)),
    ),
    Phrase(
        "Oru has covertly d12, directly d10, for myself d8",
        "Assigns dice, checked against the array. The GM's take pairs: “action d10 d6”",
        f"""({WHO} [{HAS} | takes | gets | 's [forms are]] | (give | for) {WHO} | {SET} {WHO} 's)
        {ASSIGNED} ([and] {ASSIGNED})* [{REST}]""",
        _set_forms,
    ),
    Phrase(
        "assign the rest",
        "Gives out the dice that are left, for everyone or “for Oru”",
        f"""(assign | fill in | [you] (pick | do)) (the rest [of the dice] | [the] [remaining] (dice | forms))
        [(for | to) {WHO}] <rest=1> | assign {WHO} 's (dice | forms) <rest=1>""",
        _set_forms,
    ),
    Phrase(
        "Oru has a strength called river lore, with covertly",
        "A particular strength: d8, unless it is “potent” or a die is named",
        f"""(({WHO} ({HAS} | takes | gains) | give {WHO}) {STRENGTH} | add {STRENGTH} for {WHO}
            | {WHO} ('s [particular] strength is | has <name:new> as {STRENGTH}))
        [called | named | of] [<name:new>] [{DIE}]
        [[[(that | and it) goes] with | for | (tied | linked) to | in | on | used | using] {FORM} [[at] {DIE}]]""",
        c.SetStrength,
    ),
    Phrase(
        "Oru's best interest is to burn the ferry",
        "Dictates a best interest, which is read back",
        f"""({WHO} 's [first | second | other] best interest is | 1 of {WHO} 's best interests is
        | (it's in | {SET}) {WHO} 's best interest [[down] as]
        | [add a] best interest for {WHO} [is]) <text:dictation>""",
        c.AddInterest,
        pause=DICTATION_PAUSE,
    ),
    Phrase(
        "clear Oru's best interests",
        "Removes them",
        f"(clear | forget | remove) {WHO} 's best (interests | interest)",
        c.ClearInterests,
    ),
    Phrase(
        "read Oru's sheet",
        "Reads it; so do “what are the best interests?”, “who is in the cast?” and “read the We Owe list”",
        f"""({TELL} {WHO} | (who is [playing] | who plays | tell me about) {WHO}
            | [{ABOUT} | what's on] {WHO} 's ([character] sheet | dice | forms | stats)) <part=sheet>
        | (({ABOUT} the | [{ABOUT}] {WHO} 's) [best] (interests | interest) [(is | are) what]
            | what does {WHO} want) <part=interests>
        | (((who is | who's) in | who are | {ABOUT}) (the (cast | characters) | this chapter) | cast list
            | (what | which) characters do we have) <part=cast>
        | ({GM} | <player:player>) (plays | takes) (the rest | everyone else) <part=cast>
        | ([{ABOUT} | (who is | who's | what's) on] {LIST} | who do we owe) <part=owe>""",
        c.Read,
    ),
    Phrase(
        "rename Oru to Oren",
        "Renames a character",
        rename(WHO),
        c.Rename,
    ),
    Phrase(
        "drop Oru",
        "Removes a character, sheet and entries too",
        f"({REMOVE} | cut) {WHO} [from the cast] | take {WHO} out of the cast",
        c.Drop,
    ),
    Phrase(
        "start a new chapter",
        "Clears the cast, and brings in the head of the We Owe list",
        "[start | begin | [move] on to] ([a] new | [the] next) chapter | end (the | this) chapter",
        c.NewChapter,
    ),
    Phrase(
        "Oru returns",
        "Strikes an entry to be in this chapter",
        f"{WHO} (returns | comes back | (strikes | spends) {ENTRY} to (return | come back)) | bring back {WHO}",
        c.Return,
    ),
    Phrase(
        "Oru takes fresh dice",
        "A returning character's choice",
        f"{WHO} (takes | gets) (fresh | new) dice",
        c.FreshDice,
    ),
    Phrase(
        "Oru takes a better strength",
        "The other choice, unless it is a new strength",
        f"{WHO} ((takes | gets) a better | improves {THEIR}) [particular] strength",
        c.ImproveStrength,
    ),
    Phrase(
        "add Oru to the We Owe list",
        "Or “strike Oru from the list”",
        f"""(add | put) {WHO} (to | on) {LIST} <add=1>
        | ((strike | remove | delete | take | cross [out] | scratch) {WHO} ['s name] (from | off | on) {LIST}
        | strike {WHO} 's entry) <add=0>""",
        c.EditOwe,
    ),
    Phrase(
        "Ben is away",
        "The next chapter skips his entries, and keeps them, until “Ben is back”",
        """<player:player> ((is | 's) (away | absent | not here | leaving) <away=1> | (leaves | takes a break) <away=1>
        | (is | 's) (back | here) <away=0>) [tonight]""",
        c.SetAway,
    ),
    Phrase("Eve joins", "Seats a new player", "<name:new> (joins | is joining) [us | the game | the table]", c.Join),
)
