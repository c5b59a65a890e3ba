apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-4096x5120x8192-gemm-fp8-block-aiconfigurator
  title: vLLM 0.24.0 (Triton) at m=4096 n=5120 k=8192
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/l40s/vllm/0.24.0/gemm_perf.parquet
spec:
  implementationDigest: sha256:c4b07cefbd7a1168f9ddf5e60d8a22de2fe2cac4de0e306e819ea93641cd5017
  workloadDigest: sha256:78b50338ecfec41b86e780fc769ba127e62d7fc94a9e0664bca494489e08b2d8
  protocolDigest: sha256:94093fdc5f71f0e19cb139b41e2503578d08e4648a6230435c40412fd4769138
  environmentDigest: sha256:645db1908069e29d64ec5b4f162de419eb35aeeac010d37215446afcc9d67f8c
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 1154896
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.5
  sourceNative:
    source: aiconfigurator
    externalId: l40s/vllm/0.24.0/gemm/fp8_block/TritonFp8BlockScaledMMKernel/m=4096 n=5120 k=8192
    metrics:
      latency_ms: 1.1548960208892822
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
