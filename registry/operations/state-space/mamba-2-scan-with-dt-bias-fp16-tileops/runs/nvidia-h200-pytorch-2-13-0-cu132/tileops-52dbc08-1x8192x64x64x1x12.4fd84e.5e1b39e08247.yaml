apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x8192x64x64x1x128-mamba-2-scan-with-dt-bias-fp16-tileops
  title: TileOPs 52dbc08 at batch=1 seq_len=8192 heads=64 head_dim=64 groups=1 state_dim=128
  description: With the gaps between its launches, a call from Python took 623 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:efcdee0d7c664476c2430a86ff0fd55545dafd8a920a0ba3d61d2bcdc3b903b9
  workloadDigest: sha256:3f552d7325c9dede69de11cc5b3c37e4032adba2e753e4d34cbbf2b837612271
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:01:17.332035Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 289856
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mamba2_fwd_bench[mamba2-1p3b-b1-s8k-dt-bias-float16]/tileops
    metrics:
      device_busy_ms: 0.289856
      device_busy_p10_ms: 0.288289
      device_busy_p90_ms: 0.291362
      latency_ms: 0.622754
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
