apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: mamba-ssm-2-3-2-post1-1x4096x48x64x1x128x256-mamba-2-chunk-states-fp16-tileops
  title: mamba-ssm 2.3.2.post1 at batch=1 seq_len=4096 heads=48 head_dim=64 groups=1 state_dim=128 chunk=256
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6a380cbc617ff02b676f6c7ee57a5977a32a8b7589d7ca2119f5c5d3de1c2de5
  workloadDigest: sha256:6938144b52a09bdb41bc210e0ed2c7a8db3c19d07c25e0db66de0d27ccd59b81
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 24928
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_ssd_chunk_state_fwd_bench[mamba2-780m-b1-s4k-float16]/mamba
    metrics:
      device_busy_ms: 0.024928
      device_busy_p10_ms: 0.024704
      device_busy_p90_ms: 0.025216
      latency_ms: 0.024928
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
