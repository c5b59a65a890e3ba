"""A Ray cluster's devices: an actor for each GPU, or for each node where the device is the CPU."""

import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import replace
from importlib import import_module
from typing import Any

from kledger.errors import LedgerError
from kledger.evaluation.batch.jobs import DeviceLost, Job, settings_digest
from kledger.evaluation.batch.local_devices import LocalDevice
from kledger.evaluation.batch.results_file import SampleResult
from kledger.timing.job import Settings

os.environ["RAY_USAGE_STATS_ENABLED"] = "0"  # It would look for a cloud, and report to its makers.
os.environ.setdefault("RAY_NUM_REDIS_GET_RETRIES", "1")  # Or a wrong address takes 14 minutes.
ray: Any = import_module("ray")


class _Actor:
    """The judge has a process of its own here too, which ends its kernels if Ray kills this one."""

    def __init__(self, settings: Settings, cores: int) -> None:
        self._settings, self._device = settings, LocalDevice(settings, cores)

    def start(self, expected: str) -> None:
        if settings_digest(self._settings) != expected:
            raise DeviceLost("it has another version of kledger")
        self._device.start()

    def build_ahead(self, jobs: Sequence[Job]) -> None:
        self._device.build_ahead(jobs)

    def judge(self, job: Job) -> Iterator[SampleResult]:
        yield from self._device.judge(job)

    def close(self) -> None:
        self._device.close()


class RayDevice:
    def __init__(self, name: str, node: str, settings: Settings, cores: int) -> None:
        self.name, self._node, self._settings, self._cores = name, node, settings, cores
        self._actor: Any = None

    def start(self) -> None:
        self.close()
        strategies = import_module("ray.util.scheduling_strategies")
        on_gpu = self._settings.device == "cuda"
        with _losing():
            placed = ray.remote(_Actor).options(
                num_gpus=int(on_gpu),
                num_cpus=0 if on_gpu else self._cores,
                scheduling_strategy=strategies.NodeAffinitySchedulingStrategy(self._node, False),
            )
            self._actor = placed.remote(self._settings, self._cores)
            ray.get(self._actor.start.remote(settings_digest(self._settings)))

    def build_ahead(self, jobs: Sequence[Job]) -> None:
        with _losing():
            ray.get(self._actor.build_ahead.remote(jobs))

    def judge(self, job: Job) -> Iterator[SampleResult]:
        with _losing():
            yield from map(ray.get, self._actor.judge.remote(job))

    def close(self) -> None:
        if self._actor:
            with suppress(ray.exceptions.RayError):
                ray.get(self._actor.close.remote(), timeout=2)
            ray.kill(self._actor)


@contextmanager
def _losing() -> Iterator[None]:
    try:
        yield
    except ray.exceptions.RayError as error:
        said = str(getattr(error, "cause", None) or error).strip()
        raise DeviceLost(said if isinstance(error, DeviceLost) else _gist(said)) from None


def _gist(said: str) -> str:
    """Ray's messages run to many lines, and end with the cause."""
    return said.rpartition("\n")[2].strip().removesuffix(".")


@contextmanager
def cluster(address: str, settings: Settings) -> Iterator[tuple[Settings, list[RayDevice]]]:
    """The settings, with `auto` decided, and the devices of the nodes that are up."""
    with _connected(address):
        nodes = [node for node in ray.nodes() if node["Alive"]]
        if settings.device == "auto":
            has_gpus = any(node["Resources"].get("GPU") for node in nodes)
            settings = replace(settings, device="cuda" if has_gpus else "cpu")
        devices = [device for node in nodes for device in _devices_of(node, settings)]
        if not devices:
            kind = "GPU" if settings.device == "cuda" else "CPU"
            raise LedgerError(f"no node of the Ray cluster at {address} offers a {kind}")
        yield settings, devices


@contextmanager
def _connected(address: str) -> Iterator[None]:
    """Ray prints the log of a node that stops to stdout, where the JSON is to go."""
    with open(os.devnull, "w") as nowhere, redirect_stdout(nowhere):
        try:
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
        except (OSError, ValueError, RuntimeError, ImportError) as fault:
            raise LedgerError(f"cannot reach Ray at {address}: {fault}") from None
        try:
            yield
        finally:
            ray.shutdown()


def _devices_of(node: dict[str, Any], settings: Settings) -> Iterator[RayDevice]:
    cores, gpus = (int(node["Resources"].get(kind, 0)) for kind in ("CPU", "GPU"))
    count = gpus if settings.device == "cuda" else min(1, cores)
    for index in range(count):
        name = f"device {index} of {node['NodeManagerHostname']} (node {node['NodeID'][:8]})"
        yield RayDevice(name, node["NodeID"], settings, max(1, cores // count))
