"""What a language model wrote is data: made fit to read aloud, or else refused."""

import re
from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field

from assistant.wording import spelled

FEWEST_WORDS, MOST_WORDS = 6, 149
GROUNDED = 0.75  # the share of the drawn elements that a draft must use

# Each pattern takes time in step with the text: none can scan on past the place where its next try would start.
# So a bracket's contents exclude its opener, and white space is tidied before each pattern and not matched in runs.
MARKUP = [
    (r"(?s)^.*</(think|thinking|reasoning)>|<(think|thinking|reasoning)>.*$", ""),  # either tag may be missing
    (r"(?m)^(```.*|#+ .*|[-=*_]{3,}|\*\*[^*\n]+\*\*:?)$", ""),  # fences, headings and rules
    (r"(?i)\A((sure|certainly|okay|of course)\b[^\n]{0,30}?[.!,]\s?)?here(’s|'s| is| are)\b[^\n:]*:", ""),
    (r"(?im)^\**(narrator|opening|title|scene)\**:\**", ""),
    (r"(?im)^(let me know|i hope|would you like|word count)\b.*$", ""),
    (r"\[([^\[\]]*)\]\([^()]*\)", r"\1"),
    (r"<[^<>]*>|https?://\S+", ""),
    (r"\[([^\[\]]|\[[^\[\]]*\])*+\]|\(([^()]|\([^()]*\))*+\)", ""),  # stage directions and asides, two deep
    (r"(?m)(^|(?<=[.!?…] ))\*[^*\n]+\*(?=$| [A-Z])", ""),  # a stage direction in asterisks
    (r"(?m)^([-*•>]|\d+[.)])\s", ""),
    (r"[—–]", ", "),
    (r"[^\w\s.,;:!?…'’\"“”-]|_", ""),
    (r"\s(?=[.,;:!?])", ""),
]
REFUSAL = re.compile(
    r"\W*(i'm sorry|i am sorry|sorry|i apologi[sz]e|i (cannot|can't|won't|am unable|'m unable)|as an ai)", re.I
)
NAME = re.compile(r"(?<=[\w,;] )[A-Z][^\W\d]+")  # a capital that starts no sentence
NUMBER = re.compile(r"(?i)\b(?:\d+|three|four|five|six|seven|eight|nine|ten|twelve|twenty|hundred|thousand)\b")
DEATH = re.compile(r"(?i)\b(?:die[sd]|dead|death|kill(?:s|ed)?|slain|slew|slays|murder(?:s|ed)?|perish(?:es|ed))\b")
BEAT = re.compile(r"(\w+) beat ([\w'’ ]{1,60}?) (?:at a stroke|in the \w+ round|in a duel)")  # as the chronicle puts it
WON = "beats?|beaten|defeat(?:s|ed)|best(?:s|ed)|overc[ao]mes?|vanquish(?:es|ed)|(?:triumph|prevail)(?:s|ed) over"
COMMON = set(
    """about after also been before being both does each ever every from have into just more most much must
never once only other over same some than that their them then there these they this those very were what when where
which while whose will with would your""".split()
)


def speakable(text: str) -> str:
    for pattern, replacement in MARKUP:
        lines = (" ".join(line.split()) for line in text.splitlines())
        text = re.sub(pattern, replacement, "\n".join(filter(None, lines)))
    return " ".join(text.split())


def _prose(text: str) -> str:
    text = speakable(text)
    words = text.lower().split()
    if REFUSAL.match(text.replace("’", "'")):
        raise ValueError("it refused")
    if not FEWEST_WORDS <= len(words) <= MOST_WORDS:
        raise ValueError(f"it has {len(words)} words")
    if len({*zip(words, words[1:], words[2:])}) < 0.75 * (len(words) - 2) or max(map(len, words)) > 30:
        raise ValueError("it babbles")
    if not re.search(r"[.!?…][\"”’']?$", text):
        raise ValueError("it was cut off")
    return text


Short = Annotated[str, AfterValidator(speakable)]


class ProposedRole(BaseModel):
    name: Annotated[Short, Field(min_length=2, max_length=40)]
    wants: Annotated[Short, Field(max_length=160)] = ""


class Proposals(BaseModel):
    cast: Annotated[list[ProposedRole], Field(max_length=12)] = []
    scene: Annotated[Short, Field(max_length=300)] = ""


class CheckedDraft(BaseModel):
    text: Annotated[str, AfterValidator(_prose)]

    def uses(self, grounds: Sequence[str]) -> bool:
        """A ground counts as used if the draft has one of its telling words that the others lack."""
        stems = [_stems(ground) for ground in grounds]
        own = [mine.difference(*(other for other in stems if other is not mine)) or mine for mine in stems]
        return sum(bool(mine & _stems(self.text)) for mine in own) >= GROUNDED * len(grounds)

    def keeps_to(self, record: str) -> bool:
        """Whether its names, numbers, deaths and victories are all the record's."""
        known = {*re.findall(r"\w+", f"{record} {spelled(record)}".lower())}
        invented = {word.lower() for word in NAME.findall(self.text) + NUMBER.findall(self.text)} - known
        is_deadlier = DEATH.search(self.text) and not DEATH.search(record)
        wins = {(_last_word(found[1]), _last_word(found[2])) for found in BEAT.finditer(record)}
        is_reversed = any(_says_won(self.text, loser, winner) for winner, loser in wins if (loser, winner) not in wins)
        return not (invented or is_deadlier or is_reversed)


def _last_word(name: str) -> str:
    return name.split()[-1].lower()


def _says_won(text: str, winner: str, loser: str) -> bool:
    winner, loser, gap = re.escape(winner), re.escape(loser), r"(?: [\w'’]+){0,2} "
    active, passive = (
        f"{winner}{gap}(?:{WON})(?! by){gap}{loser}",
        f"{loser}{gap}(?:(?:{WON}) by|lost to|fell to){gap}{winner}",
    )
    return bool(re.search(rf"\b(?:{active}|{passive})\b", text, re.I))


def _stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"[^\W\d]{4,}", text.lower()) if word not in COMMON}
