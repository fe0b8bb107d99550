"""Runs a plugin inside the real Kotoba: `serve`, `check` or `pytest`, then the path of a JSON job."""
import json
import os
import sys
import traceback

from . import isolation


def main():
    mode, job_file = sys.argv[1:]
    with open(job_file, encoding="utf-8") as file:
        job = json.load(file)
    requests, send = isolation.take_stdio()
    code = 0
    try:
        copies = isolation.install(job["sources"], job.get("site"))
        if os.environ.pop("PLUGIN_GATE_OFFLINE", None):
            isolation.cut_network()
        if mode == "serve":
            from .serve import serve

            code = serve(job["sources"][0]["name"], requests, send)
        elif mode == "check":
            from .rules import check

            check(job, copies, send)
        else:
            from .suite import run_suite

            run_suite(job["tests"], send)
    except BaseException:
        traceback.print_exc()
        code = 1
    sys.stderr.flush()
    # A thread that the plugin left running must not keep the process alive.
    os._exit(code)
