"""Every standard module, and every library of a shipped judge, in one of two classes.

A module with one member that can reach further is in the second class. table.py refines both by member.
"""

from __future__ import annotations

# They see only the objects that they are handed.
SEE_OBJECTS = frozenset(
    """
    __future__ _abc _aix_support _android_support _apple_support _bisect _blake2 _bootlocale _bootsubprocess
    _bz2 _codecs _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _collections
    _collections_abc _colorize _compression _contextvars _crypt _csv _curses _curses_panel _datetime _dbm
    _decimal _elementtree _functools _gdbm _hashlib _heapq _hmac _io _ios_support _json _locale _lzma
    _markupbase _md5 _msi _multibytecodec _operator _osx_support _overlapped _posixshmem _posixsubprocess
    _py_abc _pydatetime _pydecimal _pyio _pylong _queue _random _scproxy _sha1 _sha2 _sha256 _sha3 _sha512
    _socket _sqlite3 _sre _ssl _stat _statistics _string _strptime _struct _sysconfig _thread _threading_local
    _uuid _weakref _weakrefset _winapi _wmi _zoneinfo _zstd abc aifc argparse array atexit audioop base64
    binascii binhex bisect bz2 calendar chunk cmath codecs collections colorsys compression configparser
    contextlib contextvars copy crypt csv curses datetime dbm decimal difflib email encodings errno fcntl
    filecmp fileinput fnmatch formatter fractions ftplib functools genericpath getopt getpass glob graphlib
    grp gzip hashlib heapq hmac html http imaplib imghdr io ipaddress itertools json keyword locale lzma
    mailbox mailcap math mimetypes mmap msilib msvcrt netrc nis nntplib nt ntpath nturl2path numbers opcode
    operator optparse os ossaudiodev pathlib pipes platform plistlib poplib posix posixpath pprint pty pwd
    pydoc_data pyexpat queue quopri random re readline reprlib resource sched secrets select selectors shlex
    shutil smtplib sndhdr socket socketserver spwd sqlite3 sre_compile sre_constants sre_parse ssl stat
    statistics string stringprep struct subprocess sunau symbol sysconfig syslog tarfile telnetlib tempfile
    termios textwrap this time token tomllib tty unicodedata urllib uu uuid wave weakref webbrowser winreg
    winsound xdrlib xml zipfile zlib zoneinfo

    __pypy__ _cffi_backend _continuation cffi pypyjit

    acl_cpp atcoder bitarray dateutil filelock gmpy2 immutabledict lightgbm markupsafe more_itertools mpmath
    networkx numpy ortools pulp pyrsistent pytz rustworkx scipy shapely sklearn sortedcontainers sympy
    threadpoolctl tzdata z3
    """.split()
)

# They can reach frames, modules or source: by themselves, by pickling, or by running text.
REACH_FURTHER = frozenset(
    """
    _ast _ast_unparse _asyncio _compat_pickle _ctypes _frozen_importlib _frozen_importlib_external _imp
    _interpchannels _interpqueues _interpreters _lsprof _multiprocessing _opcode _opcode_metadata _peg_parser
    _pickle _py_warnings _pyrepl _remote_debugging _signal _sitebuiltins _suggestions _symtable _tkinter
    _tokenize _tracemalloc _types _typing _warnings annotationlib antigravity ast asynchat asyncio asyncore
    bdb builtins cProfile cgi cgitb cmd code codeop compileall concurrent copyreg ctypes dataclasses dis
    distutils doctest ensurepip enum faulthandler gc gettext idlelib imp importlib inspect lib2to3 linecache
    logging marshal modulefinder multiprocessing parser pdb pickle pickletools pkgutil profile pstats
    py_compile pyclbr pydoc rlcompleter runpy shelve signal site smtpd symtable sys tabnanny threading timeit
    tkinter tokenize trace traceback tracemalloc turtle turtledemo types typing unittest venv warnings wsgiref
    xmlrpc zipapp zipimport

    greenlet

    Cython absl cppyy cython fsspec jinja2 joblib llvmlite numba pandas polars pyximport setuptools six torch
    typing_extensions
    """.split()
)

# As an attribute of another module, as in `statistics.sys`, such a name is that module. The exceptions are
# ordinary words there: `numpy.trace`, `scipy.signal`.
GATEWAYS = REACH_FURTHER - {"code", "parser", "profile", "signal", "trace"}
