apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-32x128x128x64x4096-mla-decoding-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=32 heads=128 head_dim=128 rope_dim=64 seq_len=4096
  description: With the gaps between its launches, a call from Python took 319 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b666cb152853ef3a093343e78f7be1b47fc6f9d785352dda11c146c8d87d62fd
  workloadDigest: sha256:db3ef6cf9d0139e99bdb2155d903e034f92d6ac053374d7666d2ebdff55cbb12
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:31:30.632502Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 163695
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mla_decode_bench[deepseek-v2-4k-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.163695
      device_busy_p10_ms: 0.162784
      device_busy_p90_ms: 0.16467
      latency_ms: 0.31899
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
