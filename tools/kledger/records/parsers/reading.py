"""Files to text and documents, within the limits, with a file and line for every fault."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, BinaryIO

from kledger.records import limits
from kledger.records.findings import FieldFault, FieldPath, Finding, invalid
from kledger.records.parsers.outline import Outline
from kledger.records.parsers.strict_json import (
    json_entries,
    located,
    parse_json,
    require_few_values,
)
from kledger.records.parsers.strict_yaml import Unreadable, parse_yaml, yaml_entries

RECORD_SUFFIXES = (".yaml", ".yml", ".json")


@contextmanager
def _refusing(name: object, first_line: int = 1) -> Iterator[None]:
    try:
        yield
    except Unreadable as fault:
        line = first_line + fault.line - 1
        raise invalid(fault.code, name, line, fault.message) from None


def read_bytes(path: Path | str, limit: int, name: object = None) -> bytes:
    """The content of `path`. Messages call it `name`."""
    try:
        with open(path, "rb") as file:
            # A pipe has no size, and asking for `limit` bytes outright would allocate them all.
            size = os.fstat(file.fileno()).st_size or limit
            content = file.read(min(size, limit) + 1)
    except OSError as fault:
        message = f"cannot be read: {fault.strerror}"
        raise invalid("unreadable", name or path, 1, message) from None
    if len(content) > limit:
        message = f"over the size limit of {limit // limits.MIB} MiB; split or shorten it"
        raise invalid("too-large", name or path, 1, message)
    return content


def decode(content: bytes, name: object, first_line: int = 1) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as fault:
        line = first_line + content.count(b"\n", 0, fault.start)
        message = "not UTF-8 text; save it as UTF-8"
        raise invalid("encoding", name, line, message) from None


def read_text(path: Path, limit: int = limits.INPUT_FILE_BYTES) -> str:
    return decode(read_bytes(path, limit), path)


def _json_document(content: bytes, name: str, finite: bool) -> Any:
    require_few_values(content, limits.FILE_VALUES)
    try:
        return parse_json(decode(content, name), finite=finite)
    except Unreadable as fault:
        # A copy, so that what was parsed so far is freed before the line is looked for.
        found = Unreadable(fault.code, fault.line, fault.message)
    raise located(found.code, content) or found


class DataFile:
    """The documents of a YAML or JSON file, and the line of any field in them."""

    def __init__(self, name: str, content: bytes, *, finite: bool = True) -> None:
        self.name = name
        self._content = content
        self._is_json = name.lower().endswith(".json")
        with _refusing(name):
            self.documents: list[Any] = (
                [_json_document(content, name, finite)]
                if self._is_json
                else parse_yaml(decode(content, name))
            )

    @classmethod
    def read(cls, path: Path, *, finite: bool = True) -> "DataFile":
        return cls(str(path), read_bytes(path, limits.INPUT_FILE_BYTES), finite=finite)

    @cached_property
    def _outline(self) -> Outline:
        return Outline((json_entries if self._is_json else yaml_entries)(self._content))

    def line_of(self, field: FieldPath) -> int:
        """The line of (document number, *field), or else of the nearest field around it."""
        return self._outline.line_of(field)

    def finding(self, fault: FieldFault, within: FieldPath = (0,)) -> Finding:
        line = self.line_of((*within, *fault.field))
        return Finding(fault.severity, fault.code, self.name, line, fault.message)


class _WholeFrames(io.RawIOBase):
    """Zstandard's own stream reader takes a download that was cut short for a whole one."""

    _STEP = 512  # Even if all of it is repeats, this expands to no more than 16 MiB.

    def __init__(self, file: BinaryIO) -> None:
        self._chunks, self._chunk = self._expand(file), io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not (count := self._chunk.readinto(buffer)):
            if (chunk := next(self._chunks, None)) is None:
                break
            self._chunk = io.BytesIO(chunk)
        return count

    def _expand(self, file: BinaryIO) -> Iterator[bytes]:
        import zstandard

        decompressor, compressed = zstandard.ZstdDecompressor(), b""
        while compressed := compressed or file.read(self._STEP):
            frame = decompressor.decompressobj()
            yield frame.decompress(compressed)
            while not frame.eof:
                if not (compressed := file.read(self._STEP)):
                    raise zstandard.ZstdError("it is cut short")
                yield frame.decompress(compressed)
            compressed = frame.unused_data


def read_json_lines(path: Path, *, finite: bool = True) -> Iterator[tuple[int, Any]]:
    """Yield (line number, value) from a `.jsonl` or `.jsonl.zst` file, skipping blank lines."""
    import zstandard

    number = total = 0
    with path.open("rb") as file:
        stream: BinaryIO | io.BufferedReader[Any] = file
        if path.suffix.lower() == ".zst":
            stream = io.BufferedReader(_WholeFrames(file))
        try:
            while line := stream.readline(limits.LINE_BYTES + 1):
                number, total = number + 1, total + len(line)
                _check_stream_size(path, number, len(line), total)
                if text := decode(line, path, number).strip():
                    with _refusing(path, number):
                        require_few_values(line, limits.LINE_VALUES)
                        value = parse_json(text, finite=finite)
                    yield number, value
        except zstandard.ZstdError as fault:
            message = f"not a valid Zstandard file ({fault}); download it again"
            raise invalid("syntax", path, number + 1, message) from None


def _check_stream_size(path: Path, number: int, length: int, total: int) -> None:
    if length > limits.LINE_BYTES:
        message = f"this line is over the limit of {limits.LINE_BYTES // limits.MIB} MiB"
    elif total > limits.STREAM_BYTES or number > limits.STREAM_LINES:
        message = (
            f"over the limit of {limits.STREAM_BYTES // limits.MIB:,} MiB or "
            f"{limits.STREAM_LINES:,} lines, uncompressed; split it"
        )
    else:
        return
    raise invalid("too-large", path, number, message)
