apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-27-1-marlin-1x8192x81920-gemm-w4a16-fp16-tileops
  title: vLLM 0.27.1 (Marlin) at m=1 n=8192 k=81920
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ea52d71aa3a55e30be299bc7f2a81e0b0d0fd3da869c0d46aee91872caeab569
  workloadDigest: sha256:1149c5c25d45c7811f24aab8ea6fb430ba6c2e7fb65630d724e1fefde5ffaa52
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:51:23.941064Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 141168
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gemm_w4a16_bench[decode-long-k-pressure-float16]/marlin-fp32
    metrics:
      device_busy_ms: 0.141168
      device_busy_p10_ms: 0.14032
      device_busy_p90_ms: 0.14208
      latency_ms: 0.141168
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
