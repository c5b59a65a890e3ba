"""What makes two implementations the same code, or revisions of it, whatever their names say."""

import re
from collections.abc import Hashable, Iterator
from functools import cache

from kledger.ranking.code_similarity import Ngrams, ngrams_of, without_layout
from kledger.records.canonical import content_digest
from kledger.records.definitions import COMPILED, Implementation, Operation
from kledger.records.languages import defines, parsed
from kledger.records.sources import Sources

GENERIC_SYMBOLS = {None, "run", "ModelNew", "Model"}
NUMBER_IN_NAME = re.compile(r"[-_.]v(\d{1,9})(?=$|-)")


def unversioned_name(kernel: Implementation) -> str:
    return NUMBER_IN_NAME.sub("", kernel.name)


def identities(kernel: Implementation, is_published: bool) -> Iterator[Hashable]:
    """What its revisions share. Two people's `kernel.py` are rivals, so each names an owner."""
    people = [kernel.repository, *(n for one in kernel.authors for n in (one.name, one.github))]
    owners = [kernel.project_name] if kernel.project_name else list(filter(None, people))
    file = kernel.entry_path or kernel.file_name
    marks: list[Hashable] = [("name", unversioned_name(kernel))]
    if not file and kernel.symbol not in GENERIC_SYMBOLS:
        marks.append(("symbol", str(kernel.symbol).casefold()))
    # In a published collection, every solution may be main.py.
    if file and not is_published:
        marks.append(("file", file, kernel.symbol))
    return ((owner, kernel.interface, mark) for owner in owners or [""] for mark in marks)


class Code:
    """Reads each file once."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self.forms, self._ngrams = cache(self._forms), cache(self._ngrams_of)
        self._plain = cache(self._without_layout)

    def _forms(self, kernel: Implementation) -> list[object]:
        """Each way in which the record points to code. The first is what a runner would run."""
        found: list[object] = []
        if tree := self._sources.tree(kernel.tree_digest):
            found.append(frozenset(tree.values()))
        elif kernel.tree_digest:
            found.append(kernel.tree_digest)
        # The entry file alone says nothing of a tree, whose fault may be fixed in another file.
        if kernel.source_digest and not tree:
            found.append(frozenset([kernel.source_digest]))
        if files := self._sources.files_of(kernel):
            found.append(frozenset(content_digest(self._plain(*file)) for file in files.items()))
        return found

    def forms_that_ran(self, kernel: Implementation) -> list[object]:
        forms = self.forms(kernel)
        return forms if self._sources.files_of(kernel) else forms[:1]

    def is_same_entry(self, claimed: Implementation, wrong: Implementation) -> bool:
        """Whether a verdict on `wrong` holds for `claimed`, which has the same code.

        It may hold several kernels, but only the files can show it: a record that names none, or
        one that they do not define, may mean any. A runner did call what `wrong` names.
        """
        if wrong.interface == COMPILED != claimed.interface:
            return False  # The compiler may be at fault. No compiler fixes a wrong kernel.
        if any(claimed.libraries.get(name, pin) != pin for name, pin in wrong.libraries.items()):
            return False  # So may a library, of which this pins another version.
        if not (claimed.called_name and wrong.called_name):
            return len({self._entry_file(claimed), self._entry_file(wrong)} - {None}) < 2
        if self._sources.files_of(claimed) is None:
            return claimed.called_name == wrong.called_name
        return self._definition(claimed) in (None, self._definition(wrong))

    def share(self, part: Implementation, whole: Implementation, operation: Operation) -> float:
        """How much of the code of `part` is in `whole`. Anyone starts from the reference's."""
        own = self._ngrams(part, operation)
        return len(own & self._ngrams(whole, operation)) / len(own) if own else 0.0

    def _ngrams_of(self, kernel: Implementation, operation: Operation) -> Ngrams:
        files = self._sources.files_of(kernel) or {}
        found = frozenset().union(*(ngrams_of(self._plain(*f, True)) for f in files.items()))
        reference = operation.reference
        return found - ngrams_of(
            self._plain("reference.py", reference.digest, True) if reference else b""
        )

    def _without_layout(self, path: str, digest: str, loosely: bool = False) -> bytes:
        return without_layout(path, self._sources.read(digest) or digest.encode(), loosely)

    def _entry_file(self, kernel: Implementation) -> bytes | None:
        path = kernel.entry_path or ""
        digest = (self._sources.tree(kernel.tree_digest) or {}).get(path)
        return self._plain(path, digest) if digest else None

    def _definition(self, kernel: Implementation) -> tuple[bytes, str] | None:
        """The code of the file that defines its entry point, and the name there."""
        name = (kernel.called_name or "").partition(".")[0]
        files = self._sources.files_of(kernel) or {}
        for path in sorted(files, key=lambda path: (path != kernel.entry_path, files[path])):
            if defines(content := self._sources.read(files[path]) or b"", name):
                # By its content, so that the file's name changes nothing.
                return without_layout("kernel.py" if parsed(content) else "kernel.c", content), name
        return None
