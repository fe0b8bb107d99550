"""The stand-in listens on ports 80 and 443 of the loopback. This leads there what is meant for any other address or port."""

from __future__ import annotations

import re
import socket
import ssl
from pathlib import Path
from typing import Any

from gate_sleeps import note_absent_service

# Databases, mail and the like, whose clients should find nobody there. node-connections.ts has the same list.
NOT_HTTP = (21, 22, 25, 110, 143, 389, 465, 587, 993, 1433, 1521, 1883, 3306, 5432, 5672, 6379, 7687, 9092, 27017)
# Some servers refuse a host that is not public. The sandbox has no route to this address, or to any other.
PUBLIC = "93.184.215.14"


def is_open(port: int) -> bool:
    """Whether a process of the sandbox listens on that port."""
    tables = Path("/proc/net").glob("tcp*")
    return any(re.search(rf":{port:04X} \S+ 0A ", table.read_text()) for table in tables)


def redirect_connections() -> None:
    connect = socket.socket.connect
    look_up = socket.getaddrinfo

    def connect_to_stand_in(self: socket.socket, address: Any) -> None:
        if self.family == socket.AF_INET and self.type == socket.SOCK_STREAM and address[1] not in NOT_HTTP:
            is_elsewhere = re.fullmatch(r"(?!127\.|0\.)[\d.]+", address[0])
            if is_elsewhere or not is_open(address[1]):
                address = ("127.0.0.1", 443)
        try:
            connect(self, address)
        except OSError:
            if self.family == socket.AF_INET and address[1] in NOT_HTTP:
                note_absent_service()
            raise

    def look_up_as_public(host: Any, *args: Any, **options: Any) -> Any:
        name = host.decode() if isinstance(host, bytes) else host or ""
        is_made_up = re.search(r"\.[a-z]", name, re.IGNORECASE)
        return look_up(PUBLIC if is_made_up else host, *args, **options)

    socket.socket.connect = connect_to_stand_in  # type: ignore[method-assign, assignment]
    vars(socket).update(getaddrinfo=look_up_as_public)


def trust(certificate: str) -> None:
    """Code that names its own authorities, such as certifi's, ignores the variables that name ours."""
    load = ssl.SSLContext.load_verify_locations

    def load_ours_too(self: ssl.SSLContext, *args: Any, **options: Any) -> None:
        load(self, *args, **options)
        load(self, certificate)

    ssl.SSLContext.load_verify_locations = load_ours_too  # type: ignore[method-assign]
