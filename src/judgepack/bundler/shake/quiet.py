"""The parts of the standard library whose use at a module's top level has no effect."""

from __future__ import annotations

import math
from pathlib import Path
from typing import Any

from judgepack.bundler.program.constants import short_range
from judgepack.bundler.program.path_values import PathValues
from judgepack.bundler.program.symbols import Module


def _qualified(**modules: str) -> frozenset[str]:
    return frozenset(f"{module}.{name}" for module, names in modules.items() for name in names.split())


# Importing one may fail, or adds a submodule that other code may rely on.
UNSURE_MODULES = ("importlib.util", "resource")
STREAMS = ("stderr", "stdin", "stdout")
# With one of these, making or subscripting a class may run the program's code.
CLASS_HOOKS = (
    "__init_subclass__",
    "__class_getitem__",
    "__mro_entries__",
    "__set_name__",
    "__subclasshook__",
)
INSTANCE_HOOKS = frozenset({"__new__", "__init__", "__del__"})
BASE_MODULES = frozenset(
    "abc builtins collections collections.abc fractions io numbers random typing".split()
)
PLAIN_BASES = ("abc.", "builtins.", "collections.", "typing.Generic")
METHOD_DECORATORS = _qualified(builtins="classmethod property staticmethod", functools="cached_property")
# They change nothing but the definition under them.
DECORATORS = METHOD_DECORATORS | _qualified(
    abc="abstractmethod",
    contextlib="contextmanager",
    dataclasses="dataclass",
    enum="unique",
    functools="cache lru_cache total_ordering wraps",
    numba="jit njit",
    typing="final overload",
)
# They only store their arguments in a new object.
CONSTRUCTORS = METHOD_DECORATORS | _qualified(
    builtins="object slice",
    dataclasses="field",
    enum="auto",
    functools="cmp_to_key partial partialmethod",
    operator="attrgetter itemgetter methodcaller",
    threading="Lock RLock",
    typing="NewType ParamSpec TypeVar TypeVarTuple",
)
# Without effect when all their arguments are plain data.
DATA_CONSTRUCTORS = _qualified(
    builtins="bytearray dict frozenset list set tuple",
    collections="Counter OrderedDict defaultdict deque namedtuple",
    itertools="count",
    re="compile",
    time="perf_counter",
)
STAND_INS = {
    "sys.maxsize": 2**63 - 1,
    "sys.version_info": (3, 13, 0),
    "typing.TYPE_CHECKING": False,
    "sys.hexversion": 0x030D00F0,
    **{f"math.{name}": getattr(math, name) for name in ("e", "inf", "pi", "tau")},
}


class PlainData(PathValues):
    """Checks only that an expression cannot raise. Its value may differ on the judge: never use it."""

    def __init__(self, module: Module) -> None:
        super().__init__(module, (module.path or Path()).parent)
        numeric = {f"math.{name}": getattr(math, name) for name in "cos exp isqrt log log2 sin sqrt".split()}
        plain = {f"builtins.{each.__name__}": each for each in (complex, divmod, frozenset, hash, set)}
        self.functions = {**self.functions, **numeric, **plain, "builtins.range": short_range}

    def external(self, name: str) -> Any:
        return STAND_INS[name] if name in STAND_INS else super().external(name)
