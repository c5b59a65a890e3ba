"""What a check found, and the failure that carries several findings at once."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Literal

from kledger.errors import LedgerError
from kledger.formatting import one_line

FieldPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Finding:
    """One fault: where it is, what is wrong and what to do. `code` is stable; `message` is not."""

    severity: Literal["error", "warning"]
    code: str
    path: str
    line: int
    message: str

    def __str__(self) -> str:
        label = "warning: " if self.severity == "warning" else ""
        return one_line(f"{self.path}:{self.line}: {label}{self.message}")

    def to_json(self) -> dict[str, object]:
        return asdict(self)


@dataclass(frozen=True)
class FieldFault:
    """A fault at a field of a record. Its line is looked up only once there is a fault."""

    code: str
    field: FieldPath
    message: str
    severity: Literal["error", "warning"] = "error"


class InvalidRecords(LedgerError):
    """The input has errors, all of which are in `findings`."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = in_order(findings)
        super().__init__("\n".join(map(str, self.findings)))


def error(code: str, path: object, line: int, message: str) -> Finding:
    return Finding("error", code, str(path), line, message)


def invalid(code: str, path: object, line: int, message: str) -> InvalidRecords:
    return InvalidRecords([error(code, path, line, message)])


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    """Errors first, each once, by file and line."""
    return sorted(set(findings), key=lambda f: (f.severity, f.path, f.line, f.code, f.message))


def errors_in(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.severity == "error"]


def dotted(field: FieldPath) -> str:
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in field)
    return "".join(steps).removeprefix(".") or "the record"


def quoted(value: object) -> str:
    """A user's value, short enough for a message."""
    text = str(value)
    return f'"{text[:77]}..."' if len(text) > 80 else f'"{text}"'
