"""The supervisor's requests to a launcher, each followed by its reply."""

from kledger.timing.processes.messages import Message
from kledger.timing.processes.sandbox import Folders


class Ping(Message):
    pass


class PrepareCompiler(Message):
    for_cpu: bool


class Fork(Message):
    """Sent with descriptors for a channel and a log."""

    folders: Folders | None  # in the sandbox
    own_parent: bool  # so that its descendants are told from those of workers that run meanwhile


class Forked(Message):
    child: int


class Reap(Message):
    child: int


class Reaped(Message):
    code: int


LauncherRequest = Ping | PrepareCompiler | Fork | Reap
