"""Whether a merged record is the submitter's own. It goes by names, so it can only warn."""

from collections.abc import Iterable
from functools import cached_property

from kledger import git
from kledger.records.definitions import Implementation, Project
from kledger.records.listing import REGISTRY, digest_in_name
from kledger.records.notices import Attestation
from kledger.records.record import Author, Record
from kledger.records.runs import Run
from kledger.review.proposal import Proposal, records_in


class Ownership:
    """Give it records as they are merged: the same pull request may rewrite their authors.

    So may an earlier one. A record is somebody's only if it was theirs when it was first added too.
    """

    def __init__(self, proposal: Proposal, login: str | None) -> None:
        """`login` is the pull request's author, where that is known."""
        self._proposal, self._login = proposal, _names([login])
        self._originals: dict[Record, Record] = {}

    def is_proven(self, merged: Record) -> bool:
        """GitHub's login is the one name that a submitter cannot write."""
        return self._is_of(self._login, merged)

    def is_own(self, merged: Record, added: Record) -> bool:
        addition = self._in_branch.get(added.short)
        submitter = addition.author if addition else self._user
        return self._is_of(_all_names(added.authors) | _person(submitter) | self._login, merged)

    def owner(self, merged: Record) -> str:
        authors = _authors(self._original(merged))
        if stated := ", ".join(map(str, authors)) or self._source(merged):
            return stated
        addition = self._in_base.get(merged.short)
        return addition.author.name if addition else "another"

    def _is_of(self, claimed: set[str], merged: Record) -> bool:
        return self._names_one_of(claimed, merged) and self._names_one_of(
            claimed, self._original(merged)
        )

    def _names_one_of(self, claimed: set[str], record: Record) -> bool:
        if self._login and (logins := _logins(record)):
            return not self._login.isdisjoint(logins)
        # What is merged is out of the submitter's reach too, so its names can stand for a login.
        if authors := _authors(record):
            return not claimed.isdisjoint(_all_names(authors))
        addition = None if self._source(record) else self._in_base.get(record.short)
        return addition is not None and not claimed.isdisjoint(_person(addition.author))

    def _original(self, merged: Record) -> Record:
        if merged not in self._originals:
            first = self._in_base.get(merged.short)
            if first and first.is_touched_since:
                files = git.read_files(self._proposal.root, first.commit, [first.path])
                self._originals[merged] = next(records_in(files), merged)
        return self._originals.setdefault(merged, merged)

    def _source(self, record: Record) -> str | None:
        return record.published_by if isinstance(record, Run) else self._imported.get(record)

    @cached_property
    def _imported(self) -> dict[Record, str]:
        """A source's kernels and their projects are not the importer's own."""
        before = self._proposal.before
        kernels = {
            kernel: run.published_by
            for run in before.all(Run)
            if run.published_by
            and (kernel := before.find(run.implementation_digest, Implementation))
        }
        names = {kernel.project_name: source for kernel, source in kernels.items()}
        projects = [(p, names[p.name]) for p in before.all(Project) if p.name in names]
        return dict([*kernels.items(), *projects])

    @cached_property
    def _in_base(self) -> dict[str, git.Addition]:
        return self._additions(self._proposal.base)

    @cached_property
    def _in_branch(self) -> dict[str, git.Addition]:
        return self._additions(f"{self._proposal.base}..HEAD")

    def _additions(self, commits: str) -> dict[str, git.Addition]:
        """By short digest, so that moving or copying a file makes it nobody else's."""
        return git.first_additions(
            self._proposal.root, commits, REGISTRY, lambda path: digest_in_name(path) or path
        )

    @cached_property
    def _user(self) -> git.Person | None:
        return git.user(self._proposal.root)


def _authors(record: Record) -> list[Author]:
    return [Author(record.author)] if isinstance(record, Attestation) else record.authors


def _names(names: Iterable[str | None]) -> set[str]:
    return {name.strip().removeprefix("@").casefold() for name in names if name}


def _logins(record: Record) -> set[str]:
    return _names(author.github for author in record.authors)


def _all_names(authors: Iterable[Author]) -> set[str]:
    return _names(name for author in authors for name in (author.name, author.github))


def _person(person: git.Person | None) -> set[str]:
    return _names([person.name, person.email, person.login]) if person else set()
