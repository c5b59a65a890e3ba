apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-16x256x56x56-addition-by-channel-bf16-tileops
  title: TileOPs 52dbc08 at batch=16 channels=256 height=56 width=56
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:4b9cb8b5f33ffe1aa51cdd8b9044c4843d05d7940142508553f83c7acc4757cc
  workloadDigest: sha256:ac2ce3209522517cddc5499abbdbae7de2a67b5ab047e9663dba601a0985d8bf
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 16608
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_add_manifest_bench[cnn-feat-broadcast-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.016608
      device_busy_p10_ms: 0.016512
      device_busy_p90_ms: 0.017313
      latency_ms: 0.016608
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
