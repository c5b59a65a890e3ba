"""JSON under the same rules as our YAML: no duplicate key, finite numbers, bounded depth."""

import json
import re
import sys
from codecs import BOM_UTF8
from collections.abc import Iterator
from typing import Any

from kledger.records import limits
from kledger.records.findings import quoted
from kledger.records.parsers.outline import Entry
from kledger.records.parsers.strict_yaml import (
    TOO_DEEP,
    Unreadable,
    number,
    too_many_values,
    values_of_wide_text,
)

_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_ESCAPE = re.compile(r"\\(?:u[dD][89abAB]..\\u[dD][c-fC-F]|(?P<half>u[dD][89a-fA-F])|.)")
# For content whose escaped quotes are blanked. An open string ends with the file.
_TOKENS = re.compile(rb'"[^"]*"?|[\[\]{}]|[^\s"\[\]{},:]+')
_NESTING = dict.fromkeys(b"[{", 1) | dict.fromkeys(b"]}", -1)


def require_few_values(content: bytes, most: int) -> None:
    """Before parsing, since `[],` is 3 bytes in a file and 64 in memory."""
    is_plain = _is_ascii(content)
    if len(content) <= most or (is_plain and sum(map(content.count, b"[{,:")) < most):
        return
    values = depth = 0
    for found in _TOKENS.finditer(_unescaped(content)):
        step = _NESTING.get(content[found.start()], 0)
        values, depth = values + (step >= 0), depth + step
        if not (is_plain or _is_ascii(found[0])):
            values += values_of_wide_text(len(found[0]))
        if values > most or depth > limits.DEPTH:
            line = content.count(b"\n", 0, found.start()) + 1
            if depth > limits.DEPTH:
                raise Unreadable("too-deep", line, TOO_DEEP)
            raise too_many_values(line, most)


def _is_ascii(content: bytes) -> bool:
    return content.isascii() and b"\\u" not in content


def parse_json(text: str, *, finite: bool = True) -> Any:
    """With `finite` off, NaN and Infinity pass: other tools write them for a failed check.

    A duplicate key and too deep a value get their line from `located`.
    """

    def read_number(literal: str) -> int | float:
        try:
            return number(float(literal))
        except ValueError as fault:
            if not finite:
                return float(literal)
            found = re.search(rf"(?:^|[:,\[])\s*{re.escape(literal[:400])}", text)
            line = text.count("\n", 0, found.end() if found else 0) + 1
            raise Unreadable("not-finite", line, f"{quoted(literal)} {fault}") from None

    is_short = len(text) <= limits.LINE_BYTES
    try:
        value = json.loads(
            text,
            object_pairs_hook=_with_shared_keys if is_short else _without_duplicates,
            parse_int=read_number,
            parse_float=read_number,
            parse_constant=read_number,
        )
    except json.JSONDecodeError as fault:
        message = f"not valid JSON: {fault.msg} (column {fault.colno})"
        raise Unreadable("syntax", fault.lineno, message) from None
    except RecursionError:
        raise Unreadable("too-deep", 1, TOO_DEEP) from None
    _check_depth(value)
    for escape in _ESCAPE.finditer(text) if _SURROGATE_ESCAPE.search(text) else ():
        if escape["half"]:
            line = text.count("\n", 0, escape.start()) + 1
            raise Unreadable("syntax", line, "a \\u escape is half of a character; remove it")
    return value


def json_entries(content: bytes) -> Iterator[Entry]:
    """Python's parser keeps no lines. `content` must be valid as far as this is followed."""
    in_mapping: list[bool] = []
    key: str | None = None
    line, counted = 1, 0
    for found in _TOKENS.finditer(_unescaped(content), 3 * content.startswith(BOM_UTF8)):
        start, end = found.span()
        if content[start] in b"]}":
            in_mapping.pop()
            continue
        if key is None:
            line, counted = line + content.count(b"\n", counted, start), start
            if in_mapping and in_mapping[-1]:
                key = sys.intern(json.loads(content[start:end].decode()))
                continue
        yield len(in_mapping), key, line
        key = None
        if content[start] in b"[{":
            in_mapping.append(content[start] in b"{")


def located(code: str, content: bytes) -> Unreadable | None:
    """The first duplicate key or too deep a value, if `code` says that there is one."""
    keys: list[set[str | None]] = []
    for depth, key, line in json_entries(content) if code in ("duplicate-key", "too-deep") else ():
        if depth > limits.DEPTH:
            return Unreadable("too-deep", line, TOO_DEEP)
        keys[depth + 1 :] = [] if depth < len(keys) else [set()]
        if key is not None and key in keys[depth]:
            return _duplicate(key, line)
        keys[depth].add(key)
    return None


def _unescaped(content: bytes) -> bytes:
    return content.replace(b"\\\\", b"  ").replace(b'\\"', b"  ")


def _duplicate(key: str, line: int) -> Unreadable:
    return Unreadable("duplicate-key", line, f"duplicate key {quoted(key)}; keep one of the two")


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise _duplicate(key, 1)
        fields[key] = value
    return fields


def _with_shared_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """For short texts, of which many are kept. Within one text, Python shares keys itself."""
    return _without_duplicates([(sys.intern(key), value) for key, value in pairs])


def _check_depth(value: Any) -> None:
    level = [value]
    for _ in range(limits.DEPTH + 1):
        collections = [item for item in level if type(item) in (dict, list)]
        if not collections:
            return
        level = [
            child
            for item in collections
            for child in (item.values() if type(item) is dict else item)
        ]
    raise Unreadable("too-deep", 1, TOO_DEEP)


def json_object(text: str) -> dict[str, Any] | None:
    """None if `text` holds anything else. An empty one is an empty object."""
    try:
        value = parse_json(text or "{}")
    except Unreadable:
        return None
    return value if isinstance(value, dict) else None
