"""New syntax from source text, for the rewrites that turn sugar into plainer Python."""

import ast
import copy


class _Filler(ast.NodeTransformer):
    def __init__(self, parts: dict[str, ast.expr]) -> None:
        self.parts = parts

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return copy.deepcopy(self.parts.get(node.id, node))

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        match node:
            case ast.Attribute(ast.Attribute(ast.Name("LIBRARY"), module), member):
                return ast.copy_location(ast.Name(f".{module}.{member}", ast.Load()), node)
        return self.generic_visit(node)


def statements(source: str, at: ast.AST, **parts: ast.expr) -> list[ast.stmt]:
    """The source, placed where `at` is, with `parts` for their names. `LIBRARY.m.f` is the library's m.f."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        ast.copy_location(node, at)
    _Filler(parts).visit(tree)
    return ast.fix_missing_locations(tree).body


def expression(source: str, at: ast.AST, **parts: ast.expr) -> ast.expr:
    [line] = statements(source, at, **parts)
    assert isinstance(line, ast.Expr)
    return line.value


def refusal(cause: str, instead: str, at: ast.AST) -> ast.expr:
    """An obstacle, if it can be reached."""
    return expression(f"REFUSE({cause!r}, {instead!r})", at, REFUSE=ast.Name(".refuse", ast.Load()))


def literal_strings(node: ast.expr) -> list[str] | None:
    """The items of a list or a tuple of literal strings."""
    if not isinstance(node, ast.List | ast.Tuple):
        return None
    texts = [
        each.value for each in node.elts if isinstance(each, ast.Constant) and isinstance(each.value, str)
    ]
    return texts if len(texts) == len(node.elts) else None
