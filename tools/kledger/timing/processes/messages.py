"""Every order that the supervisor gives, each followed by its reply. A reply is only a claim."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from kledger.timing.job import Precision, WorkloadSpec
from kledger.timing.results import Accuracy, Audit, Cause, Status
from kledger.timing.signature import Signature

Address = Annotated[int, Meta(ge=0)]
Name = Annotated[str, Meta(max_length=200)]


class Message(Struct, tag=True):
    pass


class Done(Message):
    pass


class Failed(Message):
    """In place of any reply."""

    status: Status
    reason: str
    cause: Cause | None = None

    def __post_init__(self) -> None:
        if self.status in (Status.passed, Status.revoked, Status.incomplete_evidence):
            raise ValueError("that status is not a worker's to give")


class Source(Struct, frozen=True):
    path: str
    folder: str
    builds: str  # where its extensions are built
    revision: tuple[str, str] | None = None  # a working tree, and the folder that stands for it
    journal: str | None = None


class Setup(Struct, frozen=True):
    """What is the same for the reference and every kernel."""

    device: str
    precision: Precision
    threads: int
    memory: int
    seed: int  # of a model's weights
    gated: bool = False  # a GPU's timer: the gated one, or else the plain one


# To the launcher.


class Ping(Message):
    pass


class PrepareCompiler(Message):
    for_cpu: bool


class Fork(Message):
    """With a channel and a log."""


class Forked(Message):
    child: int


class Reap(Message):
    child: int


class Reaped(Message):
    code: int


LauncherOrder = Ping | PrepareCompiler | Fork | Reap

# To a new worker.


class Describe(Message):
    device: str


class Card(Struct, frozen=True):
    vendor: str
    product: str
    architecture: str
    memory: int
    uuid: str | None
    toolkit: str | None
    libraries: dict[str, str]


class Described(Message):
    torch: str
    card: Card | None = None
    caveat: str | None = None


class TraceShapes(Message):
    source: Source


class Traced(Message):
    shapes: dict[str, list[tuple[int | str | None, ...]]]


class OpenReference(Message):
    """With a file to write the model's weights to."""

    source: Source
    setup: Setup
    workload: WorkloadSpec


class OpenedReference(Message):
    signature: Signature


class NoSuchAxis(Message):
    axis: str
    known: list[str]


class OpenKernel(Message):
    """With the file of the reference's weights and, for the plain timer, the shared memory."""

    source: Source
    setup: Setup
    signature: Signature
    symbol: str | None
    compiled: bool
    axes: dict[str, int]


class OpenedKernel(Message):
    symbol: Name
    lacks: list[Name]  # the reference's weights that none of its own was matched with
    handed: list[Name]  # its parameters that take the outputs


FirstOrder = Describe | TraceShapes | OpenReference | OpenKernel

# To the reference's process.


class Attach(Message):
    """With the shared memory for inputs and that for outputs or, if gated, with one page."""

    seed: int


class Attached(Message):
    stresses: Annotated[int, Meta(ge=0, le=1000)]
    notes: list[str]
    most_calls: Annotated[int, Meta(ge=1)] = 1  # in one window


class RunAudit(Message):
    seed: int
    seconds: float


class Audited(Message):
    audit: Audit


class NewDraw(Message):
    seed: int
    stress: int | None = None


class Drawn(Message):
    values: list[Any] | None  # the arguments that are not tensors; none if there is no such draw


class Check(Message):
    """The outputs in shared memory, against the latest draw."""

    process: int  # a sampler's draws are tallied for each process
    row_major: list[bool]


class Checked(Message):
    accuracy: Accuracy
    fault: str | None
    within_rounding: bool  # only a fixed tolerance refuses it
    wants_samples: bool


class Share(Message):
    """With a gate, and a socket on which to send the kernel's process its memory."""

    buffer_id: int
    calls: int


class Unshare(Message):
    buffer_id: int


class Stage(Message):
    """Draw the rest of a burst's inputs."""

    buffer_id: int
    idle: bool


class Staged(Message):
    values: list[list[Any]]


class Window(Message):
    buffer_id: int
    number: int
    patience: float  # seconds to wait until the kernel has queued its work


class Windowed(Message):
    ns: int
    waited: float | None  # none if patience ran out
    checked: int  # the call that had the latest draw
    unchanged: list[bool]  # for each of its inputs


ReferenceOrder = Attach | RunAudit | NewDraw | Check | Share | Unshare | Stage | Window

# To a kernel's process, once in each turn. It is stopped between them.


class Prepare(Message):
    observe: bool = False  # whether to see if compiled code runs


class Prepared(Message):
    inputs: list[Address]


class Call(Message):
    values: list[Any] | None  # none where they are the same as last time


class Called(Message):
    ns: int
    outputs: list[Address]
    row_major: list[bool]  # for each output, or else it is laid out as the reference's
    unchanged: list[bool] = []  # under the plain timer, for each input
    was_late: bool = False  # the device began before all of the call was queued


class Review(Message):
    pass


class Reviewed(Message):
    threads: int
    precisions: dict[Name, Name]  # what each back end of torch computes float32 in
    uses_compiler: bool
    ran_compiled: bool


KernelOrder = Prepare | Call | Review


class Map(Message):
    """With a gate, and a socket on which the referee has sent the memory."""

    calls: int


class Unmap(Message):
    pass


QueueKind = Literal["sample", "burst", "idle"]


class Queue(Message):
    """In place of `Call`. A burst claims no time, and its reply has `row_major` for every call."""

    number: int
    kind: QueueKind
    ahead: bool  # whether to call the kernel before the gate opens
    values: list[list[Any]]  # for each call


GatedKernelOrder = Map | Unmap | Prepare | Queue | Review
