"""From a phone's tap until the big screen and every phone have the new picture, on small and large tables.

python -m benchmarks.display [TAPS]

The processor time is the server's alone. The wait also holds this process's reading of every picture.
"""

import asyncio
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import psutil
from websockets.asyncio.client import ClientConnection, connect

from assistant.chance import Chance
from assistant.table import sheets
from assistant.table.calls import Start
from assistant.table.referee import Referee

PEOPLE = "Ana Ben Cleo Dev Eve Finn Gia Hal Iris Jude Kofi Lena".split()
SYLLABLES = "ba de fi go ku la mo pu ri sha".split()
SHEETS = {"real20": ("heroes", {"prowess": 3, "wits": 2, "renown": 1}), "iawa": ("characters", {})}
# The game, players, sheets and clients.
TABLES = [("awesome", 4, 0, 8), ("awesome", 4, 0, 80), ("awesome", 12, 0, 200), ("real20", 12, 30, 13)]
TABLES += [("iawa", 12, 30, 13), ("real20", 12, 500, 13), ("iawa", 12, 500, 13)]


def saved_table(game: str, players: list[str], count: int) -> str:
    """Each player but the GM has a sheet, and the others are nobody's."""
    names = [f"{'r'.join(SYLLABLES[int(digit)] for digit in f'{at:03}')}n".title() for at in range(count)]
    owners = [{"player": player} for player in players[1:]] + [{}] * count
    with Referee(Chance(0)) as referee:
        referee.open()
        referee.apply(Start(game=game, players=tuple(players)))
        if count:
            heading, sheet = SHEETS[game]
            sheets.enter(referee, {heading: {name: sheet | owner for name, owner in zip(names, owners)}})
        return referee.name


async def picture(page: ClientConnection) -> Any:
    while "state" not in (message := json.loads(await page.recv())):
        pass
    return message


async def measured(address: str, seats: list[str], clients: int, taps: int, server: psutil.Process) -> str:
    def spent() -> float:
        return sum(server.cpu_times()[:2]) * 1000

    before, pages, waits = spent(), [], []
    for at in range(clients):
        query = f"?phone={at}&seat={seats[at % len(seats)]}" if at else ""
        pages.append(await connect(address + query, max_size=None, max_queue=None, proxy=None))
    latest = await asyncio.gather(*map(picture, pages))
    await asyncio.sleep(0.3)
    connected = spent()
    for _ in range(taps):
        began = time.perf_counter()
        await pages[1].send(json.dumps({"game": "dice", "tap": "coin", "moment": latest[1]["moment"]}))
        latest = await asyncio.gather(*map(picture, pages))
        waits.append((time.perf_counter() - began) * 1000)
        await asyncio.sleep(0.11)  # a page may send ten messages a second
    each = (spent() - connected) / taps
    await asyncio.gather(*(page.close() for page in pages))
    return f"wait {statistics.median(waits):5.0f} ms, processor {each:5.0f} ms; connecting {connected - before:5.0f} ms"


def main(taps: int = 30) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEYTABLE_HOME"] = home
        (Path(home) / "config.toml").write_text("display.port = 0")
        for game, players, count, clients in TABLES:
            table = saved_table(game, seats := PEOPLE[:players], count)
            command = [sys.executable, "-m", "assistant", "listen", "--text", "--json", "--display", "--table", table]
            pipes: Any = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
            with subprocess.Popen(command, text=True, **pipes) as process:
                address = re.sub(r".*http(\S+)\s*", r"ws\1live", process.stderr.readline())  # type: ignore[union-attr]
                figures = asyncio.run(measured(address, seats, clients, taps, psutil.Process(process.pid)))
            print(f"{game:8}{players:2} players {count:3} sheets {clients:3} clients: {figures}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
