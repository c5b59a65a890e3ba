"""Nobody rewords another's record, or takes its name, without the review saying so first."""

import random

import pytest
import yaml
from pull_requests import message

from benched import scene_with_reference
from factories import acceptance, implementation, operation, retraction
from kledger.records.building import build
from kledger.records.definitions import Project

ME = "--author", "mallory"


def edit(repo, record, **metadata):
    path = repo.file(record)
    manifest = yaml.safe_load(path.read_text())
    manifest["metadata"] |= metadata
    path.write_text(yaml.safe_dump(manifest))


def project(repo, name, shown="Acme", url="https://example.org/acme"):
    made = build(Project, name, {"name": shown, "homepage": url})
    made.metadata["name"] = name
    return repo.scene.add(made)


@pytest.fixture
def hers(repo):
    """Ada's project, and her kernel in it, which wins."""
    repo.acme = repo.credit(project(repo, "acme-ai"), github="ada")
    kernel = implementation(repo.scene.operation, "hers", labels={"project": "acme-ai"})
    repo.run = repo.credit(repo.scene.run(kernel, 20_000), github="ada")
    repo.scene.records.remove(kernel)
    repo.scene.add(kernel).metadata["authors"] = [{"github": "ada"}]
    repo.merge()
    return kernel


@pytest.mark.parametrize("options", [ME, ()])
def test_swapping_titles_names_who_loses_and_shows_the_new_answer(repo, hers, options):
    edit(repo, hers, title="eager")
    edit(repo, implementation(repo.scene.operation, "eager"), title="hers")
    report = repo.report(*options)
    said = [f["message"] for f in report["findings"] if f["code"] == "edits-others-record"]
    assert len(said) == 2 and any(one.startswith("hers loses 1 win to eager:") for one in said)
    assert report["comparisons"][0]["answer"].startswith("eager is fastest at 20.0 µs")


def test_moving_a_kernel_to_another_project_names_who_loses(repo, hers):
    edit(repo, hers, labels={"project": "mine"})
    said = message(repo.report(*ME), "edits-others-record")
    assert said.startswith("acme-ai loses 1 win to mine:")
    assert repo.codes("--author", "ada") == set()


@pytest.mark.parametrize("seed", range(12))
def test_any_edit_of_anothers_record_comes_first(repo, hers, seed):
    dice, scene = random.Random(seed), repo.scene
    kinds = [hers, repo.run, repo.acme, scene.operation, scene.workload, scene.environment]
    field, value = [
        ("title", "Other"),
        ("name", "other"),
        ("description", "It is wrong."),
        ("labels", {"project": "acme-ai", "code": "not known"}),
        ("authors", [{"github": "ada"}, {"github": "mallory"}]),
        ("sourceRefs", [{"url": "https://example.org/mine"}]),
    ][seed % 6]
    edit(repo, dice.choice(kinds), **{field: value})
    scene.run(implementation(scene.operation, "a-decoy", licensing={}), 90_000)
    first = repo.report(*ME)["findings"][0]
    assert first["code"] == "edits-others-record"
    assert " loses " in first["message"] and field in first["message"]


@pytest.mark.parametrize("move", ["authors", "rename", "copy", "merge commit"])
def test_no_merged_edit_makes_a_record_ones_own(repo, hers, move):
    run = repo.run if move in ("authors", "merge commit") else repo.fused
    path = repo.file(run)
    other = path.with_name(f"a.{run.short}.yaml")
    if move == "merge commit":
        repo.git("switch", "--create", "side")
        repo.commit()
        repo.git("switch", "topic")
        repo.git("merge", "--no-ff", "--no-commit", "side")
    if move == "rename":
        path.rename(other)
    elif move == "copy":
        other.write_text(path.read_text())
    else:
        edit(repo, run, authors=[{"github": "ada"}, {"github": "mallory"}])
    repo.commit("--author", "mallory <m@example.org>")
    repo.merge()
    repo.credit(repo.scene.add(retraction(run)), github="mallory")
    repo.commit("--author", "mallory <m@example.org>")
    for options in (ME, ()):
        assert "mallory" not in message(repo.report(*options), "retracts-others-run")
    assert repo.codes("--author", "ada" if run is repo.run else "test") == set()


def test_a_sources_kernel_is_not_its_importers_to_retitle(repo):
    repo.scene = scene_with_reference("softmax")
    repo.scene.run("theirs", 9000, sourceNative={"source": "paper"})
    repo.merge()
    edit(repo, implementation(repo.scene.operation, "theirs"), title="Slow")
    assert "by paper" in message(repo.report("--author", "test"), "edits-others-record")


@pytest.mark.parametrize("name", ["acme-ai", "acme.ai"])
@pytest.mark.parametrize("is_accepted", [False, True])
def test_a_project_that_would_take_over_a_name_is_refused(repo, hers, name, is_accepted):
    if is_accepted:
        repo.scene.add(acceptance(repo.acme))
        repo.merge()
    tries = (
        build(Project, name, {"name": "A", "homepage": f"https://e.org/{n}"}) for n in range(99)
    )
    project(repo, name, "A", next(p for p in tries if p.digest < repo.acme.digest).url)
    [finding] = repo.report(*ME)["findings"]
    severity = "warning" if is_accepted else "error"
    assert (finding["code"], finding["severity"]) == ("takes-others-name", severity)
    assert ("keeps it" if is_accepted else "loses the name acme-ai") in finding["message"]


def test_a_project_that_is_only_a_name_takes_nothing(repo, hers):
    repo.scene.add(build(Project, "acme-ai", {"name": "acme ai"}))
    assert "keeps it and its 1 kernel" in message(repo.report(*ME), "takes-others-name")
    assert repo.check(*ME).code == 0


@pytest.mark.parametrize("taken", ["shown name", "title", "project", "operation"])
def test_another_name_that_is_taken_is_pointed_out(repo, hers, taken):
    scene, benchable = repo.scene, scene_with_reference("softmax")
    benchable.store(repo.root)
    repo.merge()
    if taken == "shown name":
        project(repo, "other", "ACME")
    elif taken == "operation":
        scene.add(operation("softmax"))
    else:
        more = {"title": "Hers"} if taken == "title" else {"labels": {"project": "acme-ai"}}
        scene.run(implementation(scene.operation, "mine", **more), 90_000)
    repo.commit("--author", "mallory <m@example.org>")
    [finding] = repo.report(*ME)["findings"]
    assert finding["code"] == (
        "joins-others-project" if taken == "project" else "takes-others-name"
    )
    assert " loses " in finding["message"]
    assert repo.codes("--author", "test" if taken == "operation" else "ada") == set()


def test_an_acceptance_that_passes_a_name_on_says_who_loses(repo, hers):
    repo.scene.add(acceptance(repo.acme))
    assert repo.codes(*ME) == set()
    other = project(repo, "acme-ai", "A", "https://example.org/other")
    repo.merge()
    assert repo.kledger("accept", "--project", other.digest).code == 0
    said = message(repo.report(*ME), "takes-others-name")
    assert said.startswith(f"Acme ({repo.acme.short}) loses the name acme-ai") and other.url in said
