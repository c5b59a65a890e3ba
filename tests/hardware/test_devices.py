import pytest

from factories import environment
from kledger.evaluation.staging.hosts import Host
from kledger.hardware.architectures import runs_on, same_architecture
from kledger.hardware.devices import hardware_named, is_gpu


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("sm_90", "sm90a", True),
        ("sm_90", "hopper", True),
        ("sm_89", "ada_lovelace", True),
        ("sm_86", "ampere", True),
        ("sm_120", "blackwell", True),
        ("amd64", "x86_64", True),
        ("gfx942", "gfx942", True),
        ("sm_80", "sm_86", False),
        ("sm_100", "sm_120", False),
        ("sm_89", "ampere", False),
        ("gfx90a", "sm_90a", False),
        ("unknown", "unknown", False),
    ],
)
def test_architectures_are_exact_unless_a_generation_is_named(one, other, same):
    assert same_architecture(one, other) == same_architecture(other, one) == same


@pytest.mark.parametrize(
    ("made_for", "architecture", "runs"),
    [
        ([], "x86_64", True),
        (["cpu"], "x86_64", True),
        (["cuda"], "x86_64", False),
        (["cuda"], "sm_86", True),
        (["sm_80"], "sm_86", False),
        (["sm_80", "sm_86"], "sm_86", True),
        (["sm_100"], "sm_120", False),
        (["hopper"], "sm_90", True),
    ],
)
def test_a_kernel_runs_on_what_it_was_made_for(made_for, architecture, runs):
    assert runs_on(made_for, architecture, gpu=architecture != "x86_64") == runs


@pytest.mark.parametrize(
    ("product", "architecture", "gpu"),
    [
        ("AMD EPYC 9654 96-Core Processor", None, False),
        ("AMD EPYC (family 26, model 2) CPU", "x86_64", False),
        ("Intel Xeon Platinum 8480+", None, False),
        ("Intel Core i9-13900K", None, False),
        ("Apple M2", "arm64", False),
        ("NVIDIA GH200 Grace CPU", "aarch64", False),
        ("Intel Core Ultra 9 285K", None, False),
        ("Ampere Altra", None, False),
        ("NVIDIA Grace", None, False),
        ("POWER9", None, False),
        ("EPYC9654", None, False),
        ("x86_64", None, False),
        ("NVIDIA Grace Hopper Superchip", None, True),
        ("NVIDIA Tensor Core GPU", None, True),
        ("NVIDIA H100 PCIe", None, True),
        ("NVIDIA H100 PCIe", "x86_64", True),
        ("AMD Instinct MI300X", None, True),
        ("AMD Radeon RX 7900 XTX", None, True),
        ("AMD Ryzen AI Max+ 395", "gfx1151", True),
        ("A card of next year", None, True),
        ("Card", "hopper", True),
    ],
)
@pytest.mark.parametrize("software", [{}, {"cudaToolkit": "12.8"}])
def test_a_gpu_is_told_by_the_hardware_alone(product, architecture, gpu, software):
    architecture = architecture or hardware_named(product)["architecture"]
    stated = environment(product, architecture, software=software)
    assert is_gpu(stated) == Host.like(stated).has_gpu == gpu
