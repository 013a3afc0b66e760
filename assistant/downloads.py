"""Fetch a pinned model once. A model's folder appears in the cache only when it is whole."""

import json
import shutil
import tomllib
from collections.abc import Callable, Collection
from pathlib import Path

from filelock import FileLock

from assistant import paths
from assistant.errors import Problem

SIZES = "sizes.json"
UNFINISHED = ".unfinished"  # where folders are filled, and where the next start takes them up


def pinned(name: str, prepare: Callable[[Path], None] | None = None) -> Path:
    """The folder of a model from models/pinned.toml. `prepare` may rework the files, and ends by deleting one."""
    pins = tomllib.loads((paths.shipped("models") / "pinned.toml").read_text("utf-8"))
    if name not in pins:
        raise Problem(f"There is no model called {name!r}. The known ones are {', '.join(pins)}.")
    files = pins[name]["files"]

    def fill(folder: Path) -> None:
        from assistant.fetching import fetch  # slow to import, and needed once

        for file, sha256 in files.items():
            fetch(f"{pins[name]['url']}/{file}", folder / Path(file).name, sha256)
        if prepare:
            prepare(folder)

    return cached(name, fill, raw=[Path(file).name for file in files] if prepare else ())


def cached(name: str, fill: Callable[[Path], None], raw: Collection[str] = ()) -> Path:
    """The cache's folder of this name. `fill` makes it, from whatever an earlier try or a damaged folder has left."""
    folder, partial = paths.cache() / name, paths.cache() / UNFINISHED / name
    if is_ready(name, raw):
        return folder
    partial.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{partial}.lock"):
        if is_ready(name, raw):  # another heytable got there first
            return folder
        abandoned = [*paths.cache().glob(f".{name}-*")]  # by earlier versions, when they were killed
        for left in (folder, *(scratch / name for scratch in abandoned)):
            if left.is_dir() and not partial.exists():
                left.rename(partial)
        for left in (folder, *abandoned):
            shutil.rmtree(left, ignore_errors=True)
        partial.mkdir(exist_ok=True)
        fill(partial)
        (partial / SIZES).write_text(json.dumps(_sizes(partial)))
        partial.rename(folder)
    return folder


def is_ready(name: str, raw: Collection[str] = ()) -> bool:
    """No file is missing or cut short. A folder that still has all of the `raw` ones has yet to be prepared."""
    found = _sizes(folder := paths.cache() / name)
    try:
        is_whole = json.loads((folder / SIZES).read_text()).items() <= found.items()
    except (OSError, ValueError):
        return False
    return is_whole and not (raw and found.keys() >= {*raw})


def _sizes(folder: Path) -> dict[str, int]:
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != SIZES)
    return {file.relative_to(folder).as_posix(): file.stat().st_size for file in files}
