apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkProtocol
metadata:
  name: kledger-2-cpu-monotonic-clock
  title: kledger 2
spec:
  harness:
    name: kledger
    version: '2'
  measurement:
    timer: cpu_monotonic_clock
    primaryStatistic: median
    synchronization: none
    inputRegeneration: per_call
    compileIncluded: false
    setupIncluded: false
    outlierPolicy: No sample is dropped.
  correctness:
    reference: The operation's reference, run eagerly in a process of its own.
    comparator: per_workload
  comparability:
    family: kledger_warm_cache_strict_fp32
    notes: 'Implementations take turns in random order, in fresh processes each round, and every timed call is checked. A kernel sees its inputs only within a window that another process times. Inputs are written just before each call; no cache is flushed. Float32 is computed in full: TF32 is off.'
