apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x4096x48x64x1x128x256-mamba-2-chunk-states-with-seq-idx-fp16-tileops
  title: TileOPs 52dbc08 at batch=1 seq_len=4096 heads=48 head_dim=64 groups=1 state_dim=128 chunk=256
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:cae663dcf044dff6241d044ca03351f951bb2b55fd918a0bdadc67b9f91a0bf7
  workloadDigest: sha256:b23dd70eafd7f86188cba547714a62994f8903c927f023e7a70b7700c8dd81e2
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 28640
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_ssd_chunk_state_fwd_bench[mamba2-780m-b1-s4k-seq-idx-float16]/tileops
    metrics:
      device_busy_ms: 0.02864
      device_busy_p10_ms: 0.028256
      device_busy_p90_ms: 0.029344
      latency_ms: 0.02864
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
