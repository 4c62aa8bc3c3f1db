"""The `match` statement as a chain of `if`s. What it calls is in library/_patterns.py."""

import ast
import itertools

from judgepack.compiler.lower.templates import expression, literal_strings, refusal, statements


def without_match(tree: ast.Module) -> ast.Module:
    _Matches().visit(tree)
    return ast.fix_missing_locations(tree)


def _all(tests: list[ast.expr]) -> ast.expr:
    return ast.BoolOp(ast.And(), tests) if len(tests) > 1 else tests[0] if tests else ast.Constant(True)


def _store(name: str, value: ast.expr, at: ast.AST) -> ast.expr:
    """An assignment as a test that always holds."""
    stored = ast.NamedExpr(ast.Name(name, ast.Store()), value)
    return expression("STORED is None or True", at, STORED=stored)


def _is_wildcard(pattern: ast.pattern) -> bool:
    match pattern:
        case ast.MatchAs(None, None) | ast.MatchStar(None):
            return True
    return False


def add_reader_by_position(node: ast.ClassDef) -> None:
    """Attributes cannot be read by a computed name, so `__match_args__` gets a method that reads them."""
    given = None
    for line in node.body:
        match line:
            case ast.Assign([ast.Name("__match_args__")]) | ast.AnnAssign(ast.Name("__match_args__")):
                given = line.value
            case ast.FunctionDef("__match_value__"):
                given = None
    if not given:
        return
    names = literal_strings(given)
    if names is None or not all(map(str.isidentifier, names)):
        lines = ["OBSTACLE"]
    else:
        lines = [*(f"if index == {index}: return self.{name}" for index, name in enumerate(names)), "pass"]
    obstacle = refusal("`__match_args__` is computed", "Write a tuple of literal names.", given)
    source = "\n ".join(["def __match_value__(self, index):", *lines])
    node.body += statements(source, given, OBSTACLE=obstacle)


class _Matches(ast.NodeTransformer):
    def __init__(self) -> None:
        self.numbers = itertools.count()
        self.captures: dict[str, str] = {}  # of the case at hand: the temporary for each of its names

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        add_reader_by_position(node)
        return self.generic_visit(node)

    def visit_Match(self, node: ast.Match) -> list[ast.stmt]:
        self.generic_visit(node)
        subject = self._temporary()
        chain: list[ast.stmt] = []
        for case in reversed(node.cases):
            self.captures = {}
            tests = self._tests(case.pattern, ast.Name(subject, ast.Load()))
            # A name is bound only once the whole pattern has matched, and stays bound if the guard fails.
            found = {name: ast.Name(held, ast.Load()) for name, held in self.captures.items()}
            body = case.body
            if case.guard:
                tests += [*(_store(name, value, case.pattern) for name, value in found.items()), case.guard]
            else:
                body = [*(self._assign(name, value, case.pattern) for name, value in found.items()), *body]
            chain = [ast.copy_location(ast.If(_all(tests), body, chain), case.pattern)] if tests else body
        return [self._assign(subject, node.subject, node), *chain]

    @staticmethod
    def _assign(name: str, value: ast.expr, at: ast.AST) -> ast.stmt:
        return ast.copy_location(ast.Assign([ast.Name(name, ast.Store())], value), at)

    def _temporary(self) -> str:
        return f".subject{next(self.numbers)}"

    def _capture(self, name: str | None, value: ast.expr, at: ast.AST) -> list[ast.expr]:
        return [_store(self.captures.setdefault(name, self._temporary()), value, at)] if name else []

    def _tests(self, pattern: ast.pattern, subject: ast.expr) -> list[ast.expr]:
        """What must all hold, in this order. `subject` may be evaluated any number of times."""
        match pattern:
            case ast.MatchValue(value):
                return [expression("SUBJECT == VALUE", pattern, SUBJECT=subject, VALUE=value)]
            case ast.MatchSingleton(constant):
                return [expression(f"SUBJECT is {constant}", pattern, SUBJECT=subject)]
            case ast.MatchAs(inner, name):
                return (self._tests(inner, subject) if inner else []) + self._capture(name, subject, pattern)
            case ast.MatchStar(name):
                return self._capture(name, subject, pattern)
            case ast.MatchOr(choices):
                return [ast.BoolOp(ast.Or(), [_all(self._tests(each, subject)) for each in choices])]
            case ast.MatchSequence(parts):
                return self._sequence(parts, subject, pattern)
            case ast.MatchMapping(keys, parts, rest):
                source = f"LIBRARY._patterns.mapping_values(SUBJECT, KEYS, {rest is not None})"
                values = expression(source, pattern, SUBJECT=subject, KEYS=ast.List(keys, ast.Load()))
                return self._parts(
                    [*parts, ast.copy_location(ast.MatchAs(None, rest), pattern)], values, pattern
                )
        assert isinstance(pattern, ast.MatchClass)
        return self._instance(pattern, subject)

    def _parts(self, parts: list[ast.pattern], values: ast.expr, at: ast.AST) -> list[ast.expr]:
        """`values` is evaluated once, to a list with an item for each part, or to None for no match."""
        held = self._temporary()
        tests = [expression("ALL is not None", at, ALL=ast.NamedExpr(ast.Name(held, ast.Store()), values))]
        for index, part in enumerate(parts):
            tests += self._tests(part, expression(f"ALL[{index}]", part, ALL=ast.Name(held, ast.Load())))
        return tests

    def _sequence(self, parts: list[ast.pattern], subject: ast.expr, at: ast.AST) -> list[ast.expr]:
        def about(source: str) -> ast.expr:
            return expression(source, at, SUBJECT=subject, LEN=expression("LIBRARY.builtins.len", at))

        size = len(parts)
        star = next((index for index, part in enumerate(parts) if isinstance(part, ast.MatchStar)), None)
        tests = [about("LIBRARY._patterns.is_sequence(SUBJECT)")]
        if star is None or size > 1:
            tests.append(about(f"LEN(SUBJECT) == {size}" if star is None else f"LEN(SUBJECT) >= {size - 1}"))
        if all(map(_is_wildcard, parts)):
            return tests
        if star is None:
            return tests + self._parts(parts, about("[*SUBJECT]"), at)
        if not _is_wildcard(parts[star]):
            values = about(f"LIBRARY._patterns.around_star(SUBJECT, {star}, {size - star - 1})")
            return tests + self._parts(parts, values, at)
        for index, part in enumerate(parts):  # what `*_` stands for is never read
            if not _is_wildcard(part):
                place = index if index < star else f"LEN(SUBJECT) - {size - index}"
                tests += self._parts([part], about(f"[SUBJECT[{place}]]"), at)
        return tests

    def _instance(self, pattern: ast.MatchClass, subject: ast.expr) -> list[ast.expr]:
        known = {"SUBJECT": subject, "CLASS": pattern.cls}
        tests = [expression("LIBRARY._patterns.is_instance(SUBJECT, CLASS)", pattern, **known)]
        if parts := pattern.patterns + pattern.kwd_patterns:
            readers = ", ".join(f"({name!r}, lambda each: each.{name})" for name in pattern.kwd_attrs)
            source = (
                f"LIBRARY._patterns.attribute_values(SUBJECT, CLASS, {len(pattern.patterns)}, [{readers}])"
            )
            tests += self._parts(parts, expression(source, pattern, **known), pattern)
        return tests
