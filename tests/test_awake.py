"""Keeping the computer awake, against a desktop of the test's own on a private D-Bus."""

import subprocess
import threading
from contextlib import suppress

import pytest
from harness import command, heytable
from jeepney import MessageType, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from assistant.cli.awake import kept_awake

BUS = """<busconfig><listen>unix:path={}</listen>
<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>"""
SUSPEND, IDLE = 4, 8  # GNOME's flags


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    """Starts the service of this name, and gives the arguments of each Inhibit that is in force."""
    (config := tmp_path / "bus.conf").write_text(BUS.format(tmp_path / "bus"))

    def serve(connection, held):
        with connection, suppress(OSError):
            while message := connection.receive():
                if message.header.message_type is MessageType.method_call:
                    is_release = isinstance(message.body[0], int)
                    held.pop(message.body[0]) if is_release else held.update({len(held) + 1: message.body})
                    connection.send(new_method_return(message, *(() if is_release else ("u", (len(held),)))))

    def start(name):
        (connection := open_dbus_connection()).send_and_get_reply(message_bus.RequestName(name))
        threading.Thread(target=serve, args=[connection, held := {}], daemon=True).start()
        return held

    with subprocess.Popen(["dbus-daemon", f"--config-file={config}", "--print-address"], stdout=subprocess.PIPE) as bus:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().decode().strip())
        monkeypatch.setenv("XDG_CURRENT_DESKTOP", "any")
        yield start
        bus.kill()


def test_it_holds_off_sleep_but_lets_an_unused_screen_go_dark(desktop):
    held = desktop("org.gnome.SessionManager")
    with kept_awake(screen=False):
        assert [inhibit[-1] for inhibit in held.values()] == [SUSPEND]
    assert not held


def test_the_display_keeps_the_screen_on_until_heytable_stops(desktop, home):
    held = desktop("org.gnome.SessionManager")
    (home / "config.toml").write_text("display.port = 0")
    with subprocess.Popen(command("listen", "--text", "--display"), stdin=-1, stdout=-1) as process:
        process.stdout.readline()
        assert any(inhibit[-1] & IDLE for inhibit in held.values())
    assert not held


def test_a_desktop_with_only_a_screen_saver_is_held_by_that(desktop):
    held = desktop("org.freedesktop.ScreenSaver")
    with kept_awake(screen=False):
        assert held


def test_listening_on_a_desktop_that_cannot_be_held_warns(desktop, home):
    (home / "config.toml").write_text('hearing.microphone = "none such"')
    assert "Turn off automatic sleep" in heytable("listen").stderr
