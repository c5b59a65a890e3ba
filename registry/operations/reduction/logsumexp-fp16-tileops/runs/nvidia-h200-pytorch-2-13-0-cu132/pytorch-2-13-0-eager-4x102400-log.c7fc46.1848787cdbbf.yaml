apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-4x102400-logsumexp-fp16-tileops
  title: PyTorch 2.13.0 (eager) at rows=4 columns=102400
  description: With the gaps between its launches, a call from Python took 252 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:8554c045474f02efae21845161cb6662deaaf8d16b248a088f4d66bb8e5ca4ba
  workloadDigest: sha256:4d2c3601244f05aa00c3105063cdb5aa53de34d22f2ebeb6d2d33e5f21d2bc66
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 46560
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_logsumexp_bench[lm-head-logits-float16]/torch
    metrics:
      device_busy_ms: 0.04656
      device_busy_p10_ms: 0.046112
      device_busy_p90_ms: 0.047103
      latency_ms: 0.251617
      n_kernels: 9
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
