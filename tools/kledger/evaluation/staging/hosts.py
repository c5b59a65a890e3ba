"""Whether a kernel and a workload suit a machine."""

from dataclasses import dataclass
from typing import Self

from kledger.evaluation.staging.stage import Stage
from kledger.formatting import listing, size
from kledger.hardware.architectures import has_bfloat16, runs_on
from kledger.hardware.devices import architecture_of, is_gpu
from kledger.hardware.dtypes import dtypes_of
from kledger.records.definitions import COMPILED, EAGER, Environment, Implementation
from kledger.records.hardware import Hardware
from kledger.records.languages import GPU_LANGUAGES
from kledger.timing.results import Machine

# In a turn, the reference process holds the inputs, its own outputs and the kernel's. The shared
# buffers hold inputs and outputs, and the kernel its outputs. Others hold no large tensor.
_COPIES_OF_INPUTS, _COPIES_OF_OUTPUTS = 2, 4
_PROCESSES = 4  # the reference process, the baseline twice, and one kernel
_PROCESS_BYTES = {True: 2**30, False: 2**28}  # on a GPU: a context, and the buffer that flushes L2
_SHARE_KEPT_BETWEEN_TURNS = 1 / 32


@dataclass(frozen=True)
class Host:
    architecture: str
    has_gpu: bool
    memory_bytes: int | None

    @classmethod
    def like(cls, known: Environment | Hardware) -> Self:
        if isinstance(known, Hardware):
            return cls(known.architecture, True, known.memory_bytes)
        return cls(architecture_of(known), is_gpu(known), known.at("hardware", "memoryBytes"))

    @classmethod
    def of(cls, machine: Machine) -> Self:
        import psutil  # Of the timing extra, which planning does not need.

        memory = machine.memory_bytes or psutil.virtual_memory().total
        return cls(machine.architecture, machine.device == "cuda", memory)

    def obstacle(self, stage: Stage, kernel: Implementation) -> str | None:
        return self.too_large(stage) or self.unsuited(stage, kernel)

    def too_large(self, stage: Stage) -> str | None:
        needed = _with_copies(*stage.tensor_bytes) + _PROCESSES * _PROCESS_BYTES[self.has_gpu]
        if self.memory_bytes and needed > self.memory_bytes:
            return (
                f"too large: timing it takes {size(needed)} or more, "
                f"and the machine has {size(self.memory_bytes)}"
            )
        return None

    def unsuited(self, stage: Stage, kernel: Implementation) -> str | None:
        is_in_bf16 = "bf16" in dtypes_of(stage.operation, stage.workload)
        if kernel.interface == COMPILED and is_in_bf16 and not has_bfloat16(self.architecture):
            return f"another architecture: torch.compile has no bfloat16 on {self.architecture}"
        if kernel.interface in (EAGER, COMPILED):  # plain PyTorch runs wherever torch does
            return None
        if not runs_on(kernel.architectures, self.architecture, gpu=self.has_gpu):
            made_for = listing(kernel.architectures)
            return f"another architecture: it is for {made_for}, not {self.architecture}"
        if kernel.language in GPU_LANGUAGES and not self.has_gpu:
            return f"another architecture: a {kernel.language} kernel needs a GPU"
        return None

    def side_by_side(self, stage: Stage | None) -> int:
        """How many kernels fit at once, leaving the tensors' room again for the check."""
        assert self.memory_bytes
        process, sizes = _PROCESS_BYTES[self.has_gpu], stage.tensor_bytes if stage else (0, 0)
        kept = min(2 * sum(sizes), _SHARE_KEPT_BETWEEN_TURNS * self.memory_bytes)
        free = self.memory_bytes - 2 * _with_copies(*sizes) - _PROCESSES * process
        return max(1, 1 + int(free / (process + kept)))


def _with_copies(inputs: int, outputs: int) -> int:
    return _COPIES_OF_INPUTS * inputs + _COPIES_OF_OUTPUTS * outputs
