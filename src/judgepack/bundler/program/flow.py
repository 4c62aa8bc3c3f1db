"""Which assignments can reach a mention of a variable. In doubt, an assignment is taken to reach it."""

from __future__ import annotations

import ast

from judgepack.bundler.program.symbols import Module, Ref, Role, Symbol
from judgepack.bundler.syntax.nodes import TRY, Definition, Function, blocks, last_line, line_of, name_of

Assignments = frozenset[Ref | None]  # None: the variable may be unset
UNSET: Assignments = frozenset([None])
_JUMPS = (ast.Break, ast.Continue, ast.Raise, ast.Return)
_BY_NAME = ("eval", "exec", "globals", "locals", "vars")


def statement_of(module: Module, node: ast.AST) -> ast.stmt:
    """The innermost one."""
    while not isinstance(node, ast.stmt):
        node = module.parents[node]
    return node


class Flow:
    """Follows one variable through the statements of its scope, and of the functions within it."""

    def __init__(self, symbol: Symbol) -> None:
        self._symbol, self._module, owner = symbol, symbol.scope.module, symbol.scope.node
        self._reaching: dict[Ref, Assignments] = {}
        self._before: dict[ast.stmt, Assignments] = {}
        self._functions: list[Function] = []
        self._refs: dict[ast.stmt, list[Ref]] = {}
        # Another module or a function may assign at any time.
        self._anytime = _results([ref for ref in symbol.bindings if not self._is_in_turn(ref)])
        if isinstance(owner, ast.Module | Function) and not self._module.has_unknown_star:
            for ref in symbol.refs:
                if not isinstance(ref.node, ast.Attribute):
                    self._refs.setdefault(statement_of(self._module, ref.node), []).append(ref)
            self._end = self._block(owner.body, self._mentions(owner, UNSET))
            for function in self._functions:  # grows on the way
                if self._is_mentioned_in(function):
                    self._block(function.body, self._at_a_call_of(function))

    def reaching(self, ref: Ref) -> Assignments:
        found = self._reaching.get(ref)
        return UNSET.union(self._symbol.bindings) if found is None else found | self._anytime

    def _is_in_turn(self, ref: Ref) -> bool:
        """Whether it runs when the variable's own scope gets to it."""
        own = ref.scope is self._symbol.scope or (self._symbol.is_global and ref.scope.eager)
        return own and not isinstance(ref.node, ast.Attribute)

    def _is_mentioned_in(self, node: ast.stmt) -> bool:
        return any(node.lineno <= each.lineno <= last_line(node) for each in self._refs)

    def _between(self, first: int, last: float = float("inf")) -> Assignments:
        return _results([ref for ref in self._symbol.bindings if first <= line_of(ref.node) <= last])

    def _block(self, body: list[ast.stmt], state: Assignments) -> Assignments:
        for statement in body:
            self._before[statement] = state
            state = self._statement(statement, state)
        return state

    def _statement(self, node: ast.stmt, state: Assignments) -> Assignments:
        match node:
            case ast.If(body=body, orelse=orelse):
                state = self._mentions(node, state)
                return self._block(body, state) | self._block(orelse, state)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self._functions.append(node)
            case ast.ClassDef(body=body):
                self._block(body, state)
            case ast.With(items=[ast.withitem(ast.Call(func=opener))]) if name_of(opener) == "open":
                return self._block(node.body, self._mentions(node, state))
            case _ if blocks(node):
                return self._interruptible(node, state)
        state = self._mentions(node, state)
        return frozenset() if isinstance(node, _JUMPS) else state

    def _interruptible(self, node: ast.stmt, state: Assignments) -> Assignments:
        """A loop, `try`, `with` or `match`: its blocks may be left, or entered again, at any point."""
        anywhere = state | self._between(node.lineno, last_line(node))
        if isinstance(node, ast.For | ast.While):
            self._block(node.body, self._mentions(node, anywhere))
            return anywhere | self._block(node.orelse, anywhere)
        anywhere |= self._mentions(node, anywhere)
        if isinstance(node, TRY):
            ends = self._block(node.body + node.orelse, state)
            ends = ends.union(*(self._block(each.body, anywhere) for each in node.handlers))
            ends |= UNSET if any(each.name == self._symbol.name for each in node.handlers) else ends
            return self._block(node.finalbody, anywhere) if node.finalbody else ends
        return anywhere.union(*(self._block(block, anywhere) for block in blocks(node)))

    def _mentions(self, node: ast.AST, state: Assignments) -> Assignments:
        """Those in the statement itself, not in its blocks."""
        for ref in self._refs.get(node, ()) if isinstance(node, ast.stmt) else ():
            # A lambda or a generator expression may run later.
            is_late = isinstance(ref.scope.node, ast.expr) and not self._is_in_turn(ref)
            self._reaching[ref] = state | self._between(line_of(node)) if is_late else state
            if ref.role is Role.DELETE:
                state = UNSET
            elif ref.role is Role.STORE:
                state = frozenset([ref]) if ref.holds_until else state | {ref}
        return state

    def _at_a_call_of(self, function: Function) -> Assignments:
        starts = self._starts(function) or [function]
        state = self._between(min(each.lineno for each in starts))
        state = state.union(*(self._before.get(each, UNSET) for each in starts))
        return state if self._module.name == "__main__" else state | self._end

    def _starts(self, function: Function) -> list[ast.stmt]:
        """The statements that may lead to a call: a function cannot run before something has named it."""
        module = self._module
        readers = filter(None, map(module.scope.symbols.get, _BY_NAME))
        if not self._symbol.is_global or module.in_cycle or any(not each.bindings for each in readers):
            return []
        starts, tops = [], {module.ref_of[function].unit.top: None}
        for top in (pending := list(tops)):
            if not _only_defines(module, top):
                starts.append(top)
                continue
            for ref in module.ref_of[top].symbol.refs:
                if ref.role is not Role.LOAD or ref.scope.module is not module:
                    continue
                if ref.scope.eager:
                    starts.append(statement_of(module, ref.node))
                elif ref.unit.top not in tops:
                    tops[ref.unit.top] = None
                    pending.append(ref.unit.top)
        return starts


def _only_defines(module: Module, node: ast.stmt) -> bool:
    if not isinstance(node, Definition) or node.decorator_list or module.ref_of[node].symbol.is_a_fallback:
        return False
    if isinstance(node, ast.ClassDef):
        calls = (scope for each, scope in module.ref_of[node].unit.nodes if isinstance(each, ast.Call))
        return not (node.bases or node.keywords or any(scope.eager for scope in calls))
    return True


def _results(bindings: list[Ref]) -> Assignments:
    """What the variable may hold after one of these."""
    unsets = any(ref.role is Role.DELETE or isinstance(ref.node, ast.ExceptHandler) for ref in bindings)
    return frozenset(ref for ref in bindings if ref.role is Role.STORE) | (UNSET if unsets else frozenset())
