import csv

import pytest

from factories import environment
from kledger.errors import LedgerError
from kledger.hardware.catalog import HardwareCatalog
from kledger.hardware.dtypes import precision_of
from kledger.records.building import build, build_environment
from kledger.records.hardware import Hardware
from kledger.roofline.floors import fastest_arithmetic
from roofline_scenes import CATALOG, H100, copy_scene, standings_of


@pytest.mark.parametrize(
    ("name", "product"),
    [
        (H100, "NVIDIA H100 SXM5"),
        ("h100-sxm", "NVIDIA H100 SXM5"),
        ("NVIDIA H100 PCIe 80 GB", "NVIDIA H100 PCIe"),
        ("NVIDIA A100-SXM4-80GB", "NVIDIA A100 SXM4 80GB"),
        ("a100 40g pci-e", "NVIDIA A100 PCIe 40GB"),
        ("Tesla V100-SXM2-16GB", "NVIDIA V100 SXM2"),
        ("NVIDIA GeForce RTX 4090", "NVIDIA RTX 4090"),
        ("rtx3090", "NVIDIA RTX 3090"),
        ("AMD Instinct MI300X OAM", "AMD MI300X"),
        ("L4", "NVIDIA L4"),
        ("NVIDIA L40", "NVIDIA L40"),
        ("l40s", "NVIDIA L40S"),
        ("NVIDIA H100 NVL 94GB PCIe", "NVIDIA H100 NVL"),
        ("H100 HBM3", "NVIDIA H100 SXM5"),
        ("h200_sxm", "NVIDIA H200"),
        ("H200", "NVIDIA H200"),
        ("NVIDIA H200 NVL", "NVIDIA H200 NVL"),
        ("H100NVL", "NVIDIA H100 NVL"),
        ("H200 PCIe", "NVIDIA H200 NVL"),
        ("NVIDIA H20", "NVIDIA H20"),
        ("NVIDIA GH200 480GB", "NVIDIA GH200"),
        ("GH200 96GB HBM3", "NVIDIA GH200"),
        ("NVIDIA GB200", "NVIDIA GB200"),
        ("b200_sxm", "NVIDIA B200"),
        ("NVIDIA B300 SXM6 AC", "NVIDIA B300"),
        ("A10", "NVIDIA A10"),
        ("A10G", "NVIDIA A10G"),
        ("NVIDIA A40", "NVIDIA A40"),
        ("NVIDIA GeForce RTX 5090", "NVIDIA RTX 5090"),
        ("NVIDIA RTX 6000 Ada Generation", "NVIDIA RTX 6000 Ada"),
        ("A6000", "NVIDIA RTX A6000"),
        ("rtx_pro_6000_server", "NVIDIA RTX PRO 6000 Blackwell Server Edition"),
        ("AMD Instinct MI325X", "AMD MI325X"),
        ("mi355x", "AMD MI355X"),
    ],
)
def test_a_gpu_is_found_however_it_is_spelt(name, product):
    assert CATALOG.resolve(name).product == product


@pytest.mark.parametrize("name", ["H100", "H100 80GB", "A100 40GB", "A100 SXM", "V100", "RTX 6000"])
def test_a_name_that_could_be_two_gpus_gets_no_guess(name):
    assert CATALOG.of(environment(name)) is None
    with pytest.raises(LedgerError, match="more than one GPU"):
        CATALOG.resolve(name)


def test_a_partial_name_with_one_candidate_gets_a_suggestion():
    with pytest.raises(LedgerError, match='did you mean "NVIDIA RTX PRO 6000 Blackwell Server'):
        CATALOG.resolve("RTX PRO 6000")


@pytest.mark.parametrize(
    "name",
    [
        "NVIDIA GH200 144G HBM3e",
        "NVIDIA H20-3e",
        "GB300",
        "Quadro RTX 6000",
        "NVIDIA RTX PRO 6000 Blackwell Workstation Edition",
        "RTX 5090 D",
        "RTX 3090 Ti",
        "RTX 4090 Laptop GPU",
        "",
        "NVIDIA",
        "NVIDIA A100-SXM4-40GB MIG 1g.5gb",
    ],
)
def test_a_relative_of_a_known_gpu_is_not_taken_for_it(name):
    with pytest.raises(LedgerError, match="no Hardware record"):
        CATALOG.resolve(name)


@pytest.mark.parametrize(
    ("stated", "product"),
    [
        ({"product": "NVIDIA H100", "formFactor": "80GB HBM3"}, "NVIDIA H100 SXM5"),
        ({"product": "A100 SXM4", "memoryBytes": 85_198_045_184}, "NVIDIA A100 SXM4 80GB"),
        ({"product": "A100", "memoryBytes": 85_198_045_184}, None),
        ({"product": "GH200", "memoryBytes": 95 * 2**30}, "NVIDIA GH200"),
        ({"product": "GH200", "memoryBytes": 143 * 2**30}, None),
    ],
)
def test_an_environment_may_settle_what_its_product_leaves_open(stated, product):
    hardware = {"vendor": "nvidia", "architecture": "unknown", **stated}
    found = CATALOG.of(build_environment({"hardware": hardware, "software": {}}))
    assert (found and found.product) == product


@pytest.mark.parametrize("gpu", CATALOG.all, ids=lambda gpu: gpu.name)
def test_shipped_figures_are_dense_and_agree_with_each_other(gpu):
    assert all(CATALOG.resolve(name) == gpu for name in gpu.names)
    each_clock = 1e6 / gpu.multiprocessors / gpu.boost_megahertz
    peaks = {name: peak * each_clock for name, peak in gpu.peak_teraflops.items()}
    assert min(abs(peaks["fp32"] / lanes - 1) for lanes in (128, 256)) < 0.005
    # Dense FP16 FLOPs a clock on one multiprocessor; a sparse peak would be twice as many.
    rates = {"sm_80": 2048, "sm_90": 4096, "sm_100": 8192, "sm_103": 8192}
    most = (rates | {"gfx942": 2048, "gfx950": 4096}).get(gpu.architecture, 1024)
    shares = {"fp16": 1, "bf16": 1, "tf32": 0.5, "fp8": 2, "int8": 2}
    shares["fp4"] = 6 if gpu.architecture == "sm_103" else 4
    assert all(peaks.get(name, 0) <= 1.005 * most * share for name, share in shares.items())


@pytest.mark.parametrize(
    ("name", "dtype", "teraflops"),
    [
        ("A100 SXM 80GB", "bf16", 311.9),
        ("A100 SXM 80GB", "fp8_e4m3", 311.9),
        ("L40S", "fp8_e4m3", 732.9),
        ("H200", "fp8", 1978.9),
        ("B200", "bf16", 2250),
        ("B200", "mxfp8", 4500),
        ("B200", "fp4_e2m1", 9000),
        ("B200", "nvfp4", 9000),
    ],
)
def test_narrow_types_are_held_to_the_fastest_unit_that_can_serve_them(name, dtype, teraflops):
    gpu = CATALOG.resolve(name)
    assert gpu.peak_teraflops[fastest_arithmetic(gpu, precision_of(dtype))] == teraflops


def test_corrected_figures_stand_in_place_of_the_first_ones():
    assert CATALOG.resolve("H200").l2_bytes == 60 * 2**20
    assert CATALOG.resolve("RTX A6000").peak_teraflops["fp64"] == 0.605


def test_every_gpu_of_the_training_data_has_a_record_near_its_figures(shared_data):
    with (shared_data / "neusight" / "gpus.csv").open() as file:
        for row in csv.DictReader(file):
            gpu = CATALOG.resolve(row["gpu"])
            assert gpu.gigabytes_per_second == pytest.approx(float(row["bandwidth_gb_s"]), rel=0.03)
            assert gpu.peak_teraflops["fp32"] * 1e3 == pytest.approx(
                float(row["fp32_gflops"]), rel=0.04
            )


def corrected(old, bandwidth, supersedes=True):
    memory = old.spec["memory"] | {"gigabytesPerSecond": bandwidth}
    link = {"supersedesDigest": old.digest} if supersedes else {}
    return build(Hardware, old.name, old.spec | {"memory": memory} | link)


def test_a_correction_moves_the_floor_and_breaks_no_run(root, kledger):
    scene = copy_scene()
    run = scene.run("kernel", 500_000)
    assert standings_of(scene).entries[run.digest].reasons == ["BELOW_PHYSICAL_FLOOR"]
    scene.add(corrected(CATALOG.resolve(H100), 5000))
    assert standings_of(scene).entries[run.digest].rank == 1
    scene.store(root)
    assert kledger("validate", "--root", root).code == 0


def test_two_standing_records_for_one_name_give_no_floor():
    scene = copy_scene()
    run = scene.run("kernel", 10_000)
    scene.add(corrected(CATALOG.resolve(H100), 5000, supersedes=False))
    assert standings_of(scene).entries[run.digest].rank == 1


def test_a_registry_s_own_record_wins_over_the_shipped_one():
    own = corrected(CATALOG.resolve("T4"), 300, supersedes=False)
    catalog = HardwareCatalog([own]).with_shipped()
    assert catalog.resolve("Tesla T4") == own
    assert len(catalog.all) == len(CATALOG.all)
