"""The supervisor's requests, each followed by its reply. Replies are never trusted."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from kledger.timing.job import Precision, WorkloadSpec
from kledger.timing.results import Accuracy, Audit, CallId, Cause, Profile, Status
from kledger.timing.signature import Signature

Address = Annotated[int, Meta(ge=0)]
Name = Annotated[str, Meta(max_length=200)]


class Message(Struct, tag=True):
    pass


class Done(Message):
    pass


class Failed(Message):
    """Can replace any reply."""

    status: Status
    reason: str
    cause: Cause | None = None

    def __post_init__(self) -> None:
        if self.status in (Status.passed, Status.revoked, Status.incomplete_evidence):
            raise ValueError("that status is not a worker's to give")


class KernelLocation(Struct, frozen=True):
    path: str
    folder: str
    builds: str  # where its extensions are built
    revision: tuple[str, str] | None = None  # a working tree, and the folder that replaces it
    journal: str | None = None


class Setup(Struct, frozen=True):
    """What is the same for the reference and every kernel."""

    device: str
    precision: Precision
    threads: int
    memory: int
    seed: int  # of a model's weights
    gated: bool = False  # a GPU's timer: the gated one, or else the plain one
    full_check: bool = True


# To a new worker.


class Describe(Message):
    device: str


class CardInfo(Struct, frozen=True):
    vendor: str
    product: str
    architecture: str
    memory: int
    uuid: str | None
    toolkit: str | None
    libraries: dict[str, str]


class Described(Message):
    torch: str
    card: CardInfo | None = None
    caveat: str | None = None


class TraceShapes(Message):
    source: KernelLocation


class Traced(Message):
    shapes: dict[str, list[tuple[int | str | None, ...]]]


class Load(Message):
    """Import a kernel, for what that builds."""

    source: KernelLocation


class OpenReference(Message):
    """Sent with a file to write the model's weights to."""

    source: KernelLocation
    setup: Setup
    workload: WorkloadSpec


class OpenedReference(Message):
    signature: Signature


class NoSuchAxis(Message):
    axis: str
    known: list[str]


class OpenKernel(Message):
    """Sent with the file of the reference's weights and, for the plain timer, the shared memory."""

    source: KernelLocation
    setup: Setup
    signature: Signature
    symbol: str | None
    compiled: bool
    axes: dict[str, int]
    guarded: bool = False  # whether what it allocates as it loads gets guard bands


class OpenedKernel(Message):
    symbol: Name
    unmatched: list[Name]  # the reference's weights that match none of the kernel's
    out_names: list[Name]  # its parameters that take the outputs


FirstRequest = Describe | TraceShapes | Load | OpenReference | OpenKernel

# To the reference process.


class Attach(Message):
    """Sent with the shared memory for inputs and for outputs or, if gated, with the cancel page."""


class Attached(Message):
    stresses: Annotated[int, Meta(ge=0, le=1000)]
    notes: list[str]
    max_calls: Annotated[int, Meta(ge=1)] = 1  # in one window
    is_empty: bool = False


class RunAudit(Message):
    seed: int
    seconds: float


class Audited(Message):
    audit: Audit


class NewDraw(Message):
    call: CallId


class Drawn(Message):
    values: list[Any] | None  # the arguments that are not tensors; none if there is no such draw
    words: str = ""  # which draw it is, as a sentence


class CheckCall(Message):
    """Check the outputs in shared memory against the latest draw."""

    process: int  # a sampler's draws are tallied for each process
    row_major: list[bool]
    with_peer: bool  # whether to ask KernelBench's tolerance too


class Checked(Message):
    accuracy: Accuracy
    fault: str | None
    within_rounding: bool  # it fails only because the tolerance is fixed
    wants_samples: bool
    peer_passes: bool | None


class ForgetKernels(Message):
    """Their processes have ended, and others may follow."""


class Share(Message):
    """Sent with a gate, and a socket on which to send the GPU memory to the kernel's process."""

    buffer_id: int
    calls: int


class Unshare(Message):
    buffer_id: int


class FillBurst(Message):
    """Draw the rest of a burst's inputs."""

    buffer_id: int
    idle: bool


class FilledBurst(Message):
    values: list[list[Any]]


class Window(Message):
    buffer_id: int
    number: int
    timeout: float  # seconds to wait until the kernel has queued its work


class Windowed(Message):
    ns: int
    waited: float | None  # seconds, or None after a timeout
    checked: int  # the call that had the latest draw
    unchanged: list[bool]  # for each of its inputs


ReferenceRequest = (
    Attach | RunAudit | NewDraw | CheckCall | ForgetKernels | Share | Unshare | FillBurst | Window
)

# To a kernel's process, once in each turn. It is stopped between them.


# How an untimed call is watched. `trace` adds to the guard bands whether code of its own ran.
Watch = Literal["guard", "trace", "compiler", "profile"] | None


class Prepare(Message):
    watch: Watch = None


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
    ran_compiled: bool = False
    overrun: str | None = None  # where a guarded call wrote out of bounds
    own_code: bool | None = None
    profile: Profile | None = None


KernelRequest = Prepare | Call | Review


class Map(Message):
    """Sent with a gate, and a socket on which the reference process has sent the GPU memory."""

    calls: int


class Unmap(Message):
    pass


QueueKind = Literal["sample", "burst", "idle"]


class Queue(Message):
    """Replaces `Call`. A burst reports no time, and its reply has `row_major` for every call."""

    number: int
    kind: QueueKind
    ahead: bool  # whether to call the kernel before the gate opens
    values: list[list[Any]]  # for each call


GatedKernelRequest = Map | Unmap | Prepare | Queue | Review
