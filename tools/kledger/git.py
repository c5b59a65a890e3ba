"""All of git."""

import os
import posixpath
import re
import subprocess
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Literal

from kledger.errors import LedgerError

# A commit hook inherits these, and they would point every call at the hook's repository.
_REPOSITORY_VARIABLES = {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX"}
# A commit can hold a folder that looks like a bare repository, with a configuration of its own.
_OPTIONS = "--literal-pathspecs", "-c", "safe.bareRepository=explicit"
_PLAIN_MODES = {"100644", "100755", "000000"}
_UNSHALLOW = "run: git fetch --unshallow (in a workflow, give actions/checkout fetch-depth: 0)"


class GitError(LedgerError):
    """git refused, or is not installed."""


@dataclass(frozen=True)
class Commit:
    sha: str
    committed_at: datetime


@dataclass(frozen=True)
class FileChange:
    """`path` is relative to the folder that was asked about, and starts with ../ outside it."""

    path: str
    status: Literal["added", "modified", "deleted", "untracked"]
    is_plain_file: bool = True
    """False for a symbolic link or a submodule."""


@dataclass(frozen=True)
class Person:
    name: str
    email: str

    @property
    def login(self) -> str | None:
        """On GitHub, where the address is the private one that GitHub gives."""
        found = re.fullmatch(r"(?:\d+\+)?([A-Za-z0-9-]+)@users\.noreply\.github\.com", self.email)
        return found[1] if found else None


def run(folder: Path, *arguments: str, stdin: bytes = b"", index: Path | None = None) -> bytes:
    environment = {k: v for k, v in os.environ.items() if k not in _REPOSITORY_VARIABLES}
    environment |= {"GIT_INDEX_FILE": str(index)} if index else {}
    command = ["git", *_OPTIONS, "-C", str(folder), *arguments]
    try:
        done = subprocess.run(command, input=stdin, capture_output=True, env=environment)
    except FileNotFoundError:
        raise GitError("git is not installed, and this command needs it") from None
    if done.returncode:
        raise GitError(f"{folder}: git {arguments[0]}: {os.fsdecode(done.stderr).strip()}")
    return done.stdout


def text(folder: Path, *arguments: str) -> str:
    return os.fsdecode(run(folder, *arguments)).strip()


def is_shallow(folder: Path) -> bool:
    return text(folder, "rev-parse", "--is-shallow-repository") == "true"


def last_commit(folder: Path, path: str) -> Commit | None:
    """The newest commit that changed `path`, if git tracks it."""
    found = text(folder, "log", "-1", "--no-show-signature", "--format=%H %ct", "--", path)
    if not found:
        return None
    sha, seconds = found.split()
    return Commit(sha, datetime.fromtimestamp(int(seconds), UTC))


def require_history(folder: Path, needed_for: str) -> None:
    """Stop unless `folder` is the top of a clone with all its commits."""
    if not (folder / ".git").exists():
        advice = "give the top folder of a clone, not a part of it or an archive"
        raise GitError(f"{folder}: has no git history, which {needed_for}; {advice}")
    if is_shallow(folder):
        advice = "run `git fetch --unshallow` in it"
        raise GitError(f"{folder}: is a shallow clone, and its history {needed_for}; {advice}")


def written_files(folder: Path) -> Iterator[tuple[Commit, str, str]]:
    """Each commit of HEAD's own line, oldest first, with each path and blob that it wrote."""
    options = "--no-show-signature", "--first-parent", "--reverse", "--root", "--format=%H %ct"
    changes = "--raw", "--no-abbrev", "--no-renames", "--diff-filter=AM"
    fields = iter(_fields(folder, "log", "-z", *options, *changes))
    for words in map(str.split, fields):
        if len(words) == 2:
            commit = Commit(words[0], datetime.fromtimestamp(int(words[1]), UTC))
        else:
            yield commit, next(fields), words[3]


def sizes(folder: Path, blobs: Iterable[str]) -> dict[str, int]:
    reply = run(folder, "cat-file", "--batch-check", stdin="\n".join(blobs).encode())
    return {blob: int(size) for blob, _, size in map(str.split, reply.decode().splitlines())}


def clean_commit(folder: Path) -> str | None:
    """The commit that is checked out, if it holds the folder just as it is.

    A lone file has none: its digest names it, and it is no new revision at each later commit.
    """
    if not folder.is_dir():
        return None
    try:
        changed = _fields(folder, "status", "--porcelain", "-z", "-uall", "--", ".")
        is_clean = all("__pycache__/" in line for line in changed)
        is_tracked = _fields(folder, "ls-files", "-z", "--", ".")
        return text(folder, "rev-parse", "HEAD") if is_clean and is_tracked else None
    except GitError:
        return None


def read_files(folder: Path, commit: str, paths: Iterable[str]) -> dict[str, bytes]:
    """The content in `commit` of each path, relative to `folder`, that is a file there."""
    wanted = [path for path in paths if "\n" not in path]
    request = b"".join(os.fsencode(f"{commit}:./{path}\n") for path in wanted)
    reply = run(folder, "cat-file", "--batch", stdin=request)
    files, position = {}, 0
    for path in wanted:
        end = reply.index(b"\n", position)
        header, position = reply[position:end].split(), end + 1
        if header[-1].isdigit():
            length = int(header[-1])
            if header[1] == b"blob":
                files[path] = reply[position : position + length]
            position += length + 1
    return files


def write_files(repository: Path, commit: str, folder: Path) -> None:
    """All of `commit`, with the submodules that are checked out. The repository is not changed."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="kledger-") as scratch:
        index = Path(scratch, "index")
        run(repository, "read-tree", "--no-recurse-submodules", commit, index=index)
        run(repository, "checkout-index", "--all", f"--prefix={folder}/", index=index)
    for entry in _fields(repository, "ls-tree", "-r", "-z", commit):
        _, kind, sha, path = entry.replace("\t", " ", 1).split(" ", 3)
        if kind == "commit" and (repository / path / ".git").exists():
            write_files(repository / path, resolve(repository / path, sha), folder / path)


def renames(repository: Path, commit: str) -> dict[str, str]:
    """The path in `commit` of each file that has since been moved."""
    fields = _fields(
        repository, "diff", "--name-status", "-z", "-M", "--diff-filter=R", commit, "--"
    )
    return dict(zip(fields[2::3], fields[1::3], strict=True))


def top(folder: Path) -> Path:
    return folder.resolve().joinpath(*[".."] * prefix(folder).count("/")).resolve()


def _fields(folder: Path, *arguments: str) -> list[str]:
    return os.fsdecode(run(folder, *arguments)).split("\0")[:-1]


def prefix(folder: Path) -> str:
    """The path of `folder` from the top of its repository: empty, or ending in a slash."""
    return os.fsdecode(run(folder, "rev-parse", "--show-prefix")).removesuffix("\n")


def setting(folder: Path, name: str) -> str | None:
    """A value of git's configuration. None where it is unset, or there is no git."""
    try:
        return text(folder, "config", "--get", name) or None
    except GitError:
        return None


def origin(folder: Path) -> str | None:
    return public_address(setting(folder, "remote.origin.url") or "")


def public_address(remote: str) -> str | None:
    """The https address of a remote, without any login or token."""
    remote = re.sub(r"^(?:ssh://)?git@([^:/]+)(?::\d+/|[:/])", r"https://\1/", remote)
    return re.sub("//[^/]*@", "//", remote, count=1) if remote.startswith("https://") else None


def resolve(folder: Path, ref: str) -> str:
    """The full SHA of the commit that `ref` names."""
    try:
        return text(folder, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
    except GitError:
        here = folder.resolve()
        if not any((above / ".git").exists() for above in (here, *here.parents)):
            advice = "work in a clone, or run git init and commit first"
            raise GitError(f"{folder} is not in a git repository; {advice}") from None
        advice = "run git fetch, and name a branch that git branch --all lists"
        if is_shallow(folder):
            advice = f"this clone is shallow, so {_UNSHALLOW}, then fetch that branch"
        raise GitError(f'git knows no commit by the ref "{ref}"; {advice}') from None


def merge_base(folder: Path, ref: str) -> str:
    """The commit at which HEAD left `ref`."""
    commits = resolve(folder, ref), resolve(folder, "HEAD")
    try:
        return text(folder, "merge-base", *commits)
    except GitError:
        if is_shallow(folder):
            message = f"this clone is too shallow to tell where HEAD left {ref}; {_UNSHALLOW}"
        else:
            message = f"HEAD and {ref} share no history; name the branch that this one came from"
        raise GitError(message) from None


def changes(folder: Path, old: str, new: str | None = None) -> list[FileChange]:
    """What differs between two commits, in the whole repository. A rename is two changes.

    With no `new`, the other side is the working tree, with the files that git does not ignore.
    """
    inside, root = prefix(folder), top(folder)
    commits = [resolve(folder, ref) for ref in (old, new) if ref]
    raw = _fields(
        root, "diff", "--raw", "-z", "--no-renames", "--ignore-submodules=dirty", *commits
    )
    found = {}
    for header, path in zip(raw[::2], raw[1::2], strict=True):
        _, mode, _, _, letter = header.split()
        found[path] = FileChange(
            _from(inside, path),
            "added" if letter == "A" else "deleted" if letter == "D" else "modified",
            mode in _PLAIN_MODES,
        )
    if new is None:
        for path in _fields(root, "ls-files", "-z", "--others", "--exclude-standard"):
            # git lists a repository within this one as a folder.
            is_plain = not path.endswith("/") and not (root / path).is_symlink()
            found.setdefault(
                path, FileChange(_from(inside, path.rstrip("/")), "untracked", is_plain)
            )
    return sorted(found.values(), key=lambda change: change.path)


def _from(inside: str, path: str) -> str:
    if path.startswith(inside):
        return path.removeprefix(inside)
    return posixpath.relpath(f"/{path}", f"/{inside}")


def tracked_files(folder: Path) -> list[str]:
    """Those under `folder`. A link or a submodule counts as one file."""
    return _fields(folder, "ls-files", "-z")


def ignored_files(folder: Path, under: str, whole_folders: bool = False) -> list[str]:
    options = ["--others", "--ignored", "--exclude-standard", *["--directory"] * whole_folders]
    return _fields(folder, "ls-files", "-z", *options, "--", under)


def ignored_among(folder: Path, names: Collection[str]) -> set[str]:
    """Those of these files under `folder` that git ignores, in a repository within it too."""
    folder = folder.resolve()
    holders = {above for name in names for above in PurePosixPath(name).parents[:-1]}
    inner = [f"{one}/" for one in holders if (folder / one / ".git").exists()]
    ignored = {start + name for start in inner for name in _ignored(folder / start, ["."])}
    ignored |= set(_ignored(folder, {name.partition("/")[0] for name in names}))
    folders = tuple(name for name in ignored if name.endswith("/"))
    return {name for name in names if name in ignored or name.startswith(folders)}


def _ignored(folder: Path, paths: Collection[str]) -> list[str]:
    """A .gitignore holds without a repository too: in an archive, or a clone that git refuses."""
    above = [folder, *folder.parents]
    listing = "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--", *paths
    tops = [one for marker in (".git", ".gitignore") for one in above if (one / marker).exists()]
    if not (tops or any(any((folder / path).rglob(".gitignore")) for path in paths)):
        return []
    try:
        return _fields(folder, *listing)
    except GitError:
        with TemporaryDirectory(prefix="kledger-") as empty:
            run(Path(empty), "init", "--quiet")
            return _fields(
                folder, f"--git-dir={empty}/.git", f"--work-tree={[*tops, folder][0]}", *listing
            )


@dataclass
class Addition:
    commit: str
    author: Person
    path: str
    is_touched_since: bool


def first_additions(
    folder: Path, commits: str, under: str, identity: Callable[[str], str]
) -> dict[str, Addition]:
    """Of the range `commits`. Paths with one `identity` are one file, moved or copied."""
    # A merge can hold edits that neither parent has, and -c lists those.
    options = "-c", "--topo-order", "--diff-filter=AM", "--format=/%H%n%aN%n%aE"
    first: dict[str, Addition] = {}
    commit, author = "", Person("", "")
    for field in _log_of_names(folder, *options, commits, "--", under):
        if field.startswith("/"):  # No path does, so that marks a commit's header.
            commit, *person = field[1:].split("\n", 2)
            author = Person(*person)
        elif field:
            key = identity(field)
            first[key] = Addition(commit, author, field, is_touched_since=key in first)
    return first


def added_in(folder: Path, commits: str, under: str) -> set[str]:
    """The files that a commit or a range added. A merge adds all that its branch did."""
    options = "--first-parent", "--diff-filter=A", "--format=", *([] if ".." in commits else ["-1"])
    return set(_log_of_names(folder, *options, "--end-of-options", commits, "--", under))


def _log_of_names(folder: Path, *arguments: str) -> list[str]:
    options = "--no-show-signature", "--no-renames", "--relative", "--name-only"
    fields = _fields(folder, "log", "-z", *options, *arguments)
    return [field.removeprefix("\n") for field in fields]


def user(folder: Path) -> Person | None:
    """Who a commit made now would name as its author."""
    try:
        identity = text(folder, "-c", "user.useConfigOnly=true", "var", "GIT_AUTHOR_IDENT")
    except GitError:
        return None
    name, _, rest = identity.partition(" <")
    return Person(name, rest.partition(">")[0])
