apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-128x2112x7168-gemm-block-scaled-fp8-tileops
  title: FlashInfer 0.6.16.post3 at m=128 n=2112 k=7168
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b818678aabfc9b5c89d8a0d7288d02e72e178661c866721debc2c18db0379d10
  workloadDigest: sha256:cc72b7678f4d7c1df5fa6bf418d0fa0df3f67c278555e8dcdc2d16b29b712134
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:51:23.941064Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 12896
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gemm_fp8_bench[ds-v3-decode-gate-up-block128-float8_e4m3fn]/flashinfer-fp8-blockscale-sm90
    metrics:
      device_busy_ms: 0.012896
      device_busy_p10_ms: 0.012768
      device_busy_p90_ms: 0.013217
      latency_ms: 0.012896
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
