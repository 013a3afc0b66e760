"""The web server. It runs on a thread of its own, so no client can hold up the voice."""

import asyncio
import json
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import uvicorn
from pydantic import Field, ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

from assistant.core import Frozen
from assistant.dialogue.answer import Answer
from assistant.display import forms
from assistant.display.board import Board
from assistant.display.door import Allowance, Door
from assistant.errors import Problem
from assistant.session.session import Session

PAGE = Path(__file__).with_name("page")
MOST_CLIENTS, LARGEST_MESSAGE, LARGEST_FORM = 200, 4096, 2_000_000
HEARTBEAT, GLANCE = 5, 0.1  # seconds


class Sent(Frozen):
    """From a page: a button that was pressed, or a call that was typed."""

    press: str = ""
    beat: int = -1
    type: str = Field("", max_length=1000)


class Display:
    def __init__(self, session: Session, door: Door) -> None:
        self._session, self._door, self._board = session, door, Board(session)
        self._clients: set[asyncio.Event] = set()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._form_allowance = Allowance(20, 2)
        self._doing = ""
        routes = [
            Route("/", lambda request: FileResponse(PAGE / "table.html")),
            Route("/phone", lambda request: FileResponse(PAGE / "phone.html")),
            Route("/code.svg", lambda request: Response(door.svg_code(), media_type="image/svg+xml")),
            Route("/form", self._form, methods=["POST"]),
            WebSocketRoute("/live", self._live),
            Mount("/page", StaticFiles(directory=PAGE)),
        ]
        self.app = door.guarding(Starlette(routes=routes))

    def note(self, answer: Answer) -> None:
        if answer:
            self._board.note(answer)
            if self._loop:
                self._loop.call_soon_threadsafe(self._wake_clients)

    async def run(self, server: uvicorn.Server, listener: socket.socket) -> None:
        self._loop = asyncio.get_running_loop()
        serving = asyncio.create_task(server.serve([listener]))
        while not (await asyncio.wait([serving], timeout=GLANCE))[0]:
            doing = (
                "on a break" if self._session.dialogue.asleep else "speaking" if self._session.speaking else "listening"
            )
            if doing != self._doing:
                self._doing = doing
                self._wake_clients()
        self._loop = None

    def _wake_clients(self) -> None:
        for news in self._clients:
            news.set()

    async def _live(self, client: WebSocket) -> None:
        if len(self._clients) >= MOST_CLIENTS:
            return await client.close(1013)
        await client.accept()
        seat, allowance = client.query_params.get("seat"), Allowance()
        self._clients.add(news := asyncio.Event())
        sending = asyncio.create_task(self._send(client, seat, news))
        try:
            while allowance.spend():
                sent = Sent.model_validate_json(await client.receive_text())
                if sent.type:
                    await run_in_threadpool(self._session.pressed, sent.type)
                else:
                    await run_in_threadpool(self._board.press, seat or "", sent.press, sent.beat)
            await client.close(1008, "Too many messages")
        except (ValidationError, KeyError):
            await client.close(1003, "Not a message of ours")
        except WebSocketDisconnect:
            pass
        finally:
            self._clients.discard(news)
            sending.cancel()

    async def _send(self, client: WebSocket, seat: str | None, news: asyncio.Event) -> None:
        """Always the latest picture, so a slow or sleeping client has no backlog to hold or to work through."""
        sent = None
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                news.clear()
                # The picture needs the session's lock, which the loop must never wait for.
                message = await run_in_threadpool(lambda: self._board.picture.message(seat))
                if message is not sent:
                    await client.send_text(sent := message)
                await client.send_text(json.dumps({"doing": self._doing or "listening", "lan": bool(self._door.token)}))
                with suppress(TimeoutError):
                    await asyncio.wait_for(news.wait(), HEARTBEAT)

    async def _form(self, request: Request) -> Response:
        if not self._form_allowance.spend():
            return PlainTextResponse("Too many forms at once. Try again in a moment.", 429)
        body = bytearray()
        try:
            async for chunk in request.stream():
                body += chunk
                if len(body) > LARGEST_FORM:
                    return PlainTextResponse("That is over 1 MB.", 413)
            return PlainTextResponse(await run_in_threadpool(forms.submit, self._session, bytes(body)))
        except (Problem, ClientDisconnect) as problem:
            return PlainTextResponse(str(problem), 400)


@contextmanager
def serving(session: Session, port: int, lan: bool) -> Iterator[Door]:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        raise Problem(
            f"The display cannot use port {port}: {error.strerror}. Set another under [display] in config.toml."
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    door = Door(listener.getsockname()[1], lan)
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
