"""A server that waits before it tries again, or polls, would hold up the run. Its time limits stay as they are."""

from __future__ import annotations

import asyncio
import time
from typing import Any

SPEED = 20
# No database will turn up in the sandbox, however long its client waits.
SPEED_BEFORE_RETRY = 1000

next_sleep = {"speed": SPEED}


def note_absent_service() -> None:
    next_sleep["speed"] = SPEED_BEFORE_RETRY


def shorten(seconds: float) -> float:
    speed = next_sleep["speed"]
    next_sleep["speed"] = SPEED
    return seconds / speed


def shorten_sleeps() -> None:
    sleep = time.sleep
    async_sleep = asyncio.sleep

    async def sleep_briefly(delay: float, result: Any = None) -> Any:
        return await async_sleep(shorten(delay), result)

    vars(time).update(sleep=lambda seconds: sleep(shorten(seconds)))
    vars(asyncio).update(sleep=sleep_briefly)
