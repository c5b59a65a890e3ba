apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x4096x48x64x1x128x256-mamba-2-chunk-states-with-seq-idx-bf16-tileops
  title: TileOPs 52dbc08 at batch=1 seq_len=4096 heads=48 head_dim=64 groups=1 state_dim=128 chunk=256
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b2bb41f71c6a8d3e37dbdef59e3bc335ca6bcf9e83c25e6c3fea8de0378d35ad
  workloadDigest: sha256:4926d2134ca860904a0688d6b4f4d3643be70685548d6d94e3cb3b0e1b161d6d
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 28929
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_ssd_chunk_state_fwd_bench[mamba2-780m-b1-s4k-seq-idx-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.028929
      device_busy_p10_ms: 0.02848
      device_busy_p90_ms: 0.029568
      latency_ms: 0.028929
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
