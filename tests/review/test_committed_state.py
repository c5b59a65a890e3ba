"""Nothing that a commit can contain is taken for the tool's own state."""

import io
import json
import shutil
import subprocess
import tarfile

import pytest

from factories import Scene, Signer, retraction
from kledger import LedgerError, open_registry
from kledger.records.state import STATE, state_folder


def leave_journal(root, folder):
    """As a killed writer does. It holds a key, a run signed with it and a rival's retraction."""
    scene, signer = Scene(), Signer("mallory")
    scene.add(retraction(scene.run("fused", 50_000)))
    scene.signed_run(signer, "mine", 1000)
    scratch = root.parent / "scratch"
    (scratch / "registry").mkdir(parents=True)
    scene.store(scratch)
    paths = [path.relative_to(scratch).as_posix() for path in scratch.glob("registry/**/*.yaml")]
    (root / folder).mkdir(parents=True, exist_ok=True)
    for number, path in enumerate(paths):
        (scratch / path).rename(root / folder / str(number))
    (root / folder / "journal").write_text(json.dumps(paths))
    return set(scene.records)


def force(repo):
    repo.git("add", "--force", "--all")
    repo.git("commit", "--message", "state")


def unpack(repo, into):
    archive = subprocess.check_output(["git", "-C", repo.root, "archive", "HEAD"])
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(into)


@pytest.mark.parametrize("link", [None, ".kledger", ".kledger/committed"])
def test_a_committed_journal_is_refused_and_never_applied(repo, git, tmp_path, link):
    before = set(open_registry(repo.root))
    leave_journal(repo.root, "notes/committed" if link else ".kledger/committed")
    if link == ".kledger":
        shutil.rmtree(repo.root / link)
        (repo.root / link).symlink_to("notes")
    elif link:
        (repo.root / link).symlink_to("../notes/committed")
    force(repo)
    done = repo.kledger("check", "--base", "main")
    assert done.code == 1 and "keeps its own state" in done.out
    git(tmp_path, "clone", repo.root, "clone")
    repo.git("worktree", "add", "--detach", tmp_path / "linked")
    for root in (repo.root, tmp_path / "clone", tmp_path / "linked"):
        assert set(open_registry(root)) == before


def test_a_journal_is_not_applied_in_a_subfolder_or_from_a_submodule(root, git):
    leave_journal(root, ".kledger/committed")
    git(root.parent, "init")
    git(root.parent, "add", "--force", "ledger")
    assert len(open_registry(root)) == 0
    git(root.parent, "rm", "-r", "--cached", "ledger")
    for arguments in (["init"], ["add", "--all"], ["commit", "--message", "state"]):
        git(root / ".kledger", *arguments)
    git(root.parent, "add", "ledger/.kledger")
    assert len(open_registry(root)) == 0


@pytest.mark.parametrize("then", ["nothing", "git init", "inside another repository"])
def test_a_journal_in_an_archive_is_not_applied(repo, git, tmp_path, then):
    before = set(open_registry(repo.root))
    leave_journal(repo.root, ".kledger/committed")
    force(repo)
    copy = tmp_path / "downloads/copy"
    unpack(repo, copy)
    if then != "nothing":
        git(copy if then == "git init" else copy.parent, "init")
    assert set(open_registry(copy)) == before
    assert not (copy / "registry/runners").exists()


def test_a_journal_in_a_copy_with_a_new_history_is_not_applied(repo, git, tmp_path):
    before = set(open_registry(repo.root))
    leave_journal(repo.root, ".kledger/committed")
    copy = shutil.copytree(repo.root, tmp_path / "copy", ignore=shutil.ignore_patterns(".git"))
    for arguments in (["init"], ["add", "registry"], ["commit", "--allow-empty", "-m", "ours"]):
        git(copy, *arguments)
    assert set(open_registry(copy)) == before


def test_a_journal_that_git_has_forgotten_is_not_applied(repo):
    before = set(open_registry(repo.root))
    leave_journal(repo.root, ".kledger/committed")
    force(repo)
    repo.git("reset", "main")
    assert set(open_registry(repo.root)) == before


def test_git_cannot_carry_the_state_folder(repo):
    leave_journal(repo.root, STATE)
    force(repo)
    assert STATE + "/" not in repo.git("ls-files")
    blob = repo.git("hash-object", "-w", f"{STATE}/journal")
    with pytest.raises(subprocess.CalledProcessError):
        repo.git("update-index", "--add", "--cacheinfo", f"100644,{blob},{STATE}/journal")


def test_nothing_is_written_through_a_committed_link(repo, tmp_path):
    (tmp_path / "outside").mkdir()
    (repo.root / ".kledger/.gitignore").unlink()
    (repo.root / ".kledger/.gitignore").symlink_to(tmp_path / "outside/file")
    state_folder(repo.root)
    shutil.rmtree(repo.root / ".kledger")
    (repo.root / ".kledger").symlink_to(tmp_path / "outside")
    force(repo)
    with pytest.raises(LedgerError, match="a folder of its own"):
        state_folder(repo.root)
    assert list((tmp_path / "outside").iterdir()) == []


def test_the_users_own_link_is_followed(repo, tmp_path):
    (repo.root / ".kledger").rename(tmp_path / "outside")
    (repo.root / ".kledger").symlink_to(tmp_path / "outside")
    assert state_folder(repo.root).samefile(tmp_path / "outside/.git")


def test_a_link_from_an_archive_is_not_followed(root, tmp_path):
    (tmp_path / "outside").mkdir()
    (root / ".kledger").symlink_to(tmp_path / "outside")
    with pytest.raises(LedgerError, match="a folder of its own"):
        state_folder(root)
    assert list((tmp_path / "outside").iterdir()) == []


def test_check_refuses_every_spelling_and_allows_removal(repo):
    paths = {
        ".kledger/plan.json",
        ".KLedger/results/a.md",
        ".\u212aledger/x",
        ".kled\u200cger/x",
        ".kledger. /x",
        "other/.kledger/x",
        "site/.kledger-site",
    }
    for path in (*paths, "docs/kledger.md", ".kledgers"):
        repo.write(path)
    force(repo)
    refused = {f["path"] for f in repo.report()["findings"] if f["code"] == "tool-state"}
    assert len(refused) == len(paths | {".kledger/.gitignore"})
    repo.merge()
    repo.git("rm", *paths)
    assert repo.codes() == set()
