apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-1x2048x64x128-prefill-attention-mha-fp16-tileops
  title: FlashInfer 0.6.16.post3 at batch=1 seq_len=2048 heads=64 head_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:7f8611dd2fe3f7d2a5e104691df54df209c4d1f938a6c353b55a82eb37b04c3a
  workloadDigest: sha256:fecbaa1bb3d7eac3e224c59866a6e8303962be6f4279acc80292fe1b78d263e0
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:40:16.132323Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 164032
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mha_fwd_bench[llama-70b-long-float16]/flashinfer
    metrics:
      device_busy_ms: 0.164032
      device_busy_p10_ms: 0.16256
      device_busy_p90_ms: 0.165376
      latency_ms: 0.164032
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
