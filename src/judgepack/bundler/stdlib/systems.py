"""What the standard library lacks on an operating system, or on PyPy. tables.txt is CPython's on Linux."""

from __future__ import annotations

from judgepack.job import Runtime

# Those that a contest program might use.
_MEMBERS_NOT_ON_WINDOWS = {
    "os": """O_NONBLOCK fork forkpty geteuid getgid getloadavg getrandom getuid killpg mkfifo nice pread readv
        sched_getaffinity sched_setaffinity sendfile setsid sysconf uname wait writev""",
    "signal": """ITIMER_PROF ITIMER_REAL ITIMER_VIRTUAL SIGALRM SIGCHLD SIGHUP SIGKILL SIGPIPE SIGPROF SIGUSR1
        SIGUSR2 SIGVTALRM SIGXCPU alarm getitimer pause setitimer""",
    "time": """CLOCK_BOOTTIME CLOCK_MONOTONIC CLOCK_PROCESS_CPUTIME_ID CLOCK_REALTIME clock_gettime
        clock_gettime_ns tzset""",
    "select": "epoll poll",
    "mmap": "MAP_ANON MAP_ANONYMOUS MAP_POPULATE MAP_PRIVATE MAP_SHARED PROT_READ PROT_WRITE",
}
_NOT_ON = {
    "windows": frozenset(
        [
            *"crypt curses fcntl grp nis ossaudiodev pty pwd readline resource spwd syslog".split(),
            *"termios tty".split(),
            *(
                f"{module}.{name}"
                for module, names in _MEMBERS_NOT_ON_WINDOWS.items()
                for name in names.split()
            ),
        ]
    ),
    "linux": frozenset("_msi _overlapped _winapi msilib msvcrt nt winreg winsound".split()),
}
# CPython's accelerators that neither PyPy 3.9 nor 3.11 has.
_NOT_IN_PYPY = frozenset(
    """_asyncio _bisect _datetime _decimal _elementtree _functools _heapq _json _pickle _queue _stat
    _statistics _symtable _tokenize _tracemalloc _typing _uuid _zoneinfo symtable tracemalloc""".split()
)

# Public members that not every system and implementation has.
UNEVEN = {
    "sys": frozenset(
        """abiflags callstats dllhandle getallocatedblocks getcheckinterval getdlopenflags getrefcount
        getwindowsversion last_exc last_traceback last_type last_value pypy_find_executable pypy_find_stdlib
        pypy_initfsencoding pypy_objspaceclass pypy_resolvedirof pypy_translation_info pypy_version_info
        setcheckinterval setdlopenflags subversion tracebacklimit winver""".split()
    ),
    "time": frozenset(
        f"""{_MEMBERS_NOT_ON_WINDOWS["time"]} CLOCK_MONOTONIC_RAW CLOCK_TAI CLOCK_THREAD_CPUTIME_ID clock
        clock_getres clock_settime clock_settime_ns pthread_getcpuclockid thread_time
        thread_time_ns""".split()
    ),
}
# Built into the interpreter, so that no file of the same name is ever imported.
_BUILT_IN = {
    "pypy": """__pypy__ _ast _bz2 _csv _locale _md5 _random _socket _struct _warnings array binascii cmath
        fcntl math mmap pwd pyexpat pypyjit select termios token unicodedata zlib""",
    "cpython on windows": """_ast _bisect _csv _datetime _heapq _json _locale _md5 _pickle _random _statistics
        _struct _warnings array binascii cmath math mmap msvcrt nt winreg zlib""",
}


def built_in(runtime: Runtime) -> frozenset[str]:
    """Beyond what every Python has."""
    kind = "pypy" if runtime.implementation == "pypy" else f"cpython on {runtime.system}"
    return frozenset(_BUILT_IN.get(kind, "").split()) - lacking(runtime)


def not_on_system(runtime: Runtime) -> frozenset[str]:
    """Modules, and members as `module.name`."""
    return _NOT_ON.get(runtime.system, frozenset())


def lacking(runtime: Runtime) -> frozenset[str]:
    return not_on_system(runtime) | (_NOT_IN_PYPY if runtime.implementation == "pypy" else frozenset())


def why_lacking(name: str, runtime: Runtime) -> str:
    """For a standard module or member that the judge does not have."""
    if name in not_on_system(runtime):
        return f"{runtime.title} runs {runtime.system.title()}, which has no `{name}`"
    python = "PyPy" if name in lacking(runtime) else "Python {}.{}".format(*runtime.version)
    return f"{runtime.title} runs {python}, which has no `{name}`"
