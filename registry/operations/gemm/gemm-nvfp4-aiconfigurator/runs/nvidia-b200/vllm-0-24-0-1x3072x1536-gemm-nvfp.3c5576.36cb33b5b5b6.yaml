apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-24-0-1x3072x1536-gemm-nvfp4-aiconfigurator
  title: vLLM 0.24.0 (FlashInfer) at m=1 n=3072 k=1536
  labels:
    credit: NVIDIA aiconfigurator (ai-dynamo/aiconfigurator)
    license: Apache-2.0
  sourceRefs:
  - url: https://github.com/ai-dynamo/aiconfigurator/blob/d5bad971c95729437ff611e559ed2fc1db6d4318/src/aiconfigurator/systems/data/b200_sxm/vllm/0.24.0/gemm_perf.parquet
spec:
  implementationDigest: sha256:941b5c2c8eddf0e32cb135611351110bc5e05533de32a82be5bbb50d065a9065
  workloadDigest: sha256:d70790c2b2d6651aac6c6135dacca65239546bd0ea2e5444fd2d6414a4cb715c
  protocolDigest: sha256:d98e11ee3204bfc0e0b6bbaf0d2d1b4cc8fd30ba3f9d09a2a92b529c38b836b6
  environmentDigest: sha256:ad459e643ef802f7008f1fa8915785c905d05abbfdb5eb0328be214f8d9f3a8b
  observedAt: '2026-07-13T11:02:50Z'
  status: passed
  timing:
    primaryStatistic: mean
    latencyNs:
      mean: 8699
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.45
  sourceNative:
    source: aiconfigurator
    externalId: b200_sxm/vllm/0.24.0/gemm/nvfp4/FlashInferCuteDslNvFp4LinearKernel/m=1 n=3072 k=1536
    metrics:
      latency_ms: 0.008698666468262672
  evidence:
    harness:
      repository: https://github.com/ai-dynamo/aiconfigurator
      commit: d5bad971c95729437ff611e559ed2fc1db6d4318
