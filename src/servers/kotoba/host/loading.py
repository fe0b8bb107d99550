"""Loads one plugin through Kotoba's own loader, and keeps what the loader only logs."""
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
