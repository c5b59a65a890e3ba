import pytest
from pull_requests import message, rows

import factories
from factories import Scene, Signer, environment, implementation, retraction
from kledger.hardware.catalog import shipped_hardware
from kledger.records.building import build, build_protocol
from kledger.records.registry import Registry
from kledger.records.sources import tree_files
from kledger.review import markdown
from kledger.review.retimed import retimed_report


def test_a_claim_is_put_in_words_with_the_ranks_before_and_after(repo):
    repo.scene.run("mine", 70_000, [69_000, 71_000])
    report = repo.report()
    assert report["claims"][0]["text"] == (
        "mine takes 70.0 µs (median, 69.0 µs – 71.0 µs) for rmsnorm (rows=8, hidden_size=4096 · "
        "bf16) on NVIDIA H100 PCIe: #2 of 3. Evidence: reported; timed with test harness on "
        "2026-03-01."
    )
    assert rows(report) == [
        ("fused", "1", "1", ""),
        ("mine", "", "2", "new"),
        ("eager", "2", "3", "moved"),
    ]


def test_a_claim_is_set_against_the_baseline(repo):
    on, native = environment("NVIDIA L4", "sm_89"), {"source": "paper"}
    stock = implementation(repo.scene.operation, "stock", labels={"baseline": "paper"})
    for kernel, time in ((stock, 60_000), ("quick", 30_000), ("slow", 90_000)):
        repo.scene.run(kernel, time, on=on, sourceNative=native)
    quick, _, slow = (claim["text"] for claim in repo.report()["claims"])
    assert "2.00× faster than the baseline (stock)" in quick
    assert "the baseline (stock) is 1.50× faster" in slow


def test_a_lone_result_and_a_leaders_repeat_are_no_new_first_place(repo):
    repo.scene.run("fused", 45_000, day=2)
    repo.scene.run("fused", 1_000, case=factories.workload(repo.scene.operation, rows=1))
    report = repo.report()
    assert len(report["comparisons"]) == 2
    assert "first place" not in repo.check().out


def test_a_new_run_far_down_a_long_table_is_shown(repo):
    for number in range(40):
        repo.scene.run(f"k{number}", 51_000 + number)
    repo.merge()
    repo.scene.run("mine", 200_000)
    report = repo.report()
    assert rows(report)[-1] == ("mine", "", "43", "new")
    assert report["comparisons"][0]["omitted"] == 37


def test_a_failed_run_claims_no_number(repo):
    repo.scene.run("mine", None, status="compile_error")
    report = repo.report()
    assert "compile error" in report["claims"][0]["text"] and report["comparisons"] == []


def test_an_invalid_run_is_left_out_and_the_others_are_reported(repo):
    bad = repo.scene.run("bad", 60_000)
    repo.scene.run("mine", 40_000)
    repo.store()
    path = repo.file(bad)
    path.write_text(path.read_text().replace("60000", "0"))
    report = repo.report()
    assert message(report, "non-positive-value")
    assert [row[0] for row in rows(report)] == ["mine", "fused", "eager"]


@pytest.mark.parametrize(
    ("runs", "codes"),
    [
        ([(4_999, None)], {"lead-too-good"}),
        ([(5_000, None)], set()),
        ([(1_000, None), (1_500, None)], {"lead-too-good"}),
        ([(49_500, None)], {"lead-within-noise"}),
        ([(49_000, None)], set()),
        ([(50_400, None)], set()),
        (
            [(30_000, [25_000, 41_000]), (40_000, [39_000, 42_000])],
            {"lead-within-noise", "too-noisy"},
        ),
    ],
)
def test_leads_that_deserve_a_second_look(repo, runs, codes):
    for number, run in enumerate(runs):
        repo.scene.run(f"mine{number}", *run)
    assert repo.codes() == codes
    assert repo.check().code == 0


def test_a_run_under_its_physical_floor_is_flagged_and_not_ranked(repo):
    repo.scene.records += shipped_hardware()
    repo.merge()
    repo.scene.run("mine", 10_000, case=factories.workload(repo.scene.operation, rows=131_072))
    report = repo.report()
    assert "under the physical floor" in message(report, "below-physical-floor")
    assert "not ranked" in report["claims"][0]["text"]


@pytest.mark.parametrize(
    ("on", "says"),
    [
        (environment(software={"driver": "550.1"}), 'software.driver ("550.1" against unset)'),
        (environment("nvidia h100-pcie"), "hardware.product"),
        (environment("NVIDIA L4", "sm_89"), None),
        (
            environment(
                software=dict.fromkeys(["driver", "kernel", "compiler", "cudaToolkit"], "1")
            ),
            None,
        ),
    ],
)
def test_a_near_duplicate_environment(repo, on, says):
    repo.scene.run("mine", 40_000, on=on)
    report = repo.report()
    assert says in message(report, "near-duplicate") if says else report["findings"] == []


def test_a_new_version_of_our_method_is_no_near_duplicate(repo):
    for version in ("1", "2"):
        ours = repo.scene.protocol.spec | {"harness": {"name": "kledger", "version": version}}
        repo.scene.protocol = repo.scene.add(build_protocol(ours))
        repo.scene.run("mine", 40_000)
    assert "near-duplicate" not in repo.codes()


def test_a_near_duplicate_protocol_matters_only_where_it_splits_a_table(repo):
    spec = repo.scene.protocol.spec
    warmer = spec | {"measurement": spec["measurement"] | {"warmupIterations": 3}}
    repo.scene.protocol = repo.scene.add(build_protocol(warmer))
    repo.scene.run("mine", 40_000, case=factories.workload(repo.scene.operation, rows=1))
    repo.scene.run("mine", 40_000, on=environment("NVIDIA L4", "sm_89"))
    assert repo.codes() == set()
    repo.scene.run("mine", 40_000)
    assert "measurement.warmupIterations" in message(repo.report(), "near-duplicate")


@pytest.mark.parametrize("native", [None, {"source": "paper"}])
def test_joining_an_imported_comparison(repo, native):
    on = environment("NVIDIA L4", "sm_89")
    repo.scene.run("theirs", 50_000, on=on, sourceNative={"source": "paper"})
    assert repo.codes() == {"runs-under-source"}
    repo.merge()
    repo.scene.run("mine", 40_000, on=on, sourceNative=native)
    assert "imported from paper" in message(repo.report(), "joins-imported-comparison")


@pytest.mark.parametrize("licensing", [{}, {"declared": "NOASSERTION"}])
def test_a_missing_licence(repo, licensing):
    repo.scene.add(implementation(repo.scene.operation, "mine", licensing=licensing))
    assert repo.codes() == {"missing-license"}


def test_a_retraction_shows_what_it_does_to_the_ranks(repo):
    repo.scene.run("third", 200_000)
    repo.merge()
    repo.scene.add(retraction(repo.fused, reason="No sync."))
    report = repo.report()
    assert report["findings"] == []
    assert rows(report) == [
        ("eager", "2", "1", "new first place"),
        ("third", "3", "2", "moved"),
        ("fused", "1", "not ranked: retracted", "moved"),
    ]
    assert "which was #1 of 3. Now: eager is fastest" in report["notices"][0]["text"]


def test_withdrawing_a_retraction_brings_the_run_back(repo):
    mistake = repo.scene.add(retraction(repo.fused))
    repo.merge()
    repo.scene.add(retraction(mistake))
    assert "is now #1 of 2" in repo.report()["notices"][0]["text"]


def test_an_attestation_is_quoted_and_moves_nothing(repo):
    repo.scene.add(factories.attestation(repo.fused, "not_reproduced", "Twice as slow here."))
    report = repo.report()
    assert report["notices"][0]["text"].startswith("tester could not reproduce fused, 50.0 µs")
    assert report["comparisons"] == []


def test_whose_run_it_is_goes_by_git_where_it_names_no_author(repo):
    repo.scene.add(retraction(repo.fused))
    repo.commit("--author", "second <second@example.org>")
    assert "is by test" in message(repo.report(), "retracts-others-run")


def test_whose_run_it_is_goes_by_its_authors_as_merged(repo):
    run = repo.credit(repo.scene.run("theirs", 70_000), github="First")
    repo.merge()
    repo.credit(repo.scene.add(retraction(run)), github="first")
    assert repo.codes() == repo.codes("--author", "first") == set()
    path = repo.file(run)
    path.write_text(path.read_text().replace("First", "second"))
    assert repo.codes("--author", "second") == {"retracts-others-run", "edits-others-record"}


def test_a_kernel_is_shown_against_its_latest_revision(repo):
    repo.scene.run(repo.kernel("mine", "same\nfirst\n"), 90_000, day=1)
    repo.scene.run(repo.kernel("mine", "same\nsecond\n"), 80_000, day=2)
    repo.merge()
    repo.kernel("mine-v3", "same\nthird\n", "renamed.py")
    repo.kernel("another", "new\n")
    revised, new = repo.report()["diffs"]
    assert revised["lines"][3:] == [" same", "-second", "+third"]
    assert (new["title"], new["lines"][3:]) == ("another, a new kernel", ["+new"])


def test_a_renamed_kernel_of_several_files_is_found_by_its_project(repo):
    for name, files in [
        ("one", {"a.py": b"a\n", "b.cu": b"b\n"}),
        ("two", {"a.py": b"a\n", "c.cu": b"c\n"}),
    ]:
        repo.merge()
        repo.scene.files += (tree := tree_files(files))
        spec = {
            "projectRevision": {"treeDigest": tree[0].digest},
            "callable": {"language": "cuda", "path": "a.py"},
        }
        repo.scene.add(implementation(repo.scene.operation, name, labels={"project": "p"}, **spec))
    [diff] = repo.report()["diffs"]
    assert [line for line in diff["lines"] if len(line) == 2] == ["-b", "+c"]


def test_new_definitions_are_described(repo):
    softmax = repo.scene.add(factories.operation("softmax"))
    repo.scene.add(factories.workload(softmax, rows=3))
    operation, workload = (d["text"] for d in repo.report()["definitions"])
    assert "x [rows × hidden_size] bf16 → y" in operation
    assert "axes.rows 3" in workload and "correctness.comparator allclose" in workload


def test_a_claim_is_shown_beside_its_retime_whichever_is_new(repo):
    signer = Signer("lab")
    repo.scene.add(signer.runner)
    repo.merge()
    repo.scene.signed_run(signer, "fused", 100_000)
    [beside] = repo.report()["retimes"]
    assert beside["text"].endswith(
        "claimed 50.0 µs; re-timed on NVIDIA H100 PCIe: 100 µs (differs: 100% slower)."
    )
    repo.merge()
    again = repo.scene.run("fused", 45_000, day=2)
    report = repo.report()
    assert [statement["digest"] for statement in report["retimes"]] == [again.digest]
    assert message(report, "retime-disagrees")


def test_unsigned_retimes_are_reported_worst_first_and_verify_nothing():
    scene, on = Scene(), environment(runner=Signer("lab").runner)
    scene.run("honest", 50_000)
    scene.run("cheat", 1_000)
    wrong = scene.run("cheat", None, on=on, status="incorrect_numerical")
    runs = [scene.run("honest", 51_000, on=on), wrong, scene.run("eager", 99_000, on=on)]
    scene.records.insert(0, build(type(wrong), "wrong", wrong.spec, description="Zeros."))
    report = retimed_report(Registry(scene.records), runs, ["big: too large"])
    assert "1 confirmed, 1 wrong" in report.summary
    assert [s.text.split()[0] for s in report.retimes] == ["cheat", "honest"]
    assert [row.evidence for row in report.comparisons[0].rows] == ["reported"] * 2
    shown = markdown.render(report)
    assert "Zeros." in shown and "big: too large" in shown
