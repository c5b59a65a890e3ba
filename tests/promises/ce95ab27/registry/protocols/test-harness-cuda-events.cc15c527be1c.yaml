apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkProtocol
metadata:
  name: test-harness-cuda-events
  title: test harness
spec:
  harness:
    name: test harness
  measurement:
    timer: cuda_events
    primaryStatistic: median
