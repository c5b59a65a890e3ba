apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: mamba-ssm-2-3-2-post1-2x32768x64x64x1x128x256-mamba-2-chunk-states-with-seq-idx-fp16-tileops
  title: mamba-ssm 2.3.2.post1 at batch=2 seq_len=32768 heads=64 head_dim=64 groups=1 state_dim=128 chunk=256
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:fa001d303e6fc1a4886aa112bf67df69f4c1741584f4f96eeb3a8b04f90e0a81
  workloadDigest: sha256:0bcec683e652f6b56010853440dca52772996361ca3ebc8db9ad25178047b339
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 137
    latencyNs:
      median: 648770
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_ssd_chunk_state_fwd_bench[mamba2-1p3b-b2-s32k-seq-idx-float16]/mamba
    metrics:
      device_busy_ms: 0.64877
      device_busy_p10_ms: 0.648034
      device_busy_p90_ms: 0.649826
      latency_ms: 0.64877
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
