apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkProtocol
metadata:
  name: tileops-nightly-cupti
  title: TileOPs nightly
spec:
  harness:
    name: TileOPs nightly
    repository: https://github.com/tile-ai/TileOPs
  measurement:
    timer: cupti
    primaryStatistic: median
  comparability:
    family: tileops_device_busy_cold_l2
