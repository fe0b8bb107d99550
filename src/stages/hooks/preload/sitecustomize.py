"""Runs inside the sandbox, before a Python hook's own code. Notes each field of the event that the hook asks for."""

from __future__ import annotations

import json
import os
from typing import Any

plain_loads = json.loads


class Watched(dict):  # type: ignore[type-arg]
    prefix = ""

    def note(self, *keys: Any) -> None:
        with open(os.environ["PLUGIN_GATE_NOTES"] + "/fields", "a", encoding="utf-8") as notes:
            notes.writelines(f"{self.prefix}{key}\n" for key in keys)

    def __getitem__(self, key: Any) -> Any:
        self.note(key)
        return super().__getitem__(key)

    def __contains__(self, key: Any) -> bool:
        self.note(key)
        return super().__contains__(key)

    def __iter__(self) -> Any:
        self.note(*self.keys())
        return super().__iter__()

    def get(self, key: Any, default: Any = None) -> Any:
        self.note(key)
        return super().get(key, default)

    def items(self) -> Any:
        self.note(*self.keys())
        return super().items()

    def values(self) -> Any:
        self.note(*self.keys())
        return super().values()


def watch(value: Any, prefix: str) -> Any:
    if not isinstance(value, dict):
        return value
    watched = Watched({key: watch(field, f"{prefix}{key}.") for key, field in value.items()})
    watched.prefix = prefix
    return watched


def loads_watched(s: Any, **options: Any) -> Any:
    value = plain_loads(s, **options)
    text = s if isinstance(s, str) else bytes(s).decode("utf-8", "replace")
    return watch(value, "") if text.startswith(os.environ["PLUGIN_GATE_EVENT"]) else value


vars(json).update(loads=loads_watched)
