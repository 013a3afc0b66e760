"""Where heytable keeps and finds its files."""

import ctypes
import os
import sys
from pathlib import Path

import platformdirs

from assistant.errors import Problem

PACKAGE = Path(__file__).parent


def home() -> Path:
    """The folder of config.toml and the saved tables."""
    return Path(os.environ.get("HEYTABLE_HOME") or platformdirs.user_data_path("heytable", appauthor=False))


def cache() -> Path:
    """The folder of downloaded models. Deleting it loses nothing."""
    return Path(os.environ.get("HEYTABLE_CACHE") or platformdirs.user_cache_path("heytable", appauthor=False))


def shipped(folder: str) -> Path:
    """A top-level data folder: inside the package in a wheel, beside it in a checkout."""
    inside = PACKAGE / "shipped" / folder
    return inside if inside.is_dir() else PACKAGE.parent / folder


def narrow(path: Path) -> str:
    """For espeak-ng and Vosk, which on Windows cannot open a path that is not ASCII. Its old short form usually is."""
    text = str(path)
    if sys.platform == "win32" and not text.isascii():
        short = ctypes.create_unicode_buffer(32_768)
        if ctypes.windll.kernel32.GetShortPathNameW(text, short, len(short)):
            text = short.value
        if not text.isascii():
            raise Problem(f"Windows cannot load {path}. Keep heytable and its models in a folder such as C:\\heytable.")
    return text
