require("./rolldown-runtime.js");let node_crypto=require("node:crypto"),node_fs=require("node:fs"),node_path=require("node:path");const require_find_plugins=require("./find-plugins.js"),require_cleanup=require("./cleanup.js"),require_fault=require("./fault.js"),require_policy=require("./policy.js"),require_folders=require("./folders.js"),require_prepare=require("./prepare.js"),PACKAGE=`kotoba-companion`,PYTHON=[`--python`,`>=3.11`],FIX=`check the version of Kotoba and the plugin's dependencies, and that their registry can be reached`;async function resolveKotoba(version,toolchain){return version===`latest`?toolchain.once(`latest kotoba`,async()=>{let remembered=(0,node_path.join)(toolchain.cacheDir,`kotoba`,`latest`);try{let latest=await askLatest(toolchain);return require_fault.j(remembered,latest),latest}catch(error){let fault=require_fault.n(error),last=require_fault.D(remembered);if(!last)throw fault;return toolchain.progress.log(`info`,`The registry did not name the latest Kotoba, so ${last} from the cache is used`),last}}):version}async function askLatest(toolchain){let{path}=require_cleanup.n();(0,node_fs.writeFileSync)((0,node_path.join)(path,`kotoba.in`),PACKAGE);let flags=[`--no-deps`,`--refresh-package`,PACKAGE,`--python-version`,`3.14`,`-o`,`kotoba.txt`];await require_prepare.m([`pip`,`compile`,`kotoba.in`,...PYTHON,...flags],{cwd:path,fix:FIX},toolchain);let version=/^kotoba-companion==(\S+)/m.exec(require_fault.D((0,node_path.join)(path,`kotoba.txt`))??``)?.[1];if(!version)throw new require_fault.t(`server.install`,`uv found no version of ${PACKAGE}`,FIX);return version}function installKotoba(version,requirements,toolchain){let specs=[`${PACKAGE}==${version}`,`pytest`,...requirements],target=toolchain.folderFor(`kotoba`,...specs,process.platform,process.arch);return toolchain.once(target,async()=>(require_fault.x(require_prepare.u(target))||((0,node_fs.rmSync)(target,{recursive:!0,force:!0}),await require_folders.t(target,async cwd=>{let run=(...args)=>require_prepare.m(args,{cwd,env:{VIRTUAL_ENV:cwd},fix:FIX},toolchain);await run(`venv`,`--relocatable`,`--no-project`,`--allow-existing`,...PYTHON,`.`),await run(`pip`,`install`,`--compile-bytecode`,...specs)})),target))}function installDistribution(dir,venv,toolchain){return toolchain.once(`${dir} in ${venv}`,async()=>{let{path}=require_cleanup.n(),filter=file=>!/^(node_modules|\.?venv|__pycache__)$/.test((0,node_path.basename)(file));(0,node_fs.cpSync)(dir,(0,node_path.join)(path,`project`),{recursive:!0,filter});let step={cwd:path,env:{VIRTUAL_ENV:venv},fix:"make `pip install .` pass in a fresh checkout"};await require_prepare.m([`build`,`--wheel`,`--out-dir`,`wheels`,`./project`],step,toolchain);let wheels=require_policy.x((0,node_path.join)(path,`wheels`)).flatMap(name=>name.endsWith(`.whl`)?`wheels/${name}`:[]);return await require_prepare.m([`pip`,`install`,`--no-cache`,`--no-deps`,`--target`,`site`,...wheels],step,toolchain),(0,node_path.join)(path,`site`)})}const HOST_FILES=[[`behaviour.py`,`"""The rules about what a tool does when it is called, with the network down."""
import copy
import json

from . import isolation
from .calls import EMPTY, TIMED_OUT

MOST_PARAMETERS = 20
FIXES = {
    "none": "start execute with: args = args or {}",
    "loop": "return a sentence, or a ToolResult, for every call",
    "arguments": "check the arguments and return a sentence that says what is wrong: Kotoba does not validate them",
    "offline": "catch the error and return a sentence that says the service could not be reached",
}


def bad_arguments(schema, good):
    """Always a dict: Kotoba turns anything else that the model writes into {}."""
    yield {}
    parameters = schema.get("parameters")
    properties = parameters.get("properties") if isinstance(parameters, dict) else None
    for name, shape in list(properties.items())[:MOST_PARAMETERS] if isinstance(properties, dict) else []:
        kind = shape.get("type") if isinstance(shape, dict) else None
        if kind in ("integer", "number"):
            values = ["not a number", -5, 9999]
        else:
            values = [7, ""] if kind == "string" else ["not the right type"]
        for value in [*values, None]:
            yield {**good, name: value}


def exercise(spec, good, caller, seconds, places, report):
    definition = places.of(getattr(spec.module, "__file__", None), "execute")
    cases = [] if good is None else [("loop", good)]
    cases += [("arguments", args) for args in bad_arguments(spec.schema, good or {}) if args != good]
    cases.append(("arguments", None))
    seen = []
    for rule, args in cases:
        isolation.refused.clear()
        outcome = caller.call(spec, copy.deepcopy(args), seconds)
        given = json.dumps(args)[:200]
        if outcome.stuck_at is not None or (not outcome.ok and outcome.result == TIMED_OUT):
            at = places.in_stack(outcome.stuck_at or []) or definition
            message = f"{spec.name} did not answer {given} in time, so no more calls of it were tried"
            report("timeout", at, message, "put a limit on its waits and retries, and on the arguments that set them")
            return
        severity = detail = None
        at = definition
        if outcome.error:
            at, detail = places.raised(outcome.error) or definition, places.story(outcome.error)
            what = f"raised {places.summary(outcome.error)}"
        elif not outcome.ok and outcome.result == EMPTY:
            what = "returned nothing"
        elif not isinstance(outcome.result, str) and not hasattr(outcome.result, "images"):
            rule, severity, what = "loop", "warning", f"returned a {type(outcome.result).__name__}, not text,"
        else:
            continue
        if isolation.refused and not severity and (rule == "loop" or _is_from_network(outcome.error)):
            rule, given = "offline", f"{given} with the network down"
        if args is None:
            # Kotoba's guide has every tool take None, though its loop sends {} in that place.
            if seen:
                return
            severity, given = "warning", "args=None"
        line = (at and (at["file"], at["line"]), severity)
        if line not in seen:
            seen.append(line)
            report(rule, at, f"{spec.name} {what} for {given}", FIXES["none" if args is None else rule], severity, detail)


def _is_from_network(error):
    for _ in range(50):
        if error is None or isinstance(error, OSError):
            break
        error = error.__cause__ or error.__context__
    return isinstance(error, OSError)
`],[`calls.py`,`"""Calls tools through Kotoba's own runner, and keeps the exception that it throws away."""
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
`],[`contract.py`,`"""The rules about what a tool's module declares. Each yields (rule, where, message, fix, severity)."""
import ast
import importlib
import inspect
import re

from .calls import is_async
from .places import tree_of
from .serve import is_json

STATES = ("focus", "done", "fail")


def valid_risks():
    """Kotoba has no constant for them: they are the set that its loop passes on as allow_risk."""
    from kotoba.core import loop

    risks = set()
    for node in ast.walk(tree_of(loop.__file__)):
        is_named = isinstance(node, ast.Assign) and getattr(node.targets[0], "id", None) == "allow_risk"
        if is_named and isinstance(node.value, ast.Set):
            risks |= {item.value for item in node.value.elts if isinstance(item, ast.Constant)}
    if risks:
        return risks
    from kotoba.tools.registry import registry

    return {spec.risk for spec in registry().values() if not spec.toolset.startswith("plugin:")}


def schema(spec):
    def flaw(keys, what, fix):
        return "schema", ("SCHEMA", *keys), f"the SCHEMA of {spec.name} {what}", fix, None

    given = spec.schema
    if isinstance(given.get("function"), dict):
        yield flaw(["function"], 'is nested under "function"', "move name, description and parameters to the top")
        return
    if not is_json(given):
        yield flaw([], "is not JSON", "use only dicts, lists, strings, numbers, booleans and None")
    if given.get("type") != "function":
        yield flaw(["type"], "is not of the type function", 'set "type": "function"')
    if not isinstance(given.get("name"), str) or not re.fullmatch(r"[\\w-]{1,64}", given["name"], re.A):
        yield flaw(["name"], "has no valid name", 'set "name" to at most 64 letters, digits, _ and -')
    if not isinstance(given.get("description"), str) or not given["description"].strip():
        yield flaw(["description"], "has no description", 'say in "description" when to use the tool')
    if not isinstance(given.get("parameters"), dict) or given["parameters"].get("type") != "object":
        fix = 'set "parameters": {"type": "object", "properties": {...}}'
        yield flaw(["parameters", "type"], "has no parameters of the type object", fix)


def risk(spec, risks):
    fix = f"set RISK to one of {', '.join(sorted(risks))}"
    if not isinstance(spec.risk, str) or spec.risk not in risks:
        yield "risk", ("RISK",), f"{spec.name} has the unknown RISK {spec.risk!r}, so it is never offered", fix, None
    elif not hasattr(spec.module, "RISK"):
        yield "risk", ("RISK",), f"{spec.name} has no RISK, so it counts as {spec.risk}", fix, "warning"


def coroutine(spec):
    execute = getattr(spec.module, "execute", None)
    if not callable(execute):
        what = "has no execute"
    elif not is_async(execute):
        what = "has an execute that is not async"
    else:
        try:
            inspect.signature(execute, follow_wrapped=False).bind({}, None)
            return
        except TypeError:
            what = "has an execute that does not take two arguments"
    yield "coroutine", ("execute",), f"{spec.name} {what}", "define async def execute(args, ctx)", None


def expressions(spec):
    if spec.expressions is None:
        return
    from kotoba.core.emotions import VALID_EMOTIONS

    if not isinstance(spec.expressions, dict):
        fix = 'write it as {"focus": "thinking"}'
        yield "expressions", ("EXPRESSIONS",), f"the EXPRESSIONS of {spec.name} are not a dict", fix, None
        return
    for state, face in spec.expressions.items():
        if state not in STATES:
            what, known = f"a face for the unknown state {state!r}", STATES
        elif not isinstance(face, str) or face not in VALID_EMOTIONS:
            what, known = f"the unknown face {face!r}", sorted(VALID_EMOTIONS)
        else:
            continue
        yield "expressions", ("EXPRESSIONS", state), f"{spec.name} has {what}", f"use one of {', '.join(known)}", None


def broken_imports(node):
    """Each import from Kotoba that fails, inside functions too. One under \`try\` or \`if\` may be meant to."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import):
            wanted = [(alias.name, None) for alias in child.names]
        elif isinstance(child, ast.ImportFrom) and child.level == 0:
            wanted = [(child.module, alias.name) for alias in child.names]
        else:
            if not isinstance(child, (ast.Try, ast.If)):
                yield from broken_imports(child)
            continue
        for module, name in wanted:
            if module.split(".")[0] == "kotoba" and not _resolves(module, name):
                yield child, f"{module}.{name}" if name else module


def _resolves(module, name):
    try:
        if not hasattr(importlib.import_module(module), name or "__name__") and name != "*":
            importlib.import_module(f"{module}.{name}")
    except ImportError:
        return False
    return True
`],[`isolation.py`,`"""Keeps the plugin away from the user's Kotoba, from our stdio and, for generated calls, from the network."""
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
            answers.write(json.dumps(message) + "\\n")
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
`],[`loading.py`,`"""Loads one plugin through Kotoba's own loader, and keeps what the loader only logs."""
import logging
from dataclasses import dataclass, field


@dataclass
class Loaded:
    specs: list = field(default_factory=list)
    errors: list = field(default_factory=list)
    taken: list = field(default_factory=list)
    """The names of tools that were refused because they exist."""
    fatal: bool = False
    """An error went through the loader, so Kotoba itself would not start."""


class _Listener(logging.Handler):
    def __init__(self, name, loaded):
        super().__init__(logging.WARNING)
        self.plugin, self.loaded = name, loaded

    def emit(self, record):
        # A distribution's other entry points load too.
        if record.args and record.args[0] != self.plugin:
            return
        if record.exc_info:
            self.loaded.errors.append(record.exc_info[1])
        elif "already exists" in str(record.msg):
            self.loaded.taken.append(record.args[1])


def load(name):
    loaded = Loaded()
    logging.getLogger("kotoba.plugins").addHandler(_Listener(name, loaded))
    try:
        import kotoba.tools  # noqa: F401 (importing it discovers the plugins)
    except BaseException as error:
        loaded.errors.append(error)
        loaded.fatal = True
        return loaded
    from kotoba.core.plugins import loaded_plugins
    from kotoba.tools.registry import registry

    tools = loaded_plugins().get(name, {}).get("tools", [])
    loaded.specs = [registry()[tool] for tool in tools if tool in registry()]
    return loaded
`],[`main.py`,`"""Runs a plugin inside the real Kotoba: \`serve\`, \`check\` or \`pytest\`, then the path of a JSON job."""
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
`],[`places.py`,`"""Finds lines in the author's files, from the copies that Kotoba runs."""
import ast
import functools
import traceback
from pathlib import Path


@functools.cache
def tree_of(file):
    try:
        return ast.parse(Path(file).read_bytes())
    except (OSError, SyntaxError, TypeError, ValueError):
        return ast.Module(body=[], type_ignores=[])


def definition(file, name):
    """The last statement at the top of a module that binds \`name\`."""
    for node in reversed(tree_of(file).body):
        targets = getattr(node, "targets", [getattr(node, "target", None)])
        names = [getattr(node, "name", None), *(getattr(target, "id", None) for target in targets)]
        if name in names:
            return node
    return None


def string_at(file, name, *keys):
    node = _descend(file, name, keys)[1]
    return node.value if isinstance(node, ast.Constant) else None


def _descend(file, name, keys):
    found = definition(file, name)
    value = getattr(found, "value", None)
    for key in keys:
        pairs = zip(value.keys, value.values) if isinstance(value, ast.Dict) else []
        found, value = next(((k, v) for k, v in pairs if getattr(k, "value", None) == key), (found, None))
    return found, value


class Places:
    def __init__(self, copies):
        self._copies = copies

    def original(self, file):
        for root, origins in self._copies if file else []:
            if Path(file).is_relative_to(root):
                candidates = (origin / Path(file).relative_to(root) for origin in origins)
                return next((str(path) for path in candidates if path.is_file()), None)
        return None

    def at(self, file, line=1, column=1):
        original = self.original(file)
        return original and {"file": original, "line": line or 1, "column": column or 1}

    def of(self, file, name, *keys):
        """Where \`name[key][key]\` is written, or the nearest thing above it."""
        node = _descend(file, name, keys)[0] or definition(file, "SCHEMA") or definition(file, "execute")
        return self.at(file, node.lineno, node.col_offset + 1) if node else self.at(file)

    def in_stack(self, frames):
        own = [frame for frame in frames if self.original(frame.filename)]
        return self.at(own[-1].filename, own[-1].lineno, (own[-1].colno or 0) + 1) if own else None

    def raised(self, error):
        if isinstance(error, SyntaxError) and self.original(error.filename):
            return self.at(error.filename, error.lineno, error.offset)
        return self.in_stack(traceback.extract_tb(error.__traceback__))

    def story(self, error):
        """The traceback, with only the author's own frames."""
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if self.original(frame.filename)]
        lines = [f"{Path(each.filename).name}:{each.lineno} in {each.name}: {each.line}" for each in frames[-10:]]
        return "\\n".join([*lines, self.summary(error, 1000)])

    def summary(self, error, length=200):
        text = f"{type(error).__name__}: {error}".removesuffix(": ")
        if isinstance(error, ImportError) and error.path:
            text = text.replace(f" ({error.path})", "")
        for root, _ in self._copies:
            text = text.replace(str(root), "plugins")
        return " ".join(text.split())[:length]
`],[`rules.py`,`"""Holds one plugin to Kotoba's contract, and sends each finding as it is made."""
import contextlib
import inspect
import os
import sys
import threading
import time
import traceback
from importlib import metadata
from pathlib import Path

from . import behaviour, contract
from .calls import Caller
from .loading import load
from .places import Places, definition, string_at, tree_of

HARMLESS = ("read", "network")
SLOW_CHECK_SECONDS = 2


def check(job, copies, send):
    Inspection(job, copies, send).run()
    send({"done": True})


class Inspection:
    def __init__(self, job, copies, send):
        self.job, self.send = job, send
        self.source = job["sources"][0]
        self.name = self.source["name"]
        self.root = copies[0][0]
        self.places = Places(copies)
        self.findings = []

    def report(self, rule, at, message, fix, severity=None, detail=None):
        finding = dict(rule=f"kotoba.{rule}", at=at, message=message, fix=fix, severity=severity, detail=detail)
        self.findings.append(finding)
        self.send({"finding": {key: value for key, value in finding.items() if value}})

    @contextlib.contextmanager
    def time_limit(self, rule, what, seconds):
        """Nothing can interrupt the main thread everywhere, so running out of time ends the process."""

        def give_up():
            stack = traceback.extract_stack(sys._current_frames()[threading.main_thread().ident])
            message = f"{what} did not finish within {seconds:g}s"
            self.report(rule, self.places.in_stack(stack), message, "move slow work into execute")
            self.send({"done": True})
            os._exit(0)

        timer = threading.Timer(seconds, give_up)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()

    def run(self):
        with self.time_limit("load", f"loading {self.name}", self.job["loadSeconds"]):
            loaded = load(self.name)
        self.check_loading(loaded)
        if not loaded.specs:
            return
        risks, caller = contract.valid_risks(), Caller()
        # A check() that is broken runs again in Kotoba's own list, so all are tried before it is asked.
        available = [spec for spec in loaded.specs if self.is_available(spec)]
        for spec in loaded.specs:
            broken = self.check_contract(spec, risks)
            if spec not in available or "risk" in broken or not self.is_offered(spec, risks):
                continue
            if not broken & {"coroutine", "loop"} and (spec.risk in HARMLESS or self.job["callAll"]):
                good = self.job["inputs"].get(spec.name)
                behaviour.exercise(spec, good, caller, self.job["callSeconds"], self.places, self.report)
            elif not broken:
                self.send({"uncalled": spec.name})

    def modules(self):
        """The files that the loader runs."""
        if self.source["layout"] == "entry-point":
            points = metadata.entry_points(group="kotoba.tools", name=self.name)
            stems = [self.root.joinpath(*point.module.split(".")) for point in points]
            files = [file for stem in stems for file in (stem.with_suffix(".py"), stem / "__init__.py")]
            return [str(file) for file in files if file.is_file()]
        files = self.root.glob("*.py" if self.source["layout"] == "file" else "*/*.py")
        return sorted(str(file) for file in files if not file.name.startswith("_") and self.name[0] not in "._")

    def check_loading(self, loaded):
        places, modules = self.places, self.modules()
        moved = set()
        for file in [] if loaded.fatal else modules:
            for node, name in contract.broken_imports(tree_of(file)):
                at = places.at(file, node.lineno, node.col_offset + 1)
                moved.add(str(at))
                fix = "import it from where this version of Kotoba has it"
                self.report("import", at, f"{name} cannot be imported", fix)
        explained = {getattr(spec.module, "__file__", None) for spec in loaded.specs}
        for error in loaded.errors:
            explained |= {frame.filename for frame in traceback.extract_tb(error.__traceback__)}
            explained.add(error.filename if isinstance(error, SyntaxError) else None)
            if str(places.raised(error)) not in moved:
                self.report_load_error(error, loaded.fatal)
        left = [] if loaded.fatal else [file for file in modules if file not in explained]
        for tool in loaded.taken:
            named = [file for file in left if string_at(file, "SCHEMA", "name") == tool]
            file = next(iter(named or [file for file in left if definition(file, "SCHEMA")]), None)
            left = [other for other in left if other != file]
            message = f"the name {tool} is taken, so this tool is not registered"
            self.report("name", places.of(file, "SCHEMA", "name"), message, "rename it, with a prefix of your own")
        for file in left:
            if definition(file, "execute") or self.source["layout"] == "entry-point":
                message = f"{Path(file).name} has no dict named SCHEMA, so it is silently ignored"
                fix = "define SCHEMA as a dict with type, name, description and parameters"
                self.report("schema", places.of(file, "SCHEMA"), message, fix)
        if not loaded.specs and not self.findings:
            fix = "put each tool in a top-level module; neither its name nor the plugin's may start with _ or ."
            self.report("loaded", None, f"no tool was loaded under plugin:{self.name}", fix)

    def report_load_error(self, error, fatal):
        rule, fix = "load", "let the module load without raising: it has an empty home and no network here"
        if isinstance(error, SyntaxError):
            fix = "correct the syntax here"
        elif isinstance(error, KeyError) and str(error).isupper():
            fix = f"read {error.args[0]} inside check() or execute(), or name it under env in plugin-gate.yaml"
        elif isinstance(error, ImportError):
            rule, fix = "import", "list the package in requirements.txt or pyproject.toml, or correct the import"
            if self.source["layout"] != "entry-point":
                fix += "; a plugin's modules cannot import each other"
        effect = "stops Kotoba from starting" if fatal else "is skipped"
        message = f"a module of {self.name} {effect}: {self.places.summary(error)}"
        self.report(rule, self.places.raised(error), message, fix, None, self.places.story(error))

    def place(self, spec, *path):
        return self.places.of(getattr(spec.module, "__file__", None), *path)

    def check_contract(self, spec, risks):
        """Gives the rules that it breaks with an error."""
        flaws = [*contract.schema(spec), *contract.risk(spec, risks), *contract.coroutine(spec)]
        flaws += contract.expressions(spec)
        if spec.built_in:
            message = f"{spec.name} is BUILT_IN, so the loop never runs it"
            flaws.append(("loop", ("BUILT_IN",), message, "remove BUILT_IN", None))
        if spec.toolset != f"plugin:{self.name}":
            message = f"{spec.name} is in the toolset {spec.toolset}, not plugin:{self.name}"
            flaws.append(("loaded", ("TOOLSET",), message, "see how this version of Kotoba names toolsets", None))
        for rule, where, message, fix, severity in flaws:
            self.report(rule, self.place(spec, *where), message, fix, severity)
        return {rule for rule, *_, severity in flaws if not severity}

    def is_available(self, spec):
        at, fix = self.place(spec, "check"), "make check() a plain, quick function that returns True or False"
        began = time.monotonic()
        try:
            with self.time_limit("check", f"check() of {spec.name}", self.job["callSeconds"]):
                answer = spec.check()
        except (Exception, SystemExit) as error:
            message = f"check() of {spec.name} raised {self.places.summary(error)}"
            self.report("check", self.places.raised(error) or at, message, fix, None, self.places.story(error))
            return False
        seconds = time.monotonic() - began
        if seconds > SLOW_CHECK_SECONDS:
            message = f"check() of {spec.name} took {seconds:.0f}s, and Kotoba can do nothing else meanwhile"
            self.report("check", at, message, fix, "warning")
        if inspect.iscoroutine(answer):
            answer.close()
            self.report("check", at, f"check() of {spec.name} is async, so it always counts as true", fix)
        elif not isinstance(answer, bool):
            self.report("check", at, f"check() of {spec.name} returned a {type(answer).__name__}, not a bool", fix)
        elif not answer:
            message = f"{spec.name} is not offered in work mode, and was not called: its check() is false here"
            self.report("offered", at, message, "pass what check() looks for with env", "warning")
        return bool(answer)

    def is_offered(self, spec, risks):
        from kotoba.tools.registry import schemas_for

        if any(schema is spec.schema or schema.get("name") == spec.name for schema in schemas_for("work", risks)):
            return True
        fix = "see what schemas_for in kotoba.tools.registry asks of a tool"
        self.report("offered", self.place(spec, "SCHEMA"), f"{spec.name} is not offered in work mode", fix)
        return False
`],[`serve.py`,`"""A plugin's tools as an MCP server on stdio."""
import json
import re
import sys
import traceback

from .calls import Caller
from .loading import load


def serve(name, requests, send):
    loaded = load(name)
    for error in loaded.errors:
        traceback.print_exception(error)
    specs = {spec.name: spec for spec in loaded.specs if isinstance(spec.name, str) and is_json(spec.schema)}
    if not specs:
        print(f"Kotoba loaded no tool of {name}", file=sys.stderr)
        return 1
    caller = Caller()
    for line in requests:
        request = json.loads(line)
        if "id" not in request:
            continue
        method, params = request.get("method"), request.get("params") or {}
        if method == "initialize":
            about = {"capabilities": {"tools": {}}, "serverInfo": {"name": name, "version": "0"}}
            answer = {"result": {"protocolVersion": params["protocolVersion"], **about}}
        elif method == "tools/list":
            answer = {"result": {"tools": [_definition(spec) for spec in specs.values()]}}
        elif method == "tools/call" and params["name"] in specs:
            answer = {"result": _result(caller.call(specs[params["name"]], params.get("arguments") or {}))}
        else:
            answer = {"error": {"code": -32601, "message": f"There is no {params.get('name', method)}"}}
        send({"jsonrpc": "2.0", "id": request["id"], **answer})
    return 0


def is_json(value):
    try:
        json.dumps(value, allow_nan=False)
    except (TypeError, ValueError):
        return False
    return True


def _definition(spec):
    parameters = spec.schema.get("parameters")
    description = spec.schema.get("description")
    return {
        "name": spec.name,
        **({"description": description} if isinstance(description, str) else {}),
        "inputSchema": parameters if isinstance(parameters, dict) else {"type": "object", "properties": {}},
        "annotations": {"readOnlyHint": spec.risk == "read", "openWorldHint": spec.risk != "read"},
    }


def _result(outcome):
    text = str(outcome.result)
    if outcome.error:
        traceback.print_exception(outcome.error)
        text += f" ({type(outcome.error).__name__}: {outcome.error})"
    content = [{"type": "text", "text": text}]
    for url in getattr(outcome.result, "images", None) or []:
        if image := re.fullmatch(r"data:([^;,]+);base64,(.*)", str(url), re.S):
            content.append({"type": "image", "mimeType": image[1], "data": image[2]})
    return {"content": content, "isError": not outcome.ok}
`],[`suite.py`,`"""Runs the plugin's own pytest suite, and sends the result of each phase of each test."""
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
`]];function writeHost(){let{path}=require_cleanup.n();(0,node_fs.mkdirSync)((0,node_path.join)(path,`plugin_gate_host`));for(let[name,code]of HOST_FILES)(0,node_fs.writeFileSync)((0,node_path.join)(path,`plugin_gate_host`,name),code);return(0,node_fs.writeFileSync)((0,node_path.join)(path,`__main__.py`),`from plugin_gate_host.main import main

main()
`),path}exports.hostCommand=async function hostCommand(job,version,plugin,toolchain){let venv=await installKotoba(await resolveKotoba(version,toolchain),require_find_plugins.F(plugin),toolchain),distribution=job.sources.find(({layout})=>layout===`entry-point`),site=distribution&&await installDistribution(distribution.path,venv,toolchain),host=await toolchain.once(`kotoba host`,async()=>writeHost()),jobFile=(0,node_path.join)(host,`${(0,node_crypto.randomUUID)()}.json`);return(0,node_fs.writeFileSync)(jobFile,JSON.stringify({...job,site})),{kind:`command`,command:require_prepare.u(venv),args:[host,job.mode,jobFile],env:{},cwd:plugin.dir,startsIn:"${HOME}",path:[require_prepare.f(venv)],reads:site?[host,site]:[host]}},exports.t=resolveKotoba;