"""The unit that a heading, a cell or an option names."""

import re

from kledger.formatting import THROUGHPUTS
from kledger.records.parsers.tables import column_key

STATISTICS = {"median": "median", "p50": "median", "mean": "mean", "avg": "mean", "average": "mean"}
TIME_WORDS = {"latency", "time", "runtime", "duration", *STATISTICS}
TIME_UNITS = {
    spelling: unit
    for unit, prefix in (("ns", "nano"), ("us", "micro"), ("ms", "milli"), ("s", ""))
    for spelling in (unit, f"{unit}ec", f"{unit}ecs", f"{prefix}second", f"{prefix}seconds")
}
_UNITS = TIME_UNITS | {
    spelling: unit
    for unit, shown in THROUGHPUTS.items()
    for spelling in (unit, f"{unit}_s", column_key(shown), f"{column_key(shown)}ec")
}
FIGURE_WORDS = {"throughput", "bandwidth", "performance", "speed", "value"}
_AROUND_A_UNIT = {*TIME_WORDS, *FIGURE_WORDS, "execution", "in"}
CHOICES = "ns, us, ms, s, tflops or gbps"
# Saving in another encoding turns the µ of µs into some other sign, such as ? or _.
_SECONDS = re.compile(r"(.*[a-z0-9)]([_-]|\s*[,:/-]?\s*))?[(\[]?s(ec[a-z]*)?(?![a-z])")
BITS = re.compile(r"(?<![A-Za-z])[GMT]i?b(?!yte)(its?)?(?=[pP][sS]|[^A-Za-z])|(?i:[gmt]i?bits?)")
"""`Gb/s` is gigabits to some and gigabytes to others. `gb/s` has simply lost its case."""


def unit_in(text: str) -> str | None:
    """`Mean time (µs)` is in `us`, and `GB/s` is `gbps`."""
    words = (word for word in column_key(text).split("_") if word not in _AROUND_A_UNIT)
    unit = _UNITS.get("_".join(words))
    if BITS.search(text) or (unit == "s" and ("?" in text or not text.isascii())):
        return None
    return unit if unit != "s" or _SECONDS.match(text.lower().strip()[:100]) else None
