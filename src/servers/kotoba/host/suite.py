"""Runs the plugin's own pytest suite, and sends the result of each phase of each test."""
import os
import sys
import traceback
from pathlib import Path

import pytest


class Reporter:
    def __init__(self, send):
        self.send = send
        self.root = Path.cwd()

    def result(self, report, file, line, error):
        """A failure is placed at the last line of the test's own file that it went through."""
        reason = None
        if error is not None:
            error = error.__cause__ if isinstance(error, pytest.Collector.CollectError) and error.__cause__ else error
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if Path(frame.filename) == file]
            line = frames[-1].lineno if frames else getattr(error, "lineno", None) or line
            reason = f"{type(error).__name__}: {error}".splitlines()[0].removesuffix(": ")
        if report.skipped:
            reason = report.longrepr[2] if isinstance(report.longrepr, tuple) else "it is expected to fail"
        test = {
            "name": report.nodeid,
            "status": report.outcome,
            "seconds": getattr(report, "duration", 0),
            "at": {"file": str(file), "line": line, "column": 1},
            "reason": reason or (report.longreprtext[:200] if report.failed else ""),
            "detail": report.longreprtext[-2000:] if report.failed else "",
        }
        self.send({"test": test})

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, item, call):
        report = (yield).get_result()
        if call.when == "call" or not report.passed:
            self.result(report, item.path, (item.location[1] or 0) + 1, call.excinfo and call.excinfo.value)

    def pytest_exception_interact(self, node, call, report):
        if call.when == "collect":
            self.result(report, node.path, 1, call.excinfo.value)

    def pytest_collectreport(self, report):
        if report.skipped:
            self.result(report, self.root / report.fspath, 1, None)


def run_suite(tests, send):
    sys.path.insert(0, os.getcwd())
    options = ["-q", "--tb=short", "--color=no", "--continue-on-collection-errors", f"--rootdir={os.getcwd()}"]
    cache = ["-o", f"cache_dir={Path(os.environ['HOME'], 'pytest-cache')}"]
    code = pytest.main([*options, *cache, *tests], plugins=[Reporter(send)])
    send({"done": code in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.NO_TESTS_COLLECTED)})
