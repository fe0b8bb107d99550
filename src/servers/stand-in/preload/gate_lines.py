"""Notes each line of the plugin's own modules when it first runs, so that a process that is killed loses none."""

from __future__ import annotations

import contextlib
import dis
import json
import os
import sys
import threading
from types import CodeType, FrameType
from typing import Any

# Python names a use for 0, 1, 2 and 5, so no debugger or coverage tool wants this one.
TOOL_ID = 4


class Notes:
    def __init__(self, folder: str, root: str) -> None:
        self.path = os.path.join(folder, "notes")
        self.root = os.path.join(root, "")
        self.own: dict[str, str | None] = {}
        self.reached: set[tuple[str, int]] = set()

    def enter(self, code: CodeType) -> bool:
        """Says whether the code is the plugin's own. For such a module, notes which lines have code."""
        if code.co_filename not in self.own:
            self.own[code.co_filename] = self.find_own(code.co_filename)
        file = self.own[code.co_filename]
        if file and code.co_name == "<module>":
            self.write({"file": file, "lines": list_lines(code)})
        return file is not None

    def find_own(self, name: str) -> str | None:
        if not name.endswith(".py") or "site-packages" in name or name.startswith(os.path.dirname(os.__file__)):
            return None
        file = os.path.abspath(name)
        return file if file.startswith(self.root) else None

    def reach(self, code: CodeType, line: int) -> None:
        if (code.co_filename, line) not in self.reached:
            self.reached.add((code.co_filename, line))
            self.write({"file": self.own[code.co_filename], "reached": [line]})

    def write(self, note: dict[str, object]) -> None:
        # A failure to count must not change what the server does.
        with contextlib.suppress(OSError), open(self.path, "ab", buffering=0) as notes:
            notes.write(json.dumps(note).encode() + b"\n")


def list_lines(code: CodeType) -> list[int]:
    own = [line for _, line in dis.findlinestarts(code) if line]
    return own + [line for inner in code.co_consts if isinstance(inner, CodeType) for line in list_lines(inner)]


def monitor(notes: Notes, monitoring: Any) -> None:
    def on_start(code: CodeType, _offset: int) -> object:
        if notes.enter(code):
            monitoring.set_local_events(TOOL_ID, code, monitoring.events.LINE)
        return monitoring.DISABLE

    def on_line(code: CodeType, line: int) -> object:
        notes.reach(code, line)
        return monitoring.DISABLE

    monitoring.use_tool_id(TOOL_ID, "plugin-gate")
    monitoring.register_callback(TOOL_ID, monitoring.events.PY_START, on_start)
    monitoring.register_callback(TOOL_ID, monitoring.events.LINE, on_line)
    monitoring.set_events(TOOL_ID, monitoring.events.PY_START)


def trace(notes: Notes) -> None:
    def on_line(frame: FrameType, event: str, _argument: object) -> Any:
        if event == "line":
            notes.reach(frame.f_code, frame.f_lineno)
        return on_line

    def on_call(frame: FrameType, _event: str, _argument: object) -> Any:
        # This runs for every call in the process, and nearly all are of files that are known to be foreign.
        if notes.own.get(frame.f_code.co_filename, "") is None:
            return None
        return on_line if notes.enter(frame.f_code) else None

    threading.settrace(on_call)
    sys.settrace(on_call)


def note_lines(folder: str, root: str) -> None:
    """Only modules under `root` count. Before Python 3.12 there is only the slower way."""
    notes = Notes(folder, root)
    monitoring = getattr(sys, "monitoring", None)
    if monitoring:
        monitor(notes, monitoring)
    else:
        trace(notes)
