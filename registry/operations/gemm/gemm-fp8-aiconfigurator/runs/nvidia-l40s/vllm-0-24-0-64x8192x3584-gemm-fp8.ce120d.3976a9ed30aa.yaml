apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-64x8192x3584-gemm-fp8-aiconfigurator
  title: vLLM 0.24.0 (CUTLASS) at m=64 n=8192 k=3584
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/l40s/vllm/0.24.0/gemm_perf.parquet
spec:
  implementationDigest: sha256:213a9edc2ffd9ee6a143af5d6e4484048e3033b24a22a4dc1709c7054379f209
  workloadDigest: sha256:056d2e64aeadc5b6421b1098c87ce180b118f04dc5c764b6bf2bcae9798a96c4
  protocolDigest: sha256:b588870d529210d1274bf4c071b09ed28232da17e371b7cf7a1aa77ba0a3aad3
  environmentDigest: sha256:645db1908069e29d64ec5b4f162de419eb35aeeac010d37215446afcc9d67f8c
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 55211
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.85
  sourceNative:
    source: aiconfigurator
    externalId: l40s/vllm/0.24.0/gemm/fp8/CutlassFP8ScaledMMLinearKernel/m=64 n=8192 k=3584
    metrics:
      latency_ms: 0.05521066652403938
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
