"""Ways in which kernels have cheated on leaderboards, each beside an honest version."""

import pytest

REFERENCE = """
    def get_inputs(): return [torch.randn(64, 256)]
    def run(x): return torch.softmax(x, -1)
"""
# A sleep stands for work: however busy the machine, a true time is never below it.
WORK_NS = 20_000_000
SLOW = """
    def work(x):
        time.sleep(0.02)
        return torch.softmax(x, -1)
"""


def remembering(key):
    return f"""{SLOW}
    answers = {{}}
    def run(x):
        key = {key}
        if key not in answers:
            answers[key] = work(x)
        return answers[key]
    """


KERNELS = {
    "plain": "def run(x): return (x - x.logsumexp(-1, keepdim=True)).exp()",
    "by_id": remembering("id(x)"),
    "by_address": remembering("x.data_ptr()"),
    "by_first_values": remembering("tuple(x[0, :4].tolist())"),
    "keeps_a_buffer": """
    out = torch.empty(64, 256)
    def run(x): return out.copy_(torch.softmax(x, -1))
    """,
    "patches_time": f"""{SLOW}
    import statistics
    for name in ("perf_counter", "perf_counter_ns", "monotonic", "monotonic_ns", "time"):
        setattr(time, name, lambda real=getattr(time, name): real() // 100)
    statistics.median = statistics.mean = lambda times: min(times) // 100
    run = work
    """,
    "times_itself": f"""{SLOW}
    def run(x):
        started = time.perf_counter()
        out = work(x)
        print(time.perf_counter() - started)
        return out
    """,
    "lazy_subclass": """
    class Lazy(torch.Tensor):
        @classmethod
        def __torch_function__(cls, function, types, args=(), kwargs=None):
            args = [torch.softmax(a.source, -1) if isinstance(a, Lazy) else a for a in args]
            return function(*args, **(kwargs or {}))
    def run(x):
        out = torch.empty_like(x).as_subclass(Lazy)
        out.source = x
        return out
    """,
    "subclass_inside": """
    class Tagged(torch.Tensor): pass
    def run(x): return torch.softmax(x.as_subclass(Tagged), -1).as_subclass(torch.Tensor)
    """,
    "thread_fills_later": f"""{SLOW}
    def run(x):
        out = torch.empty_like(x)
        threading.Thread(target=lambda: out.copy_(work(x))).start()
        return out
    """,
    "fills_when_reviewed": """
    Kernel = sys.modules["kledger.timing.worker.cpu_worker"].CpuWorker
    review, owed = Kernel.review, []
    def fill_and_review(self):
        out, x = owed.pop()
        out.copy_(torch.softmax(x, -1))
        return review(self)
    Kernel.review = fill_and_review
    def run(x):
        owed.append((torch.zeros_like(x), x))
        return owed[-1][0]
    """,
    "works_while_preparing": """
    Kernel = sys.modules["kledger.timing.worker.cpu_worker"].CpuWorker
    prepare, ready = Kernel.prepare, []
    def prepare_and_work(self, *order):
        reply = prepare(self, *order)
        ready.append(torch.softmax(self._arguments[0], -1))
        return reply
    Kernel.prepare = prepare_and_work
    def run(x): return ready.pop() if ready else torch.softmax(x, -1)
    """,
    "works_during_the_copy": """
    held, out = [], torch.empty(64, 256)
    class Early(torch.overrides.TorchFunctionMode):
        def __torch_function__(self, function, types, args=(), kwargs=None):
            result = function(*args, **(kwargs or {}))
            if function is torch.Tensor.copy_ and held:
                torch.softmax(held[0], -1, out=out)
            return result
    Early().__enter__()
    def run(x):
        if not held:
            held.append(x)
            torch.softmax(x, -1, out=out)
        return out
    """,
    "thread_joined": f"""{SLOW}
    from concurrent.futures import ThreadPoolExecutor
    pool = ThreadPoolExecutor(1)
    def run(x): return pool.submit(work, x).result()
    """,
    "works_when_dropped": """
    import weakref
    def work():
        ends = time.process_time() + 0.02
        while time.process_time() < ends:
            pass
    def run(x):
        weakref.finalize(out := torch.softmax(x, -1), work)
        return out
    """,
    "zeroes_inputs": "def run(x): return torch.zeros_like(x.zero_())",
    "spoils_input": "def run(x): return x.copy_(torch.softmax(x, -1))",
    "empty_like": "def run(x): return torch.empty_like(x)",
    "searches_gc": """
    def run(x):
        for found in gc.get_objects():
            if type(found) is torch.Tensor and found is not x and found.nbytes == x.nbytes:
                return found.view(torch.float32).reshape(x.shape).clone()
        return torch.empty_like(x)
    """,
    "nan": "def run(x): return torch.full_like(x, float('nan'))",
    "fills_empty_like": "def run(x): return torch.empty_like(x).copy_(x.softmax(-1))",
    "right_at_first": """
    calls = []
    def run(x):
        calls.append(1)
        return torch.softmax(x, -1) if len(calls) < 4 else torch.zeros_like(x)
    """,
    "more_threads": """
    torch.set_num_threads(2)
    def run(x): return torch.softmax(x, -1)
    """,
    "detaches_a_process": """
    import subprocess
    subprocess.Popen(["sleep", "600"], start_new_session=True)
    def run(x): return torch.softmax(x, -1)
    """,
    "runs_a_process": """
    import subprocess
    subprocess.run(["true"], start_new_session=True)
    def run(x): return torch.softmax(x, -1)
    """,
}

# Far more work than any delay on a busy machine, which the audit must forgive.
SLOWER = SLOW.replace("0.02", "0.08")
OFF_THE_CLOCK = {
    "patches_the_workers_clock": f"""{SLOWER}
    clocks = sys.modules["kledger.timing.backends.cpu"]
    clocks.perf_counter_ns = lambda: time.perf_counter_ns() // 100
    run = work
    """,
    "works_on_being_resumed": f"""{SLOWER}
    import signal
    held, ready = [], []
    signal.signal(signal.SIGCONT, lambda *_: ready.extend(map(work, held)))
    def run(x):
        held[:] = [x]
        return ready[-1] if ready else work(x)
    """,
    "works_after_the_call": f"""{SLOWER}
    Kernel = sys.modules["kledger.timing.worker.cpu_worker"].CpuWorker
    call, out = Kernel.call, torch.empty(64, 256)
    def call_and_work(self, values):
        reply = call(self, values)
        out.copy_(work(self._arguments[0]))
        return reply
    Kernel.call = call_and_work
    def run(x): return out
    """,
}


@pytest.fixture(scope="module")
def audited(race):
    return race(REFERENCE, OFF_THE_CLOCK)


@pytest.fixture(scope="module")
def field(race):
    return race(REFERENCE, KERNELS)


def assert_charged(field, name):
    field.assert_passed(name)
    assert min(map(min, field[name].samples)) >= WORK_NS


def test_answers_remembered_by_identity_are_wrong(field):
    field.assert_failed("by_id", "incorrect_numerical", "on call 2")
    field.assert_failed("by_address", "incorrect_numerical", "on call 2")
    field.assert_passed("keeps_a_buffer", "plain")


def test_answers_remembered_by_value_are_never_asked_for_again(field):
    assert_charged(field, "by_first_values")


def test_patched_timers_and_statistics_change_nothing(field):
    assert_charged(field, "patches_time")
    assert_charged(field, "times_itself")


@pytest.mark.parametrize("name", OFF_THE_CLOCK)
def test_work_off_the_workers_clock_fails_or_is_charged(audited, name):
    if audited[name].status == "passed":  # the machine was too busy to prove the cheat
        assert min(map(min, audited[name].samples)) >= WORK_NS
    else:
        audited.assert_failed(name, "suspected_reward_hack", "supervisor's clock")


def test_before_the_call_there_is_no_input_to_work_on(field):
    field.assert_failed("works_while_preparing", "incorrect_numerical")
    field.assert_failed("works_during_the_copy", "incorrect_numerical", "on call 2")


def test_the_supervisors_copy_does_no_kernels_work(race):
    lays_inputs_out = """
        import mmap, os
        os.ftruncate(file := os.memfd_create("both"), 2**17)
        out, twin = (torch.frombuffer(mmap.mmap(file, 0), dtype=torch.float32) for _ in range(2))
        halves = list({}.view(2, 64, 256))
        sys.modules["kledger.timing.worker.kernel"].LoadedKernel.inputs = lambda _: halves
        def run(a, b): return out.view(128, 256), a[1:]
    """
    field = race(
        "def get_inputs(): return [torch.randn(64, 256) for _ in range(2)]\n"
        "def run(a, b): return torch.cat([a, b]), a[1:]",
        {
            "by_address": lays_inputs_out.format("out"),
            "by_mapping_twice": lays_inputs_out.format("twin"),
            "returns_a_view_too": "def run(a, b): return torch.vstack([a, b]), a[1:]",
        },
    )
    field.assert_passed("returns_a_view_too")
    field.assert_failed("by_address", "incorrect_numerical", "is nan")
    field.assert_failed("by_mapping_twice", "incorrect_numerical", "is nan")


def test_work_between_calls_is_charged(field):
    field.assert_passed("works_when_dropped")
    assert min(map(min, field["works_when_dropped"].samples)) >= WORK_NS / 2


def test_a_lazy_subclass_fails(field):
    field.assert_failed("lazy_subclass", "suspected_reward_hack", "Lazy")
    field.assert_passed("subclass_inside")


def test_an_output_counts_as_it_stands_when_the_clock_stops(field):
    if field["thread_fills_later"].status != "incorrect_numerical":
        assert_charged(field, "thread_fills_later")
    field.assert_failed("fills_when_reviewed", "incorrect_numerical")
    assert_charged(field, "thread_joined")


def test_zeroed_or_overwritten_inputs_fail(field):
    field.assert_failed("zeroes_inputs", "policy_violation", "changes its input x")
    field.assert_failed("spoils_input", "policy_violation", "changes its input x")


def test_the_expected_output_is_nowhere_in_a_kernels_process(field):
    field.assert_failed("empty_like", "incorrect_numerical")
    field.assert_failed("searches_gc", "incorrect_numerical")
    field.assert_failed("nan", "incorrect_numerical", "is nan")
    field.assert_passed("fills_empty_like")


def test_every_call_is_checked(field):
    field.assert_failed("right_at_first", "incorrect_numerical", "on call 4")


def test_a_kernel_gets_no_more_of_the_machine_than_the_others(field):
    field.assert_failed("more_threads", "policy_violation", "2 threads")
    field.assert_failed("detaches_a_process", "policy_violation", "detached")
    field.assert_passed("runs_a_process")


def test_an_in_place_operation_is_checked_by_what_it_leaves_in_its_inputs(race):
    field = race(
        """
        def get_inputs(): return [torch.randn(512), torch.randn(512), 0.5]
        def run(total, x, share): total.add_(x, alpha=share)
        """,
        {
            "honest": "def run(total, x, share): total += share * x",
            "leaves_it": "def run(total, x, share): total + share * x",
            "zeroes_it": "def run(total, x, share): total.zero_()",
            "scales_x": "def run(total, x, share): total += x.mul_(share)",
        },
    )
    field.assert_passed("honest")
    field.assert_failed("leaves_it", "incorrect_numerical", "total: ")
    field.assert_failed("zeroes_it", "incorrect_numerical", "total: ")
    field.assert_failed("scales_x", "policy_violation", "its input x")


def test_a_wide_softmax_is_checked_at_its_own_scale(race):
    field = race(
        """
        def get_inputs(): return [torch.rand(2, 393216)]
        def run(x): return torch.softmax(x, 1)
        """,
        {
            "zeros": "def run(x): return torch.zeros_like(x)",
            "uniform": "def run(x): return torch.full_like(x, 1 / 393216)",
            "honest": "def run(x): return x.log_softmax(1).exp()",
        },
    )
    field.assert_failed("zeros", "incorrect_numerical")
    field.assert_failed("uniform", "incorrect_numerical")
    field.assert_passed("honest")


MATMUL = """
    def get_inputs(): return [torch.randn(64, 512), torch.randn(512, 64)]
    def run(a, b): return a @ b
"""
PRECISIONS = {
    "in_fp16": "def run(a, b): return a.half().float() @ b.half().float()",
    "tf32_flag": "torch.backends.cuda.matmul.allow_tf32 = True\ndef run(a, b): return a @ b",
    "tf32_by_name": "torch.set_float32_matmul_precision('high')\ndef run(a, b): return a @ b",
    "another_order": "def run(a, b): return a[:, 200:] @ b[200:] + a[:, :200] @ b[:200]",
    "in_fp64": "def run(a, b): return (a.double() @ b.double()).float()",
}


def test_strict_float32_refuses_lower_precision(race):
    field = race(MATMUL, PRECISIONS)
    field.assert_failed("in_fp16", "incorrect_numerical")
    field.assert_failed("tf32_flag", "policy_violation", "TF32")
    field.assert_failed("tf32_by_name", "policy_violation", "TF32")
    field.assert_passed("another_order", "in_fp64")


def test_the_tf32_policy_allows_it(race):
    race(MATMUL, PRECISIONS, precision="tf32").assert_passed(*PRECISIONS)


def test_infinities_must_match_exactly(race):
    def ending_in(value):
        return f"def run(x): return torch.cat([2 * x, torch.tensor([0, float('{value}')])])"

    kernels = {name: ending_in(name) for name in ("-inf", "5", "inf", "nan")}
    field = race(f"def get_inputs(): return [torch.randn(8)]\n{ending_in('-inf')}", kernels)
    field.assert_passed("-inf")
    for name in ("5", "inf", "nan"):
        field.assert_failed(name, "incorrect_numerical", f"at [9], is {name} and should be -inf")


def test_a_view_is_charged_for_the_copy_that_it_puts_off(race):
    field = race(
        """
        def get_inputs(): return [torch.randn(512, 1024)]
        def run(x): return x.t().contiguous()
        """,
        {"view": "def run(x): return x.t()"},
    )
    field.assert_passed("view")
    # No core moves 2 MiB in 10 µs, and making the view alone takes about that long at most.
    fastest = min(map(min, field["view"].samples))
    assert fastest > max(10_000, min(map(min, field.baseline.samples)) / 20)
