apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: mamba-ssm-2-3-2-post1-1x4096x48x64x1x256x128-mamba-2-chunk-outputs-bf16-tileops
  title: mamba-ssm 2.3.2.post1 at batch=1 seq_len=4096 heads=48 head_dim=64 groups=1 chunk=256 state_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6da519ca43d31754cfbef197b665d98019b437caa9b58efcdf5947f134038392
  workloadDigest: sha256:1dbd45e157ef6be398cd2f9fd472600abfb3b4b1f4a783d1f460b36881934b5f
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 101696
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_ssd_chunk_scan_fwd_bench[mamba2-780m-b1-s4k-bfloat16]/mamba
    metrics:
      device_busy_ms: 0.101696
      device_busy_p10_ms: 0.101184
      device_busy_p90_ms: 0.102368
      latency_ms: 0.101696
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
