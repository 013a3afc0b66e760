"""Pieces of English that templates share."""

FILLERS = """(okay | all right | alright | all righty | right | so | and | then | now | well | yeah | oh | um | uh
    | please | actually | no wait | i mean)*"""
# What may come before any call that is addressed to the table.
REQUESTS = """[sorry | oops] [(can | could | will | would) (you | we | i) [please | just] | let's | just
    | (i | we) ((want | need | 'd like) [you] to | 'll | will) | go ahead and]"""
CLOSERS = "[for (me | us)] [please | thanks | thank you | now | then]"
YES = "((yes | yeah | yep | yup) [i (do | did) | it (is | was)] | correct | that's right | it is | it was | sure)"
NO = "((no | nope | nah) [i didn't | it wasn't] | it wasn't | wrong)"

TELL = "(read [me | us] [out | back] | (tell | give | show) (me | us) | list | check | remind (me | us) of)"
WHAT_IS = "(what's | what (is | are | was | were))"
ABOUT = f"({WHAT_IS} | {TELL})"
