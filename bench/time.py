"""Runs a command. Writes its seconds, CPU seconds, peak KiB and exit code to file descriptor 3, as Node.js cannot."""
import json
import os
import sys
import time

os.set_inheritable(3, False)
started = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
seconds = time.perf_counter() - started
figures = [seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss, os.waitstatus_to_exitcode(status)]
os.write(3, json.dumps(figures).encode())
