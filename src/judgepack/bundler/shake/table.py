"""What each builtin, standard function, dunder and kind of syntax can see of the program that uses it.

An entry's value is the permissions that it withholds. **Whatever is not listed sees everything**, so a
missing entry costs bytes, and never an answer. Add one only if it is true for every way to use it.
modules.py lists whole modules, and the entries here refine those.

    math.gcd        a member of a module; `math.*` is each of its public members
    builtins.f(x)   a call of that shape, which goes before the entry without brackets. `x` is one
                    positional argument, `name` a constant string, `prefixed` a string that starts with a
                    known letter, as `"do_" + verb` does, and `...` any arguments.
    @f              as a decorator
    base f          as the base of a class; likewise `metaclass f` and `assigning to f`
    .name           an attribute that is read. Looked up are dunders, `co_` names, and those listed.
    def __name__    a dunder that is defined in a class, or assigned to as an attribute
    __name__        a dunder that is a variable
    ast.Name        a kind of syntax
    other words     a construct that uses.py recognises

A value that reaches an unlisted function is seen by that function, so no entry follows values around.
"""

from __future__ import annotations

from judgepack.bundler.shake.modules import GATEWAYS, SEE_OBJECTS
from judgepack.bundler.stdlib.tables import was_ever_standard
from judgepack.permissions import EVERYTHING, NOTHING, Permission

HOIST = Permission.HOIST
LOCALS = Permission.RENAME_LOCALS
CLASSES = Permission.RENAME_CLASSES
DEFINITIONS = CLASSES | Permission.RENAME_FUNCTIONS
PARAMETERS = Permission.RENAME_PARAMETERS
ATTRIBUTES = Permission.RENAME_ATTRIBUTES
METHODS = Permission.DROP_METHODS
DOCSTRINGS = Permission.DROP_DOCSTRINGS
ANNOTATIONS = Permission.DROP_ANNOTATIONS
NAMES = LOCALS | DEFINITIONS | PARAMETERS | ATTRIBUTES
# Code from outside that may use the program's objects in any way, by attribute and by keyword.
OBJECTS = METHODS | DEFINITIONS | PARAMETERS | ATTRIBUTES
# What an object, a class or a wrapper has in its `__dict__`.
INSIDES = OBJECTS | DOCSTRINGS | ANNOTATIONS | HOIST
# All that a function or class holds, but not the file that it came from.
CODE = NAMES | INSIDES | Permission.DROP_IMPORTS
SOURCE = EVERYTHING & ~Permission.DROP_DEFINITIONS
ARITHMETIC = "the arithmetic that contestkit generates"


def _each(sees: Permission, pattern: str, words: str) -> dict[str, Permission]:
    return {pattern.format(word): sees for word in words.split()}


SYNTAX = {
    **_each(NOTHING, "ast.{}", """
        AnnAssign Assert Assign AsyncFor AsyncFunctionDef AsyncWith Attribute AugAssign Await BinOp BoolOp
        Break Call ClassDef Compare Constant Continue Delete Dict DictComp Expr For FunctionDef GeneratorExp
        Global If IfExp Import ImportFrom JoinedStr Lambda List ListComp Match MatchAs MatchClass
        MatchMapping MatchOr MatchSequence MatchSingleton MatchStar MatchValue Name NamedExpr Nonlocal Pass
        Raise Return Set SetComp Slice Starred Subscript Try TryStar Tuple UnaryOp While With Yield YieldFrom
        keyword match_case withitem"""),
    # The text of a function, or of an object without `__repr__`, has its name in it.
    "ast.FormattedValue": DEFINITIONS,
    "a `%` template": DEFINITIONS,
    "a constant template": DEFINITIONS,
    # These print as their names, and evaluate their parts late.
    **_each(NAMES, "ast.{}", "ParamSpec TypeAlias TypeVar TypeVarTuple"),
    "a class as a value": CLASSES,
    "a builtin class that is only tested for": NOTHING,
    "a class in a class": CLASSES,
    # Instances and their bound methods print by name. A base in Python may call an override by keyword.
    "a subclass of a builtin class": DEFINITIONS,
    "a subclass of a standard class": DEFINITIONS | PARAMETERS,
    "a computed base": INSIDES,
    "a metaclass": INSIDES,
    "keywords from a mapping": PARAMETERS,
    "the text of an error about data": DEFINITIONS,  # it may quote any object
    "the text of an exception": NAMES,
    "the text of a TypeError": NAMES | HOIST,  # "lib.f() argument after * must be an iterable"
    "a docstring that is only copied": NOTHING,
    "a traceback that is only printed": NOTHING,  # it has file names, so it is not preserved anyway
    "the path of its own file": SOURCE,
    "a code object that only goes to PyPy's JIT": NOTHING,
    "plain data that is assigned to a member of a module": NOTHING,
}  # fmt: skip

DUNDERS = {
    **{key: NOTHING for pattern in (".__{}__", "def __{}__") for key in _each(NOTHING, pattern, """
        abs add aenter aiter and anext await bool bytes call ceil complex contains copy deepcopy delete
        delitem divmod enter eq float floor floordiv fspath ge getitem getnewargs gt hash iadd iand
        ifloordiv ilshift imatmul imod imul index init int invert ior ipow irshift isub iter itruediv ixor
        le len length_hint lshift lt matmul missing mod mul ne neg next or pos post_init pow radd rand
        rdivmod reversed rfloordiv rlshift rmatmul rmod rmul ror round rpow rrshift rshift rsub rtruediv
        rxor set setitem sizeof sub truediv trunc wrapped xor
        cmp div getslice idiv long nonzero rdiv setslice unicode""")},  # the last line is Python 2's
    **_each(NOTHING, ".__{}__", "aexit all del exit func defaults get new init_subclass version weakref"),
    **_each(NAMES | HOIST, ".__{}__", "cause context"),
    **_each(NOTHING, "def __{}__", """
        del doc format getstate module name qualname reduce reduce_ex setstate str"""),
    **_each(DEFINITIONS, ".__{}__", "name qualname repr str format"),
    **_each(CLASSES, ".__{}__", "base bases class mro"),
    ".__members__": ATTRIBUTES,
    ".__kwdefaults__": PARAMETERS,
    **_each(CLASSES, "def __{}__", """
        class_getitem get init_subclass instancecheck new subclasscheck subclasshook"""),  # given the class
    "def __repr__": DEFINITIONS,  # with it, a bound method prints without an address
    **_each(NAMES | HOIST, "def __{}__", "exit aexit"),
    "an `__exit__` that ignores its arguments": NOTHING,
    **_each(ATTRIBUTES, "def __{}__", """
        getattr getattribute setattr delattr dir dict"""),
    "def __slots__": ATTRIBUTES | CLASSES,  # a slot prints with the name of its class
    "def __match_args__": ATTRIBUTES | METHODS,
    **_each(ATTRIBUTES | METHODS, ".__{}__", "slots match_args setattr delattr"),
    ".__dict__": INSIDES,
    **_each(CODE, ".__{}__", "getattr getattribute"),
    "def __set_name__": ATTRIBUTES | DEFINITIONS | METHODS,
    ".__doc__": DOCSTRINGS | ANNOTATIONS | PARAMETERS,  # a dataclass's is its signature
    ".__annotations__": ANNOTATIONS | DEFINITIONS | PARAMETERS | ATTRIBUTES,
    ".__module__": HOIST | DEFINITIONS,
    ".__code__": CODE,
    **_each(NOTHING, "__{}__", """
        all author copyright credits date debug dict docformat file main name package path status version"""),
    "__doc__": DOCSTRINGS,
    "__class__": CLASSES,
    "__getattr__": NOTHING,  # a module's; asking it for a name keeps all of that module
    "__dir__": NOTHING,
}  # fmt: skip

PLAIN_ATTRIBUTES = {
    **_each(CODE, ".{}", "format format_map"),  # of a template that is not a constant
    **_each(NOTHING, ".co_{}", "argcount name varnames"),  # `__code__` has withheld what they show
    ".attrname": ATTRIBUTES,  # of a `cached_property`
    ".keywords": PARAMETERS,  # a `partial` passes them on
    ".mro": CLASSES,
    **_each(SOURCE, ".{}", "ag_code ag_frame cr_code cr_frame gi_code gi_frame tb_frame"),
    **_each(EVERYTHING, ".{}", "f_builtins f_globals f_locals"),
    ".abc": Permission.DROP_IMPORTS,  # `collections.abc` is there only if some import has loaded it
}

BUILTINS = {
    **_each(NOTHING, "builtins.{}", """
        Ellipsis NotImplemented abs aiter all anext any bin bool bytearray bytes callable chr complex dict
        divmod enumerate exit filter float frozenset hash hex id input int isinstance issubclass iter len
        list map max memoryview min next object oct open ord pow print property quit range reversed round set
        slice sorted staticmethod sum tuple zip"""),
    **_each(NOTHING, "builtins.{}", """
        ArithmeticError AssertionError AttributeError BaseException BrokenPipeError DeprecationWarning
        EOFError Exception ExceptionGroup FileNotFoundError FloatingPointError FutureWarning GeneratorExit
        IOError ImportError IndexError KeyError KeyboardInterrupt LookupError MemoryError ModuleNotFoundError
        NameError NotImplementedError OSError OverflowError PermissionError RecursionError RuntimeError
        RuntimeWarning StopAsyncIteration StopIteration SyntaxError SystemError SystemExit TimeoutError
        TypeError UnboundLocalError UnicodeDecodeError UnicodeEncodeError UnicodeError UserWarning ValueError
        Warning ZeroDivisionError BaseExceptionGroup BlockingIOError BufferError BytesWarning
        ChildProcessError ConnectionAbortedError ConnectionError ConnectionRefusedError ConnectionResetError
        EncodingWarning EnvironmentError FileExistsError ImportWarning IndentationError InterruptedError
        IsADirectoryError NotADirectoryError PendingDeprecationWarning ProcessLookupError ReferenceError
        ResourceWarning SyntaxWarning TabError UnicodeTranslateError UnicodeWarning"""),
    **_each(DEFINITIONS, "builtins.{}", "ascii format repr str"),
    **_each(CLASSES, "builtins.{}", "super type(x)"),
    "builtins.classmethod": DEFINITIONS,  # a method that is bound to a class prints without an address
    "a method of `super()`": NOTHING,
    "builtins.type": INSIDES,
    **_each(NOTHING, "builtins.{}", """
        delattr(x,name) getattr(x,name) getattr(x,name,x) hasattr(x,name) setattr(x,name,x)"""),
    **_each(INSIDES, "builtins.{}", "dir(x) hasattr vars(x)"),
    "builtins.getattr": CODE,  # the name may be `__code__`
    **_each(OBJECTS, "builtins.{}", "getattr(x,prefixed) getattr(x,prefixed,x)"),
    **_each(ATTRIBUTES | METHODS, "builtins.{}", "delattr setattr"),
    # These read the variables of their caller: see READS_CALLER.
    "builtins.globals()": NOTHING,
    **_each(NAMES | METHODS | DOCSTRINGS | ANNOTATIONS, "builtins.{}()", "dir locals vars"),
    **_each(CODE, "builtins.{}", "compile eval(...) exec(...)"),
    ARITHMETIC: OBJECTS,  # it runs in a namespace of its own, on integers
    "builtins.__import__(...)": NOTHING,  # what it imports is looked up by itself
    "base builtins.object": NOTHING,
    **_each(NAMES | HOIST, "assigning to builtins.{}", "input print"),
}  # fmt: skip

STANDARD = {
    **_each(NOTHING, "{}.*", """
        __future__ array bisect cmath collections.abc decimal fractions graphlib heapq io itertools math
        numbers operator os os.path queue random re resource statistics struct textwrap time zlib"""),
    "copy.*": ATTRIBUTES,  # it sets those that `__getstate__` or `__reduce__` names
    "operator.attrgetter(name)": NOTHING,
    **_each(CODE, "operator.{}", "attrgetter methodcaller"),
    **_each(NOTHING, "abc.{}", "ABC abstractmethod"),
    "metaclass abc.ABCMeta": NOTHING,
    "abc.ABCMeta": INSIDES,
    **_each(NOTHING, "heapq._{}", """
        heapify_max heappop_max heapreplace_max siftdown siftdown_max siftup siftup_max"""),
    **_each(NOTHING, "atexit.{}", "register unregister"),
    **_each(NOTHING, "collections.{}", """
        ChainMap Counter OrderedDict UserDict UserList UserString defaultdict deque"""),
    **_each(DEFINITIONS, "base collections.abc.{}", """
        Iterable Iterator Mapping MutableMapping MutableSequence MutableSet Sequence Set"""),
    "collections.namedtuple(...)": ATTRIBUTES,
    "collections.namedtuple": OBJECTS | HOIST,
    "assigning to collections.namedtuple": EVERYTHING,  # a hoisted call gets one more argument
    **_each(OBJECTS | NAMES | HOIST, "contextlib.{}", "AsyncExitStack ExitStack"),  # they hand out errors
    **_each(NOTHING, "contextlib.{}", """
        closing contextmanager nullcontext redirect_stderr redirect_stdout suppress"""),
    "@dataclasses.dataclass": DEFINITIONS,
    **_each(NOTHING, "dataclasses.{}", """
        FrozenInstanceError InitVar KW_ONLY MISSING asdict astuple field is_dataclass replace"""),
    **_each(INSIDES, "dataclasses.{}", "dataclass fields"),
    **_each(ATTRIBUTES | DEFINITIONS | PARAMETERS, "base enum.{}", "Enum Flag IntEnum IntFlag StrEnum"),
    **_each(NOTHING, "enum.{}", "auto unique"),
    **_each(NOTHING, "functools.{}", """
        cache cached_property cmp_to_key lru_cache partial partialmethod reduce total_ordering"""),
    "functools.wraps(x)": NOTHING,
    "functools.update_wrapper(x,x)": NOTHING,
    **_each(CODE, "functools.{}", "singledispatch singledispatchmethod update_wrapper wraps"),
    **_each(NOTHING, "gc.{}", """
        collect disable enable freeze get_count get_stats get_threshold isenabled set_threshold unfreeze"""),
    **_each(NOTHING, "importlib.{}(...)", "import_module util.find_spec"),
    **_each(SOURCE, "inspect.{}", "currentframe getframeinfo getsource getsourcelines stack"),
    **_each(CODE, "inspect.{}", "getdoc getfullargspec signature"),
    **_each(NOTHING, "inspect.{}", """
        isbuiltin isclass iscoroutine iscoroutinefunction isfunction isgenerator isgeneratorfunction
        ismethod"""),
    "os._exit": NOTHING,
    **_each(NOTHING, "platform.{}", "machine node python_implementation system"),
    **_each(NOTHING, "string.{}", """
        ascii_letters ascii_lowercase ascii_uppercase capwords digits hexdigits octdigits printable
        punctuation whitespace"""),
    "string.Formatter": CODE,
    **_each(NOTHING, "sys.{}", """
        __stderr__ __stdin__ __stdout__ argv builtin_module_names byteorder executable exit flags float_info
        getrecursionlimit getsizeof gettrace hash_info hexversion implementation intern maxsize path platform
        set_int_max_str_digits setrecursionlimit stderr stdin stdout version version_info
        abiflags api_version base_exec_prefix base_prefix copyright dont_write_bytecode exec_prefix
        float_repr_style get_int_max_str_digits getdefaultencoding getfilesystemencoding getprofile
        getswitchinterval int_info is_finalizing maxunicode prefix setswitchinterval stdlib_module_names
        thread_info warnoptions"""),
    **_each(NOTHING, "sys.{}", "maxint pypy_version_info setcheckinterval"),  # Python 2's, and PyPy's
    **_each(NOTHING, "assigning to sys.{}", "argv stderr stdin stdout tracebacklimit"),
    "sys._getframe": SOURCE,
    "sys.exc_info": SOURCE,
    **_each(NOTHING, "threading.{}", """
        Barrier BoundedSemaphore Condition Event Lock RLock Semaphore active_count current_thread enumerate
        get_ident local main_thread stack_size"""),
    **_each(DEFINITIONS | PARAMETERS, "threading.{}", "Thread Timer"),
    "_thread.get_ident": NOTHING,
    **_each(SOURCE, "traceback.{}", """
        extract_stack extract_tb format_exc format_exception format_stack format_tb print_exc print_exception
        print_stack print_tb"""),
    **_each(NOTHING, "types.{}", """
        AsyncGeneratorType BuiltinFunctionType BuiltinMethodType CoroutineType EllipsisType GeneratorType
        GenericAlias LambdaType MappingProxyType NoneType NotImplementedType TracebackType UnionType"""),
    "types.MethodType": DEFINITIONS,
    "types.FunctionType": NOTHING,  # making one takes a code object
    "types.SimpleNamespace": ATTRIBUTES,
    **_each(NOTHING, "typing.{}", """
        Any Callable ClassVar Counter DefaultDict Deque Dict Final FrozenSet Generator Generic Hashable
        Iterable Iterator List Literal Mapping MutableMapping MutableSequence NoReturn Optional Self Sequence
        Set TYPE_CHECKING Tuple Type TypeVar Union cast final overload
        AbstractSet Annotated AnyStr AsyncContextManager AsyncGenerator AsyncIterable AsyncIterator Awaitable
        BinaryIO ChainMap Collection Concatenate Container ContextManager Coroutine IO ItemsView KeysView
        LiteralString MappingView Match MutableSet Never NotRequired OrderedDict ParamSpec Pattern Required
        Reversible Sized SupportsAbs SupportsBytes SupportsComplex SupportsFloat SupportsIndex SupportsInt
        SupportsRound Text TextIO TypeAlias TypeGuard TypeVarTuple Unpack ValuesView assert_type
        ReadOnly TypeIs no_type_check override runtime_checkable CT_co KT T T_co T_contra V_co VT VT_co"""),
    **_each(DEFINITIONS, "typing.{}", "assert_never get_args get_origin"),
    **_each(NOTHING, "base {}", "abc.ABC typing.Generic"),
    # These make a class in their caller's module.
    **_each(OBJECTS | HOIST, "enum.{}", "Enum Flag IntEnum IntFlag StrEnum"),
    **_each(OBJECTS | HOIST, "typing.{}", "NamedTuple NewType Protocol TypedDict"),
    "base typing.TypedDict": DEFINITIONS | HOIST,
    "base typing.NamedTuple": DEFINITIONS,
    "base typing.Protocol": ATTRIBUTES | METHODS | DEFINITIONS,
    **_each(NOTHING, "warnings.{}", "filterwarnings(x) resetwarnings simplefilter warn"),
    "warnings.catch_warnings": OBJECTS,
    "warnings.filterwarnings": HOIST,  # it may go by module
    **_each(NOTHING, "weakref.{}", "WeakKeyDictionary WeakSet WeakValueDictionary ref"),
}  # fmt: skip

# Their objects' attribute names are not on record, so each entry withholds OBJECTS at least.
UNSURVEYED = {
    **_each(OBJECTS, "{}", "ast.literal_eval faulthandler.enable timeit.default_timer"),
    **_each(OBJECTS, "signal.{}", "ITIMER_REAL SIGALRM SIGINT SIGPIPE SIG_DFL SIG_IGN alarm setitimer"),
    "importlib.metadata.PackageNotFoundError": OBJECTS,
    "signal.signal": SOURCE,  # a handler is given a frame
    **_each(OBJECTS, "ctypes.c_{}", """
        bool byte char double float int int8 int16 int32 int64 long longlong short size_t ubyte uint uint8
        uint16 uint32 uint64 ulong ulonglong ushort"""),
    **_each(OBJECTS | NAMES | HOIST, "{}.*", "argparse pprint"),
    **_each(OBJECTS | NAMES | HOIST, "logging.{}", """
        CRITICAL DEBUG ERROR INFO NOTSET WARNING basicConfig critical debug disable error getLogger info
        warning"""),
    **_each(OBJECTS, "typing_extensions.{}", "Final Literal Self TypeAlias final override"),
    **_each(EVERYTHING, "{}", "numpy.bmat numpy.info numpy.load numpy.source sympy.source sympy.var"),
    **_each(CODE, "{}", "_operator.attrgetter _operator.methodcaller numba.*"),
}  # fmt: skip
# These return nothing.
JIT_HINTS = _each(NOTHING, "pypyjit.{}", "dont_trace_here set_param")

TABLE = SYNTAX | DUNDERS | PLAIN_ATTRIBUTES | BUILTINS | STANDARD | UNSURVEYED | JIT_HINTS

# The entries that read or write the variables of the module that they are written in.
READS_CALLER = frozenset(
    f"builtins.{call}" for call in "dir() eval(...) exec(...) globals() locals() vars()".split()
)
# The modules whose members and attribute names scripts/stdlib_tables.py has put on record.
SURVEYED = frozenset(key.split()[-1].lstrip("@").partition("(")[0].rpartition(".")[0] for key in STANDARD)
# With one of these, a base class from outside may call any method that it has itself.
INHERITING = frozenset(
    key for key, sees in TABLE.items() if sees and key.startswith(("base ", "a subclass "))
)


def entry_of(name: str) -> str:
    """The key for a qualified name: the name itself, or the entry that covers it."""
    if name in TABLE or _leads_on(name):
        return name
    module, _, member = name.rpartition(".")
    package = name.partition(".")[0]
    # A module that another one imports, as in `fractions.re`, is not one of its public members.
    is_public = not member.startswith("_") and not (was_ever_standard(member) and member != module)
    keys = [f"{module}.*"] if is_public else []
    keys += [] if package in SURVEYED else [f"{package}.{member}", f"{package}.*"]
    return next((key for key in keys if key in TABLE), name)


def sees(key: str) -> Permission:
    """What a construct withholds."""
    if key in TABLE:
        return TABLE[key]
    name = key.removeprefix("assigning to ")
    return OBJECTS if name.partition(".")[0] in SEE_OBJECTS and not _leads_on(name) else EVERYTHING


def listed_members(module: str) -> set[str]:
    return {key.partition(".")[2] for key in UNSURVEYED if key.startswith(f"{module}.")}


def _leads_on(name: str) -> bool:
    """Whether it goes through a module to one that can reach further, or to the insides of a module."""
    inner = name.split(".")[1:]
    dunders = (each for each in inner if each.startswith("__") and each not in ("__name__", "__version__"))
    return any(dunders) or any(each.lstrip("_") in GATEWAYS for each in inner)
