"""Tables with a column for each kernel: those of Triton's `perf_report`, and of tritonbench."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from fractions import Fraction

from kledger.formatting import NANOSECONDS, listing
from kledger.importers.columns import AXIS, IGNORE, Column, plain_heading, setting_in, stated_roles
from kledger.importers.harnesses import tritonbench
from kledger.importers.harnesses.cases import add_case
from kledger.importers.own_results import OwnResults
from kledger.importers.results import KERNEL_HEADINGS, ImportedResult, TimingMethod
from kledger.importers.units import BITS, CHOICES, unit_in
from kledger.records.findings import quoted
from kledger.records.parsers.tables import Row, Table, column_key

_KERNEL = "kernel"
_HARNESS = TimingMethod("Triton perf_report")
_NO_UNIT = f"has no unit; give --unit ({CHOICES}) or, if it is a size, --column NAME=axis"
# Newer versions put the plot's y label after each line's name.
_LABELLED = re.compile(r"(.*?) \(((?:[^()]|\([^()]*\))*)\)")
_SUFFIXED = re.compile(r"(.+)[-_]([a-zA-Z]{2,})")
_TIME = "a time"
_COMPARISON = re.compile(r"(speed_?up|slow_?down)s?(_|$)|^(diff|ratio)$")
_VARIANT = re.compile(r"(fp|bf|tf|int|v)\d+")
_NO_KERNEL = re.compile(
    r"(^|_)(std(d?ev)?|sd|var(iance)?|cv|iqr|noise|[pq]\d\d|min|max(?!_autotune)|delta|ratio|vs|over"
    r"|[a-z\d]*(err(ors?)?|diff|stdd?ev)|rel|factor|mae|ulps?|snr"
    r"|r?mse|[ar]tol|acc(uracy)?|correct|cos(ine)?|mem(ory)?$|[kmg]i?b$|bytes|util\w*|pct|percent"
    r"|occupancy|efficiency|peak|roofline|gain|improvement|samples|iters|iterations)(_|$)"
)


def _key(heading: str) -> str:
    """Signs count, since `Triton+` is another kernel than `Triton`."""
    return plain_heading(heading) if column_key(heading) else ""


def _line(heading: str) -> tuple[str, str | None]:
    """A column's kernel and unit. A lone line is often named for its unit."""
    found = _LABELLED.fullmatch(heading[:300])
    name, label = found.groups() if found and (unit_in(found[2]) or not found[2]) else (heading, "")
    if len(name) > 1 and unit_in(name):  # S alone is a size.
        return "", unit_in(label or name)
    if not unit_in(label) and (found := _SUFFIXED.fullmatch(name)):
        unit = _TIME if found[2].lower() == "latency" else unit_in(found[2])
        return found[1] if unit else name, unit
    return name, unit_in(label)


def _derived(headings: dict[str, str]) -> list[str]:
    """Columns that compare the kernels, or say more about one, as `Torch-min` does."""
    names = {key: _line(heading)[0] for key, heading in headings.items()}
    abouts = {f"{name}-{word}" for name in names.values() for word in ("min", "max", "accuracy")}
    return [
        key for key, name in names.items() if name in abouts or _COMPARISON.search(column_key(name))
    ]


def _unlikely_kernels(headings: dict[str, str]) -> list[str]:
    """Lines that may be no kernel. Whoever added one may have added others, so none is guessed."""
    lines = {heading: _line(heading) for heading in headings.values()}
    names = {column_key(name) for name, _ in lines.values()}
    splits = {h: column_key(name).rpartition("_") for h, (name, _) in lines.items()}
    # An ending that several kernels have is a statistic of each, unless it is such as fp8 or v2.
    endings = Counter(
        ending
        for start, _, ending in splits.values()
        if start in names and not _VARIANT.fullmatch(ending)
    )
    has_units = bool(next(iter(lines.values()))[1])
    return [
        heading
        for heading, (name, unit) in lines.items()
        if _NO_KERNEL.search(column_key(name))
        or re.search(r"(?<!\bw)/|[%÷]", name)
        or bool(unit) != has_units
        or (splits[heading][0] in names and endings[splits[heading][2]] > 1)
    ]


def _unit(table: Table, heading: str, stated: str | None) -> str:
    own = _line(heading)[1]
    if own == _TIME and stated in NANOSECONDS:
        own = stated
    if own == _TIME:
        fault = "is a time with no unit; give --unit ns, us, ms or s"
    elif len(units := {unit for unit in (own, stated) if unit}) == 1:
        return units.pop()
    else:
        fault = f"is in {own}, not {stated}" if own else _NO_UNIT
    raise table.header_fault(f"{quoted(heading)} {fault}")


def _figure(row: Row, column: str) -> Fraction | None:
    return None if row.lacks(column) or row.text(column) == "inf" else row.number(column)


def _may_be_an_axis(table: Table, column: str, heading: str) -> bool:
    cells = (setting_in(row, column)[1] for row in table)
    gaps = "", "nan", "NaN", "inf"
    return not (_line(heading)[1] or any(isinstance(v, float) or v in gaps for v in cells))


def _axes(table: Table, headings: dict[str, str], roles: dict[str, str]) -> list[str]:
    """The file does not mark them. They come first, and hold no fraction and no gap."""
    first, *others = keys = list(headings)
    stated = [key for key in keys if roles.get(key) == AXIS]
    kernels = [key for key in keys if roles.get(key) == _KERNEL]
    end = keys.index(kernels[0] if kernels else stated[-1]) if kernels or stated else None
    leading = [key for key in keys[:end] if key not in roles]
    axes = [key for key in leading if _may_be_an_axis(table, key, headings[key])]
    if kernels:
        is_clear = {*leading} <= {first, *axes}
        axes = leading
    elif stated or not others:
        is_clear, axes = True, axes if stated else keys
    else:
        axes = [key for key in axes if key != first]
        # A lone kernel is more often the last of several, the others having whole figures.
        is_lone = len(others) - len(axes) == 1 and not _line(headings[others[-1]])[1]
        is_clear = axes == others[: len(axes)] and axes != others and not (axes and is_lone)
        axes = [first, *axes]
    if not is_clear:
        message = "cannot tell the sizes from the kernels; name each size with --column NAME=axis"
        raise table.header_fault(message)
    return [key for key in keys if key in axes or key in stated]


def _kernels(table: Table, lines: dict[str, str], named: Collection[str]) -> list[str]:
    if not lines:
        raise table.header_fault("every column is an axis or left out: no kernel")
    for key, heading in lines.items():
        if BITS.search(heading) and (key in named or not named):
            advice = "a small b stands for bits. Convert bits to bytes, and write GB/s"
            raise table.header_fault(f"{quoted(heading)} is unclear: {advice}")
    if not named and (unlikely := _unlikely_kernels(lines)):
        raise table.header_fault(
            f"{listing(map(quoted, unlikely[:20]))} may be no kernel; name each kernel with "
            "--column NAME=kernel, or leave each other column out with --column NAME=ignore",
        )
    return [key for key in lines if key in named or not named]


def read_triton(
    results: OwnResults, unit: str | None, decimal_mark: str | None, stated: Sequence[Column] = ()
) -> None:
    table = Table(results.path, (), key=_key, decimal_mark=decimal_mark)
    results.survey(table, "operation", "gpu", "date")
    as_kernel = dict.fromkeys(KERNEL_HEADINGS, _KERNEL)
    given = stated_roles(
        results.batch, table, stated, lambda r: as_kernel.get(r.lower()), [_KERNEL]
    )
    table.columns |= {f"#{at}": at for at in given if not _key(table.headings[at])}
    roles = {key: given[at] for key, at in table.columns.items() if at in given}
    headings = {
        key: " ".join(table.headings[at].split())
        for key, at in sorted(table.columns.items(), key=lambda column: column[1])
        if roles.get(key) != IGNORE
    }
    table.figures = list(headings)[1:]
    is_unstated = not any(key in roles for key in table.figures)
    with results.batch.checking():
        if table.figures and is_unstated and tritonbench.wrote(table, headings):
            tritonbench.read_rows(results, table, headings, unit)
        else:
            _read_lines(results, table, headings, roles, unit)


def _read_lines(
    results: OwnResults,
    table: Table,
    headings: dict[str, str],
    roles: dict[str, str],
    unit: str | None,
) -> None:
    unread = [headings.pop(key) for key in _derived(headings) if key not in roles]
    axes = _axes(table, headings, roles) if headings else []
    others = {key: heading for key, heading in headings.items() if key not in axes}
    kernels = _kernels(table, others, {key for key in others if key in roles})
    unread += (heading for key, heading in others.items() if key not in kernels)
    lines = {key: (_line(others[key])[0], _unit(table, others[key], unit)) for key in kernels}
    for row in table:
        cells = row.by_heading()
        for column, (kernel, own) in lines.items():
            with results.batch.row(results.path, row.line):
                result = ImportedResult(
                    kernel=kernel or results.stated.operation or "",
                    harness=_HARNESS,
                    settings=[setting_in(row, axis) for axis in axes if row.text(axis)],
                    value=_figure(row, column),
                    unit=own,
                    cells=cells,
                )
                add_case(results, result)
    if unread:
        results.batch.notes.append(f"Not read, as no kernel's own figure: {listing(unread)}.")
    sizes, names = (listing([headings[key] for key in keys] or ["none"]) for keys in (axes, lines))
    results.batch.notes.append(
        f"Read as axes: {sizes}. As kernels: {names}. --column NAME=ROLE corrects that."
    )
