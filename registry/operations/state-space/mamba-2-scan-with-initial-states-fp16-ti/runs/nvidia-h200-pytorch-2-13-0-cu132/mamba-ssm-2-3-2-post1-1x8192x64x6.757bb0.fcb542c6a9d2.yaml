apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: mamba-ssm-2-3-2-post1-1x8192x64x64x1x128-mamba-2-scan-with-initial-states-fp16-tileops
  title: mamba-ssm 2.3.2.post1 at batch=1 seq_len=8192 heads=64 head_dim=64 groups=1 state_dim=128
  description: With the gaps between its launches, a call from Python took 669 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:2ae4232a7ca03f8f9964206a38a35a41ef52323662c45b8e68a9c96852db94ba
  workloadDigest: sha256:4fa12dc16bc876919a546a6d3623479f41d39383e482a6c92a9e84c801625788
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:01:17.332035Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 178
    latencyNs:
      median: 313871
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mamba2_fwd_bench[mamba2-1p3b-b1-s8k-init-states-float16]/mamba
    metrics:
      device_busy_ms: 0.313871
      device_busy_p10_ms: 0.312353
      device_busy_p90_ms: 0.315394
      latency_ms: 0.669186
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
