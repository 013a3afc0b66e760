"""`heytable roll`."""

from typing import Annotated

import typer

from assistant.errors import Problem


def roll(
    dice: Annotated[list[str], typer.Argument(help="Written dice, such as 4d6kh3, 2d20kl1+5 or 5d10>=8.")],
    seed: Annotated[int | None, typer.Option(help="Make the result repeatable.")] = None,
) -> None:
    """Roll written dice once."""
    from assistant.chance import Chance
    from assistant.core import Illegal
    from assistant.games.dice import notation, replies, throwing

    try:
        rolled = throwing.roll(notation.parse(" ".join(dice)), Chance(seed))
    except Illegal as illegal:
        raise Problem(replies.REFUSALS[illegal.reason].format(**illegal.facts)) from illegal
    faces = (" ".join([*map(str, throw.kept), *(f"({face})" for face in throw.dropped)]) for throw in rolled.throws)
    print(f"{rolled.dice}: [{'] ['.join(faces)}] = {rolled.total}")
