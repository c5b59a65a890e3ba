apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1x8192x64x64x1x128-mamba-2-scan-with-initial-states-fp16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=1 seq_len=8192 heads=64 head_dim=64 groups=1 state_dim=128
  description: With the gaps between its launches, a call from Python took 10.6 ms.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:87a59db4d97726e0340d89ae1486c1ad4a79a9ab895f6506962463c8c3f89f74
  workloadDigest: sha256:4fa12dc16bc876919a546a6d3623479f41d39383e482a6c92a9e84c801625788
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:01:17.332035Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 12
    latencyNs:
      median: 6901830
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mamba2_fwd_bench[mamba2-1p3b-b1-s8k-init-states-float16]/torch-ref
    metrics:
      device_busy_ms: 6.90183
      device_busy_p10_ms: 6.89758
      device_busy_p90_ms: 6.90459
      latency_ms: 10.5536
      n_kernels: 107
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
