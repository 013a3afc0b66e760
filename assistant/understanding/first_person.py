"""What someone says of themselves, as another would say it."""

import re
from collections.abc import Iterator

SPEAKER = re.compile(
    r"""\b(?!i\ (?:think|reckon|guess|suppose|mean|bet)\b)  # these only frame what follows
    (?: (?P<own>my|mine) | me | myself | (?P<asking>am|do|have|can|did)\ i
    | i(?:'ll|\ will)?\ ?(?P<verb>(?<=\ )[\w']+|'m|'ve|'d) | i
    | ^(?:and\ )?(?P<doing>stepping) )\b  # a quick "I'm" is lost, or heard as "and"
    """,
    re.IGNORECASE | re.VERBOSE,
)
IRREGULAR = {"am": "is", "'m": "is", "have": "has", "'ve": "has", "'d": "would", "don't": "doesn't", "be": "is"}
UNCHANGED = re.compile(
    r"\w*[^e]ed|\w+ly|\w+'t|can|could|would|should|must|may|might|was|had|did|got|took|lost|won|went|just|also|still"
)


def is_first_person(text: str) -> bool:
    return bool(SPEAKER.search(text.replace("’", "'")))


def in_third_person(text: str, name: str) -> str | None:
    """Only its opening words are changed, because a later "I" or "my" may be part of something dictated."""
    rest = re.sub(r"^\W+", "", text.replace("’", "'"))
    is_opening = re.match(r"(my|i)\b", rest, re.IGNORECASE) and SPEAKER.match(rest)
    return next(each_in_third_person(rest, name)) if is_opening else None


def each_in_third_person(text: str, name: str) -> Iterator[str]:
    """The text once for each "I", "me" or "my", with only that one changed."""
    for found in SPEAKER.finditer(text.replace("’", "'")):
        if found["asking"]:
            named = f"{_agreeing(found['asking'])} {name}"
        elif found["doing"]:
            named = f"{name} is {found['doing']}"
        elif found["verb"]:
            named = f"{name} {_agreeing(found['verb'])}"
        else:
            named = name + "'s" * bool(found["own"])
        yield text[: found.start()] + named + text[found.end() :]


def _agreeing(verb: str) -> str:
    if UNCHANGED.fullmatch(verb := verb.lower()) and verb not in IRREGULAR:
        return verb
    return IRREGULAR.get(verb) or verb + ("es" if verb.endswith(("o", "s", "ch", "sh")) else "s")
