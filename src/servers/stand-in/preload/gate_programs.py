"""Notes each program that the code starts, as one JSON list a line."""

from __future__ import annotations

import contextlib
import json
import sys
from typing import Any


def note_programs(path: str) -> None:
    def on_event(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in ("subprocess.Popen", "os.system"):
            return
        given = arguments[1] if event == "subprocess.Popen" else arguments[0]
        words = given if isinstance(given, (list, tuple)) else [given]
        # A failure to note must not change what the server does.
        with contextlib.suppress(OSError), open(path, "a") as notes:
            notes.write(json.dumps([str(word) for word in words]) + "\n")

    sys.addaudithook(on_event)
