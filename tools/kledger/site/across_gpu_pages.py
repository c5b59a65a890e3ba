"""For each operation that a source timed on several GPUs, a page that sets them side by side."""

from markupsafe import Markup

from kledger.formatting import listing
from kledger.present.ranges import range_name, rough_margin
from kledger.ranking.across_gpus import HOST_NOISE, GpuTable, Ratio
from kledger.site import addresses
from kledger.site.publisher import ROOT_MARK, Publisher, paginate, rooted

_MOST_COLUMNS = 24
_CELLS_IN_A_PART = 1000
_OPERATION_MARK = Markup("<operation>")  # A link from here is shorter than one from the root.


def write_across_gpu_pages(publisher: Publisher) -> None:
    for operation, tables in publisher.across_gpus.items():
        parts = []
        for table in tables:
            columns = table.columns[:_MOST_COLUMNS]
            step = _CELLS_IN_A_PART // len(columns)
            parts += [
                publisher.render(
                    "gpu_table",
                    root=ROOT_MARK,
                    up=_OPERATION_MARK,
                    table=table,
                    columns=columns,
                    rows=table.rows[start : start + step],
                    answers=[] if start else _answers(table),
                    host_noise=HOST_NOISE,
                )
                for start in range(0, len(table.rows), step)
            ]
        first = addresses.across_gpus(operation)
        for address, shown, pager in paginate(first, parts, lambda part: len(part.encode())):
            root = addresses.root_from(address)
            up = addresses.root_from(address.removeprefix(addresses.operation(operation)))
            publisher.jinja_page(
                address,
                "across_gpus",
                f"{operation.title}, across GPUs",
                operation=operation,
                parts_shown=[rooted(part, root).replace(_OPERATION_MARK, up) for part in shown],
                pager=pager,
            )


def _answers(table: GpuTable) -> list[str]:
    return [
        f"{(range_name(sizes) or 'over all sizes').capitalize()}, "
        + listing(f"{column.device} {_words(mean)}" for column, mean in list(means.items())[:8])
        + "."
        for sizes, means in table.means()
    ]


def _words(mean: Ratio) -> str:
    if not mean.is_sure:
        return "is within noise of it"
    margin = rough_margin(max(mean.speedup, 1 / mean.speedup))
    return f"is {margin} {'faster' if mean.speedup > 1 else 'slower'}"
