apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x7168x20480-gemm-w4a16-fp16-tileops
  title: TileOPs 52dbc08 at m=1 n=7168 k=20480
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e7577c51f2d519695bfe237103413d8102407d4220a8a23e85f8eb5a1f1d21e7
  workloadDigest: sha256:93c663c372d805006a405ee56c206227e9f9051da4a2801986fa30110c4ff2e8
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:51:23.941064Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 74592
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gemm_w4a16_bench[decode-non-power2-low-cta-float16]/tileops
    metrics:
      device_busy_ms: 0.074592
      device_busy_p10_ms: 0.0744
      device_busy_p90_ms: 0.07488
      latency_ms: 0.074592
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
