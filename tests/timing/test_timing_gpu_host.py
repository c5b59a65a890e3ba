"""What the harness makes of a GPU's host: NVML, device nodes, and other makers' cards."""

import subprocess
import sys
from types import SimpleNamespace

import pynvml
import pytest
import torch

from kledger.errors import LedgerError
from kledger.evaluation.recording import environment_record, protocol_record
from kledger.hardware.architectures import nvidia_architecture
from kledger.runner.inspection import device_check
from kledger.timing.backends import devices
from kledger.timing.backends.amd import vendor as amd
from kledger.timing.backends.nvidia import nvml
from kledger.timing.backends.nvidia import vendor as nvidia
from kledger.timing.job import Settings, WorkloadSpec
from kledger.timing.machine import describe_cpu
from kledger.timing.processes import sandbox
from kledger.timing.processes.messages import KernelLocation
from kledger.timing.results import Conditions, Failure, Machine
from kledger.timing.worker.reference import Reference


def unsupported(card):
    raise pynvml.NVMLError(pynvml.NVML_ERROR_NOT_SUPPORTED)


@pytest.fixture
def card(monkeypatch):
    """Sets how NVML answers of the card 1-2."""

    def answer(**answers):
        for name, function in answers.items():
            monkeypatch.setattr(pynvml, f"nvml{name}", function)

    answer(Init=lambda: None, DeviceGetHandleByUUID={"GPU-1-2": "card"}.get)
    return answer


def test_nvml_gives_what_it_can_and_the_rest_is_left_out(card):
    clocks = iter([1980, 1410])
    bits = pynvml.nvmlClocksThrottleReasonSwPowerCap | pynvml.nvmlClocksThrottleReasonGpuIdle
    card(
        SystemGetDriverVersion=lambda: "570.1",
        DeviceGetEnforcedPowerLimit=lambda card: 700_000,
        DeviceGetPersistenceMode=lambda card: 1,
        DeviceGetEccMode=unsupported,
        DeviceGetComputeRunningProcesses=lambda card: ["tenant"],
        DeviceGetClockInfo=lambda card, kind: next(clocks),
        DeviceGetCurrentClocksEventReasons=unsupported,
        DeviceGetCurrentClocksThrottleReasons=lambda card: bits,
    )
    bare = Machine("cuda", "nvidia", "Card", "hopper", "cuda_events", "2.9", "3.11", "Linux")
    machine = nvml.with_settings(bare, "1-2")
    settings = environment_record(machine, Settings()).at("settings")
    assert settings == {"powerLimitWatts": 700, "persistenceMode": True}
    policies = {protocol_record(machine, Settings(precision=p)) for p in ("strict", "tf32")}
    assert len(policies) == 2
    assert not tenants_seen(ours=1).other_tenants
    (watch := nvml.NvmlMonitor("1-2")).count_tenants()
    watch.read_clocks()
    watch.read_clocks()
    assert watch.conditions == Conditions(1410, 1980, ("the power cap",), 1)


def tenants_seen(uuid="1-2", ours=0):
    (watch := nvml.NvmlMonitor(uuid)).count_tenants(ours)
    return watch.conditions


def test_an_error_from_nvml_is_not_an_idle_card(card):
    card(DeviceGetComputeRunningProcesses=unsupported)
    assert tenants_seen().tenants_unknown
    card(DeviceGetComputeRunningProcesses=lambda card: [])
    assert not tenants_seen().tenants_unknown
    assert tenants_seen(uuid=None).tenants_unknown


def test_throttling_is_read_without_the_call_that_cuda_14_drops(card, monkeypatch):
    card(
        DeviceGetComputeRunningProcesses=unsupported,
        DeviceGetClockInfo=lambda card, kind: 900,
        DeviceGetCurrentClocksEventReasons=lambda card: 0x20,
    )
    monkeypatch.delattr(pynvml, "nvmlDeviceGetCurrentClocksThrottleReasons", raising=False)
    (watch := nvml.NvmlMonitor("1-2")).read_clocks()
    assert watch.conditions.throttling == ("heat",)
    monkeypatch.delattr(pynvml, "nvmlDeviceGetCurrentClocksEventReasons")
    watch.read_clocks()
    assert watch.conditions.lowest_clock_mhz == 900


def test_a_gpu_that_torch_cannot_use_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    for vendor in (amd, nvidia):
        monkeypatch.setattr(vendor, "_NODES", tmp_path)
    assert devices.describe("auto").caveat is None
    (tmp_path / "kfd").touch()
    assert "though AMD's driver is installed" in devices.describe("auto").caveat
    with pytest.raises(Failure, match="AMD's driver is installed; try --device cpu"):
        devices.describe("cuda")


@pytest.mark.parametrize(
    "timer, outcome", [("cuda_events_gated", "ok"), ("torch_events", "failed")]
)
def test_a_runner_needs_the_timer_that_passes_every_probe(timer, outcome):
    machine = Machine("cuda", "nvidia", "Card", "sm_90", timer, "2.9", "3.11", "Linux")
    assert device_check(machine, "auto").outcome == outcome


def test_inputs_that_cannot_be_drawn_on_the_device_are_drawn_on_the_cpu(monkeypatch, tmp_path):
    """The meta device refuses .numpy(), as a GPU does."""
    (path := tmp_path / "reference.py").write_text(
        "import torch\n"
        "def get_inputs(): return [torch.from_numpy(torch.randn(3).numpy())]\n"
        "def run(x): return x\n"
    )
    monkeypatch.setattr(Reference, "_learn", lambda *_: None)  # meta holds no values
    monkeypatch.setattr("sys.path", sys.path[:])
    monkeypatch.setattr("sys.dont_write_bytecode", sys.dont_write_bytecode)
    monkeypatch.setenv("TORCH_EXTENSIONS_DIR", "")
    source = KernelLocation(str(path), str(tmp_path), str(tmp_path))
    [drawn] = Reference(source, WorkloadSpec(), 0, torch.device("meta")).draw(1)
    assert (drawn.device.type, drawn.shape) == ("meta", (3,))


def inside(script, **access):
    variables = sandbox.environment() | (access["gpu"].variables if "gpu" in access else {})
    command = sandbox.confine(["sh", "-c", script], **access)
    return subprocess.run(command, env=variables, capture_output=True, text=True).stdout.split()


def test_the_sandbox_holds_one_card_and_the_drivers_libraries(
    needs_sandbox, card, monkeypatch, tmp_path
):
    nodes, libraries = tmp_path / "dev", tmp_path / "lib"
    for folder, names in {
        nodes: ["nvidia0", "nvidia3", "nvidiactl", "dxg"],
        libraries: ["libcuda.so.1", "libnvidia-ml.so.1", "private"],
    }.items():
        folder.mkdir()
        for name in names:
            (folder / name).touch()

    def start_the_driver(index):
        (nodes / "nvidia-uvm").touch()
        return SimpleNamespace(uuid="1-2")

    card(DeviceGetMinorNumber=lambda card: 3, DeviceIsMigDeviceHandle=lambda card: False)
    monkeypatch.setattr(nvidia, "Driver", start_the_driver)
    monkeypatch.setattr(nvidia, "_NODES", nodes)
    monkeypatch.setenv("LD_LIBRARY_PATH", f"{tmp_path}:{libraries}")
    script = f"ls {nodes}; ls $LD_LIBRARY_PATH; echo $CUDA_VISIBLE_DEVICES"
    assert set(inside(script, gpu=nvidia.Nvidia().sandbox_access(1))) == {
        *(
            "nvidia3",
            "nvidiactl",
            "nvidia-uvm",
            "dxg",
            "libcuda.so.1",
            "libnvidia-ml.so.1",
            "GPU-1-2",
        )
    }


@pytest.mark.parametrize("listed, inside", [(None, "1"), ("5,7", "7"), ("5", "")])
def test_a_driver_that_does_not_answer_still_gives_the_sandbox_its_card(
    monkeypatch, listed, inside
):
    def refuse(index):
        raise nvidia.DriverError("cuDeviceGetUuid_v2 failed")

    monkeypatch.setattr(nvidia, "Driver", refuse)
    monkeypatch.setattr("os.environ", {"CUDA_VISIBLE_DEVICES": listed} if listed else {})
    assert nvidia.Nvidia().sandbox_access(1).variables == {"CUDA_VISIBLE_DEVICES": inside}


def test_the_sandbox_holds_an_amd_gpu(needs_sandbox, monkeypatch, tmp_path):
    (tmp_path / "dri").mkdir()
    for name in ("kfd", "dri/renderD128", "dri/card0"):
        (tmp_path / name).touch()
    monkeypatch.setattr(amd, "_NODES", tmp_path)
    monkeypatch.setenv("HIP_VISIBLE_DEVICES", "2,3")
    script = f"ls {tmp_path}; ls {tmp_path}/dri; echo $HIP_VISIBLE_DEVICES"
    assert inside(script, gpu=amd.Amd().sandbox_access(1)) == ["dri", "kfd", "renderD128", "3"]


def test_packages_on_the_import_path_reach_the_sandbox_and_their_neighbours_do_not(
    needs_sandbox, monkeypatch, tmp_path
):
    for name in ("lib/__init__.py", "one.py", "lib-1.dist-info/RECORD", "token.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "lib-1.dist-info/RECORD").write_text("lib/__init__.py,,\none.py,,\n../../bin/x,,\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sandbox, "_packages_elsewhere", sandbox._packages_elsewhere.__wrapped__)
    script = f"ls {tmp_path}; {sys.executable} -c 'import lib, one' && echo imported"
    assert inside(script) == ["lib", "lib-1.dist-info", "one.py", "imported"]
    assert sandbox.exposes(tmp_path / "lib/key") and not sandbox.exposes(tmp_path / "token.txt")


def test_a_bubblewrap_with_no_size_option_keeps_scratch_files_on_disk(
    needs_sandbox, monkeypatch, tmp_path
):
    monkeypatch.setattr(sandbox, "_limits_sizes", lambda bwrap: False)
    (cache := tmp_path / "cache").mkdir()
    assert "--size" not in sandbox.confine(["true"], cache=cache)
    sandbox.require_sandbox()
    inside("touch /tmp/one /dev/shm/two", cache=cache)
    assert {path.name for path in tmp_path.glob("*/*")} >= {"one", "two"}


@pytest.mark.parametrize(
    "said, advice",
    [
        ("Can't mount proc on /newroot/proc", "umount /proc/driver/nvidia"),
        ("setting up uid map: Permission denied", "AppArmor"),
    ],
)
def test_a_sandbox_that_is_refused_names_the_next_step(monkeypatch, tmp_path, said, advice):
    (tmp_path / "bwrap").write_text(f'#!/bin/sh\necho "bwrap: {said}" >&2\nexit 1\n')
    (tmp_path / "bwrap").chmod(0o755)
    (tmp_path / "mounts").write_text("1 0 0:1 / /proc rw\n2 1 0:2 / /proc/driver/nvidia rw\n")
    (tmp_path / "apparmor").write_text("1\n")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sandbox, "_MOUNTS", tmp_path / "mounts")
    monkeypatch.setattr(sandbox, "_APPARMOR", tmp_path / "apparmor")
    with pytest.raises(LedgerError, match=advice):
        sandbox.require_sandbox()


def test_hardware_names():
    named = [nvidia_architecture(*capability) for capability in [(8, 6), (8, 9), (9, 0), (20, 1)]]
    assert named == ["sm_86", "sm_89", "sm_90", "sm_201"]
    cpuinfo = "vendor_id\t: {}\ncpu family\t: 25\nmodel\t\t: 1\nmodel name\t: {}\n"
    assert describe_cpu(cpuinfo.format("AuthenticAMD", "AMD EPYC")) == (
        "amd",
        "AMD EPYC (family 25, model 1) CPU",
    )
    xeon = "Intel(R) Xeon(R) Platinum 8259CL CPU @ 2.50GHz"
    assert describe_cpu(cpuinfo.format("GenuineIntel", xeon)) == ("intel", xeon)
