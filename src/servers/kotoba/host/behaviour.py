"""The rules about what a tool does when it is called, with the network down."""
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
