"""The geometry of the inline SVG charts. Templates draw it, and the style sheet colours it."""

import math
from collections import Counter
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from itertools import takewhile

from kledger.formatting import quantity
from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.pairing import MAX_HALF_WIDTH
from kledger.ranking.scaling import Sweep
from kledger.records.definitions import Implementation
from kledger.records.hardware import Hardware
from kledger.roofline.floors import Roof, RunRoofline, roofs
from kledger.site.colours import Colours

MOST_BARS = 12
MOST_SERIES = 6
MOST_POINTS = 40
_ROOFS_DRAWN = ("fp32", "tf32", "fp16", "bf16", "fp8")
LEFT, RIGHT, TOP, BOTTOM = 62, 420, 12, 214


@dataclass(frozen=True)
class Bar:
    """Lengths are percentages, so that the chart fits any width while its text keeps its size."""

    entry: Entry
    length: float
    interval: tuple[float, float] | None
    is_first: bool


def bars(comparison: Comparison, behind: Container[Implementation] = ()) -> list[Bar]:
    """Those `behind` over a range of sizes get no colour, though they be level at this one."""
    shown = comparison.ranked[:MOST_BARS]
    whiskers = [_whisker(entry) for entry in shown]
    longest = max(entry.ranked_value for entry in shown)
    # One wild interval must not shrink every bar to nothing.
    ends = [longest, *(whisker[1] for whisker in whiskers if whisker)]
    full = min(max(ends), longest * (1 + MAX_HALF_WIDTH))

    def length(value: float) -> float:
        return round(max(0.2, 99.5 * min(1, value / full)), 1)

    # A run that is level with the best only through its wide interval gets no colour.
    first = list(takewhile(lambda entry: entry is comparison.winner or entry.is_level, shown))
    first = [entry for entry in first if entry.implementation not in behind]
    return [
        Bar(e, length(e.ranked_value), ends and (length(ends[0]), length(ends[1])), e in first)
        for e, ends in zip(shown, whiskers, strict=True)
    ]


def _whisker(entry: Entry) -> tuple[float, float] | None:
    if entry.paired:
        speedup = entry.paired.speedup
        scores = (entry.score * speedup.value / end for end in speedup.interval)
        low, high = sorted(map(entry.comparison.direction.value, scores))
        return low, high
    return entry.spread if entry.interval and not entry.is_paired_baseline else None


class LogAxis:
    def __init__(self, values: Iterable[float], start: int, end: int, margin: float = 0.06) -> None:
        logs = [math.log2(value) for value in values]
        spare = max(max(logs) - min(logs), 1) * margin
        self._low, self._high = min(logs) - spare, max(logs) + spare
        self._start, self._end = start, end

    def __call__(self, value: float) -> float:
        share = (math.log2(value) - self._low) / (self._high - self._low)
        return round(self._start + share * (self._end - self._start), 1)

    def ticks(self, label: Callable[[float], str]) -> list[tuple[float, str]]:
        """Round values: the finest of these series that gives no more than six."""
        decades = range(
            math.floor(self._low * math.log10(2)),
            min(308, math.ceil(self._high * math.log10(2)) + 1),
        )
        for steps in (
            [n / 10 for n in range(10, 100)],
            [n / 2 for n in range(2, 20)],
            range(1, 10),
            (1, 2, 5),
            (1, 3),
            (1,),
        ):
            rounds = (step * 10.0**decade for decade in decades for step in steps)
            values = [v for v in rounds if v > 0 and self._low <= math.log2(v) <= self._high]
            if len(values) <= 6:
                break
        return [(self(value), label(value)) for value in values[:: len(values) // 7 + 1]]


@dataclass(frozen=True)
class Series:
    title: str
    style: str
    points: list[tuple[float, float, Entry]]


@dataclass(frozen=True)
class LineChart:
    sweep: Sweep
    series: list[Series]
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    handovers: list[float]
    """Where first place changes hands."""
    series_left_out: int
    winners: list[tuple[float, float, str]]
    """Drawn last, at every size, with their style."""
    stride: int
    """The lines join one size in so many."""


def size_ticks(x: LogAxis, sizes: Iterable[int]) -> list[tuple[float, str]]:
    """From the least, each size that has room for its digits."""
    ticks: list[tuple[float, str]] = []
    for size in sizes:
        if not ticks or x(size) - ticks[-1][0] > 8 * len(str(size)) + 12:
            ticks.append((x(size), str(size)))
    return ticks


def line_chart(sweep: Sweep, colours: Colours) -> LineChart:
    stride = (len(sweep.points) - 1) // MOST_POINTS + 1
    lines: dict[str, list[tuple[int, Entry]]] = {}
    for size, comparison in sweep.points[::stride]:
        for entry in comparison.ranked:
            lines.setdefault(entry.implementation.digest, []).append((size, entry))
    won = [(size, c.winner) for size, c in sweep.points if c.winner and c.is_contested]
    wins = Counter(entry.implementation.digest for _, entry in won)
    most_wins_first = sorted(lines, key=lambda k: (-wins[k], min(e.rank or 0 for _, e in lines[k])))
    kernels = sorted(
        most_wins_first[:MOST_SERIES], key=lambda k: lines[k][0][1].implementation.title
    )
    shown = [lines[k] for k in kernels]
    styles = colours.styles(line[0][1] for line in shown)
    x = LogAxis((size for size, _ in sweep.points), LEFT, RIGHT)
    y = LogAxis((entry.value for line in (*shown, won) for _, entry in line), BOTTOM, TOP)
    unit = sweep.points[0][1].unit
    return LineChart(
        sweep,
        [
            Series(line[0][1].implementation.title, style, [(x(n), y(e.value), e) for n, e in line])
            for line, style in zip(shown, styles, strict=True)
        ],
        size_ticks(x, (size for size, _ in sweep.points)),
        y.ticks(lambda value: quantity(value, unit)),
        [round((x(before) + x(after)) / 2, 1) for before, after in sweep.handovers],
        len(lines) - len(shown),
        sorted({(x(n), y(e.value), colours.styles([e])[0]) for n, e in won}),
        stride,
    )


@dataclass(frozen=True)
class RooflineChart:
    roofs: list[tuple[str, list[tuple[float, float]]]]
    """Each roof's label and corners."""
    points: list[tuple[float, float]]
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    runs: int


def roofline_chart(hardware: Hardware, runs: Iterable[RunRoofline | None]) -> RooflineChart:
    places = [
        (run.intensity, run.teraflops) for run in runs if run and run.intensity and run.teraflops
    ]
    peaks: dict[float, list[Roof]] = {}
    for roof in roofs(hardware):
        if roof.precision in _ROOFS_DRAWN:
            peaks.setdefault(roof.teraflops, []).append(roof)
    ridges = [alike[0].ridge for alike in peaks.values()]
    intensities = [0.25, 4 * max(ridges, default=1), *(intensity for intensity, _ in places)]
    least, most = min(intensities), max(intensities)
    corners = {
        "/".join(roof.precision for roof in alike): [
            (intensity, alike[0].at(intensity))
            for intensity in (least, max(least, alike[0].ridge), most)
        ]
        for alike in peaks.values()
    }
    x = LogAxis(intensities, LEFT, RIGHT, margin=0.01)
    y = LogAxis(
        [1, *(rate for line in (places, *corners.values()) for _, rate in line)], BOTTOM, TOP
    )
    # Runs that fall on one pixel are drawn once, which bounds the chart's size.
    points = sorted(
        {(round(x(intensity) / 2) * 2, round(y(rate) / 2) * 2) for intensity, rate in places}
    )
    return RooflineChart(
        [(label, [(x(i), y(rate)) for i, rate in line]) for label, line in corners.items()],
        list(points[:: len(points) // 4000 + 1]),
        x.ticks("{:g}".format),
        y.ticks("{:g}".format),
        len(places),
    )
