"""The `heytable` command. Each command imports what it needs as it runs, so that the quick ones stay quick."""

import logging
import os
import signal
import sys

import typer

from assistant.cli import demo, doctor, listen, options, oracles, roll, tables
from assistant.errors import Problem

app = typer.Typer(
    help="A hands-free referee for dice, Awesome!, Real20 and In a Wicked Age.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    listen.listen,
    demo.demo,
    doctor.doctor,
    roll.roll,
    oracles.opening,
    tables.chronicle,
    tables.sheets,
    listen.hear,
):
    app.command()(command)
app.add_typer(oracles.app, name="oracles")
app.add_typer(tables.app, name="tables")


def _unraisable(fault: "sys.UnraisableHookArgs") -> None:
    """Python prints and then forgets a Ctrl-C that lands in one of its callbacks, as during an import."""
    if fault.exc_type is KeyboardInterrupt:
        os._exit(130)
    sys.__unraisablehook__(fault)


class _Printable(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return options.printable(super().format(record))


def main() -> None:
    sys.unraisablehook = _unraisable
    warnings = logging.StreamHandler()
    warnings.setFormatter(_Printable())
    logging.basicConfig(handlers=[warnings])
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]  # a name that the terminal cannot show
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin, and nothing here needs them
    try:
        for stop in (signal.SIGINT, signal.SIGTERM):  # a service is stopped as Ctrl-C stops it
            signal.signal(stop, signal.default_int_handler)
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:  # unless under nohup
            signal.signal(signal.SIGHUP, signal.default_int_handler)  # a closed terminal lets a save finish
        app()
    except KeyboardInterrupt:
        sys.exit(130)
    except (Problem, OSError) as problem:
        print(options.printable(f"heytable: {problem}"), file=sys.stderr)
        sys.exit(problem.status if isinstance(problem, Problem) else 1)
    except Exception as error:
        if os.environ.get("HEYTABLE_DEBUG"):
            raise
        sys.exit(f"heytable has a fault: {error!r}. Every answered call is saved. HEYTABLE_DEBUG=1 shows more.")
