"""Stand-ins for the sound cards and systems that heytable cannot be tested on."""

import ctypes
import mimetypes
import os
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace

import ifaddr
import numpy as np
import pytest
from harness import heytable, refusal
from served import Served

from assistant import paths
from assistant.display.door import Door
from assistant.errors import Problem
from assistant.hearing import phonemes
from assistant.sound import card, devices
from assistant.sound.card import SoundCard
from benchmarks.virtual_card import Tape, VirtualCard


class Alsa:
    """PortAudio with one card, which has one default rate for both ways."""

    class PortAudioError(Exception):
        pass

    def __init__(self, default, records, plays):
        self.card = {"name": "Jabra SPEAK 510 USB: Audio (hw:1,0)", "index": 0, "default_samplerate": default}
        self.listed = [self.card | {"max_input_channels": 1, "max_output_channels": 2}]
        self.InputStream, self.OutputStream = self._stream(records), self._stream(plays)
        self._initialize = self._terminate = lambda: None

    def query_devices(self):
        return self.listed

    def _stream(self, rates):
        def opened(rate, *arguments, **settings):
            if rate not in rates:
                raise self.PortAudioError("Invalid sample rate")
            return SimpleNamespace(start=lambda: None, close=lambda: None)

        return opened


@pytest.mark.parametrize(
    ("default", "records", "plays", "rates"),
    [
        (16_000, [16_000], [8_000, 16_000, 48_000], (16_000, 48_000)),  # a Jabra
        (48_000, [16_000], [48_000], (16_000, 48_000)),  # the default was replaced by one that only plays
        (22_050, [22_050], [22_050], (22_050, 22_050)),
    ],
)
def test_each_way_gets_a_rate_that_works(monkeypatch, default, records, plays, rates):
    monkeypatch.setitem(sys.modules, "sounddevice", Alsa(default, records, plays))
    with SoundCard("jabra", "jabra") as sound:
        sound.open()
        assert (sound.input_rate, sound.output_rate) == rates


def test_a_card_that_another_program_holds_is_not_called_missing(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "sounddevice", alsa := Alsa(16_000, [], []))
    monkeypatch.setattr(devices, "CARDS", tmp_path / "cards")
    devices.CARDS.write_text(" 1 [USB            ]: USB-Audio - Jabra SPEAK 510 USB\n")
    alsa.listed = []
    with pytest.raises(devices.NoDevice, match="another program has it"):
        devices.device("Jabra", "input")


def test_a_card_that_the_sound_server_holds_is_reached_through_it(monkeypatch):
    with VirtualCard() as virtual, SoundCard("", "Jabra SPEAK") as sound:
        for name in ("PULSE_SERVER", "PULSE_SOURCE", "PULSE_SINK"):
            monkeypatch.setenv(name, virtual.environment[name])
        sink = "alsa_output.usb-Jabra_SPEAK_510"
        subprocess.run(["pactl", "load-module", "module-null-sink", f"sink_name={sink}", "norewinds=1"], check=True)
        tape = Tape(virtual, sink)
        devices.look_again()
        sound.open()
        sound.playback.add("", np.full(30 * sound.output_rate, 0.1, np.float32))
        blocks = sound.blocks(reopen=False)
        while sound.playback.waiting and not tape.sounded_within(1):
            next(blocks)
        assert abs(tape.stop()[1]).max() > 0.01


def test_portaudio_may_fail_as_it_is_imported(monkeypatch, tmp_path):
    (tmp_path / "sounddevice.py").write_text("class PortAudioError(Exception): ...\nraise PortAudioError('no server')")
    done = heytable("listen", env=os.environ | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{paths.PACKAGE.parent}"})
    assert done.returncode == 3 and "did not start (no server)" in refusal(done)

    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    started = Alsa(16_000, [16_000], [48_000])
    clock = SimpleNamespace(monotonic=float, sleep=lambda _: monkeypatch.setitem(sys.modules, "sounddevice", started))
    monkeypatch.setattr(card, "time", clock)
    with SoundCard("jabra", "jabra") as sound:
        sound.open_when_there()
        assert sound.output_rate == 48_000


def test_a_phone_s_recording_is_refused_with_a_way_to_convert_it(tmp_path):
    (file := tmp_path / "game night.m4a").write_bytes(b"\0\0\0\x18ftypM4A \0\0\0\0isommp42" + bytes(99))
    assert f'ffmpeg -i "{file}"' in refusal(heytable("listen", "--input", file))


def test_the_page_s_modules_are_scripts_whatever_windows_calls_them():
    mimetypes.add_type("text/plain", ".js")
    with Served() as table:
        (connection := HTTPConnection("127.0.0.1", table.port)).request("GET", "/page/table.js")
        with connection.getresponse() as response:
            assert response.headers.get_content_type() == "text/javascript"


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.208.17"),
        ("virbr0", "192.168.122.1"),
        ("utun3", "10.8.0.6"),
        ("of no known make", "192.168.64.1"),
    ],
)
def test_the_phones_code_holds_the_home_network_s_address(monkeypatch, name, address):
    found = {"lo": "127.0.0.1", name: address, "Intel(R) Wi-Fi 6": "172.20.10.4"}
    adapters = [ifaddr.Adapter(each, each, [ifaddr.IP(ip, 24, each)]) for each, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    door = Door(8420, lan=True, table="")
    assert door.address("/phone").startswith("http://172.20.10.4:") and door.other_hosts == [address]


def test_on_windows_espeak_gets_an_ascii_path_or_the_user_gets_advice(monkeypatch):
    def shorten(path, short, size):
        short.value = short_names.get(path, path)  # a drive may have none
        return len(short.value)

    short_names = {r"C:\Users\José\data": r"C:\Users\JOS~1\data"}
    monkeypatch.setattr(paths, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=SimpleNamespace(GetShortPathNameW=shorten)), False)
    monkeypatch.setattr(phonemes, "ESPEAK_DATA_DIR", Path(r"C:\Users\José\data"))
    monkeypatch.setattr(phonemes, "EspeakPhonemizer", str)
    assert phonemes._espeak.__wrapped__() == r"C:\Users\JOS~1\data"
    short_names.clear()
    with pytest.raises(Problem, match="in a folder such as"):
        phonemes._espeak.__wrapped__()
