"""From the pieces of an utterance to this game's calls, for the phrases and the intents alike."""

import re
from itertools import islice

from assistant.core import Call, Illegal, Missing
from assistant.games.iawa import calls as c
from assistant.games.iawa.state import GM_FORMS, Forms
from assistant.oracles.oracle import Role
from assistant.phrases.names import tidy
from assistant.phrases.slots import Slots, every, fill, makes

POTENT_DIE = 10
PAIR = re.compile(r"(?:the |a )?(?:(?:pair of |two |2 |twin )+(\w+)s|(twin)s)")


def _role(said: str) -> str:
    """One who comes in as "a widow" is "the widow" from then on."""
    return tidy(re.sub(r"^(an?|the) ", "the ", said.strip(), flags=re.I))


@makes(c.Cast)
def add_character(slots: Slots) -> Call:
    return c.Cast(name=_role(dict(slots)["name"]), adds=True)


@makes(c.Cast)
def merge(slots: Slots) -> Call:
    return fill(c.Cast if "player" in dict(slots) else c.Merge, slots)


def _forms(slots: Slots) -> Forms:
    """Forms and dice pair up in the order said, whichever comes first: one die to a form, or two for the GM's."""
    forms, dice = every(slots, "form"), every(slots, "die")
    counts = [2 if form in GM_FORMS else 1 for form in forms]
    if len(forms) == 1 and not dice:
        raise Missing("die", form=forms[0])
    if not forms and len(dice) in (1, 2):
        raise Missing("die_form")
    if not forms or sum(counts) != len(dice) or len(set(forms)) < len(forms):
        raise Illegal("dice_and_forms")
    left = iter(dice)
    return {form: tuple(islice(left, count)) for form, count in zip(forms, counts)}


@makes(c.SetForms, "form", "die")
def set_forms(slots: Slots) -> Call:
    return fill(c.SetForms, slots, forms=_forms(slots))


@makes(c.SetDie, "form", "die")
def set_die(slots: Slots) -> Call:
    return fill(c.SetDie, slots, forms=_forms(slots))


@makes(c.SetForms)
def assign_the_rest(slots: Slots) -> Call:
    return c.SetForms(who=dict(slots).get("who"), rest=True)


@makes(c.SetStrength, "potent")
def set_strength(slots: Slots) -> Call:
    return fill(c.SetStrength, (("die", POTENT_DIE), *slots) if "potent" in dict(slots) else slots)


@makes(c.Open, "rank", "court", "suit", "by_hand")
def open_chapter(slots: Slots) -> Call:
    """A suit goes with each rank before it: "the ace and the two of hearts"."""
    cards, ranks = list[str](), list[object]()
    for slot, value in slots:
        if slot in ("rank", "court"):
            ranks.append(value)
        elif slot == "suit":
            if not ranks:
                raise Illegal("rank_and_suit")
            cards, ranks = [*cards, *(f"{rank} of {value}" for rank in ranks)], []
    if ranks:
        raise Illegal("rank_and_suit")
    if "by_hand" in dict(slots) and not cards:
        raise Missing("cards")
    return fill(c.Open, slots, cards=tuple(cards))


@makes(c.NameRoles, "names")
def name_roles(slots: Slots) -> Call:
    names = re.split(r"[,;.]|\band\b", " ".join(every(slots, "names")))
    return fill(c.NameRoles, slots, roles=tuple(role for name in names if name.strip() for role in _people(name)))


def _people(said: str) -> list[Role]:
    """Twins are two, and so are "two brothers"."""
    if pair := PAIR.fullmatch(said.strip().lower()):
        return [Role(name=f"the {age} {pair[1] or pair[2]}") for age in ("elder", "younger")]
    return [Role(name=_role(said))]


@makes(c.Declare, "form")
def declare(slots: Slots) -> Call:
    return fill(c.Declare, slots, forms=every(slots, "form"))


def _totals(slots: Slots) -> c.Totals:
    """Each `total` is a `roller`'s, in the order said. An `asked` one is for whoever was asked about."""
    rollers, totals = every(slots, "roller"), every(slots, "total")
    if len(totals) == 1 and not rollers:
        raise Missing("roller")
    if len(rollers) == 1 and not totals:
        raise Missing("rollers_total", who=rollers[0])
    if len(rollers) != len(totals):
        raise Illegal("names_and_totals")
    left = iter(rollers)
    return tuple((next(left) if slot == "total" else None, n) for slot, n in slots if slot in ("total", "asked"))


@makes(c.RollRound, "roller", "total", "asked")
def roll(slots: Slots) -> Call:
    return fill(c.RollRound, slots, totals=_totals(slots))


@makes(c.Answer, "own", "roller", "total", "asked")
def answer(slots: Slots) -> Call:
    """An `own` total is an answerer's: "Oru answers with six"."""
    named, own = every(slots, "who"), every(slots, "own")
    if own and not named:
        raise Missing("answerer")
    if own and len(own) != len(named):
        raise Illegal("names_and_totals")
    return fill(c.Answer, slots, totals=(*zip(named, own), *_totals(slots)))
