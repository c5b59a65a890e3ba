apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: mamba-ssm-2-3-2-post1-1x8192x64x64x1x128-mamba-2-scan-fp16-tileops
  title: mamba-ssm 2.3.2.post1 at batch=1 seq_len=8192 heads=64 head_dim=64 groups=1 state_dim=128
  description: With the gaps between its launches, a call from Python took 656 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:bdad4ea9a5c4c4b15981a9e54faf951d7a735a176ce07a78e14fb44625e7f6ca
  workloadDigest: sha256:ca78c7b300490db60e849351f040b5370c74d39121e960ff4c19188156804825
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:01:17.332035Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 167
    latencyNs:
      median: 312322
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mamba2_fwd_bench[mamba2-1p3b-b1-s8k-float16]/mamba
    metrics:
      device_busy_ms: 0.312322
      device_busy_p10_ms: 0.310978
      device_busy_p90_ms: 0.313922
      latency_ms: 0.656193
      n_kernels: 5
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
