"""The two kinds of file that a submission pins: its samples' outcomes, and their code.

Both are plain text that a reviewer can read, and both hold many samples, since GitHub shows only
300 files of a pull request.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated

import msgspec
from msgspec import Meta

from kledger.formatting import clipped, one_line
from kledger.records.boards import Evaluation, Submission
from kledger.records.canonical import content_digest
from kledger.records.findings import quoted
from kledger.records.sources import SourceFile, Sources
from kledger.records.status import Status

LONGEST_REASON = 300
MOST_SAMPLES = 10_000  # of one problem
_PACK_BYTES = 400_000  # GitHub shows no diff of a file over 500 KB
_HEADER = re.compile(rb"# ==== [^\n]{0,2000}: ([0-9]{1,9}) bytes ====\n")
_HOME = re.compile(r"/(?:home|Users)/[\w.@-]+")
_FOLDERS = re.compile(r"(?:(?<=-[IL])|(?<![\w.)\]]))~?/(?:[\w.@+~-]+/)+")
_Ratio = Annotated[float, Meta(ge=1e-9, le=1e9)]
SampleKey = tuple[str, int]


class Outcome(msgspec.Struct, frozen=True, omit_defaults=True, rename="camel"):
    problem: str
    sample: Annotated[int, Meta(ge=0, lt=MOST_SAMPLES)]
    status: Status
    speedup: _Ratio | None = None
    interval: tuple[_Ratio, _Ratio] | None = None
    surely_faster: bool = False
    ns: Annotated[int, Meta(ge=0, le=2**53)] | None = None
    own_code: bool | None = None
    reason: Annotated[str, Meta(max_length=LONGEST_REASON)] | None = None
    source: Annotated[str, Meta(pattern=r"^sha256:[0-9a-f]{64}\Z")] | None = None
    """None where the entrant gave no code."""

    def __post_init__(self) -> None:
        if self.speedup and not (self.passed and self.interval):
            raise ValueError("a speed-up needs a sample that passed, and an interval")
        if self.interval and not self.interval[0] <= (self.speedup or 0) <= self.interval[1]:
            raise ValueError("the speed-up is outside its interval")
        if self.surely_faster and not (self.interval and self.interval[0] > 1):
            raise ValueError("surelyFaster needs an interval above 1")

    @property
    def key(self) -> SampleKey:
        return self.problem, self.sample

    @property
    def passed(self) -> bool:
        return self.status is Status.passed

    @property
    def is_judged(self) -> bool:
        """Whether it says anything of the sample, and not of the problem or the machine."""
        return self.status not in (Status.invalid_reference, Status.incomplete_evidence)


_DECODER = msgspec.json.Decoder(Outcome)


def short_reason(text: str | None) -> str | None:
    """It is published for good, so a path keeps only its last part."""
    words = " ".join((text or "").encode(errors="replace").decode().split())
    return clipped(_FOLDERS.sub("…/", _HOME.sub("~", words)), LONGEST_REASON) or None


def outcomes_file(outcomes: Iterable[Outcome]) -> SourceFile:
    lines = (msgspec.json.encode(one) + b"\n" for one in sorted(outcomes, key=lambda o: o.key))
    return SourceFile("outcomes.jsonl", b"".join(lines))


def read_outcomes(record: Evaluation, sources: Sources) -> list[Outcome]:
    """By problem and sample. Raises ValueError, which never happens in a valid registry."""
    if not (content := sources.read(record.outcomes.digest)):
        raise ValueError("is empty, or not in the registry")
    found: dict[SampleKey, Outcome] = {}
    for number, line in enumerate(content.splitlines(), 1):
        try:
            one = _DECODER.decode(line)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as fault:
            raise ValueError(f"has a fault on line {number}: {str(fault)[:200]}") from None
        if found.setdefault(one.key, one) is not one:
            raise ValueError(f"repeats sample {one.sample} of {quoted(one.problem)}, line {number}")
    return [found[key] for key in sorted(found)]


def code_files(outcomes: Iterable[Outcome], code: Mapping[str, bytes]) -> list[SourceFile]:
    """`code` is by digest. Each source is written once, after a line that gives its length."""
    packs, written = [bytearray()], set[str]()
    for one in sorted(outcomes, key=lambda one: one.key):
        if one.source and one.source not in written:
            written.add(one.source)
            if packs[-1] and len(packs[-1]) + len(code[one.source]) > _PACK_BYTES:
                packs.append(bytearray())
            title = f"{one_line(one.problem)}, sample {one.sample}: {len(code[one.source])} bytes"
            packs[-1] += f"# ==== {title} ====\n".encode() + code[one.source] + b"\n"
    return [SourceFile(f"code-{n}.txt", bytes(pack)) for n, pack in enumerate(packs, 1) if pack]


def read_code(submission: Submission, sources: Sources) -> dict[str, bytes]:
    """Each sample's source, by its digest."""
    packs = (sources.read(digest) or b"" for digest in {one.digest for one in submission.code})
    return {content_digest(code): code for pack in packs for code in _unpacked(pack)}


def _unpacked(pack: bytes) -> Iterator[bytes]:
    at = 0
    while header := _HEADER.match(pack, at):
        at = header.end() + int(header[1]) + 1
        yield pack[header.end() : at - 1]
