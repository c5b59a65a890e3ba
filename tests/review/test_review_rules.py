import shutil

import pytest
from pull_requests import message, rows

import factories
from factories import Signer, implementation
from kledger.formatting import short
from kledger.hardware.catalog import shipped_hardware
from kledger.records.canonical import content_digest
from kledger.records.drafts import read_records


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_untracked_staged_and_committed_changes_get_one_report(repo):
    repo.scene.run("mine", 40_000)
    untracked = repo.report()
    repo.git("add", "--all")
    assert repo.report() == untracked
    repo.commit()
    assert repo.report() == untracked
    assert untracked["findings"] == []
    assert rows(untracked)[0] == ("mine", "", "1", "new first place")


def test_a_branch_that_is_behind_gets_the_report_of_its_merge_commit(repo):
    repo.git("switch", "main")
    repo.scene.run(repo.kernel("theirs", "pass\n"), 30_000)
    edit(repo.file(repo.eager), "name: eager-run", "name: renamed")
    repo.write("tools/tool.py")
    repo.commit()
    repo.git("switch", "topic")
    repo.scene.run("mine", 40_000)
    repo.commit()
    behind = repo.report()
    assert (behind["findings"], behind["edits"]) == ([], [])
    assert rows(behind)[:2] == [("theirs", "1", "1", ""), ("mine", "", "2", "new")]
    repo.git("switch", "--detach", "main")
    repo.git("merge", "--no-ff", "--message", "as GitHub merges", "topic")
    assert repo.report() == behind


@pytest.mark.parametrize("committed", [False, True])
def test_deleting_a_merged_record_points_to_retract(repo, committed):
    repo.file(repo.fused).unlink()
    if committed:
        repo.commit()
    assert "kledger retract" in message(repo.report(), "merged-record-deleted")


@pytest.mark.parametrize("renamed", [False, True])
def test_a_changed_spec_is_refused_even_under_a_matching_name(repo, renamed):
    path = repo.file(repo.fused)
    edit(path, "50000", "5000")
    if renamed:
        path.rename(path.with_name(f"fused-run.{read_records([path])[0].short}.yaml"))
        assert repo.kledger("validate").code == 0
    code = "merged-record-deleted" if renamed else "merged-record-changed"
    assert "kledger retract" in message(repo.report(), code)


def test_deleting_what_others_refer_to_still_gives_a_report(repo):
    repo.scene.run("mine", 40_000)
    repo.store()
    repo.file(repo.scene.protocol).unlink()
    assert repo.codes() == {"merged-record-deleted", "missing-reference"}


@pytest.mark.parametrize("how", ["edited", "renamed", "deleted"])
def test_a_pinned_file_is_add_only(repo, how):
    repo.kernel("mine", "one\n")
    repo.merge()
    [path] = repo.root.rglob("kernel.*.py")
    path.write_text("two\n")
    if how == "renamed":
        path.rename(path.with_name(f"kernel.{short(content_digest(path.read_bytes()))}.py"))
    elif how == "deleted":
        path.unlink()
    assert "kledger retract" in message(repo.report(), "merged-source-changed")


def test_a_record_of_the_same_branch_may_be_taken_back(repo):
    run = repo.scene.run("mine", 40_000)
    repo.commit()
    repo.file(run).unlink()
    assert repo.codes() == set()


def test_a_file_that_is_broken_in_the_base_may_be_removed(repo):
    repo.write("registry/broken.yaml", "kind: [")
    repo.merge()
    assert repo.codes() == {"syntax"}
    (repo.root / "registry/broken.yaml").unlink()
    assert repo.codes() == set()


def test_metadata_edits_pass_and_a_change_of_credit_is_shown_first(repo):
    path = repo.file(repo.fused)
    edit(path, "name: fused-run", "name: better\n  authors: [{github: other}]")
    path.rename(path.with_name(f"better.{repo.fused.short}.yaml"))
    repo.scene.run("mine", 4_000)
    report = repo.report()
    assert [(e["field"], e["after"], e["credit"]) for e in report["edits"]] == [
        ("authors", "[github: other]", True),
        ("name", "better", False),
    ]
    done = repo.check("--format", "markdown")
    assert done.code == 0
    assert done.out.split("### ")[1].startswith("Warnings about other people's results")
    assert done.out.split("### ")[2].startswith("Changes of author or project")


def test_a_copy_at_an_earlier_path_is_shown_as_the_edit_that_it_is(repo):
    kernel = implementation(repo.scene.operation, "fused")
    copy = repo.root / "registry" / f"a.{kernel.short}.yaml"
    shutil.copy(repo.file(kernel), copy)
    edit(copy, "name: fused", "name: fused\n  labels: {project: mine}")
    report = repo.report()
    assert [(e["field"], e["credit"]) for e in report["edits"]] == [("labels.project", True)]
    assert message(report, "duplicate-record")


@pytest.mark.parametrize(
    "path",
    ["tools/a.py", ".github/workflows/a.yml", "schemas/a.json", ".github/a.md", "mkdocs.yml"],
)
def test_records_are_not_mixed_with_tooling(repo, path):
    repo.write(path)
    assert repo.codes() == set()
    repo.scene.run("mine", 40_000)
    assert repo.codes() == {"mixed-change"}
    repo.commit()
    assert [f["path"] for f in repo.report()["findings"]] == [path]


def test_prose_may_come_along_and_a_loose_file_fails_only_once_staged(repo):
    repo.scene.run("mine", 40_000)
    repo.write("README.md")
    repo.commit()
    repo.write("sitecustomize.py")
    assert repo.codes() == {"untracked-file"} and repo.check().code == 0
    repo.git("add", "--all")
    assert repo.codes() == {"mixed-change"}


def test_a_registry_in_a_subfolder_sees_tooling_above_it(repo):
    top, repo.root = repo.root, repo.root / "results"
    repo.root.mkdir()
    (top / "registry").rename(repo.root / "registry")
    repo.merge()
    repo.scene.run("mine", 40_000)
    repo.write("../.github/workflows/a.yml")
    assert repo.check("--format", "github").out.startswith("::error file=.github/workflows/a.yml,")
    assert rows(repo.report())[0][0] == "mine"


def test_a_key_from_the_same_pull_request_never_verifies(repo):
    repo.scene.signed_run(Signer("self"), "mine", 40_000)
    assert repo.codes() == {"mixed-change", "runner-not-in-base"}
    assert "verified" not in repo.check().out
    assert "Evidence: reported" in repo.report()["claims"][0]["text"]


def test_a_key_that_the_base_has_revoked_since_never_verifies(repo):
    signer = Signer("lab")
    repo.scene.add(signer.runner)
    repo.merge()
    repo.scene.signed_run(signer, "mine", 40_000)
    repo.commit()
    assert "Evidence: verified" in repo.report()["claims"][0]["text"]
    repo.git("switch", "main")
    repo.scene.add(signer.revocation())
    repo.commit()
    repo.git("switch", "topic")
    assert "key is revoked" in repo.report()["claims"][0]["text"]


def test_maintainers_kinds_pass_alone_and_show_their_effect(repo):
    signer = Signer("lab")
    repo.scene.signed_run(signer, "fused", 51_000)
    repo.merge()
    repo.scene.records += [signer.revocation(), shipped_hardware()[0]]
    report = repo.report()
    assert report["findings"] == []
    assert rows(report)[0][1:3] == ("only result", "not ranked: its runner's key is revoked")
    repo.scene.run("mine", 40_000)
    assert repo.codes() == {"mixed-change"}


@pytest.mark.parametrize("kind", ["runner", "retraction"])
def test_what_needs_a_maintainer_cannot_sit_outside_its_folder(repo, kind):
    record = Signer("lab").runner if kind == "runner" else factories.retraction(repo.fused)
    repo.scene.add(record)
    repo.store()
    path = repo.file(record)
    path.rename(repo.root / "registry/protocols" / path.name)
    assert path.parent.name in message(repo.report(), "misplaced-record")


def test_links_submodules_and_stray_files_are_refused(repo):
    (repo.root / "registry/link.yaml").symlink_to(repo.file(repo.fused))
    repo.write("registry/notes.txt")
    repo.write(f"registry/sources/a.{short(content_digest(b'a'))}.py", "a")
    (repo.root / "registry/module").mkdir()
    repo.git("update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},registry/module")
    found = {(f["path"].split("/")[1], f["code"]) for f in repo.report()["findings"]}
    assert found == {
        ("link.yaml", "symbolic-link"),
        ("module", "symbolic-link"),
        ("notes.txt", "stray-file"),
        ("sources", "stray-file"),
    }


@pytest.mark.parametrize("folder", ["Operations", "a\\b", "a\nb"])
def test_a_path_that_some_system_cannot_check_out_is_refused(repo, folder):
    run = repo.scene.run("mine", 40_000)
    repo.store()
    path = repo.file(run)
    (repo.root / "registry" / folder).mkdir()
    path.rename(repo.root / "registry" / folder / path.name)
    assert repo.codes() == {"unsafe-path"}


@pytest.mark.parametrize(
    ("path", "codes"),
    [
        ("../k.py", {"unsafe-path"}),
        ("/k.py", {"unsafe-path"}),
        ("a\\..\\..", {"unsafe-path"}),
        ("src/a..b.py", set()),
    ],
)
def test_a_record_may_not_name_a_path_outside(repo, path, codes):
    entry = {"language": "python", "path": path}
    repo.scene.add(implementation(repo.scene.operation, "mine", callable=entry))
    assert repo.codes() == codes


def test_what_git_ignores_counts_as_absent_as_in_ci(repo):
    repo.write(".git/info/exclude", "*.swp\nmine-run.*\n")
    repo.write("registry/a.swp")
    repo.scene.run("mine", 40_000)
    report = repo.report()
    assert [f["code"] for f in report["findings"]] == ["ignored-file"]
    assert report["claims"] == []


def test_warnings_about_merged_records_are_not_repeated(repo):
    other = repo.scene.add(factories.operation("other"))
    repo.scene.run(implementation(other, "stranger"), 1_000)
    assert repo.codes() == {"operation-mismatch"}
    repo.merge()
    assert repo.codes() == set()


def test_submitted_code_is_never_run(repo, tmp_path):
    repo.scene.run(repo.kernel("mine", f"open({str(tmp_path / 'ran')!r}, 'w')\n"), 40_000)
    assert "open(" in repo.check().out
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("ref", ["nowhere", "--output=x", ""])
def test_an_unknown_ref_says_what_to_do(repo, ref):
    done = repo.kledger("check", f"--base={ref}")
    assert done.code == 1 and "git fetch" in done.err


def test_a_shallow_clone_says_what_to_do(repo, git, kledger, tmp_path):
    repo.commit()
    clone = tmp_path / "clone"
    git(tmp_path, "clone", "--depth=1", "--no-single-branch", repo.root.as_uri(), clone)
    for ref in ("origin/main", "HEAD~1"):
        done = kledger("check", "--base", ref, "--root", clone)
        assert done.code == 1 and "git fetch --unshallow" in done.err


def test_unrelated_history_and_no_repository_are_told_apart(repo):
    repo.git("checkout", "--orphan", "apart")
    repo.commit("--message", "other")
    assert "share no history" in repo.check().err
    shutil.rmtree(repo.root / ".git")
    assert "git init" in repo.check().err
