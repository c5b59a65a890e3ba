"""Estimates as text, always named as such."""

from collections.abc import Sequence

from kledger.cli.output import print_table, say
from kledger.estimate.estimates import Estimate
from kledger.estimate.measured import Neighbour
from kledger.estimate.questions import Reply
from kledger.formatting import duration, significant, size
from kledger.roofline.formulas import SizedOperation

_COLUMNS = "GPU", "Estimate", "90% interval", "Floor", "Limit", "Method", "Notes"
_MOST_NEIGHBOURS = 6


def print_one(replies: Sequence[Reply]) -> None:
    (reply,) = replies
    estimate = reply.estimate
    say(f"Estimate for {reply.sized} on {estimate.hardware.product}, not a measurement:")
    say(f"  {duration(estimate.latency_ns)}, 90% interval {_interval(estimate)}")
    say(f"  Floor {duration(estimate.floor_ns)}; {_work(reply.sized)}")
    say(f"  By the {estimate.method}; limited by {estimate.limit}")
    _say_what_they_are(replies)
    for note in estimate.notes:
        say(note)
    _print_nearest(reply.nearest)


def print_side_by_side(replies: Sequence[Reply]) -> None:
    sized = replies[0].sized
    say(f"Estimates for {sized}, not measurements ({_work(sized)}):")
    _print_rows(sorted(replies, key=lambda reply: reply.estimate.latency_ns), with_question=False)
    nearest = {near.entry: near for reply in replies for near in reply.nearest[:1]}
    _print_nearest(list(nearest.values())[:_MOST_NEIGHBOURS])


def print_batch(replies: Sequence[Reply]) -> None:
    say("Estimates, not measurements:")
    _print_rows(replies, with_question=True)


def _say_what_they_are(replies: Sequence[Reply]) -> None:
    modelled = (reply for reply in replies if reply.estimate.method == "model")
    for dtype, describes in dict.fromkeys((r.sized.dtype, r.estimate.describes) for r in modelled):
        say(f"In {dtype}, the model gives {describes}.")


def _print_rows(replies: Sequence[Reply], with_question: bool) -> None:
    numbers: dict[str, int] = {}
    rows = []
    for reply in replies:
        estimate = reply.estimate
        marks = (numbers.setdefault(note, len(numbers) + 1) for note in estimate.notes)
        times = duration(estimate.latency_ns), _interval(estimate), duration(estimate.floor_ns)
        row = estimate.hardware.product, *times, estimate.limit, estimate.method
        rows.append([str(reply.sized)] * with_question + [*row, ",".join(map(str, marks))])
    print_table(["Question"] * with_question + list(_COLUMNS), rows, right=_COLUMNS[1:4])
    _say_what_they_are(replies)
    for note, number in numbers.items():
        say(f"{number}. {note}")


def _print_nearest(nearest: Sequence[Neighbour]) -> None:
    if not nearest:
        say("No measured run of this operation is at hand.")
        return
    say("Nearest measured runs:")
    rows = (
        (duration(n.latency_ns), n.sized, n.hardware.product, n.entry.evidence, n.entry.run.short)
        for n in nearest
    )
    print_table(("Measured", "Workload", "GPU", "Evidence", "Run"), rows, right=("Measured",))


def _interval(estimate: Estimate) -> str:
    return " – ".join(map(duration, estimate.interval_ns))


def _work(sized: SizedOperation) -> str:
    cost = sized.cost
    flops, intensity = significant(sized.work.flops / 1e9), significant(cost.intensity or 0)
    return f"{flops} GFLOP, {size(cost.bytes or 0)}, {intensity} FLOP/byte"
