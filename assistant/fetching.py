"""One file from the web, taken up where it stopped. httpx2 trusts the system's own certificates."""

import hashlib
import logging
from pathlib import Path

import httpx2
import rich.progress
import tenacity
from rich.console import Console

from assistant.errors import Offline, Problem

TIMEOUT, LONGEST_WAIT = 120, 60  # seconds
TRIES = 5  # in a row that bring nothing
BACKOFF = tenacity.wait_exponential()


def fetch(url: str, target: Path, sha256: str | None) -> None:
    if target.exists():
        if sha256 and _matches(target, sha256):
            return
        _complete(url, target)
        if _matches(target, sha256):
            return
        target.unlink()  # what was there before may be to blame
    _complete(url, target)
    if not _matches(target, sha256):
        target.unlink()
        raise Problem(f"The download of {url} was damaged, so it was thrown away. Please try again.")


def _matches(file: Path, sha256: str | None) -> bool:
    with file.open("rb") as saved:
        return not sha256 or hashlib.file_digest(saved, "sha256").hexdigest() == sha256


def _complete(url: str, target: Path) -> None:
    retrying = tenacity.Retrying(
        retry=tenacity.retry_if_exception(_may_pass),
        stop=tenacity.stop_after_attempt(TRIES),
        wait=_wait,
        before_sleep=lambda state: logging.warning("The download of %s is held up. Trying again.", target.name),
        reraise=True,
    )
    try:
        while not retrying(_append, url, target):
            pass
    except httpx2.HTTPStatusError as error:
        raise Problem(f"Could not download {url} (error {error.response.status_code}). Try again later.") from error
    except httpx2.HTTPError as error:
        advice = "The first start needs the internet. The next will go on from here."
        raise Offline(f"Could not download {url} ({error}). {advice}") from error


def _append(url: str, target: Path) -> bool:
    """Whether the file is now complete. It raises only if it got no further."""
    with target.open("ab") as file:
        had = file.tell()
        headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={had}-"} if had else {})
        try:
            with (
                httpx2.stream("GET", url, headers=headers, timeout=TIMEOUT, follow_redirects=True) as response,
                rich.progress.Progress(console=Console(stderr=True)) as progress,
            ):
                if response.status_code == httpx2.codes.RANGE_NOT_SATISFIABLE:
                    return True
                response.raise_for_status()
                at = had if response.status_code == httpx2.codes.PARTIAL_CONTENT else 0  # a server may start over
                size = at + int(response.headers.get("Content-Length", 0))
                bar = progress.add_task(f"Downloading {target.name}", total=size or None)
                for chunk in response.iter_bytes():
                    file.write(chunk[max(0, had - at) :])
                    progress.update(bar, completed=(at := at + len(chunk)))
        except httpx2.TransportError:
            if file.tell() == had:
                raise
            return False
    return True


def _may_pass(error: BaseException) -> bool:
    if isinstance(error, httpx2.HTTPStatusError):
        return error.response.is_server_error or error.response.status_code in (408, 429)
    return isinstance(error, httpx2.TransportError)


def _wait(state: tenacity.RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    asked = error.response.headers.get("Retry-After", "") if isinstance(error, httpx2.HTTPStatusError) else ""
    return min(int(asked), LONGEST_WAIT) if asked.isdecimal() else BACKOFF(state)
