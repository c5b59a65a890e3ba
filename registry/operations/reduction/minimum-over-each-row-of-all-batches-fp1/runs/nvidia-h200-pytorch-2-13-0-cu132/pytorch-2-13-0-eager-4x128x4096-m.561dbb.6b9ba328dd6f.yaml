apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-4x128x4096-minimum-over-each-row-of-all-batches-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=4 rows=128 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:26eeb4862e7094e4ee2100ecd68566e11d0fc79cc678a0d37e4ad7750627f0b8
  workloadDigest: sha256:15e4f1505e902c87d504ff32d7d9e06981372dd4cc33260873f3df619632f9ef
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:07:34.283405Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 12896
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_amin_bench[3d-multidim-reduce-float16]/torch
    metrics:
      device_busy_ms: 0.012896
      device_busy_p10_ms: 0.012832
      device_busy_p90_ms: 0.013056
      latency_ms: 0.012896
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
