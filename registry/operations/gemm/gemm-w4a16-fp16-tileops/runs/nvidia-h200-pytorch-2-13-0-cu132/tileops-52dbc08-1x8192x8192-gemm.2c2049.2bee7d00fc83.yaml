apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-1x8192x8192-gemm-w4a16-fp16-tileops
  title: TileOPs 52dbc08 at m=1 n=8192 k=8192
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e7577c51f2d519695bfe237103413d8102407d4220a8a23e85f8eb5a1f1d21e7
  workloadDigest: sha256:9b313a075d37cc0df9e900c7907da8211a6a70f56ef98e4acf605d097c0f4956
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:51:23.941064Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 32832
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gemm_w4a16_bench[decode-l2-resident-ish-float16]/tileops
    metrics:
      device_busy_ms: 0.032832
      device_busy_p10_ms: 0.032672
      device_busy_p90_ms: 0.033184
      latency_ms: 0.032832
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
