"""One request to an OpenAI-compatible server, with nothing taken from the environment unasked."""

import os
import ssl
import time
from collections.abc import Callable

import openai

from assistant.config import LanguageModel
from assistant.story.addresses import is_local

LONGEST = 20_000  # characters, reasoning included. Servers disagree on how to be told a limit, so we keep our own.


class Failed(Exception):
    """Its message completes "The language model ...". It never holds what the server sent, which may quote the key."""


def _without_proxy() -> openai.DefaultHttpxClient:
    """The default context still takes a home network's own certificate from SSL_CERT_FILE."""
    return openai.DefaultHttpxClient(trust_env=False, verify=ssl.create_default_context())


def complete(settings: LanguageModel, system: str, prompt: str, deadline: float, cancelled: Callable[[], bool]) -> str:
    key = os.environ.get(settings.key_variable, "").strip() if settings.key_variable else "none"
    if not key:
        raise Failed("has no key")
    unasked: dict[str, openai.Omit] = {"OpenAI-Organization": openai.omit, "OpenAI-Project": openai.omit}
    text, ending = "", None
    try:
        with (
            openai.OpenAI(
                base_url=settings.base_url,
                api_key=key,
                max_retries=0,
                timeout=max(0.1, deadline - time.monotonic()),
                http_client=_without_proxy() if is_local(settings.base_url) else None,
            ) as client,
            client.chat.completions.create(
                model=settings.name,
                messages=[{"role": "system", "content": system}, {"role": "user", "content": prompt}],
                stream=True,
                extra_headers=unasked,
            ) as stream,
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
    except openai.RateLimitError:
        raise Failed("is busy") from None
    except (openai.AuthenticationError, openai.PermissionDeniedError):
        raise Failed("did not take the key") from None
    except openai.APIStatusError as error:
        raise Failed(f"gave error {error.status_code}") from None
    except Failed:
        raise
    except Exception:  # a broken stream raises whatever the HTTP or JSON library does
        raise Failed("was cut off" if text else "made no sense") from None
    if ending != "stop":
        raise Failed("refused" if ending == "content_filter" else "was cut off" if text else "said nothing")
    return text
