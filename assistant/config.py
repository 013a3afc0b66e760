"""Settings, from config.toml in heytable's home. config.example.toml documents each one."""

import re
import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError, model_validator

from assistant import paths
from assistant.core import Frozen
from assistant.errors import Problem
from assistant.text_files import decode

LARGEST = 100_000  # bytes
LONGEST_DEADLINE = 300  # seconds
AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
PlainWords = AfterValidator(lambda text: " ".join(re.sub("[,.!?]", " ", text).lower().split()))


def _like(pattern: str, meaning: str) -> AfterValidator:
    """pydantic's own message would quote the pattern."""

    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"it should be {meaning}")
        return text

    return AfterValidator(check)


WakePhrase = _like("[a-z]+( [a-z]+){1,3}|[a-z]{6,}", "two to four words, or one long one, in the letters a to z")
Address = _like(r"https?://\S+", "an address that starts with http:// or https://")
Variable = _like("([A-Z_][A-Z0-9_]*)?", "the name of an environment variable, in capitals, and never the key itself")


class Section(Frozen):
    @model_validator(mode="before")
    @classmethod
    def _known_names(cls, settings: Any) -> Any:
        if not isinstance(settings, dict):
            return settings
        settings = {name.lower().replace("-", "_"): value for name, value in settings.items()}
        for name in settings.keys() - cls.model_fields.keys():
            close = get_close_matches(name, cls.model_fields, 1)
            advice = f"Did you mean {close[0]!r}?" if close else f"Here you can set {', '.join(cls.model_fields)}."
            raise ValueError(f"there is no setting {name!r}. {advice}")
        return settings


class Hearing(Section):
    wake_phrase: Annotated[str, PlainWords, WakePhrase] = "hey table"
    engine: Annotated[Literal["whisper", "vosk"], AnyCase] = "whisper"
    vosk_model: Path | None = None
    microphone: str = ""


class Speaking(Section):
    engine: Annotated[Literal["piper", "system"], AnyCase] = "piper"
    voice: str = ""
    speed: float = Field(1, ge=0.5, le=2)
    volume: float = Field(0.7, ge=0, le=1)
    loudspeaker: str = ""


class LanguageModel(Section):
    base_url: Annotated[str, Address]
    name: str = Field(min_length=1)
    key_variable: Annotated[str, Variable] = ""
    deadline: float = Field(20, ge=0.5, le=LONGEST_DEADLINE)
    reasoning_effort: Annotated[str, AnyCase] = "none"
    content_limits: str = "Keep it fit for a living room: nothing sexually explicit, no gore, no harm to children."


class Display(Section):
    port: int = Field(8420, ge=0, le=65535)


class Config(Section):
    hearing: Hearing = Hearing()
    speaking: Speaking = Speaking()
    language_model: LanguageModel | None = None
    display: Display = Display()


def read_toml(file: Path) -> dict[str, Any]:
    try:
        with file.open("rb") as opened:
            data = opened.read(LARGEST + 1)
        if len(data) > LARGEST:
            raise Problem(f"{file} is over {LARGEST // 1000} kB, which is more than heytable reads.")
        # Text pasted from a web page brings no-break spaces, and from a chat its code fence.
        text = re.sub("\r\n?", "\n", decode(data)).replace("\xa0", " ")
        return tomllib.loads(re.sub("(?m)^```.*", "", text))
    except OSError as error:
        raise Problem(f"Cannot read {file}: {error.strerror}.") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise Problem(f"{file} is not valid TOML: {error}.") from error


def explain(file: Path, error: ValidationError) -> Problem:
    faults = (
        f"{'.'.join(map(str, fault['loc'])) or 'top level'}: {fault['msg'].removeprefix('Value error, ')}"
        for fault in error.errors()
    )
    return Problem("\n  ".join([f"{file} has a fault.", *faults]))


def load() -> Config:
    file = paths.home() / "config.toml"
    try:
        return Config.model_validate(read_toml(file)) if file.exists() else Config()
    except ValidationError as error:
        raise explain(file, error) from error
