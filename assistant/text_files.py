"""Text as people's programs save it."""

import unicodedata


def decode(data: bytes) -> str:
    """Whatever a byte order mark says, or else UTF-8, or else Windows-1252, as Excel and Notepad write."""
    from bs4 import UnicodeDammit  # slow to import, and most runs read no file

    # The encodings are tried in order. Guessers that weigh them take a short UTF-8 file for Windows-1252.
    # A UTF-16 mark with nothing after it is too short to be known, and reads as two letters.
    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup if data else ""
    return unicodedata.normalize("NFC", text or "")  # a Mac may store José's accent apart from its letter
