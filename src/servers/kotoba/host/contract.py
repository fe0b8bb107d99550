"""The rules about what a tool's module declares. Each yields (rule, where, message, fix, severity)."""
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
    if not isinstance(given.get("name"), str) or not re.fullmatch(r"[\w-]{1,64}", given["name"], re.A):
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
    """Each import from Kotoba that fails, inside functions too. One under `try` or `if` may be meant to."""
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
