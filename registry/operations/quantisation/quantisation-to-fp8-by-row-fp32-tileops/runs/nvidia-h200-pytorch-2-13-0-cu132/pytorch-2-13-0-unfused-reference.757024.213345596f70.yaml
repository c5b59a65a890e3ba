apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-4096x128-quantisation-to-fp8-by-row-fp32-tileops
  title: PyTorch 2.13.0 (unfused reference) at rows=4096 columns=128
  description: With the gaps between its launches, a call from Python took 154 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7689e8ce438b26c499d02a11d90dae487d086bc8e7bc17fad92cda12b67e60a7
  workloadDigest: sha256:7b3c4691d8ba8259cc30fcbe06eae3d32c5c88322ae2d861ae5d8671f485986a
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:49:03.840502Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 15456
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_fp8_quant_bench[kv-index-4k-d128-float32]/torch-ref
    metrics:
      device_busy_ms: 0.015456
      device_busy_p10_ms: 0.015296
      device_busy_p90_ms: 0.015648
      latency_ms: 0.15432
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
