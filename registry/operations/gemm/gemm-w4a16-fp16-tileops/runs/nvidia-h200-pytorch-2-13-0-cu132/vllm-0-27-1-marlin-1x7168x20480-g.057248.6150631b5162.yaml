apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-27-1-marlin-1x7168x20480-gemm-w4a16-fp16-tileops
  title: vLLM 0.27.1 (Marlin) at m=1 n=7168 k=20480
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ea52d71aa3a55e30be299bc7f2a81e0b0d0fd3da869c0d46aee91872caeab569
  workloadDigest: sha256:93c663c372d805006a405ee56c206227e9f9051da4a2801986fa30110c4ff2e8
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:51:23.941064Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 40896
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gemm_w4a16_bench[decode-non-power2-low-cta-float16]/marlin-fp32
    metrics:
      device_busy_ms: 0.040896
      device_busy_p10_ms: 0.040224
      device_busy_p90_ms: 0.041664
      latency_ms: 0.040896
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
