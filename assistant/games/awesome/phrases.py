"""What is said in play in Awesome! PHRASES takes in those of vote_phrases.py and setup_phrases.py too."""

from assistant.games.awesome import calls as c
from assistant.games.awesome import setup_phrases, vote_phrases
from assistant.games.awesome.pieces import THE, WHO
from assistant.games.awesome.state import State
from assistant.games.seats import as_called
from assistant.phrases.phrase import Ask, Names, Phrase

SEVERAL = "<who:player> ([and] <who:player>)*"
I_WILL = "[i | i'll | i will | i'm (going to | gonna) | i (want | 'd like) to]"
I_AM = "[i'm | i am]"
SHTICK = "(with | using | for) [my | his | her | their | the | your | a] (shtick | ~stick) <shtick=1>"
ROLL = "[let's | go ahead and | just | i | i'll | (can | could) you] (roll | ~role)"
FACE = "[a | an] [natural | nat] <rolled:#1-20>"
DUEL = "(duel | ~dual)"

PHRASES = (
    *vote_phrases.PHRASES,
    Phrase(
        "Next player",
        "Ends the Director's turn",
        [
            "[i'm done] next (player | person) ['s turn]",
            "(on to | over to) the next player",
            "[the] director (is | 's) done",
            "next turn",
        ],
        c.NextPlayer,
        wake=False,
        ends_turn=True,
    ),
    Phrase(
        "Ben, your turn",
        "The same",
        f"{WHO} ([it's] your (turn | go) | you're up)",
        c.NextPlayer,
        wake=False,
        ends_turn=True,
        when=lambda state: state.directing and not state.creating,
    ),
    Phrase("next", "The same", ["next", "[i'm] done", "go on", "move on"], c.Done),
    Phrase(
        "Roll it",
        "Rolls against the score",
        [
            f"{ROLL} (it [again] | for it | the (die | dice) | for (me | us))",
            "go ahead and roll",
            "you roll it",
            "roll please",
        ],
        c.RollIt,
        wake=False,
        ends_turn=True,
    ),
    Phrase(
        "Roll with shtick",
        "Rolls two dice and keeps the better",
        [
            f"{ROLL} [it | a d 20] {SHTICK}",
            f"{ROLL} [{THE}] shtick <shtick=1>",
            "shtick roll <shtick=1>",
            f"[i'm] {SHTICK} [so] roll [it]",
        ],
        c.RollIt,
        wake=False,
        ends_turn=True,
    ),
    Phrase("roll", "The same as “Roll it”", "roll", c.RollIt),
    Phrase(
        "Take the other die",
        "Swaps the shtick die, straight after the roll",
        ["[i | i'll] (take | keep | use | want) the other (die | 1 | roll)", "[the] other die"],
        c.OtherDie,
        wake=False,
        when=lambda state: state.other_die,
    ),
    Phrase(
        "I rolled fourteen",
        "A real die in place of the roll; for a shtick, name both",
        f"((i | i've | i have) rolled | my roll is) {FACE} [and {FACE}] [{SHTICK}]",
        c.RollIt,
        wake=False,
        ends_turn=True,
    ),
    Phrase("I got fourteen", "The same", f"(i got | it's | that's) {FACE} [and {FACE}] [{SHTICK}]", c.RollIt),
    Phrase(
        "Tag Cleo",
        "Hands play straight to another player",
        [f"({I_WILL} tag | {I_AM} tagging) [in | out to] {WHO} [in | you're it]", f"tag you're it {WHO}"],
        c.Tag,
        wake=False,
        is_frequent=True,
        ends_turn=True,
    ),
    Phrase(
        "I succumb to my weakness",
        "Ends the turn, and the score goes back to 20",
        [
            f"{I_WILL} (succumb | give in) to [{THE}] weakness",
            f"{I_AM} (succumbing | giving in) to [{THE}] weakness",
            f"(he | she | <by:player>) (succumbs | gives in) to [{THE}] weakness",
            "i succumb",
            "(i use | i'm using) my weakness",
        ],
        c.Succumb,
        wake=False,
        ends_turn=True,
    ),
    Phrase(
        "Sideline Cleo",
        "The Director takes a character out of the action",
        [
            f"({I_WILL} sideline | {I_AM} sidelining | let's sideline) {WHO} ['s character]",
            f"{WHO} (is | 's | gets) sidelined",
        ],
        c.Sideline,
        wake=False,
    ),
    Phrase(
        "Restore Cleo",
        "Brings a sidelined character back",
        [f"({I_WILL} restore | {I_AM} restoring) {WHO}", f"{WHO} (is | 's) restored"],
        c.Restore,
        wake=False,
    ),
    Phrase(
        "I rescue Cleo",
        "The same",
        [
            f"[i] (rescue | revive) {WHO}",
            f"<_:player> (restores | rescues) {WHO}",
            f"{WHO} (is | 's) rescued",
            f"[i] bring ({WHO} back | back {WHO})",
        ],
        c.Restore,
        wake=False,
        when=lambda state: any(character.sidelined for character in state.characters.values()),  # or it is narration
    ),
    Phrase(
        "I challenge Cleo to a duel",
        "Challenges one player or several",
        [
            f"({I_WILL} challenge | {I_AM} challenging | <by:player> challenges) {SEVERAL} (to | for) a {DUEL}",
            f"{WHO} i challenge you to a {DUEL}",
            f"(i challenge | i'm challenging) {SEVERAL}",
            f"[i [want to]] {DUEL} {SEVERAL}",
        ],
        c.Challenge,
        wake=False,
    ),
    Phrase(
        "I accept",
        "Starts the duel, for everyone who has not declined. “Cleo accepts” speaks for one",
        [
            f"[yes] [i | we] accept [the (challenge | {DUEL})]",
            "[challenge] accepted",
            f"{WHO} accepts",
            "you're on",
            "bring it on",
        ],
        c.Accept,
        wake=False,
        when=lambda state: state.challenged,
    ),
    Phrase(
        "I decline",
        "The turn goes on. “Dev declines” takes just one player out",
        [
            f"[no [thanks | thank you]] [i | we] (decline | refuse) [the (challenge | {DUEL})]",
            "[challenge] declined",
            f"{WHO} (declines | refuses)",
            f"no {DUEL}",
            "[no] i (don't accept | 'll pass)",
        ],
        c.Decline,
        wake=False,
        when=lambda state: state.challenged,
    ),
    Phrase(
        "Done",
        "Ends a free action",
        ["[i'm | all] done", "[i'm] finished", "i'm back"],
        c.Done,
        wake=False,
        when=lambda state: state.free_action,
    ),
    Phrase(
        "High five!",
        "Ends the scene; whoever was playing directs the next",
        "[we all | scene's over] high (5 | fives) [everyone | everybody | guys | all (round | around)]",
        c.HighFive,
        wake=False,
        ends_turn=True,
        bare=True,
    ),
    Phrase(
        "No high five",
        "The turn ends, and the scene goes on",
        [
            "[sorry | nope] no high (5 | fives) [from me]",
            "(i withhold | i'm withholding) (my | the) high 5",
            "(i'm | i am) not (high fiving | giving a high 5)",
            "i (refuse to | won't) high 5",
            "<_:player> (didn't | won't) high 5",
        ],
        c.NoHighFive,
        wake=False,
        ends_turn=True,
    ),
    Phrase(
        "what do I need to roll?",
        "Gives the number and the odds. Also “who can I tag?”, “who can vote?” and “who's next?”",
        [
            "what do i need to roll <about=target>",
            "who can i tag <about=tags>",
            "who can vote <about=voters>",
            "(who's | who is | who goes) next <about=next>",
        ],
        c.Query,
    ),
    *setup_phrases.PHRASES,
)

QUESTIONS = {
    "owner": Ask("Whose character?", f"[it's | for] {WHO} ['s [character]]"),
    "die": Ask("What did you roll?", f"[i got | it's | [<by:player>] rolled] {FACE}"),
    "other_die": Ask("And the other die?", f"[and] {FACE}"),
    "shtick_dice": Ask("What are your two dice?", f"[i got | it's] {FACE} [[and] {FACE}]"),
}


def names(state: State) -> Names:
    """A character's name also stands for its player."""
    owners = {character.name: player for player, character in state.characters.items() if character.name}
    return {
        "player": {said: owners[name] for said, name in as_called(owners).items()}
        | as_called([*state.players, *state.departed])
    }
