"""How values read, the same on the site, in a review and at the command line."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from datetime import datetime
from functools import lru_cache

NANOSECONDS = {"ns": 1, "us": 10**3, "ms": 10**6, "s": 10**9}
BYTES = {
    "b": 1,
    "byte": 1,
    "bytes": 1,
    "kb": 10**3,
    "mb": 10**6,
    "gb": 10**9,
    "kib": 2**10,
    "mib": 2**20,
    "gib": 2**30,
}
THROUGHPUTS = {
    "gflops": "GFLOP/s",
    "tflops": "TFLOP/s",
    "tops": "TOP/s",
    "gbps": "GB/s",
    "gibps": "GiB/s",
    "tbps": "TB/s",
    "items_per_s": "items/s",
    "tokens_per_s": "tokens/s",
}
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def significant(number: float) -> str:
    """Three significant digits, with no exponent in the range that people read."""
    rounded = float(f"{number:.3g}")
    if abs(rounded) >= 100 and abs(rounded) < 1e15:
        return f"{number:,.0f}"
    return f"{rounded:#.3g}" if rounded else "0"


def _scaled(number: float, steps: Mapping[str, int]) -> str:
    rounded = abs(float(f"{number:.3g}"))
    unit = next((unit for unit, size in steps.items() if rounded >= size), list(steps)[-1])
    if steps[unit] == 1 and number == int(number):
        return f"{int(number):,} {unit}"
    return f"{significant(number / steps[unit])} {unit}"


@lru_cache(maxsize=4096)
def duration(nanoseconds: float) -> str:
    return _scaled(nanoseconds, {"s": 10**9, "ms": 10**6, "µs": 10**3, "ns": 1})


def size(count: float) -> str:
    return _scaled(count, {"GiB": 2**30, "MiB": 2**20, "KiB": 2**10, "B": 1})


@lru_cache(maxsize=2**15)  # Each value is on half a dozen pages of a site.
def quantity(value: float, unit: str) -> str:
    """A measured value in the unit that suits its size."""
    if unit in NANOSECONDS:
        return duration(value * NANOSECONDS[unit])
    if unit in BYTES:
        return size(value * BYTES[unit])
    return f"{significant(value)} {THROUGHPUTS.get(unit, unit)}"


def ratio(value: float) -> str:
    return f"{value:.2f}×" if 0.1 <= value < 10 else f"{significant(value)}×"


def percent(share: float) -> str:
    return f"{share:.1%}" if abs(share) < 0.0995 else f"{share:.0%}"


def age(then: datetime, now: datetime) -> str:
    days = (now.date() - then.date()).days
    if days < 1:
        return "today"
    if days < 60:
        return plural(days, "day")
    return plural(days // 30, "month") if days < 730 else plural(days // 365, "year")


def plural(count: int, noun: str, many: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else many or noun + 's'}"


def listing(words: Iterable[str], most: int | None = None, word: str = "and") -> str:
    """Such as "a, b and c" or, with `most` of 2, "a, b and 3 others"."""
    named = list(words)
    if most and named[most:]:
        named[most:] = [plural(len(named) - most, "other")]
    *rest, last = named
    return f"{', '.join(rest)} {word} {last}" if rest else last


def short(digest: str) -> str:
    """The twelve hex digits that stand for a digest in file names and messages."""
    return digest.removeprefix("sha256:")[:12]


def one_line(text: str) -> str:
    """Users' text made safe for a terminal or a log: control characters are spelt out."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def token(text: str) -> str:
    """`text` as the schemas' identifier: lower-case letters, digits and underscores."""
    word = re.sub("[^a-z0-9_]+", "_", text.lower()).strip("_")
    return word if word[:1].isalpha() else f"x_{word}".rstrip("_")


@lru_cache(maxsize=1024)
def slug(text: str, longest: int = 100) -> str:
    """`text` as a valid name and slug."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return re.sub("[^a-z0-9]+", "-", plain).strip("-")[:longest].rstrip("-") or "unnamed"
