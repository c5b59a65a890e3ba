import json
from contextlib import suppress

import pytest
import uneven_site
from hypothesis import given
from hypothesis import strategies as st
from search_answers import answered, check
from search_cases import CASES
from typed_queries import QUERIES

from factories import Scene, Signer, environment, operation
from kledger import LedgerError, Registry, rank, search
from kledger.formatting import duration
from kledger.searching.example import example_query
from kledger.searching.hit_document import rival_remarks
from kledger.topics.catalog import read_topics


@pytest.mark.parametrize("query", CASES, ids=lambda query: query[:60])
def test_the_command_answers_each_case(sample, kledger, query):
    outcome, expected = (
        kledger("search", query, "--root", sample.root, "--format", "json"),
        CASES[query],
    )
    if isinstance(expected, str):
        assert outcome.code == 1 and expected in outcome.err
        return
    reply = json.loads(outcome.out)
    found = [(duration(row["value"]), "; ".join(row["differences"])) for row in reply["results"]]
    assert (found if reply["exact"] else found[:1]) == expected


def test_a_result_says_how_to_get_the_kernel(sample, kledger):
    text = kledger("search", "fused", "gpu:a100", "--root", sample.root).out
    assert "licence  MIT" in text and "pip install acme==1" in text and "/sources/fused." in text


WORDS = st.sampled_from(["rmsnorm", "gpu", "dtype", "rows", "h100", "4096", *' :="<>,-_é\n'])


@given(st.lists(WORDS, max_size=10).map("".join))
def test_any_query_is_answered_or_refused(sample, query):
    with suppress(LedgerError):
        counts = [len(hit.differences) for hit in search(sample.standings, query)]
        assert counts == sorted(counts) and (not counts or bool(counts[0]) == bool(counts[-1]))


def test_a_bare_claim_comes_after_what_a_runner_or_a_source_stands_behind():
    theirs, own = Scene(operation("rmsnorm-forward")), Scene()
    theirs.run("published", 31_000, sourceNative={"source": "liger"})
    theirs.signed_run(Signer("lab"), "signed", 33_000)
    for driver, native in (("1", None), ("2", {"source": "csv"})):
        for scene in (theirs, own):
            on = environment(software={"driver": driver})
            scene.run("invented", 25_000, on=on, sourceNative=native)
    hits = search(rank(Registry(theirs.records + own.records)), "rmsnorm")
    names = [hit.entry.implementation.name for hit in hits]
    assert names == ["signed", "published", *["invented"] * 4]


@pytest.mark.parametrize("query", QUERIES)
def test_a_query_as_people_type_it_has_the_right_first_result(realistic, query):
    check(query, answered(realistic, query))


@pytest.mark.parametrize("query", uneven_site.QUERIES)
def test_sizes_phases_and_pairs_are_read_as_people_mean_them(uneven, query):
    answer = answered(uneven, query)
    check(query, answer, uneven_site.QUERIES)
    assert all((uneven.site / offer).is_dir() for offer in answer["offers"] if "topics/" in offer)


@pytest.mark.parametrize("query", uneven_site.SEVERAL_GPUS)
def test_rows_on_several_gpus_show_one_workload(uneven, query):
    sizes, count = uneven_site.SEVERAL_GPUS[query]
    assert [sizes in row for row in answered(uneven, query)["rows"]] == [True] * count


def test_a_pair_is_judged_against_each_other_and_not_against_first_place():
    scene = Scene()
    for name, time in {"first": 1000, "second": 2000, "third": 6000}.items():
        scene.run(name, time)
    [hit] = search(rank(Registry(scene.records)), "third vs second")
    assert rival_remarks(hit) == ["third: 6.00 µs, 3.00× slower than second."]


def test_a_pair_is_shown_first_where_one_is_ahead():
    scene = Scene()
    for gpu, slower in (("NVIDIA A10", 1000), ("NVIDIA L4", 2000), ("NVIDIA T4", 1000)):
        scene.run("first", 1000, on=environment(gpu))
        scene.run("second", slower, on=environment(gpu))
    hit, *_ = search(rank(Registry(scene.records)), "first vs second")
    assert rival_remarks(hit) == ["second: 2.00 µs, 2.00× slower than first."]


def test_the_command_prints_a_row_for_each_operation_and_gpu(realistic, kledger):
    ask = "search", "gemm bf16 please quux", "--root", realistic.root
    text, reply = kledger(*ask).out, json.loads(kledger(*ask, "--format", "json").out)
    assert text.count("GEMM, bf16 (serving) on") == text.count("1.50× faster than SGLang") == 3
    assert "topics/gemm/" in text and "Not matched: “quux”. 3 results." in text
    assert (reply["total"], reply["totalRows"], reply["exact"]) == (18, 3, False)
    assert (reply["unmatched"], reply["topics"]) == (["quux"], ["gemm"])
    assert len({row["device"] for row in reply["rows"]}) == 3
    assert reply["rows"][0] == reply["results"][0]
    assert "contributing.md" in kledger("search", "contribute", "--root", realistic.root).out


def test_the_command_says_what_is_not_measured_and_what_is_not_known(realistic, kledger):
    ask = "search", "--root", realistic.root
    [operation] = json.loads(kledger(*ask, "top-k", "--format", "json").out)["unmeasured"]
    digits = operation["operation"][7:19]
    assert f"Top-k (standard): kledger show {digits}" in kledger(*ask, "top-k").out
    assert "Top-k (standard)" in kledger("show", digits, "--root", realistic.root).out
    assert "source   not known" in kledger(*ask, "rmsnorm").out
    assert "source   not stated" in kledger(*ask, "gemm").out


def test_a_caption_does_not_make_a_gemm_an_attention(realistic):
    assert not any("GEMM" in row for row in answered(realistic, "llama attention")["rows"])


def test_a_registrys_own_topic_is_found_before_it_has_results(root, kledger):
    Scene(operation(family="mine")).store(root)
    (root / "topics.yaml").write_text("- {title: Ours, names: [T5 scaling], families: [mine]}")
    text = kledger("search", "t5 scaling", "--root", root).out
    assert "topics/ours/" in text and "No results yet for" in text


def test_a_cpu_never_stands_in_for_a_gpu(realistic):
    assert not any("CPU" in row for row in answered(realistic, "softmax a100 fp32")["rows"])


@pytest.mark.parametrize(
    ("query", "tables"),
    [
        ("msnor backward", 4),
        ("matmul a100", 12),
        ("swiglu 4090 1k", 1),
        ("sofmax", 0),
        ("the", 0),
    ],
)
def test_rank_takes_parts_of_names_and_else_what_search_matches(realistic, kledger, query, tables):
    reply = kledger("rank", query, "--root", realistic.root, "--format", "json").out
    assert len(json.loads(reply)["comparisons"]) == tables


def test_a_registrys_own_names_count_at_once(root, kledger):
    scene = Scene()
    scene.run("mine", 1000)
    scene.store(root)
    assert "No operation or kernel matches" in kledger("search", "t5 scaling", "--root", root).out
    (root / "topics.yaml").write_text("- {title: RMSNorm, names: [T5 scaling]}")
    assert "1 result." in kledger("search", "t5 scaling", "--root", root).out


@pytest.mark.parametrize("family", ["norm", "attention", "verified", "fp8", "kernel", "h200"])
@pytest.mark.parametrize("device", [("NVIDIA H100 PCIe", "sm_90"), ("Xeon: 8480+", "x86_64")])
def test_the_example_in_the_box_matches_in_any_registry(tmp_path, family, device):
    scene = Scene(operation("mine", family=family))
    scene.run("only", 1000, on=environment(*device))
    standings = rank(Registry(scene.records))
    example = example_query(standings, read_topics(tmp_path))
    assert "hidden_size=4096" in example and not search(standings, example)[0].differences
