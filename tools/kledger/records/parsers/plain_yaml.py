"""A short cut for YAML as kledger writes it: block mappings and lists, and one value to a line.

Most lines of a record are in many others too, so each is read once. At anything else this gives
up, and the strict reader reads the text or says what is wrong with it.
"""

import re
import sys
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from kledger.records import limits

_LONGEST_LINE = 1000
_SHOWN = "[ -~\xa1-\u2027\u2030-\ud7ff]*"  # No tab, control character or line break of YAML 1.1.
_LINE = re.compile(rf"(?={_SHOWN}\Z)( *)(- )?('?)([A-Za-z_][A-Za-z0-9_]*)\3:(?: ([^ ].*))?")
_SCALAR = re.compile(
    r"'(?P<quoted>[^']*)'|(?P<plain>-?[A-Za-z0-9](?:[^: ]++|:(?=[^ ])| (?=[^#]))*+(?<! ))"
)
_FLAT_LIST = re.compile(r"\[((?:\w[\w.]*)(?:, \w[\w.]*)*)\]", re.ASCII)
_BLOCK = object()
"""The value of a key whose mapping or list is on the lines below."""

_Line = tuple[int, bool, str, Any]
"""The column of its key, whether it starts an item of a list, its key and its value."""


class PlainReader:
    def __init__(self, plain_scalar: Callable[[str], Any]) -> None:
        self._scalar = plain_scalar
        self._line = lru_cache(maxsize=8192)(self._read_line)

    def _read_line(self, line: str) -> _Line:
        if len(line) > _LONGEST_LINE or not (found := _LINE.fullmatch(line)):
            raise ValueError
        indent, dash, quote, key, text = found.groups("")
        if not quote and self._scalar(key) != key:
            raise ValueError
        value = self._value(text) if text else _BLOCK
        return len(indent) + len(dash), bool(dash), sys.intern(key), value

    def _value(self, text: str) -> Any:
        """For a list or a mapping, what makes one, since documents must not share it."""
        if scalar := _SCALAR.fullmatch(text):
            return self._scalar(text) if scalar["plain"] else scalar["quoted"]
        if listed := _FLAT_LIST.fullmatch(text):
            return [self._scalar(item) for item in listed[1].split(", ")].copy
        if text in ("[]", "{}"):
            return list if text == "[]" else dict
        raise ValueError

    def read(self, text: str) -> dict[str, Any] | None:
        if len(text) > limits.RECORD_BYTES or not text.endswith("\n"):
            return None
        try:
            return _nested(list(map(self._line, text[:-1].split("\n"))))
        except ValueError:
            return None


def _nested(lines: list[_Line]) -> dict[str, Any] | None:
    """Each level is two columns deep, and a list's dashes stand under its key."""
    fields: dict[str, Any] = {}
    items: list[Any] | None = None
    """The list that `fields` is an item of."""
    document, outer, depth, open_key = fields, [], 0, ""
    for column, is_item, key, value in lines:
        if open_key:
            if column != depth + 2 or column + 4 > limits.DEPTH:
                return None
            outer.append((fields, items))
            parent, fields, depth = fields, {}, column
            items = [fields] if is_item else None
            parent[open_key], open_key = items or fields, ""
        elif column != depth or is_item:
            while depth > column:
                (fields, items), depth = outer.pop(), depth - 2
            if column != depth:
                return None
            if is_item:
                if items is None:
                    return None
                items.append(fields := {})
        if key in fields:
            return None
        if value is _BLOCK:
            open_key = key
        else:
            fields[key] = value() if callable(value) else value
    return None if open_key else document
