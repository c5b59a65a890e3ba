apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x4096x1x128-rope-forward-bf16-tileops
  title: TileOPs 52dbc08 at batch=1 seq_len=4096 heads=1 head_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:433477d8ccf03276dd2f0e18a05a12c7ab01815ac6b5370e5fc78d432e051bb7
  workloadDigest: sha256:ea5177acd17df3861ebd495aa036f67f6939359d28590a420e950863cb8245f3
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:09.709053Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 2592
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_rope_neox_bench[neox-1d-4k-d128-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.002592
      device_busy_p10_ms: 0.002528
      device_busy_p90_ms: 0.00272
      latency_ms: 0.002592
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
