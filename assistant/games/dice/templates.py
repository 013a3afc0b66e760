"""The parts of a spoken roll. Their slots are read by spoken.py, in order."""

REQUEST = """[go ahead and | just | let's | (can | could | will | would) you [please] [go ahead and] | you [can]
    | i [also] (need | want | 'd like | would like) you to [go ahead and] | why don't you | also | go and | no just
    | just go ahead and | (i'm | we're) (going to | gonna) [go ahead and] | let's go ahead and | i will
    | let me]"""
ROLL = f"{REQUEST} (roll | ~role) [me | us]"

# A typist or a recogniser writes "roll for d six" and "roll to d eight".
NUMBER = "(<count:#1-12,20> | ~for <count=4> | (~to | ~too) <count=2> | ~ate <count=8> | ~won <count=1>)"
ARTICLE = "(a | an | the | your | my | that | another | a single | an extra | an additional | those)"
COUNT = f"({NUMBER} [more | extra | additional] | {ARTICLE} <count=1> [{NUMBER}] | a (pair | couple) of <count=2> | )"
SIDES = "<sides:#4,6,8,10,12,20,100>"
NUMBERED = "<numbered=1>"  # its faces run from 1 up, even if there are 66
DIE = f"(d {SIDES} [~s | ~'s | dice | die] | {NUMBERED} {SIDES} sided [dice | die])"
WRITTEN = "<written:written> [dice | modifier | bonus | penalty]"
SIZES = {"fours": 4, "sixes": 6, "eights": 8, "tens": 10, "twelves": 12, "twenties": 20}
PLURAL_DIE = "d ({} 's | {})".format(SIDES, " | ".join(f"~{word} <sides={sides}>" for word, sides in SIZES.items()))
SEVERAL = f"([the | your | my | those] [{NUMBER}] | a (pair | couple) of <count=2>)"  # "a d 6" is never "a d 10's"
DICE = f"""({COUNT} [exploding <exploding=1>] ({DIE} | {WRITTEN}) | {SEVERAL} {PLURAL_DIE}
    | exploding <exploding=1> {NUMBER} {DIE}
    | ([a | the | your] percentile [dice | die] | percentiles | [a] d (percent | percentile)) <sides=100>
    | (<count:#4> | <count=4> [the]) ((fudge | fate) (dice | die) | fudge | d f | ~df) <sides=F>)"""
PLAIN_DICE = "((a | 1) (die | dice) | <count:#2-12> dice) <sides=6>"

PLUS = "(plus | and add | ~add | [and] then add | adding | and [then] add plus | with [a] plus | (and | at) plus)"
MINUS = """(minus | and subtract | subtract | [and] then subtract | subtracting | [and] take away | less
    | (with [a] | at) minus)"""
SIGN = f"({PLUS} <sign=1> | {MINUS} <sign=-1>)"
CONSTANT = """[a | your] [(minus | negative) <sign=-1>] <constant:#1-15>
    [(to | from) (it | that) | modifier | bonus | penalty]"""
CORRECTION = "(no wait | [no] sorry | [sorry] i mean | [no wait | no | sorry] make that) <correction=1>"
UNKNOWN = "(your | my | his | her | their | the | that | whatever) <unknown:aside>"
HIGH = "(highest | higher | best | better | biggest | top | ~high)"  # aloud, "take high" is too close to "take half"
LOW = "(lowest | lower | worst | worse | smallest | bottom | ~low)"
FEW = "<number:#1-4>"
WHICH = f"""[the] ({LOW} <option=l> [{FEW}] | {HIGH} <option=h> [{FEW}] | {FEW} ({LOW} <option=l> | {HIGH} <option=h>))
    [die | dice | roll | rolls]"""
TARGET = "<number:#4-10,15> [~s | 's]"
PLURALS = "ones twos threes fours fives sixes sevens eights nines tens elevens twelves".split()
FACES = "({})".format(" | ".join([TARGET, *(f"{word} <number={face}>" for face, word in enumerate(PLURALS, 1))]))
BOUND = f"""({FACES} (or | and) ((higher | above | up | more | better | over) <option=at least>
    | (lower | below | under | less) <option=at most>)
    | at least {TARGET} <option=at least> | (over | above) {TARGET} <option=over>
    | (under | below) {TARGET} <option=under>)"""
OPTION = f"""[and | but] (
    ((drop | dropping | discard | ignore | leave out | take away) <option=d>
    | (keep | keeping | take | taking) <option=k>) {WHICH}
    | (keep | keeping) <option=k> {FEW} | (drop | dropping) <option=dl> {FEW}
    | (drop <option=d> | keep <option=k>) [the] <unfinished=1>
    | ((reroll | rerolling | with rerolls on) <option=ro> | keep rerolling <option=r>) [the | any | all]
        ((ones | 1 ~s) <number=1> | (ones and twos | 1 ~s and 2 ~s) <number=2>) [once]
    | (count | counting) ([the | everything | anything] [successes] [on | at | of] {BOUND}
    | [the] (successes | hits) <option=at least> <unfinished=1>
        | [the] (successes | hits) (on | at | of) {TARGET} <option=at least> | [the] {FACES} <option=faces>)
    | count the (ones | dice) (that are | with) {BOUND}
    | ([count | tell me] how many [are] | (successes | hits | succeeding) on | (looking | needing) [for]) {BOUND}
    | {BOUND} ((is | counts as) a (success | hit) | succeeds | are successes)
    | ([with] exploding | [make them] explode) [[on] [a | the] {FACES} | them | dice] <option=!>
    | {FACES} explode <option=!>
    ) <done=1>"""
ADVANTAGE = f"""([with | at] [triple <throws=3> | double <throws=2>]
        (advantage <advantage=high> | disadvantage <advantage=low>)
    | twice [and] (take | keep) the ({HIGH} <advantage=high> | {LOW} <advantage=low>) [of the 2 | 1 | roll])"""
IT = "(it | that | the total | the result | those | everything | them)"
SCALE = f"""[and] [then | all] ((double [{IT}] | doubled | doubling {IT}) <*=2> | (triple [{IT}] | tripled) <*=3>
    | ((halve | half) [{IT}] | halved | (take | for) half | cut {IT} in half) [damage] </=2> [rounding down
    | rounded down]
    | (times | multiply [{IT}] by | multiplied by) <*:#2-4,10>
    | (divide [{IT}] by | divided by) </:#2-4>)"""
HARM = """(fire | cold | poison | acid | lightning | thunder | force | radiant | necrotic | psychic | piercing
    | slashing
    | bludgeoning | crushing | falling | ice | magic | extra | additional | bonus | more | sneak attack)"""
DAMAGE = f"([points of | for] ([{HARM}] damage <purpose=damage> | healing <purpose=healing>) | to hit <purpose=attack>)"
ADD = f"[add {CONSTANT}]"  # never straight after another number, where "plus two add four" is "plus two d four"
MORE = f"""([{CORRECTION}] {SIGN} {CONSTANT} | {CORRECTION} <unsigned=1> {CONSTANT} | [{CORRECTION}] {WRITTEN}
    | (([{CORRECTION}] {SIGN} | add <sign=1> | and <and=1> | {CORRECTION} [roll]) {DICE} | [{CORRECTION}] {ADVANTAGE}
        | {OPTION} | {SCALE} | {DAMAGE}) {ADD}
    | ({SIGN} | add) {UNKNOWN} | (plus | minus <sign=-1> | and add) <unknown=1>)"""
# "Difficulty seven" counts successes only in a pool of d10s. With other dice it may as well be meant for the total.
POOL = f"<count:#2-12> d 10 <sides=10> [at] (difficulty | target [number]) {TARGET} <option=at least> <done=1>"
NUMBER_FIRST = "[<constant:#1-15> (plus <sign=1> | minus <sign=-1>)]"
FORMULA = f"({NUMBER_FIRST} ({DICE} | {PLAIN_DICE}) {ADD} ({MORE})* | {POOL} | half [of] {DICE} </=2>)"
ASIDE = f"""[real quick | again | for me real quick | if you would | this time | on top of that
    | (for | (to see | to determine | and tell me | and see | and let me know) [if] | against) <aside:aside>
        ([{CORRECTION}] ({SIGN} {CONSTANT} | {ADVANTAGE} | {WRITTEN}))*
    | <aside:new> damage <purpose=damage>
    | <_:player>]"""
LAST = "((that | this) [roll | 1] | the last (roll | 1))"
AGAINST = """([against | versus | ~vs | at] [a | an] (d c | ~dc | (a c | ~ac | armor class | ~armour class) <armour=1>)
    [of] <against:#5-25>)"""
TIMES = """(twice <repeat=2> | <repeat:#2-8> times | separately <apart=1>
    | for each of [the] <repeat:#2-8> [<aside:aside>])"""
ENDING = f"({AGAINST} | {TIMES})*"
# The commonest names of checks, which are heard better as known words. Any other is skipped as well.
TESTED = """(strength | dexterity | dex | constitution | con | intelligence | wisdom | charisma | perception | stealth
    | insight | investigation | athletics | acrobatics | persuasion | deception | survival)"""
TEST = f"""([a | an | my | your] ([{TESTED} | <aside:new>] (check | save | saving throw) | {TESTED}
        | (attack [roll] | to hit) <purpose=attack>)
    | <repeat:#2-6> ([{TESTED}] (checks | saves | saving throws) | attacks <purpose=attack>)) <sides=20>"""
CHANGE = f"({MORE})* {ENDING}"
WHO = "(<who:player> | <who:creature>)"
OWNER = "(<owner:player> | <owner:creature>)"
SAVED = f"[my | the | your | {OWNER} 's] <name:roll>"
