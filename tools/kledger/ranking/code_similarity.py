"""How much code two kernels share. It only ties a verdict to code, and never judges any."""

import ast
import keyword
import re

from kledger.records.languages import C_SUFFIXES, parsed

_TOKEN = re.compile(r"\w+|\S")
_C_TOKEN = re.compile(
    r"""//.*|/\*(?s:.*?)(?:\*/|\Z)|("(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"""
    r"|\#(?:\\\n|[^\n/]|/(?![/*]))*|\w+|[-+*<>=!&|^%]+|\S)"
)
_NGRAM_TOKENS = 4

Ngrams = frozenset[tuple[str, ...]]


def without_layout(name: str, content: bytes, loosely: bool = False) -> bytes:
    """Less comments, docstrings and spacing. A file of another language stays as it is.

    `loosely` drops imports and type hints too. That is only alike, since `tl.constexpr` matters.
    """
    suffix = "." + name.rpartition(".")[2].lower()
    if suffix in C_SUFFIXES:
        tokens = _C_TOKEN.findall(content.decode("utf-8-sig", errors="backslashreplace"))
        return "\n".join(filter(None, map(str.rstrip, tokens))).encode()
    if suffix == ".py" and (module := parsed(content)):
        for node in ast.walk(module):
            if isinstance(body := getattr(node, "body", None), list):
                body[:] = [statement for statement in body if not _does_nothing(statement)]
            if loosely:
                _drop_hints(node)
        try:
            return ast.unparse(module).encode(errors="backslashreplace")
        except (RecursionError, ValueError):  # the second: a number too long to print
            pass
    return content


def _drop_hints(node: ast.AST) -> None:
    if isinstance(node, ast.Module):
        node.body = [s for s in node.body if not isinstance(s, ast.Import | ast.ImportFrom)]
    elif isinstance(node, ast.FunctionDef):
        node.returns = None
    elif isinstance(node, ast.arg):
        node.annotation = None


def _does_nothing(statement: ast.AST) -> bool:
    return isinstance(statement, ast.Pass) or (
        isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    )


def ngrams_of(code: bytes) -> Ngrams:
    """Each run of a few tokens. Variables all read alike, so renaming them hides nothing."""
    tokens = ["", *_TOKEN.findall(code.decode(errors="replace")), ""]
    plain = [
        "_" if _is_variable(before, token, after) else token
        for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False)
    ]
    return frozenset(zip(*(plain[start:] for start in range(_NGRAM_TOKENS)), strict=False))


def _is_variable(before: str, token: str, after: str) -> bool:
    is_member_or_call = before == "." or (after == "(" and before not in ("def", "class"))
    return token.isidentifier() and not keyword.iskeyword(token) and not is_member_or_call
