"""Attributes that are reached by a string, and the special ones that show a program's own structure."""

from __future__ import annotations

import ast

from judgepack.bundler.link.references import definition_of, original
from judgepack.bundler.program.constants import possible_strings
from judgepack.bundler.program.meaning import call_of, qualified
from judgepack.bundler.program.symbols import Module, Scope
from judgepack.bundler.shake.classes import is_foreign
from judgepack.bundler.shake.reach import Reach
from judgepack.bundler.syntax.nodes import string_of

LOCAL_NAME_READERS = frozenset("f_locals co_varnames co_names co_freevars co_cellvars co_consts".split())


class Introspection:
    def __init__(self, reach: Reach) -> None:
        self.reach = reach
        self.sight = reach.sight
        self.classes = reach.classes

    def spell(self, *names: str) -> None:
        """Attribute names that the program holds as text."""
        for name in names:
            self.sight.spelled.add(name)
            self.reach.use_attribute(name)
            self.special_attribute(name, None, None)

    def look_up(
        self, receiver: ast.expr | None, name: ast.expr | None, scope: Scope, fetches: bool = True
    ) -> None:
        module = scope.module
        names = possible_strings(module, name) if name else None
        if receiver and is_foreign(module, receiver):
            self.sight.stored.update(() if fetches else names or ())
        elif names is not None:
            symbols = (original(module.symbol_of(each)) for each in ast.walk(name)) if name else ()
            self.sight.trusted.update(
                symbol.scope.module for symbol in symbols if symbol and symbol.is_global and symbol.bindings
            )
            self.spell(*(part for each in names for part in each.split(".")))
        elif not (receiver and self._is_module(module, receiver)):  # that one is open already
            family = self.classes.receiver(module, receiver, scope) if receiver else None
            self.sight.listed.add(family)
            if fetches:
                self.sight.lookups.add((family, _prefix(name)))

    def _is_module(self, module: Module, node: ast.expr) -> bool:
        symbol = module.symbol_of(node)
        return (
            bool(symbol and symbol.module) or qualified(module, getattr(node, "value", None)) == "sys.modules"
        )

    def class_of(self, instance: ast.expr, node: ast.AST, scope: Scope) -> None:
        if self.reach.escapes.may_be_shown(scope.module, node):
            self.sight.shown.add(self.classes.receiver(scope.module, instance, scope))

    def special_attribute(self, name: str, node: ast.Attribute | None, scope: Scope | None) -> None:
        """`node` is None when the name was found in a string."""
        sight = self.sight
        if name in ("__name__", "__qualname__"):
            sight.class_names = True
            sight.function_names |= not (node and scope and self._is_class(node.value, scope))
        elif name in ("co_name", "co_qualname", "funcName"):
            sight.class_names = sight.function_names = sight.local_names = True
        elif name in LOCAL_NAME_READERS:
            sight.local_names = True
            sight.frames |= name == "f_locals"
        elif name in ("__globals__", "f_globals"):
            self._globals(node, scope)
        elif name in ("__cause__", "__context__"):
            sight.errors.add("BaseException")
        elif name == "__module__":
            sight.module_names = True
        elif name in ("__annotations__", "__dataclass_fields__", "__annotate__"):
            sight.annotations = True
        elif name in ("__kwdefaults__", "__signature__"):
            sight.any_keyword = True
        elif name in ("__self__", "__closure__", "get_objects", "get_referents", "get_referrers"):
            self.reach.escapes.leaks = True
        elif name == "__doc__":
            self._docstring(node, scope)
        elif name in (
            "__subclasses__",
            "__mro__",
            "mro",
            "__bases__",
            "__base__",
            "__thisclass__",
            "__orig_class__",
        ):
            sight.subclasses |= name == "__subclasses__"
            self.reach.escapes.leaks |= name in ("__subclasses__", "__thisclass__", "__orig_class__")
            sight.shown.add(None)
        elif name in ("__dict__", "__slots__", "__getstate__", "__reduce__", "__reduce_ex__", "__dir__"):
            if node and scope:
                self.look_up(node.value, None, scope)
            else:
                sight.listed.add(None)
        elif name in ("__getattribute__", "__getattr__", "__setattr__", "__delattr__") and node and scope:
            call = call_of(scope.module, node)
            unbound = qualified(scope.module, node.value) == "builtins.object"
            arguments = [*([] if unbound else [node.value]), *(call.args if call else [])]
            receiver, attribute = arguments[:2] if len(arguments) > 1 else (None, None)
            self.look_up(receiver, attribute, scope, fetches=name.startswith("__get"))
        elif name == "__class__" and node and scope:
            self.class_of(node.value, node, scope)
        elif name == "__class__":
            sight.shown.add(None)

    def _is_class(self, node: ast.expr, scope: Scope) -> bool:
        module = scope.module
        made = qualified(module, getattr(node, "func", None)) == "builtins.type"
        return (
            made
            or getattr(node, "attr", "") == "__class__"
            or bool(self.classes.receiver(module, node, scope))
        )

    def _docstring(self, node: ast.Attribute | None, scope: Scope | None) -> None:
        if node is None or scope is None:
            self.sight.docstrings = True
            return
        module = scope.module
        holder = module.parents[node]
        if (
            isinstance(holder, ast.Call)
            and getattr(holder.func, "attr", "") == "get"
            and holder.args[1:] == [node]
        ):
            holder = module.parents[holder]
        targets = getattr(holder, "targets", [None])
        if all(getattr(target, "attr", "") == "__doc__" for target in targets):
            return  # only copied: it matters where the copy is read
        definition = definition_of(module, node.value)
        symbol = original(module.symbol_of(node.value))
        if definition and symbol and not getattr(definition, "decorator_list", None):
            self.sight.documented.add(definition)
        elif not qualified(module, node.value):
            self.sight.docstrings = True

    def _globals(self, node: ast.Attribute | None, scope: Scope | None) -> None:
        self.sight.module_names = True
        if node is None or scope is None:
            self.reach.open_everything()
            return
        module = scope.module
        parent = module.parents[node]
        if qualified(module, getattr(parent, "func", None)) == "types.FunctionType":
            code = parent.args[0]  # type: ignore[attr-defined]
            if getattr(code, "attr", "") == "__code__" and ast.dump(code.value) == ast.dump(node.value):
                return  # a copy of a function, which reads what the function reads
        self.sight.needs_object.add(module)
        self.sight.pinned.update(module.scope.symbols.values())
        call = parent if isinstance(parent, ast.Call) else call_of(module, parent)
        method = getattr(call.func, "attr", "") if call else ""
        key = call.args[0] if call and call.args and method == "get" else getattr(parent, "slice", None)
        if names := possible_strings(module, key) if key else None:
            self.sight.spelled_globals.update(names)
        elif (
            method != "update" or getattr(getattr(call and call.func, "value", None), "attr", "") != node.attr
        ):
            self.reach.open_everything()  # unless one function's globals are merely poured into another's


def _prefix(name: ast.expr | None) -> str:
    """The literal start of `"do_" + verb`, `f"do_{verb}"` or `"do_%s" % verb`."""
    if isinstance(name, ast.BinOp) and isinstance(name.op, ast.Add):
        return string_of(name.left) or _prefix(name.left)
    if isinstance(name, ast.BinOp) and isinstance(name.op, ast.Mod):
        return (string_of(name.left) or "").partition("%")[0]
    if isinstance(name, ast.JoinedStr) and name.values:
        return string_of(name.values[0]) or ""
    return ""
