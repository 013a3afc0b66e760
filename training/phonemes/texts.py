"""What the synthetic speakers say."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

from numpy.random import Generator
from rapidfuzz.distance import Levenshtein

from assistant.games.awesome.vote_phrases import VOTES as VOTE_PHRASES
from assistant.games.dice.templates import HARM
from assistant.games.registry import GAMES
from assistant.hearing.phonemes import SHOUTS, pronunciations
from assistant.phrases.examples import wording
from assistant.reader.senses import every_sense
from assistant.table.phrases import PHRASES as TABLE_PHRASES
from assistant.wording import spelled

DICTIONARY = Path("/usr/share/dict/words")  # Debian's wamerican
LONGEST = 10  # words
PIECES = {  # each vote's spelling in pieces: its own first, then others that could stand there
    "awesome": ("aw,poh,blah,hoe,ee,oo,gaw,too,ar,for,han", "s,th,f,t,sh,z,k,n,ls,st", "um,o,er,ul,un,ee,us,ing,ip,uh"),
    "lame": ("l,,bl,fl,cl,s,sh,n,g,t,f,c,d,m,r,w,sl,fr,pl", "ai,a,y,oo,ee,oa,e,i", "m,n,n,t,k,d,,z,l,v,p,ms,nd"),
    "bogus": ("b,f,v,l,r,h,p,m,d,n,,br", "oh,oo,ay,ah,ee,or,ow", "g,k,n,d,t,b,r,l", "us,ers,ust,z,ee,um,ul,uh,ish,an"),
}
REACTIONS = """okay,okay,yeah,yeah,oh,oh,oh no,oh yeah,oh my god,oh man,oh boy,oh gosh,uh,um,hmm,huh,uh huh,mm hmm,
ah,aw,wow,whoa,hey,yay,ha ha,ha ha ha,ooh,ow,ugh,nice,cool,right,all right,sure,well,so,also,and,like,I mean,I know,
you know,I don't know,I don't think so,of course,oh come on,hang on,hold on,wait,what,why,damn,same,again,
amazing,almost,oh okay,okay so,oh so,oh this,go,let's go,thanks,please,maybe,anyway,really,no way,
hi,bye,fine,oh yes,because""".split(",")
REPLIES = "yes,yes,yes,no,no,no,yeah,yep,nope,sure,stop,hey table,hey table,roll it,high five,never mind,none".split(
    ","
)
AFTERWARDS = "idea,thing,story,if you,but I,to see,and then,sword,horse,excuse,claim,at all,is what he said".split(",")


def _random(generator: Generator) -> Random:
    return Random(int(generator.integers(2**32)))


def _ending(rng: Generator) -> str:
    return str(rng.choice(["!", "!", ".", ".", "!!", "?"], p=[0.25, 0.25, 0.2, 0.2, 0.07, 0.03]))


@cache
def _sentences(folder: Path) -> list[list[str]]:
    """Short sentences from the last column of each .tsv or .txt file."""
    lines = [line for file in sorted(folder.glob("*.t*")) for line in file.read_text("utf-8").splitlines()]
    said = (re.sub(r"\(.*?\)|\[.*?\]", "", line.split("\t")[-1]).replace("’", "'") for line in lines)
    sentences = {s.strip() for text in said for s in re.split(r"(?<=[.!?])\s+", text)}
    return [s.split() for s in sorted(sentences) if re.fullmatch(r"[A-Za-z][A-Za-z ,']+[.!?]", s)]


@cache
def _words() -> list[str]:
    return [word.lower() for word in DICTIONARY.read_text("utf-8").split() if re.fullmatch("[A-Za-z][a-z]{2,7}", word)]


@cache
def _lookalikes(word: str) -> list[str]:
    """The dictionary's closest words by sound, the closest most often."""
    sounds = pronunciations(word)[0]
    ranked = sorted((Levenshtein.distance(sounds, pronunciations(other)[0]), other) for other in _words())
    near = [other for distance, other in ranked if distance][:150]
    return near + near[:40] * 3


def lookalike(rng: Generator) -> str:
    """A lone word that must not be taken for a vote."""
    if rng.random() < 0.3:
        return _words()[rng.integers(len(_words()))] + _ending(rng)
    return str(rng.choice(_lookalikes(str(rng.choice([*SHOUTS, "lame"]))))) + _ending(rng)


def shout(rng: Generator) -> str:
    return str(rng.choice(SHOUTS, p=[0.3, 0.4, 0.3])) + _ending(rng)


@cache
def _common(folder: Path) -> list[str]:
    """The words that a table really says, the commonest first."""
    counts = Counter(said.strip(",.!?").lower() for sentence in _sentences(folder) for said in sentence)
    return [said for said, _ in counts.most_common(6000) if said.isalpha()]


@cache
def _common_lookalikes(folder: Path, word: str) -> list[str]:
    sounds = pronunciations(word)[0]
    ranked = sorted(
        _common(folder), key=lambda other: Levenshtein.normalized_distance(sounds, pronunciations(other)[0])
    )
    return [other for other in ranked if pronunciations(other)[0] != sounds][:30]


def minimal(folder: Path, rng: Generator) -> str:
    """A vote with one piece changed, whether or not that makes a word. Or a common word that is nearly one."""
    word = str(rng.choice(SHOUTS, p=[0.29, 0.42, 0.29]))
    if rng.random() < 0.3:
        return str(rng.choice(_common_lookalikes(folder, word))) + _ending(rng)
    pieces = [options.split(",") for options in PIECES[word]]
    changed = {int(index) for index in rng.integers(len(pieces), size=1 + (rng.random() < 0.25))}
    return "".join(str(rng.choice(p[1:])) if i in changed else p[0] for i, p in enumerate(pieces)) + _ending(rng)


def exclamation(rng: Generator) -> str:
    """A vote with a few words around it, as in "oh, that's so lame"."""
    random = _random(rng)
    while " " not in (text := wording(VOTE_PHRASES[-1], {}, random)):
        pass
    return text + _ending(rng)


def remark(folder: Path, rng: Generator) -> str:
    """Nearly an exclamation that votes: it has another word, or denies the vote, or goes on."""
    word, kind = str(rng.choice(SHOUTS)), rng.random()
    if kind < 0.6:
        other = minimal(folder, rng).rstrip("!.?") if kind < 0.45 else str(rng.choice(_common(folder)[:1500]))
        return re.sub("|".join(SHOUTS), other, exclamation(rng))
    if kind < 0.75:
        return f"{rng.choice(['not', 'that is not', 'it was not', 'not so', 'is it', 'why is that'])} {word}."
    return f"{rng.choice(['', '', 'an', 'a', 'the', 'that is a', 'it would be'])} {word} {rng.choice(AFTERWARDS)}."


def reaction(rng: Generator) -> str:
    """What listeners say all evening."""
    return ", ".join(said.strip() for said in rng.choice(REACTIONS, 1 + (rng.random() < 0.25))) + _ending(rng)


def answer(rng: Generator) -> str:
    if rng.random() < 0.35:
        return str(rng.choice(REPLIES)) + _ending(rng)
    number = rng.integers(rng.choice([11, 11, 21, 21, 100]))
    return spelled(f"{rng.choice([''] * 12 + ['plus ', 'minus ', 'uh, ', 'a '])}{number}") + _ending(rng)


def addressed(generator: Generator) -> str:
    """The wake phrase, and then one of the loose wordings that the reader learns from."""
    rng = _random(generator)
    while True:
        sense = rng.choice(every_sense())
        game = rng.choice(sorted(sense.lines))
        said = spelled(sense.example(game, rng.choice(sense.lines[game]), rng).text).rstrip(",.!? ")
        if 0 < len(said.split()) <= LONGEST:
            return f"hey table{rng.choice([',', ',', ''])} {said}{_ending(generator)}"


def spaced(generator: Generator) -> str:
    """Dice, to be said a word at a time, as people do to a machine."""
    rng = _random(generator)
    count, sides = rng.choice([*range(1, 13), *range(1, 9)]), rng.choice([4, 6, 8, 10, 12, 20])
    return spelled(f"{'roll ' * (rng.random() < 0.15)}{count} dee {sides}")


def talk(folder: Path, rng: Generator) -> str:
    """Table talk. Some of it has a vote word or a rare word put in, most often at an edge."""
    sentences = _sentences(folder)
    words = [*sentences[rng.integers(len(sentences))][: rng.integers(3, 11)]]
    if len(words) > 1 and rng.random() < 0.3:
        extra = rng.choice(SHOUTS) if rng.random() < 0.5 else _words()[rng.integers(len(_words()))]
        words[rng.choice([0, -1, rng.integers(len(words))])] = str(extra)
    text = " ".join(words).rstrip(",")
    return text if text[-1] in ".!?" else text + _ending(rng)


def jumble(folder: Path, rng: Generator) -> str:
    """Words and names in no sensible order, so that the model has to listen and cannot guess."""
    common = _common(folder)
    pools = [common[:60], common[:1000], common, _words(), _names()]
    drawn = rng.choice(len(pools), rng.integers(2, 8), p=[0.17, 0.23, 0.25, 0.15, 0.2])
    return " ".join(pools[pool][rng.integers(len(pools[pool]))] for pool in drawn) + _ending(rng)


def _fillers(rng: Random) -> dict[str, list[str]]:
    """Names and free text from the dictionary, so that the model learns sounds and not one table's names."""
    names = rng.choices(_names(), k=4)
    things = [" ".join(rng.choices(_words(), k=rng.randint(1, 2))) for _ in range(4)]
    kinds = dict.fromkeys(["player", "hero", "character", "new"], names) | dict.fromkeys(
        ["roll", "creature", "tally", "oracle", "text", "dictation"], things
    )
    return kinds | {"trait": ["prowess", "wits", "renown", *things[:2]], "aside": ["wisdom", "initiative", *things]}


@cache
def _names() -> list[str]:
    return [word for word in DICTIONARY.read_text("utf-8").split() if re.fullmatch("[A-Z][a-z]{2,6}", word)]


def _dice(rng: Random) -> str:
    """Plain dice are most of what a table says, and one wrong sound in them is a wrong roll."""

    def term() -> str:
        count = rng.choice([*"aaa1", *range(2, 13), *range(2, 9), rng.randint(13, 30)])
        sides = rng.choice([4, 6, 8, 10, 12, 20] * 4 + [100, 100, rng.randint(2, 30)])
        return f"{count} d {sides}" if rng.random() < 0.92 or count in ("a", "1") else f"{count} {sides} sided dice"

    number = rng.choice([*range(1, 21), *range(1, 11), rng.randint(21, 99)])
    more = [
        "",
        "",
        "",
        "",
        f"plus {number}",
        f"plus {number}",
        f"minus {number}",
        f"and add {number}",
        f"plus {term()}",
    ]
    ending = rng.choice([""] * 12 + ["with advantage", "with disadvantage"] * 2 + ["drop the lowest", "for me, please"])
    start = rng.choice(
        ["roll"] * 8 + ["hey table,", "hey table, roll", "", "", "", "okay, so roll", "let's roll", "just roll"]
    )
    return f"{start} {term()} {rng.choice(more)} {ending}"


def dressed(generator: Generator) -> str:
    """Dice with words after them. A model that has heard only numbers there takes "fire" for "five"."""
    rng = _random(generator)
    harm, word = rng.choice(re.findall("[a-z]+", HARM)), rng.choice(_words())
    tails = [f"{harm} damage"] * 4 + [f"{word} damage", f"for the {word}", f"for {rng.choice(_names())}", "to hit"]
    dice = f"{rng.choice(['a', *range(1, 13)])} dee {rng.choice([4, 6, 8, 10, 12, 20])}"
    return spelled(f"{rng.choice(['', '', '', 'okay, ', 'go ahead and '])}roll {dice} {rng.choice(tails)}.")


def brief(generator: Generator) -> str:
    """What is short enough to be called over somebody else."""
    while len((text := phrase(generator)).split()) > 5 or not text.lower().startswith(("hey table", "stop")):
        pass
    return text


def phrase(generator: Generator) -> str:
    return call(generator, dice=0)


def call(generator: Generator, dice: float = 0.45) -> str:
    rng = _random(generator)
    if rng.random() < dice:
        text = _dice(rng)
    else:
        phrases = rng.choice([TABLE_PHRASES, *(game.language.phrases for game in GAMES.values())])
        while not 0 < len((said := wording(phrase := rng.choice(phrases), _fillers(rng), rng)).split()) <= LONGEST:
            pass
        text = f"hey table, {said}" if phrase.wake and rng.random() < 0.7 else said
    return re.sub(r"\bd\b", "dee", spelled(text)) + _ending(generator)
