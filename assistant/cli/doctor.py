"""`heytable doctor`."""

from typing import Annotated

import typer


def doctor(
    quick: Annotated[bool, typer.Option("--quick", help="Leave out the sound check, where you speak.")] = False,
    seats: Annotated[int, typer.Option(min=1, max=20, help="How many seats the sound check goes round.")] = 4,
) -> None:
    """Check the devices, models and language model, then how well each seat is heard, and say what to change."""
    from assistant.cli.checkup import Checkup

    raise typer.Exit(0 if Checkup().run(0 if quick else seats) else 1)
