"""Attributes that CPython's objects have and compiled ones lack. Asking for one is an obstacle."""

from __future__ import annotations

import re
from collections.abc import Iterator

from judgepack.compiler import core
from judgepack.compiler.catalogue import NativeType, catalogue
from judgepack.compiler.infer.typed import Found, Typed
from judgepack.compiler.infer.types import native_type

# A test compares this with CPython. Dunders are not listed: only those of _WHOLE are there for every type.
ABSENT = {
    "type": "mro",
    "array": "buffer_info byteswap fromfile fromlist fromunicode tofile tounicode",
    "cached_property": "attrname",
    "generator": "throw gi_code gi_frame gi_running gi_suspended gi_yieldfrom",
    "BaseException": "add_note with_traceback",
    "AttributeError": "name obj",
    "ImportError": "msg name name_from path",
    "NameError": "name",
    "OSError": "characters_written errno filename filename2 strerror",
    "float": "fromhex hex",
    "set_view": "mapping",
    "dict_values": "mapping",
    "_IOBase": """detach encoding errors fileno getbuffer isatty line_buffering name newlines peek raw read1
        readable readinto readinto1 reconfigure seek seekable tell truncate writable write_through""",
}
_WHOLE = frozenset(
    """__class__ __name__ __init__ __new__ __getitem__ __setitem__ __delitem__ __contains__ __len__ __iter__
    __next__ __reversed__ __repr__ __enter__ __exit__ __wrapped__ __init_subclass__""".split()
)
_ATTRIBUTE_FIELD = re.compile(r"(?<!\{)\{\w*(\[[^]]*\])*\.[^\W\d]")
_REMEDY = "Write it out in Python, or build for a Python judge."


def absences(typed: Typed, linked: set[NativeType]) -> Iterator[Found]:
    classes = [node for node in typed.types if isinstance(node, core.Class)]
    lacking = {name: each.name for each in linked for name in ABSENT.get(each.name, "").split()}
    lacking |= {name: each.path for each in classes for name in sorted(each.lacks)}
    defined = {node.name for node in typed.attributes if node.action == "set_attribute"}
    # A name that the program or another type does have is taken to be meant for that.
    for name in (known := defined.union(*(each.members for each in linked))):
        lacking.pop(name, None)
    texts = (
        node.value for node in typed.types if isinstance(node, core.Constant) and isinstance(node.value, str)
    )
    has_attribute_field = any(map(_ATTRIBUTE_FIELD.search, texts))
    has_library_classes = any(each.is_library and each.is_method for each in typed.closures)
    for node, line in typed.attributes.items():
        name = node.name
        if not line or node.action in ("set_attribute", "delete_attribute", "class_variable"):
            continue
        if name in ("format", "format_map") and has_attribute_field:
            yield Found(line, core.Obstacle("a field of `format` may read an attribute", "Use an f-string."))
        if (native := native_type(typed.types[node.owner])) and catalogue().member(native, name):
            continue
        if node.is_own and name in defined:
            continue
        if native and name in ABSENT.get(native.name, "").split():
            yield Found(line, core.Obstacle(f"`{name}` of `{native.name}` cannot be compiled", _REMEDY))
        elif name in lacking:
            yield Found(line, core.Obstacle(f"`{name}` of `{lacking[name]}` cannot be compiled", _REMEDY))
        elif (
            name[0] == "_" != name[-1]
            and node.action == "attribute"
            and name not in known
            and has_library_classes
        ):
            yield Found(line, core.Obstacle(f"nothing that is compiled has `{name}`", _REMEDY))
        elif name[:2] == name[-2:] == "__" and name not in _WHOLE:
            remedy = "Use the operator or the builtin function that calls it, if there is one."
            yield Found(line, core.Obstacle(f"`{name}` cannot be read by its name", remedy))
