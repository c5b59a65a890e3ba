"""The project's own registry."""

import gzip
import json
import math
import re
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest

from kledger import compare
from kledger.grouping import grouped
from kledger.importers.liger import read_liger
from kledger.present.installing import code_url, install_command, script_url, usage_lines
from kledger.present.wording import answer, release_words
from kledger.ranking.backing import Backing, name_holders
from kledger.ranking.boards import all_boards
from kledger.ranking.pairs import pair
from kledger.ranking.releases import successor_of
from kledger.ranking.revisions import Revisions
from kledger.records.definitions import Implementation, Project
from kledger.records.hardware import Hardware, current
from kledger.topics.catalog import read_topics

PROJECT = Path(__file__).parents[2]
IN_A_REPOSITORY = re.compile(
    r'https://(?:[^" ]+?/(?:blob|tree|raw|resolve)'
    r'|raw\.githubusercontent\.com/[^/]+/[^/]+)/([^/" ]+)'
)
COMMIT_OR_TAG = re.compile(r"[0-9a-f]{40}|v?\d+(\.\d+)+[\w.]*")


@pytest.fixture(scope="module")
def entries(shipped):
    return {entry.run.short: entry for entry in shipped.entries.values()}


def test_first_place_is_the_fastest_and_compare_gives_the_tables_ratio(entries):
    eager = entries["a2937e2a0aa5"]
    assert [round(entry.value / 1e6, 1) for entry in eager.comparison.ranked] == [11.1, 16.7, 21.2]
    assert compare(eager, eager.comparison.best).ratio == eager.ratio_to_first


def test_torch_compile_is_the_bar_on_the_shipped_sets(shipped):
    boards = {one.name: some for one, some in all_boards(shipped).items()}
    assert boards.keys() >= {"kernelbench-l1", "kernelbench-l2", "kernelbench-l3", "standard"}
    assert {
        (board.device, entry.title, entry.scores.fast_p[1].value)
        for board in boards["kernelbench-l2"]
        for entry in board.entries
        if entry.attempt.runs
    } >= {("NVIDIA H100 PCIe", "torch.compile", 0.84), ("NVIDIA H100 SXM5", "torch.compile", 0.81)}


def test_no_lead_within_noise_is_called_fastest(entries):
    assert "are level" in answer(entries["40517b577780"].comparison)
    for comparison in {entry.comparison for entry in entries.values()}:
        if "is fastest" in answer(comparison) and not comparison.is_paired:
            assert comparison.ranked[1].ratio_to_first >= 1.02 - 1e-9


def test_every_sources_run_is_accepted_and_every_project_holds_its_name(shipped):
    imported = [entry for entry in shipped.entries.values() if entry.run.published_by]
    waiting = {entry.run.source for entry in imported if entry.backing is not Backing.checked}
    assert imported and not waiting, "compare them with the source, and run: kledger accept SOURCE"
    projects = shipped.registry.all(Project)
    assert set(name_holders(shipped.registry).values()) == set(projects)


def live_records(shipped):
    """As pages show them. A correction is left out, since it names the link that it mends."""
    registry = shipped.registry
    superseded = set(registry.all(Hardware)) - set(current(registry.all(Hardware)))
    return [
        record
        for record in registry
        if record.kind != "Amendment"
        and record not in superseded
        and not shipped.notices.retractions_of(record.digest)
    ]


def test_every_engines_kernel_installs_and_links_the_lines_that_timed_it(shipped):
    entries = [e for e in shipped.entries.values() if e.run.source == "aiconfigurator"]
    for kernel, url in {(e.implementation, script_url(e.implementation, e.run)) for e in entries}:
        assert re.search(r"/collector/\w+/collect_\w+\.py#L\d+-L\d+$", url), kernel.path
        assert not re.search("import |git clone", "".join(usage_lines(kernel))), kernel.path
    assert entries


def test_every_source_link_names_a_commit_or_a_tag(shipped):
    records = live_records(shipped)
    refs = {ref for r in records for ref in IN_A_REPOSITORY.findall(json.dumps(r.manifest))}
    assert len(refs) > 5
    assert [ref for ref in refs if not COMMIT_OR_TAG.fullmatch(ref)] == []
    offered = {url for record in records for url in record.source_urls}
    for kernel in shipped.registry.all(Implementation):
        if not shipped.registry.sources.files_of(kernel):
            offered.add(code_url(kernel, shipped.registry))
        assert not re.fullmatch(r"pip install [\w-]+", install_command(kernel) or ""), kernel.path
    assert [url for url in offered if url and not IN_A_REPOSITORY.match(url)] == []


def test_the_live_liger_runs_are_those_of_a_fresh_import(shipped, shared_data):
    fresh = read_liger(shared_data / "liger").records.values()
    live = {r for r in live_records(shipped) if r.at("sourceNative", "source") == "liger"}
    assert live == {record for record in fresh if record.kind == "BenchmarkRun"}


def test_kernelbench_s_hosts_say_whether_they_flush_l2(entries):
    said = {
        (entry.run.external_id.partition("/")[0], entry.comparison.protocol.description)
        for entry in entries.values()
        if entry.run.source == "kernelbench"
    }
    (_, modal), (_, lambda_labs) = sorted(said)
    assert ("flushes the L2" in modal, "does not flush" in lambda_labs) == (True, True)


def test_the_engines_meet_in_many_tables_and_cublas_seldom_beats_itself(shipped):
    tables = [c for c in shipped.comparisons if c.source == "aiconfigurator"]
    runs = [entry.run for table in tables for entry in table.entries]
    assert (
        sum(len(table.ranked + table.older_releases) >= 3 for table in tables) >= 600
        and len(runs) <= 7000
    )
    assert all(run.noise_floor and shipped.rooflines.of(run).floor.ns for run in runs)
    shared = [c for c in tables if c.is_contested and re.match("gemm-(bf|fp)16", c.operation.name)]
    beaten = [c for c in shared if any(pair(*two).winner for two in combinations(c.ranked, 2))]
    assert len(beaten) <= len(shared) / 10


def test_tileops_gives_many_winners_each_with_a_floor_a_topic_and_its_calls(shipped):
    tables = [c for c in shipped.comparisons if c.source == "tileops"]
    assert len(tables) >= 600 and sum(bool(table.winner) for table in tables) >= 400
    topics = read_topics(PROJECT)
    for table in tables:
        assert table.is_contested and table.workload.axes and not table.excluded
        assert topics.of(table.operation.title, table.operation.family) in topics.all
        assert 0 < shipped.rooflines.of(table.best.run).floor.ns < table.best.value
        for kernel in (entry.implementation for entry in table.ranked):
            assert re.search(r"/benchmarks/ops/.*#L\d+", code_url(kernel, shipped.registry))
            assert install_command(kernel)


def test_tileops_times_and_sizes_are_those_of_its_report(shipped, shared_data):
    """The source counts bytes from its own shapes, so a wrong axis shows there."""
    with gzip.open(shared_data / "tileops/bench_results.xml.gz") as file:
        cases = {
            case.get("name"): {p.get("name"): p.get("value") for p in case.iter("property")}
            for case in ElementTree.parse(file).iter("testcase")
        }
    # For these it counts what its own kernel saves or looks up too.
    counted_otherwise = "linear-attention", "state-space", "rope"
    entries = [entry for entry in shipped.entries.values() if entry.run.source == "tileops"]
    assert len(entries) > 1800
    for entry in entries:
        name, _, tag = entry.run.external_id.rpartition("/")
        said, table = cases[name], entry.comparison
        assert entry.value == round(float(said[f"{tag}_device_busy_ms"]) * 1e6)
        if table.operation.family not in counted_otherwise:
            ours = shipped.rooflines.cost(table.workload).bytes
            assert ours == pytest.approx(float(said["tileops_bytes"]), rel=0.08), name


def test_no_beaten_kernel_shares_the_rank_of_the_one_that_beats_it(shipped, entries):
    assert entries["26ab2387c923"].rank == 2
    for table in shipped.comparisons:
        for leader, *others in grouped(table.ranked, lambda entry: entry.rank).values():
            assert not any(pair(leader, other).winner for other in others)


def test_every_older_release_is_in_the_history_of_the_newest(shipped, entries):
    said = release_words(entries["e599cd2441da"])
    assert said == "SGLang 0.5.14 (DeepGEMM) went from 38.9 µs in 0.5.10 to 85.3 µs: 2.19× slower"
    revisions = Revisions(shipped)
    for table in shipped.comparisons:
        for older in table.older_releases:
            assert any({older, successor_of(older)} <= set(h) for h in revisions.histories(table))


def ranges_of(shipped, name):
    tables = (c for c in shipped.comparisons if re.fullmatch(name, c.operation.name))
    return [verdict for setting in shipped.ranges_of(tables) for verdict in setting]


def test_over_a_range_cublas_is_seldom_told_from_itself(shipped):
    control = ranges_of(shipped, "gemm-(bf|fp)16-aiconfigurator")
    pairs = sum(math.comb(len(verdict.kernels), 2) for verdict in control)
    assert pairs >= 40 and sum(len(verdict.all_leads) for verdict in control) <= 0.05 * pairs


@pytest.mark.parametrize("gpu", ["NVIDIA H100 SXM5", "NVIDIA H200"])
def test_fp8_decoding_on_hopper_has_a_verdict(shipped, gpu):
    decoding, *_ = (
        verdict
        for verdict in ranges_of(shipped, "gemm-fp8-aiconfigurator")
        if shipped.device(verdict.comparisons[0].environment) == gpu
    )
    assert decoding.sizes.tokens == (1, 64)
    assert {kernel.project_name for kernel in decoding.ahead} == {"vllm", "sglang"}
    assert [kernel.project_name for kernel in decoding.behind] == ["tensorrt-llm"]
