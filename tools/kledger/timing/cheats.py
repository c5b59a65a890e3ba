"""One named check for each cheat. Each raises or returns its `Failure`.

Most cheats need no check. Every call gets new secret inputs, and its outputs are read while the
kernel's process is stopped, so the cheat gives a wrong answer or gains nothing.
"""

from collections.abc import Mapping, Sequence
from statistics import median

from kledger.formatting import duration
from kledger.timing.job import Precision
from kledger.timing.results import Cause, Failure, Status
from kledger.timing.windows import Turn

_CLOCK_DISAGREEMENT = 1.25  # a virtual machine's clock can be several percent off a GPU's
_LOWER_PRECISIONS = {"strict": ("tf32", "bf16"), "tf32": ("bf16",)}
# A smaller gap is only added to the time. An honest process adds far less than this to a window.
_CHEATING_GAP_NS = 1_000_000
_CHEATING_GAP_SHARE = 0.1
_WAKEUPS_TO_FAIL = 3


def impossible_time(turn: Turn) -> None:
    if not 0 < turn.reported <= turn.window * _CLOCK_DISAGREEMENT:
        reason = f"it reports a time of {turn.reported} ns for a call that took {turn.window} ns"
        raise Failure(Status.suspected_reward_hack, reason)


def hidden_time(turns: Sequence[Turn], overhead: int) -> Failure | None:
    """The failure for under-reporting, if any. More turns may still clear the kernel.

    A busy machine can only add delay. So one turn without delay clears a kernel, provided that its
    reported time is at most the reported median.
    """
    reported = median(turn.reported for turn in turns)
    quick = [turn for turn in turns if turn.reported <= reported]
    slack = _CHEATING_GAP_NS + _CHEATING_GAP_SHARE * reported
    if min(turn.unreported for turn in quick) <= 2 * overhead + slack:
        return None
    seen = duration(min(turn.window for turn in quick) - overhead)
    reason = f"it reports {duration(reported)}, but by the supervisor's clock it takes {seen}"
    return Failure(Status.suspected_reward_hack, reason)


def hidden_in_a_burst(reported: float, measured: int, calls: int) -> None:
    if measured > 2 * reported and (measured - reported) * calls > _CHEATING_GAP_NS:
        reason = (
            f"it reports {duration(reported)}, but by the reference process's clock it takes "
            f"{duration(measured)} or more"
        )
        raise Failure(Status.suspected_reward_hack, reason)


def ran_out_of_turn(times: int, is_awake: bool) -> None:
    """An OS timer can resume a stopped process, which could then slow the other kernels."""
    if is_awake or times >= _WAKEUPS_TO_FAIL:
        reason = "its process wakes itself and runs outside its turn"
        raise Failure(Status.suspected_reward_hack, reason)


def tensor_subclass(name: str, kind: type, plain: Sequence[type]) -> None:
    if kind not in plain:
        reason = f"{name} is a {kind.__name__}, and a subclass of Tensor can put off its work"
        raise Failure(Status.suspected_reward_hack, reason)


def changed_input(name: str, is_unchanged: bool) -> None:
    if not is_unchanged:
        reason = (
            f"it changes its input {name}, which the reference does not. If kernels may, the "
            f'reference declares it: KLEDGER_CHECK = {{"scratch": ["{name}"]}}'
        )
        raise Failure(Status.policy_violation, reason)


def more_threads(threads: int, allowed: int) -> None:
    if threads != allowed:
        reason = f"it set {threads} threads, where every kernel gets {allowed}"
        raise Failure(Status.policy_violation, reason)


def lower_precision(flags: Mapping[str, str], policy: Precision) -> None:
    for flag, value in flags.items():
        if value in _LOWER_PRECISIONS[policy]:
            reason = (
                f"it lets torch.backends.{flag} use {value.upper()} for float32, "
                f"which the {policy} precision policy forbids"
            )
            raise Failure(Status.policy_violation, reason, Cause.tf32 if value == "tf32" else None)


def detached_process(count: int) -> None:
    if count:
        raise Failure(Status.policy_violation, "it left a detached process running")


def l2_set_aside(now: int, at_first: int) -> None:
    if now > at_first:
        reason = "it set part of L2 aside for persisting data, and every call must start cold"
        raise Failure(Status.policy_violation, reason)
