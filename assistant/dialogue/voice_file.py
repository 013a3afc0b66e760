"""The voice prints of a table that asked to be remembered. They lie beside its log, which can never be erased."""

import logging
import os
from collections.abc import Collection, Mapping
from pathlib import Path

from pydantic import Field, FiniteFloat

from assistant.core import Frozen
from assistant.dialogue.voices import Lesson
from assistant.table import shelf

NETWORK = 1  # raise it when the voice model is retrained: one network's prints mean nothing to another


class Kept(Frozen):
    print: tuple[FiniteFloat, ...]
    seconds: FiniteFloat = Field(gt=0)


class Content(Frozen):
    network: int
    voices: dict[str, Kept]  # by name, since ids differ from table to table


def read(file: Path) -> dict[str, Lesson]:
    try:
        content = Content.model_validate_json(file.read_bytes())
    except FileNotFoundError:
        return {}
    except (OSError, ValueError):  # whose message would quote the prints
        logging.warning("The voices in %s cannot be read. Go round the table to teach them again.", file)
        return {}
    return {
        name: Lesson(kept.print, kept.seconds) for name, kept in content.voices.items() if content.network == NETWORK
    }


def write(file: Path, voices: Mapping[str, Lesson]) -> None:
    """In place, so that no second copy can be left behind, and for its owner's eyes only."""
    kept = {name: Kept(print=lesson.print, seconds=lesson.seconds) for name, lesson in voices.items()}
    with open(file, "w", encoding="utf-8", opener=lambda path, flags: os.open(path, flags, 0o600)) as out:
        out.write(Content(network=NETWORK, voices=kept).model_dump_json())


def erase(names: Collection[str] = ()) -> bool:
    """These people's, or else everyone's, at every table: the same people may have several. True if any was there."""
    found = False
    for file in shelf.voice_files():
        voices = read(file) if names else {}
        others = {name: lesson for name, lesson in voices.items() if name not in names}
        found |= not names or len(others) < len(voices)
        if others:
            write(file, others)
        else:
            file.unlink()
    return found
