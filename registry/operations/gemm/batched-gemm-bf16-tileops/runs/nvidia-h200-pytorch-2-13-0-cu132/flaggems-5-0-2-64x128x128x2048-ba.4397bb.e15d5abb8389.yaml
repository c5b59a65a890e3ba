apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flaggems-5-0-2-64x128x128x2048-batched-gemm-bf16-tileops
  title: FlagGems 5.0.2 at batch=64 m=128 n=128 k=2048
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:bbd3ce65d73fd0c40c929edcb74be69f5f8ccc44fe7af9ba10c63f64cba88927
  workloadDigest: sha256:466b80f0c1a3127993aa686be963d73aeeaa0e5db7b2133642b2fd26cf9e39eb
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:43:09.963218Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 40640
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_bmm_bench[mha-decode-b64-pv-bfloat16]/flaggems
    metrics:
      device_busy_ms: 0.04064
      device_busy_p10_ms: 0.04016
      device_busy_p90_ms: 0.041408
      latency_ms: 0.04064
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
