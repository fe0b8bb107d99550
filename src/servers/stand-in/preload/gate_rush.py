"""While the stand-in leaves a request unanswered, time limits run out sooner. That shows at once whether there is one."""

from __future__ import annotations

import asyncio
import selectors
import socket
import time
from pathlib import Path
from typing import Any

# node-rush.ts has the same.
SPEED = 800
# A shorter wait is a tick or a pause, and no limit on a request.
SHORTEST_LIMIT = 0.5


def rush_time_limits(folder: str) -> None:
    set_timeout = socket.socket.settimeout
    connect = socket.socket.connect
    select = selectors.DefaultSelector.select
    skipped = 0.0
    has_connected = False

    def shorten(seconds: float | None) -> float | None:
        is_rushed = seconds is not None and seconds >= SHORTEST_LIMIT and Path(folder, "rush").stat().st_size > 0
        return seconds / SPEED if seconds and is_rushed else seconds

    def select_and_skip_ahead(self: selectors.DefaultSelector, timeout: float | None = None) -> Any:
        nonlocal skipped
        brief = shorten(timeout)
        events = select(self, brief)
        if timeout and brief and not events:
            skipped += timeout - brief
        return events

    def connect_and_note(self: socket.socket, address: Any) -> None:
        """Tells the gate that the requests come from here, and not from a program in another language."""
        nonlocal has_connected
        if not has_connected:
            with Path(folder, "notes").open("a") as notes:
                notes.write('"connects"\n')
        has_connected = True
        # The default limit of new sockets is set without a call of settimeout.
        self.settimeout(self.gettimeout())
        connect(self, address)

    replacements: list[tuple[type, str, Any]] = [
        (socket.socket, "settimeout", lambda self, seconds: set_timeout(self, shorten(seconds))),
        (socket.socket, "connect", connect_and_note),
        (selectors.DefaultSelector, "select", select_and_skip_ahead),
        (asyncio.BaseEventLoop, "time", lambda _: time.monotonic() + skipped),
    ]
    for owner, name, replacement in replacements:
        setattr(owner, name, replacement)
