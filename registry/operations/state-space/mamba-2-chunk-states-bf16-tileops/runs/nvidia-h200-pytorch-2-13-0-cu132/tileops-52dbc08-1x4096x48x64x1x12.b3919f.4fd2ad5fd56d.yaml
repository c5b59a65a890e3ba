apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x4096x48x64x1x128x256-mamba-2-chunk-states-bf16-tileops
  title: TileOPs 52dbc08 at batch=1 seq_len=4096 heads=48 head_dim=64 groups=1 state_dim=128 chunk=256
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:01135de28984e190a46984882ecff84c32a2a0682746865f825e3c48713b6e90
  workloadDigest: sha256:7be03602e042859e1fff04f10a72cdc3ede646687854f3966a5f6335c1d16a00
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 23968
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_ssd_chunk_state_fwd_bench[mamba2-780m-b1-s4k-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.023968
      device_busy_p10_ms: 0.023648
      device_busy_p90_ms: 0.024608
      latency_ms: 0.023968
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
