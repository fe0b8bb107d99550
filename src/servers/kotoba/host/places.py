"""Finds lines in the author's files, from the copies that Kotoba runs."""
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
    """The last statement at the top of a module that binds `name`."""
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
        """Where `name[key][key]` is written, or the nearest thing above it."""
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
        return "\n".join([*lines, self.summary(error, 1000)])

    def summary(self, error, length=200):
        text = f"{type(error).__name__}: {error}".removesuffix(": ")
        if isinstance(error, ImportError) and error.path:
            text = text.replace(f" ({error.path})", "")
        for root, _ in self._copies:
            text = text.replace(str(root), "plugins")
        return " ".join(text.split())[:length]
