"""YAML by the 1.2 core rules, built from libyaml's events so that limits apply as it is read."""

import math
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import yaml
from yaml import (
    AliasEvent,
    CollectionEndEvent,
    CollectionStartEvent,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    NodeEvent,
    ScalarEvent,
    SequenceEndEvent,
)

from kledger.records import limits
from kledger.records.findings import quoted
from kledger.records.parsers.outline import Entry

_WORDS: dict[str, bool | None] = {
    **dict.fromkeys(["", "~", "null", "Null", "NULL"]),
    **dict.fromkeys(["true", "True", "TRUE"], True),
    **dict.fromkeys(["false", "False", "FALSE"], False),
}
_NUMBER = re.compile(
    r"(?P<decimal>[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?)"
    r"|(?P<based>0o[0-7]+|0x[0-9a-fA-F]+)"
    r"|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN)"
)
_NUMBER_STARTS = frozenset("0123456789+-.")
_VALUES_PER_ANCHOR = 4
_CORE = "tag:yaml.org,2002:"
_TAG_TYPES = {"int": (int,), "float": (int, float), "bool": (bool,), "null": (type(None),)}
# libyaml reads these as line breaks, and YAML 1.2 does not: the digest would depend on the reader.
OLD_LINE_BREAKS = re.compile("[\x85\u2028\u2029]")
TOO_DEEP = f"nested over {limits.DEPTH} levels deep; no record needs that, so flatten it"


class Unreadable(Exception):
    def __init__(self, code: str, line: int, message: str) -> None:
        super().__init__(message)
        self.code, self.line, self.message = code, line, message


def number(value: float) -> int | float:
    """JSON has one kind of number, a double: 11.0 is 11, and NaN and infinity do not exist."""
    if not math.isfinite(value):
        raise ValueError("is not a finite number; give the measured value, or leave the field out")
    return int(value) if value.is_integer() and abs(value) <= limits.LARGEST_INTEGER else value


def plain_scalar(text: str) -> Any:
    """What unquoted `text` means."""
    if text in _WORDS:
        return _WORDS[text]
    found = text[0] in _NUMBER_STARTS and _NUMBER.fullmatch(text)
    if not found:
        return text
    if found.lastgroup == "based":
        whole = int(text, 0)
        return number(float(whole) if whole.bit_length() < 1000 else math.inf)
    return number(float(text) if found.lastgroup else math.nan)


def values_of_wide_text(length: int) -> int:
    """What a text that is not ASCII counts besides itself: a character may take four bytes."""
    return math.ceil(length / 32)


def too_many_values(line: int, most: int) -> Unreadable:
    return Unreadable("too-large", line, f"over the limit of {most:,} keys and values; split it")


def parse_yaml(text: str) -> list[Any]:
    """Every document in `text`."""
    if not text.isascii() and (found := OLD_LINE_BREAKS.search(text)):
        message = f'write U+{ord(found[0]):04X} as "\\u{ord(found[0]):04x}", within double quotes'
        raise Unreadable("syntax", text.count("\n", 0, found.start()) + 1, message)
    try:
        return _Builder(text).documents()
    except yaml.MarkedYAMLError as fault:
        mark = fault.problem_mark
        reason = ", ".join(filter(None, [fault.context, fault.problem]))
        line = mark.line + 1 if mark else 1
        if "nesting depth" in reason:  # libyaml's own, higher limit, met while it looks ahead
            raise Unreadable("too-deep", line, TOO_DEEP) from None
        advice = "indent with spaces, close every bracket and quote text that holds ': '"
        message = f"not valid YAML: {reason}; {advice}"
        raise Unreadable("syntax", line, message) from None
    except yaml.reader.ReaderError as fault:
        line = text.encode().count(b"\n", 0, fault.position) + 1
        raise Unreadable("syntax", line, "holds a control character; remove it") from None


def yaml_entries(content: bytes) -> Iterator[Entry]:
    """`content` must be valid."""
    in_mapping: list[bool] = []
    key: str | None = None
    event: Any
    for event in iter(yaml.CSafeLoader(content).get_event, None):
        if isinstance(event, CollectionEndEvent):
            in_mapping.pop()
        elif isinstance(event, NodeEvent):
            if key is None:
                line = _line(event)
                if in_mapping and in_mapping[-1]:
                    key = sys.intern(getattr(event, "value", ""))
                    continue
            yield len(in_mapping), key, line
            key = None
            if isinstance(event, CollectionStartEvent):
                in_mapping.append(type(event) is MappingStartEvent)


def _counted(next_event: Callable[[], Any]) -> Iterator[Any]:
    values = 0
    for event in iter(next_event, None):
        if isinstance(event, NodeEvent):
            values += 1 if event.anchor is None else _VALUES_PER_ANCHOR
            if type(event) is ScalarEvent and not event.value.isascii():
                values += values_of_wide_text(len(event.value))
            if values > limits.FILE_VALUES:
                raise too_many_values(_line(event), limits.FILE_VALUES)
        yield event


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


@dataclass
class _Anchored:
    value: Any
    size: int
    height: int


class _Builder:
    def __init__(self, text: str) -> None:
        self.next_event: Any = yaml.CSafeLoader(text).get_event
        if len(text) > limits.RECORD_BYTES:  # A shorter text cannot reach the limit.
            self.next_event = partial(next, _counted(self.next_event), None)
        self.anchors: dict[str, _Anchored] = {}
        self.aliases = self.expanded = self.deepest = 0

    def documents(self) -> list[Any]:
        documents: list[Any] = []
        while (event := self.next_event()) is not None:
            if type(event) is DocumentStartEvent:
                self.anchors, self.aliases = {}, 0
                documents.append(self.item(self.next_event(), 0))
        return documents

    def item(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is AliasEvent:
            return self.alias(event, depth)
        if event.anchor is not None:
            return self.anchored(event, depth)
        return self.scalar(event) if kind is ScalarEvent else self.collection(event, depth)[0]

    def scalar(self, event: Any) -> Any:
        try:
            if event.tag is None:
                return event.value if event.style else plain_scalar(event.value)
            if event.tag in ("!", f"{_CORE}str"):
                return event.value
            value = plain_scalar(event.value)
        except ValueError as fault:
            raise _refusal(event, "not-finite", f"{quoted(event.value)} {fault}") from None
        if type(value) not in _TAG_TYPES.get(event.tag.removeprefix(_CORE), ()):
            raise _tag_refusal(event)
        return value

    def collection(self, event: Any, depth: int) -> tuple[Any, Any]:
        """The mapping or list that `event` opens, and the event that closes it."""
        if depth >= self.deepest:
            self.reach(depth + 1, event)
        is_mapping = type(event) is MappingStartEvent
        if event.tag not in (None, "!", f"{_CORE}map" if is_mapping else f"{_CORE}seq"):
            raise _tag_refusal(event)
        next_event = self.next_event
        if not is_mapping:
            items: list[Any] = []
            while type(event := next_event()) is not SequenceEndEvent:
                items.append(self.item(event, depth + 1))
            return items, event
        fields: dict[str, Any] = {}
        while type(event := next_event()) is not MappingEndEvent:
            key = _ordinary_text(event) or self.item(event, depth + 1)
            if type(key) is not str:
                message = "a key must be text, and this one is not; put it in quotes"
                raise _refusal(event, "key-not-text", message)
            if key in fields:
                message = f"duplicate key {quoted(key)}; keep one of the two"
                raise _refusal(event, "duplicate-key", message)
            event = next_event()
            fields[sys.intern(key)] = _ordinary_text(event) or self.item(event, depth + 1)
        return fields, event

    def reach(self, depth: int, event: Any) -> None:
        if depth > limits.DEPTH:
            raise _refusal(event, "too-deep", TOO_DEEP)
        self.deepest = max(self.deepest, depth)

    def anchored(self, event: Any, depth: int) -> Any:
        expanded, deepest = self.expanded, self.deepest
        self.deepest = depth
        last: Any
        if type(event) is ScalarEvent:
            value, last = self.scalar(event), event
        else:
            value, last = self.collection(event, depth)
        size = last.end_mark.index - event.start_mark.index + self.expanded - expanded
        self.anchors[event.anchor] = _Anchored(value, size, self.deepest - depth)
        self.deepest = max(self.deepest, deepest)
        return value

    def alias(self, event: Any, depth: int) -> Any:
        target = self.anchors.get(event.anchor)
        if target is None:
            message = f"alias {quoted('*' + event.anchor)} names no anchor that ends before it"
            raise _refusal(event, "syntax", message)
        self.aliases += 1
        self.expanded += target.size
        if self.aliases > limits.ALIASES:
            message = f"over {limits.ALIASES} aliases; write the values out"
            raise _refusal(event, "too-many-aliases", message)
        if self.expanded > limits.RECORD_BYTES:
            message = "aliases expand past the size limit of 1 MiB; write the values out"
            raise _refusal(event, "alias-expansion", message)
        self.reach(depth + target.height, event)
        return target.value


def _ordinary_text(event: Any) -> Any:
    """A short cut for most of a record: text with no tag or anchor that can mean nothing else."""
    if type(event) is ScalarEvent and event.tag is None and event.anchor is None:
        text = event.value
        if text not in _WORDS and text[0] not in _NUMBER_STARTS:
            return text
    return None


def _refusal(event: Any, code: str, message: str) -> Unreadable:
    return Unreadable(code, _line(event), message)


def _tag_refusal(event: Any) -> Unreadable:
    tag = quoted(event.tag.replace(_CORE, "!!"))
    return _refusal(event, "custom-tag", f"the tag {tag} is not allowed here; remove it")
