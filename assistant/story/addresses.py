"""Whether a server is on this machine or its network, where no proxy has any business."""

import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

PRIVATE_DOMAINS = (".localhost", ".local", ".home.arpa", ".internal", ".lan", ".home")


def is_local(url: str) -> bool:
    parts = urlsplit(url)
    host = (parts.hostname or "").rstrip(".")
    if host.endswith(PRIVATE_DOMAINS) or not {".", ":"} & {*host}:
        return True
    try:
        found = socket.getaddrinfo(host, None)
    except OSError:
        # Either a machine here that is switched off, or a name that only the proxy can look up.
        # Over https the proxy cannot read the request, so it may try.
        return parts.scheme != "https"
    return not all(ip_address(address[0]).is_global for *_, address in found)
