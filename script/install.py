"""Installs heytable into .venv, for script/setup and script/run.cmd. Given "test", it adds what the tests need.

They try it with one Python after another, .venv's own first, so an old Python must get as far as saying no.
"""

import ctypes
import hashlib
import platform
import re
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
OLDEST, NEWEST = (3, 11), (3, 14)  # the Pythons that every pin has wheels for
WRONG_PYTHON = 9  # the exit status that has the next one tried
# Of faster-whisper only a model file is read, and tokenizers needs its dependencies only to download.
WITHOUT_DEPENDENCIES = ("faster-whisper", "tokenizers")


def fits():
    return (
        OLDEST <= sys.version_info[:2] <= NEWEST
        and platform.python_implementation() == "CPython"
        and not sysconfig.get_config_var("Py_GIL_DISABLED")
        and sys.maxsize > 2**32
        and sysconfig.get_platform() != "win-arm64"
        and (sys.platform != "darwin" or platform.machine() == "arm64")
        and bool(find_spec("ensurepip"))  # Debian packs it apart
    )


def run(*command):
    if subprocess.call([str(part) for part in command], cwd=ROOT):
        sys.exit(1)


def check_windows():
    try:
        ctypes.WinDLL("msvcp140.dll")
    except OSError:
        sys.exit("heytable needs Microsoft's C++ runtime. First run: winget install Microsoft.VCRedist.2015+.x64")


def install(extra):
    import tomllib

    project, pins = ((ROOT / name).read_text("utf-8") for name in ("pyproject.toml", "constraints.txt"))
    key = hashlib.sha256(f"{ROOT}{project}{pins}".encode()).hexdigest()[:12]  # a folder that was moved starts again
    stamp = VENV / f"ready-{extra or 'run'}-{key}"
    if stamp.exists():
        return
    if sys.platform == "win32":
        check_windows()
    print("Installing heytable into .venv", file=sys.stderr)
    if not find_spec("pip"):
        subprocess.run([sys.executable, "-m", "ensurepip"], stdout=subprocess.DEVNULL, check=True)
    declared = tomllib.loads(project)["project"]
    wanted = declared["dependencies"] + declared["optional-dependencies"].get(extra, [])
    bare = [each for each in wanted if re.match(r"[\w-]+", each)[0] in WITHOUT_DEPENDENCIES]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-warn-conflicts", "--constraint", "constraints.txt"]
    run(*pip, *(each for each in wanted if each not in bare))
    run(*pip, "--no-deps", *bare, "--editable", ".")
    for stale in set(VENV.glob("ready-*")) - set(VENV.glob(f"ready-*-{key}")):
        stale.unlink()
    stamp.touch()


def main(extra=""):
    if not fits():
        sys.exit(WRONG_PYTHON)
    if Path(sys.prefix).resolve() == VENV.resolve():
        return install(extra)
    import venv

    venv.create(VENV, clear=True, symlinks=sys.platform != "win32")  # if there was one, its Python would not do
    return run(VENV / ("Scripts" if sys.platform == "win32" else "bin") / "python", Path(__file__).resolve(), extra)


if __name__ == "__main__":
    main(*sys.argv[1:])
