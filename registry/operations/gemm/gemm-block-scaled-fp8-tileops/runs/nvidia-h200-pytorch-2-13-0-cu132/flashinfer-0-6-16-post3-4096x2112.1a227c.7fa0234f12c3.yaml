apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-4096x2112x7168-gemm-block-scaled-fp8-tileops
  title: FlashInfer 0.6.16.post3 at m=4096 n=2112 k=7168
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b818678aabfc9b5c89d8a0d7288d02e72e178661c866721debc2c18db0379d10
  workloadDigest: sha256:6f186b6b85bf1f9402dcf156b537ac94ccda35133aee3eba6fa067cb29dff4e1
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:51:23.941064Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 139296
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gemm_fp8_bench[ds-v3-prefill-gate-up-block128-float8_e4m3fn]/flashinfer-fp8-blockscale-sm90
    metrics:
      device_busy_ms: 0.139296
      device_busy_p10_ms: 0.138592
      device_busy_p90_ms: 0.140225
      latency_ms: 0.139296
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
