apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: mamba-ssm-2-3-2-post1-1x4096x48x256-mamba-2-decay-sums-fp16-tileops
  title: mamba-ssm 2.3.2.post1 at batch=1 seq_len=4096 heads=48 chunk=256
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:8a65c3bcd72dbe208bc3af33370db9c2a22783a1be6c97bb692763c5b6ddb01b
  workloadDigest: sha256:5bb32c0153474f175bc25f5e18f5c35f8cbe3a682a16dce83804ed4b0c535a39
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:00:01.273549Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 3424
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_da_cumsum_fwd_bench[mamba2-780m-b1-s4k-float16]/mamba
    metrics:
      device_busy_ms: 0.003424
      device_busy_p10_ms: 0.003392
      device_busy_p90_ms: 0.003488
      latency_ms: 0.003424
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
