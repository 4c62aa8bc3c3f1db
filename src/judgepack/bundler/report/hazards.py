"""Live code that no single file can do: it needs modules or files that cannot be known or taken along."""

from __future__ import annotations

import ast
import os
from collections.abc import Iterator
from typing import NamedTuple

from judgepack.bundler.program.constants import possible_strings
from judgepack.bundler.program.meaning import IMPORTERS, call_of, part_of_path, qualified
from judgepack.bundler.program.symbols import Module, Ref, Role, UnitKind
from judgepack.bundler.report.this_machine import is_for_this_machine, only_matters_here
from judgepack.bundler.shake.result import Shaken
from judgepack.bundler.stdlib.tables import standard_modules
from judgepack.bundler.syntax.nodes import is_for_writing, string_of
from judgepack.errors import Message, Refusal

FILE_READERS = frozenset(
    """importlib.machinery.SourceFileLoader importlib.resources.files importlib.resources.open_binary
    importlib.resources.open_text importlib.resources.read_binary importlib.resources.read_text
    importlib.util.spec_from_file_location inspect.getfile inspect.getsourcefile pkgutil.get_data
    pkgutil.iter_modules pkgutil.walk_packages runpy.run_module runpy.run_path""".split()
)
RECORD_READERS = [
    f"importlib.metadata.{name}" for name in "distribution files metadata requires version".split()
]
COLLECTOR_OFF = frozenset({"gc.disable", "gc.freeze", "gc.set_threshold"})
OPENERS = ("builtins.open", "io.BufferedWriter", "io.open", "os.fdopen")
IF_IT_RUNS = "The bundle fails if this line runs."


class Hazard(NamedTuple):
    cause: str
    remedy: str
    certain: bool = True  # False if the line may well work on the judge


def check_hazards(shaken: Shaken) -> list[Message]:
    """Warnings. Raises for a hazard that is likely to run, and that the user can mend."""
    warnings = []
    _check_writers(shaken)
    for unit in shaken.units:
        for ref in unit.refs if unit.kind is not UnitKind.ANNOTATION else ():
            for hazard in _hazards(shaken, ref) if ref.role is Role.LOAD else ():
                module, where = unit.module, unit.module.location(ref.node)
                # Installed packages keep many functions that a program never calls.
                likely = unit not in shaken.in_doubt and (ref.scope.eager or not module.distribution)
                if hazard.certain and likely and not is_for_this_machine(module, ref.node):
                    raise Refusal(hazard.cause, hazard.remedy, where)
                warnings.append(Message(hazard.cause, IF_IT_RUNS if hazard.certain else hazard.remedy, where))
    return warnings


def _check_writers(shaken: Shaken) -> None:
    """With the collector off, any function among the entry's globals keeps such a file from being flushed."""
    nodes = [(unit.module, node) for unit in shaken.units for node, _ in unit.nodes]
    calls = {node: qualified(module, node.func) for module, node in nodes if isinstance(node, ast.Call)}
    flushes = any(isinstance(node, ast.Attribute) and node.attr in ("close", "flush") for _, node in nodes)
    if flushes or len(shaken.running) == 1 or COLLECTOR_OFF.isdisjoint(calls.values()):
        return
    for module, node in nodes:
        if not isinstance(node, ast.Call) or calls[node] not in OPENERS or _is_flushed(module, node):
            continue
        if is_for_writing(node) or calls[node] == "io.BufferedWriter":
            cause = "nothing flushes this file, and with the collector off a bundle may lose its text"
            raise Refusal(cause, "Call its `flush` at the end, or use `with`.", module.location(node))


def _is_flushed(module: Module, opening: ast.Call) -> bool:
    match module.parents[opening]:
        case ast.Assign(targets=targets):
            return any(qualified(module, each) in ("sys.stdout", "sys.stderr") for each in targets)
        case ast.Attribute() as method:  # a file that nothing keeps is closed at once
            return bool(call_of(module, method))
    return isinstance(module.parents[opening], ast.withitem)


def _hazards(shaken: Shaken, ref: Ref) -> Iterator[Hazard]:
    module, node = ref.scope.module, ref.node
    if ref.name in ("__file__", "__path__") and not ref.symbol.bindings:
        if ref.symbol.scope.module is shaken.program.entry:
            yield Hazard(
                "`__file__` will be the bundle's own path",
                "The judge has none of the files beside your source.",
                False,
            )
        elif ref.name == "__path__" or part_of_path(module, node) != "name":
            is_probed = only_matters_here(module, node) and not is_for_this_machine(module, node)
            yield from () if is_probed else [_own_files(ref.name)]
        return
    name, libraries = qualified(module, node), shaken.program.job.runtime.libraries
    while name:
        call = call_of(module, node)
        if name in FILE_READERS:
            yield _own_files(name)
        elif name in RECORD_READERS and not (call and call.args and string_of(call.args[0]) in libraries):
            yield Hazard(f"`{name}` reads what pip has recorded, which the judge lacks", "Do without it.")
        elif name in IMPORTERS and not _is_followed(module, node):
            remedy = (
                "Import each candidate with an `import` statement, and choose among them with `if` or a dict."
            )
            yield Hazard("the module that this imports is not known until the program runs", remedy)
        elif name in ("builtins.eval", "builtins.exec") and call and call.args:
            yield from _evaluated(shaken, module, call.args[0])
        elif name == "builtins.open" and call and (file := _file_beside(shaken, call)):
            # Some judges do give the input as a file.
            yield Hazard(
                f"`{file}` is not part of the bundle", "The bundle fails if this line runs without it.", False
            )
        node = module.parents[node]
        name = f"{name}.{node.attr}" if isinstance(node, ast.Attribute) else None


def _own_files(name: str) -> Hazard:
    cause = f"`{name}` leads to files beside the source, and the judge gets the bundle alone"
    return Hazard(cause, "Put the data into a Python module as a constant, and import that.")


def _is_followed(module: Module, importer: ast.AST) -> bool:
    """Linking may have shown since that another module changes the name, or the table of names."""
    if (call := call_of(module, importer)) is None:  # `map(__import__, names)`
        return any(site.node is module.parents[importer] for site in module.imports)
    known = (
        possible_strings(module, call.args[0] if call.args else call.keywords[0].value)
        if call.args or call.keywords
        else None
    )
    return bool(known) and any(site.node is call for site in module.imports)


def _file_beside(shaken: Shaken, call: ast.Call) -> str | None:
    name, mode = (*map(string_of, call.args), None, None)[:2]
    reads = "r" in (mode or "r")
    found = (
        name and reads and not os.path.isabs(name) and os.path.isfile(shaken.program.job.entry.parent / name)
    )
    return name if found else None


def _evaluated(shaken: Shaken, module: Module, source: ast.expr) -> Iterator[Hazard]:
    """Code in a string may import only what the judge has."""
    inner = list(ast.walk(source))[1:]
    functions = {qualified(module, node.func) for node in ast.walk(source) if isinstance(node, ast.Call)}
    if functions & {"builtins.open", "pathlib.Path"} and any(
        (string_of(each) or "").endswith(".py") for each in inner
    ):
        cause = "this runs another file's text, and the judge gets the bundle alone"
        yield Hazard(cause, "Import that file: from NAME import *")
    runtime = shaken.program.job.runtime
    for text in possible_strings(module, source) or ():
        try:
            names = [name for node in ast.walk(ast.parse(text.lstrip(" \t"))) for name in _imported_by(node)]
        except (SyntaxError, ValueError):
            continue
        for name in names:
            if name.partition(".")[0] not in standard_modules(runtime) | runtime.libraries:
                cause = f"the code in this string imports `{name}`, which cannot be inlined from there"
                yield Hazard(cause, "Import it with a statement outside the string.")


def _imported_by(node: ast.AST) -> list[str]:
    match node:
        case ast.Import(names=aliases):
            return [alias.name for alias in aliases]
        case ast.ImportFrom(module=name):
            return [name or "."]
        case ast.Call(
            ast.Name("__import__" | "import_module") | ast.Attribute(attr="import_module"),
            [ast.Constant(str(name)), *_],
        ):
            return [name]
    return []
