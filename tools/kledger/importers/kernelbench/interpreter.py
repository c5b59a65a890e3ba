"""What a problem's `get_inputs` and `get_init_inputs` would return, without running the file.

Only straight-line code is followed. Whatever else is met is unknown, and stays unknown.
"""

import ast
import operator
import warnings
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any

from kledger.hardware.dtypes import UNSPECIFIED, canonical_dtype, is_floating
from kledger.records.limits import LARGEST_INTEGER, MIB

_MOST_STEPS = 100_000
_LONGEST = 200  # Of a list, and of an expression.
_ARITHMETIC: dict[type, tuple[str, Callable[[Any, Any], Any]]] = {
    ast.Add: ("+", operator.add),
    ast.Sub: ("-", operator.sub),
    ast.Mult: ("*", operator.mul),
    ast.Div: ("/", operator.truediv),
    ast.FloorDiv: ("//", operator.floordiv),
    ast.Mod: ("%", operator.mod),
    ast.Pow: ("**", lambda base, power: base**power if 0 <= power <= 64 else None),
}
_FACTORIES = {"rand", "randn", "zeros", "ones", "empty"}
_SAME_FORM = {"tril", "triu", "abs", "contiguous", "clone", "cuda", "cpu", "detach"}
_SAME_FLOATING_FORM = {"softmax", "log_softmax", "sigmoid", "tanh", "exp", "log", "sqrt"}
_CASTS = {"float", "double", "half", "bfloat16", "long", "bool"}


class Unknown(Exception):
    """The value cannot be told without running the file."""


@dataclass(frozen=True)
class Size:
    """An integer, and how it follows from the file's top-level integer constants."""

    value: int
    expression: str | None = None
    axes: frozenset[tuple[str, int]] = frozenset()

    def __str__(self) -> str:
        return self.expression or str(self.value)


@dataclass(frozen=True)
class SymbolicTensor:
    shape: tuple[Size, ...]
    dtype: str

    @property
    def is_floating(self) -> bool:
        return is_floating(self.dtype)


Scope = dict[str, Any]


class Program:
    def __init__(self, source: bytes) -> None:
        """Raises Unknown if `source` is not Python."""
        self._steps = 0
        self._globals: Scope = {}
        try:
            if len(source) > MIB:
                raise Unknown
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise Unknown from None
        self._default_dtype = UNSPECIFIED if b"set_default_" in source else "fp32"
        declarations = (node for node in ast.walk(tree) if isinstance(node, ast.Global))
        self._declared_global = {name for declaration in declarations for name in declaration.names}
        for statement in tree.body:
            self._execute(statement, self._globals)

    def returned(self, name: str) -> list[Any] | None:
        """The list that this function returns, with an Unknown for each element not known."""
        function = self._globals.get(name)
        if not isinstance(function, ast.FunctionDef) or function.decorator_list:
            return None
        scope = dict(self._globals)
        _forget(function.args, scope)
        for statement in function.body:
            if isinstance(statement, ast.Return):
                found = self._attempt(statement.value, scope)
                return list(found) if isinstance(found, list | tuple) else None
            if any(isinstance(node, ast.Return) for node in ast.walk(statement)):
                break
            self._execute(statement, scope)
        return None

    @property
    def forward_parameters(self) -> list[str]:
        model = self._globals.get("Model")
        for method in model.body if isinstance(model, ast.ClassDef) else ():
            if isinstance(method, ast.FunctionDef) and method.name == "forward":
                return [parameter.arg for parameter in method.args.args[1:]]
        return []

    def _execute(self, statement: ast.stmt, scope: Scope) -> None:
        match statement:
            case ast.FunctionDef() | ast.ClassDef():
                scope[statement.name] = statement
            case ast.Assign(targets=targets, value=value):
                found = self._attempt(value, scope)
                for target in targets:
                    self._bind(target, found, scope)
            case ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value):
                scope[name] = self._attempt(value, scope)
            case _:
                _forget(statement, scope)

    def _bind(self, target: ast.expr, value: Any, scope: Scope) -> None:
        match target, value:
            case ast.Name(id=name), Size(expression=None) if scope is self._globals:
                scope[name] = Size(value.value, name, frozenset([(name, value.value)]))
            case ast.Name(id=name), _:
                scope[name] = value
            case ast.Tuple(elts=parts), [*values] if len(parts) == len(values):
                for part, element in zip(parts, values, strict=True):
                    self._bind(part, element, scope)
            case _:
                _forget(target, scope)

    def _attempt(self, node: ast.expr | None, scope: Scope) -> Any:
        try:
            return self._evaluate(node, scope)
        except (Unknown, RecursionError, ArithmeticError):
            if node and not isinstance(node, ast.Name):
                _forget(node, scope)
            return Unknown()

    def _evaluate(self, node: ast.expr | None, scope: Scope) -> Any:
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise Unknown
        match node:
            case ast.Constant(value=value):
                return _plain(value)
            case ast.Name(id=name) if name in scope and name not in self._declared_global:
                if not isinstance(scope[name], Unknown):
                    return scope[name]
            case ast.Tuple(elts=elements):
                return tuple(self._spread(elements, scope))
            case ast.List(elts=elements):
                return self._spread(elements, scope)
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return _combine(ast.Sub, Size(0), self._evaluate(operand, scope))
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _ARITHMETIC:
                return _combine(type(op), self._evaluate(left, scope), self._evaluate(right, scope))
            case ast.Attribute(value=owner, attr="shape" | "T" as attribute):
                tensor = _tensor(self._evaluate(owner, scope))
                flipped = replace(tensor, shape=tensor.shape[::-1])
                return tensor.shape if attribute == "shape" else flipped
            case ast.Call(func=ast.Attribute() as function):
                return self._call(function, node, scope)
        raise Unknown

    def _spread(self, elements: list[ast.expr], scope: Scope) -> list[Any]:
        values: list[Any] = []
        for element in elements:
            if not isinstance(element, ast.Starred):
                values.append(self._attempt(element, scope))
            elif isinstance(inner := self._evaluate(element.value, scope), list | tuple):
                values += inner
            else:
                raise Unknown
            if len(values) > _LONGEST:
                raise Unknown
        return values

    def _call(self, function: ast.Attribute, call: ast.Call, scope: Scope) -> SymbolicTensor:
        name, given = function.attr, self._spread(call.args, scope)
        keywords = {keyword.arg: keyword.value for keyword in call.keywords}
        if None in keywords or "out" in keywords:
            raise Unknown
        stated = _dtype(keywords["dtype"]) if "dtype" in keywords else None
        if not _is_torch(function.value):
            given.insert(0, self._evaluate(function.value, scope))
        elif name in _FACTORIES or name == "randint":
            if "size" in keywords:
                given = [self._evaluate(keywords["size"], scope)]
            if name == "randint":
                return SymbolicTensor(_shape(given[-1:]), stated or "int64")
            return SymbolicTensor(_shape(given), stated or self._default_dtype)
        tensor = _tensor(given[0] if given else None)
        if name in _CASTS:
            return replace(tensor, dtype=canonical_dtype(name))
        keeps = name in _SAME_FORM or (name in _SAME_FLOATING_FORM and tensor.is_floating)
        if keeps or (name.endswith("_like") and name.removesuffix("_like") in _FACTORIES):
            return replace(tensor, dtype=stated or tensor.dtype)
        raise Unknown


def _forget(node: ast.AST, scope: Scope) -> None:
    """Code that is not followed may rebind a name, or change a list or tensor that it names."""
    for part in ast.walk(node):
        if isinstance(part, ast.arg):
            scope[part.arg] = Unknown()
        elif isinstance(part, ast.alias):
            scope[part.asname or part.name] = Unknown()
        elif isinstance(part, ast.Name):
            if isinstance(shared := scope.get(part.id), list):
                shared[:] = [Unknown()]  # It may have other names.
            mutable = isinstance(scope.get(part.id), list | SymbolicTensor)
            if mutable or not isinstance(part.ctx, ast.Load):
                scope[part.id] = Unknown()


def _is_torch(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) and node.id == "torch"


def _dtype(node: ast.expr) -> str:
    if isinstance(node, ast.Attribute) and _is_torch(node.value):
        return {"int": "int32", "short": "int16"}.get(node.attr) or canonical_dtype(node.attr)
    return UNSPECIFIED


def _tensor(value: Any) -> SymbolicTensor:
    if not isinstance(value, SymbolicTensor):
        raise Unknown
    return value


def _shape(given: list[Any]) -> tuple[Size, ...]:
    sizes = given[0] if len(given) == 1 and isinstance(given[0], list | tuple) else given
    if not all(isinstance(size, Size) and size.value >= 0 for size in sizes):
        raise Unknown
    return tuple(sizes)


def _plain(value: Any) -> Any:
    if isinstance(value, complex) or (
        isinstance(value, int | float) and not abs(value) <= LARGEST_INTEGER
    ):
        raise Unknown
    return Size(value) if type(value) is int else value


def _combine(kind: type, left: Any, right: Any) -> Any:
    sign, apply = _ARITHMETIC[kind]
    match left, right:
        case (SymbolicTensor(), _) | (_, SymbolicTensor()):
            return _broadcast(left, right)
        case Size() | float(), Size() | float():
            result = apply(*(n.value if isinstance(n, Size) else n for n in (left, right)))
            if result is None:
                raise Unknown
            result = _plain(result)
            axes = frozenset(a for n in (left, right) if isinstance(n, Size) for a in n.axes)
            if not isinstance(result, Size) or not axes:
                return result
            expression = f"({left} {sign} {right})"
            if sign != "**" and len(expression) <= _LONGEST:
                return Size(result.value, expression, axes)
        case list() | tuple(), Size(value=times) if sign == "*" and len(left) * times <= _LONGEST:
            return left * times
        case list() | tuple(), _ if sign == "+" and type(left) is type(right):
            if len(left) + len(right) <= _LONGEST:
                return type(left)([*left, *right])
    raise Unknown


def _broadcast(left: Any, right: Any) -> SymbolicTensor:
    """Only floating tensors of one type, or one with a number: the rest would need promotion."""
    tensors = [side for side in (left, right) if not isinstance(side, Size | float)]
    if not all(_tensor(t).is_floating and t.dtype == tensors[0].dtype for t in tensors):
        raise Unknown
    shape = []
    for sizes in zip_longest(*(reversed(tensor.shape) for tensor in tensors)):
        given = [size for size in sizes if size]
        spread = [size for size in given if size.value != 1]
        if len({size.value for size in spread}) > 1:
            raise Unknown
        shape.append((spread or given)[0])
    return SymbolicTensor(tuple(reversed(shape)), tensors[0].dtype)
