"""A topic's chart: each kernel's TFLOP/s or GB/s against size, under the GPU's peak."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import geometric_mean

from kledger.formatting import plural, quantity, significant
from kledger.grouping import grouped
from kledger.hardware.dtypes import dtypes_of
from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.scoreboards import contender_of
from kledger.records.definitions import Implementation
from kledger.roofline.floors import Rooflines, RunRoofline
from kledger.site.charts import BOTTOM, LEFT, MOST_POINTS, RIGHT, TOP, LogAxis, size_ticks
from kledger.site.colours import Colours

_MOST_DOTS = 150
_FEW_DOTS = 12
_LEAST_SHARE_ON_GRID = 1 / 3
_WIDEST_MEAN = 32  # No mean describes shapes whose work is further apart than this.

_Grid = dict[float, list[Comparison]]
"""By position on the x axis, the tables whose mean is drawn there."""
_Points = list[tuple[float, float]]


@dataclass(frozen=True)
class RateChart:
    series: list[tuple[Implementation, str, _Points]]
    """Each with its style."""
    peak: _Points
    x_label: str
    y_label: str
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    has_lines: bool
    """Many shapes that differ on several axes lie on no line."""
    note: str


@dataclass(frozen=True)
class _Scale:
    """What the y axis shows."""

    label: str
    value: Callable[[Entry], float]
    words: Callable[[float], str]
    work: dict[Comparison, float]
    """GFLOP or MB. Like `peaks`, it is empty where the cost of a workload is not known."""
    peaks: dict[Comparison, float]


def rate_chart(
    tables: list[Comparison], kernels: list[Entry], rooflines: Rooflines, colours: Colours
) -> RateChart | None:
    """`tables` differ only in size, and `kernels` holds a run of each kernel to draw."""
    scale = _scale(tables, rooflines)
    axis, grid = _fullest_grid(tables, scale.work)
    if axis:
        places = sorted(grid.items())[:: (len(grid) - 1) // MOST_POINTS + 1]
        shapes = len(places[0][1])
        note = f"Each point is a geometric mean over {plural(shapes, 'shape')}." * (shapes > 1)
        if (drawn := shapes * len(places)) < len(tables):
            note += f" It draws {drawn} of the {len(tables)} sizes."
    elif len(set(scale.work.values())) > 1:
        places = [(scale.work[c], [c]) for c in sorted(tables, key=scale.work.__getitem__)]
        places, note = places[:: (len(places) - 1) // _MOST_DOTS + 1], "Each dot is one shape."
    else:
        return None
    runs = {c: {contender_of(e): e for e in reversed(c.ranked)} for _, at in places for c in at}
    lines = {
        kernel: [
            (place, geometric_mean([scale.value(runs[c][who]) for c in at]))
            for place, at in places
            if all(who in runs[c] for c in at)
        ]
        for kernel, who in zip(kernels, map(contender_of, kernels), strict=True)
    }
    if not (lines := {kernel: line for kernel, line in lines.items() if line}):
        return None
    peak = [(n, geometric_mean([scale.peaks[c] for c in at])) for n, at in places if scale.peaks]
    if not axis:
        peak = [(place, max(scale.peaks.values())) for place, _ in (peak[0], peak[-1])]
    x = LogAxis((place for place, _ in places), LEFT, RIGHT)
    y = LogAxis((value for line in (peak, *lines.values()) for _, value in line), BOTTOM, TOP)
    is_arithmetic = scale.label == "TFLOP/s"
    return RateChart(
        [
            (kernel.implementation, style, [(x(place), y(value)) for place, value in line])
            for (kernel, line), style in zip(lines.items(), colours.styles(lines), strict=True)
        ],
        [(x(place), y(value)) for place, value in peak],
        axis or ("GFLOP in a call" if is_arithmetic else "MB moved in a call"),
        scale.label,
        size_ticks(x, (int(place) for place, _ in places)) if axis else x.ticks("{:g}".format),
        y.ticks(scale.words),
        bool(axis) or len(dict(places)) == len(places) <= _FEW_DOTS,
        note.strip(),
    )


def _scale(tables: list[Comparison], rooflines: Rooflines) -> _Scale:
    found = {c: rooflines.of(c.best.run) for c in tables}
    roofs = {c: roof for c, roof in found.items() if roof and roof.share_of_peak}
    if len(roofs) < len(tables):
        unit, better = tables[0].unit, tables[0].direction.higher_is_better
        label = "Higher is better" if better else "Lower is better"
        return _Scale(label, lambda e: e.ranked_value, lambda v: quantity(v, unit), {}, {})
    is_arithmetic = all(roof.cost.flops for roof in roofs.values()) and any(
        roof.floor.flop_ns * roof.hardware.gigabytes_per_second >= (roof.cost.bytes or 0)
        for roof in roofs.values()
    )

    def rate(roof: RunRoofline) -> float:
        return (roof.teraflops if is_arithmetic else roof.gigabytes_per_second) or 0

    def value(entry: Entry) -> float:
        """By its score, so that the order of the lines is that of the ranks."""
        return rate(roofs[entry.comparison]) / entry.ratio_to_first

    return _Scale(
        "TFLOP/s" if is_arithmetic else "GB/s",
        value,
        significant,
        {
            c: (roof.cost.flops or 0) / 1e9 if is_arithmetic else (roof.cost.bytes or 0) / 1e6
            for c, roof in roofs.items()
        },
        {c: rate(roof) / (roof.share_of_peak or 1) for c, roof in roofs.items()},
    )


def _fullest_grid(
    tables: list[Comparison], work: dict[Comparison, float]
) -> tuple[str | None, _Grid]:
    """The axis along which the most tables have a line, with the same shapes at every point."""
    grids = {axis: _grid(axis, tables) for axis in tables[0].workload.axes}
    counts = {axis: sum(map(len, grid.values())) for axis, grid in grids.items()}
    axis = max(grids, key=lambda axis: (len(grids[axis]) > 2, counts[axis]), default=None)
    if axis is None or len(grids[axis]) < min(3, len(tables)):
        return None, {}
    is_enough = counts[axis] >= _LEAST_SHARE_ON_GRID * len(tables)
    amounts = ([work.get(c, c.best.score) for c in at] for at in grids[axis].values())
    is_alike = all(max(some) <= _WIDEST_MEAN * min(some) for some in amounts)
    return (axis, grids[axis]) if is_enough and is_alike else (None, {})


def _grid(axis: str, tables: list[Comparison]) -> _Grid:
    def shape(c: Comparison) -> tuple[object, ...]:
        others = frozenset(item for item in c.workload.axes.items() if item[0] != axis)
        return others, tuple(dtypes_of(c.operation, c.workload))

    sized = (c for c in tables if c.workload.axes.get(axis, 0) > 0)
    lines = [{c.workload.axes[axis]: c for c in line} for line in grouped(sized, shape).values()]
    sizes = max(lines, key=len, default={}).keys()
    return {n: [line[n] for line in lines if line.keys() >= sizes] for n in sizes}
