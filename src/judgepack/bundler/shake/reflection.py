"""The builtins and standard functions through which a program looks at itself."""

from __future__ import annotations

import ast
import re

from judgepack.bundler.link.references import definition_of
from judgepack.bundler.program.constants import Evaluator, Unknown, possible_strings
from judgepack.bundler.program.meaning import call_of, imported_name, qualified
from judgepack.bundler.program.symbols import Import, Module, Ref, Scope, ScopeKind
from judgepack.bundler.shake import hazards
from judgepack.bundler.shake.classes import is_foreign
from judgepack.bundler.shake.introspection import Introspection
from judgepack.bundler.shake.reach import Reach
from judgepack.bundler.stdlib import knowledge
from judgepack.bundler.stdlib.tables import object_attributes
from judgepack.bundler.syntax.nodes import Function, string_of

WORD = re.compile(r"[^\W\d]\w*")
GETTERS = frozenset({"builtins.getattr", "builtins.hasattr", "inspect.getattr_static"})
SETTERS = frozenset({"builtins.setattr", "builtins.delattr"})


class Reflection:
    def __init__(self, reach: Reach) -> None:
        self.reach = reach
        self.sight = reach.sight
        self.classes = reach.classes
        self.attributes = Introspection(reach)

    def imported(self, site: Import) -> None:
        if site.loads or site.problem:
            return
        sight, top = self.sight, site.name.partition(".")[0]
        sight.libraries.add(top)
        attributes = object_attributes(site.name)
        for name in (site.name, top, f"{top}.abc"):
            sight.foreign |= object_attributes(name) or set()
        sight.opaque |= attributes is None and top not in knowledge.DISCREET_MODULES
        sight.foreign_unknown |= attributes is None or site.alias is None
        sight.module_names |= top in knowledge.LOCATING_MODULES
        sight.signatures |= top == "inspect"
        sight.builtins_patched |= top == "builtins"
        self._reader(top)
        if top == "__main__":
            self.reach.open_module(self.reach.program.entry)
        for ref in site.bindings:
            if not ref.symbol.external and not site.is_star:  # its uses cannot be followed
                sight.foreign_unknown |= object_attributes(imported_name(ref) or "") is not None
                self._external(imported_name(ref) or "", ref.node, ref.scope)

    def loaded(self, ref: Ref) -> None:
        module, node = ref.scope.module, ref.node
        if ref.name == "__builtins__":
            self.sight.builtins_patched = True
        elif ref.name == "__annotations__":
            self.reach.open_module(ref.symbol.scope.module)
        elif ref.name == "__slots__":
            self.sight.listed.add(self.classes.family_of.get(ref.scope.node))
        elif ref.name == "__class__":
            self.attributes.special_attribute("__thisclass__", None, None)
        name = qualified(module, node)
        if name and is_foreign(module, node) and not isinstance(module.parents[node], ast.Attribute):  # type: ignore[arg-type]
            self.sight.foreign_unknown = True  # a module as a value
        while name:
            self._external(name, node, ref.scope)
            node = module.parents[node]
            name = f"{name}.{node.attr}" if isinstance(node, ast.Attribute) else None

    def _reader(self, name: str) -> None:
        sight = self.sight
        sight.docstrings |= name in knowledge.DOCSTRING_READERS
        sight.annotations |= name in knowledge.ANNOTATION_READERS
        if name in knowledge.ERROR_REPORTERS:
            sight.errors.add("BaseException")

    def _external(self, name: str, node: ast.AST, scope: Scope) -> None:
        module, sight = scope.module, self.sight
        call = call_of(module, node)
        arguments = call.args if call else []
        self._reader(name)
        if name == "builtins.globals":
            sight.shares_namespace = True
            self.reach.open_module(module)
        elif name in ("builtins.locals", "builtins.vars", "builtins.dir"):
            if arguments or (not call and name != "builtins.locals"):
                self.attributes.look_up(arguments[0] if arguments else None, None, scope)
            if not arguments:
                sight.shares_namespace = True
                self._open(scope)
        elif name in ("builtins.eval", "builtins.exec"):
            self._run_code(call, scope)
        elif name in GETTERS or name in SETTERS:
            receiver, attribute = arguments[:2] if len(arguments) > 1 else (None, None)
            self.attributes.look_up(receiver, attribute, scope, fetches=name in GETTERS)
            if call and receiver and attribute and (owner := qualified(module, receiver)):
                for each in possible_strings(module, attribute) or ():
                    self._external(f"{owner}.{each}", call, scope)  # `getattr(builtins, "exec")`
        elif name in ("operator.attrgetter", "operator.methodcaller"):
            names: list[ast.expr | None] = [*(arguments[:1] if name.endswith("caller") else arguments)]
            for attribute in names or [None]:
                self.attributes.look_up(None, attribute, scope)
        elif name == "builtins.type":
            self._type(node, call, scope)
        elif name == "types.new_class":
            sight.lookups.add((None, ""))
            sight.needs_object.add(module)
        elif name.startswith("gc.get_"):
            self.attributes.special_attribute(name.partition(".")[2], None, None)
        elif name == "types.SimpleNamespace":
            sight.foreign_unknown = True
        elif name in knowledge.CLASS_FACTORIES and call:
            self._fields(call, module)
        elif name == "dataclasses.dataclass" and not _is_decorator(module, call or node):
            sight.annotations = True
            self.attributes.look_up(None, None, scope)
        elif name in knowledge.MAIN_RUNNERS and not (arguments and definition_of(module, arguments[0])):
            self.reach.open_module(self.reach.program.entry)
            sight.runs_code = sight.shares_namespace = True
        elif name.startswith(("pickle.load", "pickle.dump")):
            sight.pickles.add(name.partition(".")[2][:4])
        elif name == "builtins.open" and call:
            hazards.check_open(self.reach, call, scope)
        elif name == "sys.modules":
            self._module_table(node, module)
        elif name in knowledge.IMPORTERS:
            hazards.check_dynamic_import(self.reach, node, scope)
        elif name in knowledge.FILE_READERS:
            hazards.reads_own_files(self.reach, f"`{name}`", node, scope)

    def _open(self, scope: Scope) -> None:
        """The variables that `locals()` shows in `scope`."""
        for each in scope.chain():
            if each.parent:
                self.reach.open_scope(each)
            elif all(inner.kind in (ScopeKind.MODULE, ScopeKind.COMPREHENSION) for inner in scope.chain()):
                self.reach.open_module(scope.module)

    def _run_code(self, call: ast.Call | None, scope: Scope) -> None:
        module = scope.module
        arguments = call.args if call else []
        sources = possible_strings(module, arguments[0]) if arguments else None
        namespaces = [*arguments[1:], *(keyword.value for keyword in call.keywords)] if call else []
        if arguments:
            hazards.check_include(self.reach, arguments[0], scope)
        for source in sources or ():
            hazards.check_source(self.reach, source, arguments[0], scope)
            self.attributes.spell(*WORD.findall(source))
        if not namespaces or isinstance(namespaces[0], ast.Constant):
            self._open(scope)
            self.reach.open_module(module)
            self.sight.shares_namespace = True
            self.sight.runs_code |= sources is None
        elif sources is None:
            self.sight.runs_code |= not all(isinstance(each, ast.Dict) for each in namespaces)
            for value in (value for each in namespaces for value in _contents(module, each)):
                if function := definition_of(module, value):
                    self.sight.splatted.add(function)
                if not isinstance(function, Function) and not _is_plain(module, value):
                    self.sight.lookups.add((self.classes.receiver(module, value, scope), ""))
                    self.sight.any_keyword = True

    def _type(self, node: ast.AST, call: ast.Call | None, scope: Scope) -> None:
        module = scope.module
        if call and len(call.args) == 1 and not isinstance(call.args[0], ast.Starred):
            self.attributes.class_of(call.args[0], call, scope)
        elif call:
            self.sight.lookups.add((None, ""))
            self.sight.listed.add(None)
            self.sight.needs_object.add(module)
        elif self.reach.escapes.may_be_shown(module, node) or isinstance(module.parents[node], ast.Call):
            compared = qualified(module, getattr(module.parents[node], "func", None)) == "builtins.isinstance"
            if not compared:
                self.sight.shown.add(None)

    def _fields(self, call: ast.Call, module: Module) -> None:
        """`namedtuple("Edge", "u v")` makes attributes that no class body defines."""
        self.attributes.spell(*(keyword.arg or "" for keyword in call.keywords))
        fields = [*call.args[1:], *(keyword.value for keyword in call.keywords)]
        for node in (each for argument in fields for each in ast.walk(argument)):
            self.attributes.spell(*WORD.findall(string_of(node) or ""))
            self.sight.foreign_unknown |= isinstance(node, (ast.Name, ast.JoinedStr, ast.BinOp))
        self.reach.made_classes.append((module, call))

    def _module_table(self, node: ast.AST, module: Module) -> None:
        parent = module.parents[node]
        key: ast.expr | None = None
        if isinstance(parent, ast.Subscript):
            key = parent.slice
        elif isinstance(parent, ast.Compare):
            key = parent.left
        elif isinstance(parent, ast.Attribute) and (call := call_of(module, parent)) and call.args:
            key = call.args[0]
        names = possible_strings(module, key) if key else None
        modules = self.reach.program.modules
        if names is None:
            self.reach.open_everything()
        for name in names or ():
            if name in modules:
                self.reach.open_module(modules[name])


def _is_decorator(module: Module, node: ast.AST) -> bool:
    return node in getattr(module.parents[node], "decorator_list", ())


def _is_plain(module: Module, value: ast.expr) -> bool:
    try:
        Evaluator(module).evaluate(value)
    except Unknown:
        return is_foreign(module, value) or qualified(module, value) is not None
    return True


def _contents(module: Module, namespace: ast.expr) -> list[ast.expr]:
    """What the program puts into the namespace that it gives to `exec`; the namespace itself if unknown."""
    if isinstance(namespace, ast.Dict):
        return namespace.values
    if isinstance(namespace, ast.Call) and qualified(module, namespace.func) == "builtins.dict":
        return [*namespace.args, *(keyword.value for keyword in namespace.keywords)]
    symbol = module.symbol_of(namespace)
    first = symbol.only_binding.value if symbol and symbol.only_binding else None
    if symbol is None or first is None or isinstance(first, ast.Name) or symbol.scope.module is not module:
        return [namespace]
    contents = list(_contents(module, first))
    for ref in symbol.refs:
        use = ref.scope.module.parents[ref.node]
        statement = ref.scope.module.parents.get(use)
        if isinstance(statement, ast.Assign) and isinstance(use, ast.Subscript) and use in statement.targets:
            contents.append(statement.value)
        elif isinstance(use, ast.Attribute) and use.attr in ("update", "setdefault"):
            contents.append(namespace)
    return contents
