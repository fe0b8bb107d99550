"""Gives every run the same time and the same random values, so that a call comes to the same answer."""

from __future__ import annotations

import asyncio
import gc
import os
import random
import time
from datetime import datetime, timezone, tzinfo
from typing import Any

# node-steady.ts starts at the same moment.
START = datetime(2026, 1, 15, 12, tzinfo=timezone.utc).timestamp()
# Code that spins until some time has passed must get there in the end, and a duration must not be zero.
SECONDS_PER_READ = 1e-6


class Clock:
    """Stands still, but for the time that the code sleeps."""

    def __init__(self) -> None:
        self.seconds = START

    def read(self) -> float:
        self.seconds += SECONDS_PER_READ
        return self.seconds

    def reach(self, due: float) -> None:
        self.seconds = max(self.seconds, due)


def freeze_clock() -> None:
    clock = Clock()
    sleep = time.sleep
    async_sleep = asyncio.sleep

    def sleep_and_count(seconds: float) -> None:
        due = clock.seconds + seconds
        sleep(seconds)
        clock.reach(due)

    async def async_sleep_and_count(delay: float, result: Any = None) -> Any:
        due = clock.seconds + delay
        await async_sleep(delay)
        clock.reach(due)
        return result

    def now(cls: type[datetime], tz: tzinfo | None = None) -> datetime:
        return cls.fromtimestamp(round(clock.read(), 3), tz)

    def utcnow(cls: type[datetime]) -> datetime:
        return now(cls, timezone.utc).replace(tzinfo=None)

    vars(time).update(time=clock.read, time_ns=lambda: int(clock.read() * 1e9), sleep=sleep_and_count)
    vars(asyncio).update(sleep=async_sleep_and_count)
    # The class refuses new methods, and a subclass in its place would break the type checks of libraries.
    gc.get_referents(vars(datetime))[0].update(now=classmethod(now), utcnow=classmethod(utcnow))


def seed_randomness() -> None:
    random.seed(0)
    source = random.Random(1)
    # Both uuid and secrets take their bytes from here.
    vars(os).update(urandom=source.randbytes)
    vars(random).update(_urandom=source.randbytes)
