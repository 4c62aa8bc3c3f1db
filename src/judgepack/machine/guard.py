"""Hides what the judge lacks: installed packages, programs, and parts of the standard library.

This file is not imported by the tool. A copy is the `sitecustomize` of the interpreter that runs a
bundle, so it must suit any Python 3, and import next to nothing. (`python -S` would hide the packages
too, but also the judge's libraries, and the builtin `exit`.)
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import FrameType

SITE = [folder for folder in os.environ.get("JUDGEPACK_SITE", "").split("\n") if folder]
INSIDE = tuple(os.path.join(folder, "") for folder in SITE)
LIBRARIES = os.environ.get("JUDGEPACK_LIBRARIES", "").split()
ABSENT = os.environ.get("JUDGEPACK_ABSENT", "").split()  # modules, `module.member`s and the starts of /paths
USING_PATHS = ("open", "os.exec", "os.posix_spawn", "os.system", "subprocess.Popen")  # audit events
OTHERS_CODE = (*INSIDE, os.path.join(os.path.dirname(os.__file__), ""), "<frozen")


class JudgeLibraries:
    """Finds the judge's libraries, and whatever they import in turn."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        frame: FrameType | None = sys._getframe()
        while frame and not frame.f_code.co_filename.startswith(INSIDE):
            frame = frame.f_back
        if path is None and (frame or name in LIBRARIES):
            from importlib.machinery import PathFinder

            return PathFinder.find_spec(name, SITE)
        return None


def hide_member(owner: str, member: str) -> None:
    """From the program only: the standard library knows that it is not on Windows, and counts on it."""
    module = __import__(owner)
    if isinstance(vars(module).get(member, os), type(os)):  # not there, or a submodule
        return

    def get(_: object) -> object:
        if sys._getframe(1).f_code.co_filename.startswith(OTHERS_CODE):
            return vars(module)[member]
        raise AttributeError(f"module {owner!r} has no attribute {member!r}")

    def put(_: object, value: object) -> None:  # the program supplies its own
        delattr(hiding, member)
        vars(module)[member] = value

    module.__class__ = hiding = type("module", (type(module),), {member: property(get, put)})
    listed = vars(module).get("__all__") or [name for name in vars(module) if not name.startswith("_")]
    vars(module)["__all__"] = [name for name in listed if name != member]


def hide_paths(start: str) -> None:
    def refuse(event: str, arguments: tuple[object, ...]) -> None:
        if event in USING_PATHS and start in str(arguments[: 1 + (event == "subprocess.Popen")]):
            raise FileNotFoundError(2, "No such file or directory on the judge's system", start)

    sys.addaudithook(refuse)


def limit_thread_stacks(limit: int) -> None:
    import _thread

    def stack_size(size: int = 0) -> int:
        if size >= limit:
            raise ValueError(f"size not valid: {size} bytes; the judge's system takes less than {limit}")
        return real(size)

    real = _thread.stack_size
    for module in filter(None, map(sys.modules.get, ("_thread", "threading"))):
        vars(module)["stack_size"] = stack_size


if __name__ == "sitecustomize":
    os.environ["PATH"] = os.environ["JUDGEPACK_PATH"]  # only now: a tester that starts us needs the user's
    sys.path[:] = [folder for folder in sys.path if folder not in SITE]
    sys.meta_path[:] = [finder for finder in sys.meta_path if "importlib" in finder.__module__]
    sys.meta_path.append(JudgeLibraries)
    for name, module in list(sys.modules.items()):  # what .pth files imported
        if (getattr(module, "__file__", None) or "").startswith(INSIDE):
            del sys.modules[name]
    for name in ABSENT:
        if name.startswith("/"):
            hide_paths(name)
        elif "." in name:
            hide_member(*name.split("."))
        elif any(finder.find_spec(name, None) for finder in sys.meta_path):  # or the program may yet build it
            sys.modules[name] = None  # type: ignore[assignment]  # which makes importing it fail
    if os.environ.get("JUDGEPACK_SYSTEM") == "windows":
        limit_thread_stacks(1 << 28)
