"""The web server. It runs on a thread of its own, so no client can hold up the voice."""

import asyncio
import json
import logging
import mimetypes
import socket
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import uvicorn
from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

from assistant.dialogue.answer import Answer
from assistant.display import forms
from assistant.display.board import Board, Sent
from assistant.display.door import Allowance, Door
from assistant.errors import Problem
from assistant.games.page import Mistake
from assistant.games.registry import GAMES
from assistant.reader import reader
from assistant.session.session import Session
from assistant.table.chronicle import written
from assistant.table.log import Log

PAGE = Path(__file__).with_name("page")
MOST_CLIENTS, LARGEST_MESSAGE, LARGEST_FORM = 200, 4096, 2_000_000
# Windows takes these from its registry, where .js may be plain text. Browsers then refuse the page's modules.
MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
HEARTBEAT, GLANCE = 5, 0.1  # seconds


@dataclass(eq=False)
class Client:
    socket: WebSocket
    seat: str | None  # None on the big screen
    phone: str  # tells a second phone from one that has reconnected
    is_host: bool
    latest: tuple[str, ...] = ()  # its picture and its pulse, so a slow or sleeping client has no backlog
    news: asyncio.Event = field(default_factory=asyncio.Event)


class Display:
    def __init__(self, session: Session, door: Door) -> None:
        self._session, self._door, self._board = session, door, Board(session)
        self._clients: set[Client] = set()
        self._changed = asyncio.Event()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._form_allowance = Allowance(20, 2)
        self._doing = "listening"
        for ending, kind in MEDIA_TYPES.items():
            mimetypes.add_type(kind, ending)
        folders = {name: game.page.folder for name, game in GAMES.items() if game.page.folder}
        views = "".join(f'export * as "{name}" from "/games/{name}/view.js";\n' for name in folders)
        styles = "".join(f'@import "/games/{name}/style.css";\n' for name in folders)
        routes = [
            Route("/", lambda request: FileResponse(PAGE / "table.html")),
            Route("/phone", lambda request: FileResponse(PAGE / "phone.html")),
            Route("/games.js", lambda request: Response(views, media_type="text/javascript")),
            Route("/games.css", lambda request: Response(styles, media_type="text/css")),
            Route("/code.svg", lambda request: Response(door.svg_code(), media_type="image/svg+xml")),
            Route("/code", self._new_code, methods=["POST"]),
            Route("/forms", lambda request: JSONResponse(forms.current(session.referee.state))),
            Route("/chronicle", self._chronicle),
            Route("/form", self._form, methods=["POST"]),
            WebSocketRoute("/live", self._live),
            Mount("/page", StaticFiles(directory=PAGE)),
            *(Mount(f"/games/{name}", StaticFiles(directory=folder)) for name, folder in folders.items()),
        ]
        self.app = door.guarding(Starlette(routes=routes))

    def note(self, answer: Answer) -> None:
        if answer:
            self._board.note(answer)
            self._door.follow(self._session.referee.name)
            if self._loop:
                self._loop.call_soon_threadsafe(self._changed.set)

    async def run(self, server: uvicorn.Server, listener: socket.socket) -> None:
        self._loop, session = asyncio.get_running_loop(), self._session
        serving, publishing = asyncio.create_task(server.serve([listener])), asyncio.create_task(self._publish())
        while not (await asyncio.wait([serving], timeout=GLANCE))[0]:
            doing = "on a break" if session.dialogue.asleep else "speaking" if session.speaking else "listening"
            has_lapsed = self._board.caption_asks and await run_in_threadpool(self._board.drop_lapsed_question)
            if has_lapsed or doing != self._doing:
                self._doing = doing
                self._changed.set()
        self._loop = None
        publishing.cancel()

    async def _publish(self) -> None:
        """The work for a change is done once for each seat, however many pages there are."""
        while await self._changed.wait():
            self._changed.clear()
            if not (clients := [*self._clients]):
                continue
            try:  # the picture needs the session's lock, which the loop must never wait for
                pictures = await run_in_threadpool(self._pictures, clients)
            except Exception as error:
                logging.error("The display has a fault: %r.", error)
                continue
            phones = defaultdict[str, set[str]](set)  # by seat
            for client in clients:
                phones[client.seat or ""].add(client.phone)
            for client, picture in zip(clients, pictures):
                taken = sorted(seat for seat, its in phones.items() if seat and its != {client.phone})
                pulse = {"doing": self._doing, "lan": bool(self._door.token), "host": client.is_host, "taken": taken}
                if (latest := (picture, json.dumps(pulse))) != client.latest:
                    client.latest = latest
                    client.news.set()

    def _pictures(self, clients: list[Client]) -> list[str]:
        picture = self._board.picture
        for client in clients:
            client.seat = picture.seat_of(client.seat) or client.seat
        return [picture.message(picture.seat_of(client.seat)) for client in clients]

    async def _live(self, socket: WebSocket) -> None:
        if len(self._clients) >= MOST_CLIENTS:
            return await socket.close(1013)
        await socket.accept()
        query, allowance = socket.query_params, Allowance()
        client = Client(socket, query.get("seat"), query.get("phone", ""), self._door.is_host(socket))
        self._clients.add(client)
        self._changed.set()
        sending = asyncio.create_task(self._send(client))
        try:
            while allowance.spend():
                sent = Sent.model_validate_json(await socket.receive_text())
                if not self._door.admits(socket):
                    break
                receipt = await run_in_threadpool(self._board.take, client.seat, sent)
                self._changed.set()
                await socket.send_json(receipt)
            await socket.close(1008, "Too many messages")
        except (ValidationError, KeyError):
            await socket.close(1003, "Not a message of ours")
        except (WebSocketDisconnect, RuntimeError):
            pass
        finally:
            self._clients.discard(client)
            self._changed.set()
            sending.cancel()

    async def _send(self, client: Client) -> None:
        """Whatever has changed. With no news the pulse is sent again, to show that the link is alive."""
        sent: tuple[str, ...] = ()
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._door.admits(client.socket):
                client.news.clear()
                fresh, sent = [text for text in client.latest if text not in sent], client.latest
                for text in fresh or sent[1:]:
                    await client.socket.send_text(text)
                with suppress(TimeoutError):
                    await asyncio.wait_for(client.news.wait(), HEARTBEAT)
            await client.socket.close(1008, "There is a new code")

    def _chronicle(self, request: Request) -> Response:
        """From a connection of its own, so that reading a long table does not hold up play."""
        referee = self._session.referee
        with closing(Log(referee.log.file)) as log:
            page = written.as_html(written.read(referee.name, log))
        policy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
        return HTMLResponse(page, headers={"Content-Security-Policy": policy})

    async def _new_code(self, request: Request) -> Response:
        if not (self._door.token and self._door.is_host(request)):
            return _mistake("Only the machine that heytable runs on can make a new code.", 403)
        self._door.renew()
        for client in self._clients:
            client.news.set()
        return JSONResponse({"text": "The old code no longer works."}, headers={"Set-Cookie": self._door.cookie()})

    async def _form(self, request: Request) -> Response:
        def submit() -> dict[str, object]:
            seat = self._board.picture.seat_of(request.query_params.get("seat"))
            return forms.submit(self._session, seat, forms.SUBMITTED.validate_json(bytes(body)))

        if not self._form_allowance.spend():
            return _mistake("Too many forms at once. Try again in a moment.", 429)
        body = bytearray()
        try:
            async for chunk in request.stream():
                body += chunk
                if len(body) > LARGEST_FORM:
                    return _mistake("That is over 1 MB.", 413)
            return JSONResponse(await run_in_threadpool(submit))
        except Mistake as mistake:
            return _mistake(mistake.text, field=mistake.field)
        except Problem as problem:
            return _mistake(str(problem))
        except (ValidationError, ClientDisconnect):
            return _mistake("That is not a form of ours.")


def _mistake(text: str, status: int = 400, field: str = "") -> Response:
    return JSONResponse({"text": text, "field": field, "failed": True}, status)


@contextmanager
def serving(session: Session, port: int, lan: bool) -> Iterator[Door]:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        raise Problem(
            f"The display cannot use port {port}: {error.strerror}. Set another under [display] in config.toml."
        ) from error
    with suppress(Problem):  # whoever types in their own words is told of it
        reader.make_ready()  # or its first use would hold the session's lock, and so every page
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    door = Door(listener.getsockname()[1], lan, session.referee.name)
    display = Display(session, door)
    session.watchers.append(display.note)
    settings = uvicorn.Config(
        display.app,
        lifespan="off",
        log_config=None,
        log_level="critical",
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=1,
    )
    server = uvicorn.Server(settings)
    thread = threading.Thread(target=lambda: asyncio.run(display.run(server, listener)), daemon=True)
    thread.start()
    try:
        yield door
    finally:
        session.watchers.remove(display.note)
        server.should_exit = True
        thread.join(3)
        listener.close()
