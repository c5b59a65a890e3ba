"""What a kernel's text shows: its language, and the names it defines. It is never imported."""

import ast
import re
from pathlib import PurePath
from warnings import catch_warnings

GPU_LANGUAGES = frozenset(
    {"cuda", "cudnn_frontend", "cute_dsl", "cutile", "hip", "tilelang", "triton"}
)
_BY_SUFFIX = {".cu": "cuda", ".cuh": "cuda", ".hip": "hip", ".cpp": "cpp", ".cc": "cpp", ".c": "c"}
C_SUFFIXES = frozenset({*_BY_SUFFIX, ".h", ".hpp"})
_CUDA_CODE = re.compile(rb"__global__|cuda_sources|\.cu(h|da)?\b")


def language_of_file(name: str, source: bytes) -> str | None:
    suffix = PurePath(name).suffix.lower()
    return language_of_module(source) if suffix == ".py" else _BY_SUFFIX.get(suffix)


def language_of_module(source: bytes) -> str:
    """Of the kernel inside a Python file, from what the file imports."""
    imported = _imported_names(source)
    if "cpp_extension" in imported:
        return "cuda" if _CUDA_CODE.search(source) else "cpp"
    return "triton" if "triton" in imported else "python"


def defines(source: bytes, name: str) -> bool:
    """At the top level of Python. In any other language, `name(` anywhere counts."""
    if (module := parsed(source)) is None:
        return re.search(rb"\b%b\s*\(" % re.escape(name.encode()), source) is not None
    pending: list[ast.AST] = [module]
    names = set()
    while pending:
        match node := pending.pop():
            case ast.FunctionDef() | ast.ClassDef():
                names.add(node.name)
            case ast.ImportFrom():
                names.update(alias.asname or alias.name for alias in node.names)
            case ast.Name(ctx=ast.Store()):
                names.add(node.id)
            case _:
                pending += ast.iter_child_nodes(node)
    return name in names


def parsed(source: bytes) -> ast.Module | None:
    try:
        with catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):  # the last two: deep nesting
        return None


def _imported_names(source: bytes) -> set[str]:
    module = parsed(source)
    return {
        part
        for node in (ast.walk(module) if module else ())
        if isinstance(node, ast.Import | ast.ImportFrom)
        for name in (getattr(node, "module", None), *(alias.name for alias in node.names))
        for part in (name or "").split(".")
    }
