apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: fla-0-5-2-2x4x2048x64x64x64-deltanet-fp16-tileops
  title: FLA 0.5.2 at batch=2 heads=4 seq_len=2048 key_dim=64 value_dim=64 chunk=64
  description: With the gaps between its launches, a call from Python took 401 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:843cd96d9084216b66e12a46e2e8036c47164649c3035dbaa32a7fa430fcf002
  workloadDigest: sha256:3d70a030adf0d456a655574d91d51c6b7f6818189ad9c66be87c96a5b7e222de
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:10.232754Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 192
    latencyNs:
      median: 61984
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_deltanet_vs_fla_fwd[dn-b2-s2k-h4-d64-float16]/fla
    metrics:
      device_busy_ms: 0.061984
      device_busy_p10_ms: 0.061822
      device_busy_p90_ms: 0.062144
      latency_ms: 0.401089
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
