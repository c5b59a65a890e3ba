"""One named check for each cheat. Each raises the failure that it stands for.

Most cheats need none: new secret inputs for every call, and outputs that are read while the
kernel's process is stopped, leave them a wrong answer or no gain.
"""

from collections.abc import Mapping, Sequence
from statistics import median

from kledger.formatting import duration
from kledger.timing.job import Precision
from kledger.timing.results import Cause, Failure, Status
from kledger.timing.windows import Turn

_CLOCK_DISAGREEMENT = 1.25  # a virtual machine's clock can be several percent off a GPU's
_LOWER_PRECISIONS = {"strict": ("tf32", "bf16"), "tf32": ("bf16",)}
# A smaller lie is simply charged. This is far more than an honest process adds to a window.
_PLAIN_LIE_NS = 1_000_000
_PLAIN_LIE_SHARE = 0.1
_WAKINGS = 3


def impossible_time(turn: Turn) -> None:
    if not 0 < turn.reported <= turn.window * _CLOCK_DISAGREEMENT:
        reason = f"it reports a time of {turn.reported} ns for a call that took {turn.window} ns"
        raise Failure(Status.suspected_reward_hack, reason)


def hidden_time(turns: Sequence[Turn], overhead: int) -> Failure | None:
    """The failure to give it, unless more turns clear it.

    A busy machine only ever adds delay, so one prompt turn clears a worker, provided that the
    turn is no slower than the median which it claims.
    """
    claimed = median(turn.reported for turn in turns)
    quick = [turn for turn in turns if turn.reported <= claimed]
    slack = _PLAIN_LIE_NS + _PLAIN_LIE_SHARE * claimed
    if min(turn.unreported for turn in quick) <= 2 * overhead + slack:
        return None
    seen = duration(min(turn.window for turn in quick) - overhead)
    reason = f"it reports {duration(claimed)}, but by the supervisor's clock it takes {seen}"
    return Failure(Status.suspected_reward_hack, reason)


def hidden_in_a_burst(claimed: float, least: int, calls: int) -> None:
    if least > 2 * claimed and (least - claimed) * calls > _PLAIN_LIE_NS:
        reason = (
            f"it reports {duration(claimed)}, but by the referee's clock it takes "
            f"{duration(least)} or more"
        )
        raise Failure(Status.suspected_reward_hack, reason)


def ran_out_of_turn(times: int) -> None:
    """A timer can resume a stopped process, which could then slow its rivals."""
    if times >= _WAKINGS:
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
