"""The parts that Real20's phrases are made of."""

from assistant.games.dice.templates import PLURALS
from assistant.games.real20.state import RANK_NAMES

HERO = "<hero:hero>"


def _rank(slot: str) -> str:
    named = (f"{name} <{slot}={rank}>" for rank, name in enumerate(RANK_NAMES, 1))
    return f"(<{slot}:#1-10> | {' | '.join(named)})"


def _match(slot: str) -> str:
    return f"""((pair | pairs | couple | couples) <{slot}=2>
        | (triple | triples | threesome | threesomes | menage a trois) <{slot}=3>
        | (4 of a kind | fours | foursome | foursomes) <{slot}=4> | (5 of a kind | fives | orgy | orgies) <{slot}=5>)"""


# Sheets.
RANK, LONE_RANK, TRACK = _rank("rank"), _rank("answer"), _match("what")
ATTRIBUTE = "(prowess <trait=prowess> | (wits | ~wit) <trait=wits> | (renown | ~renowned) <trait=renown>)"
KNOWN = f"({ATTRIBUTE} | <trait:trait>)"
# The words around a new skill are spelt out, or they would become part of its name.
SKILL = "[a | the] [(skill | talent | knack | gift) [called | for | in | of]] (<trait:trait> | <trait:new>)"
AT = "[of | at [rank] | is | rank]"
RANKED_ATTRIBUTE = f"({ATTRIBUTE} {AT} {RANK} | {RANK} {ATTRIBUTE})"
RANKED = f"({RANKED_ATTRIBUTE} | {SKILL} {AT} {RANK})"
MORE_RANKED = f"([and | plus] {RANKED})*"
MOJO = "[point of | points of] mojo [dice | die | point | points]"
POINTS = f"(<points:#1-3> | a <points=1>) {MOJO}"

# Rolls. They need no wake phrase, so the reader never sees them, and these take what people really say.
ROLLS = """(rolls | ~roles | roll | (is | 's | will be) rolling
    | (will | 'll | (is | 's) (going to | gonna) | wants to | would like to) roll)"""
TRAIT = "[my | his | her | their] <traits:trait>"
POOL = f"""({TRAIT} ([plus | and | with] {TRAIT})* [(plus | and) <dice:#1-4> [more | extra] (dice | die)]
    | <dice:#2-20> (dice | die))"""
# Aloud, "on favorable" and "and favorable" are "unfavorable".
DIFFICULTY = """([at | ~on | against | [and] it's | that's | difficulty]
    ((favorable | ~favourable) <difficulty=5> | normal <difficulty=10>
    | (unfavorable | ~unfavourable) <difficulty=15> | obscene <difficulty=20>) [difficulty]
    | [at | against] [a] (difficulty | ~dc | d c) [of | is] <difficulty:#5,10,15,20>
    | against <difficulty:#5,10,15,20>)"""
NEEDS = """([(he | she | they | you | i | it) ['ll]] (needs | need | needing) <needs:#1-9> [successes | success]
    | [with] <needs:#1-9> ((successes | success) needed | to succeed) | success threshold [of | is] <needs:#1-9>)"""
RISKS = """([i | i'll | i will | i'm (going to | gonna) | i (want | 'd like) to | (he | she) 'll] risk
    | [he | she] risks | [i'm | i am | he's | she's] risking | [i'm | he's | she's] betting)"""
STAKE = f"((<risk:#1-5> | a <risk=1>) {MOJO} | all [of] (my | his | her | their) mojo <all_in=1>)"
RISK = f"(({RISKS} | with) {STAKE} | {RISKS} <risk:#1-5> | [with | risking] no mojo <risk=0>)"
FAVOR = "(divine (favor | ~favour) | hutzpah | ~chutzpah)"
CALLS_ON = f"[with | using | calling on] {FAVOR} <favor=0> [(times | ~x) <favor:#2-5>]"
DETAIL = f"""([~and] {DIFFICULTY} [[with] <needs:#1-9> (successes | success)]
    | [and] ({NEEDS} | {RISK} | {CALLS_ON}))"""

# What real dice showed.
MATCH, FACES = _match("size"), " | ".join(PLURALS)
MATCHES = f"([and | with] (<matched:#1-4> | a | an) {MATCH} [of ({FACES})] | [and] no matches)*"
RESULT = f"{MATCHES} [and] (<successes:#0-12> | no <successes=0>) (successes | success) {MATCHES}"
REAL_DICE = f"[[i | i've] rolled | (i | he | she | {HERO}) got | that's] {RESULT}"

DETAILS = f"({DETAIL} | [and] <risk:#1-5> mojo)* [[and] [i | he | she] (got | gets | rolled) {RESULT}]"
