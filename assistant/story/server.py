"""One request to an OpenAI-compatible server, with nothing taken from the environment unasked."""

import os
import ssl
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import openai

from assistant.config import LONGEST_DEADLINE, LanguageModel
from assistant.story.addresses import is_local

LONGEST = 20_000  # characters, reasoning included. Servers disagree on how to be told a limit, so we keep our own.
REFUSALS = {
    401: "did not take the key",
    402: "has run out of credit",
    403: "did not take the key",
    404: "was not found by that name, at that address",
    429: "is busy",
}


class Failed(Exception):
    """Its message completes "The language model ...". It never holds what the server sent, which may quote the key."""


def _without_proxy() -> openai.DefaultHttpxClient:
    """The default context still takes a home network's own certificate from SSL_CERT_FILE."""
    return openai.DefaultHttpxClient(trust_env=False, verify=ssl.create_default_context())


def _stream(client: openai.OpenAI, settings: LanguageModel, system: str, prompt: str) -> Any:
    create: Any = partial(
        client.chat.completions.create,
        model=settings.name,
        messages=[{"role": "system", "content": system}, {"role": "user", "content": prompt}],
        stream=True,
        extra_headers={"OpenAI-Organization": openai.omit, "OpenAI-Project": openai.omit},
    )
    if settings.reasoning_effort:
        with suppress(openai.BadRequestError, openai.UnprocessableEntityError):  # not every model takes one
            return create(reasoning_effort=settings.reasoning_effort)
    return create()


def _refusal(error: openai.APIStatusError, local: bool) -> str:
    if error.code == "insufficient_quota":  # OpenAI gives this the same status as being busy
        return REFUSALS[402]
    if error.status_code == 503:
        return "is still loading" if local else REFUSALS[429]
    return REFUSALS.get(error.status_code, f"gave error {error.status_code}")


def complete(settings: LanguageModel, system: str, prompt: str, deadline: float, cancelled: Callable[[], bool]) -> str:
    key = os.environ.get(settings.key_variable, "").strip() if settings.key_variable else "none"
    if not key:
        raise Failed("has no key")
    # Ollama drops a model that it is loading if its client leaves. So this stays, though the table has gone on.
    local = is_local(settings.base_url)
    patience = LONGEST_DEADLINE if local else max(0.1, deadline - time.monotonic())
    text, ending = "", None
    try:
        with (
            openai.OpenAI(
                base_url=settings.base_url,
                api_key=key,
                max_retries=0,
                timeout=patience,
                http_client=_without_proxy() if local else None,
            ) as client,
            _stream(client, settings, system, prompt) as stream,
        ):
            for chunk in stream:
                if cancelled() or time.monotonic() > deadline:
                    raise Failed("is too slow")
                for choice in (chunk.choices or [])[:1]:
                    text += (choice.delta and choice.delta.content) or ""
                    ending = choice.finish_reason or ending
                if len(text) > LONGEST:
                    raise Failed("would not stop")
    except openai.APITimeoutError:
        raise Failed("is too slow") from None
    except openai.APIConnectionError:
        raise Failed("was cut off" if text else "cannot be reached") from None
    except openai.APIStatusError as error:
        raise Failed(_refusal(error, local)) from None
    except Failed:
        raise
    except Exception:  # a broken stream raises whatever the HTTP or JSON library does
        raise Failed("was cut off" if text else "made no sense") from None
    if ending != "stop":
        raise Failed("refused" if ending == "content_filter" else "was cut off" if text else "said nothing")
    return text
