"""The supervisor's requests to a launcher, each followed by its reply."""

from kledger.timing.processes.messages import Message


class Ping(Message):
    pass


class PrepareCompiler(Message):
    for_cpu: bool


class Fork(Message):
    """Sent with descriptors for a channel and a log."""


class Forked(Message):
    child: int


class Reap(Message):
    child: int


class Reaped(Message):
    code: int


LauncherRequest = Ping | PrepareCompiler | Fork | Reap
