"""How parts of the standard library treat the program's objects. Names are qualified: `builtins.len`."""

from __future__ import annotations


def _qualified(**modules: str) -> frozenset[str]:
    return frozenset(f"{module}.{name}" for module, names in modules.items() for name in names.split())


# Methods that plain modules (see tables.py) look up on objects of any class.
PROTOCOL_METHODS = frozenset(
    """aclose acquire add append as_integer_ratio asend athrow buffer clear close closed conjugate
    copy create_module decode denominator detach encode encoding errors exec_module extend fileno find_module
    find_spec flush get imag insert invalidate_caches isatty items keys load_module locked mode
    move_to_end mro name numerator peek pop popitem read read1 readable readall readinto
    readline readlines real release seek seekable send setdefault tell throw truncate update
    values writable write writelines""".split()
)

# Like the plain modules, except that the attribute names of their objects are not on record.
DISCREET_MODULES = frozenset(
    """base64 binascii bz2 calendar datetime errno glob gzip hashlib importlib json keyword locale lzma
    mmap pathlib secrets select signal sortedcontainers unicodedata zlib""".split()
)
# They import what a dotted string names.
NAME_RESOLVERS = frozenset({"logging", "pkgutil", "pydoc", "unittest"})
# They run text, or look for tests, in the entry's namespace.
MAIN_RUNNERS = _qualified(
    cProfile="run runctx",
    profile="run runctx",
    timeit="timeit repeat Timer",
    doctest="testmod",
    unittest="main",
    pdb="run runeval",
)

# Importing these does something.
NOISY_MODULES = frozenset({"__hello__", "__phello__", "antigravity", "readline", "rlcompleter", "this"})

# Modules that find classes and functions again by `__module__`, or report it.
LOCATING_MODULES = frozenset(
    """_pickle concurrent copyreg doctest inspect multiprocessing pdb pickle pydoc shelve traceback
    unittest""".split()
)
DOCSTRING_READERS = frozenset({"cmd", "doctest", "pydoc", "unittest"}) | _qualified(
    builtins="help", inspect="getdoc getmembers"
)
# They show the text of any exception, and the names in its frames.
ERROR_REPORTERS = frozenset({"cgitb", "doctest", "pdb", "traceback", "unittest"}) | _qualified(
    sys="exc_info exception excepthook settrace setprofile unraisablehook",
    threading="excepthook",
    inspect="stack trace getframeinfo getouterframes",
)
ANNOTATION_READERS = frozenset({"annotationlib", "inspect"}) | _qualified(
    typing="get_type_hints",
    functools="singledispatch singledispatchmethod",
    dataclasses="fields",
)
# They read the program's own files, which the judge does not get.
FILE_READERS = _qualified(
    inspect="getsource getsourcelines getsourcefile getfile findsource",
    pkgutil="get_data iter_modules walk_packages",
    runpy="run_module run_path",
) | {
    "importlib.util.spec_from_file_location",
    "importlib.machinery.SourceFileLoader",
    *(
        f"importlib.resources.{name}"
        for name in ["files", "open_text", "read_text", "open_binary", "read_binary"]
    ),
}
IMPORTERS = frozenset({"importlib.import_module", "builtins.__import__", "importlib.util.find_spec"})

# Bases that call nothing on a subclass and show nothing of it.
NEUTRAL_BASES = _qualified(builtins="object", typing="Generic", abc="ABC")
# They turn annotations into fields, or add dunders, but call no other method.
RECORD_MAKERS = _qualified(
    typing="NamedTuple TypedDict final", dataclasses="dataclass", functools="total_ordering"
)
FIELD_MARKERS = _qualified(typing="ClassVar Final Required NotRequired", dataclasses="InitVar KW_ONLY")
# Subclassing these has no effect beyond the new class. So it is with every builtin class.
QUIET_BASE_MODULES = frozenset(
    "abc builtins collections contextlib enum fractions io numbers random threading types typing".split()
)
# Their classes call no method of a subclass but those that they have themselves.
PLAIN_BASE_MODULES = frozenset({"builtins", "collections", "collections.abc", "fractions", "numbers"})
# Decorators that neither register a function nor hand its `self` to anyone.
TRANSPARENT_DECORATORS = _qualified(
    builtins="property staticmethod classmethod",
    functools="cached_property",
    typing="final override",
    abc="abstractmethod",
)
QUIET_DECORATORS = (
    TRANSPARENT_DECORATORS
    | RECORD_MAKERS
    | _qualified(
        functools="cache lru_cache wraps",
        contextlib="contextmanager",
        enum="unique",
        numba="jit njit",
        reprlib="recursive_repr",
        typing="overload runtime_checkable no_type_check",
    )
)
# Calls that only store their arguments in a new object.
CONSTRUCTORS = QUIET_DECORATORS | _qualified(
    builtins="object slice",
    dataclasses="field",
    enum="auto",
    functools="partial partialmethod cmp_to_key",
    operator="attrgetter itemgetter methodcaller",
    threading="Lock RLock",
    typing="TypeVar TypeVarTuple ParamSpec NewType",
)
# Calls without effect when all their arguments are plain data.
DATA_CONSTRUCTORS = _qualified(
    builtins="bytearray dict frozenset list set tuple",
    collections="Counter OrderedDict defaultdict deque namedtuple",
    itertools="count",
    re="compile",
)
CLASS_FACTORIES = _qualified(
    collections="namedtuple",
    typing="NamedTuple TypedDict NewType",
    enum="Enum IntEnum Flag IntFlag StrEnum",
    dataclasses="make_dataclass",
)
# Functions that call or test a class given as that positional argument, and never show it.
DISCREET_ARGUMENTS = {
    "builtins.isinstance": (1,),
    "builtins.issubclass": (0, 1),
    "builtins.map": (0,),
    "builtins.super": (0, 1),
    "builtins.getattr": (0,),
    "builtins.hasattr": (0,),
    "builtins.setattr": (0,),
    "itertools.starmap": (0,),
    "typing.cast": (0,),
}
