"""Who may reach the display: this machine, or with --lan whoever has scanned the code. Never another web site."""

import io
import ipaddress
import re
import secrets
import socket
import time
from contextlib import suppress
from pathlib import Path

import ifaddr
import segno
from pydantic import ValidationError
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from assistant import paths
from assistant.core import Frozen

COOKIE_LASTS = 90 * 24 * 3600  # seconds
VIRTUAL = re.compile(r"(?i)^(docker|br-|bridge|veth|virbr|lx[cd]|vbox|vmnet|tap|wg|zt)|virtual|vpn|tailscale|tun")
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Code(Frozen):
    table: str
    token: str


class Door:
    def __init__(self, port: int, lan: bool, table: str) -> None:
        self.port, self._table, self.token = port, table, ""
        self._room = _own_addresses() if lan else []
        self._shown = self._room[0] if self._room else "127.0.0.1"
        names = [socket.gethostname().lower(), f"{socket.gethostname().lower()}.local"] if lan else []
        self._hosts = {f"{host}:{port}" for host in ("127.0.0.1", "localhost", *self._room, *names)}
        if lan:
            with suppress(FileNotFoundError, ValidationError):
                last = Code.model_validate_json(_file().read_bytes())
                self.token = last.token if last.table == table else ""
            if not self.token:
                self.renew()

    def renew(self) -> None:
        """A new code, which shuts out everyone who has the old one."""
        self.token = secrets.token_urlsafe(16)
        self._remember()

    def follow(self, table: str) -> None:
        """The code goes with the phones, when they move to a new table together."""
        if self.token and table != self._table:
            self._table = table
            self._remember()

    def is_host(self, request: HTTPConnection) -> bool:
        return request.client is not None and request.client.host in ("127.0.0.1", *self._room)

    def cookie(self) -> str:
        return f"heytable{self.port}={self.token}; HttpOnly; SameSite=Strict; Path=/; Max-Age={COOKIE_LASTS}"

    def address(self, path: str) -> str:
        return f"http://{self._shown}:{self.port}{path}" + (f"?token={self.token}" if self.token else "")

    @property
    def other_hosts(self) -> list[str]:
        return self._room[1:]

    def svg_code(self) -> bytes:
        segno.make(self.address("/phone")).save(image := io.BytesIO(), kind="svg", scale=6, border=2, light="#fff")
        return image.getvalue()

    def terminal_code(self) -> str:
        segno.make(self.address("/phone")).terminal(text := io.StringIO(), compact=True)
        return text.getvalue()

    def guarding(self, app: ASGIApp) -> ASGIApp:
        async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
            cookie = self.cookie()  # as it is now: whoever is let in by the old code is never handed a new one

            async def with_headers(message: Message) -> None:
                if message["type"] == "http.response.start":
                    headers = MutableHeaders(scope=message)
                    for name, value in HEADERS.items():
                        headers.setdefault(name, value)
                    if self.token:
                        headers.setdefault("Set-Cookie", cookie)
                await send(message)

            if self.admits(HTTPConnection(scope)):
                await app(scope, receive, with_headers)
            elif scope["type"] == "websocket":
                await send({"type": "websocket.close", "code": 1008})
            else:
                await PlainTextResponse("Scan the code on the table's display to get in.", 403)(scope, receive, send)

        return guarded

    def admits(self, request: HTTPConnection) -> bool:
        # A site that points its own name at this machine fails on Host, and one that calls us directly on Origin.
        host = request.headers.get("host", "").lower()
        if host not in self._hosts or request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return False
        offered = request.query_params.get("token", ""), request.cookies.get(f"heytable{self.port}", "")
        return not self.token or any(secrets.compare_digest(each.encode(), self.token.encode()) for each in offered)

    def _remember(self) -> None:
        _file().parent.mkdir(parents=True, exist_ok=True)
        _file().touch(0o600)
        _file().write_text(Code(table=self._table, token=self.token).model_dump_json())


class Allowance:
    """A burst of messages, and after that so many a second."""

    def __init__(self, burst: int = 30, a_second: float = 10) -> None:
        self._burst, self._a_second = burst, a_second
        self._left, self._at = float(burst), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left, self._at = min(self._burst, self._left + (now - self._at) * self._a_second), now
        if allowed := self._left >= 1:
            self._left -= 1
        return allowed


def _file() -> Path:
    return paths.home() / "phone-code.json"


def _own_addresses() -> list[str]:
    """A home network's address first, ahead of any virtual machine's, container's or tunnel's."""
    ranks = {}
    for adapter in ifaddr.get_adapters():
        for ip in (each.ip for each in adapter.ips if isinstance(each.ip, str)):
            if not (ipaddress.ip_address(ip).is_loopback or ipaddress.ip_address(ip).is_link_local):
                is_gateway = ip.endswith(".1")  # at home that is the router, so this network is of our own making
                is_virtual = bool(VIRTUAL.search(adapter.nice_name))
                ranks[ip] = is_virtual, is_gateway, not ip.startswith("192.168."), not ip.startswith("10.")
    return sorted(ranks, key=ranks.__getitem__)
