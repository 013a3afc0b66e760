"""script/setup on stand-ins for other people's machines. pip only writes down what it is asked for."""

import shutil
import subprocess
import sys

import pytest
from harness import ROOT

REAL = f'exec "{sys.executable}" "$@"'
PRETENDING = "import runpy, sys; sys.version_info = {}; del sys.argv[0]; runpy.run_path(sys.argv[0], None, '__main__')"
MAC = {"uname": "echo Darwin", "sysctl": "echo 1", "sw_vers": "echo 15.1"}


def python(*version):
    return f'[ "$1" = -c ] || exec "{sys.executable}" -c "{PRETENDING.format(version)}" "$@"'


class Machine:
    def __init__(self, folder):
        self.folder, self.root = folder, folder / "my games"
        shutil.copytree(ROOT / "script", self.root / "script")
        for name in ("pyproject.toml", "constraints.txt"):
            shutil.copy(ROOT / name, self.root)
        (folder / "pip.py").write_text("import sys; print('pip', *sys.argv[1:])")
        (folder / "bin").mkdir()
        for tool in ("sh", "dirname", "cut", "grep", "mkdir", "cp"):
            (folder / "bin" / tool).symlink_to(shutil.which(tool))
        self.has(uname="echo Linux", ldconfig="echo libportaudio.so.2", id="echo 0")
        self.has(getconf='[ "$1" = LONG_BIT ] && echo 64 || echo glibc 2.36')

    def has(self, where="bin", **programs):
        for name, script in programs.items():
            (file := self.folder / where / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_text(f"#!/bin/sh\n{script}\n")
            file.chmod(0o755)

    def set_up(self):
        environment = {"PATH": self.folder / "bin", "PYTHONPATH": self.folder}
        return subprocess.run([self.root / "script" / "setup"], env=environment, capture_output=True, text=True)


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@pytest.mark.parametrize("version", [(3, 9, 6), (3, 15, 0)])
def test_it_passes_over_a_python_with_no_wheels_and_a_venv_of_one(machine, version):
    machine.has(**{"python3": python(*version), "python3.12": REAL})
    machine.has("my games/.venv/bin", python=python(*version))
    done = machine.set_up()
    assert done.returncode == 0, done.stderr
    assert (machine.root / ".venv" / "bin" / "python").samefile(sys.executable)
    whole, bare = done.stdout.splitlines()
    assert "onnxruntime" in whole and "faster-whisper" not in whole and "--no-deps faster-whisper" in bare
    assert machine.set_up().stdout == ""
    machine.root = machine.root.rename(machine.folder / "moved")
    assert "--editable" in machine.set_up().stdout


def test_with_no_python_it_fetches_uv_which_fetches_one(machine):
    machine.has(**MAC, python3="exit 1", curl="exit 6")  # Apple's python3 only offers to install Xcode's tools
    assert "Could not fetch uv" in machine.set_up().stderr
    machine.has("web", uv=f'echo uv "$@"; while [ "$1" != script/install.py ]; do shift; done; {REAL}')
    machine.has(curl=f"""echo 'mkdir "$UV_UNMANAGED_INSTALL"; cp "{machine.folder}/web/uv" "$UV_UNMANAGED_INSTALL"'""")
    done = machine.set_up()
    assert "--python cpython-3.13-macos-aarch64" in done.stdout and "--editable" in done.stdout


def test_a_failed_install_is_tried_again(machine):
    machine.has(python3=REAL, ldconfig="true", dnf='echo dnf "$@"')
    (machine.folder / "pip.py").write_text("print('trying'); raise SystemExit(9)")
    for done in (machine.set_up(), machine.set_up()):
        assert (done.returncode, done.stdout) == (1, "dnf install -y -q portaudio\ntrying\n")


@pytest.mark.parametrize(
    ("programs", "need"),
    [
        (MAC | {"sysctl": "exit 1"}, "Apple silicon"),
        (MAC | {"sw_vers": "echo 13.7.1"}, "macOS 14"),
        ({"getconf": "echo 32"}, "64-bit"),
        ({"getconf": '[ "$1" = LONG_BIT ] && echo 64'}, "glibc 2.28"),
    ],
)
def test_a_system_with_no_wheels_is_told_so_before_anything_is_installed(machine, programs, need):
    machine.has(**programs, python3=REAL)
    done = machine.set_up()
    assert done.returncode == 1 and need in done.stderr and not (machine.root / ".venv").exists()
