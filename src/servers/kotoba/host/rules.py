"""Holds one plugin to Kotoba's contract, and sends each finding as it is made."""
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
