"""Calls tools through Kotoba's own runner, and keeps the exception that it throws away."""
import asyncio
import concurrent.futures
import inspect
import itertools
import os
import sys
import threading
import traceback
from dataclasses import dataclass
from pathlib import Path

EMPTY = "The tool returned nothing."
TIMED_OUT = "The tool timed out."


@dataclass
class Outcome:
    ok: bool = False
    result: object = ""
    error: BaseException | None = None
    stuck_at: list | None = None
    """The stack of a call that ran out of time."""


def is_async(function):
    """A decorator's plain wrapper hands the coroutine on, which the runner accepts."""
    forms = (function, inspect.unwrap(function), getattr(function, "__call__", None))
    return any(inspect.iscoroutinefunction(form) for form in forms)


class Caller:
    """One event loop for all calls, as in Kotoba. It has its own thread, so that a call that blocks can be left."""

    def __init__(self):
        from kotoba.core.loop import execute_with_heartbeat

        self._run = execute_with_heartbeat
        self._ids = itertools.count(1)
        self._workdir = Path(os.environ["HOME"], "work")
        self._workdir.mkdir(exist_ok=True)
        self._start_loop()
        self._db = asyncio.run_coroutine_threadsafe(_open_database(), self._loop).result()

    def _start_loop(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def call(self, spec, args, seconds=None):
        outcome, running = Outcome(), []
        real = getattr(spec.module, "execute", None)

        async def watched(*given):
            try:
                running.append(real(*given))
                return await running[0]
            except (Exception, SystemExit) as error:
                outcome.error = error
                raise RuntimeError from error

        if callable(real) and is_async(real):
            spec.module.execute = watched
        future = asyncio.run_coroutine_threadsafe(self._through_runner(spec.name, args), self._loop)
        try:
            if concurrent.futures.wait([future], seconds).done:
                outcome.ok, outcome.result = future.result()
                return outcome
            blocked = traceback.extract_stack(sys._current_frames()[self._thread.ident])
            waiting = getattr(running[0], "cr_frame", None) if running else None
            future.cancel()
            self._start_loop()
            return Outcome(stuck_at=[*(traceback.extract_stack(waiting) if waiting else []), *blocked])
        except Exception as error:
            return Outcome(result="The tool broke Kotoba's runner.", error=error)
        finally:
            if real is not None:
                spec.module.execute = real

    async def _through_runner(self, name, args):
        from kotoba.tools import ToolContext

        # Without a call_id, a tool's refusal would be graded as a success.
        call_id = f"call-{next(self._ids)}"
        context = ToolContext(db=self._db, workdir=self._workdir, mode="work", channel="text", call_id=call_id)
        return await self._run(name, args, asyncio.Queue(), {}, context)


async def _open_database():
    from kotoba.db.database import Database

    database = Database(os.environ["DATABASE_URL"])
    await database.connect()
    return database
