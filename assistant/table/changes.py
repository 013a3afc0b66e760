"""What changed between two JSON values. Unlike JSON Patch it keeps the order of keys, which is the order of sheets."""

from collections.abc import Iterable
from typing import Any

from pydantic_core import to_json

# [path, value] sets, and [path] deletes. A step of [start, stop] is a slice of a list.
Change = list[Any]


def between(old: Any, new: Any, path: tuple[Any, ...] = ()) -> list[Change]:
    if to_json(old) == to_json(new):  # `==` overlooks order, and takes true for 1
        return []
    whole = [[path, new]]
    if isinstance(old, dict) and isinstance(new, dict):
        if [key for key in old | new if key in new] != [*new]:
            return whole
        parts: list[Change] = [[(*path, key)] for key in old if key not in new]
        for key, value in new.items():
            parts += between(old[key], value, (*path, key)) if key in old else [[(*path, key), value]]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        parts = [change for at in range(len(new)) for change in between(old[at], new[at], (*path, at))]
    elif isinstance(old, list) and isinstance(new, list):
        head = _alike(old, new)
        tail = _alike(old[head:][::-1], new[head:][::-1])
        parts = [[(*path, [head, len(old) - tail]), new[head : len(new) - tail]]]
    else:
        return whole
    return min(parts, whole, key=lambda changes: len(to_json(changes)))


def applied(value: Any, changes: Iterable[Change]) -> Any:
    """`value` is changed in place."""
    root = [value]
    for change in changes:
        holder: Any = root
        last: Any = 0
        for step in change[0]:
            holder, last = holder[last], step
        if change[1:]:
            holder[slice(*last) if isinstance(last, list) else last] = change[1]
        else:
            del holder[last]
    return root[0]


def _alike(old: list[Any], new: list[Any]) -> int:
    """How many items they begin with in common."""
    differing = (index for index, (one, other) in enumerate(zip(old, new)) if to_json(one) != to_json(other))
    return next(differing, min(len(old), len(new)))
