"""What every part of the site shares: the standings, the templates and the ways to write a page."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple, TypeVar

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup, escape

from kledger import formatting
from kledger.grouping import grouped
from kledger.present import boards, installing, leads, qualification, ranges, wording
from kledger.ranking.across_gpus import gpu_tables
from kledger.ranking.backing import name_holders
from kledger.ranking.comparisons import Comparison
from kledger.ranking.evidence import is_stale
from kledger.ranking.project_wins import Absences, best_backed
from kledger.ranking.scoreboards import contender_of
from kledger.ranking.standings import Standings
from kledger.records.definitions import Operation
from kledger.searching.cards import short_description
from kledger.searching.example import example_query
from kledger.site import addresses, fragments
from kledger.site.colours import Colours
from kledger.site.folder import SiteFolder
from kledger.site.material import THEME, MaterialPages
from kledger.site.revision_charts import RevisionCharts
from kledger.site.settings import SiteSettings
from kledger.topics.catalog import Topic, read_topics

T = TypeVar("T")
# Well under 1 MB, to leave room for a page's other parts.
PAGE_BYTES = 450_000
# A part may be rendered before its page is known. Escaped text cannot hold this mark.
ROOT_MARK = Markup("<root>")


class _Chrome(NamedTuple):
    """The parts of the theme that Jinja pages share with MkDocs pages."""

    head: Markup
    header: Markup
    brand: Markup
    """A header of the site's name alone."""
    footer: Markup


class _Unindented(FileSystemLoader):
    """Indentation, over fifty thousand pages, would be a tenth of the site."""

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Any]:
        source, path, is_current = super().get_source(environment, template)
        return re.sub(r"(?m)^ +", "", source), path, is_current


_escaped_text = lru_cache(maxsize=8192)(escape)


def _escaped(value: object) -> Markup:
    """As `escape`. Pages repeat the same few titles and words a million times."""
    if type(value) is Markup:
        return value
    return _escaped_text(value) if type(value) is str and len(value) < 200 else escape(value)


class _QuickTemplate(Template):
    @classmethod
    def from_code(cls, *arguments: Any, **options: Any) -> Template:
        template = super().from_code(*arguments, **options)
        template.root_render_func.__globals__["escape"] = _escaped
        return template


def _functions_of(*modules: ModuleType) -> dict[str, Any]:
    """The public ones that each defines."""
    return {
        name: value
        for module in modules
        for name, value in vars(module).items()
        if getattr(value, "__module__", None) == module.__name__ and not name.startswith("_")
    }


def rooted(part: Markup, root: str) -> Markup:
    """A part that was rendered with ROOT_MARK, for a page under `root`."""
    return Markup(str(part).replace(ROOT_MARK, root))


def paginate(
    first: str, items: Sequence[T], size_of: Callable[[T], int]
) -> list[tuple[str, list[T], tuple[str, int, int]]]:
    """Each page's address, items and pager. It is within PAGE_BYTES unless it has one item."""
    pages: list[list[T]] = [[]]
    filled = 0
    for item in items:
        size = size_of(item)
        if pages[-1] and filled + size > PAGE_BYTES:
            pages.append([])
            filled = 0
        pages[-1].append(item)
        filled += size
    numbered = enumerate(pages, start=1)
    return [(addresses.page(first, n), page, (first, n, len(pages))) for n, page in numbered]


class Publisher:
    def __init__(
        self,
        standings: Standings,
        settings: SiteSettings,
        folder: SiteFolder,
        material: MaterialPages,
    ) -> None:
        self.standings, self.registry, self.settings = standings, standings.registry, settings
        self.folder, self._material = folder, material
        self.by_operation = grouped(standings.comparisons, lambda c: c.operation)
        self.projects = name_holders(self.registry)
        self.counted = best_backed(standings.comparisons)
        self.colours, self.revisions = Colours(standings.comparisons), RevisionCharts(standings)
        self.absences = Absences(standings.comparisons)
        self.across_gpus = {
            operation: tables
            for operation, own in self.by_operation.items()
            if (tables := gpu_tables(own, standings))
        }
        self.topics = read_topics(self.registry.root)
        self.topic_of = {o: self.topics.of(o.title, o.family) for o in self.registry.all(Operation)}
        self.page_of: dict[Comparison, str] = {}
        """The page that shows each comparison, known once the operations' pages are laid out."""
        self.topic_views: dict[tuple[Topic, str], str] = {}
        """By a device's address, the topic's best page for it."""
        self.families: dict[str, str] = {}
        """Where each family is in the index of operations."""
        self._templates = Environment(
            loader=_Unindented([Path(__file__).parent / "templates", THEME]),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            auto_reload=False,
        )
        self._templates.template_class = _QuickTemplate
        # Helpers are filters, which Jinja calls at a fraction of the cost of a function.
        self._templates.filters |= {
            **_functions_of(boards, ranges),
            **_functions_of(formatting, fragments, installing, leads, qualification, wording),
            **{f"{name}_address": helper for name, helper in _functions_of(addresses).items()},
            "anchor": addresses.anchor,
            "short_description": short_description,
            "digits": addresses.digits,
            "comparison_address": self.address_of,
            "lead_words": lambda table: leads.lead_words(table, standings, self.projects),
            "workload_words": cache(wording.workload_words),
            "size_words": cache(wording.size_words),
            "unshown_sizes": cache(fragments.unshown_sizes),
            "unshown_words": cache(fragments.unshown_words),
            "device": lambda comparison: standings.device(comparison.environment),
            "absent_from_all": self.absences.from_all,
            "absences": self.absences.counts,
            "topics": self._topics_of,
            "dispute_tag": lambda entry: fragments.dispute_tag(entry, standings.notices),
            "caveat_tag": fragments.CaveatTags(standings.comparisons).of,
            "contender": contender_of,
            "roofline": lambda entry: standings.rooflines.of(entry.run),
            "capitalize_first": lambda text: text[:1].upper() + text[1:],
            "is_stale": lambda run: is_stale(run, settings.now),
        }
        self._templates.globals = {
            "range": range,
            "example_query": example_query(standings, self.topics),
            "site": settings,
            "standings": standings,
            "projects": self.projects,
            "families": self.families,
            "across_gpus": self.across_gpus,
            "timed_kernels": {entry.implementation for entry in standings.entries.values()},
            "colours": self.colours,
            "revised": self.revisions,
            "topic_of": self.topic_of,
            "topic_views": self.topic_views,
        }
        self._template = cache(self._load)
        self._chrome: dict[str, _Chrome] = {}

    def address_of(self, comparison: Comparison) -> str:
        return f"{self.page_of[comparison]}#{addresses.anchor(comparison)}"

    def _topics_of(self, comparisons: Iterable[Comparison]) -> list[Topic]:
        """The commonest first."""
        counts = Counter(self.topic_of[comparison.operation] for comparison in comparisons)
        return [topic for topic, _ in counts.most_common()]

    def render(self, template: str, **values: Any) -> Markup:
        return Markup(self._template(template).render(values))

    def _load(self, name: str) -> Template:
        template = self._templates.get_template(name if "." in name else f"{name}.html")
        # Jinja copies these for every page, and its own chain of maps is slow to copy.
        template.globals = self._templates.globals
        return template

    def mkdocs_page(self, address: str, template: str, title: str, **values: Any) -> None:
        html = self.render(template, root=addresses.root_from(address), title=title, **values)
        self._material.add(address, title, str(html))

    def jinja_page(self, address: str, template: str, title: str, **values: Any) -> None:
        """A page of a kind that there are too many of for MkDocs."""
        root = addresses.root_from(address)
        if root not in self._chrome:
            settings = self.settings
            site = {
                "site_name": settings.name,
                "repository": settings.repository,
                "built": settings.now.date(),
            }
            parts = (
                self.render(f"partials/ledger-{part}", root=root, **site)
                for part in _Chrome._fields
            )
            self._chrome[root] = _Chrome(*parts)
        values |= {"root": root, "title": title, "chrome": self._chrome[root]}
        self.folder.write(address, self._template(template).render(values))
