"""Notes how code reads a marked answer. What the answer lacks is played by an object that fits any use."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

# As mark.ts writes it.
MARK = re.compile(r"[\[{]\t\r([ \t]{1,20})\r")
# Fields whose presence means trouble, or another page. node-reads.ts has the same list.
ABSENT = re.compile(
    r"^(err(or)?s?(_?(code|messages?|msg|description))?|fault|warnings?|missing|continue|has_?more|offset|more)$"
    r"|next|cursor$|continuation",
    re.IGNORECASE,
)
SUCCESS = re.compile(r"ok|success(ful)?|succeeded|completed?|done|finished|ready|200|0", re.IGNORECASE)
KINDS = {dict: "object", list: "list", bool: "boolean", int: "number", float: "number", str: "text"}
# Code that walks a tree would never reach its end. There the names in a path repeat.
DEEPEST_IN_TREE = 8
DEEPEST = 14


def note_reads(file: str) -> None:
    loads = json.loads
    written: set[str] = set()

    def loads_watched(s: Any, **options: Any) -> Any:
        value = loads(s, **options)
        mark = MARK.match(s if isinstance(s, str) else bytes(s[:30]).decode("latin1"))
        if not mark:
            return value
        number = int(mark[1].replace(" ", "0").replace("\t", "1"), 2)

        def note(path: list[Any], use: Any) -> None:
            line = json.dumps([number, path, use]) + "\n"
            if line not in written:
                written.add(line)
                with open(file, "a", encoding="utf-8") as notes:
                    notes.write(line)

        return watch(value, [], note)

    vars(json).update(loads=loads_watched)


def is_too_deep(path: list[Any]) -> bool:
    names = [step for step in path if isinstance(step, str)]
    return len(path) >= (DEEPEST if len(set(names)) == len(names) else DEEPEST_IN_TREE)


def watch(value: Any, path: list[Any], note: Callable[[list[Any], Any], None]) -> Any:
    if isinstance(value, list):
        return [watch(item, [*path, 0], note) for item in value]
    if isinstance(value, str) and value.startswith("invented"):
        text = Text(value)
        text._blank = watch({}, path, note)
        return text
    if not isinstance(value, dict):
        return value
    watched = (Watched if value else Blank)({key: watch(field, [*path, key], note) for key, field in value.items()})
    watched._path = path
    watched._note = note
    return watched


class Text(str):
    """A value that was made a text for want of a sign, and may yet be read as an object."""

    _blank: Watched

    def get(self, key: Any, default: Any = None) -> Any:
        return self._blank.get(key, default)

    def __getitem__(self, key: Any) -> Any:
        return self._blank[key] if isinstance(key, str) else str.__getitem__(self, key)


class Watched(dict):  # type: ignore[type-arg]
    """A part of the answer that is known to be an object."""

    _path: list[Any]
    _note: Callable[[list[Any], Any], None]

    def _use(self, use: Any) -> None:
        self._note(self._path, use)

    def _make_blank(self, step: Any, use: Any = None) -> Any:
        self._note([*self._path, step], use)
        return watch({}, [*self._path, step], self._note)

    def _is_absent(self, key: Any) -> bool:
        return is_too_deep(self._path) or bool(ABSENT.search(str(key)))

    def __missing__(self, key: Any) -> Any:
        if isinstance(key, slice):
            self._use("sized")
            return self
        if self._is_absent(key):
            self._make_blank(str(key), "null")
            return None
        if isinstance(key, int):
            self._use({"items": key + 1})
        return self._make_blank(0 if isinstance(key, int) else str(key))

    def __contains__(self, key: Any) -> bool:
        return dict.__contains__(self, key) or (not self._is_absent(key) and self[key] is not None)

    def get(self, key: Any, default: Any = None) -> Any:
        if dict.__contains__(self, key) or self._is_absent(key):
            self._use("object")
            return dict.get(self, key, default)
        return self._make_blank(str(key), KINDS.get(type(default)))


class Blank(Watched):
    """A part of which nothing is known yet."""

    def __getattribute__(self, name: str) -> Any:
        # `isinstance` looks at this when it is asked about anything but a dict.
        if name == "__class__":
            self._use("sized")
        return super().__getattribute__(name)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not (hasattr(str, name) or hasattr(list, name)):
            raise AttributeError(name)
        self._use("text" if hasattr(str, name) else "list")
        return getattr("invented" if hasattr(str, name) else list(self), name)

    def __iter__(self) -> Iterator[Any]:
        return iter([] if is_too_deep(self._path) else [self._make_blank(0)])

    def keys(self) -> Any:
        self._use("object")
        return []

    def items(self) -> Any:
        self._use("object")
        return []

    def values(self) -> Any:
        return [self._make_blank("1001")]

    def __bool__(self) -> bool:
        return True

    def __len__(self) -> int:
        self._use("sized")
        return 1

    def __hash__(self) -> int:  # type: ignore[override]
        return id(self)

    def __eq__(self, other: object) -> bool:
        is_success = isinstance(other, (str, int)) and bool(SUCCESS.fullmatch(str(other)))
        # A count is compared with 0 in order to find that there is nothing.
        if not is_success or (other == 0 and not re.search("code|status", str(self._path[-1:]), re.IGNORECASE)):
            return False
        self._use({"is": other})
        return True

    def __ne__(self, other: object) -> bool:
        if isinstance(other, (str, int)) and other:
            self._use({"is": other})
            return False
        return not self == other

    def __str__(self) -> str:
        self._use("text")
        return "invented"

    def __format__(self, form: str) -> str:
        return format(int(self), form) if form.endswith(tuple("dfge%,")) else format(str(self), form)

    def __int__(self) -> int:
        self._use("number")
        return 1

    __index__ = __int__

    def __float__(self) -> float:
        return float(int(self))


def make_operator(name: str) -> Callable[..., Any]:
    def operate(self: Blank, *others: Any) -> Any:
        other = others[0] if others else 1
        if isinstance(other, (str, list)):
            self._use(KINDS.get(type(other)))
            return other
        return getattr(float(self), name)(*[float(each) if isinstance(each, Blank) else each for each in others])

    return operate


for operator in (
    "add",
    "radd",
    "sub",
    "rsub",
    "mul",
    "rmul",
    "truediv",
    "floordiv",
    "mod",
    "lt",
    "le",
    "gt",
    "ge",
    "round",
):
    setattr(Blank, f"__{operator}__", make_operator(f"__{operator}__"))
