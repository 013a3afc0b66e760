"""The wake phrase, wherever it stands in a line."""

from assistant.phrases import words


def _places(text: str, wake: str) -> list[tuple[int, int]]:
    said, wanted = words.split(text), words.plain(wake)
    return [
        (word.start, said[at + len(wanted) - 1].end)
        for at, word in enumerate(said)
        if word.text == wanted[0] and tuple(each.text for each in said[at : at + len(wanted)]) == wanted
    ]


def after_wake(text: str, wake: str) -> str | None:
    """What follows the first wake phrase, or None if there is none."""
    return next((text[end:].lstrip(" ,.!?:;") for _, end in _places(text, wake)), None)


def without_wake(text: str, wake: str) -> str:
    ends = [0, *(end for place in _places(text, wake) for end in place), len(text)]
    return " ".join(text[start:end].lstrip(" ,") for start, end in zip(ends[::2], ends[1::2]))
