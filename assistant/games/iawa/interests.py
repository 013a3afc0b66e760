"""Best interests that cross from card to card, so that four elements become one knot: rule 7."""

from random import Random

from assistant.games.iawa.state import Opening, State
from assistant.oracles.oracle import OTHER, Role

# For those whose card gives them no want. Anyone may fill the gap, a child or a beast too.
WANTS = (
    "to get back what {} took",
    "to see {} driven from the land",
    "to make {} keep an old oath",
    "to keep {} from learning the truth",
    "to be forgiven by {}, without confessing",
    "to take the place of {}",
    "to get {} safely away, willing or not",
    "to have {} take the blame",
    "to learn what {} saw that night",
    "to be free of a debt to {}",
    "to be named the heir of {}",
    "to make {} kneel, in front of everyone",
    "to turn {} against an old ally",
    "to steal the one thing that {} cannot lose",
    "to have a curse lifted by {}, or passed on",
    "to stop {} from leaving",
    "to deliver {} to an enemy, alive",
    "to be hidden and fed by {}",
    "to make {} break a sacred law",
    "to win the trust of {}, and then use it",
)


def suggested(state: State, opening: Opening) -> list[dict[str, str]]:
    """An interest for each of the cast, card by card. The same cast always gets the same ones.

    The cards stand in a ring. A card's first person aims at the next card, and its second at the one after.
    """
    rng = Random(" ".join(element.text for element in opening.elements))
    groups, spare = by_card(state, opening), rng.sample(WANTS, len(WANTS))
    if len(groups) < 2:
        return []
    ring = rng.sample(range(len(groups)), len(groups))
    interests: list[dict[str, str]] = []
    for at, group in enumerate(groups):
        interests.append({})
        for nth, role in enumerate(group):
            others = groups[ring[(ring.index(at) + 1 + nth % (len(ring) - 1)) % len(ring)]]
            spare.append(spare.pop(0))
            wants = role.wants if OTHER in role.wants else ", and ".join(filter(None, [role.wants, spare[-1]]))
            interests[-1][role.name] = wants.replace(OTHER, others[nth % len(others)].name)
    return interests


def by_card(state: State, opening: Opening) -> list[list[Role]]:
    """The cast. Whoever came from no card stands alone, and so does everyone if they all came from one."""
    left = dict.fromkeys(state.cast, True)
    groups = [[role for role in element.roles if left.pop(role.name, False)] for element in opening.elements]
    groups = [*filter(None, groups), *([Role(name=name)] for name in left)]
    return [[role] for role in groups[0]] if len(groups) == 1 else groups
