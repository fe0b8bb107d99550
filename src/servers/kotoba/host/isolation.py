"""Keeps the plugin away from the user's Kotoba, from our stdio and, for generated calls, from the network."""
import errno
import json
import os
import shutil
import socket
import sys
import tempfile
import threading
from pathlib import Path

NOT_COPIED = shutil.ignore_patterns("tests", "evals", ".git", ".env", ".venv", "venv", "node_modules", "__pycache__")
LOCATIONS = ("_DIR", "_FILE", "_CONFIG", "_PROFILE", "_HISTORY", "_LOG", "_PENDING_MCP", "_CDP")

refused = []
"""The error of each attempt to use the network since it was cut."""


def take_stdio():
    """Gives our own stdin and a writer of JSON lines. What the plugin prints goes to stderr."""
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    lock = threading.Lock()

    def send(message):
        with lock:
            answers.write(json.dumps(message) + "\n")
            answers.flush()

    return requests, send


def install(sources, site):
    """Installs the plugins as a user would. Gives each folder of copies with the folders that they came from."""
    home = Path(os.environ["HOME"], ".kotoba")
    home.mkdir(exist_ok=True)
    root = Path(tempfile.mkdtemp(prefix="plugins-"))
    for name in [name for name in os.environ if name.startswith("KOTOBA_") and name.endswith(LOCATIONS)]:
        del os.environ[name]
    os.environ.update(
        KOTOBA_HOME=str(home),
        KOTOBA_PLUGINS_PATH=str(root),
        KOTOBA_SETTINGS=str(home / "settings.yaml"),
        DATABASE_URL=f"sqlite:///{home / 'kotoba.db'}",
    )
    copies = []
    for source in sources:
        path = Path(source["path"])
        if source["layout"] == "folder":
            shutil.copytree(path, root / path.name, ignore=NOT_COPIED, ignore_dangling_symlinks=True)
        elif source["layout"] == "file":
            shutil.copy(path, root)
        else:
            sys.path.append(site)
            os.environ["PYTHONPATH"] = site
            copies.append((Path(site), [path / "src", path]))
            continue
        copies.append((root, [path.parent]))
    return copies


def cut_network():
    """Makes every look-up and connection fail before the system hears of it."""
    pairing = threading.local()

    def refuse(error):
        refused.append(error)
        raise error

    def no_name(*_args, **_options):
        refuse(socket.gaierror(socket.EAI_AGAIN, "The network is down"))

    def no_route(real):
        def method(*args, **options):
            if getattr(pairing, "now", False):
                return real(*args, **options)
            refuse(OSError(errno.ENETUNREACH, "The network is down"))

        return method

    real_pair = socket.socketpair

    # On Windows, the pair that wakes an event loop is a connection to itself.
    def socketpair(*args, **options):
        pairing.now = True
        try:
            return real_pair(*args, **options)
        finally:
            pairing.now = False

    # This also covers code that goes to _socket directly.
    def audit(event, _args):
        if event.startswith(("socket.gethostby", "socket.getaddrinfo", "socket.getnameinfo")):
            no_name()
        if event in ("socket.connect", "socket.sendto", "socket.sendmsg"):
            no_route(lambda: None)()

    socket.socketpair = socketpair
    # These would resolve a host's name before they raise their audit event.
    for name in ("connect", "connect_ex", "sendto", "sendmsg"):
        if hasattr(socket.socket, name):
            setattr(socket.socket, name, no_route(getattr(socket.socket, name)))
    sys.addaudithook(audit)
