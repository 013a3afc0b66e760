"""Nobody touches a hands-free laptop, so it would fall asleep in mid-game."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def kept_awake(screen: bool) -> Iterator[None]:
    """Holds off sleep, and with `screen` the screen saver too. Closing the lid still works."""
    from wakepy import keep

    logging.getLogger("wakepy").setLevel(logging.ERROR)  # it warns of a missing desktop in its own terms
    with ExitStack() as held:
        is_held = held.enter_context(keep.running(on_fail="pass")).active
        if screen or not is_held:  # some desktops offer only this one, which holds off both
            is_held = held.enter_context(keep.presenting(on_fail="pass")).active or is_held
        has_desktop = sys.platform != "linux" or os.environ.get("XDG_CURRENT_DESKTOP")
        if has_desktop and not is_held:
            logging.warning("I cannot keep this computer awake. Turn off automatic sleep while you play.")
        yield
