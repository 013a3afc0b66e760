"""What is said in play in Awesome! PHRASES takes in those of setup_phrases.py too."""

from assistant.games.awesome import calls as c
from assistant.games.awesome import setup_phrases
from assistant.games.awesome.pieces import THE, WHO
from assistant.games.awesome.state import State
from assistant.games.seats import as_called
from assistant.phrases.phrase import Ask, Names, Phrase
from assistant.phrases.pieces import THEIR, i_do

SEVERAL = f"{WHO} ([and] {WHO})*"
VOTE = "(awesome <vote=awesome> | lame <vote=lame> | bogus <vote=bogus>)"
SHTICK = f"(with | using | for) [{THE} | a] (shtick | ~stick) <shtick=1>"
ROLL = "[let's | go ahead and | just | i | i'll | (can | could) you] (roll | ~role)"
FACE = "[a | an] [natural | nat] <rolled:#1-20>"
FACES = f"{FACE} [and {FACE}] [{SHTICK}]"
DUEL = "(duel | ~dual)"


VOTES = (
    Phrase("Awesome!", "One vote, worth a point", "awesome <vote=awesome>", c.Vote, wake=False, bare=True),
    Phrase("Lame!", "One vote, which costs a point", "lame <vote=lame>", c.Vote, wake=False, bare=True),
    Phrase("Bogus!", "One objection to the Director", "bogus <vote=bogus>", c.Vote, wake=False, bare=True),
    Phrase(
        "Totally awesome!",
        "Stands for everyone. So do totally lame and totally bogus",
        f"totally {VOTE} <totally=1>",
        c.Vote,
        wake=False,
        bare=True,
    ),
)

PHRASES = (
    *VOTES,
    Phrase(
        "Awesome from Cleo",
        "A vote that belongs to a seat, and replaces that seat's last one",
        f"""[that's] [a | an | 1] {VOTE} from <seats:player>
        | <seats:player> (votes | calls | says | gives it (a | an))
        {VOTE} | <seats:player> changes {THEIR} vote to {VOTE}
        | (this is <seats:player> | <seats:player> here) {VOTE}""",
        c.Vote,
        wake=False,
    ),
    Phrase(
        "Next player",
        "Ends the Director's turn",
        """[i'm done] next (player | person) ['s turn] | (on to | over to) the next player
        | [the] director (is | 's) done
        | next turn""",
        c.NextPlayer,
        wake=False,
    ),
    Phrase(
        "Ben, your turn",
        "The same",
        f"{WHO} ([it's] your (turn | go) | you're up)",
        c.NextPlayer,
        wake=False,
        when=lambda state: state.directing and not state.creating,
    ),
    Phrase("next", "The same", "next | [i'm] done | go on | move on", c.Done),
    Phrase(
        "Roll it",
        "Rolls against the score",
        f"""{ROLL} (it [again] | for it | the (die | dice) | for (me | us)) | go ahead and roll | you roll it
        | roll please""",
        c.RollIt,
        wake=False,
    ),
    Phrase(
        "Roll with shtick",
        "Rolls two dice and keeps the better",
        f"""{ROLL} ([it | a d 20] {SHTICK} | [{THE}] shtick <shtick=1>) | shtick roll <shtick=1>
        | [i'm] {SHTICK} [so] roll [it]""",
        c.RollIt,
        wake=False,
    ),
    Phrase("roll", "The same as “Roll it”", "roll", c.RollIt),
    Phrase(
        "Take the other die",
        "Swaps the shtick die, straight after the roll",
        "[i | i'll] (take | keep | use | want) the other (die | 1 | roll) | [the] other die",
        c.OtherDie,
        wake=False,
        when=lambda state: state.other_die,
    ),
    Phrase(
        "I rolled fourteen",
        "A real die in place of the roll; for a shtick, name both",
        f"((i | i've | i have) rolled | my roll is) {FACES}",
        c.RollIt,
        wake=False,
    ),
    Phrase("I got fourteen", "The same", f"(i got | it's | that's) {FACES}", c.RollIt),
    Phrase(
        "Tag Cleo",
        "Hands play straight to another player",
        f"""{i_do("tag", "tagging")} [in | out to] {WHO} [in | you're it] | tag you're it {WHO}""",
        c.Tag,
        wake=False,
    ),
    Phrase(
        "I succumb to my weakness",
        "Ends the turn, and the score goes back to 20",
        f"""({i_do("succumb")} | {i_do("give in", "giving in")} | (he | she | <by:player>) (succumbs | gives in))
        to [{THE}] weakness | i succumb | (i use | i'm using) my weakness""",
        c.Succumb,
        wake=False,
    ),
    Phrase(
        "Sideline Cleo",
        "The Director takes a character out of the action",
        f"""({i_do("sideline")} | let's sideline) {WHO} ['s character] | {WHO} (is | 's | gets) sidelined""",
        c.Sideline,
        wake=False,
    ),
    Phrase(
        "Restore Cleo",
        "Brings a sidelined character back",
        f"""{i_do("restore")} {WHO} | {WHO} (is | 's) restored""",
        c.Restore,
        wake=False,
    ),
    Phrase(
        "I rescue Cleo",
        "The same",
        f"""([i] (rescue | revive) | <by:player> (restores | rescues)) {WHO} | {WHO} (is | 's) rescued
        | [i] bring ({WHO} back | back {WHO})""",
        c.Restore,
        wake=False,
        when=lambda state: any(character.sidelined for character in state.characters.values()),  # or it is narration
    ),
    Phrase(
        "I challenge Cleo to a duel",
        "Challenges one player or several",
        f"""({i_do("challenge")} | <by:player> challenges) {SEVERAL} (to | for) a {DUEL}
        | {WHO} i challenge you to a {DUEL}
        | (i challenge | i'm challenging | [i [want to]] {DUEL}) {SEVERAL}""",
        c.Challenge,
        wake=False,
    ),
    Phrase(
        "I accept",
        "Starts the duel, for everyone who has not declined. “Cleo accepts” speaks for one",
        f"""[yes] [i | we] accept [the (challenge | {DUEL})] | [challenge] accepted | {WHO} accepts
        | you're on | bring it on""",
        c.Accept,
        wake=False,
        when=lambda state: state.challenged,
    ),
    Phrase(
        "I decline",
        "The turn goes on. “Dev declines” takes just one player out",
        f"""[no [thanks | thank you]] [i | we] (decline | refuse) [the (challenge | {DUEL})] | [challenge] declined
        | {WHO} (declines | refuses) | no {DUEL} | [no] i (don't accept | 'll pass)""",
        c.Decline,
        wake=False,
        when=lambda state: state.challenged,
    ),
    Phrase(
        "Done",
        "Ends a free action",
        "[i'm | all] done | [i'm] finished | i'm back",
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
        bare=True,
    ),
    Phrase(
        "No high five",
        "The turn ends, and the scene goes on",
        """[sorry | nope] no high (5 | fives) [from me] | (i withhold | i'm withholding) (my | the) high 5
        | (i'm | i am) not (high fiving | giving a high 5) | (i (refuse to | won't) | {WHO} (didn't | won't)) high 5""",
        c.NoHighFive,
        wake=False,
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


def offers(state: State, seat: str) -> list[str]:
    others = [player for player in state.present if player != seat]
    calls = [f"{vote} from {seat}" for vote in ("Awesome", "Lame", "Bogus")]
    if seat in state.challenged:
        calls += [f"{seat} accepts", f"{seat} declines"]
    if state.other_die and state.just_before and seat == state.just_before.turn:
        calls += ["Take the other die"]
    if seat == state.turn and state.directing:
        calls += ["Next player", *(f"Sideline {other}" for other in others if not state.characters[other].sidelined)]
    elif seat == state.turn and state.free_action:
        calls += ["Done"]
    elif seat == state.turn:
        calls += ["Roll it", "Roll with shtick", "I succumb to my weakness"]
        calls += [f"{verb} {other}" for verb in ("Tag", "Restore", "I challenge") for other in others]
    return [*calls, "High five", "No high five"]
