"""What someone says of themselves, as another would say it."""

import re

OPENING = re.compile(r"\W*(?:(?P<my>my)|i(?:'ll| will)? ?(?P<verb>(?<= )\w+|'m|'ve))\b", re.IGNORECASE)
IRREGULAR = {"am": "is", "'m": "is", "have": "has", "'ve": "has", "go": "goes", "pass": "passes"}


def in_third_person(text: str, name: str) -> str | None:
    """Only its opening words are changed, because a later "I" or "my" may be part of something dictated."""
    if not (found := OPENING.match(text.replace("’", "'"))):
        return None
    verb, rest = (found["verb"] or "").lower(), text[found.end() :]
    return f"{name}'s{rest}" if found["my"] else f"{name} {IRREGULAR.get(verb, verb + 's')}{rest}"
