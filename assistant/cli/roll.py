"""`heytable roll`."""

from typing import Annotated

import typer

from assistant.errors import Problem


def roll(
    dice: Annotated[list[str], typer.Argument(help="Written dice, such as 4d6kh3, 2d20kl1+5, 5d10>=8 or 6x3d6.")],
    seed: Annotated[int | None, typer.Option(help="Make the result repeatable.")] = None,
) -> None:
    """Roll written dice."""
    from assistant.chance import Chance
    from assistant.core import Illegal
    from assistant.games.dice import several, throwing
    from assistant.games.dice.refusals import REFUSALS

    try:
        chance = Chance(seed)
        results = [throwing.roll(formula, chance) for formula in several.parse(" ".join(dice))]
    except Illegal as illegal:
        raise Problem(REFUSALS[illegal.reason].format(**illegal.facts)) from illegal
    for rolled in results:
        faces = (" ".join([*map(str, throw.kept), *(f"({face})" for face in throw.dropped)]) for throw in rolled.throws)
        print(f"{rolled.dice}: [{'] ['.join(faces)}] = {rolled.total}")
