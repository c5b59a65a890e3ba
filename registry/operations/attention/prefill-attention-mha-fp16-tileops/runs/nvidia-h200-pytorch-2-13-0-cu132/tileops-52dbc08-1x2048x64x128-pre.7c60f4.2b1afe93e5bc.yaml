apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x2048x64x128-prefill-attention-mha-fp16-tileops
  title: TileOPs 52dbc08 at batch=1 seq_len=2048 heads=64 head_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:321a854f26720f3e09b5baf78e7e770b8f077e082f879f16f056f6cacda59e69
  workloadDigest: sha256:fecbaa1bb3d7eac3e224c59866a6e8303962be6f4279acc80292fe1b78d263e0
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:40:16.132323Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 168512
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mha_fwd_bench[llama-70b-long-float16]/tileops
    metrics:
      device_busy_ms: 0.168512
      device_busy_p10_ms: 0.1672
      device_busy_p90_ms: 0.169665
      latency_ms: 0.168512
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
