"""A page for each model, GPU and split: what to use for each layer, and what nobody measured."""

from collections import Counter
from dataclasses import dataclass

from kledger.formatting import plural
from kledger.grouping import grouped
from kledger.hardware.devices import is_gpu
from kledger.hardware.dtypes import DTYPES
from kledger.ranking.comparisons import Comparison
from kledger.records.definitions import WorkloadCase
from kledger.site import addresses
from kledger.site.publisher import Publisher
from kledger.site.topic_pages import main_dtype
from kledger.site.topic_panels import plainness, strength
from kledger.topics.catalog import words_of
from kledger.topics.models import MODELS, SPLITS, Layer, Model, Phase

_MOST_OPERATIONS = 5
_NOT_IN_SERVING = {"backward", "full", "softcap", "sm", "triangular", "symmetric", "diagonal"}

_ByDevice = dict[str, list[Comparison]]


@dataclass(frozen=True)
class ModelView:
    address: str
    device: str
    split: int
    rows: dict[Phase, list[tuple[Layer, list[Comparison]]]]

    @property
    def merit(self) -> tuple[int, int]:
        """Checked tables first, so that nobody's own files choose the page that opens."""
        found = [tables for rows in self.rows.values() for _, tables in rows if tables]
        return sum(tables[0].is_backed for tables in found), len(found)

    def has(self, phase: Phase, layer: Layer) -> bool:
        return any(tables for one, tables in self.rows[phase] if one.name == layer.name)


@dataclass(frozen=True)
class ModelPage:
    model: Model
    views: list[ModelView]
    """The one that opens comes first."""

    def devices_beside(self, shown: ModelView) -> list[tuple[str, str]]:
        return sorted((v.device, v.address) for v in self.views if v.split == shown.split)

    def splits_beside(self, shown: ModelView) -> list[ModelView]:
        return sorted((v for v in self.views if v.device == shown.device), key=lambda v: v.split)

    def split_picks(self, shown: ModelView) -> list[tuple[str, str]]:
        return [(plural(view.split, "GPU"), view.address) for view in self.splits_beside(shown)]


class _Finder:
    def __init__(self, publisher: Publisher) -> None:
        self._standings = standings = publisher.standings
        tables = [c for c in standings.comparisons if _may_serve(c)]
        self._protocols = Counter(table.protocol for table in tables)
        topics = grouped(tables, lambda table: publisher.topic_of[table.operation].title)
        self._by_topic = {
            title: [
                (set(w.axes.values()), alike)
                for w, alike in grouped(some, lambda c: c.workload).items()
            ]
            for title, some in topics.items()
        }

    def tables(self, layer: Layer, phase: Phase) -> _ByDevice:
        """Of each operation, the best backed table of the nearest size."""
        found: dict[Comparison, float] = {}
        for sizes, alike in self._by_topic.get(layer.topic, ()):
            if (
                layer.sizes <= sizes
                and (distance := layer.distance(alike[0].workload.axes, phase)) is not None
            ):
                found |= dict.fromkeys(alike, distance)

        def merit(c: Comparison) -> tuple[object, ...]:
            return c.backing, -found[c], strength([c]), self._protocols[c.protocol], c.key

        devices = grouped(found, lambda table: self._standings.device(table.environment))
        return {
            device: _shown([max(own, key=merit) for own in grouped(some, _operation).values()])
            for device, some in devices.items()
        }


def _operation(comparison: Comparison) -> str:
    return f"{comparison.operation.digest} {main_dtype(comparison)}"


def _bits(comparison: Comparison) -> int:
    dtype = DTYPES.get(main_dtype(comparison))
    return dtype.bits if dtype else 16


def _may_serve(c: Comparison) -> bool:
    return (
        bool(c.ranked and isinstance(c.workload, WorkloadCase) and c.direction.is_speed)
        and is_gpu(c.environment)
        and _NOT_IN_SERVING.isdisjoint(words_of(c.operation.title))
        and _bits(c) <= 16
    )


def _shown(tables: list[Comparison]) -> list[Comparison]:
    """The widest type first. These models are in bf16, so fp16 only stands in for that."""
    backing = max((c.backing for c in tables if main_dtype(c) == "bf16"), default=-1)
    tables = [c for c in tables if main_dtype(c) != "fp16" or c.backing > backing]
    tables.sort(key=lambda c: (c.backing, _bits(c), strength([c]), plainness(c)), reverse=True)
    return tables[:_MOST_OPERATIONS]


def _views(model: Model, finder: _Finder) -> list[ModelView]:
    found = {
        (split, phase): [(one, finder.tables(one, phase)) for one in model.layers(phase, split)]
        for split in SPLITS
        for phase in Phase
    }
    devices = {device for layers in found.values() for _, tables in layers for device in tables}
    views = {}
    for device in sorted(devices):
        for split in SPLITS:
            rows = {p: [(one, on.get(device, [])) for one, on in found[split, p]] for p in Phase}
            address = addresses.model_view(model, device, split)
            views[address] = ModelView(address, device, split, rows)
    return sorted(views.values(), key=lambda view: view.merit, reverse=True)


def write_model_pages(publisher: Publisher) -> list[ModelPage]:
    finder = _Finder(publisher)
    pages = [ModelPage(model, views) for model in MODELS if (views := _views(model, finder))]
    for page in pages:
        opening = addresses.model(page.model), page.views[0]
        for address, view in (opening, *((view.address, view) for view in page.views)):
            title = f"{page.model.title} on {view.device}"
            publisher.jinja_page(address, "model", title, page=page, view=view, dtype=main_dtype)
    publisher.jinja_page("models/", "models", "Models", pages=pages)
    return pages
