"""Who stands behind a run or a project. It decides what counts in badges and summaries."""

from datetime import datetime
from enum import IntEnum

from kledger.formatting import slug
from kledger.records.definitions import Project
from kledger.records.notices import Acceptance
from kledger.records.registry import Registry
from kledger.records.runs import Run


class Backing(IntEnum):
    submitter = 0
    named_source = 1
    """It names a published source, in a registry whose maintainers have accepted nothing yet."""
    checked = 2
    """Maintainers accepted it, or a runner signed it."""


class Backers:
    def __init__(self, registry: Registry) -> None:
        self._accepted = accepted(registry)
        self._has_acceptances = bool(registry.all(Acceptance))

    def of(self, run: Run, is_signed: bool) -> Backing:
        if is_signed or run.digest in self._accepted:
            return Backing.checked
        is_named = run.published_by and not self._has_acceptances
        return Backing.named_source if is_named else Backing.submitter


def accepted(registry: Registry) -> dict[str, datetime]:
    """The digests that are accepted now, and since when."""
    since: dict[str, datetime] = {}
    for one in sorted(registry.all(Acceptance), key=lambda a: (a.issued_at, a.is_withdrawal)):
        for digest in one.records:
            if one.is_withdrawal:
                since.pop(digest, None)
            else:
                since[digest] = one.issued_at
    return since


def name_holders(registry: Registry) -> dict[str, Project]:
    """The project that each name means. Names with one slug share a badge, so they are one name."""
    since = accepted(registry)

    def claim(project: Project) -> tuple[float, bool]:
        at = since.get(project.digest)
        return at.timestamp() if at else float("-inf"), project.url is not None

    strongest_first = sorted(registry.all(Project), key=claim, reverse=True)
    by_slug = {slug(project.name): project for project in reversed(strongest_first)}
    return {project.name: by_slug[slug(project.name)] for project in strongest_first}
