"""Hands jobs to devices, and to others when one is lost. Each source gets exactly one result."""

import math
import threading
from collections import Counter, deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

from kledger.errors import LedgerError
from kledger.evaluation.batch.jobs import Device, DeviceLost, Job
from kledger.evaluation.batch.results_file import SampleResult
from kledger.records.status import Status

_BUILT_AHEAD = 32  # samples, for each device
_MOST_LOSSES = 2  # of a device under one sample, before that sample is set aside
_MOST_SET_ASIDE = 3  # in a row, before the device is blamed


def schedule(
    jobs: Sequence[Job], devices: Sequence[Device], tell: Callable[[str], None]
) -> Generator[SampleResult, None, None]:
    """Results as they come. The devices are closed at the end."""
    work = _Work(jobs, devices)
    events: SimpleQueue[SampleResult | Exception | None] = SimpleQueue()
    for device in devices:
        threading.Thread(target=_Driver(device, work, events.put).run, daemon=True).start()
    left = len(devices)
    try:
        while (event := events.get()) is not None:
            if isinstance(event, SampleResult):
                yield event
            elif not isinstance(event, DeviceLost):
                raise event
            elif left := left - 1:
                tell(f"{event}. The others take over its samples.")
            else:
                raise LedgerError(f"{event}\nThe results so far are kept for the next run.")
    finally:
        work.stop()
        with ThreadPoolExecutor(len(devices)) as pool:
            list(pool.map(lambda device: device.close(), devices))


class _Work:
    """A device claims jobs early, to build them. An idle one takes over another's claims."""

    def __init__(self, jobs: Sequence[Job], devices: Sequence[Device]) -> None:
        share = math.ceil(sum(len(job.sources) for job in jobs) / len(devices)) or 1
        self._free = deque(
            job.only(job.sources[start : start + share])
            for job in jobs
            for start in range(0, len(job.sources) or 1, share)
        )
        self._claims: dict[str, deque[Job]] = {device.name: deque() for device in devices}
        self._unfinished, self._changed = len(self._free), threading.Condition()
        self.losses: Counter[tuple[str, str | None]] = Counter()
        self.is_stopped = False

    def take(self, device: str) -> tuple[Job, list[Job]] | None:
        """The next job, and those that are newly claimed. None when all are finished."""
        own, new = self._claims[device], []
        with self._changed:
            while self._unfinished and not self.is_stopped:
                while self._free and (len(own) < 2 or _size(own) < _BUILT_AHEAD):
                    own.append(self._free.popleft())
                    new.append(own[-1])
                if not own and (longest := max(self._claims.values(), key=_size)):
                    own.append(longest.pop())
                    new.append(own[-1])
                if own:
                    return own.popleft(), new
                self._changed.wait()
        return None

    def finish(self, device: str, rest: Sequence[Job], is_lost: bool) -> None:
        """`rest` is what remains of the job that it took."""
        with self._changed:
            while is_lost and self._claims[device]:
                self._free.appendleft(self._claims[device].pop())
            self._free.extendleft(reversed(rest))
            self._unfinished += len(rest) - 1
            self._changed.notify_all()

    def stop(self) -> None:
        with self._changed:
            self.is_stopped = True
            self._changed.notify_all()


def _size(jobs: Sequence[Job]) -> int:
    return sum(len(job.sources) or 1 for job in jobs)


class _Driver:
    """Keeps one device busy. It sends None once all work is done, or why it gave up."""

    def __init__(
        self, device: Device, work: _Work, send: Callable[[SampleResult | Exception | None], None]
    ) -> None:
        self._device, self._work, self._send = device, work, send
        self._set_aside = 0

    def run(self) -> None:
        try:
            self._device.start()
            while taken := self._work.take(self._device.name):
                self._run(*taken)
            self._send(None)
        except DeviceLost as lost:
            self._send(DeviceLost(f"Cannot use {self._device.name}: {lost}"))
        except Exception as error:
            self._send(error)

    def _run(self, job: Job, claimed: Sequence[Job]) -> None:
        waiting = {source.sample: source for source in job.sources}
        try:
            if claimed:
                self._device.build_ahead(claimed)
            for result in self._device.judge(job):
                if result.sample is not None:
                    del waiting[result.sample]
                self._send(result)
        except DeviceLost as lost:
            # One at a time from here on, to find the sample that takes a device down.
            rest = [job.only([source]) for source in waiting.values()] if job.sources else [job]
            try:
                self._restart(lost)
                if len(job.sources) <= 1 and rest and self._sets_aside(job, lost):
                    rest = []
            finally:
                self._work.finish(self._device.name, rest, is_lost=True)
        else:
            self._set_aside = 0
            self._work.finish(self._device.name, [], is_lost=False)

    def _restart(self, lost: DeviceLost) -> None:
        if self._work.is_stopped or self._set_aside >= _MOST_SET_ASIDE:
            raise lost
        self._device.start()

    def _sets_aside(self, job: Job, lost: DeviceLost) -> bool:
        source = job.sources[0] if job.sources else None
        self._work.losses[key := (job.name, source.digest if source else None)] += 1
        if self._work.losses[key] < _MOST_LOSSES:
            return False
        self._set_aside += 1
        why = f"the device was lost twice while judging it: {lost}"
        self._send(job.not_run(source, Status.incomplete_evidence, why))
        return True
