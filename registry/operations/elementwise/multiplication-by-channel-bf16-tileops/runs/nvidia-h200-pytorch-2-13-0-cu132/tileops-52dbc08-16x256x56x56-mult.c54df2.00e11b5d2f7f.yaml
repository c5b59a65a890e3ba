apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-16x256x56x56-multiplication-by-channel-bf16-tileops
  title: TileOPs 52dbc08 at batch=16 channels=256 height=56 width=56
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:50de058ba0396ef496856317dbb0ad796d4a3920719f3ee4316a3e2f48d9462e
  workloadDigest: sha256:d1d0f6287598a292023b081a455c8c0eeea760942b2e20f7bedbabdb0f3d339f
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 16512
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_mul_manifest_bench[cnn-feat-broadcast-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.016512
      device_busy_p10_ms: 0.016416
      device_busy_p90_ms: 0.017248
      latency_ms: 0.016512
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
