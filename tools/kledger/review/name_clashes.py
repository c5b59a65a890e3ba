"""New or renamed records that take a name which somebody else's record has."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from kledger.formatting import plural, slug
from kledger.ranking.backing import name_holders
from kledger.ranking.standings import Standings
from kledger.records.definitions import Implementation, Operation, Project
from kledger.records.findings import FieldFault
from kledger.records.notices import Acceptance
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.review.ownership import Ownership
from kledger.review.warnings import RecordWarning, warning

_NAME, _TITLE = ("metadata", "name"), ("metadata", "title")


class NameClashes:
    def __init__(self, merged: Registry, after: Standings, ownership: Ownership) -> None:
        """`merged` is the whole base, since a name is taken across groups."""
        self._merged, self._after, self._ownership = merged, after, ownership
        self._holders = {slug(name): holder for name, holder in name_holders(merged).items()}
        self._of_project: dict[str, list[Implementation]] = defaultdict(list)
        self._titled: dict[tuple[str, str], list[Implementation]] = defaultdict(list)
        for kernel in merged.all(Implementation):
            self._of_project[slug(kernel.project_name or "")].append(kernel)
            self._titled[kernel.operation_digest, _plain(kernel.title)].append(kernel)

    def warnings(self, changed: Sequence[Record]) -> Iterator[RecordWarning]:
        holders = name_holders(self._after.registry)
        backed = {
            entry.implementation
            for entry in self._after.entries.values()
            if entry.run.published_by or self._after.signed_runs.signer(entry.run)
        }
        joining: dict[str, list[Implementation]] = defaultdict(list)
        for record in changed:
            was = self._merged.find(record.digest, Record)
            if isinstance(record, Project) and not (was and was.name == record.name):
                yield from ((record, f) for f in self._project(record, holders[record.name]))
            elif isinstance(record, Operation) and not (was and was.name == record.name):
                yield from ((record, fault) for fault in self._operation(record))
            elif isinstance(record, Acceptance):
                yield from ((record, fault) for fault in self._passed_on(record, holders))
            elif isinstance(record, Implementation):
                if not self._ownership.is_proven(was) if was else record in backed:
                    continue  # It has a warning or a signature already.
                if not (was and was.title == record.title):
                    yield from ((record, fault) for fault in self._title(record))
                if record.project_name not in (None, was and was.labels.get("project")):
                    joining[record.project_name or ""].append(record)
        for name, kernels in joining.items():
            yield from ((kernels[0], fault) for fault in self._joined(name, kernels))

    def _project(self, new: Project, holder: Project) -> Iterator[FieldFault]:
        old = self._holders.get(slug(new.name))
        if old is None or old == new:
            shown = (p for p in self._holders.values() if p != new and _reads_alike(p, new))
            if (old := next(shown, None)) and not self._is_own(old, new):
                message = (
                    f"{old.display_name} loses its name: this project is shown under it too, and "
                    f"{old.name} is by {self._ownership.owner(old)}; choose another"
                )
                yield warning("takes-others-name", ("spec", "name"), message)
            return
        kernels = plural(len(self._of_project[slug(old.name)]), "kernel")
        if holder != new:
            message = (
                f"{old.display_name} ({old.short}) already has the name {old.name}, and keeps it "
                f"and its {kernels}; remove this record, or choose another name. If it is a "
                f"correction, a maintainer runs: kledger accept --project {new.short}"
            )
            yield warning("takes-others-name", _NAME, message)
        elif not self._ownership.is_proven(old):
            message = (
                f"{old.display_name} ({old.short}) loses the name {old.name} to this record, with "
                f"its badge and the links from its {kernels}; choose another name. To correct it, "
                f"have a maintainer run kledger accept --project {old.short} first"
            )
            # A project that is only a name has no link to lose, and imports make such ones.
            yield FieldFault("takes-others-name", _NAME, message, "error" if old.url else "warning")

    def _passed_on(self, cause: Acceptance, holders: dict[str, Project]) -> Iterator[FieldFault]:
        for name, new in {slug(name): holder for name, holder in holders.items()}.items():
            old = self._holders.get(name, new)
            if old != new and {old.digest, new.digest} & {*cause.records}:
                message = (
                    f"{old.display_name} ({old.short}) loses the name {old.name}, its badge and "
                    f"its links to {new.short} ({new.url or 'no address'}); check that it is the "
                    "same project"
                )
                yield warning("takes-others-name", ("spec", "records"), message)

    def _operation(self, new: Operation) -> Iterator[FieldFault]:
        for old in self._merged.named(new.name):
            if old != new and isinstance(old, Operation) and old.reference:
                if not self._is_own(old, new):
                    message = (
                        f"{old.title} ({old.short}), by {self._ownership.owner(old)}, loses its "
                        f"name: kledger bench {old.name} could mean either; choose another"
                    )
                    yield warning("takes-others-name", _NAME, message)
                return

    def _title(self, new: Implementation) -> Iterator[FieldFault]:
        if new.is_reference_of(self._after.registry.get(new.operation_digest, Operation)):
            return  # `bench` files it for everyone, anew for each version of PyTorch.
        same_title = [k for k in self._titled[new.operation_digest, _plain(new.title)] if k != new]
        if same_title and not any(self._is_own(old, new) for old in same_title):
            old = same_title[0]
            message = (
                f"{old.title} ({old.short}), by {self._ownership.owner(old)}, loses its name: "
                "answers would call this kernel the same; give it another title"
            )
            yield warning("takes-others-name", _TITLE, message)

    def _joined(self, name: str, kernels: list[Implementation]) -> Iterator[FieldFault]:
        project = self._holders.get(slug(name))
        theirs: Sequence[Record] = [project] if project else self._of_project[slug(name)]
        if others := [old for old in theirs[:20] if not self._is_own(old, kernels[0])]:
            message = (
                f"this puts {plural(len(kernels), 'kernel')} into somebody else's project: "
                f"{project.display_name if project else name}, by "
                f"{self._ownership.owner(others[0])}, loses each table that they lose; "
                "check that it is that project's code"
            )
            yield warning("joins-others-project", ("metadata", "labels"), message)

    def _is_own(self, old: Record, new: Record) -> bool:
        if new.digest in self._merged:
            return self._ownership.is_proven(old)
        return self._ownership.is_own(old, new)


def _plain(title: str) -> str:
    return " ".join(title.casefold().split())


def _reads_alike(one: Project, other: Project) -> bool:
    return _plain(one.display_name) == _plain(other.display_name)
