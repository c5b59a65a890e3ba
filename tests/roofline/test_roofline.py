import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from factories import environment
from kledger.records.building import build, build_environment, build_protocol
from kledger.records.definitions import WorkloadCase
from kledger.records.hardware import WorkloadCost
from kledger.roofline.floors import roofs, sol_score
from kledger.roofline.formulas import parse_problem
from roofline_scenes import (
    CATALOG,
    GIB_OF_FLOATS,
    H100,
    copy_scene,
    matmul_scene,
    scene_of,
    standings_of,
)


def roofline(scene, ns, **options):
    run = scene.run("kernel", ns, **options)
    return standings_of(scene).rooflines.of(run)


def cost_of(scene):
    return standings_of(scene).rooflines.cost(scene.workload)


def with_family(scene, family):
    scene.protocol = scene.add(
        build_protocol(scene.protocol.spec | {"comparability": {"family": family}})
    )
    return scene


def test_a_gibibyte_copied_in_ten_microseconds_is_excluded(root, kledger):
    scene = copy_scene()
    cheat, honest = scene.run("cheat", 10_000), scene.run("honest", 720_000)
    scene.store(root)
    (table,) = json.loads(kledger("rank", "--root", root, "--format", "json").out)["comparisons"]
    assert [row["run"] for row in table["ranked"]] == [honest.digest]
    assert [(row["run"], row["reasons"]) for row in table["excluded"]] == [
        (cheat.digest, ["BELOW_PHYSICAL_FLOOR"])
    ]
    assert "needs 625 µs to move the 2.00 GiB" in standings_of(scene).rooflines.of(cheat).warning


def test_achieved_rates_and_the_share_of_the_speed_of_light():
    found = roofline(copy_scene(), 720_000)
    assert found.gigabytes_per_second == pytest.approx(2**31 / 720_000)
    assert found.share == pytest.approx((2**31 - 50 * 2**20) / 3352 / 720_000)
    assert (found.binds, found.teraflops, found.warning) == ("memory", None, None)


def test_a_family_with_no_formula_must_still_write_its_output():
    found = roofline(copy_scene("my-own-thing"), 10_000)
    assert found.floor.byte_ns == pytest.approx((2**30 - 50 * 2**20) / 3352)
    assert found.under_byte_floor
    assert (found.share, found.gigabytes_per_second) == (None, None)


@pytest.mark.parametrize(
    "scene",
    [
        scene_of("gather", [[GIB_OF_FLOATS], [64]], [64]),
        scene_of("paged-attention", [[8, 128], [GIB_OF_FLOATS]], [8, 128]),
        scene_of("copy", [[GIB_OF_FLOATS]], [64], expression="slice of x0"),
        scene_of("conv", [[1, 4, 8192, 8192], [4, 4, 1, 1]], [1, 4, 64, 64]),
        copy_scene("append", mutation="in_place"),
        copy_scene("transpose"),
        copy_scene(dtype="unspecified"),
    ],
    ids=lambda scene: scene.operation.family,
)
def test_what_may_touch_little_is_not_excluded(scene):
    run = scene.run("kernel", 10_000)
    assert standings_of(scene).entries[run.digest].rank == 1


def test_a_destination_is_not_counted_as_read():
    scene = scene_of("copy", [[GIB_OF_FLOATS]] * 2, [GIB_OF_FLOATS], mutation="destination")
    assert (cost_of(scene).compulsory_read, cost_of(scene).compulsory_written) == (2**30, 2**30)


@pytest.mark.parametrize("departure", [{"dtype": "fp16"}, {"shape": [64]}, {"strides": [0]}])
def test_a_workload_smaller_than_its_operation_says_is_not_held_to_the_larger_size(departure):
    scene = copy_scene()
    tensor = {"shape": [GIB_OF_FLOATS], "dtype": "fp32"} | departure
    case = build(WorkloadCase, "smaller", scene.workload.spec | {"tensors": {"x0": tensor}})
    assert not roofline(scene, 400_000, case=case).under_byte_floor


def test_an_unknown_gpu_or_several_gpus_have_no_floor():
    assert roofline(copy_scene(), 10, on=environment("NVIDIA H100")) is None
    hardware = environment(H100).spec["hardware"] | {"count": 8}
    eight = build_environment({"hardware": hardware, "software": {}})
    assert roofline(copy_scene(), 10, on=eight) is None


def test_data_in_the_cache_is_free_unless_the_protocol_flushes_it():
    def pinned(family):
        scene = with_family(scene_of("sum", [[2048, 8192]], [2048]), family)
        return roofline(scene, round(2**26 / 3530), on=environment("NVIDIA L40S"))

    assert (pinned("warm").under_byte_floor, pinned("warm").binds) == (False, "cache")
    assert pinned("kledger_cold_l2_strict_fp32").under_byte_floor


def test_the_flop_floor_warns_and_follows_the_precision_that_the_protocol_allows():
    assert roofline(matmul_scene(), 400_000).floor.flop_ns == pytest.approx(2 * 4096**3 / 494.7e3)
    scene = with_family(matmul_scene(), "kledger_cold_l2_strict_fp32")
    strict = roofline(scene, 400_000)
    assert (strict.floor.arithmetic, strict.binds) == ("fp32", "compute")
    assert strict.under_flop_floor
    assert "FLOP floor" in strict.warning
    assert standings_of(scene).comparisons[0].ranked


@pytest.mark.parametrize(
    ("scene", "expected", "flops"),
    [
        (scene_of("gemm", [[8, 16], [32, 16]], [8, 32], "fp16"), "linear fp16 m=8 k=16 n=32", 8192),
        (
            scene_of("matmul", [[2, 8, 16], [2, 16, 4]], [2, 8, 4]),
            "bmm fp32 b=2 m=8 k=16 n=4",
            2048,
        ),
        (
            scene_of("norm", [[2, 4, 16]], [2, 4, 16], expression="LayerNorm"),
            "layernorm fp32 b=8 h=16",
            896,
        ),
        (scene_of("conv", [[2, 3, 8, 8], [4, 3, 3, 3]], [2, 4, 6, 6]), "None", 15552),
        (scene_of("gemm", [[8, 8], [8, 8]], [8, 8], "int8", axes={"k": 16}), "None", None),
        (
            scene_of(
                "attention",
                [[1, 4, "heads", 8]] * 3,
                [1, 4, "heads", 8],
                expression="causal",
                axes={"heads": 2},
            ),
            "attention fp32 heads=2 s=4 d=8 skv=4 kvheads=2 causal=1",
            4 * 2 * 10 * 8,
        ),
    ],
)
def test_formulas_are_recognised_from_shapes(scene, expected, flops):
    cost = cost_of(scene)
    assert (str(cost.sized), cost.flops) == (expected, flops)


def test_a_counted_cost_replaces_the_formula_and_can_be_corrected():
    scene = copy_scene()
    run = scene.run("kernel", 700_000)
    spec = {"workloadDigest": scene.workload.digest, "method": "a test"}
    wrong = scene.add(
        build(WorkloadCost, "cost", spec | {"compulsoryBytes": {"read": 2**33, "written": 0}})
    )
    assert standings_of(scene).entries[run.digest].reasons == ["BELOW_PHYSICAL_FLOOR"]
    spec |= {"compulsoryBytes": {"read": 0, "written": 0}, "supersedesDigest": wrong.digest}
    scene.add(build(WorkloadCost, "cost", spec))
    assert standings_of(scene).entries[run.digest].rank == 1


def test_the_sol_score_and_its_states():
    assert [sol_score(kernel, 30, 10).value for kernel in (30, 15, 70)] == [0.5, 0.8, 0.25]
    assert sol_score(10, 30, 10).state == "kernel_at_floor"
    assert str(sol_score(20, 9, 10)) == "no meaning: the baseline is at or under the floor"


def test_a_roof_rises_to_its_ridge():
    roof = next(roof for roof in roofs(CATALOG.resolve("T4")) if roof.precision == "fp32")
    assert (roof.at(1), roof.at(1000)) == (0.32, 8.141)
    assert roof.ridge == pytest.approx(8141 / 320)


@given(st.integers(1, 12), st.integers(1, 5), st.integers(1, 5), st.integers(0, 3))
def test_a_convolution_s_compulsory_reads_never_exceed_what_it_touches(side, r, stride, pad):
    r = min(r, side + 2 * pad)
    axes = {"c": 1, "f": 1, "h": side, "w": side, "r": r, "stride": stride, "pad": pad}
    starts = range(-pad, side + pad - r + 1, stride)
    touched = {start + at for start in starts for at in range(r)} & set(range(side))
    assert parse_problem("conv2d", "fp32", axes).cost.compulsory_read <= 4 * (
        len(touched) ** 2 + r * r
    )


def test_no_published_flashinfer_run_is_under_a_floor(shared_data):
    from kledger.importers.kernelindex import read_export
    from kledger.ranking.standings import rank
    from kledger.records.registry import Registry

    batch = read_export(shared_data / "kernelindex" / "flashinfer-slice.jsonl.zst")
    standings = rank(Registry([*batch.records.values(), *CATALOG.all]))
    found = [r for e in standings.entries.values() if (r := standings.rooflines.of(e.run))]
    assert len(found) > 1000
    assert [r.warning for r in found if r.warning] == []


def test_a_shape_too_large_for_a_float_has_no_floor_and_stops_nothing():
    scene = scene_of("copy", [[2**52] * 30], [2**52] * 30)
    assert roofline(scene, 1000) is None


@pytest.mark.parametrize(
    ("family", "timer", "peak", "unit", "is_excluded"),
    [
        ("copy", "peak_allocated_memory", 900, "mib", True),
        ("copy", "max_memory_allocated", 2.5, "kib", True),
        ("gather", "peak_allocated_memory", 0.5, "gb", True),
        ("copy", "peak_allocated_memory", 1, "gib", False),
        ("copy", "peak_allocated_memory", 1.05, "gb", False),
        ("copy", "workspace_size", 1, "mib", False),
    ],
)
def test_a_peak_must_hold_the_tensors_that_its_protocol_counts(
    family, timer, peak, unit, is_excluded
):
    scene = scene_of(family, [[GIB_OF_FLOATS]], [GIB_OF_FLOATS if family == "copy" else 8])
    measurement = {"timer": timer, "primaryStatistic": "median"}
    scene.protocol = scene.add(
        build_protocol({"harness": {"name": "a"}, "measurement": measurement})
    )
    figure = {"metric": "peak_memory", "unit": unit, "statistic": "median", "value": peak}
    run = scene.run("kernel", None, measurements=[figure])
    assert standings_of(scene).entries[run.digest].reasons == ["PEAK_BELOW_TENSORS"] * is_excluded
