"""How people write cards, suits, ranks and rolls."""

import re

from assistant.oracles.oracle import RANKS, SUITS

RANK_OF = {
    name: rank
    for names in (
        "ace two three four five six seven eight nine ten jack queen king",
        "a 2 3 4 5 6 7 8 9 t j q k",
        "1 02 03 04 05 06 07 08 09 10 11 12 13",
    )
    for name, rank in zip(names.split(), RANKS)
} | {"01": "ace", "14": "ace", "deuce": "2", "knave": "jack"}
SUIT_OF = {
    key: suit for suit, signs in zip(SUITS, ("♥♡❤", "♦♢", "♣♧", "♠♤")) for key in (suit, suit[:-1], suit[0], *signs)
}
RANK, SUIT = (f"(?:{'|'.join(sorted(keys, key=len, reverse=True))})" for keys in (RANK_OF, SUIT_OF))
SIGN = "[♠-♧❤]"
SUIT_NAME = rf"(?:{SIGN} ?)?(?:{'|'.join(SUITS)})(?: ?{SIGN})?|{SIGN}"
JOKER = r"(?:red |black )?joker(?: [12]| \((?:red|black)\))?"

# Each of these is a whole label, without groups.
CARD = rf"(?:(?:the )?{RANK} ?(?:of )?{SUIT}(?: ?{SIGN})?|(?:{SUIT_NAME})[-–:, ]{{0,3}}{RANK}|[hdcs]{RANK}|{JOKER})"
RANKS_FROM_TO = rf"{RANK}(?:[-–](?!a\b){RANK})?"
ROLL = r"\d{1,5}(?:(?: ?(?:--?|[‐‑‒–—−]|to|\.\.) ?|[,/]|, | or )\d{1,5}(?!\w)){0,5}(?:\+| or (?:more|less))?"
SHARE = r"\d{1,3}(?:\.\d+)? ?%"
DICE = re.compile(r"\b(\d{0,2})[dw](\d{1,4}\b|%)", re.IGNORECASE)

THEME = r"(?: ?[-–—:=(\[/].{0,120})?"
SUIT_HEADING = re.compile(
    rf"[^\w♠-♧❤]{{0,40}}(?:the )?(?:suit(?: of|:) )?({SUIT_NAME})(?: suit)?{THEME}[\W_]{{0,40}}"
    rf"|[^\d:]{{1,30}}(?:\(|[-–—:] )({SUIT_NAME})\)?:?",
    re.IGNORECASE,
)


def is_a(label: str, text: str) -> bool:
    return bool(re.fullmatch(rf"(?:{label})[.:)]?", text, re.IGNORECASE))


def rank(text: str) -> str:
    return RANK_OF.get(text.lower().rstrip(".:)"), "")


def suit(text: str) -> str:
    """The suit that a cell or a heading names: "H", "Suit of Hearts", "♥ Hearts: people"."""
    if text.lower() in SUIT_OF:
        return SUIT_OF[text.lower()]
    found = SUIT_HEADING.fullmatch(text)
    return SUIT_OF[(found[1] or found[2])[0].lower()] if found else ""


def suit_heading(text: str) -> str:
    return suit(text) if SUIT_HEADING.fullmatch(text) else ""


def card(text: str) -> str:
    """As the deck has it, such as "ace of hearts"."""
    if not is_a(CARD, text):
        return ""
    text = text.lower().rstrip(".:").removeprefix("the ")
    if "joker" in text:
        return "joker"
    if found := re.fullmatch(rf"({RANK}) ?(?:of )?({SUIT})(?: ?{SIGN})?\)?", text):
        return f"{rank(found[1])} of {suit(found[2])}"
    found = re.fullmatch(rf"({SUIT_NAME}|[hdcs])[-–:, ]*({RANK})\)?", text)
    return f"{rank(found[2])} of {suit(found[1])}" if found else ""


def ranks(text: str) -> tuple[str, ...]:
    """One rank, or those from one to another: "J-K"."""
    if not is_a(RANKS_FROM_TO, text):
        return ()
    ends = [RANKS.index(rank(end)) for end in re.split("[-–]", text)]
    return RANKS[ends[0] : ends[-1] + 1]


def roll(text: str) -> range | None:
    """On percentile dice 00 is a hundred, and on a d10 0 is ten, unless the table starts there: see `weights`."""
    if not is_a(ROLL, text):
        return None
    ends = re.findall(r"\d+", text)
    low, high = int(ends[0]), int(ends[-1]) or (10 ** len(ends[-1]) if int(ends[0]) else 0)
    listed = re.search(r"[,/]| or \d", text)
    return range(low, low + len(ends) if listed else high + 1) or None
