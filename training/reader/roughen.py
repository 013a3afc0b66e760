"""What people do to a clean sentence: padding, story, slips of the tongue, and two things in one breath."""

from dataclasses import dataclass, replace
from random import Random

from assistant.phrases import words
from assistant.phrases.intent import Intent
from assistant.phrases.sentences import Example
from assistant.reader.network import BEGINS_PIECE, BEGINS_REQUEST, RETRACTED, STRAY

OPENERS = """okay,|okay so|so|so,|um,|uh,|oh,|right,|alright,|well,|and|and then|now|sorry,|actually,|yeah,|hmm,|please
|oh and|also,|then|wait,|hey,|er,|listen,|look,|quick,|one sec,|hang on,|right then,|I think|I guess|like,|excuse me,"""
CLOSERS = """please|, please|, thanks|, thank you|for me|for us|, okay?|, yeah?|, cheers|, mate|, buddy|now|then
|, I think|, I guess|if you don't mind|, would you?|real quick|, by the way|when you get a sec|, alright?|, man"""
HESITATIONS = "um,|uh,|like,|er,|you know,|uh|just|actually|kind of|basically"
JOINS = "and|and|and|, and|, and|, then|and then|, and also|. And|. Then|. Also,|.|,|, oh and|, but|. Oh, and|, plus"
EDITS = """no wait,|no,|sorry,|I mean|wait, no,|no sorry,|sorry, I mean|actually|or rather|no, make that|uh, no,|oops,
|scratch that,|I meant|actually no,"""
DENIALS = """don't|do not|please don't|let's not|no need to|we shouldn't|you don't have to|never|I didn't say|I won't
|nobody said|it's not true that|I never said|whatever you do, don't"""
SUPPOSINGS = "if|what if|suppose|imagine|unless|I wonder if|I wonder whether|what if I said|maybe later|last week"
STRAYS = "not|not|not|plus|minus|times|percent|over"


@dataclass(frozen=True)
class Said:
    """A word, and all that the reader should say of it."""

    text: str
    after: str = " "
    tag: str | None = ""  # None if it is not to be learned
    marks: frozenset[int] = frozenset()
    kinds: frozenset[str] = frozenset()  # of known name
    is_free: bool = False  # inside a new name or a dictation

    def marked(self, mark: int) -> "Said":
        return replace(self, marks=self.marks | {mark})


def from_example(example: Example, intent: Intent | None) -> list[Said]:
    text, said = example.text, words.split(example.text)
    begins = {span.places(said).start for span in example.pieces}
    ends = [*(word.start for word in said[1:]), len(text)]
    known = [(span.places(said), span.tag) for span in example.known]
    return [
        Said(
            text[word.start : word.end],
            text[word.end : end].rstrip() + " " if end == len(text) else text[word.end : end],
            tag,
            frozenset([BEGINS_PIECE] * (bool(tag) and at in begins)),
            frozenset(kind for places, kind in known if at in places),
            bool(intent and tag in intent.pieces and intent.pieces[tag].kind in ("new", "text", "story")),
        )
        for at, (word, end, tag) in enumerate(zip(said, ends, example.tags(said)))
    ]


def plain(text: str) -> list[Said]:
    return from_example(Example(text), None)


def one_of(options: str, rng: Random) -> str:
    return rng.choice(options.replace("\n", "").split("|"))


def followed(first: list[Said], text: str, second: list[Said] | None = None) -> list[Said]:
    """`text` may start with punctuation, which then takes the place of the first part's own."""
    mark = text[0] if text[:1] in tuple(",.") else ""
    return [*first[:-1], *(replace(last, after=f"{mark} ") for last in first[-1:]), *plain(text), *(second or [])]


def gaps(said: list[Said]) -> list[int]:
    """Where a word could be put in without landing in free text, a name or a contraction."""
    return [
        at
        for at in range(len(said) + 1)
        if not (at and (said[at - 1].is_free or not said[at - 1].after))
        and not (at < len(said) and said[at].tag and BEGINS_PIECE not in said[at].marks)
    ]


def padded(said: list[Said], rng: Random) -> list[Said]:
    if rng.random() < 0.08:
        at = rng.choice(gaps(said) or [0])
        said = [*said[:at], *plain(one_of(HESITATIONS, rng)), *said[at:]]
    if rng.random() < 0.15:
        closer = one_of(CLOSERS, rng)
        said = followed(said, closer) if closer[0] == "," or not said[-1].is_free else said
    return [*plain(one_of(OPENERS, rng)), *said] if rng.random() < 0.25 else said


def with_story(said: list[Said], story: list[Said], rng: Random) -> list[Said]:
    if rng.random() < 0.6 or said[-1].is_free:
        return followed(story, one_of(",|.|, so|so|, and|. So", rng), said)
    return followed(said, one_of(",|.|because|, 'cause|since", rng), story)


def joined(first: list[Said], second: list[Said], rng: Random, joins: str = JOINS) -> list[Said]:
    whole = followed(first, one_of(joins, rng), second)
    whole[len(first)] = whole[len(first)].marked(BEGINS_REQUEST)
    return whole


def _slips(said: list[Said], other: list[Said]) -> list[tuple[int, Said]]:
    """Where a piece begins, and a wrong word for it that is borrowed from `other`."""
    return [
        (at, wrong)
        for at, word in enumerate(said)
        for wrong in other
        if BEGINS_PIECE in word.marks & wrong.marks and word.tag == wrong.tag and word.text != wrong.text
        if not word.is_free or word.text.istitle()
    ]


def _retracted(said: list[Said]) -> list[Said]:
    return [replace(word, tag=None, marks=frozenset([RETRACTED])) for word in said]


def contrasted(said: list[Said], other: list[Said], rng: Random) -> list[Said]:
    """A number or a name, and at the end what it is not: "give Ana five, not six"."""
    slips = [(at, wrong) for at, wrong in _slips(said, other) if wrong.text.isdecimal() or wrong.text.istitle()]
    if not slips or said[-1].is_free or said[-1].after.startswith("?"):
        return said
    at, wrong = slips[-1] if rng.random() < 0.6 else rng.choice(slips)
    lead = [word for word in said[max(0, at - 1) : at] if word.text == "d" or (not word.tag and rng.random() < 0.3)]
    return followed(said, ",", _retracted([Said("not"), *lead, replace(wrong, after=" ")]))


def amended(said: list[Said], other: list[Said], rng: Random) -> list[Said]:
    """A whole call, and then another number or name for it: "give Ana three points, sorry, I mean two"."""
    slips = [wrong for _, wrong in _slips(said, other) if wrong.text.isdecimal() or wrong.text.istitle()]
    if not slips:
        return said
    new = replace(rng.choice(slips), after=" ", tag=None, marks=frozenset())
    return joined(said, [*plain(one_of(EDITS, rng)), new], rng, ",|,|.")


def self_corrected(said: list[Said], other: list[Said], rng: Random) -> list[Said]:
    """A piece, and up to three words before it, first come out wrong."""
    if not (slips := _slips(said, other)):
        return said
    at, wrong = rng.choice(slips)
    start = max((gap for gap in gaps(said) if gap <= at - rng.choice([0, 0, 0, 1, 2, 3])), default=0)
    retracted = followed([*said[start:at], wrong], f", {one_of(EDITS, rng)}")
    return [*said[:start], *_retracted(retracted), *said[start:]]


def with_stray(said: list[Said], rng: Random) -> list[Said]:
    """A number, sign or "not" that belongs to nothing."""
    number = str(rng.choice([rng.randint(1, 12), rng.randint(0, 40)]))
    stray = one_of(
        f"{STRAYS}|{number}|{number}|{number}|{number}|{number}|plus {number}|minus {number}|x {number}", rng
    )
    at = rng.choice(gaps(said) or [0])
    before = [*said[: at - 1], replace(said[at - 1], after=" ")] if at else []
    return [*before, *(replace(word, tag=None).marked(STRAY) for word in plain(stray)), *said[at:]]


def wavering(said: list[Said], rng: Random) -> list[Said]:
    """A number, and then another that is offered for it: "plus five, or maybe plus six"."""
    numbers = [at for at, word in enumerate(said) if word.tag and word.text.isdecimal() and not word.is_free]
    if not numbers:
        return said
    at = rng.choice(numbers)
    lead = [word.text for word in said[max(0, at - rng.randint(0, 1)) : at]]
    other = plain(" ".join([one_of("or|or maybe|or maybe|or is it|or possibly", rng), *lead, str(rng.randint(2, 20))]))
    return followed(
        said[: at + 1], one_of(",|", rng), [*(replace(w, tag=None).marked(STRAY) for w in other), *said[at + 1 :]]
    )


def unmeant(said: list[Said], rng: Random) -> list[Said]:
    """The same words, denied or merely supposed."""
    said = [Said(word.text, word.after, kinds=word.kinds) for word in said]
    verbs = [at for at, word in enumerate(said[:4]) if word.text in ("is", "'s", "are", "will", "'ll", "'m", "should")]
    if verbs and rng.random() < 0.5:
        return [*said[: verbs[0] + 1], Said("not"), *said[verbs[0] + 1 :]]
    return [*plain(one_of(DENIALS if rng.random() < 0.6 else SUPPOSINGS, rng)), *said]
