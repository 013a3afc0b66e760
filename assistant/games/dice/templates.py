"""The parts of a roll as it is said with no wake phrase, or as docs/dice.md gives it. pieces.py explains the slots."""


def _either(*ways: str) -> str:
    return f"({' | '.join(ways)})"


ASKING = _either(
    "[just] go ahead and",
    "just",
    "let's",
    "you [can]",
    "(can | could | will | would) you [please] [go ahead and]",
    "i [also] (need | want) you to [go ahead and]",
    "(i'm going to | i will) [go ahead and]",
)
ROLL = f"[{ASKING}] (roll | ~role) [me | us]"

# Dice. A typist or a recogniser writes "roll for d six" and "roll to d eight".
NUMBER = "(<count:#1-12,20> | ~for <count=4> | (~to | ~too) <count=2> | ~ate <count=8> | ~won <count=1>)"
ARTICLE = "(a | an | the | your | my | that | another | an extra | an additional)"
COUNT = _either(f"{NUMBER} [more]", f"{ARTICLE} <count=1>", f"{ARTICLE} {NUMBER}", "")
DIE = "(d <sides:#4,6,8,10,12,20,100> [~s | ~'s] | <numbered:#4,6,8,10,12,20,100> sided [dice | die])"
SIZES = {"fours": 4, "sixes": 6, "eights": 8, "tens": 10, "twelves": 12, "twenties": 20}
PLURAL_SIDES = _either("<sides:#4,6,8,10,12,20> 's", *(f"~{word} <sides={sides}>" for word, sides in SIZES.items()))
DICE = _either(
    f"{COUNT} [exploding <exploding=1>] ({DIE} | <written:written>)",
    f"[the | your | my] {NUMBER} d {PLURAL_SIDES}",
    "[a | the | your] (percentile [dice | die] | d percent) <sides=100>",
    "(<count:#4> | [the] <count=4>) ((fudge | fate) dice | d f | ~df) <fudge=1>",
)
PLAIN_DICE = "((a | 1) (die | dice) | <count:#2-12> dice) <sides=6>"

# What is added to them, or taken away.
PLUS = "(plus | and add | ~add | [and] then add | adding | and [then] add plus | (with [a] | and | at) plus)"
MINUS = "(minus | [and] [then] subtract | (with [a] | at) minus)"
MODIFIER = _either(
    f"{PLUS} [your] <plus:#1-15> [to (it | that)]",
    f"{MINUS} <minus:#1-15> [from (it | that)]",
    "plus (minus | negative) <minus:#1-5>",
    "minus (minus | negative) <plus:#1-5>",
)
MORE_DICE = f"(({PLUS} | add) <sign=1> | {MINUS} <sign=-1>) {DICE}"
STAT = "(your | my | his | her | their | the | that) <stat:aside>"
UNKNOWN = _either(f"({PLUS} | add) <unknown=1> {STAT}", f"{MINUS} <unknown=-1> {STAT}")
CUT_SHORT = "((plus | and add) <unknown=1> | minus <unknown=-1>)"

# Options.
HIGH = "(highest | higher | best | top | ~high)"  # aloud, "take high" is too close to "take half"
LOW = "(lowest | lower | worst | ~low)"
END = f"({LOW} <end=l> | {HIGH} <end=h>)"
WHICH = f"[the] ({END} [<few:#1-4>] | <few:#1-4> {END}) [die | dice]"
PLURALS = "ones twos threes fours fives sixes sevens eights nines tens elevens twelves".split()
FACES = _either("<target:#4-10,15> [~s | 's]", *(f"{word} <target={face}>" for face, word in enumerate(PLURALS, 1)))
BOUND = "(or | and) ((higher | above | up | more | better) <bound=at least> | (lower | under | less) <bound=at most>)"
LOW_FACES = "((ones | 1 ~s) <reroll=1> | (ones and twos | 1 ~s and 2 ~s) <reroll=2>)"
OPTION = _either(
    f"((drop | dropping) <pick=d> | (keep | keeping | take) <pick=k>) {WHICH}",
    "(drop <pick=d> | keep <pick=k>) [the | <few:#1-4>]",
    f"(reroll | rerolling | keep rerolling <until=1>) [the | any] {LOW_FACES} [once]",
    f"(count | counting) <counting=1> [the] ({FACES} [{BOUND}] | (successes | hits) [on {FACES}])",
    f"(count | counting) <counting=1> the (ones | dice) that are {FACES} {BOUND}",
    "(sixes <explode_on=6> | tens <explode_on=10>) explode <explode=1>",
    "(exploding | explode) <explode=1> [on [a] <explode_on:#6,10> [~s | 's] | on sixes <explode_on=6>]",
)
ADVANTAGE = _either(
    "[with | at] [triple <throws=3> | double <throws=2>] (advantage <advantage=high> | disadvantage <advantage=low>)",
    f"twice [and] (take | keep) the ({HIGH} <advantage=high> | {LOW} <advantage=low>) [of the 2]",
)
IT = "(it | that | those | everything)"
SCALE = _either(
    f"(double [{IT}] | doubled) <times=2>",
    f"(triple [{IT}] | tripled) <times=3>",
    f"((halve | half) [{IT}] | halved | (take | for) half) [damage] <over=2>",
    f"(times | multiply [{IT}] by) <times:#2-4,10>",
    f"(divide [{IT}] by | divided by) <over:#2-4>",
)
HARM = _either(
    *"fire cold poison acid lightning thunder force radiant necrotic psychic".split(),
    *"piercing slashing bludgeoning crushing falling extra".split(),
    "sneak attack",
)
PURPOSE = _either(
    f"[points of | for] [{HARM}] damage <purpose=damage>",
    "[points of | for] healing <purpose=healing>",
    "to hit <purpose=attack>",
)

# Whatever may follow the first dice, any number of times.
CORRECTION = "(no wait | [no] sorry | [sorry] i mean | [no wait | no | sorry] make that) <correction=1>"
ADD = "[add <plus:#1-15> [to (it | that)]]"  # never after a modifier, where "plus two add four" is "plus two d four"
MORE = _either(
    f"[{CORRECTION}] {MODIFIER}",
    f"[{CORRECTION}] ({MORE_DICE} | {ADVANTAGE}) {ADD}",
    f"[{CORRECTION}] <listed=1> <written:written>",
    f"{CORRECTION} (<instead:#1-15> | [roll] {DICE} {ADD})",
    f"(and {DICE} | [and | but] {OPTION} | [and] [then] {SCALE} | {PURPOSE}) {ADD}",
    UNKNOWN,
    CUT_SHORT,
)
NUMBER_FIRST = "<plus:#1-15> (plus <sign=1> | minus <sign=-1>)"
FORMULA = f"[{NUMBER_FIRST}] ({DICE} | {PLAIN_DICE}) {ADD} ({MORE})*"

# The end of a call.
CLASS = "(d c | ~dc | (a c | ~ac | armor class | ~armour class) <armour=1>)"
AGAINST = f"[against | versus | ~vs] [a | an] {CLASS} [of] <against:#5-25>"
TIMES = _either(
    "twice <repeat=2>",
    "<repeat:#2-8> times",
    "separately <apart=1>",
    "for (each player | each of us) <who=each player>",
    "for each of [the] <repeat:#2-8> [<aside:aside>]",
)
ENDING = f"({AGAINST} | {TIMES})*"
CHANGE = f"({MORE})* {ENDING}"
AFTER_ASIDE = f"([{CORRECTION}] ({MODIFIER} | {ADVANTAGE} | <written:written>) | {AGAINST})*"
ASIDE = _either(
    "",
    "real quick | again | on top of that | <_:player>",
    f"(for | (to see | and see) [if] | against) <aside:aside> {AFTER_ASIDE}",
    "<aside:new> damage <purpose=damage>",
)

# The commonest names of checks, which are heard better as known words. Any other is skipped as well.
TESTED = _either(
    *"strength dexterity dex constitution con intelligence wisdom charisma".split(),
    *"perception stealth insight investigation athletics acrobatics persuasion deception survival".split(),
)
TEST = _either(
    f"[a | an | my | your] ([{TESTED} | <aside:new>] (check | save | saving throw) | {TESTED}) <check=1>",
    "[an | my | your] (attack [roll] | to hit) <purpose=attack>",
    f"<repeat:#2-6> ([{TESTED}] (checks | saves | saving throws) <check=1> | attacks <purpose=attack>)",
)

LAST = "((that | this) [roll | 1] | the last (roll | 1))"
WHO = "(<who:player> | <who:creature>)"
OWNER = "(<owner:player> | <owner:creature>)"
SAVED = f"[my | the | your | {OWNER} 's] <name:roll>"
