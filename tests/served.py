"""A table with its display served, for the tests of the pages and of their server."""

import json
import shutil
import time
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection

from harness import shown
from playwright.sync_api import expect, sync_playwright
from websockets.sync.client import connect

from assistant.chance import Chance
from assistant.display.server import serving
from assistant.session.mouth import Mouth
from assistant.session.session import Session
from assistant.table.calls import Start
from assistant.table.referee import Referee

PATIENCE = 60  # seconds; only a failing test waits this long


@contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        yield playwright.chromium.launch(executable_path=path, args=quiet)


class Served(ExitStack):
    def __init__(self, game="dice", players="", faces=(), lan=False, mouth=None, storyteller=None, saved=False):
        super().__init__()
        self.referee = self.enter_context(Referee(Chance(0, faces)))
        if saved:
            self.referee.open()
        self.referee.apply(Start(game=game, players=tuple(players.split())))
        self._mouth, self._storyteller, self._lan, self.port = mouth or Mouth(), storyteller, lan, 0
        self._running = self.enter_context(ExitStack())
        self.start()

    def start(self):
        """Everything but the saved table is new, as after a restart."""
        self.session, self.answers = Session(self.referee, self._mouth, self._storyteller), []
        self.session.watchers.append(self.answers.append)
        self.door = self._running.enter_context(serving(self.session, self.port, self._lan))
        self.port, self.query = self.door.port, f"token={self.door.token}"
        self.url = f"http://127.0.0.1:{self.port}"

    def stop(self):
        self._running.close()

    def ask(self, *lines):
        for line in lines:
            answer = self.session.typed(f"Hey table, {line}")
            assert answer.call, (line, answer.say)

    def enter(self, *calls):
        for call in calls:
            with self.session.lock:
                self.session.answer(self.session.dialogue.entered(call))

    def __getitem__(self, path):
        return shown(self.referee, path)

    def page(self, seat=None):
        return self.enter_context(Wire(self.port, self.query + (f"&seat={seat}" if seat is not None else "")))

    def request(self, path="/", body=None, source="127.0.0.1", **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE, source_address=(source, 0))
        connection.request("POST" if body else "GET", path, body, headers)
        with connection.getresponse() as response:
            return response.status


class Wire(ExitStack):
    """A page without a browser."""

    def __init__(self, port, query):
        super().__init__()
        self.socket = self.enter_context(connect(f"ws://127.0.0.1:{port}/live?{query}", proxy=None, max_queue=None))
        self.picture = self._next("state")

    def _next(self, key):
        deadline = time.monotonic() + PATIENCE
        while key not in (message := json.loads(self.socket.recv(deadline - time.monotonic()))):
            assert time.monotonic() < deadline, self.picture
            self.picture = message if "state" in message else self.picture
        return message

    def until(self, test):
        while not test(self.picture):
            self.picture = self._next("state")
        return self.picture

    def send(self, **message):
        self.socket.send(json.dumps(message))
        return self._next("receipt")

    def tap(self, name, game=None, **more):
        """In the last picture that it has read."""
        game = game or self.picture["state"]["game"]
        return self.send(game=game, tap=name, moment=self.picture["moment"], **more)
