"""The sizes that a reference file states, found without running it."""

import ast
from collections.abc import Sequence


def takes_axes(tree: ast.Module) -> bool:
    return any(
        argument.arg != "dtype"
        for taken in _input_parameters(tree)
        for argument in taken.args + taken.kwonlyargs
    )


def sizes(tree: ast.Module) -> dict[str, int]:
    """Each integer axis, with the file's own value."""
    stated: dict[str, ast.expr | None] = {}
    if not takes_axes(tree):
        stated |= {name: literals[-1] for name, literals in integer_constants(tree).items()}
    for taken in _input_parameters(tree):
        names = [argument.arg for argument in taken.args + taken.kwonlyargs]
        stated |= zip(names[::-1], [*taken.defaults, *taken.kw_defaults][::-1], strict=False)
    return {name: n for name, node in stated.items() if node and (n := _integer(node)) is not None}


def _input_parameters(tree: ast.Module) -> list[ast.arguments]:
    return [
        node.args
        for node in tree.body
        if isinstance(node, ast.FunctionDef) and node.name in ("get_inputs", "get_init_inputs")
    ]


def integer_constants(tree: ast.Module) -> dict[str, list[ast.Constant]]:
    """Top-level `N = 4096`, `M = 2 * 1024` and `h, w = 8, 8`: KernelBench's way to give a shape."""
    found: dict[str, list[ast.Constant]] = {}

    def visit(targets: Sequence[ast.expr], value: ast.expr) -> ast.expr:
        if isinstance(value, ast.Tuple):
            rows = [target.elts for target in targets if isinstance(target, ast.Tuple)]
            for at, element in enumerate(value.elts):
                value.elts[at] = visit([row[at] for row in rows if at < len(row)], element)
            return value
        names = [target.id for target in targets if isinstance(target, ast.Name)]
        if not names or (number := _integer(value)) is None:
            return value
        literal = ast.copy_location(ast.Constant(number), value)
        for name in names:
            found.setdefault(name, []).append(literal)
        return literal

    for node in tree.body:
        if isinstance(node, ast.Assign):
            node.value = visit(node.targets, node.value)
    return found


def _integer(node: ast.expr) -> int | None:
    arithmetic = ast.Constant | ast.BinOp | ast.UnaryOp | ast.operator | ast.unaryop
    if not all(isinstance(part, arithmetic) for part in ast.walk(node)):
        return None
    value = eval(compile(ast.Expression(node), "<axis>", "eval"))
    return value if type(value) is int else None
