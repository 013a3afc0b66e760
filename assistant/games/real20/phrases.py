"""What is said in Real20."""

from assistant.games.dice.phrases import PLURALS, ROLL
from assistant.games.real20 import calls as c
from assistant.games.real20 import makers
from assistant.games.real20.state import ATTRIBUTES, RANK_NAMES, State
from assistant.games.seats import as_called, as_said
from assistant.phrases.phrase import Ask, Names, Phrase, Question, reply
from assistant.phrases.pieces import ABOUT, HAS, IS, NO, REMOVE, SET, SUGGEST, TELL, THEIR, YES, does, i_do, rename

THINKING = 1.5  # seconds that a hero's roll waits for more, such as Mojo

HERO, TRAIT = "<hero:hero>", f"[{THEIR}] <traits:trait>"
ATTRIBUTE = "(prowess <trait=prowess> | (wits | ~wit) <trait=wits> | (renown | ~renowned) <trait=renown>)"
RANK = "(<rank:#1-10> | {})".format(" | ".join(f"{name} <rank={rank}>" for rank, name in enumerate(RANK_NAMES, 1)))
SKILL = "[a | the] [(skill | talent) [called | for | in | of]] (<trait:trait> | <trait:new>)"
KNOWN = f"({ATTRIBUTE} | <trait:trait>)"
AT = f"[of | at [rank] | {IS} | rank | goes (up | down) to]"
RANKED_ATTRIBUTE = f"({ATTRIBUTE} {AT} {RANK} | {RANK} [in] {ATTRIBUTE})"
RANKED = f"({RANKED_ATTRIBUTE} | {SKILL} {AT} {RANK} | <rank:#1-5> (in | (ranks | rank) (in | of)) {SKILL})"
RANKS = f"{RANKED} ([and] {RANKED})*"
NAMED = f"({ATTRIBUTE} | {SKILL}) {AT} {RANK}"
MORE_RANKS = "(<rank:#1-3> [more] [rank | ranks | point | points] | a (rank | point) <rank=1>) [in | of]"
MOJO = "[point of | points of] mojo [dice | die | point | points]"
FAVOR = "(divine (favor | ~favour) | hutzpah | ~chutzpah)"
# Aloud, "on favorable" and "and favorable" are "unfavorable".
DIFFICULTY = """([at | ~on | against | [and] it's | that's | difficulty]
    ((favorable | ~favourable) <difficulty=5> | normal <difficulty=10>
    | (unfavorable | ~unfavourable) <difficulty=15> | obscene <difficulty=20>) [difficulty]
    | [at | against] [a] (difficulty | ~dc | d c) [of | is] <difficulty:#5,10,15,20>
    | against <difficulty:#5,10,15,20>)"""
NEEDS = """([(he | she | they | you | i | it) ['ll]] (needs | need | needing) <needs:#1-9> [successes | success]
    | [with] <needs:#1-9> ((successes | success) needed | to succeed))"""
RISKS = f"""({i_do("risk")} | [he | she] risks | (he | she) 'll risk | (he's | she's) risking
    | [i'm | he's | she's] betting)"""
RISK = f"(({RISKS} | with) (<risk:#1-5> | a <risk=1>) {MOJO} | {RISKS} <risk:#1-5> | [with | risking] no mojo <risk=0>)"
CALLS_ON = f"[with | using | calling on] {FAVOR} <favor=0> [(times | ~x) <favor:#2-5>]"
MATCH = """((pair | pairs | couple | couples) <size=2>
    | (triple | triples | threesome | threesomes | menage a trois) <size=3>
    | (4 of a kind | fours | foursome | foursomes) <size=4> | (5 of a kind | fives | orgy | orgies) <size=5>)"""
FACES = f"({' | '.join(PLURALS)})"
MATCHES = f"([and | with] (<matched:#1-4> | a | an) {MATCH} [of {FACES}] | [and] no matches)*"
RESULT = f"{MATCHES} [and] (<successes:#0-12> | no <successes=0>) (successes | success) {MATCHES}"
DETAIL = f"""([~and] {DIFFICULTY} [[with] <needs:#1-9> (successes | success)]
    | [and] ({NEEDS} | {RISK} | {CALLS_ON}))"""
DETAILS = f"({DETAIL} | [and] <risk:#1-5> mojo)* [[and] [i | he | she] (got | gets | rolled) {RESULT}]"
POOL = f"""({TRAIT} ([plus | and | with] {TRAIT})* [(plus | and) <dice:#1-4> [more | extra] (dice | die)]
    | <dice:#2-20> (dice | die))"""
REAL_DICE = f"[[i | i've] rolled | (i | he | she | {HERO}) got | that's] {RESULT}"
NEVER_MIND = "never mind | ~nevermind | cancel [that]"
LONE_DIFFICULTY = f"<difficulty:#5,10,15,20> ({DETAIL})* <continues=1>"
LOST = f"(<points:#1-3> | a <points=1>) {MOJO}"
TIME = """(<hours:#1-12> (hours | hour) | an hour <hours=1>
    | a (couple of hours <hours=2> | day <hours=24> | night <hours=8>))"""
THEY_HAVE = f"(does {HERO} have | has {HERO} [got])"


def _declared(state: State) -> bool:
    return bool(state.declared)


PHRASES = (
    Phrase(
        "Atalanta rolls prowess plus running, unfavorable, needs four, risking two mojo",
        "Rolls a hero's pool. The pieces come in any order, and so can “with divine favor times two”",
        f"""{HERO} [{RISK} and] ({does("roll")} | ~roles | roll) [{POOL}] {DETAILS}
        | {HERO} rolls {TRAIT} (plus | and) <traits:new> {DIFFICULTY} {DETAILS}
        | {HERO} makes (a | ~an) [{DIFFICULTY}] {POOL} roll {DETAILS}
        | {ROLL} ({HERO} 's {POOL} | {POOL} for {HERO} [please] | for {HERO} {POOL}) {DETAILS}""",
        makers.roll,
        wake=False,
        pause=THINKING,
    ),
    Phrase(
        "Roll eight dice, normal",
        "Rolls a pool with no hero, which ticks nothing",
        f"{ROLL} ({POOL} | a pool of <dice:#2-20> [dice] | <dice:#2-20> [d 20 [~s | 's]] {DIFFICULTY}) {DETAILS}",
        makers.roll,
        wake=False,
        names_dice=True,
    ),
    Phrase(
        "Unfavorable, needs four",
        "Adds to the pool that was said back; a difficulty rolls it",
        f"([call it | let's say] {DETAIL} | {HERO} {RISK} | make it <risk:#1-5> mojo) {DETAILS} <continues=1>",
        makers.roll,
        wake=False,
        when=_declared,
        names_dice=True,
        pause=THINKING,
    ),
    Phrase("fifteen", "The same", LONE_DIFFICULTY, makers.roll, when=_declared),
    Phrase(
        "Roll it",
        "Rolls that pool, at Normal if no difficulty was named",
        f"{ROLL} (it | them) <now=1> <continues=1> ({DETAIL})*",
        makers.roll,
        wake=False,
        when=_declared,
        names_dice=True,
    ),
    Phrase("Never mind", "Drops that pool", NEVER_MIND, c.Cancel, wake=False, when=_declared),
    Phrase(
        "I rolled six successes, two pairs",
        "Real dice in place of that roll",
        f"{REAL_DICE} <continues=1>",
        makers.roll,
        wake=False,
        when=_declared,
    ),
    Phrase(
        "That was enough",
        "Or “not enough”: settles risked Mojo when the successes needed were not named",
        f"""[{YES}] ((that | it) (was | is | 's) enough | it succeeds | [that's a] success | (he | she) (made | did) it)
            <enough=1>
        | [{NO}] ([that was | that's | it's] not [quite] enough | (that | it) wasn't enough | it fails | failure
            | (he | she) (fails | failed | didn't make it)) <enough=0>""",
        c.Verdict,
        wake=False,
        when=lambda state: state.undecided,
    ),
    Phrase(
        "yes",
        "The same",
        f"{YES} <enough=1> | {NO} <enough=0>",
        c.Verdict,
        when=lambda state: state.undecided,
    ),
    Phrase(
        "new hero Atalanta with prowess three, wits two, renown one",
        "Makes a hero, and asks for any attribute that is left out",
        f"""((new | (add | make | create) [a] [new]) (hero | character) [called | named] <name:new>
            | <name:new> is a new hero) [(for | played by) <player:player>]
        [[with | [he | she] {HAS}] {RANKED_ATTRIBUTE} ([and] {RANKED})* | with {RANKS}]
        | (<name:new> has | add <name:new> [with])
            {RANKED_ATTRIBUTE} [and] {RANKED_ATTRIBUTE} [and] {RANKED_ATTRIBUTE}""",
        makers.new_hero,
    ),
    Phrase(
        "Atalanta's mojo is four",
        "Sets Mojo or the threshold; “Atalanta has three pairs” sets ticks",
        f"""[{SET}] {HERO} ['s | has] (mojo <what=mojo> | threshold <what=threshold>) ({AT} | to) <value:#0-10>
        | ({HERO} ({HAS} | {IS} (at | on)) | {SET} {HERO} (to | at | on)) (<value:#0-10> | no <value=0>)
        (mojo <what=mojo> | {MATCH.replace("size", "what")})""",
        c.SetValue,
    ),
    Phrase(
        "Atalanta has running two",
        "Sets an attribute, skill or talent. Rank zero removes a skill",
        f"""{HERO} [also] ({HAS} | learns | 's) {RANKS} | {SET} {HERO} 's ({KNOWN} [to | at] | <trait:new> to) {RANK}
        | ({HERO} gains | give {HERO}) {NAMED} ([and] {NAMED})* | add {NAMED} to {HERO} ['s sheet]
        | {REMOVE} <trait:trait> from {HERO} <rank=0>""",
        makers.set_ranks,
    ),
    Phrase(
        "Atalanta's running goes up by one",
        "Or down. So does “Atalanta gains one renown”",
        f"""{HERO} 's {KNOWN} goes (up <by=1> | down <by=-1>) (by <rank:#1-3> | <rank=1>)
        | (({HERO} gains | give {HERO}) {MORE_RANKS} {KNOWN}
            | add {MORE_RANKS} ({KNOWN} to {HERO} | to {HERO} 's {KNOWN})) <by=1>""",
        makers.set_ranks,
    ),
    Phrase(
        "give Atalanta one mojo",
        "The GM's award",
        f"""((give | award) {HERO} | {HERO} (gets | gains | earns)) [<points:#1-3> | a | another] [more] {MOJO}
        | {HERO} (has <points:#1-3> more {MOJO} | 's mojo goes up [by <points:#1-3>])
        | (give | award | add | plus) (<points:#1-3> | a) {MOJO} (to | for) {HERO}""",
        c.Award,
    ),
    Phrase(
        "Atalanta loses one mojo",
        "Takes Mojo away",
        f"""({HERO} (loses | lost | spends | minus) | dock {HERO}) {LOST}
        | (take [away] | remove | subtract | minus) {LOST} ([away] from | off | for) {HERO}
        | ({HERO} 's mojo goes down | reduce {HERO} 's mojo) (by <points:#1-3> | <points=1>)""",
        makers.take_mojo,
    ),
    Phrase(
        "two hours pass",
        "Story time: temporary Mojo fades",
        f"""[it's] {TIME} (pass | passes | (go | goes) by | (have | has) (passed | gone by) | later)
        | (skip [ahead] | fast forward | advance [time | the clock] [by]) {TIME}""",
        c.HoursPass,
    ),
    Phrase(
        "raise Atalanta's threshold",
        "Spends all temporary Mojo, at ten",
        f"raise {HERO} 's [mojo] threshold | {HERO} raises [his | her | their | the] [mojo] threshold",
        c.RaiseThreshold,
    ),
    Phrase(
        "what are my odds?",
        "The exact chance of the roll in hand. It takes the same pieces as a roll",
        f"""([{ABOUT}] [my | the | our | {HERO} 's] (odds | chances | chance | probability) | how likely is [it to get])
        [[of [getting]] <needs:#1-9> [successes]]
        [(for | of | if | on | with) ([{HERO} (rolls | rolling | 's | on | with) | i roll | rolling] {POOL})]
        ([if] {DETAIL})*""",
        makers.odds,
    ),
    Phrase(
        "read Atalanta's sheet",
        "Or “how much mojo does Atalanta have?”, “what are Atalanta's ticks?”",
        f"""{TELL} {HERO} | (who is | tell me about) {HERO} | who (plays | is playing) {HERO} <part=player>
        | what skills {THEY_HAVE}
        | [{ABOUT} | what's on] {HERO} 's ([character] sheet | stats | skills | <trait:trait>)
        | (how (much mojo | many mojo points) {THEY_HAVE} [left] | [{ABOUT}] {HERO} 's (mojo | threshold)) <part=mojo>
        | ([{ABOUT}] {HERO} 's (ticks | matches | {FAVOR}) | (what | how many) (ticks | matches | pairs) {THEY_HAVE}
            | how close is {HERO} to {FAVOR} | does {HERO} have {FAVOR}) <part=ticks>""",
        c.ReadSheet,
    ),
    Phrase(
        "what was the pool?",
        "Reads the last pool's faces",
        "what (was the pool | were the (dice | faces) | did (i | we) roll)",
        c.ReadFaces,
        when=lambda state: state.pool_faces,
    ),
    Phrase(
        "give me a feat",
        "Suggests a task for the GM to set",
        f"""[{SUGGEST} [an idea for]] [a | another] [random | heroic] (feat | ~feet)
        | {SUGGEST} (a | another) (task | challenge)""",
        c.SuggestFeat,
    ),
    Phrase(
        "Ben plays Atalanta",
        "Lets the player's name stand for the hero",
        f"""<player:new> {does("play")} {HERO} | <player:player> ({does("play")} | is | 's (hero | character) is) {HERO}
        | {HERO} is (played by <player:player> | <player:player> 's [hero])
        | (give | assign) {HERO} to <player:player>""",
        c.Claim,
    ),
    Phrase("rename Atalanta to Lanta", "Renames a hero", rename(HERO), c.Rename),
    Phrase("retire Atalanta", "Removes a hero", f"(retire | {REMOVE}) [the hero] {HERO}", c.Retire),
)

# Lone numbers are everywhere in talk, so one is taken only just after "How hard?".
HOW_HARD = Question("", (reply(LONE_DIFFICULTY, makers.roll, THINKING), reply(NEVER_MIND, lambda slots: c.Cancel())))

QUESTIONS = {
    "hero": Ask("Which hero?", f"[it's | for] {HERO}"),
    "attribute": Ask("Prowess, wits or renown?", f"{TRAIT} ((plus | and) {TRAIT})* {DETAILS}"),
    "risk": Ask("Divine Favor needs Mojo at risk. How much?", f"[risking] <risk:#1-5> [{MOJO}]"),
    "favor": Ask("Divine Favor times {ranks}?", "[times] <favor:#2-5>"),
    "needs": Ask("For how many successes?", f"<needs:#1-9> [successes] | {NEEDS}"),
    "pool": Ask("Who rolls what?", f"[{HERO} [rolls | 's]] {POOL} {DETAILS}"),
    "successes": Ask("How many successes?", "(<successes:#0-12> | none <successes=0>) [successes | success]"),
    "matches": Ask("Which matches?", f"[<matched:#1-4> | a | an] {MATCH} {MATCHES}"),
    "hours": Ask("How many hours?", "(<hours:#1-12> | an <hours=1>) [hours | hour]"),
    "skill_rank": Ask("What rank in {trait}?", f"[it's | rank] {RANK}"),
    "result": Ask(
        "Roll {dice} dice{mojo}. How many successes, and what matches?",
        f"{REAL_DICE} | [i rolled | i got] (<successes:#0-12> | none <successes=0>) {MATCHES}",
    ),
    "rank": Ask(
        "What is {hero}'s {attribute}?",
        f"[it's] {RANK.replace('rank', 'answer')} | {ATTRIBUTE} [of | is] {RANK} ([and] {RANKED})*",
    ),
}


def names(state: State) -> Names:
    players = [hero.player for hero in state.heroes.values()]
    played = {
        hero.player: name for name, hero in state.heroes.items() if hero.player and players.count(hero.player) == 1
    }
    traits = [*ATTRIBUTES, *(trait for hero in state.heroes.values() for trait in hero.ranks)]
    return {"hero": as_called(state.heroes) | played | as_said(state.heroes), "trait": as_said(traits)}


def offers(state: State, seat: str) -> list[str]:
    mine = [name for name, hero in state.heroes.items() if hero.player in (seat, None) and seat != state.gm]
    if state.undecided:
        return ["That was enough", "Not enough"] if seat == state.gm else []
    if (task := state.declared) and seat == state.gm:
        return [
            *(f"Needs {needs}" for needs in range(1, 10)),
            "Favorable",
            "Normal",
            "Unfavorable",
            "Obscene",
            "Never mind",
        ]
    if task and task.hero in mine:
        hero = state.heroes[task.hero]
        skills = [trait for trait in hero.ranks if trait not in (*ATTRIBUTES, *task.traits)]
        calls = [f"{task.hero} rolls {' plus '.join((*task.traits, skill))}" for skill in skills]
        calls += [f"Risking {points} mojo" for points in range(1, hero.mojo + 1)]
        return [*calls, *(f"Divine favor times {rank}" for rank in hero.unlocked if task.risk), "Roll it", "Never mind"]
    if seat == state.gm:
        return [*(f"Give {name} 1 mojo" for name in state.heroes), "An hour passes"]
    return [call for name in mine for call in (*(f"{name} rolls {a}" for a in ATTRIBUTES), f"Raise {name}'s threshold")]
