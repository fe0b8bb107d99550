"""A server that waits before it tries again, or polls, would hold up the run. Its time limits stay as they are."""

from __future__ import annotations

import asyncio
import time
from typing import Any

SPEED = 20


def shorten_sleeps() -> None:
    sleep = time.sleep
    async_sleep = asyncio.sleep

    async def sleep_briefly(delay: float, result: Any = None) -> Any:
        return await async_sleep(delay / SPEED, result)

    vars(time).update(sleep=lambda seconds: sleep(seconds / SPEED))
    vars(asyncio).update(sleep=sleep_briefly)
