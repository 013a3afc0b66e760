"""Finding a microphone or a loudspeaker by name, and the rates to try it at."""

import re
import subprocess
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import Any, Literal

from assistant.errors import Problem

Kind = Literal["input", "output"]
CARDS = Path("/proc/asound/cards")  # Linux lists a card here even while it is in use
COMMON_RATES = (48_000, 44_100, 16_000, 32_000, 8_000)


class NoDevice(Problem):
    """A microphone or loudspeaker is missing, or will not open."""

    status = 3  # script/run plays the demo on this one


@dataclass(frozen=True)
class Device:
    name: str
    index: int  # PortAudio's
    rates: tuple[int, ...]  # the best first
    environment: dict[str, str] = field(default_factory=dict)  # has the sound server route it


def portaudio() -> ModuleType:
    try:
        import sounddevice
    except OSError as error:
        raise NoDevice("PortAudio is not installed. On Debian or Ubuntu: sudo apt install libportaudio2") from error
    except Exception as error:  # the import starts PortAudio, and a failed one leaves no PortAudioError to name
        raise NoDevice(f"The sound system did not start ({error}). Is PipeWire or PulseAudio running?") from error
    module: ModuleType = sounddevice
    return module


def look_again() -> None:
    """PortAudio lists the devices only as it starts."""
    sd = portaudio()
    with suppress(sd.PortAudioError):
        sd._terminate()
    try:
        sd._initialize()
    except sd.PortAudioError as error:
        raise NoDevice(f"The sound system did not start ({error}).") from error


def device_names(kind: Kind) -> str:
    return ", ".join([*(found["name"] for found in _listed(kind)), *_served(kind)])


def device(name: str, kind: Kind) -> Device:
    """The first device whose name contains `name`, or with no name the system's default."""
    sd, called = portaudio(), "microphone" if kind == "input" else "loudspeaker"
    listed = _listed(kind)
    for found in listed:
        if name and _fits(name, found["name"]):
            return Device(found["name"], found["index"], _rates(found, kind))
    # PortAudio leaves out a card that it cannot open, and the sound server may hold this one.
    for found in listed:
        if name and found["name"] == "pulse" and (served := [each for each in _served(kind) if _fits(name, each)]):
            route = {"PULSE_SOURCE" if kind == "input" else "PULSE_SINK": served[0]}
            return Device(served[0], found["index"], _rates(found, kind), route)
    if name and CARDS.exists() and _fits(name, CARDS.read_text(errors="replace")):
        raise NoDevice(
            f"{name!r} is plugged in, but another program has it, or it is no {called}. Stop any other heytable "
            "(systemctl --user stop heytable), or make it the system's default and take its name out of config.toml."
        )
    if name and listed:
        raise NoDevice(f"No {called} is called {name!r}. There are: {device_names(kind)}.")
    try:
        found = sd.query_devices(kind=kind)
    except sd.PortAudioError as error:
        raise NoDevice(f"No {called} was found. Plug one in, or check the system's sound settings.") from error
    return Device(found["name"], found["index"], _rates(found, kind))


def _rates(found: dict[str, Any], kind: Kind) -> tuple[int, ...]:
    """On ALSA a device has one default rate for both ways, which may suit only one.

    Jabra's speakerphones record at 16 kHz, and accept that for playing too, but then play too fast.
    """
    own = round(found["default_samplerate"])
    return tuple(dict.fromkeys([own if kind == "input" else COMMON_RATES[0], own, *COMMON_RATES]))


def _fits(name: str, text: str) -> bool:
    """The sound server writes "Jabra SPEAK" as Jabra_SPEAK."""
    return name.lower().replace("_", " ") in text.lower().replace("_", " ")


def _listed(kind: Kind) -> list[dict[str, Any]]:
    return [found for found in portaudio().query_devices() if found[f"max_{kind}_channels"]]


def _served(kind: Kind) -> list[str]:
    """The devices of PulseAudio or PipeWire. Each loudspeaker has a monitor there, which is no microphone."""
    command = ["pactl", "list", "short", "sources" if kind == "input" else "sinks"]
    try:
        rows = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=5).stdout
    except (OSError, subprocess.TimeoutExpired):
        return []
    return [name for name in re.findall(r"(?m)^\d+\t([^\t]+)", rows) if not name.endswith(".monitor")]
